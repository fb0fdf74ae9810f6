// What PyScript takes for Pyodide: the real one, pointed at our trimmed standard library.

import { loadPyodide as load } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

export { version } from "pyodide/pyodide.mjs";

export async function loadPyodide(options) {
  const [wasm, stdlib] = loader.release.binaries.map((path) => new URL(path, location));
  try {
    const pyodide = await load({
      ...options,
      createPyodideModule,
      indexURL: new URL(".", wasm).href,
      stdLibURL: stdlib.href,
      lockFileContents: { info, packages: {} },
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    });
    // PyScript writes its sources to the working directory. Ours are compiled already.
    pyodide.runPython('import sys; sys.path.remove(""); sys.path.append("/app.zip")');
    await loader.styled;
    return pyodide;
  } catch (error) {
    loader.failed();
    throw error;
  }
}
