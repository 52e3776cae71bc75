// Fetches the runtime's files, and shows how far that has got.
import { expectProgress, failToLoad } from "./failure.js";
import { isKeptOffline } from "./offline.js";
import { browserFetch, byId, gunzip, parsed, plan } from "./page.js";

const files = Object.values({ ...plan.modules, ...plan.data });
const totalBytes = files.reduce((sum, file) => sum + file.size, 0);
let receivedBytes = 0;

async function followDownload(stream, size) {
  await parsed;
  const reader = stream.getReader();
  let missing = size;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    missing -= chunk.value.length;
    receivedBytes += chunk.value.length;
    expectProgress();
    // The last tenth is Python starting.
    byId("progress").value = (0.9 * receivedBytes) / totalBytes;
  }
  if (missing) throw new Error("The file is not the size that was built");
}

export async function download(name, { url, size, gzipped }) {
  try {
    const response = await browserFetch(url, { priority: "low" });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    if (!isKeptOffline()) {
      followDownload(response.clone().body, size).catch(() => failToLoad(name));
    }
    return gzipped ? await gunzip(response) : response;
  } catch (error) {
    failToLoad(name);
    throw error;
  }
}

// Browsers keep compiled code only for an untouched response, but insist on its type.
export function asWebAssembly(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return isTyped ? response : new Response(response.body, { headers });
}

// golf.html carries the JavaScript modules too.
export async function mapPackedModules() {
  const imports = {};
  for (const [name, file] of Object.entries(plan.modules)) {
    const code = await (await download(name, file)).arrayBuffer();
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    imports[name] = imports[`./${name}`] = url;
  }
  const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
}

// Left to the browser, each module would be asked for only once the last had arrived.
export function preloadModules() {
  for (const href of plan.imports) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link);
  }
}
