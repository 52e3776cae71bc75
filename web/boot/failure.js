// Says plainly why the game did not start, and offers another try.
import { translated } from "./language.js";
import { reloadNewestBuild } from "./offline.js";
import { browserFetch, byId, plan, root, tell } from "./page.js";
import { forgetSnapshot } from "./snapshots.js";

const STALL_MS = 30000;
const RETRY_MS = 5000;

export let failed = false;
let stallTimer;

async function showFailure(cause, name) {
  await translated;
  root.dataset.status = "error";
  tell(cause, name);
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

export function failToLoad(url) {
  fail("unloaded", url.split("/").pop());
}

export function failToStart(error) {
  console.error(error);
  fail("broken");
}

export function expectProgress() {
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
