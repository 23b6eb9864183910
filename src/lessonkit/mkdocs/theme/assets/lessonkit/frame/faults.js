// Opens every fold and tab around a fault, so that none is hidden.

for (const fault of document.querySelectorAll('[id^="fault-"], #all-faults:target')) {
  for (let box = fault; box; box = box.parentElement) {
    if (box.matches("details")) box.open = true;
    if (box.matches(".tabbed-block")) {
      const position = [...box.parentElement.children].indexOf(box);
      box.closest(".tabbed-set").querySelectorAll(":scope > input")[position].checked = true;
    }
  }
}
document.querySelector('[id^="fault-"]:target')?.scrollIntoView();
