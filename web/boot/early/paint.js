// Puts a picture on the page. view/picture.py describes it, and dom/table.py does the same.
import { byId, plan } from "../page.js";

const CARD = '<div class="card"><div class="face"></div></div>';

export const shownCards = [];

export function makeCards() {
  byId("cards").innerHTML = CARD.repeat(Object.keys(plan.faces).length);
}

function setAttribute(node, name, value) {
  if (value === null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

function paintCard(node, [face, place, i, j, covered, mark, order]) {
  node.firstChild.innerHTML = face ? plan.faces[face] : "";
  node.style.cssText = `--i:${i};--j:${j}`;
  for (const [name, value] of Object.entries({ place, covered, mark, order })) {
    setAttribute(node, `data-${name}`, value);
  }
}

export function paint({ cards, fields }) {
  for (const [slot, card] of Object.entries(cards)) {
    shownCards[slot] = card;
    paintCard(byId("cards").children[slot], card);
  }
  for (const [key, value] of Object.entries(fields)) {
    const [selector, name] = key.split(" ");
    const node = document.querySelector(selector);
    if (name === "text") node.textContent = value;
    else if (name === "markup") node.innerHTML = value;
    else setAttribute(node, name, value);
  }
}

export function paintRule() {
  const run = byId("rule").querySelector("[data-cards]");
  run.innerHTML = run.dataset.cards.replace(/\w+ ?/g, (card) => plan.faces[card.trim()]);
  byId("rule").hidden = false;
}
