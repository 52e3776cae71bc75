// Drags and keys reach the early table and Python in the same way, as events on the page.
//
// golf-drop  is sent to a pile's button when its card has been dragged to the waste.
// golf-key   has the key's `name`, such as "3", "d" or "ctrl+z", and whether it `isRepeat`.

// Sends an event that `cause` has led to. Returns whether a listener has claimed it.
export function send(target, type, cause, detail = {}) {
  const options = { bubbles: true, cancelable: true, detail: { ...detail, time: cause.timeStamp } };
  return !target.dispatchEvent(new CustomEvent(type, options));
}

// When the player made a click, a drop or a key press. That can be long before it is handled.
export const timeOf = (event) => event.detail?.time ?? event.timeStamp;
