// Puts the sections in order. A query is a set of clues, each of which weighs more the fewer sections have it.
// A section's score is how strongly it has its clues, times how much of the query they cover.

// The weights of the kinds of clue, beside 1 for a term in the text.
const IN_TITLE = 0.5;
const TAUGHT_HERE = 1; // by the glossary
const FIRST_USED_HERE = 0.4; // in the lessons, for a word that the glossary lacks; shared among the query's terms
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
    const strengths = sections.map((section) => Number(strengthIn(section)));
    const found = strengths.filter(Boolean).length;
    return { strengths, weight: found && weight * Math.log(1 + sections.length / found) };
  };
  const ofTerm = ({ ways, taught, weight = 1 }) => {
    const byBestWay = (measure) => (section) =>
      Math.max(...ways.map((way) => way.weight * measure(section, way.pattern)));
    const mentionsIn = byBestWay(mentions);
    const teaches = ({ page, id }) => page === taught.page && (!taught.id || id === taught.id);
    const home = sections.find(taught ? teaches : (section) => section.lesson && mentionsIn(section));
    return [
      clue(weight, (section) => (taught && section === home ? MOST_MENTIONS : mentionsIn(section))),
      clue(IN_TITLE, byBestWay(shareOfTitle)),
      clue(taught ? TAUGHT_HERE : FIRST_USED_HERE / terms.length, (section) => section === home),
    ];
  };
  return [...terms.flatMap(ofTerm), ...pairs.map((pair) => clue(SIDE_BY_SIDE, (section) => section.pairs.has(pair)))];
}

/** Repeats count less and less. */
function mentions({ title, text }, pattern) {
  const count = `${title} ${text}`.match(pattern)?.length ?? 0;
  return count && MOST_MENTIONS - 1 / (1 + count / (1 + text.length / USUAL_LENGTH));
}

/** One word of a long title says little, and a page's title says more than a section's. */
function shareOfTitle({ title, isTop }, pattern) {
  const length = title.match(pattern)?.[0].length ?? 0;
  return length && Math.sqrt(length / title.length) * (isTop ? 2 : 1);
}
