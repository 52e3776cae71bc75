// Helpers for the page, and the `plan`, which is the data that the build has written into it.

export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);
export const plan = window.golfPlan; // guard.js has read it.

// Resolves when the HTML is parsed. With DOMContentLoaded, a frame could be painted first.
// The event also comes if loading is cut short, so this looks for the table's last button too.
export const parsed = new Promise((resolve) => {
  document.addEventListener("readystatechange", () => byId("retry") && resolve());
});

// Returns the result of some work, or undefined if the browser refuses it or its data is damaged.
export function attempt(work) {
  try {
    return work();
  } catch {}
}

// Returns a stored JSON value, if storage is allowed and the entry is there and whole.
export const readStored = (key) => attempt(() => JSON.parse(localStorage.getItem(key)));

// Unpacks a file that the build has compressed. web/build/archives.py says why it is not gzip.
export async function inflate(response) {
  const unpacked = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(await new Response(unpacked).arrayBuffer());
}

// Shows a loading message. Its text is in the attribute `data-<what>` of the line that shows it.
export function tell(what, name = "") {
  const line = byId("loading-text");
  line.textContent = line.dataset[what].replace("{name}", name);
}
