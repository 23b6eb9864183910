// The exported file: plain text that a person can read. docs/maintaining/readers-work.md describes it.
import { Refusal } from "../code/words.js";
import { strings } from "../page.js";
import { baseField, isSound, isWorkKey } from "./records.js";

const FORMAT = 1;
const NAME = "lessonkit work, format ";
const END = "end of work";
const CODE_FIELDS = ["code", "starter", "original"];
const LIMIT = { megabytes: 10, records: 5000 };

function fenced(text) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return [fence, text, fence];
}

function fieldLines([name, value]) {
  if (name === "earlier")
    return value.flatMap(({ text, ...about }) => [`earlier: ${JSON.stringify(about)}`, ...fenced(text)]);
  return CODE_FIELDS.includes(name) ? [`${name}:`, ...fenced(value)] : [`${name}: ${JSON.stringify(value)}`];
}

const section = (key, fields) => (fields.length ? ["", `## ${key}`, ...fields.flatMap(fieldLines)] : []);
const heading = (words) => ["", `# ${words.replace(/\s+/g, " ")}`];

/** `chapters` maps a page's title to its `[key, record]`s. What a teacher would not want to read comes last. */
export function writeWork(about, chapters) {
  const [main, appendix] = [[], []];
  for (const [title, entries] of chapters) {
    main.push(heading(title));
    for (const [key, { title, ...record }] of entries) {
      const fields = Object.entries(title ? { title, ...record } : record);
      const isAside = ([name]) => ["earlier", "page", "checked", baseField(key)].includes(name);
      const toRead = fields.filter((field) => !isAside(field));
      main.push(section(key, toRead));
      appendix.push(section(key, fields.filter(isAside)));
    }
  }
  const top = [NAME + FORMAT, ...Object.entries(about).flatMap(fieldLines)];
  return [top, ...main, heading(strings.export_appendix), ...appendix, "", END, ""].flat().join("\n");
}

async function linesOf(file) {
  if (file.size > LIMIT.megabytes * 1e6) throw new Refusal("import_too_large", LIMIT);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal("import_unreadable")));
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.trimEnd().split(/\r\n?|\n/);
  } catch {
    throw new Refusal("import_not_text");
  }
}

/** Returns `{about, entries}`, or throws a Refusal. */
export async function readWork(file) {
  const lines = await linesOf(file);
  let next = lines.findIndex((line) => line.trim());
  const first = lines[next++]?.trim() ?? "";
  if (!first.startsWith(NAME)) throw new Refusal("import_not_work");
  if (first !== NAME + FORMAT) throw new Refusal("import_newer");
  if (lines.pop().trim() !== END) throw new Refusal("import_cut_short", { end: END });

  function readFenced() {
    const fence = lines[next]?.trim();
    const end = /^`{3,}$/.test(fence) ? lines.indexOf(lines[next], next + 1) : -1;
    if (end < 0) throw new SyntaxError();
    const inside = lines.slice(next + 1, end);
    next = end + 1;
    return inside.join("\n");
  }

  function readField(line, record) {
    const [, name, json] = line.match(/^([a-z]\w*):(.*)/is);
    if (name === "earlier") {
      record.earlier ??= [];
      return record.earlier.push({ ...JSON.parse(json), text: readFenced() });
    }
    const value = json ? JSON.parse(json) : readFenced();
    if (name in record || !isSound([name, value])) throw new SyntaxError();
    record[name] = value;
  }

  const [about, records] = [{}, new Map()];
  let record = about;
  while (next < lines.length) {
    const [number, line] = [next + 1, lines[next++].trim()];
    const key = line.startsWith("## ") && line.slice(3);
    if (key && isWorkKey(key)) {
      record = records.get(key) ?? {};
      if (records.set(key, record).size > LIMIT.records) throw new Refusal("import_too_large", LIMIT);
    } else if (line && !/^#( |$)/.test(line)) {
      try {
        readField(line, record);
      } catch {
        throw new Refusal("import_damaged", { line: number });
      }
    }
  }
  return { about, entries: [...records] };
}
