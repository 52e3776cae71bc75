// Under `serve --watch`, reloads the page once the site has been built again.
const builtAs = document.currentScript.dataset.build;
setInterval(async () => {
  const response = await fetch("build-id.txt", { cache: "no-store" }).catch(() => null);
  const id = response?.ok && (await response.text());
  if (id && id !== builtAs) location.reload();
}, 400);
