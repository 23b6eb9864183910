// Puts the sections in order. A query is a set of clues, each of which weighs more the fewer sections have it.
// A section's score is how strongly it has its clues, times how much of the query they cover.

// The weights of the kinds of clue, beside 1 for a term in the text.
const IN_TITLE = 0.5;
const TAUGHT_HERE = 1; // by the glossary
const FIRST_USED_HERE = 0.2; // in the lessons, for a lone word that the glossary lacks
const SIDE_BY_SIDE = 0.5; // two words, as in the query

const MOST_MENTIONS = 1.5; // what repeats approach. The glossary's section has it, so comes first for its term alone
const USUAL_LENGTH = 1000; // characters; a longer section needs more mentions
const REPEAT = 0.5; // what is left of a section's score for each better section of its page

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const byScore = (a, b) => b.score - a.score;

/** Sections, best first. */
export function rank({ sections }, query) {
  const isWanted = ({ lesson }) => !query.lesson || lesson === query.lesson;
  if (query.lesson && !query.terms.length) return sections.filter(isWanted);

  const clues = cluesOf(query, sections);
  const hits = sections.map((section, i) => {
    const evidence = sum(clues.map(({ strengths, weight }) => strengths[i] * weight));
    const covered = sum(clues.map(({ strengths, weight }) => strengths[i] && weight));
    return { section, score: evidence * covered };
  });
  const left = new Map();
  for (const hit of hits.sort(byScore)) {
    left.set(hit.section.page, (left.get(hit.section.page) ?? 1) * REPEAT);
    hit.score *= left.get(hit.section.page);
  }
  return hits.sort(byScore).flatMap(({ section, score }) => (score && isWanted(section) ? section : []));
}

function cluesOf({ terms, pairs }, sections) {
  const clue = (weight, strengthIn) => {
    const strengths = sections.map((section, i) => Number(strengthIn(section, i)));
    const found = strengths.filter(Boolean).length;
    return { strengths, weight: found && weight * Math.log(1 + sections.length / found) };
  };
  /** And one more for having them all, so that a whole message beats one that starts alike. */
  const withWhole = (weight, measures) => {
    const each = measures.map((measure) => clue(weight, measure));
    const hasAll = (_, i) => each.every(({ strengths }) => strengths[i]);
    return [...each, clue(weight * Math.max(0, each.length - 1), hasAll)];
  };
  const inText = ({ ways, taught, weight = 1 }) => {
    const mentionsIn = byBestWay(ways, mentions);
    const teaches = ({ page, id }) => page === taught.page && (!taught.id || id === taught.id);
    const usesAlone = (section) => terms.length === 1 && section.lesson && mentionsIn(section);
    const home = sections.find(taught ? teaches : usesAlone);
    return [
      clue(weight, (section) => (taught && section === home ? MOST_MENTIONS : mentionsIn(section))),
      clue(taught ? TAUGHT_HERE : FIRST_USED_HERE, (section) => section === home),
    ];
  };
  const inTitle = terms.map(({ ways }) => byBestWay(ways, shareOfTitle));
  const sideBySide = pairs.map((pair) => (section) => section.pairs.has(pair));
  return [...terms.flatMap(inText), ...withWhole(IN_TITLE, inTitle), ...withWhole(SIDE_BY_SIDE, sideBySide)];
}

const byBestWay = (ways, measure) => (section) =>
  Math.max(...ways.map(({ weight, pattern }) => weight * measure(section, pattern)));

/** Repeats count less and less. */
function mentions({ whole }, pattern) {
  const count = whole.match(pattern)?.length ?? 0;
  return count && MOST_MENTIONS - 1 / (1 + count / (1 + whole.length / USUAL_LENGTH));
}

/** One word of a long title says little, and a page's title says more than a section's. */
function shareOfTitle({ title, isTop }, pattern) {
  const length = title.match(pattern)?.[0].length ?? 0;
  return length && Math.sqrt(length / title.length) * (isTop ? 2 : 1);
}
