// Under `serve --watch` this replaces any service worker from an ordinary build, and then removes
// itself. Otherwise that worker would go on serving its own copy of the site.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(leave()));

async function leave() {
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url);
}
