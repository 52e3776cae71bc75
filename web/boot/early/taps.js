// Remembers what the player presses before Python has started. Each button counts once, however
// often it is pressed, because someone who sees no response presses again.
import { timeOf } from "../input/send.js";
import { byId, tell } from "../page.js";

const BUTTON = "button[data-command]";

let noted = []; // The buttons to press later: any number of piles in order, or one other button.

const isPile = (button) => "move" in button.dataset;
// Returns a key for what a button does. Python replaces some buttons, so the element will not do.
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
// This ignores repeated presses among them too, until the player can have seen a response.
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
    const isUnseen = isDelayed && !offered.has(command);
    if (isRepeat || isUnseen) event.stopImmediatePropagation();
    else if (isDelayed) used.add(command);
  });
}

// Returns the commands of all the buttons that the page has now.
export const commandsOnPage = () => new Set([...document.querySelectorAll(BUTTON)].map(commandOf));

// Clicks the noted buttons, now that Python is listening. Only the commands in `offered` count,
// here and among delayed presses.
export function playNotedTaps(offered) {
  const taps = noted.filter((button) => offered.has(commandOf(button)));
  setNoted([]);
  for (const button of taps) button.click();
  filterDelayedPresses(offered, new Set(taps.map(commandOf)));
}
