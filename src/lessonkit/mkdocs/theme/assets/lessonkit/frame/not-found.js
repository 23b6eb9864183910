// Finds the site's root from the address that failed, and keeps that address's language. Inlined in 404.html.

/** The nearest folder above this address that holds the site's assets. */
async function findRoot() {
  const folders = [...location.pathname.matchAll(/\//g)].map(({ index }) => location.pathname.slice(0, index + 1));
  for (const folder of folders.reverse()) {
    const root = location.origin + folder;
    const response = await fetch(`${root}assets/lessonkit/logo.svg`, { method: "HEAD" });
    if (response.ok) return root;
  }
}

const root = await findRoot();
if (root) {
  const homeOf = (section) => new URL(section.dataset.home, root).href;
  const here = `${location.origin}${location.pathname}/`;
  const sections = [...document.querySelectorAll("section")];
  const [own] = sections.filter((s) => here.startsWith(homeOf(s))).sort((a, b) => homeOf(b).length - homeOf(a).length);
  for (const section of sections) if (section !== own) section.remove();
  own.querySelector("a").href = homeOf(own);
  document.documentElement.lang = own.lang;
  document.title = own.querySelector("h1").textContent;
  try {
    const { color } = JSON.parse(localStorage.getItem(`${new URL(root).pathname}.__palette`));
    document.body.dataset.mdColorScheme = color.scheme;
  } catch {} // Material has kept no choice of colours
}
