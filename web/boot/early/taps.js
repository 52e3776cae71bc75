// What the player presses before Python can answer. Each button counts once, however often it is
// pressed, because someone who sees no answer presses again.
import { timeOf } from "../input/send.js";
import { byId, tell } from "../page.js";

const BUTTON = "button[data-command]";

let noted = []; // Any number of piles in order, or else one other button.

const isPile = (button) => "move" in button.dataset;
// Python replaces some buttons with copies, so a button is known by what it does.
const commandOf = (button) => JSON.stringify({ ...button.dataset, pending: undefined });

function buttonOf({ type, target, detail }) {
  if (type !== "golf-key") return target.closest(BUTTON);
  return detail.isRepeat ? null : byId(`pile-${detail.name}`);
}

// Calls `listener` with the button of each click, drop and key, before Python hears of it.
// Returns a function that stops it.
export function listenToPresses(listener) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of ["click", "golf-drop", "golf-key"]) {
    addEventListener(type, (event) => listener(buttonOf(event), event), options);
  }
  return () => listening.abort();
}

function setNoted(buttons) {
  for (const button of noted) button.removeAttribute("data-pending");
  noted = buttons;
  for (const button of noted) button.setAttribute("data-pending", "");
}

export function noteTap(button) {
  if (noted.includes(button)) return;
  setNoted(isPile(button) ? [...noted.filter(isPile), button] : [button]);
  tell("pending");
}

// Python's start blocks the page, and the browser delivers presses from that time only afterwards.
// They are held to the same rule, until the player can have seen the answer.
function filterDelayedPresses(offered, used) {
  const startEnded = performance.now();
  let answerShown = Infinity;
  requestAnimationFrame(() => setTimeout(() => (answerShown = performance.now())));
  const stop = listenToPresses((button, event) => {
    if (timeOf(event) > answerShown) return stop();
    const isDelayed = timeOf(event) <= startEnded;
    const command = button && commandOf(button);
    const isRepeat = used.has(command);
    // A delayed press may land on a button that was not there when the player pressed.
    const isBlind = isDelayed && !offered.has(command);
    if (isRepeat || isBlind) event.stopImmediatePropagation();
    else if (isDelayed) used.add(command);
  });
}

// The commands of all the buttons that the page has now.
export const commandsOnPage = () => new Set([...document.querySelectorAll(BUTTON)].map(commandOf));

// Hands the noted taps to Python. Only those in `offered` count, now and among delayed presses.
export function playNotedTaps(offered) {
  const taps = noted.filter((button) => offered.has(commandOf(button)));
  setNoted([]);
  for (const button of taps) button.click();
  filterDelayedPresses(offered, new Set(taps.map(commandOf)));
}
