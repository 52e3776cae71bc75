// The guided opening until Python takes it over. It shows the steps that the build has recorded.
import { language } from "../language.js";
import { byId, plan, readStored, root, tell } from "../page.js";
import { paint } from "../paint.js";

let step = null; // How many moves are made, if the opening is on the table.
let isSkipped = false;

// A reload keeps the tab's history entry, even where storage is denied.
function remember() {
  try {
    history.replaceState({ ...history.state, guide: { step, isSkipped } }, "");
  } catch {} // The browser limits how often a page may do that.
}

function showStep() {
  const { move, said } = language.opening[step];
  root.dataset.early = move && !isSkipped ? "guide" : "table";
  if (!isSkipped) byId("announcer").textContent = said;
  if (!isGuiding()) tell("waiting");
}

function pointAtMarkedCard() {
  document.querySelector(".card[data-mark]").animate({ scale: [1, 1.15, 1] }, 240);
  byId("announcer").textContent = byId("talk-words").textContent;
}

export const isGuiding = () => root.dataset.early === "guide";

// The step that a saved hole is at, or -1 if it is not following the guide.
export function savedStep(holeId) {
  const { guided, moves, cursor } = readStored(`golf.hole.${holeId}`) ?? {};
  if (guided !== true) return -1;
  const made = String(moves).slice(0, cursor);
  const guideMoves = plan.opening.map(({ move }) => move).join("");
  return guideMoves.startsWith(made) ? made.length : -1;
}

// Shows the opening from `firstStep`, or from where this tab had got to before a reload.
export function startGuide(firstStep) {
  const before = history.state?.guide;
  step = language.opening[before?.step] ? before.step : firstStep;
  isSkipped = Boolean(before?.isSkipped);
  // Each recorded step holds only what changes.
  language.opening.slice(0, step + 1).forEach(paint);
  showStep();
}

// Answers a press on any button while the guide is on.
export function pressInGuide(button) {
  if (button.dataset.move === language.opening[step].move) {
    paint(language.opening[++step]);
  } else if (button.dataset.command === "dismiss") {
    isSkipped = true;
    byId("pile-d").focus({ preventScroll: true });
  } else {
    return pointAtMarkedCard();
  }
  showStep();
  remember();
}

// What Python needs to go on from here. `opening` is null if the guide was never shown.
export function guideSoFar() {
  const opening = step === null ? null : root.dataset.moves;
  return { opening, isGuided: step !== null && !isSkipped };
}
