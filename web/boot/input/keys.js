// Names each key in the same way on every layout, and limits what the browser does with keys.
// web/app/dialogs/keys.py says what each name does.
import { byId, root } from "../page.js";
import { send } from "./send.js";

const SCROLLING_KEY = /^(Arrow\w+|PageUp|PageDown|Home|End| )$/;

// Returns a key's character. On a non-Latin layout, that is the Latin one in the same place.
// `key` is the character that the layout gives, and `code` is the place on the keyboard.
function characterOf({ key, code }) {
  const isForeignDigit = /^Numpad\d$/.test(code) && /^\p{Nd}$/u.test(key);
  const isForeignLetter = code.startsWith("Key") && !/^[a-z?,.]$/i.test(key);
  return (isForeignDigit || isForeignLetter ? code.at(-1) : key).toLowerCase();
}

function nameOf(event) {
  const shift = event.shiftKey ? "shift+" : "";
  if (event.ctrlKey || event.metaKey) return `ctrl+${shift}${characterOf(event)}`;
  // A column's key goes by its place, because layouts differ on whether a digit needs Shift.
  if (/^Digit[1-7]$/.test(event.code)) return shift + event.code.at(-1);
  return characterOf(event);
}

// Returns whether a key would scroll a host's page, as it does if the game has nothing to scroll.
function wouldScrollHost({ key, target }) {
  if (!SCROLLING_KEY.test(key) || (key === " " && target.closest("button"))) return false;
  return document.body.scrollHeight <= document.body.clientHeight;
}

// Shows or hides the focus ring. Browsers would show it after any key, even one that plays a card.
function showFocusRing(isShown) {
  root.toggleAttribute("data-pointer", !isShown);
}

function onKey(event) {
  const { key, repeat: isRepeat, target } = event;
  if (!key) return; // Autofill sends key events with no key.
  if (SCROLLING_KEY.test(key) || key === "Tab" || key === "Enter") showFocusRing(true);
  // A held Enter would press its button again and again. Only Undo and Redo are safe to repeat.
  if (key === "Enter" && isRepeat && !target.closest("#undo, #redo, textarea")) {
    event.preventDefault();
  }
  if (byId("dialog").open || event.altKey) return;
  const isClaimed = send(document, "golf-key", event, { name: nameOf(event), isRepeat });
  if (isClaimed || wouldScrollHost(event)) event.preventDefault();
}

export function listenForKeys() {
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", () => showFocusRing(false));
}
