// Lets a tap count while another finger rests on the screen, when the browser sends no click for it.
// It uses touch events, because pointer events stop once the resting finger has drifted.
const STILL_PIXELS = 10;

let tap = null; // The finger that may be tapping, and where every finger was when it came down.

function begin({ touches, changedTouches }) {
  const isLaterFinger = touches.length > 1 && changedTouches.length === 1;
  const places = new Map([...touches].map((touch) => [touch.identifier, touch]));
  tap = isLaterFinger ? { id: changedTouches[0].identifier, places } : null;
}

// Any finger that moves makes it a pinch or a drag.
function move({ touches }) {
  const hasMoved = ({ identifier, screenX, screenY }) => {
    const from = tap.places.get(identifier);
    return Math.hypot(screenX - from.screenX, screenY - from.screenY) > STILL_PIXELS;
  };
  if (tap && [...touches].some(hasMoved)) tap = null;
}

function end(event) {
  const isTap = event.changedTouches[0].identifier === tap?.id && event.touches.length > 0;
  tap = null;
  const button = isTap && event.target.closest("button");
  if (!button) return;
  if (event.cancelable) event.preventDefault(); // In case this browser would click too.
  button.click();
}

export function listenForSecondFingers() {
  addEventListener("touchstart", begin, { passive: true });
  addEventListener("touchmove", move, { passive: true });
  addEventListener("touchend", end);
}
