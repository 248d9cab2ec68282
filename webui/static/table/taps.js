// A tap does one thing, once: to what was under the finger when it went down.

/** A second tap on the same spot within this time is the same tap, whatever has moved under the finger. */
const DOUBLE_TAP_MS = 400;
const SAME_SPOT = 30;
/** A finger that rests for longer than this no longer holds the page still. */
const LONGEST_PRESS_MS = 1500;

/** The latest tap on a control. `busy` counts its requests that have not been settled for long enough. */
let last = { x: 0, y: 0, at: -Infinity, busy: 0 };
let pressing = 0;

/** Whether a finger is on a control, which a redraw could move or replace before the tap is complete. */
export function isPressing() {
  return pressing !== 0;
}

/**
 * Blocks a repeat of the tap that led to a request, until the request has been answered.
 * @param {Promise<unknown>} request
 */
export async function noteRequest(request) {
  const tap = last;
  if (performance.now() - tap.at > DOUBLE_TAP_MS && tap.busy === 0) return;
  tap.busy += 1;
  await request.catch(() => {});
  setTimeout(() => { tap.busy -= 1; }, tap.at + DOUBLE_TAP_MS - performance.now());
}

/**
 * Whether a tap here would repeat the last one, which is still being handled.
 * @param {{x: number, y: number}} at
 */
export function isEcho({ x, y }) {
  return last.busy > 0 && Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
}

/** @param {() => void} redraw */
export function guardTaps(redraw) {
  const isControl = (/** @type {Event} */ { target }) => target instanceof Element && target.closest('button, a, summary, label');
  function release() {
    if (!pressing) return;
    clearTimeout(pressing);
    pressing = 0;
    redraw();
  }
  addEventListener('pointerdown', (event) => {
    clearTimeout(pressing);
    pressing = isControl(event) ? setTimeout(release, LONGEST_PRESS_MS) : 0;
  }, true);
  addEventListener('pointercancel', release, true);
  addEventListener('click', (event) => {
    queueMicrotask(() => setTimeout(release));
    // A label passes its click on to its field, and a click from the keyboard has no position.
    if (event.detail === 0 || event.target instanceof HTMLInputElement || !isControl(event)) return;
    const at = { x: event.clientX, y: event.clientY };
    if (isEcho(at)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { ...at, at: performance.now(), busy: 0 };
    }
  }, true);
}
