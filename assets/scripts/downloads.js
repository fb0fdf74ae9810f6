// The large files start together and report their bytes. Pyodide and PyScript would otherwise ask
// for them one after another, in silence.

// An installed game's files are on the device, and were checked when they were put there.
export const installed = () => Boolean(navigator.serviceWorker?.controller);

export class NotDownloaded extends Error {
  constructor(path) {
    super(`${path} could not be downloaded`);
    this.path = path;
  }
}

async function count(response, progress) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) progress(chunk.value.length);
}

export function download(path, size, progress) {
  const url = new URL(path, location).href;
  const lost = () => Promise.reject(new NotDownloaded(path));
  const response = fetch(url).then((answer) => {
    if (!answer.ok) return lost();
    // Browsers compile WebAssembly only under this type, which not every host knows.
    const headers = { "Content-Type": "application/wasm" };
    const mistyped = answer.headers.get("Content-Type") !== headers["Content-Type"];
    return mistyped ? new Response(answer.body, { headers }) : answer;
  }, lost);
  const finished = response.then((answer) =>
    installed() ? progress(size) : count(answer.clone(), progress).catch(lost),
  );
  return { url, response, finished };
}

// It shows no progress until it is whole.
export function loadScript(src, how) {
  return new Promise((onload, failed) => {
    const onerror = () => failed(new NotDownloaded(src));
    document.head.append(Object.assign(document.createElement("script"), how, { src, onload, onerror }));
  });
}
