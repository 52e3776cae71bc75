// Shows a table at once, then fetches and starts Python, which takes that table over.
import { setAppearance } from "./appearance.js";
import { showEarlyTable } from "./early/table.js";
import { expectProgress, failToLoad, failToStart } from "./failure.js";
import { startPython } from "./internals/runtime.js";
import { explainFailedDownloads, keepOffline } from "./offline.js";
import { parsed, plan, root } from "./page.js";

async function load() {
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };
  addEventListener("unhandledrejection", ({ reason }) => failToStart(reason), options);
  addEventListener("error", ({ target }) => target.href && failToLoad(target.href), options);
  // This script waited for the stylesheet, so it was too late to hear of that one.
  const style = document.querySelector("link[rel=stylesheet]");
  if (style && !getComputedStyle(root).getPropertyValue("--felt")) failToLoad(style.href);
  expectProgress();
  try {
    await Promise.all([parsed.then(showEarlyTable), startPython()]);
  } finally {
    loading.abort();
  }
}

// Otherwise guard.js says that the browser is too old.
if (window.golfSupported) {
  window.golfBooting = true;
  setAppearance();
  if (plan.singleFile) explainFailedDownloads();
  // Service workers are denied in some frames and over plain HTTP, and the game needs none.
  load().then(() => plan.serviceWorker && keepOffline().catch(() => {}), failToStart);
}
