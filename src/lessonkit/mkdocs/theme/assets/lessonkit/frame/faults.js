// No fault is left in a closed fold or tab.
import { uncover } from "../code/links.js";

document.querySelectorAll('[id^="fault-"], #all-faults:target').forEach(uncover);
document.querySelector('[id^="fault-"]:target')?.scrollIntoView();
