// All that relies on how PyScript and Pyodide work inside is in this folder.
// Checked against @pyscript/core 0.7.31 and pyodide 314.0.7. A test holds these to the lock file.
import { asWebAssembly, download, mapPackedModules, preloadModules } from "../downloads.js";
import { failToStart } from "../failure.js";
import { browserFetch, plan, root } from "../page.js";
import { findSnapshot, keepSnapshot } from "../snapshots.js";

const WASM = "pyodide.asm.wasm";

let newSnapshot;

async function loadPython(loadPyodide, options, saved, game) {
  const snapshot = await saved;
  if (snapshot) return loadPyodide({ ...options, _loadSnapshot: snapshot });
  if (snapshot === null) return loadPyodide(options);
  const python = await loadPyodide({ ...options, _makeSnapshot: true });
  python.FS.writeFile("golf.zip", new Uint8Array(await (await game).arrayBuffer()));
  python.runPython(plan.preload);
  newSnapshot = new Blob([python.makeMemorySnapshot()]);
  // To make a snapshot, Pyodide hides the window behind a proxy that the browser's methods refuse.
  python.registerJsModule("js", window);
  python.runPython('import sys; sys.modules.pop("js", None)');
  return python;
}

async function fetchWhenDue(name, file, networkIsFree) {
  // The WebAssembly takes longest by far, and one slow stream does not starve the first paint.
  if (name !== WASM) await networkIsFree;
  return download(name, file);
}

// Pyodide would fetch and compile late, report no progress and hang on a bad file.
function supplyRuntime(networkIsFree) {
  // Undefined if there is none yet, and null if none could be kept.
  const snapshot = plan.snapshot ? findSnapshot().catch(() => null) : null;
  const downloads = new Map();
  for (const [name, file] of Object.entries(plan.data)) {
    downloads.set(name, fetchWhenDue(name, file, networkIsFree));
  }
  downloads.set(WASM, downloads.get(WASM).then(asWebAssembly));
  // Given a damaged file, Pyodide logs a warning and waits for ever. Compiling a copy tells.
  const compiled = downloads.get(WASM).then((wasm) => WebAssembly.compileStreaming(wasm.clone()));
  const game = downloads.get("golf.zip").then((response) => response.clone());
  window.golfLoadPython = (load, options) => loadPython(load, options, snapshot, game);
  window.fetch = (url, ...rest) =>
    downloads.get(String(url).split("/").pop()) ?? browserFetch(url, ...rest);
  compiled.catch(failToStart);
}

// PyScript opens a cache for packages, which Golf has none of, and hangs where that is denied.
function supplyEmptyIndexedDB() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) } });
}

async function runPyScript(pageIsReady) {
  await (plan.modules ? mapPackedModules() : preloadModules());
  await pageIsReady;
  const { hooks } = await import(new URL(plan.entry, location));
  hooks.worker.onBeforeRunAsync.clear(); // Golf has no workers, and this hook needs eval.
  await new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
  // PyScript writes an exception to the console, and carries on.
  if (root.dataset.status === "loading") throw new Error("The page's script drew no table");
}

export async function startPython(networkIsFree, pageIsReady) {
  try {
    supplyRuntime(networkIsFree);
    supplyEmptyIndexedDB();
    await networkIsFree;
    await runPyScript(pageIsReady);
  } finally {
    window.fetch = browserFetch;
  }
  if (newSnapshot) keepSnapshot(newSnapshot).catch(() => {});
  newSnapshot = null;
}
