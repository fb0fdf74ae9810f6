// The page's language. Each has one file, its pack: the loader's words, the build's stills, and the
// catalogue that Python will read.

import { english, release } from "./page-data.js";
import { WORDS } from "./status.js";
import { stored } from "./storage.js";

const primary = (code) => code.split("-")[0];
const packs = new Map(); // by code

// The player's choice, else the first of the browser's languages that the site has.
function preferred(codes, choice = stored("language")?.code) {
  const nearest = (wanted) =>
    codes.find((code) => code.toLowerCase() === wanted.toLowerCase()) ??
    codes.find((code) => primary(code) === primary(wanted));
  return codes.includes(choice) ? choice : (navigator.languages.map(nearest).find(Boolean) ?? "en");
}

// Numbers, dates and weeks follow the browser's region, where it names one for this language.
function regional(code) {
  const { locale } = release.languages[code];
  const wanted = navigator.languages.filter((tag) => primary(tag) === primary(code) && tag !== code);
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(wanted)[0] ?? locale;
  } catch {
    return locale; // Chromium on Linux may report a tag such as en-US@posix
  }
}

export const language = {
  code: preferred(Object.keys(release.languages)),
  catalogue: null,
  get locale() {
    return regional(this.code);
  },
  get writtenIn() {
    return release.languages[this.code].locale;
  },
};

// A still that the device has drawn is good for this only.
export const edition = () => `${release.id} ${language.code} ${navigator.languages}`;

export async function pack(code) {
  const { path } = release.languages[code];
  const get = async (cache) => (await fetch(path, { integrity: release.hashes[path], cache })).json();
  if (!packs.has(code)) packs.set(code, get("default").catch(() => get("reload")));
  return packs.get(code).catch((error) => {
    packs.delete(code);
    throw error;
  });
}

// The worker keeps only the languages that it is asked to. So does one that is yet to take over.
async function keepOffline(code) {
  const { active, waiting, installing } = (await navigator.serviceWorker?.ready) ?? {};
  for (const worker of [active, waiting, installing]) worker?.postMessage({ language: code });
}

export async function useLanguage(code) {
  const { words, catalogue } = code === "en" ? english : await pack(code);
  Object.assign(language, { code, catalogue });
  Object.assign(WORDS, words);
  document.documentElement.lang = code;
  document.querySelector("meta[name=description]").content = words.description;
  if (code !== "en") keepOffline(code).catch(() => {});
}

let first;

// If the player's language cannot be had, the page is in English.
export const firstLanguage = () => (first ??= useLanguage(language.code).catch(() => useLanguage("en")));
