/** Runs `pack.py` in Pyodide, since only that Python can write its own bytecode. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, sources, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const python = await loadPyodide();
python.mountNodeFS("/sources", sources);
python.mountNodeFS("/target", target);
try {
  python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // or Node would print all of Pyodide's script with it
  process.exitCode = 1;
}
