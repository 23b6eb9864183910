// Python can reach its worker's globals through `js`, and a reader may paste anything. So only what computes is left:
// no caches, storage, network or new worker, nor whatever browsers add later.

const KEPT = `
  globalThis self console eval isFinite isNaN parseFloat parseInt structuredClone queueMicrotask setTimeout clearTimeout
  crypto performance Object Function Boolean Symbol Number BigInt Math Date String RegExp JSON Intl Map Set WeakMap
  WeakSet WeakRef FinalizationRegistry Promise Proxy Reflect Iterator Atomics DataView WebAssembly DOMException
  TextDecoder TextEncoder constructor`.split(/\s+/);

const isKept = (name) => KEPT.includes(name) || /(Array|ArrayBuffer|Error)$/.test(name);

export function seal() {
  for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) if (!isKept(name)) Reflect.deleteProperty(holder, name);
  }
}
