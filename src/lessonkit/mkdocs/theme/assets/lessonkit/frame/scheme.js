// Light or dark: the system's setting, unless the reader chose the other. Inlined in each page's head.
{
  const KEY = "colour-scheme";
  const dark = document.getElementById("dark-scheme");
  const MEDIA = { system: dark.media, dark: "screen", light: "not all" };
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {} // where it is blocked, a choice lasts for the page
  };
  const restore = () =>
    withStorage((storage) => {
      dark.media = MEDIA[storage.getItem(KEY)] ?? MEDIA.system;
    });

  addEventListener("click", ({ target }) => {
    if (!target.closest(".scheme-switch")) return;
    const wantsDark = !matchMedia(dark.media).matches;
    const other = wantsDark ? "dark" : "light";
    const choice = wantsDark === matchMedia(MEDIA.system).matches ? "system" : other;
    dark.media = MEDIA[choice];
    withStorage((storage) => storage.setItem(KEY, choice));
  });
  addEventListener("pageshow", restore); // Back may revive a page from before the choice
  addEventListener("storage", restore);
  restore();
}
