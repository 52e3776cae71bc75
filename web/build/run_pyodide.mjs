// Runs the job that node.py describes.
const job = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(job.pyodide);
const pyodide = await loadPyodide({ stdLibURL: job.stdlib });
for (const [inside, folder] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, folder);
try {
  pyodide.runPython(job.code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
