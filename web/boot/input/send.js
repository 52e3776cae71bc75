// Drags and keys reach the early table and Python in the same way, as events on the page.
//
// golf-drop  is sent to a pile's button when its card has been dragged to the waste.
// golf-key   has the key's `name`, such as "3", "d" or "ctrl+z", and whether it `isRepeat`.

// Sends a custom event for the browser's event `cause`. Returns whether a listener handled it.
export function send(target, type, cause, detail = {}) {
  const options = { bubbles: true, cancelable: true, detail: { ...detail, time: cause.timeStamp } };
  return !target.dispatchEvent(new CustomEvent(type, options));
}

// Returns when a click, a drop or a key press happened. That can be long before it is handled.
export const timeOf = (event) => event.detail?.time ?? event.timeStamp;
