// Reads what a reader typed or pasted. A term is a word, or a name of several words, with the ways to find it.

import { canPair } from "./library.js";
import { isFiller, isKorean, phrasePattern, wordsOf } from "./words.js";

const MOST_WORDS = 40;
const LONGEST_NAME = 5; // words
const LONGEST_COMPOUND = 20; // syllables
const AS_TYPED = 1;
const AS_SYNONYM = 0.7;
const INSIDE_A_NAME = 0.5; // as tape is in GradientTape
const OF_A_MISSING_NAME = 8; // times another term, since the rest of the message has as many clues
const LESSON_NUMBER = /\b(?:lesson|lecture) ?(\d+)\b|제? ?(\d+) ?강(?:의|에서)?(?![가-힣])/i;
const MISSING_NAME = /(?:module \S+ has no attribute ['"‘]?|no module named ['"‘]?[\w.]+\.)(\w+)/gi;

const way = (source, weight) => ({ pattern: new RegExp(source, "gi"), weight });

export function readQuery(typed, library) {
  const { lesson, rest } = takeLessonNumber(typed.normalize("NFKC"), library);
  const words = wordsOf(rest);
  const pieces = tellingWords(words, library).flatMap((word) => splitCompound(word, library));
  const phrases = withoutFiller(groupNames(pieces, library));
  const terms = [...phrases.map((phrase) => termFor(phrase, library)), ...missingName(rest)];
  const pairsOf = (list) => library.pairsOf(list);
  const pairs = new Set([words, pieces].flatMap(pairsOf));
  for (const inOneName of phrases.flatMap(pairsOf)) pairs.delete(inOneName);
  return { lesson, terms, pairs: [...pairs] };
}

/** "lesson 7" and "7강" choose a page to search in. */
function takeLessonNumber(text, library) {
  const found = text.match(LESSON_NUMBER);
  const lesson = found && Number(found[1] ?? found[2]);
  const isPasted = wordsOf(text).length > 2 * LONGEST_NAME; // where it may be the name of a file
  if (isPasted || !library.sections.some((section) => section.lesson === lesson)) return { rest: text };
  return { lesson, rest: text.replace(LESSON_NUMBER, " ") };
}

/** Of a long paste, the words that stand beside the same neighbour somewhere on the site, wherever in it they are. */
function tellingWords(all, library) {
  if (all.length <= 2 * LONGEST_NAME) return all;
  const words = all.filter(canPair);
  const isKnown = library.pairsOf(words).map((pair) => library.pairs.has(pair));
  return [...new Set(words.filter((_, i) => isKnown[i - 1] || isKnown[i]))].slice(-MOST_WORDS);
}

/** 가중치갱신 is 가중치 and 갱신: each time the longest start that the site has, until it has none. */
function splitCompound(word, library) {
  if (!isKorean(word) || word.length > LONGEST_COMPOUND || library.has(word)) return [word];
  const starts = [...word].map((_, i) => word.slice(0, i + 1)).slice(1);
  const start =
    starts.findLast((piece) => library.namesFor([piece]).length) ?? starts.findLast((piece) => library.has(piece));
  if (!start) return [];
  return [start, ...(word.length - start.length > 1 ? splitCompound(word.slice(start.length), library) : [])];
}

/** Phrases: the longest names that the words spell, and the other words alone. */
function groupNames(words, library) {
  if (!words.length) return [];
  let length = Math.min(LONGEST_NAME, words.length);
  while (length > 1 && !library.namesFor(words.slice(0, length)).length) length--;
  return [words.slice(0, length), ...groupNames(words.slice(length), library)];
}

function withoutFiller(phrases) {
  const isLoneLetter = (text) => phrases.length > 3 && /^\w$/.test(text);
  const telling = phrases.filter((words) => !isFiller(words.join(" ")) && !isLoneLetter(words.join(" ")));
  return telling.length ? telling : phrases;
}

/** Its ways are in order, best first. */
function termFor(words, library) {
  const names = library.namesFor(words);
  const synonyms = new Set(names.flatMap((name) => name.spellings).map((spelling) => phrasePattern(spelling)));
  const joined = words.join("");
  const ways = [way(phrasePattern(words, { mayBeUnfinished: true }), AS_TYPED)];
  if (synonyms.size) ways.push(way([...synonyms].join("|"), AS_SYNONYM));
  if (joined.length > 3) ways.push(way(joined, INSIDE_A_NAME));
  return { ways, taught: names[0]?.taught };
}

/** What an error says is missing, as code. It tells one such error from the next, whose other words are the same. */
function missingName(text) {
  const name = [...text.matchAll(MISSING_NAME)].at(-1)?.[1];
  return name ? [{ ways: [way(`(?<=[.'])${name}\\b`, AS_TYPED)], weight: OF_A_MISSING_NAME }] : [];
}
