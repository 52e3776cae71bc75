// The demo host page: what a site needs to talk to an embedded game.
const game = document.getElementById("game");
const snippet = document.getElementById("snippet");

function log(direction, message) {
  const item = { className: direction, textContent: JSON.stringify(message, null, 1) };
  document.getElementById("messages").prepend(Object.assign(document.createElement("li"), item));
}

addEventListener("message", ({ source, data }) => {
  if (source === game.contentWindow) log("received", data);
});

for (const button of document.querySelectorAll("#commands button")) {
  button.onclick = () => {
    const command = JSON.parse(button.value);
    log("sent", command);
    game.contentWindow.postMessage(command, "*");
  };
}

const choices = document.getElementById("choices");
// For each kind of cards: the largest number that it takes, and the choices that mean nothing.
const CARDS = {
  "": { unused: ["number"] },
  daily: { unused: ["number"] },
  deal: { last: 2147483647, unused: ["level"] },
  course: { last: 999999, unused: [] },
  tour: { last: 9, unused: ["level", "rules"] },
  puzzle: { last: 300, unused: ["level", "rules"] },
};

function chosenAddress() {
  const { cards, number = "today", ...rest } = Object.fromEntries(new FormData(choices));
  const given = Object.entries({ embed: 1, [cards]: Number(number) || number, ...rest });
  // The page is named in full, because some hosts refuse the bare folder.
  const query = new URLSearchParams(given.filter(([name, value]) => name && value));
  return new URL(`index.html?${query}`, location).href;
}

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

function writeSnippet() {
  const { last, unused } = CARDS[choices.cards.value];
  for (const field of choices.elements) field.disabled = unused.includes(field.name);
  choices.number.max = last;
  const hasNoDeal = choices.cards.value === "daily" && ["tricky", "any"].includes(choices.level.value);
  choices.level.setCustomValidity(hasNoDeal ? "A day has only Easy, Medium and Hard deals." : "");
  if (!choices.reportValidity()) return;
  const address = chosenAddress();
  if (game.src !== address) game.src = address;
  snippet.value =
    `<iframe src="${escaped(address)}" title="${escaped(game.title)}" ` +
    'width="640" height="520" loading="lazy" style="max-width: 100%; border: 0" ' +
    'allow="clipboard-write; web-share"></iframe>';
}

choices.onchange = writeSnippet;
choices.onsubmit = (event) => event.preventDefault();
snippet.onfocus = () => snippet.select();
writeSnippet();
