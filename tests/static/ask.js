// In a page: loads the engine's files as its worker does, and gives `window.ask` for a list of questions.
async (folder) => {
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  const python = await loadPyodide({ indexURL: folder });
  python.unpackArchive(await (await fetch(`${folder}faceup.zip`)).arrayBuffer(), "zip");
  window.ask = python.runPython(`
import json
from faceup import coach
lambda questions: json.dumps(list(map(coach.ask, json.loads(questions))))`);
};
