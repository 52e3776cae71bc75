// Fetches the visitor's catalogue, keeps it for later visits, and translates the page's own markup.
import { inflate, parsed, plan, readStored, root } from "./page.js";

const KEY = "golf-language";
const WAIT_MS = 8000;
const ENGLISH = { code: "en", words: { messages: {}, plurals: "" }, opening: plan.opening };
// tools/write_catalogues.py extracts the same.
const ATTRIBUTES = /^(aria-label|data-(waiting|pending|unloaded|broken|offline|unsupported))$/;
const KEPT = "[translate=no], noscript";

const { golfLanguages } = window;
let latest;
let markup; // Each text node and attribute that came with the page, and its English.
export let language = ENGLISH;
export let translated; // Resolves once the markup's language is settled.

function findMarkup() {
  const elements = [...document.querySelectorAll("title, body :not(svg, svg *)")];
  const nodes = elements.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text && !element.closest(KEPT)),
    ...[...element.attributes].filter(({ name }) => ATTRIBUTES.test(name)),
  ]);
  return nodes.map((node) => [node, node.nodeValue]).filter(([, text]) => text.trim());
}

function show(next) {
  if (next === language) return;
  markup = markup ?? findMarkup();
  for (const [node, english] of markup) {
    const inLanguage = ({ words }) =>
      english.replace(english.trim(), (text) => words.messages[text]?.[0] || text);
    // Whatever has been written over since is no longer the markup's.
    if (node.nodeValue === inLanguage(language)) node.nodeValue = inLanguage(next);
  }
  language = next;
  root.lang = next.code;
  root.dir = plan.languages[next.code].dir;
}

function findKept(code) {
  try {
    const kept = readStored(KEY);
    const { messages, plurals } = kept.words;
    const isText = (forms) => forms.every((form) => typeof form === "string");
    const isSound = Object.values(messages).every(isText) && /^\d+$/.test(plurals);
    const words = { messages, plurals: String(plurals) };
    if (kept.code === code && isSound) return { code, url: kept.url, words };
  } catch {} // There is none, or it is damaged.
}

// The opening is left out, because it holds markup, and storage is not trusted with that.
function keep({ code, url, words }) {
  try {
    if (!url.startsWith("data:")) localStorage.setItem(KEY, JSON.stringify({ code, url, words }));
  } catch {} // It will be fetched again.
}

async function load(code, needsOpening) {
  if (code === "en") return ENGLISH;
  const { url } = plan.languages[code];
  const kept = findKept(code);
  if (kept?.url === url && !needsOpening) return kept;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(WAIT_MS) });
    return { code, url, isNew: true, ...(await (await inflate(response)).json()) };
  } catch {
    return kept; // An earlier build's is better than none.
  }
}

// Resolves to "loaded", to "failed", or to "replaced" if another was asked for meanwhile.
async function use(code, needsOpening = false) {
  latest = code;
  const [loaded] = await Promise.all([load(code, needsOpening), parsed]);
  if (code !== latest) return "replaced";
  if (!loaded) return "failed";
  if (loaded.isNew) keep(loaded);
  show(loaded);
  return "loaded";
}

export function startLanguage(needsOpening) {
  Object.assign(golfLanguages, {
    names: JSON.stringify(
      Object.fromEntries(Object.entries(plan.languages).map(([code, { name }]) => [code, name])),
    ),
    words: () => JSON.stringify(language.words),
    use: (wanted) => use(golfLanguages.choose(wanted)),
  });
  translated = use(golfLanguages.atStart, needsOpening);
  return translated;
}
