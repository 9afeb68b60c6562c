// Bytecode belongs to one version of Python, so the browser's own Python compiles it, under Node.
// Usage: node compile.mjs JOB_FOLDER [COMPILED_STANDARD_LIBRARY]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [job, stdLibURL] = process.argv.slice(2);
// Tracebacks keep their line numbers but lose their columns, which weigh more.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", job);
pyodide.runPython(readFileSync(new URL("compile_job.py", import.meta.url), "utf8"));
