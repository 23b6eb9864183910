// The service worker of a reader who has saved the course. It only reads the copy, which copy.js writes.
// It is published at the site's root, since it can serve nothing above its own address.

const ROOT = new URL(".", location).href;
const VERSIONED = /\/v-[0-9a-f]{12,}\//;
const NOT_OF_THE_FILE = /((?<![^/])index\.html)?([?#].*)?$/;
const NEEDLESS_ESCAPE = /%(2[146-9A-C]|3[ABD]|40|5[BD])/g; // MkDocs links to a+b.png as a%2Bb.png
const ANY_FORM = { ignoreSearch: true, ignoreVary: true };

async function fromCopy(request) {
  const saved = await (await caches.match(`${ROOT}saved.json`))?.json();
  if (!saved) return;
  const find = (path) => caches.match(ROOT + path, { ...ANY_FORM, cacheName: saved.cacheName });
  const path = request.url.slice(ROOT.length).replace(NOT_OF_THE_FILE, "").replace(NEEDLESS_ESCAPE, decodeURIComponent);
  const kept = await find(path);
  if (kept || request.mode !== "navigate") return kept;

  // A page without its last slash, or in a language that is not saved.
  const page = path.replace(/[^/]$/, "$&/");
  const inAnyLanguage = page.slice(saved.allHomes.findLast((home) => page.startsWith(home)).length);
  for (const other of [page, ...saved.homes.map((home) => home + inAnyLanguage)]) {
    if (await find(other)) return Response.redirect(ROOT + other + new URL(request.url).search);
  }
}

async function answer(request) {
  const kept = VERSIONED.test(request.url) && request.cache !== "reload" && (await caches.match(request, ANY_FORM));
  if (kept) return kept;
  const asked = request.mode === "navigate" ? new Request(request, { cache: "no-cache" }) : request;
  const response = await fetch(asked).catch(() => Response.error());
  const hasHostAnswered = response.type !== "error" && response.status < 500;
  return hasHostAnswered ? response : ((await fromCopy(request)) ?? response);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
