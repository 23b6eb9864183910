// Shows what a run of python.js gives. Whatever Python wrote stays text.

import { element, strings, whyFailed } from "../page.js";
import { importAfresh } from "../release/imports.js";
import { findEntry } from "./errors.js";
import { note, say, sentence } from "./words.js";

const NOT_HERE = ["ModuleNotFoundError"]; // the errors page would say to install it

const printed = (className, text) => element("pre", { className, tabIndex: 0 }, element("samp", {}, text.trimEnd()));

function errorBox(error) {
  const places = (error.places ?? []).map((place) =>
    element("p", {}, say("error_place", place), " ", element("code", {}, place.code ?? "")),
  );
  const box = element("div", { className: "run-error" }, ...places);
  if (error.key) {
    box.append(element("p", { className: "run-message" }, ...sentence(error.key, error.blanks)));
    return box;
  }
  const message = printed("run-message", error.message ? `${error.type}: ${error.message}` : error.type);
  message.lang = "en";
  box.append(message);
  if (NOT_HERE.includes(error.type)) box.append(note(strings.no_such_module));
  else findEntry(error).then((href) => href && box.append(note(element("a", { href }, strings.error_entry))));
  return box;
}

async function plots(figures) {
  try {
    const { drawFigure } = await importAfresh("plot/draw.js");
    return element("div", { className: "plots" }, ...figures.map((figure) => drawFigure(figure)));
  } catch (error) {
    console.error(error);
    return note(whyFailed("figure_failed"));
  }
}

function progressNote({ progress, cell, stalled }) {
  if (progress === undefined) return note(cell ? say("running_cell", { cell }) : strings.running);
  const words = progress < 1 ? strings.downloading : strings.starting;
  return note(
    element("label", {}, words, element("progress", { value: progress })),
    stalled ? strings.download_stalled : "",
  );
}

function endingNote({ ending, cell, cutOff }) {
  if (ending === "stopped") return note(cell ? say("stopped_in", { cell }) : strings.stopped);
  if (ending === "download_failed") return note(whyFailed(ending));
  if (ending !== "done") return note(strings[ending]);
  return cutOff && note(strings.cut_off);
}

const latest = new WeakMap(); // for each box, the call that may fill it

/** Fills the box with a result, finished or not. It may be called for every change: it draws once a frame. */
export async function showResult(box, result) {
  const call = Symbol();
  if (!result.ending && latest.get(box) === result) return;
  latest.set(box, result.ending ? call : result);
  let parts;
  if (result.ending) {
    const figures = result.figures.length > 0 && (await plots(result.figures));
    if (latest.get(box) !== call) return;
    const notes = (result.notes ?? []).map(({ key, blanks }) => note(...sentence(key, blanks)));
    parts = [figures, result.error && errorBox(result.error), ...notes, endingNote(result)];
  } else {
    await new Promise(requestAnimationFrame);
    if (latest.get(box) !== result) return;
    latest.delete(box);
    parts = [progressNote(result)];
  }
  const { text, warnings } = result;
  parts.unshift(text && printed("run-text", text), warnings && printed("run-warnings", warnings));
  box.classList.add("run-result");
  box.replaceChildren(...parts.filter(Boolean));
}
