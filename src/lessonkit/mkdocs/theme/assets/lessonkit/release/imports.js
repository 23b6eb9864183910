// Imports that can be tried again. A browser remembers a failed import, so each new try has a new address.
import { siteAddress } from "../page.js";

const failures = new Map();

export async function importAfresh(path) {
  const tries = failures.get(path) ?? 0;
  try {
    return await import(siteAddress(tries ? `${path}?try=${tries}` : path));
  } catch (error) {
    failures.set(path, tries + 1);
    throw error;
  }
}

export const importRuntime = (name) => importAfresh(`runtime/${name}`);
