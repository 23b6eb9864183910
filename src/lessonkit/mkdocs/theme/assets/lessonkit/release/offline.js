// "Save for offline", on the home page.
import { button, say } from "../code/words.js";
import { element, release, strings, whyFailed } from "../page.js";
import { cachesOf } from "./caches.js";
import { bytesOf, fetchList, removeCopy, saveCopy } from "./copy.js";
import { savedCopy } from "./saved.js";

const withSize = (key, files) => say(key, { size: Math.ceil(bytesOf(files) / 1e6) });

/** Undefined under `mkdocs serve`. */
export function offlinePanel() {
  if (!release.offline) return;
  const status = element("p", { role: "status" });
  const panel = element("div", { className: "offline" }, status);
  if (!navigator.serviceWorker) {
    status.textContent = strings.offline_impossible;
    return panel;
  }
  const saveButton = button(strings.save_offline, save);
  const removeButton = button(strings.offline_remove, remove);
  saveButton.hidden = removeButton.hidden = true; // until the size is known
  const progress = element("progress", { hidden: true, style: "width: 100%", ariaLabel: strings.save_offline });
  panel.append(element("p", {}, saveButton, " ", removeButton), progress);
  let saving;

  async function offer() {
    const list = await fetchList().catch(() => undefined);
    return list ? withSize("offline_offer", list.copies[release.home]) : strings.offline_failed;
  }

  async function show(trouble) {
    const copy = await savedCopy();
    const isSaved = copy?.homes.includes(release.home);
    const hasAnything = (await cachesOf("saved")).length > 0;
    status.textContent = trouble ?? (isSaved ? withSize("offline_saved", copy.files) : await offer());
    const hadFocus = panel.contains(document.activeElement);
    [progress.hidden, saveButton.hidden, removeButton.hidden] = [true, isSaved, !hasAnything];
    removeButton.textContent = strings.offline_remove;
    if (hadFocus) (isSaved ? removeButton : saveButton).focus();
  }

  async function save() {
    saving = new AbortController();
    const { signal } = saving;
    status.textContent = strings.offline_saving;
    // Save stays in its place, so that a second tap does not land on Stop.
    [progress.hidden, progress.value, saveButton.disabled, removeButton.hidden] = [false, 0, true, false];
    removeButton.textContent = strings.stop;
    removeButton.focus();
    navigator.storage?.persist?.();
    const onProgress = (share) => Object.assign(progress, { value: share });
    const error = await saveCopy([release.home], { onProgress, signal }).catch((reason) => reason);
    [saving, saveButton.disabled] = [undefined, false];
    if (!error || signal.aborted) return show();
    show(error.name === "QuotaExceededError" ? strings.offline_no_room : whyFailed("offline_failed"));
  }

  async function remove() {
    if (saving) return saving.abort();
    await removeCopy();
    show();
  }

  show().catch(() => status.replaceChildren(strings.offline_impossible)); // storage is blocked
  return panel;
}
