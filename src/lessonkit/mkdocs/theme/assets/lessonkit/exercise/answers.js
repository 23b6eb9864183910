// Reads a typed answer as a value, and judges the value alone, so that it does not matter how it was written.

const SIGNIFICANT_DIGITS = 3; // unless the question asks for decimals
const FLOAT32_NOISE = 1e-6; // relative
const FLOAT64_NOISE = 1e-12;
const CLOSE = 10; // times the last digit that is asked for

const NUMBER = String.raw`(?:\d+(?:[.,]\d+)*\.?|\.\d+)(?:e[-+]?\d+)?`;
const TERM = `[-+]?√?${NUMBER}`;
// Few words may stand beside the number, since most, such as "not" or "half of", would change what it says.
const SUBJECT = String.raw`[\p{L} ]+ is |it['’]s |[\p{L} ]+[은는이가] ?`;
const ABOUT = String.raw`about|around|roughly|approx\.?|approximately|약|대략|[~×x]`;
const UNIT = String.raw`\(?[\p{L}×°][\p{L}/]*\)?(?: (?:\p{L}|정도|쯤)?(?:입니다)?)?`;
const ANSWER = new RegExp(`^(?:${SUBJECT})?(?:${ABOUT})? ?(${TERM})(?:/(${TERM}))? ?(%?) ?(${UNIT})?[.!?]*$`, "u");
const NO_UNIT = /^\(?(?:[ek]|pi|squared|cubed|hundred|thousand|[mb]illion)s?\b|^[π백천만억]|제곱|아[니님닙]/;
const DENIAL = /≠|!=|\bnot\b/;
const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** One spelling for each sign, power and root. */
function tidy(typed) {
  return typed
    .replace(/[₀-₉]+|_\{?\d+\}?|(?<=\p{L})[²³]/gu, "") // parts of a name or a unit
    .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ") // or 1½ would become 11/2
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−–—]|\bminus\b|\bnegative\b|마이너스|음수/g, "-")
    .replace(/(?:np\.|math\.)?sqrt|(?:square )?root(?: of)?|루트/g, "√")
    .replace(/per ?cent|퍼센트/, "%")
    .replace(/>=|≥|\babove\b|\b(?:more|greater) than\b/g, ">")
    .replace(/<=|≤|\bbelow\b|\bless than\b/g, "<")
    .replace(/(?:이상|초과|보다 ?[크커클큰]).*/, "<") // as if the name followed
    .replace(/(?:이하|미만|보다 ?작).*/, ">")
    .replace(/\(\s*([-+]?[\d.]+)\s*\)/g, "$1")
    .replace(/\s*([-+/⁄√^*·])\s*/g, "$1")
    .replace(/\s*[×x*·]\s*10(?:\^|\*\*)/g, "e")
    .replace(/(?<![\d.])10(?:\^|\*\*)/g, "1e")
    .replace(/(\d+)\s*분의\s*(\d+)/, "$2/$1")
    .replaceAll("⁄", "/");
}

/** What follows the last equals sign. Of an inequality, it is the bound that the label's sign asks for, if any. */
function statedPart(text, label) {
  const pieces = text
    .split(/[=≈≒:]/)
    .at(-1)
    .split(/([<>])/);
  if (pieces.length === 1) return pieces[0];
  const [sign] = tidy(label).match(/[<>]/) ?? [];
  const isBound = (piece, at) => (at ? pieces[at - 1] === sign : pieces[1] !== sign) && /\d/.test(piece);
  return (sign && pieces.find(isBound)) ?? "";
}

/** A comma may group thousands or mark decimals, so 2,813 has two readings. */
function readTerm(term) {
  const [, sign, root, digits] = term.match(/^([-+]?)(√?)(.+)$/);
  const spellings = [digits.replace(",", ".")];
  if (GROUPED.test(digits)) spellings.push(digits.replaceAll(",", ""));
  return spellings.map((spelling) => (sign === "-" ? -1 : 1) * (root ? Math.sqrt(spelling) : Number(spelling)));
}

/** Each value that the text may mean. */
function readAnswer(typed, label) {
  const text = tidy(typed);
  const stated = statedPart(text, label).trim();
  const [, above, below = "1", percent, unit = ""] = stated.replace(/^(-?)\(([^()]*)\)$/, "$1$2").match(ANSWER) ?? [];
  if (!above || NO_UNIT.test(unit) || DENIAL.test(text)) return [];
  const values = readTerm(above).flatMap((top) => readTerm(below).map((bottom) => top / bottom));
  // Where only one of the answer and the label is in per cent, the answer may be meant either way.
  const scale = (label.includes("%") ? 100 : 1) / (percent ? 100 : 1);
  return values.flatMap((value) => [value, value * scale]).filter(Number.isFinite);
}

/** The worth of the last digit that the question asks for. */
function askedDigit({ right, decimals }) {
  if (decimals !== undefined) return 10 ** -decimals;
  if (Number.isInteger(right)) return 0;
  return 10 ** (Math.floor(Math.log10(Math.abs(right))) + 1 - SIGNIFICANT_DIGITS);
}

/** Halfway between two roundings, the true value goes to both and a typed one to neither. */
function roundAlike(value, right, digit) {
  const rounded = Math.round(value / digit) * digit;
  const half = digit / 2;
  const noise = Math.min(Math.abs(right) * FLOAT32_NOISE, half / CLOSE);
  return Math.abs(value - rounded) < half * (1 - FLOAT32_NOISE) && Math.abs(right - rounded) <= half + noise;
}

function judgeValue(value, question) {
  const { right, within } = question;
  const distance = Math.abs(value - right) - FLOAT64_NOISE * (1 + Math.abs(right));
  if (distance <= (within ?? 0)) return "right";
  if (within !== undefined) return distance <= 2 * within ? "close" : "wrong";
  const digit = askedDigit(question);
  // The next digit decides for a value that is halfway, such as 84.75 for 84.746 to one decimal.
  if (roundAlike(value, right, digit) || roundAlike(value, right, digit / 10)) return "right";
  return distance <= Math.min(CLOSE * digit, Math.abs(right) / CLOSE) ? "close" : "wrong";
}

/** The question is {right, decimals, within, label}, of which all but the first may be undefined. */
export function judgeAnswer(typed, question) {
  const verdicts = readAnswer(typed, question.label ?? "").map((value) => judgeValue(value, question));
  return ["right", "close", "wrong"].find((verdict) => verdicts.includes(verdict)) ?? "not_a_number";
}
