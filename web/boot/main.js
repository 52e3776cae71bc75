// Shows a table at once, then fetches and starts Python, which takes that table over.
import { setAppearance } from "./appearance.js";
import { firstGuideStep, showEarlyTable } from "./early/table.js";
import { listenForDrags } from "./input/drag.js";
import { listenForKeys } from "./input/keys.js";
import { startLanguage } from "./language.js";
import { handleFailure, LoadError, showProgress } from "./loading.js";
import { explainFailedDownloads, isKeptOffline, keepOffline } from "./offline.js";
import { byId, plan, root } from "./page.js";
import { startPython } from "./python.js";

// The stylesheet is the one thing in the markup that the game cannot do without. It plays without
// the fonts, the icons and the manifest.
function waitForStyle() {
  return new Promise((resolve, reject) => {
    const settle = ({ type, target }) => {
      if (target.id !== "style") return;
      if (type === "load") resolve();
      else reject(new LoadError(target.href));
    };
    for (const type of ["load", "error"]) document.addEventListener(type, settle, true);
  });
}

// Cards need their typeface at once. Words can wait for theirs, so it comes behind this script.
function preloadTextFont() {
  byId("text-font")?.setAttribute("rel", "preload");
}

// A frame of the bare markup would flash an empty table in English, and hold the cards up.
async function showPage() {
  root.toggleAttribute("data-unready", true);
  await startLanguage(firstGuideStep() >= 0);
  root.removeAttribute("data-unready");
  listenForDrags();
  listenForKeys();
  showEarlyTable();
}

async function start() {
  showProgress(0);
  const pageIsReady = Promise.all([showPage(), waitForStyle()]);
  // The runtime's download would starve the stylesheet and the language, and so the first paint.
  const networkIsFree = isKeptOffline() ? Promise.resolve() : pageIsReady;
  await Promise.all([pageIsReady, startPython(networkIsFree, pageIsReady)]);
}

// Otherwise guard.js says that the browser is too old.
if (window.golfSupported) {
  window.golfBooting = true;
  setAppearance();
  preloadTextFont();
  if (plan.singleFile) explainFailedDownloads();
  // Service workers are denied in some frames and over plain HTTP, and the game needs none.
  start().then(() => plan.serviceWorker && keepOffline().catch(() => {}), handleFailure);
}
