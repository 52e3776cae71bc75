// Keeps Python's memory, with the game imported, so that later visits skip both steps.
import { plan } from "./page.js";

const SNAPSHOTS = `golf-snapshot ${location.pathname.replace(/[^/]*$/, "")}`;

export async function findSnapshot() {
  const response = await caches.match(plan.snapshot, { cacheName: SNAPSHOTS });
  const snapshot = await response?.arrayBuffer().catch(() => undefined);
  // One that was cut short is made again.
  if (snapshot && snapshot.byteLength === +response.headers.get("Golf-Size")) return snapshot;
}

export async function forgetSnapshot() {
  try {
    await caches.delete(SNAPSHOTS);
  } catch {} // Storage is denied, so there is none.
}

export async function keepSnapshot(snapshot) {
  await forgetSnapshot(); // An older build's.
  const headers = { "Golf-Size": snapshot.size };
  await (await caches.open(SNAPSHOTS)).put(plan.snapshot, new Response(snapshot, { headers }));
}
