// What the player is told until Python runs: progress, a stall, or a failure.

import { english } from "./page-data.js";

const STALL_MS = 15_000;
const STARTING_SHARE = 0.1; // of the bar, filled when Python has started

export const WORDS = { ...english.words }; // from game/ui/app/loader_words.py, in the page's language

const root = document.documentElement;
const state = { text: "", share: 0, moveWaits: false, trouble: false, retry: false };
let watchdog;

function drawStatus() {
  const bar = document.getElementById("loader-progress");
  if (!bar) return; // the game has started
  const line = document.getElementById("loader-text");
  const text = state.moveWaits && !state.trouble ? WORDS.waiting : state.text;
  if (line.textContent !== text) line.textContent = text;
  root.toggleAttribute("data-move-waits", state.moveWaits);
  root.toggleAttribute("data-trouble", state.trouble);
  const retry = document.getElementById("loader-retry");
  Object.assign(retry, { hidden: !state.retry, textContent: WORDS.retry });
  document.getElementById("loader").setAttribute("aria-label", WORDS.label);
  bar.setAttribute("aria-label", WORDS.progress);
  bar.value = state.share * (1 - STARTING_SHARE);
}

function show(change) {
  clearTimeout(watchdog);
  Object.assign(state, change);
  drawStatus();
}

export function showTrouble(text, retry = true) {
  show({ text, trouble: true, retry });
}

// Whatever the page waits for, Retry is offered if nothing further happens.
export function showWaiting(text, ifStalled, share = state.share) {
  show({ text, share, trouble: false, retry: false });
  watchdog = setTimeout(() => showTrouble(ifStalled), STALL_MS);
}

export function showMoveWaiting(moveWaits) {
  if (moveWaits === state.moveWaits) return;
  state.moveWaits = moveWaits;
  drawStatus();
}

export function removeStatus() {
  show({ trouble: false, moveWaits: false });
  document.getElementById("loader").remove();
}
