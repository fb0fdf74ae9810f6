// The large files start together and report their bytes. Pyodide and PyScript would otherwise ask
// for them one after another, in silence.

async function count(response, progress) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) progress(chunk.value.length);
}

export function download(path, progress) {
  const url = new URL(path, location).href;
  const response = fetch(url).then((answer) => {
    if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
    // Browsers compile WebAssembly only under this type, which not every host knows.
    const headers = { "Content-Type": "application/wasm" };
    const mistyped = path.endsWith(".wasm") && answer.headers.get("Content-Type") !== headers["Content-Type"];
    return mistyped ? new Response(answer.body, { headers }) : answer;
  });
  return { url, response, finished: response.then((answer) => count(answer.clone(), progress)) };
}

// Answers the runtime's own request for each of these files, then steps aside.
export function serveDownloads(downloads) {
  const waiting = new Map(downloads.map(({ url, response }) => [url, response]));
  const realFetch = window.fetch;
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, location).href;
    const response = waiting.get(url) ?? realFetch(resource, options);
    waiting.delete(url);
    if (!waiting.size) window.fetch = realFetch;
    return response;
  };
}
