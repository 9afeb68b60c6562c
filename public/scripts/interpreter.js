// The Pyodide that PyScript is given: it starts on the compiled library, with the page unpacked.
// The build puts this module beside Pyodide's own.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as loadStockPyodide } from "./pyodide.js";

export * from "./pyodide.js";

export async function loadPyodide(options) {
  const { files } = JSON.parse(document.getElementById("release").textContent);
  const stdLibURL = new URL(files["library.zip"].url, location.href).href;
  const pyodide = await loadStockPyodide({ ...options, createPyodideModule, stdLibURL });
  // Starting makes many objects and little garbage. The loader turns the collector back on.
  pyodide.runPython("import gc; gc.disable()");
  const page = await fetch(files["page.zip"].url);
  pyodide.unpackArchive(await page.arrayBuffer(), "zip");
  await window.picaillosRecover(); // Before Python reads the store.
  return pyodide;
}
