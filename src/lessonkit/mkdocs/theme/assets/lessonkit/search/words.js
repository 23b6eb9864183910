// Words and their endings, in Korean and English: how to cut an ending off, and how to find a word with any.

const anyOf = (list) => `(?:${list.split(" ").join("|")})`;

const WORD = /[가-힣]+|[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\d_]+/gu;
const BETWEEN_WORDS = "[^a-z\\d가-힣]{0,3}";

const PARTICLE = anyOf(
  "이란 이라는 이라고 입니다 에서는 에서 으로는 으로 에는 부터 까지 처럼 보다 이나 [은는이가을를의에와과도로만란]",
);
const VERB_ENDING = anyOf("[하되][는기다면고여지] 합니다 됩니다 [한할된해]");
const KOREAN_ENDING = new RegExp(`(?<=..)(?:${VERB_ENDING}|들?${PARTICLE}|들)$`);
const AFTER_ONE_SYLLABLE = /(?<=^.)[은는을를]$/; // any other, as in 결과 or 속도, is likely part of the word
const PARTICLE_AFTER_CODE = new RegExp(`(?<=[\\w)α-ω])${PARTICLE}(?![가-힣])`, "g");

const ENGLISH_ENDING = new RegExp(`(?<=^[a-z]{3,})${anyOf("ations? ences? ing ie[sd] e[sd] (?<!s)s [ey]")}$`);
const DOUBLED_BEFORE_ENDING = /(?<=..)([bgmnpt])\1(?=(?:ed|ing)$)/; // as in stepping
const ANY_ENGLISH_ENDING = `${anyOf("[bgmnpt]?ing [bgmnpt]?ed e?s e y ie[sd] ations? ences?")}?`;
const FILLER = new Set("a an the of is are what how why do does to in my i".split(" "));
const S_OR_Z = /(?<=...)i[sz]/; // optimiser, optimizer

export const isKorean = (word) => /[가-힣]/.test(word);
export const isFiller = (word) => FILLER.has(word);
export const isNumber = (word) => /^\d+(?:e\d*)?$/.test(word);

export function wordsOf(text) {
  const plain = text.normalize("NFKC").toLowerCase();
  return plain.replace(PARTICLE_AFTER_CODE, " ").match(WORD) ?? [];
}

export function stem(word) {
  if (isKorean(word)) return word.replace(KOREAN_ENDING, "").replace(AFTER_ONE_SYLLABLE, "");
  return word.replace(DOUBLED_BEFORE_ENDING, "$1").replace(ENGLISH_ENDING, "");
}

/** Inside a compound, or spaced out from the start of a word: 제곱 is in 최소제곱법, but not in 이제 곱하면. */
function koreanPattern(word) {
  const forms = [...new Set([word, stem(word)])];
  return forms.map((form) => `${form}|(?<![가-힣])${[...form].join(" ?")}`).join("|");
}

function englishPattern(word, mayBeUnfinished) {
  if (word.length < 3 || isNumber(word)) return `(?<![a-z\\d])${word}(?![a-z\\d])`;
  const inflected = `${stem(word).replace(S_OR_Z, "i[sz]")}${ANY_ENGLISH_ENDING}(?![a-z])`;
  const finished = mayBeUnfinished ? `${word}[a-z]*|` : "";
  return `(?<![a-z])(?:${finished}${inflected})`;
}

/** The source of a regular expression that finds these words in a row, whatever their spacing and endings. */
export function phrasePattern(words, { mayBeUnfinished = false } = {}) {
  if (words.every(isKorean)) return koreanPattern(words.join(""));
  const patterns = words.map((word) => (isKorean(word) ? koreanPattern(word) : englishPattern(word, mayBeUnfinished)));
  return patterns.map((pattern) => `(?:${pattern})`).join(BETWEEN_WORDS);
}
