// Runs inside_pyodide.py in Pyodide, with the folder named on the command line at /mounted.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const work = process.argv[2];
try {
  const pyodide = await loadPyodide({
    stdLibURL: join(work, "library.zip"),
    // Bytecode is smaller without the columns of each instruction. Tracebacks keep their lines.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/mounted", work);
  pyodide.runPython(readFileSync(new URL("inside_pyodide.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
