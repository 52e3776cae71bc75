// The page, and the plan that the build has written into it.

// A policy that was copied from an earlier release blocks the page's own copy of the guard.
import "./guard.js";

export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);
export const plan = window.golfPlan; // guard.js has read it.

// Unlike DOMContentLoaded, this leaves no room for a frame to be painted after the parser ends.
export const parsed = new Promise((resolve) => {
  document.addEventListener("readystatechange", resolve, { once: true });
});

// Null if storage is denied, or if the entry is absent or damaged.
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

// Unpacks a file that the build has compressed. web/build/archives.py says why it is not gzip.
export async function inflate(response) {
  const unpacked = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(await new Response(unpacked).arrayBuffer());
}

// The page holds the words, as data attributes of the line that shows them.
export function tell(what, name = "") {
  const line = byId("loading-text");
  line.textContent = line.dataset[what].replace("{name}", name);
}
