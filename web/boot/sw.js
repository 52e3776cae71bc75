// Keeps one whole build for offline play. The build defines BUILD above this comment.

// Copies of the site under other paths of this origin share the cache storage.
const PREFIX = `golf ${registration.scope} `;
const CACHE = PREFIX + BUILD.id;
const GAME = "index.html";
const FILES = [...BUILD.pages, ...Object.keys(BUILD.assets)];
// The files that the game can play without. A content blocker may refuse the fonts on every visit.
const OPTIONAL = /\.(woff2|png|svg|txt|webmanifest)$|^embed\.html$|^assets\/embed-/;
// Hosts may add to a page, so its hash is taken on arrival and kept in this header.
const PAGE_HASH = "Golf-Integrity";
// Matches the address of any asset but a language. The page stores its one language itself.
const KEPT_ASSET = /assets\/(?!language-)[\w./-]+\.\w+/g;
// Hashing a larger file would hold up every start, so only Try again does that.
const LARGEST_HASHED = 100000;

async function hash(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

// Fetching

async function fetchWhole(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

// The page has just fetched most assets, so the browser's own cache is tried first.
function fetchAsset(name) {
  const { integrity } = BUILD.assets[name];
  return fetchWhole(name, { integrity, cache: "force-cache" }).catch(() =>
    fetchWhole(name, { integrity, cache: "reload" }),
  );
}

// Fetches a page, and throws unless the assets that it names are this build's.
async function fetchPage(name, url = name) {
  const response = await fetchWhole(url, { cache: "no-cache" });
  const named = (await response.clone().text()).match(KEPT_ASSET) ?? [];
  if (!named.every((asset) => asset in BUILD.assets) || (name === GAME && !named.length)) {
    throw new Error(`${url} is not this build's`);
  }
  // A copy is needed anyway, because a browser refuses to open a response that was redirected.
  const headers = new Headers(response.headers);
  headers.set(PAGE_HASH, await hash(response.clone()));
  return new Response(response.body, { headers });
}

function fetchFile(name) {
  if (name in BUILD.assets) return fetchAsset(name);
  // Some hosts refuse the bare folder, or list it.
  return name === GAME ? fetchPage(name, "./").catch(() => fetchPage(name)) : fetchPage(name);
}

// Caching

const downloads = new Map();

function find(name) {
  return caches.match(name, { cacheName: CACHE, ignoreVary: true });
}

// Downloads a file into the cache. The page and `refill` share the download if both want it.
function keep(name) {
  const download = async () => (await caches.open(CACHE)).put(name, await fetchFile(name));
  if (!downloads.has(name)) downloads.set(name, download().finally(() => downloads.delete(name)));
  return downloads.get(name);
}

// Returns whether a cached response is there and undamaged.
async function isIntact(name, response, isRetry) {
  try {
    const { integrity = response.headers.get(PAGE_HASH), size } = BUILD.assets[name] ?? {};
    if (size > LARGEST_HASHED && !isRetry) return (await response.clone().blob()).size === size;
    return (await hash(response.clone())) === integrity;
  } catch {
    return false; // It is missing or unreadable.
  }
}

// Fetches any files that the cache lacks. A browser or a cleaning tool may have emptied it.
async function refill() {
  const kept = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  const missing = FILES.filter((name) => !kept.includes(registration.scope + name));
  await Promise.allSettled(missing.map(async (name) => (await find(name)) ?? keep(name)));
}

// Returns a file from the cache, after fetching it again if it is missing or damaged.
async function respond(name, request) {
  try {
    const kept = await find(name);
    if (await isIntact(name, kept, request.cache === "reload")) return kept;
    await keep(name);
    return (await find(name)) ?? fetch(request);
  } catch {
    return fetch(request); // The host has moved on to another build, or storage is full.
  }
}

// Caches every file. If an optional one fails, `refill` tries it again on later visits.
function install() {
  const tryToKeep = (name) => (OPTIONAL.test(name) ? keep(name).catch(() => {}) : keep(name));
  return Promise.all(FILES.map(tryToKeep));
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // A still newer build may be filling one of them. It will clear up when its turn comes.
  if (!registration.installing) await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

// A failed install leaves the old build in charge, and a finished one waits for the player.
addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("message", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const name = url.slice(registration.scope.length).replace(/[?#].*/, "") || GAME;
  if (!FILES.includes(name)) return;
  event.respondWith(respond(name, event.request));
  if (mode === "navigate") event.waitUntil(refill());
});
