// Finds an error's entry on the errors page, whose headings quote the messages.
import { release, siteAddress } from "../page.js";

// Their messages quote the reader's own name for something. In others, what is quoted tells the entries apart.
const ABOUT_ANY_NAME = /^(NameError|UnboundLocalError|KeyError|FileNotFoundError)|could not convert string/;

/** A message without what varies from case to case: numbers and shapes. */
function outline(message) {
  const general = message.replace(/\([\d, ]*\)|\b\d\w*/g, "#");
  // The byte order mark is the whole point of the message that shows it.
  return ABOUT_ANY_NAME.test(message) ? general.replace(/'(\\ufeff)?[^']*'/g, "'$1'") : general;
}

/** The heading's first code is the message's start, where … stands for anything. Other code is in the failing line. */
function describes(heading, error) {
  const [quoted, ...clues] = [...heading.querySelectorAll("code")].map((code) => code.textContent);
  if (!quoted?.startsWith(`${error.type}:`)) return false;
  const message = outline(`${error.type}: ${error.message}`);
  const line = error.places?.at(-1)?.code ?? "";
  const pieces = outline(quoted).split("…");
  return pieces.every((piece) => message.includes(piece.trim())) && clues.every((clue) => line.includes(clue));
}

/** The entry's address, or undefined. */
export async function findEntry(error) {
  const address = siteAddress(`${release.home}errors/`);
  const html = await fetch(address).then(
    (response) => response.text(),
    () => "",
  );
  const headings = new DOMParser().parseFromString(html, "text/html").querySelectorAll("h2[id], h3[id]");
  const entry = [...headings].find((heading) => describes(heading, error));
  return entry && `${address}#${entry.id}`;
}
