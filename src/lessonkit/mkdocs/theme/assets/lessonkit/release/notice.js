// Says why a page cannot have its files: it is of an earlier release, or was opened from a folder. Inlined.
{
  const read = (id) => JSON.parse(document.querySelector(`script#${id}`).textContent);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const notice = document.querySelector(".release-notice");

  /** Asks the host, and offers to reload if so. A host that does not answer is no new release. */
  window.lessonkitIsOutdated = async () => {
    const latest = await fetch(notice.dataset.latest, { cache: "no-store", signal: AbortSignal.timeout(5000) })
      .then((response) => response.json())
      .catch(() => read("release"));
    if (latest.id === read("release").id) return false;
    const { new_release, reload } = read("strings");
    const button = make("button", { textContent: reload, onclick: () => location.reload() });
    if (!notice.hasChildNodes()) notice.append(new_release, button);
    return true;
  };

  const sheets = [...document.querySelectorAll("link[rel=stylesheet][href*='assets/v-']")];
  if (location.protocol === "file:") {
    notice.append(read("strings").opened_from_folder);
    document.head.append(make("style", { textContent: ".needs-script { display: none !important; }" }));
  } else {
    // A page from the browser's cache may outlive its style. Chromium will not show the rules of a sheet that failed.
    Promise.resolve()
      .then(() => sheets.every(({ sheet }) => sheet.cssRules.length))
      .then((areLoaded) => areLoaded || lessonkitIsOutdated(), lessonkitIsOutdated);
  }
}
