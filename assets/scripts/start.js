// Downloads Python and the game, starts them, and finds out why if that fails.

import { NotDownloaded, download, installed, loadScript } from "./downloads.js";
import { release } from "./page-data.js";
import { compileAhead } from "./patches/compile-ahead.js";
import { serveDownloads } from "./patches/serve-downloads.js";
import { withoutIndexedDB } from "./patches/without-indexeddb.js";
import { allowReload, reloadOnce, repair } from "./repair.js";
import { WORDS, removeStatus, showTrouble, showWaiting } from "./status.js";

const { binaries, python, modules, sizes, hashes } = release;
const total = Object.values(sizes).reduce((sum, size) => sum + size);

let arrived = 0;
let settled = false; // the game has started, or has failed to

export function progress(bytes) {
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
  const files = await repair(lost ? [error.path] : Object.keys(sizes), hashes);
  if (document.documentElement.hasAttribute("data-ready")) return;
  if (files === "whole" && !lost) showTrouble(`${WORDS.notStarted} ${WORDS.browsers}`);
  else if (files === "missing" || !reloadOnce()) showTrouble(WORDS.notDownloaded);
}

const fetched = (path) => download(path, sizes[path], progress);
const script = (src, how) => loadScript(src, how).then(() => progress(sizes[src]));

async function gameBundle() {
  const { response, finished } = fetched(binaries[2]);
  await finished;
  return new Uint8Array(await (await response).arrayBuffer());
}

function load() {
  withoutIndexedDB();
  const downloads = binaries.slice(0, 2).map(fetched);
  serveDownloads(downloads);
  const compiled = compileAhead(downloads[0], fail);
  const scripted = script(python);
  const pyscript = modules.map((src) => script(src, { type: "module", async: false }));
  const runtime = Promise.all([scripted, ...pyscript, ...downloads.map(({ finished }) => finished)]);
  // On the network the game comes last, so that Python can start while it is on its way.
  const game = (installed() ? scripted : runtime).then(gameBundle);
  const interpreter = scripted.then(() => loader.startPython());
  loader.python = Promise.all([interpreter, game, compiled]).then(([pyodide, bundle]) => {
    pyodide.FS.writeFile("/app.zip", bundle, { canOwn: true });
    return pyodide;
  });
  return Promise.all([loader.python, runtime]);
}

export function start() {
  const refuse = (why) => showTrouble(`${why} ${WORDS.browsers}`, false);
  if (typeof WebAssembly !== "object") return refuse(WORDS.noWebAssembly);
  // Python is built with WebAssembly's exceptions. Without them the download would be wasted.
  if (!WebAssembly.Tag) return refuse(WORDS.tooOld);
  progress(0);
  addEventListener("py:done", () => loader.underWay || fail());
  addEventListener("error", ({ filename }) => filename?.includes("/static/") && fail());
  load().catch(fail);
}

export function started() {
  settled = true;
  removeStatus();
  allowReload();
}
