// Puts a picture, or a change to one, on the page. view/picture.py describes it.

import { byId, plan } from "./page.js";

const CARD = '<div class="card"><div class="face"></div></div>';
export const shownCards = [];

export function makeCards() {
  byId("cards").innerHTML = CARD.repeat(Object.keys(plan.faces).length);
}

function setAttribute(node, name, value) {
  if (value === null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

function paintCard(node, [face, place, i, j, covered, mark, order], before = []) {
  if (face !== before[0]) node.firstChild.innerHTML = face ? plan.faces[face] : "";
  node.style.setProperty("--i", i);
  node.style.setProperty("--j", j);
  for (const [name, value] of Object.entries({ place, covered, mark, order })) {
    setAttribute(node, `data-${name}`, value);
  }
}

export function paint({ cards, fields }) {
  for (const [slot, card] of Object.entries(cards)) {
    paintCard(byId("cards").children[slot], card, shownCards[slot]);
    shownCards[slot] = card;
  }
  for (const [key, value] of Object.entries(fields)) {
    const [selector, name] = key.split(" ");
    const node = document.querySelector(selector);
    if (name === "text") node.textContent = value;
    else if (name === "markup") node.innerHTML = value;
    else setAttribute(node, name, value);
  }
}
