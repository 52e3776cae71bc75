// Shows how loading is going. If it fails, says why and offers another try.
import { translated } from "./language.js";
import { reloadNewestBuild } from "./offline.js";
import { byId, parsed, plan, root, tell } from "./page.js";
import { dropUsedSnapshot } from "./snapshots.js";

const STALL_MS = 30000;
const RETRY_MS = 5000;
const DOWNLOADS_SHARE = 0.9; // The rest of the bar is Python starting.

let stallTimer;

// The error for a file that did not arrive whole.
export class LoadError extends Error {
  constructor(address, cause) {
    super(`Could not load ${address}`, { cause });
    this.file = address.split("/").pop();
  }
}

// Fetches every file again and reloads the page. The browser may have cached a damaged file, or a
// 404, for a year.
async function retry() {
  byId("retry").disabled = true;
  await dropUsedSnapshot();
  const assets = performance.getEntriesByType("resource").map(({ name }) => name);
  const options = { cache: "reload", signal: AbortSignal.timeout(RETRY_MS) };
  const refetch = async (url) => (await fetch(url, options)).blob();
  await Promise.allSettled(assets.map(refetch));
  reloadNewestBuild();
}

function offerRetry(isOffered) {
  byId("retry").hidden = !isOffered;
  byId("retry").onclick = retry;
}

// Shows or hides the warning that loading has stalled. The cards stay, and loading goes on.
function showStall(isStalled) {
  if (root.dataset.status !== "loading") return;
  byId("stalled").hidden = !isStalled;
  offerRetry(isStalled);
}

// Shows the share of the downloads that has arrived, and a warning if no more follows.
export async function showProgress(share) {
  await parsed;
  byId("progress").value = DOWNLOADS_SHARE * share;
  showStall(false);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(showStall, STALL_MS, true);
}

// Returns whether the host sends modules as plain text or as bytes, which browsers refuse to run.
async function areModulesMistyped() {
  try {
    const response = await fetch(plan.entry, { signal: AbortSignal.timeout(RETRY_MS) });
    return response.ok && /text\/plain|octet-stream/.test(response.headers.get("Content-Type"));
  } catch {
    return false;
  }
}

// Starts again in another way if there is one, and otherwise tells the player what went wrong.
export async function handleFailure(error) {
  console.error(error);
  const isUnloaded = error instanceof LoadError;
  if (!isUnloaded && (await dropUsedSnapshot())) return location.reload();
  if (plan.singleFile && (await areModulesMistyped())) {
    // The single file carries its own modules.
    return location.replace(plan.singleFile + location.search + location.hash);
  }
  await translated;
  showStall(false);
  root.dataset.status = "error";
  tell(isUnloaded ? "unloaded" : "broken", error.file);
  offerRetry(true);
}
