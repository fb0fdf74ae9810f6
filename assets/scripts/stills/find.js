// Which still a route has now: the device's own, else the build's. game/ui/stills/ draws them.

import { edition, language } from "../language.js";
import { stored, storedText } from "../storage.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const VERSION = 2; // of game/saves/stills.py

// CRC-32, as Python's zlib has it.
function fingerprint(text) {
  if (text === null) return null;
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 && 0xedb88320);
  }
  return ~sum >>> 0;
}

function today({ ago = 0, since, style } = {}) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago);
  if (since) return String((day - Date.parse(since)) / DAY_MS);
  if (style) return new Intl.DateTimeFormat(language.locale, style).format(now);
  return new Date(day).toISOString().slice(0, 10);
}

function datedToday(still) {
  if (!still.dates?.length) return still;
  const put = (text, [written, way]) => text.split(written).join(today(way));
  return { ...JSON.parse(still.dates.reduce(put, JSON.stringify(still))), day: today() };
}

export const isFresh = ({ day, saves }) =>
  (!day || day === today()) && Object.entries(saves).every(([key, seen]) => fingerprint(storedText(key)) === seen);

export function storedStill(route) {
  for (const folder of ["even/", "odd/", ""]) {
    const found = stored(`still/${folder}${route}`);
    const still = found?.version === VERSION && found.edition === edition() && datedToday(found);
    if (still && isFresh(still)) return still;
  }
}

// It is a new device's, so it is wrong for one that has drawn its own, even for an earlier release.
export function builtStill(route, { stills }) {
  const still = stills[route] && !storedText(`still/${route}`) && datedToday(stills[route]);
  return still && isFresh(still) && still;
}
