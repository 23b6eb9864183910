// The interface's words, as text and as elements.
import { element, strings } from "../page.js";

const fill = (text, blanks) => text.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);

/** The string of that key, with its {blanks} filled. */
export const say = (key, blanks) => fill(strings[key], blanks);

/** The same as nodes, where backticks mark code. What fills the blanks stays text. */
export function sentence(key, blanks) {
  const pieces = strings[key].split("`").map((piece) => fill(piece, blanks));
  return pieces.map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}

export const note = (...children) => element("p", { className: "run-note" }, ...children);

export const button = (words, onclick) => element("button", { type: "button", onclick }, words);

/** An error whose message is for the reader. */
export class Refusal extends Error {
  constructor(key, blanks) {
    super(say(key, blanks));
  }
}
