// Runs inside_pyodide.py in Pyodide, with the folder named on the command line at /work.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/work", process.argv[2]);
try {
  pyodide.runPython(readFileSync(new URL("inside_pyodide.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
