// Joins work from elsewhere with what this browser holds, so that neither side loses anything.
import { asRecord, textField, withVersion } from "./records.js";
import { announceChange, forget, keep, recall } from "./storage.js";

const later = (one = "", other = "") => (one > other) - (one < other);

/** The text that was changed last shows, and the other becomes an earlier version. */
function merged(key, ours, theirs) {
  const field = textField(key);
  const isTheirs =
    theirs[field] !== undefined && (ours[field] === undefined || later(theirs.changed, ours.changed) > 0);
  const [shown, other] = isTheirs ? [theirs, ours] : [ours, theirs];
  const differs = Boolean(other[field]) && other[field] !== shown[field];

  const versions = [...(ours.earlier ?? []), ...(theirs.earlier ?? [])];
  let earlier = versions.filter((one) => one === versions.find(({ text }) => text === one.text));
  earlier.sort((one, next) => later(next.time, one.time));
  if (differs) earlier = withVersion(earlier, { text: other[field], time: other.changed, kind: "merged" });

  const record = { ...other, ...(differs && { checked: undefined }), ...shown, solved: ours.solved || theirs.solved };
  return { record: { ...record, earlier: earlier.length ? earlier : undefined }, differs };
}

/** Takes `[key, record]`s. Returns how many differed from ours, whether all could be stored, and a way back. */
export function mergeWork(entries) {
  const before = entries.map(([key]) => [key, recall(key)]);
  let [differing, isStored] = [0, true];
  for (const [key, theirs] of entries) {
    const ours = recall(key);
    const { record, differs } = ours === undefined ? { record: theirs } : merged(key, asRecord(ours), asRecord(theirs));
    if (differs) differing += 1;
    if (!keep(key, record)) isStored = false;
  }
  announceChange();

  function takeBack() {
    for (const [key] of before) forget(key); // all of them first, to make room
    for (const [key, ours] of before) if (ours !== undefined) keep(key, ours);
    announceChange();
  }
  return { differing, isStored, takeBack };
}
