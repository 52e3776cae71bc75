// Runs Python code in Pyodide. node.py sends the job as JSON on standard input.
import { json } from "node:stream/consumers";

const job = await json(process.stdin);
const { loadPyodide } = await import(job.pyodide);
try {
  // Without indexURL, Pyodide reads its folder from a stack trace, and drops any parentheses.
  const pyodide = await loadPyodide({ indexURL: job.folder, stdLibURL: job.stdlib, env: job.env });
  for (const [inside, folder] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, folder);
  pyodide.runPython(job.code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
