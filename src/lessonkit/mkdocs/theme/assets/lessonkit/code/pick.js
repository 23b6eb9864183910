// A file from the reader's device, for a cell with a line such as `filename = "penguins.csv"`. It is sent nowhere.
import { element, strings } from "../page.js";
import { columnsOf } from "./header.js";
import { pickedFiles, programs } from "./programs.js";
import { button, note, Refusal, say } from "./words.js";

const LIMIT_MB = 20;
const WORKBOOK = ["80,75,3,4", "208,207,17,224"]; // the first bytes of .xlsx, .ods and .numbers, and of .xls
/** Python's name for each encoding on offer, and the browser's. */
const ENCODINGS = { "utf-8-sig": "utf-8", cp949: "euc-kr", cp1252: "cp1252", "utf-16": "utf-16" };

/** Reads and writes the value in a line of the box's code. `pattern` matches what comes before it, and it. */
function setting(box, pattern) {
  const line = new RegExp(pattern, "m");
  const withValue = (value) => box.code.replace(line, (_, start) => start + value);
  return { get: () => box.code.match(line)?.[2], set: (value, more) => box.change(withValue(value), more) };
}

async function copyOf(chosen, program) {
  const blanks = { file: chosen.name, limit: LIMIT_MB };
  if (chosen.size > LIMIT_MB * 1e6) throw new Refusal("pick_too_large", blanks);
  const bytes = await chosen.arrayBuffer().catch(() => Promise.reject(new Refusal("pick_unreadable", blanks)));
  if (WORKBOOK.includes(new Uint8Array(bytes.slice(0, 4)).join())) throw new Refusal("pick_workbook", blanks);
  let name = chosen.name.normalize(); // a Mac spells Hangul out in letters
  while (Object.hasOwn(programs[program].files, name)) name = `my_${name}`; // the cells above still need the lesson's file
  return { file: new File([bytes], name), bytes };
}

function encodingChooser(encoding, present) {
  const names = new Set([...Object.keys(ENCODINGS), present]);
  const option = (name) =>
    new Option(strings[`encoding_${name.replaceAll("-", "_")}`] ?? name, name, false, name === present);
  const onchange = ({ target }) => encoding.set(JSON.stringify(target.value));
  return note(element("label", {}, strings.encoding, " ", element("select", { onchange }, ...[...names].map(option))));
}

/** A button for each column. A press adds it to the end of the code's list, or takes it out. */
function columnChooser(columns, found) {
  const list = columns.get();
  if (!list) return [note(strings.pick_names, " ", element("code", {}, found.map(({ label }) => label).join(", ")))];
  const items = list.match(/"(?:\\.|[^"\\])*"|'[^']*'|\d+/g) ?? [];
  const literals = items.map((item) => (item[0] === "'" ? JSON.stringify(item.slice(1, -1)) : item));
  const chosen = literals.filter((item) => found.some(({ literal }) => literal === item));
  const toggle = ({ label, literal }) => {
    const place = chosen.indexOf(literal);
    const next = place < 0 ? [...chosen, literal] : chosen.toSpliced(place, 1);
    const made = button(label, () => columns.set(`[${next.join(", ")}]`));
    made.ariaPressed = place >= 0;
    made.dataset.place = place + 1;
    return made;
  };
  return [note(strings.pick_columns), element("div", { className: "pick-columns" }, ...found.map(toggle))];
}

/** The file's columns, as the code would read them, or undefined if the file is not in that encoding. */
function read(bytes, encoding) {
  try {
    return columnsOf(new TextDecoder(ENCODINGS[encoding] ?? encoding, { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** Returns a function that brings the panel into line with the code. */
function startPanel(panel, { file, bytes }, { filename, columns, encoding }) {
  const readings = new Map();
  let shown;
  return () => {
    const state = JSON.stringify([filename.get(), columns.get(), encoding.get()]);
    if (state === shown) return;
    shown = state;
    if (filename.get() !== JSON.stringify(file.name)) return panel.replaceChildren();
    const name = encoding.get()?.slice(1, -1) ?? "utf-8-sig";
    if (!readings.has(name)) readings.set(name, read(bytes, name));
    const found = readings.get(name);
    const trouble = encoding.get() ? "pick_wrong_encoding" : "pick_not_utf8";
    const controls = () => [...panel.querySelectorAll("select, button")];
    const focused = controls().indexOf(document.activeElement);
    panel.replaceChildren(
      note(say(found ? "pick_ready" : trouble, { file: file.name })),
      encoding.get() ? encodingChooser(encoding, name) : "",
      ...(found ? columnChooser(columns, found) : []),
    );
    controls()[focused]?.focus();
  };
}

/** `about` is what page/for_scripts.py says of the cell's lines. Returns what to call after each change of the code. */
export async function takeFile(chosen, { box, program, about }) {
  const lines = Object.fromEntries(Object.entries(about.lines).map(([name, pattern]) => [name, setting(box, pattern)]));
  try {
    const copy = await copyOf(chosen, program);
    if (!lines.filename.get()) throw new Refusal("pick_no_line", about);
    pickedFiles.set(box.key, copy.file);
    box.tell();
    lines.filename.set(JSON.stringify(copy.file.name), { file: copy.file.name });
    const refresh = startPanel(box.root.querySelector(".pick"), copy, lines);
    refresh();
    return refresh;
  } catch (error) {
    box.tell(error.message);
  }
}
