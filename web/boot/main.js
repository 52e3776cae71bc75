// Shows a table at once, then fetches and starts Python, which takes that table over.
import { setAppearance } from "./appearance.js";
import { isNewcomer, showEarlyTable } from "./early/table.js";
import { expectProgress, failToLoad, failToStart } from "./failure.js";
import { startPython } from "./internals/runtime.js";
import { startLanguage } from "./language.js";
import { explainFailedDownloads, isKeptOffline, keepOffline } from "./offline.js";
import { byId, plan, root } from "./page.js";

// The runtime's download would starve the stylesheet and the language, and so the first paint.
async function networkIsFree(shown) {
  if (isKeptOffline()) return;
  await shown;
  const style = document.querySelector("link[rel=stylesheet]");
  if (style && !style.sheet) await new Promise((resolve) => (style.onload = resolve));
}

// Cards need their typeface at once. Words can wait for theirs, so it comes behind this script.
function preloadTextFont() {
  byId("text-font")?.setAttribute("rel", "preload");
}

// A frame of the bare markup would flash an empty table in English, and hold the cards up.
async function showPage() {
  root.toggleAttribute("data-unready", true);
  await startLanguage(isNewcomer());
  root.removeAttribute("data-unready");
  showEarlyTable();
}

async function load() {
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };
  addEventListener("unhandledrejection", ({ reason }) => failToStart(reason), options);
  addEventListener("error", ({ target }) => target.href && failToLoad(target.href), options);
  expectProgress();
  try {
    const shown = showPage();
    await startPython(networkIsFree(shown), shown);
  } finally {
    loading.abort();
  }
}

// Otherwise guard.js says that the browser is too old.
if (window.golfSupported) {
  window.golfBooting = true;
  setAppearance();
  preloadTextFont();
  if (plan.singleFile) explainFailedDownloads();
  // Service workers are denied in some frames and over plain HTTP, and the game needs none.
  load().then(() => plan.serviceWorker && keepOffline().catch(() => {}), failToStart);
}
