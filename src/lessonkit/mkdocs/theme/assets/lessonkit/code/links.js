// The address of a cell, an explorer or an exercise leads to it, even in a fold or a tab.

/** Opens every fold and tab around an element. */
export function uncover(inner) {
  for (let box = inner; box; box = box.parentElement) {
    if (box.matches("details")) box.open = true;
    if (box.matches(".middle-rows")) box.closest(".cell-output").querySelector(".all-rows").open = true;
    if (box.matches(".tabbed-block")) {
      const position = [...box.parentElement.children].indexOf(box);
      box.closest(".tabbed-set").children[position].click();
    }
  }
}

function showAddressed() {
  const all = [...document.querySelectorAll(".cell[id], .exercise")];
  const target = all.find(({ id }) => `#${encodeURI(id)}` === location.hash);
  if (!target) return;
  const wasHidden = !target.checkVisibility();
  uncover(target.querySelector(":scope > .cell-code:first-child pre") ?? target); // an explorer's code comes last
  if (wasHidden) target.scrollIntoView();
}

addEventListener("hashchange", showAddressed);
showAddressed();
