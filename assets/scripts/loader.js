// Runs before Python, from inside index.html, so that it can report any other file that fails.
// The build lowers its syntax, so that a browser too old for the game can still be told so.

import { NotDownloaded, download, installed, loadElement } from "./downloads.js";
import { downloadLanguage, keepOffline, preferred, regional } from "./language.js";
import { compileAhead } from "./patches/compile-ahead.js";
import { serveDownloads } from "./patches/serve-downloads.js";
import { withoutIndexedDB } from "./patches/without-indexeddb.js";
import { allowReload, reloadOnce, repair } from "./repair.js";
import { guardSecondTaps } from "./second-tap.js";
import { WORDS, removeStatus, showTrouble, showWaiting } from "./status.js";
import { showStills, stills } from "./stills/stage.js";
import { storagePrefix } from "./storage-prefix.js";
import { update, watchForUpdates } from "./updates.js";

const root = document.documentElement;
const pageData = (id) => JSON.parse(document.getElementById(id).textContent);
const release = pageData("release");
const english = pageData("english");
const total = Object.values(release.sizes).reduce((sum, size) => sum + size);
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

let arrived = 0;
let settled = false; // the game has started, or has failed to

function setTheme(theme) {
  root.dataset.theme = theme;
  const colour = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]").content = colour;
}

function savedTheme() {
  try {
    return JSON.parse(localStorage.getItem(`${loader.storagePrefix}settings`)).theme;
  } catch {
    return "black";
  }
}

function progress(bytes) {
  if (settled) return;
  arrived += bytes;
  if (arrived < total) showWaiting(WORDS.loading, WORDS.stalled, arrived / total);
  else showWaiting(WORDS.starting, WORDS.slow, 1);
}

// The first failure is the cause. If every file is whole, the fault lies with the browser.
async function fail(error) {
  if (settled) return;
  settled = true;
  showWaiting(WORDS.checking, WORDS.stalled);
  const lost = error instanceof NotDownloaded;
  const files = await repair(lost ? [error.path] : Object.keys(release.sizes), release.hashes);
  if (root.hasAttribute("data-ready")) return;
  if (files === "whole" && !lost) showTrouble(`${WORDS.notStarted} ${WORDS.browsers}`);
  else if (files === "missing" || !reloadOnce()) showTrouble(WORDS.notDownloaded);
}

function speak(language) {
  loader.language = { ...language, locale: regional(language) };
  root.lang = language.code;
  Object.assign(WORDS, language.words);
  document.querySelector("meta[name=description]").content = WORDS.description;
}

async function useLanguage(code) {
  const { path } = release.languages[code];
  speak(path ? await downloadLanguage(path, release.hashes[path]) : english);
  if (path) keepOffline(code).catch(() => {});
}

// If the language cannot be had, the page is in English.
async function showFirstScreen() {
  await useLanguage(preferred(Object.keys(release.languages))).catch(() => {});
  await parsed;
  root.removeAttribute("data-blank");
  await showStills().catch(console.error);
}

// Resolves just after the next frame. A hidden page has none.
const painted = () =>
  document.hidden ||
  new Promise((done) => {
    const observer = new IntersectionObserver(() => done(observer.disconnect()));
    observer.observe(root);
  });

function load() {
  const { binaries, python, modules, sizes } = release;
  const element = (path, tag, properties) =>
    loadElement(path, tag, properties).then(() => progress(sizes[path]));
  withoutIndexedDB();
  const fetched = (path) => download(path, sizes[path], progress);
  const downloads = binaries.slice(0, 2).map(fetched);
  serveDownloads(downloads);
  const compiled = compileAhead(downloads[0], fail);
  // Scripts hold up the page as they start, so the first screen is painted before them.
  const scripted = shown.then(() => element(python, "script", { src: python }));
  const started = scripted.then(() => loader.startPython());
  // PyScript looks for its settings in the page as soon as it runs.
  const imported = modules.map((src) =>
    shown.then(() => element(src, "script", { src, type: "module", async: false })),
  );
  const first = Promise.all([scripted, ...imported, ...downloads.map((d) => d.finished)]);
  // The game comes last, so that Python can start while it is on its way.
  const game = (installed ? scripted : first).then(() => fetched(binaries[2]));
  const bytes = game.then(({ response, finished }) => finished.then(() => response)).then((answer) => answer.arrayBuffer());
  loader.python = Promise.all([started, bytes, compiled]).then(([pyodide, zip]) => {
    pyodide.FS.writeFile("/app.zip", new Uint8Array(zip), { canOwn: true });
    return pyodide;
  });
  return Promise.all([loader.python, first]);
}

function start() {
  const refuse = (why) => showTrouble(`${why} ${WORDS.browsers}`, false);
  if (typeof WebAssembly !== "object") return refuse(WORDS.noWebAssembly);
  // Python is built with WebAssembly's exceptions. Without them the download would be wasted.
  if (!WebAssembly.Tag) return refuse(WORDS.tooOld);
  progress(0);
  addEventListener("py:done", () => loader.underWay || fail());
  addEventListener("error", ({ filename }) => filename?.includes("/static/") && fail());
  load().catch(fail);
}

window.loader = {
  release,
  storagePrefix: storagePrefix(pageData("site").storage_name),
  worksOffline: true,
  installOffer: false, // it comes before Python can listen
  underWay: false, // the game is imported, and will call `ready` or throw
  edition: () => `${release.id} ${loader.language.locale}`,
  setTheme,
  stills,
  useLanguage,
  update,
  ready() {
    settled = true;
    removeStatus();
    root.removeAttribute("data-waiting");
    root.setAttribute("data-ready", "");
    allowReload();
    if (loader.worksOffline) watchForUpdates();
  },
};

addEventListener("click", ({ target }) => target.id === "loader-retry" && update());
addEventListener("beforeinstallprompt", (offer) => (loader.installOffer = offer));
guardSecondTaps();
speak(english);
setTheme(savedTheme());
root.setAttribute("data-blank", "");
progress(0);
const shown = showFirstScreen().then(painted);
// On a first visit the large files would starve those of the first screen.
if (installed) start();
else shown.then(start);
