// Keeps one whole build for offline play. The build defines BUILD above this comment.

// Copies of the site under other paths of this origin share the cache storage.
const PREFIX = `golf ${registration.scope} `;
const CACHE = PREFIX + BUILD.id;

async function fetchWhole(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return [url, response];
}

// The page has just fetched most assets, so the browser's own cache is tried first.
function fetchAsset([url, integrity]) {
  return fetchWhole(url, { integrity, cache: "force-cache" }).catch(() =>
    fetchWhole(url, { integrity, cache: "reload" }),
  );
}

// Hosts may add to a page, so it is known by the assets that it names and not by its hash.
async function fetchGamePage() {
  const [url, response] = await fetchWhole("./", { cache: "no-cache" });
  const named = (await response.clone().text()).match(/assets\/[\w./-]+\.\w+/g);
  if (!named.every((asset) => asset in BUILD.assets)) throw new Error("The page is out of step");
  return [url, response];
}

async function install() {
  const cache = await caches.open(CACHE);
  const downloads = [
    fetchGamePage(),
    ...BUILD.pages.map((url) => fetchWhole(url, { cache: "no-cache" })),
    ...Object.entries(BUILD.assets).map(fetchAsset),
  ];
  await Promise.all(downloads.map(async (download) => cache.put(...(await download))));
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // A still newer build may be filling one of them. It will clear up when its turn comes.
  if (!registration.installing) await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

// A failed install leaves the old build in charge, and a finished one waits for the player.
addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("message", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
