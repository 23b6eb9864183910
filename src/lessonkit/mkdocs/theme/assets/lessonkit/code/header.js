// Finds the column names at the top of a table's text, for the reader to choose from. Python reads the file itself.

const SEPARATORS = ["\t", ";", "|", ",", " "]; // each may stand in the cells of those before it
const TOP = { characters: 100_000, lines: 30, columns: 200 };

function cellsOf(line, separator) {
  const cell = new RegExp(` *(?:"((?:""|[^"])*)"|([^${separator}]*))[^${separator}]*[${separator}]`, "g");
  const cells = [...(line + separator).matchAll(cell)];
  return cells.map(([, quoted, bare]) => (quoted?.replaceAll('""', '"') ?? bare).trim());
}

const usualWidth = (rows) => rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
const isNumber = (text) => /^[-+]?[\d.,]*\d(e[-+]?\d+)?$/i.test(text);

/** A `label` to show and a Python `literal` for each column: its name, or its number if no name tells it apart. */
export function columnsOf(text) {
  const lines = text.slice(0, TOP.characters).split(/[\r\n]+/);
  const top = lines.filter((line) => line.trim() && !line.startsWith("# ")).slice(0, TOP.lines);
  const tables = SEPARATORS.map((separator) => top.map((line) => cellsOf(line.replace(/ +$/, ""), separator)));
  const rows = tables.find((table) => usualWidth(table) > 1) ?? tables[0];
  const isTitle = (row) => row.length < usualWidth(rows) || row.filter(Boolean).length < 2;
  const header = (rows.find((row) => !isTitle(row)) ?? rows[0] ?? []).slice(0, TOP.columns);
  const hasNames = !header.filter(Boolean).every(isNumber);
  return header.map((name, place) => {
    const isOwn = hasNames && name && header.indexOf(name) === header.lastIndexOf(name);
    return isOwn ? { label: name, literal: JSON.stringify(name) } : { label: `${place}: ${name}`, literal: `${place}` };
  });
}
