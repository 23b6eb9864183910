// Reads a pack: brotli of one line of JSON, which maps each file's path to its size, and then the files end to end.
import { decompress, initSync } from "brotli-dec-wasm/web";
import decoder from "brotli-dec-wasm/web/bg.wasm";

initSync({ module: decoder });

export function unpack(pack) {
  const bytes = decompress(pack);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files = {};
  for (const [path, size] of Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, start))))) {
    files[path] = bytes.subarray(start, start + size);
    start += size;
  }
  return files;
}
