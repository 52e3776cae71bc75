// Paints a picture of the table, or a change to one. web/app/view/picture.py describes the data.

import { matchBrowserBar } from "./appearance.js";
import { makeRoomForWords } from "./fit.js";
import { byId, plan } from "./page.js";

const CARD = '<div class="card"><div class="face"></div></div>';
const PICTURE = /<g class="picture">.*<\/g>/;
export const shownCards = [];
export const shownFields = {};

export function makeCards() {
  byId("cards").innerHTML = CARD.repeat(Object.keys(plan.faces).length);
}

// Returns where every card lies, as a string for comparing two tables.
export const layout = () => JSON.stringify(shownCards.map((card) => card.slice(0, 4)));

// Returns the element of the card that a move would take, if there is one.
export function exposedCard(move) {
  const stockSize = shownCards.filter(([, place]) => place === "stock").length;
  const columns = [...document.querySelectorAll(".column:not([hidden])")];
  const column = columns.indexOf(byId(`pile-${move}`));
  const slot = shownCards.findIndex(([, place, i, , isCovered]) =>
    move === "d"
      ? place === "stock" && i === stockSize - 1
      : place === "column" && i === column && !isCovered,
  );
  return byId("cards").children[slot];
}

function setAttribute(node, name, value) {
  if (value === null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

function paintCard(node, [face, place, i, j, covered, mark, order], before = []) {
  // Pictures are most of the cost of a deal, so a card gets its own only once it is uncovered.
  if (face !== before[0] || (before[4] && !covered)) {
    node.firstChild.innerHTML = (plan.faces[face] ?? "").replace(covered ? PICTURE : "", "");
  }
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
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else setAttribute(node, name, value);
  }
  Object.assign(shownFields, fields);
  makeRoomForWords(shownCards);
  if (/data-(look|theme|plain-felt)/.test(Object.keys(fields))) matchBrowserBar();
}
