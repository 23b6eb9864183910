// The home page's panel: progress, Export, Import, Save for offline, and code that the course has no place for.
import { button, Refusal, say } from "../code/words.js";
import { element, siteAddress, strings, whyFailed } from "../page.js";
import { offlinePanel } from "../release/offline.js";
import { readWork, writeWork } from "./file.js";
import { mergeWork } from "./merge.js";
import { fetchPages, lastPath, progressPanel } from "./progress.js";
import { pageAt, recordOf, workKeys } from "./records.js";
import { announceChange, keep } from "./storage.js";
import { strandedCode } from "./stranded.js";

const ABOUT = { course: document.title, address: siteAddress("").href };

/** `pages` is the set of the course's, and `exercises` maps each key to its page. Both are empty without a network. */
async function fetchCourse() {
  const listed = Object.entries(await fetchPages()).map(([address, keys]) => [pageAt(siteAddress(address)), keys]);
  // The language's own pages have the shortest addresses, and should be the last to be set.
  const ownLast = listed.toSorted(([one], [other]) => other.length - one.length);
  const exercises = new Map(ownLast.flatMap(([page, keys]) => keys.map((key) => [key, page])));
  return { pages: new Set(listed.map(([page]) => page)), exercises };
}

const belongsTo = ({ pages, exercises }, key, { page }) =>
  key.startsWith("cell/") ? pages.has(page) : exercises.has(key);

/** The records under their pages' titles, in the order of the menu, and of the exercises. */
function chaptersOf({ exercises }) {
  const links = [...document.querySelectorAll(".md-nav--primary a.md-nav__link")].filter((link) => !link.hash);
  const titles = new Map(links.map((link) => [pageAt(link), (link.firstElementChild ?? link).textContent.trim()]));
  const chapters = new Map([...titles.values()].map((title) => [title, []]));
  const keys = new Set(workKeys().sort());
  for (const key of new Set([...exercises.keys(), ...keys].filter((key) => keys.has(key)))) {
    const record = recordOf(key);
    const title = titles.get(exercises.get(key) ?? record.page) ?? strings.export_other_pages;
    chapters.set(title, [...(chapters.get(title) ?? []), [key, record]]);
  }
  return [...chapters].filter(([, entries]) => entries.length > 0);
}

async function exportWork() {
  if (workKeys().length === 0) return strings.export_nothing;
  const course = await fetchCourse();
  const exported = new Date().toISOString();
  const text = writeWork({ ...ABOUT, exported }, chaptersOf(course));
  const download = `${strings.export_name}-${new Date().toLocaleDateString("sv")}.txt`; // Swedish dates are ISO's
  element("a", { download, href: URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" })) }).click();
  keep("exported", exported);
  announceChange();
  return say("exported", { file: download });
}

/** A course may be renamed or moved, so work is also known by the exercises and pages that it is for. */
async function checkCourse({ about, entries }) {
  if (about.course === ABOUT.course || about.address === ABOUT.address) return;
  const course = await fetchCourse();
  if (course.pages.size === 0) throw new Error("The list of pages could not be fetched.");
  const isOfThisCourse = ([key, record]) => record.page !== "" && belongsTo(course, key, record); // all have a home
  if (!entries.some(isOfThisCourse))
    throw new Refusal("import_foreign", { course: String(about.course).slice(0, 100) });
}

async function importWork(file) {
  try {
    const work = await readWork(file);
    await checkCourse(work);
    const { differing, isStored, takeBack } = mergeWork(work.entries);
    if (!isStored) {
      takeBack();
      throw new Refusal("import_no_room");
    }
    const counts = { count: work.entries.length, differing };
    return differing ? `${say("imported", counts)} ${say("imported_differing", counts)}` : say("imported", counts);
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : whyFailed("import_offline");
    return `${say("import_refused", { file: file.name })} ${cause}`;
  }
}

const status = element("p", { className: "work-status", role: "status" });
const chooser = element("input", { type: "file", accept: ".txt,text/plain", hidden: true });
chooser.onchange = async () => {
  if (chooser.files[0]) status.textContent = await importWork(chooser.files[0]);
  chooser.value = ""; // so that the same file can be chosen again
};
const exportButton = button(strings.export, async () => status.replaceChildren(await exportWork()));
const importButton = button(strings.import, () => chooser.click());
const panel = element(
  "section",
  { id: "your-work", className: "your-work needs-script", ariaLabel: strings.your_work },
  element("strong", {}, strings.your_work),
  progressPanel(),
  element("p", {}, strings.your_work_about),
  element("p", {}, exportButton, " ", importButton, chooser),
  status,
  offlinePanel() ?? "",
);
if (lastPath) lastPath.after(panel);
else document.querySelector("article").append(panel);
if (location.hash === `#${panel.id}`) panel.scrollIntoView();

fetchCourse().then((course) => {
  if (course.pages.size > 0) panel.append(strandedCode((key, record) => !belongsTo(course, key, record)));
});
