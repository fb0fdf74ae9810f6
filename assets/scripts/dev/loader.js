// The loader of `python build.py dev`. It reloads when the sources change, and shows the traceback
// of a game that does not start.

import "../loader.js";

const PAUSE_MS = 150;

async function follow() {
  const id = await fetch("release.json").then((answer) => answer.json()).catch(() => null);
  if (id && id !== loader.release.id) location.reload();
  else setTimeout(follow, id ? PAUSE_MS : 1000);
}

const log = console.error;
console.error = (...parts) => {
  log(...parts);
  const text = Object.assign(document.createElement("pre"), { textContent: parts.join(" ") });
  text.style = "max-width: 100%; margin: 0; text-align: left; white-space: pre-wrap";
  document.getElementById("loader")?.append(text);
};

loader.worksOffline = false;
follow();
