// The table until Python takes it over. It shows recorded pictures, and knows no rule of the game.
import { language } from "../language.js";
import { byId, plan, readStored, root, tell } from "../page.js";
import { makeCards, paint, shownCards } from "../paint.js";
import { listenForDrags } from "./drag.js";
import { findPicture, keepPicture } from "./saved.js";

const listening = new AbortController();
let step = null; // Of the guided opening, if that is on the table.
let isGuided = false;
let pending = null; // The button that was last tapped.

function setPending(button) {
  pending?.removeAttribute("data-pending");
  pending = button;
  pending?.setAttribute("data-pending", "");
}

function wait() {
  root.dataset.early = "table";
  tell("waiting");
}

function showStep(number) {
  step = number;
  const { move, said, ...picture } = language.opening[step];
  paint(picture);
  if (move) byId("announcer").textContent = said;
  else wait();
}

function skip() {
  isGuided = false;
  wait();
  byId("pile-d").focus({ preventScroll: true });
}

function pointAtMarkedCard() {
  document.querySelector(".card[data-mark]").animate({ scale: [1, 1.15, 1] }, 240);
  byId("announcer").textContent = byId("talk-words").textContent;
}

function markedPile() {
  return root.dataset.early === "guide" ? byId(`pile-${language.opening[step].move}`) : null;
}

function choose(button) {
  if (!markedPile()) {
    setPending(button);
    tell("pending");
  } else if (button === markedPile()) {
    showStep(step + 1);
  } else if (button.dataset.command === "dismiss") {
    skip();
  } else {
    pointAtMarkedCard();
  }
}

function onClick({ target }) {
  const button = target.closest("button[data-command]");
  if (button && root.dataset.status === "loading") choose(button);
}

function onKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // By place where the layout has no such letter or digit there, as keys.py has it.
  const place = event.code.replace(/^(Digit|Key)/, "");
  const key = /^[a-z]$/i.test(event.key) || event.code.startsWith("Numpad") ? event.key : place;
  if (!event.shiftKey) byId(`pile-${key.toLowerCase()}`)?.click();
}

function handOver() {
  listening.abort();
  const tap = pending && { ...pending.dataset };
  const opening = step === null ? null : root.dataset.moves;
  setPending(null);
  delete root.dataset.early;
  return JSON.stringify({ opening, isGuided, cards: shownCards, tap });
}

const isFramed = () => parent !== window || "embed" in root.dataset;

function isLink() {
  const parameter = new RegExp(`([?&;]|%26)(${plan.linkParameters.join("|")})(=|%3D)`, "i");
  return parameter.test(location.search);
}

export const isNewcomer = () => !isFramed() && !isLink() && !readStored("golf.version");

function paintRule() {
  const run = byId("rule").querySelector("[data-cards]");
  run.innerHTML = run.dataset.cards.replace(/\w+ ?/g, (card) => plan.faces[card.trim()]);
  byId("rule").hidden = false;
}

function paintFirst() {
  // A reloaded tab goes on with its own hole, whatever its address says.
  const holeId = history.state?.hole ?? (isLink() ? "" : readStored("golf.table"));
  const picture = !isFramed() && findPicture(holeId);
  if (picture) {
    paint(picture);
    wait();
  } else if (isNewcomer() && language.opening) {
    root.dataset.early = "guide";
    isGuided = true;
    showStep(0);
  } else {
    paintRule();
  }
}

export function showEarlyTable() {
  window.golfTable = { handOver, keepPicture, paint };
  makeCards();
  if (root.dataset.status === "loading") paintFirst();
  if (root.dataset.early) {
    addEventListener("click", onClick, { signal: listening.signal });
    addEventListener("keydown", onKey, { signal: listening.signal });
    listenForDrags(markedPile, choose, listening.signal);
  }
}
