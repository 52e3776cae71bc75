// Workarounds for what PyScript and Pyodide have no option for. Each global is restored afterwards.
// Checked against @pyscript/core 0.7.31 and pyodide 314.0.7. A test holds these to the lock file.

// Runs `work` while the global `name` has this value.
async function withGlobal(name, value, work) {
  const original = Object.getOwnPropertyDescriptor(window, name);
  Object.defineProperty(window, name, { value, configurable: true, writable: true });
  try {
    return await work();
  } finally {
    if (original) Object.defineProperty(window, name, original);
    else delete window[name];
  }
}

// Runs `work` while `fetch` answers from `downloads`, a map from file names to responses.
// Pyodide fetches its WebAssembly from a fixed name, and has no option to be handed the file.
// Without this, the game fails in golf.html, which has no files beside it, and on hosts that send
// no content type for .wasm.
export function withDownloads(downloads, work) {
  const browserFetch = fetch.bind(window);
  const answer = (url, ...options) =>
    downloads.get(String(url).split("/").pop()) ?? browserFetch(url, ...options);
  return withGlobal("fetch", answer, work);
}

// Runs `work` while `indexedDB` opens only empty databases.
// PyScript always opens a cache of packages, although Golf installs none.
// Without this, the game fails in a sandboxed frame, and wherever storage is denied.
export function withEmptyIndexedDB(work) {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  return withGlobal("indexedDB", { open: () => succeed(database) }, work);
}

// PyScript turns its hooks for workers into functions with eval, even on a page with no worker.
// Unless this hook is removed, the game fails under the site's security policy, which forbids eval.
export function clearWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}
