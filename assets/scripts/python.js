// Pyodide, pointed at our trimmed standard library. It is bundled as a classic script, because
// browsers keep the compiled code of those in a service worker's cache, and not that of modules.

import { loadPyodide } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { guardedOnIOS } from "./patches/ios-guard.js";

// Ends the task, so that a tap on the still is taken. A hidden page would hold a timeout back.
const pause = (result) =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(result);
    port2.postMessage(0);
  });

loader.startPython = async () => {
  const [wasm, stdlib] = loader.release.binaries.map((path) => new URL(path, location));
  const options = {
    // CPython starts in this, and Pyodide's own Python after it.
    createPyodideModule: (settings) => createPyodideModule(settings).then(pause),
    indexURL: new URL(".", wasm).href,
    stdLibURL: stdlib.href,
    lockFileContents: { info, packages: {} },
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    stderr: (line) => console.error(line),
  };
  return guardedOnIOS(() => loadPyodide(options)).then(pause);
};
