// Material reads the reader's choice of colours once. Another tab, or a page before Back, may have changed it since.

const OLD_KEY = "colour-scheme"; // where release 0.2.0 kept "light", "dark" or "system"
const options = [...document.querySelectorAll("input[name=__palette]")];
const restore = () => options[__md_get("__palette")?.index]?.click();

addEventListener("storage", restore);
addEventListener("pageshow", () => {
  restore();
  try {
    const media = `(prefers-color-scheme: ${localStorage.getItem(OLD_KEY)})`;
    options.find((option) => option.dataset.mdColorMedia === media)?.click();
    localStorage.removeItem(OLD_KEY);
  } catch {} // storage is blocked
});
