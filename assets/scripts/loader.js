// Runs before Python, from inside index.html, so that it can report any other file that fails.
// The build lowers its syntax, so that a browser too old for the game can still be told so.

import { installed } from "./downloads.js";
import { draw, followSoon, parse } from "./draw.js";
import { keyName } from "./keys.js";
import { edition, firstLanguage, language, pack, useLanguage } from "./language.js";
import { release } from "./page-data.js";
import { guardSecondTaps } from "./second-tap.js";
import { progress, start, started } from "./start.js";
import { showStills, stills } from "./stills/stage.js";
import { storagePrefix, stored } from "./storage.js";
import { useStyles } from "./styles.js";
import { update, watchForUpdates } from "./updates.js";

// Loading Python holds the page up. In these frames a still is painted, and answers a first tap.
const QUIET_FRAMES = 3;

const root = document.documentElement;

function setTheme(theme) {
  root.dataset.theme = theme;
  const colour = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]").content = colour;
}

// Resolves just after the next frame. A page that is hidden, or becomes so, has none.
const painted = () =>
  new Promise((done) => {
    new IntersectionObserver((_, observer) => done(observer.disconnect())).observe(root);
    document.addEventListener("visibilitychange", done, { once: true });
  });

async function open() {
  const shown = showStills().catch(console.error);
  if (!stills.showing()) progress(0);
  await shown;
  for (let frame = 0; frame < QUIET_FRAMES && stills.showing() && !document.hidden; frame++) await painted();
  await firstLanguage();
  // From Home's still a link may lead to any other.
  if (!installed()) pack(language.code).catch(() => {});
  start();
  useStyles();
  root.removeAttribute("data-blank");
  setTheme(root.dataset.theme);
}

// What Python calls, from game/browser/.
window.loader = {
  release,
  storagePrefix,
  language,
  worksOffline: true,
  installOffer: false, // it comes before Python can listen
  underWay: false, // the game is imported, and will call `ready` or throw
  draw: (html, afresh) => draw(parse(html), afresh),
  edition,
  followSoon,
  keyName,
  setTheme,
  stills,
  useLanguage,
  update,
  ready() {
    started();
    root.removeAttribute("data-waiting");
    root.setAttribute("data-ready", "");
    if (loader.worksOffline) watchForUpdates();
  },
};

addEventListener("click", ({ target }) => target.id === "loader-retry" && update());
addEventListener("beforeinstallprompt", (offer) => (loader.installOffer = offer));
guardSecondTaps();
root.dataset.theme = stored("settings")?.theme ?? "black";
root.lang = language.code;
open();
