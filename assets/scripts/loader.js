// Runs before Python, from inside index.html, so that it can report any other file that fails.

import { download, serveDownloads } from "./downloads.js";
import { update, watchForUpdates } from "./updates.js";
import { withoutIndexedDB } from "./without-indexeddb.js";

const STALL_MS = 15_000;
const STARTING_SHARE = 0.1; // of the bar, filled when Python has started

const root = document.documentElement;
const release = JSON.parse(document.getElementById("release").textContent);
const storagePrefix = `code-breaker:${new URL(".", location).pathname}:`;
const total = Object.values(release.sizes).reduce((sum, size) => sum + size);

let arrived = 0;
let watchdog;
let failed = false;

function setTheme(theme) {
  root.dataset.theme = theme;
  const colour = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]").content = colour;
}

function savedTheme() {
  try {
    return JSON.parse(localStorage.getItem(`${storagePrefix}settings`)).theme;
  } catch {
    return "black";
  }
}

function tell(text, { retry = false } = {}) {
  const line = document.getElementById("loader-text");
  if (!line) return;
  if (line.textContent !== text) line.textContent = text;
  root.toggleAttribute("data-trouble", retry || failed);
  document.getElementById("loader-retry").hidden = !retry;
  document.getElementById("loader-progress").value = (arrived / total) * (1 - STARTING_SHARE);
}

function progress(bytes) {
  if (failed || root.hasAttribute("data-ready")) return;
  arrived += bytes;
  const downloading = arrived < total;
  tell(downloading ? "Loading the game…" : "Starting Python…");
  const stalled = downloading
    ? "Nothing has arrived for 15 seconds. Check your connection."
    : "Python is taking too long to start.";
  clearTimeout(watchdog);
  watchdog = setTimeout(() => tell(stalled, { retry: true }), STALL_MS);
}

function fail(text, retry = true) {
  if (failed || root.hasAttribute("data-ready")) return; // the first failure is the cause
  failed = true;
  clearTimeout(watchdog);
  tell(text, { retry });
}

function loadStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

async function load() {
  const { styles, binaries, modules, sizes } = release;
  progress(0);
  withoutIndexedDB();
  const downloads = binaries.map((path) => download(path, progress));
  serveDownloads(downloads);
  // Styles and modules show no progress, so each counts when it is whole.
  const counted = (path, loading) => loading.then(() => progress(sizes[path]));
  loader.styled = loadStyles(styles);
  await Promise.all([
    counted(styles, loader.styled),
    ...modules.map((path) => counted(path, import(new URL(path, location).href))),
    ...downloads.map(({ finished }) => finished),
  ]);
}

function start() {
  const markRoute = () => root.toggleAttribute("data-waiting", location.hash.length > 2);
  addEventListener("hashchange", markRoute);
  markRoute();
  document.getElementById("loader-retry").onclick = update;
  if (typeof WebAssembly !== "object") {
    fail("This game needs WebAssembly, which is switched off here. Lockdown Mode does that: " +
      "exempt this site, or use another browser.", false);
    return;
  }
  load().catch(() => fail("Part of the game could not be downloaded. Check your connection."));
}

window.loader = {
  release,
  storagePrefix,
  setTheme,
  update,
  failed: () => fail("The game could not start in this browser."),
  ready() {
    clearTimeout(watchdog);
    document.getElementById("loader").remove();
    root.setAttribute("data-ready", "");
    watchForUpdates();
  },
};

addEventListener("py:done", loader.failed); // Python ended without calling `ready`
setTheme(savedTheme());
addEventListener("DOMContentLoaded", start);
