// Reads a typed answer, and judges it by its digits.

const SIGNIFICANT_DIGITS = 3; // unless the question asks for decimals
const FLOAT32_NOISE = 1e-6; // relative
const FLOAT64_NOISE = 1e-12;
const CLOSE = 10; // times the allowance

const NUMBER = String.raw`(?:\d+(?:[.,]\d+)*\.?|\.\d+)(?:e[-+]?\d+)?`;
const TERM = `[-+]?√?${NUMBER}`;
const WORDS_BEFORE = String.raw`[\p{L}\s~×'’,]*?`;
const WORDS_AFTER = String.raw`(?:[\s.,!?]*[\p{L}×°(][\p{L}\s/.,()×°'’-]*)?[\s.!?]*`;
const ANSWER = new RegExp(`^${WORDS_BEFORE}(${TERM})(?:/(${TERM}))?\\s*(%?)${WORDS_AFTER}$`, "u");
const CHANGES_THE_NUMBER = /π|\b(pi|ln|log|exp|sin|cos|tan|squared|cubed)\b|제곱/;
const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** One spelling for each sign, power and root. */
function tidy(typed) {
  return typed
    .replace(/[₀-₉]+|_\{?\d+\}?|(?<=\p{L})[²³]/gu, "") // parts of a name or a unit
    .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ") // or 1½ would become 11/2
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]|\bminus\b|\bnegative\b|마이너스|음수/g, "-")
    .replace(/(?:np\.|math\.)?sqrt|(?:square )?root(?: of)?|루트/g, "√")
    .replace(/\(\s*([-+]?[\d.]+)\s*\)/g, "$1")
    .replace(/\s*([-+/⁄√^*·])\s*/g, "$1")
    .replace(/\s*[×x*·]\s*10(?:\^|\*\*)/g, "e")
    .replace(/(?<![\d.])10(?:\^|\*\*)/g, "1e")
    .replace(/(\d+)\s*분의\s*(\d+)/, "$2/$1")
    .replaceAll("⁄", "/");
}

/** What follows the last equals sign. Of `0 < α < 0.2`, either bound may be the answer. */
function sidesOf(text) {
  const sides = text.split(/(?<![<>])[=≈≒:]/).at(-1);
  return sides.split(/[<>]=?|[≤≥]/).map((side) => side.trim().replace(/^(-?)\(([^()]*)\)$/, "$1$2"));
}

/** A comma may group thousands or mark decimals, so 2,813 has two readings. */
function readTerm(term) {
  const [, sign, root, digits, exponent = 0] = term.match(/^([-+]?)(√?)([^e]+)(?:e(.+))?$/);
  const spellings = [digits.replace(",", ".")];
  if (GROUPED.test(digits)) spellings.unshift(digits.replaceAll(",", ""));
  return spellings.map((spelling) => {
    const [whole, decimals = ""] = spelling.split(".");
    const size = Number(`${spelling}e${exponent}`);
    const place = decimals ? -decimals.length : whole.match(/(?<=[1-9])0*$|$/)[0].length;
    return {
      value: (sign === "-" ? -1 : 1) * (root ? Math.sqrt(size) : size),
      lastDigit: root ? undefined : 10 ** (place + Number(exponent)),
    };
  });
}

function readSide(side) {
  const [, above, below, percent] = side.match(ANSWER) ?? [];
  if (!above || CHANGES_THE_NUMBER.test(side)) return [];
  const divide = (top) => readTerm(below).map((bottom) => ({ value: top.value / bottom.value }));
  const readings = below ? readTerm(above).flatMap(divide) : readTerm(above);
  const asShare = ({ value, lastDigit }) => ({ value: value / 100, lastDigit: lastDigit && lastDigit / 100 });
  return percent ? [...readings.map(asShare), ...readings] : readings;
}

/** Each number that the text may mean, the likeliest first, with the worth of its last digit if it has one. */
export function readAnswer(typed) {
  const readings = sidesOf(tidy(typed)).flatMap(readSide);
  return readings.filter(({ value }) => Number.isFinite(value));
}

/** The worth of the last digit that the question asks for. */
function askedDigit({ right, decimals }) {
  if (decimals !== undefined) return 10 ** -decimals;
  if (Number.isInteger(right)) return 0;
  return 10 ** (Math.floor(Math.log10(Math.abs(right))) + 1 - SIGNIFICANT_DIGITS);
}

function judgeReading({ value, lastDigit }, question) {
  const { right, within } = question;
  const distance = Math.abs(value - right);
  const noise = FLOAT64_NOISE + Math.abs(right) * (Number.isInteger(right) ? FLOAT64_NOISE : FLOAT32_NOISE);
  const asked = askedDigit(question);
  const allowance = within ?? Math.min(asked, lastDigit ?? asked) / 2;
  if (distance <= allowance + noise) return "right";
  if (within !== undefined) return distance <= 2 * within ? "close" : "wrong";
  if (value !== 0 && distance <= lastDigit / 2) return "rough";
  return distance <= Math.min(CLOSE * asked, Math.abs(right) / CLOSE) ? "close" : "wrong";
}

/** The question is {right, decimals, within}, of which the last two may be undefined. */
export function judgeAnswer(typed, question) {
  const verdicts = readAnswer(typed).map((reading) => judgeReading(reading, question));
  return ["right", "rough", "close", "wrong"].find((verdict) => verdicts.includes(verdict)) ?? "not_a_number";
}
