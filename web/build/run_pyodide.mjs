// Runs the job that node.py describes.
import { json } from "node:stream/consumers";

const job = await json(process.stdin);
const { loadPyodide } = await import(job.pyodide);
try {
  // Left to itself, Pyodide reads its folder from a stack trace, and drops any parentheses.
  const pyodide = await loadPyodide({ indexURL: job.folder, stdLibURL: job.stdlib, env: job.env });
  for (const [inside, folder] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, folder);
  pyodide.runPython(job.code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
