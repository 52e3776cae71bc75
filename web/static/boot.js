// Starts Python: sets the theme before the first paint, fetches the runtime, hands over to
// PyScript, and says so plainly if any of that fails. The build writes the plan of files.
(() => {
  "use strict";
  if (!window.golfSupported) return; // guard.js says so.
  window.golfBooting = true;

  const STALL_MS = 30000;
  const RETRY_MS = 5000;
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const plan = JSON.parse(byId("boot-plan").textContent);
  const browserFetch = window.fetch.bind(window);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // Appearance

  function savedTheme() {
    try {
      return JSON.parse(localStorage.getItem("golf.settings")).theme;
    } catch {
      return null; // Storage is denied, empty or damaged.
    }
  }

  function setAppearance() {
    const query = new URLSearchParams(location.search);
    const theme = [query.get("theme"), savedTheme()].find((t) => t === "light" || t === "dark");
    if (theme) root.dataset.theme = theme;
    if (query.get("embed") === "1") root.dataset.embed = "";
  }

  // Failure

  let failed = false;
  let stallTimer;

  // The page holds the words for each cause.
  async function showFailure(cause, name) {
    await parsed;
    root.dataset.status = "error";
    const text = byId("loading-text");
    text.textContent = text.dataset[cause].replace("{name}", name);
    byId("retry").hidden = false;
    byId("retry").onclick = retry;
  }

  // Browsers refuse a module that a host sends as plain text or as mere bytes.
  async function areModulesMistyped() {
    try {
      const response = await browserFetch(plan.entry, { signal: AbortSignal.timeout(RETRY_MS) });
      return response.ok && /text\/plain|octet-stream/.test(response.headers.get("Content-Type"));
    } catch {
      return false;
    }
  }

  async function fail(cause, name) {
    if (failed) return; // The first failure is the cause of the rest.
    failed = true;
    if (plan.singleFile && (await areModulesMistyped())) {
      location.replace(plan.singleFile + location.search + location.hash); // It carries its own.
    } else {
      showFailure(cause, name);
    }
  }

  function failToLoad(url) {
    fail("unloaded", url.split("/").pop());
  }

  function failToStart(error) {
    console.error(error);
    fail("broken");
  }

  function expectProgress() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      // Loading goes on, and the game replaces this message if it does start.
      if (root.dataset.status === "loading") showFailure("slow");
    }, STALL_MS);
  }

  // The browser may have cached a damaged file, or a 404, for a year.
  async function retry() {
    byId("retry").disabled = true;
    await forgetSnapshot();
    const assets = performance.getEntriesByType("resource").map(({ name }) => name);
    const options = { cache: "reload", signal: AbortSignal.timeout(RETRY_MS) };
    const refetch = async (url) => (await browserFetch(url, options)).blob();
    await Promise.allSettled(assets.map(refetch));
    reloadNewestBuild();
  }

  // Downloads

  const files = Object.values({ ...plan.modules, ...plan.data });
  const totalBytes = files.reduce((sum, file) => sum + file.size, 0);
  let receivedBytes = 0;

  async function followDownload(stream, size) {
    await parsed;
    const reader = stream.getReader();
    let missing = size;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      missing -= chunk.value.length;
      receivedBytes += chunk.value.length;
      expectProgress();
      // The last tenth is Python starting.
      byId("progress").value = (0.9 * receivedBytes) / totalBytes;
    }
    if (missing) throw new Error("The file is not the size that was built");
  }

  async function download(name, { url, size, gzipped }) {
    try {
      const response = await browserFetch(url);
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      if (!isKeptOffline()) {
        followDownload(response.clone().body, size).catch(() => failToLoad(name));
      }
      if (!gzipped) return response;
      const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
      return new Response(await new Response(unpacked).arrayBuffer());
    } catch (error) {
      failToLoad(name);
      throw error;
    }
  }

  // Browsers keep compiled code only for an untouched response, but insist on its type.
  function compile(response) {
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    const source = typed ? response : new Response(response.body, { headers });
    return WebAssembly.compileStreaming(source);
  }

  // golf.html carries the JavaScript modules too.
  async function mapPackedModules() {
    const imports = {};
    for (const [name, file] of Object.entries(plan.modules)) {
      const code = await (await download(name, file)).arrayBuffer();
      const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
      imports[name] = imports[`./${name}`] = url;
    }
    const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement("script"), map));
  }

  // Snapshots: Python's memory with the game imported, kept so that later visits skip both steps.
  // The options that make and load one are private to Pyodide, so check them when it is upgraded.

  const SNAPSHOTS = `golf-snapshot ${location.pathname.replace(/[^/]*$/, "")}`;
  let newSnapshot;

  async function findSnapshot() {
    const response = await caches.match(plan.snapshot, { cacheName: SNAPSHOTS });
    const snapshot = await response?.arrayBuffer().catch(() => undefined);
    // One that was cut short is made again.
    if (snapshot && snapshot.byteLength === +response.headers.get("Golf-Size")) return snapshot;
  }

  async function forgetSnapshot() {
    try {
      await caches.delete(SNAPSHOTS);
    } catch {} // Storage is denied, so there is none.
  }

  async function keepSnapshot(snapshot) {
    await forgetSnapshot(); // An older build's.
    const headers = { "Golf-Size": snapshot.byteLength };
    await (await caches.open(SNAPSHOTS)).put(plan.snapshot, new Response(snapshot, { headers }));
  }

  async function loadPython(loadPyodide, options, saved, game) {
    const snapshot = await saved;
    if (snapshot) return loadPyodide({ ...options, _loadSnapshot: snapshot });
    if (snapshot === null) return loadPyodide(options);
    const python = await loadPyodide({ ...options, _makeSnapshot: true });
    python.FS.writeFile("golf.zip", new Uint8Array(await (await game).arrayBuffer()));
    python.runPython(plan.preload);
    newSnapshot = python.makeMemorySnapshot();
    // For the snapshot, Pyodide hid the browser behind stand-ins that its own methods refuse.
    python.registerJsModule("js", window);
    python.runPython('sys.modules.pop("js", None)');
    return python;
  }

  // PyScript

  // Pyodide would fetch and compile late, report no progress and hang on a bad file.
  function supplyRuntime() {
    const downloads = new Map(
      Object.entries(plan.data).map(([name, file]) => [name, download(name, file)]),
    );
    const compiled = downloads.get("pyodide.asm.wasm").then(compile);
    const game = downloads.get("golf.zip").then((response) => response.clone());
    // Undefined if there is none yet, and null if none could be kept.
    const snapshot = plan.snapshot ? findSnapshot().catch(() => null) : null;
    window.golfLoadPython = (load, options) => loadPython(load, options, snapshot, game);
    window.fetch = (url, ...rest) =>
      downloads.get(String(url).split("/").pop()) ?? browserFetch(url, ...rest);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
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

  async function runPyScript() {
    if (plan.modules) await mapPackedModules();
    await parsed;
    const { hooks } = await import(new URL(plan.entry, location));
    hooks.worker.onBeforeRunAsync.clear(); // Golf has no workers, and this hook needs eval.
    return new Promise((resolve) => {
      // PyScript's own `run` hides exceptions, and first compiles a library that Golf never uses.
      hooks.main.onReady.add((script) => {
        script.run = (code) => failed || resolve(script.interpreter.runPython(code));
      });
    });
  }

  async function start() {
    const loading = new AbortController();
    const options = { capture: true, signal: loading.signal };
    addEventListener("unhandledrejection", ({ reason }) => failToStart(reason), options);
    addEventListener("error", ({ target }) => target.href && failToLoad(target.href), options);
    expectProgress();
    try {
      supplyRuntime();
      supplyEmptyIndexedDB();
      await runPyScript();
    } finally {
      loading.abort();
      window.fetch = browserFetch;
    }
  }

  // Offline play and new builds

  // The service worker's files are at hand, and it checks each one itself.
  function isKeptOffline() {
    return performance.getEntriesByType("navigation")[0]?.workerStart > 0;
  }

  async function reloadNewestBuild() {
    try {
      const { waiting } = await navigator.serviceWorker.getRegistration();
      waiting.onstatechange = () => waiting.state !== "activating" && location.reload();
      waiting.postMessage("take over");
    } catch {
      location.reload(); // No build is waiting.
    }
  }

  async function keepOffline() {
    if (newSnapshot) keepSnapshot(newSnapshot).catch(() => {});
    newSnapshot = null;
    const registration = await navigator.serviceWorker.register(plan.serviceWorker);
    const offerUpdate = () => {
      if (registration.waiting && registration.active) byId("update").hidden = false;
    };
    const watchInstall = () => {
      registration.installing?.addEventListener("statechange", offerUpdate);
    };
    registration.onupdatefound = watchInstall;
    watchInstall();
    offerUpdate();
    byId("update-reload").onclick = reloadNewestBuild;
    byId("update-later").onclick = () => (byId("update").hidden = true);
    // An installed app may stay open for weeks without a navigation.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  // The single file is not kept offline, and a download that fails tells the page nothing.
  function explainFailedDownloads() {
    const note = Object.assign(document.createElement("p"), { className: "note" });
    note.setAttribute("role", "alert");
    addEventListener("click", ({ target }) => {
      const link = target.closest?.("a");
      if (link?.getAttribute("href") !== plan.singleFile) return;
      note.remove();
      browserFetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() => {
        note.textContent = byId("loading-text").dataset.offline;
        link.parentElement.after(note);
        note.scrollIntoView({ block: "nearest" });
      });
    });
  }

  setAppearance();
  if (plan.singleFile) explainFailedDownloads();
  // Service workers are denied in some frames and over plain HTTP, and the game needs none.
  start().then(() => plan.serviceWorker && keepOffline().catch(() => {}), failToStart);
})();
