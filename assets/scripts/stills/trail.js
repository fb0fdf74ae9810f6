// Each entry of the tab's history holds the routes that led to it, as game/browser/history.py does
// once Python runs.

let onward = []; // the trail of a new entry

function trail() {
  if (typeof history.state !== "string") history.replaceState(JSON.stringify(onward), "");
  return JSON.parse(history.state);
}

// Call before a link is followed, and after any move.
export function noteRoute(route) {
  onward = [...trail(), route];
}
