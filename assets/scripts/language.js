// The page's language. English is in index.html, and any other is one file: the loader's words, the
// stills, and the catalogue that Python will read.

import { stored } from "./stills/find.js";

const primary = (code) => code.split("-")[0];

function picked() {
  try {
    return JSON.parse(stored("language")).code;
  } catch {
    return "";
  }
}

// The player's choice, else the first of the browser's languages that the site has.
export function preferred(codes, choice = picked()) {
  const nearest = (wanted) =>
    codes.find((code) => code.toLowerCase() === wanted.toLowerCase()) ??
    codes.find((code) => primary(code) === primary(wanted));
  return codes.includes(choice) ? choice : (navigator.languages.map(nearest).find(Boolean) ?? "en");
}

// Numbers, dates and weeks follow the browser's region, where it names one for this language.
export function regional({ code, locale }) {
  const wanted = navigator.languages.filter((tag) => primary(tag) === primary(code) && tag !== code);
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(wanted)[0] ?? locale;
  } catch {
    return locale; // Chromium on Linux may report a tag such as en-US@posix
  }
}

export async function downloadLanguage(path, integrity) {
  const get = async (cache) => (await fetch(path, { integrity, cache })).json();
  return get("default").catch(() => get("reload"));
}

// The worker keeps only the languages that it is asked to. So does one that is yet to take over.
export async function keepOffline(language) {
  const { active, waiting, installing } = (await navigator.serviceWorker?.ready) ?? {};
  for (const worker of [active, waiting, installing]) worker?.postMessage({ language });
}
