// A file from the reader's device, for a cell with a line such as `filename = "penguins.csv"`. It is sent nowhere.
import { say } from "./result.js";

const LIMIT_MB = 20;
const HEADER_BYTES = 400;

/** An error whose message is for the reader. */
export class Refusal extends Error {}

/** Excel in Korea saves CSV as cp949, which browsers call euc-kr. */
function firstLine(bytes) {
  const start = bytes.slice(0, HEADER_BYTES);
  const decode = (encoding, fatal) => new TextDecoder(encoding, { fatal }).decode(start, { stream: true });
  let text;
  try {
    text = decode("utf-8", true);
  } catch {
    text = decode("euc-kr", false);
  }
  return text.split(/[\r\n]/)[0];
}

/** Returns a copy of the file, its first line, and the code with the copy's name in the line that `line.pattern` finds. */
export async function takeFile(chosen, { code, line, takenNames }) {
  const blanks = { file: chosen.name, limit: LIMIT_MB, name: line.name };
  const assignment = new RegExp(line.pattern, "m");
  if (chosen.size > LIMIT_MB * 1e6) throw new Refusal(say("pick_too_large", blanks));
  if (!assignment.test(code)) throw new Refusal(say("pick_no_line", blanks));
  const bytes = await chosen.arrayBuffer().catch(() => {
    throw new Refusal(say("pick_unreadable", blanks));
  });
  let name = chosen.name.normalize(); // a Mac spells Hangul out in letters
  while (takenNames.includes(name)) name = `my_${name}`; // the cells above still need the lesson's file
  return {
    file: new File([bytes], name),
    header: firstLine(bytes),
    code: code.replace(assignment, (_, start) => start + JSON.stringify(name)),
  };
}
