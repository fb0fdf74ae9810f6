// This site's part of localStorage, which other sites may share. Any call on it may throw.

import { site } from "./page-data.js";

const prefix = (name) => `code-breaker:${name}:`;
const inUse = (start) => Object.keys(localStorage).some((key) => key.startsWith(start));

// A site that gains a name keeps the saves that it has under its path: the name then points there.
function prefixFor(name) {
  const byPath = prefix(new URL(".", location).pathname);
  if (!name) return byPath;
  const pointer = `code-breaker:${name}`;
  let chosen = prefix(name);
  try {
    chosen = localStorage.getItem(pointer) ?? (!inUse(chosen) && inUse(byPath) ? byPath : chosen);
    localStorage.setItem(pointer, chosen);
  } catch {
    // Storage is blocked or full, and the game will say so.
  }
  return chosen;
}

export const storagePrefix = prefixFor(site.storage_name);

function orNull(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

export const storedText = (key) => orNull(() => localStorage.getItem(storagePrefix + key));
export const stored = (key) => orNull(() => JSON.parse(storedText(key)));
export const store = (key, value) => orNull(() => localStorage.setItem(storagePrefix + key, JSON.stringify(value)));
export const unstore = (key) => orNull(() => localStorage.removeItem(storagePrefix + key));
