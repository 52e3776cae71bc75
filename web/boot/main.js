// Shows a table at once, then fetches and starts Python, which takes that table over.
import { setAppearance } from "./appearance.js";
import { firstGuideStep, showEarlyTable } from "./early/table.js";
import { listenForDrags } from "./input/drag.js";
import { listenForSecondFingers } from "./input/fingers.js";
import { listenForKeys } from "./input/keys.js";
import { startLanguage } from "./language.js";
import { handleFailure, LoadError, showProgress } from "./loading.js";
import { explainFailedDownloads, isKeptOffline, keepOffline } from "./offline.js";
import { byId, plan, root } from "./page.js";
import { startPython } from "./python.js";

// Resolves when the stylesheet has loaded, and rejects if it fails. The game cannot do without it,
// but does play without the fonts, the icons and the manifest.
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

// Starts to fetch the font for text. It waits for this script, as the cards' font is more urgent.
function preloadTextFont() {
  byId("text-font")?.setAttribute("rel", "preload");
}

// Shows the early table once its language is ready. The page is hidden until then, because painting
// the bare markup would flash an empty table in English and delay the cards.
async function showPage() {
  root.toggleAttribute("data-unready", true);
  await startLanguage(firstGuideStep() >= 0);
  root.removeAttribute("data-unready");
  listenForDrags();
  listenForSecondFingers();
  listenForKeys();
  showEarlyTable();
}

async function start() {
  showProgress(0);
  const pageIsReady = Promise.all([showPage(), waitForStyle()]);
  // Downloading the runtime now would slow the stylesheet and the language, and so the first paint.
  const networkIsFree = isKeptOffline() ? Promise.resolve() : pageIsReady;
  await Promise.all([pageIsReady, startPython(networkIsFree, pageIsReady)]);
}

// In a browser that is not supported, guard.js shows a message instead.
if (window.golfSupported) {
  window.golfBooting = true;
  setAppearance();
  preloadTextFont();
  if (plan.singleFile) explainFailedDownloads();
  // Service workers are denied in some frames and over plain HTTP, and the game needs none.
  start().then(() => plan.serviceWorker && keepOffline().catch(() => {}), handleFailure);
}
