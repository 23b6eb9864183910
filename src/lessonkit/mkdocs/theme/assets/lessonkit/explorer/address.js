// An explorer's address holds its sliders' values, as in `?rate=0.1&step=3#cell-explore`.

const SETTLE_MS = 400; // Safari refuses a page that changes its address too often
const opened = new URL(location.href);

/** For each slider that the page's address names, the position of its nearest value. */
export function askedPositions(id, sliders) {
  const positions = new Map();
  if (opened.hash !== new URL(`#${id}`, opened).hash) return positions;
  for (const { name, texts } of sliders) {
    const wanted = numberIn(opened.searchParams.get(name) ?? "");
    const gaps = texts.map((text) => Math.abs(numberIn(text) - wanted));
    if (Number.isFinite(wanted)) positions.set(name, gaps.indexOf(Math.min(...gaps)));
  }
  return positions;
}

/** A format may group the digits, or end in a per cent sign. */
const numberIn = (text) => Number.parseFloat(text.replace(/[,_]/g, ""));

export function addressOf(id, inputs) {
  const query = new URLSearchParams(inputs.map((input) => [input.name, input.ariaValueText.trim()]));
  return new URL(`?${query}#${id}`, location.href).href;
}

let timer;
export function keepInAddress(address) {
  const before = location.href;
  clearTimeout(timer);
  timer = setTimeout(() => location.href === before && history.replaceState(history.state, "", address), SETTLE_MS);
}
