// What every script needs from the page.

const read = (id) => JSON.parse(document.querySelector(`script#${id}`).textContent); // a heading may have that id

export const strings = read("strings");

/** The addresses of this release's files, as mkdocs/release.py gives them. */
export const release = read("release");

/** An address from the site's root, wherever the site is mounted. */
export const siteAddress = (path) => new URL(path, new URL("../../", import.meta.url));

let isOutdated = false;

/** Every download that fails ends here, so that a reader hears of a new release. Throws the error again. */
export async function downloadFailed(error) {
  isOutdated ||= await lessonkitIsOutdated(); // release/notice.js
  throw error;
}

/** The string of that key, about a failed download, unless the cause is a new release. */
export const whyFailed = (key) => (isOutdated ? strings.new_release : strings[key]);

/** The response, for an address from the site's root. Rejects unless the host has the file. */
export async function fetchFile(path, options) {
  const response = await fetch(siteAddress(path), options).catch(downloadFailed);
  return response.ok ? response : downloadFailed(new Error(`${path}: ${response.status}`));
}

export const fetchJson = async (path, options) => (await fetchFile(path, options)).json();

/** `load`, done once for each name. A try that fails is forgotten, so that the next call tries again. */
export function once(load, tries = new Map()) {
  return (name) => {
    const forget = () => tries.delete(name);
    if (!tries.has(name)) tries.set(name, load(name)).get(name).catch(forget);
    return tries.get(name);
  };
}

/** Strings among the children become text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
