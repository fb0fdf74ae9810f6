// The large files start together and report their bytes. Pyodide and PyScript would otherwise ask
// for them one after another, in silence.

async function count(response, progress) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) progress(chunk.value.length);
}

export function download(path, size, progress) {
  const url = new URL(path, location).href;
  const response = fetch(url).then((answer) => {
    if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
    // Browsers compile WebAssembly only under this type, which not every host knows.
    const headers = { "Content-Type": "application/wasm" };
    const mistyped = path.endsWith(".wasm") && answer.headers.get("Content-Type") !== headers["Content-Type"];
    return mistyped ? new Response(answer.body, { headers }) : answer;
  });
  // An installed game's files are on the device, and counting them would only slow the start.
  const installed = navigator.serviceWorker?.controller;
  const finished = response.then((answer) => (installed ? progress(size) : count(answer.clone(), progress)));
  return { url, response, finished };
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

// Compiles Python's WebAssembly while its JavaScript is still loading, and hands it to Pyodide.
export function compileAhead({ response }) {
  const module = WebAssembly.compileStreaming(response);
  const real = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = real;
    return { module: await module, instance: await WebAssembly.instantiate(await module, imports) };
  };
  return module;
}
