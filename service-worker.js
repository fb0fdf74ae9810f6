// Keeps one release of the site for offline play. The build fills in the release and its files.
// A newer release installs beside this one, and waits until the player accepts it.

const RELEASE = "{{ id }}";
const HASHED_FILES = "{{ files }}".split(" ");

const SITE = new URL(".", location);
const PREFIX = `code-breaker:${SITE.pathname}:`; // other sites may share the origin
const CACHE = PREFIX + RELEASE;
const FIXED_FILES = ["manifest.json", "licences.txt"];
const FILES = new Set([...HASHED_FILES, ...FIXED_FILES].map((path) => new URL(path, SITE).href));

async function download(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function downloadHashed(path, cache) {
  const response = await download(path, cache);
  if (response.headers.get("Content-Type")?.includes("html")) {
    throw new Error(`${path}: the host sent its fallback page`);
  }
  return response;
}

// A hashed name never changes its content, so any copy will do. But the browser's own cache may
// hold the error that the host gave while the release was still being uploaded.
async function hashedFile(path) {
  const kept = await caches.match(path);
  return kept ?? downloadHashed(path, "force-cache").catch(() => downloadHashed(path, "reload"));
}

// The page goes in last, so a cache that has it has everything.
async function install() {
  const html = await (await download("index.html", "reload")).text();
  if (!html.includes(RELEASE)) throw new Error("index.html is from another release");
  const cache = await caches.open(CACHE);
  await Promise.all([
    ...FIXED_FILES.map(async (path) => cache.put(path, await download(path, "no-cache"))),
    ...HASHED_FILES.map(async (path) => cache.put(path, await hashedFile(path))),
  ]);
  // Made anew, because a redirected response cannot answer a navigation.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(SITE, new Response(html, { headers }));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "take over" && skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  const isPage = url === SITE.href || url === `${SITE.href}index.html`;
  if (request.method !== "GET" || !(isPage || FILES.has(url))) return;
  const kept = caches.match(isPage ? SITE : url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
  // Many a worker deletes every cache on its origin but its own.
  if (isPage) event.waitUntil(kept.then((response) => response ?? install()).catch(() => {}));
});
