// Many people's first try is to drag the marked card to the waste.
import { byId } from "../page.js";

const LIFT_PIXELS = 10;

export function listenForDrags(markedPile, choose, signal) {
  let grip;

  function putDown() {
    grip?.card.removeAttribute("data-dragged");
    grip?.card.style.removeProperty("translate");
    grip = null;
  }

  function press({ target, x, y }) {
    const pile = markedPile();
    const card = document.querySelector(".card[data-mark]");
    if (pile?.contains(target)) grip = { pile, card, x, y };
  }

  function move({ x, y }) {
    if (!grip || Math.hypot(x - grip.x, y - grip.y) < LIFT_PIXELS) return;
    grip.card.setAttribute("data-dragged", "");
    grip.card.style.translate = `${x - grip.x}px ${y - grip.y}px`;
  }

  function release({ x, y }) {
    const { left, top, width, height } = byId("waste").getBoundingClientRect();
    const toWaste = Math.hypot(x - left - width / 2, y - top - height / 2);
    const isDropped = grip && toWaste < Math.min(height, Math.hypot(x - grip.x, y - grip.y));
    const pile = grip?.pile;
    putDown();
    if (isDropped && pile === markedPile()) choose(pile);
  }

  const handlers = { down: press, move, up: release, cancel: putDown };
  for (const [kind, handler] of Object.entries(handlers)) {
    addEventListener(`pointer${kind}`, handler, { signal });
  }
  signal.addEventListener("abort", putDown);
}
