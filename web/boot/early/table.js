// The table until Python takes it over. It shows recorded pictures, and knows no rule of the game.
import { language } from "../language.js";
import { byId, plan, readStored, root, tell } from "../page.js";
import { exposedCard, layout, makeCards, paint } from "../paint.js";
import { guideSoFar, isGuiding, pressInGuide, startGuide } from "./guide.js";
import { findPicture, keepPicture } from "./saved.js";
import { commandsOnPage, listenToPresses, noteTap, playNotedTaps } from "./taps.js";

let stopListening;
let lastSeen; // The cards and the buttons, as the player saw them before Python drew.

function press(button) {
  if (!button || !root.dataset.early || root.dataset.status !== "loading") return;
  if (isGuiding()) pressInGuide(button);
  else noteTap(button);
}

// Python calls this before it draws.
function beginHandOver() {
  stopListening();
  lastSeen = { layout: layout(), commands: commandsOnPage() };
  delete root.dataset.early;
  return JSON.stringify(guideSoFar());
}

// Python calls this once it has drawn. A tap counts only on the cards that the player saw.
function finishHandOver() {
  playNotedTaps(layout() === lastSeen.layout ? lastSeen.commands : new Set());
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
    root.dataset.early = "table";
    tell("waiting");
  } else if (isNewcomer() && language.opening) {
    startGuide();
  } else {
    paintRule();
  }
}

export function showEarlyTable() {
  window.golfTable = { beginHandOver, finishHandOver, exposedCard, keepPicture, paint };
  makeCards();
  if (root.dataset.status === "loading") paintFirst();
  stopListening = listenToPresses(press);
}
