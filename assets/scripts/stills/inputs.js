// What the player has done on each route's still. It is stored at once, and so outlasts a reload or
// a closed tab. It counts only while the date and the saves are those of its still, so an input that
// Python has played since is never played again, unless it changed nothing.

import { store, stored, unstore } from "../storage.js";
import { isFresh } from "./find.js";

const KEY = "still/inputs";
const VERSION = 1;

function kept() {
  try {
    const { version, routes } = stored(KEY) ?? {};
    const isWhole = ([, visit]) => isFresh(visit) && visit.inputs.every((input) => typeof input === "string");
    return version === VERSION ? Object.entries(routes).filter(isWhole) : [];
  } catch {
    return []; // it is damaged
  }
}

const routes = new Map(kept());

export const inputsOn = (route) => routes.get(route)?.inputs ?? [];

export function note(route, { day, saves }, input) {
  routes.set(route, { day, saves, inputs: [...inputsOn(route), input] });
  store(KEY, { version: VERSION, routes: Object.fromEntries(routes) });
}

export const allInputs = () => [...routes].map(([route, visit]) => [route, isFresh(visit), visit.inputs]);

export const forgetInputs = () => unstore(KEY);
