// Material's drawer is a hidden checkbox. This lets a keyboard and a screen reader work it.

const toggle = document.getElementById("__drawer");
const button = document.querySelector(".menu-open");
const drawer = document.querySelector(".md-sidebar--primary");
const current = drawer?.querySelector("a.md-nav__link--active");
const close = () => toggle.checked && toggle.click();

current?.setAttribute("aria-current", "page");
button.addEventListener("click", () => toggle.click());
toggle.addEventListener("change", () => {
  button.ariaExpanded = toggle.checked;
  if (!toggle.checked) return;
  (current ?? drawer.querySelector(".md-nav__list a")).focus({ preventScroll: true });
  current?.scrollIntoView({ block: "center" });
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !toggle.checked) return;
  close();
  button.focus();
});
drawer?.addEventListener("click", ({ target }) => target.closest("a") && close());
drawer?.addEventListener(
  "focusout",
  ({ relatedTarget }) => relatedTarget && !drawer.contains(relatedTarget) && close(),
);
