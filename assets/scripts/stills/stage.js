// Shows the route's still, and gives it the player's taps and keys until Python takes over.

import { keyName } from "../keys.js";
import { firstLanguage, language, pack } from "../language.js";
import { english, release } from "../page-data.js";
import { showMoveWaiting } from "../status.js";
import { useStyles } from "../styles.js";
import { builtStill, storedStill } from "./find.js";
import { allInputs, forgetInputs, inputsOn, note } from "./inputs.js";
import { show } from "./show.js";
import { noteRoute } from "./trail.js";
import { Visit } from "./visit.js";

const CONTROLS = "a[href], button, summary, input";
const listeners = { click, keydown, focusin: () => (movedTo = true), popstate: moved };

let shown; // the visit on screen
let shownRoute;
let over = false;
let movedTo = false; // Enter belongs to a control that the player moved to, not one that was tapped

// A link that a chat app has added to finds no still, and Python cleans it.
const currentRoute = () => location.hash.replace(/^#\/?/, "");

// Says whether it could. There may be no still, or a damaged one.
function enter(route, find) {
  try {
    const visit = new Visit(find(route), inputsOn(route));
    useStyles(release.stills[route]);
    show(visit, true);
    document.title = visit.still.title;
    [shown, shownRoute] = [visit, route];
  } catch {
    shown = null;
  }
  document.documentElement.toggleAttribute("data-waiting", !shown);
  showMoveWaiting(Boolean(shown?.waiting));
  return Boolean(shown);
}

const builtPack = () => firstLanguage().then(() => pack(language.code)).catch(() => english);

async function open() {
  const route = currentRoute();
  if (enter(route, storedStill)) return;
  if (language.code === "en" && enter(route, () => builtStill(route, english))) return;
  // A feature may greet a link, such as a friend's challenge, that only Python can open.
  const name = [route, route.replace(/\/.*/, "/welcome")].find((name) => Object.hasOwn(release.stills, name));
  if (name === undefined) return;
  const built = await builtPack();
  if (!over && route === currentRoute()) enter(name, () => builtStill(name, built));
}

function moved() {
  noteRoute(currentRoute());
  open();
}

function take(input) {
  note(shownRoute, shown.still, input);
  shown.take(input);
  show(shown);
  showMoveWaiting(shown.waiting);
}

function click(event) {
  if (event.detail) movedTo = false;
  if (event.target.closest("a[href]")) noteRoute(currentRoute());
  const control = event.target.closest("#app :is(button, input)[data-action]:not([aria-disabled=true])");
  if (control && shown) take(control.dataset.action);
}

function keydown(event) {
  const key = keyName(event);
  if (event.ctrlKey || event.metaKey || event.altKey || !shown?.takesKey(key)) return;
  if (key === "Enter" && movedTo && event.target.matches(CONTROLS)) return;
  event.preventDefault();
  if (key === "Enter" && event.repeat) return;
  movedTo = false;
  take(key);
}

export async function showStills() {
  for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener);
  await open();
}

// For game/browser/handover.py.
export const stills = {
  showing: () => Boolean(shown) && shownRoute === currentRoute(),
  visits: () => JSON.stringify(allInputs()),
  end() {
    over = true;
    forgetInputs();
    for (const [name, listener] of Object.entries(listeners)) removeEventListener(name, listener);
  },
};
