// The index, arranged for look-up: the sections, the glossary's names, and which words stand side by side.

import { isFiller, isNumber, stem, wordsOf } from "./words.js";

/** The same for every spacing and inflection of a name. */
const keysOf = (words) => [words.join(""), [...words.slice(0, -1), stem(words.at(-1))].join("")];

/** Numbers differ from one reader's message to the next. */
export const canPair = (word) => !isNumber(word) && !isFiller(word);

function sectionsOf(page, parts) {
  const pageTitle = parts[0][1];
  return parts.map(([id, title, prose, code], i) => ({
    page,
    pageTitle,
    lesson: Number(pageTitle.match(/^(\d+)\./)?.[1] ?? 0),
    isTop: i === 0,
    id,
    address: i === 0 ? page : `${page}#${id}`,
    title,
    text: `${prose} ${code}`,
    whole: `${title} ${prose} ${code}`,
  }));
}

export class Library {
  #names = new Map();
  #roots = new Map();
  #text;

  constructor(index) {
    for (const { spellings, page, section } of index.terms) {
      const name = {
        spellings: spellings.map(wordsOf).filter((words) => words.length),
        taught: page && { page, id: section },
      };
      for (const key of name.spellings.flatMap(keysOf)) this.#names.set(key, [...(this.#names.get(key) ?? []), name]);
    }
    this.sections = Object.entries(index.pages).flatMap(([page, parts]) => sectionsOf(page, parts));
    this.sections.sort((a, b) => a.lesson - b.lesson);
    for (const section of this.sections) section.pairs = new Set(this.pairsOf(wordsOf(section.whole)));
    this.#text = this.sections.map(({ whole }) => whole).join(" ");
    this.pairs = new Set(this.sections.flatMap(({ pairs }) => [...pairs]));
  }

  /** Each word with its neighbour, as one string, which is the same for their synonyms. */
  pairsOf(words) {
    const roots = words.filter(canPair).map((word) => {
      if (!this.#roots.has(word)) this.#roots.set(word, this.namesFor([word])[0]?.spellings[0].join("") ?? stem(word));
      return this.#roots.get(word);
    });
    return roots.slice(1).map((root, i) => `${roots[i]} ${root}`);
  }

  has(word) {
    return this.namesFor([word]).length > 0 || this.#text.includes(stem(word));
  }

  /** The glossary's entries that these words spell. An exact spelling comes first. */
  namesFor(words) {
    return [...new Set(keysOf(words).flatMap((key) => this.#names.get(key) ?? []))];
  }
}
