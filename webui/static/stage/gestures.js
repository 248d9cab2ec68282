import { between, distance } from './geometry.js';

/** @import { Point } from './geometry.js' */
/**
 * What follows one finger until it lifts. `cancel` is called instead of `end` when a second finger starts a pinch.
 * @typedef {{move: (at: Point) => void, end: (at: Point) => void, cancel: () => void}} Drag
 */
/**
 * @typedef {object} GestureListener
 * @property {(at: Point) => void} tap
 * @property {(from: Point) => Drag | null} drag Returns null to pan instead.
 * @property {(from: Point, to: Point, zoom: number) => void} pan
 */

/** How far a finger may slip, in pixels, and still have tapped. */
const SLIP = 8;
const PIXELS_PER_WHEEL_LINE = 30;

/**
 * Turns a mouse's, a pen's and fingers' events into taps, drags, pans and pinches.
 * @param {HTMLElement} element
 * @param {GestureListener} listener
 */
export function listenForGestures(element, listener) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Point | null} Where the only pointer went down, until it has moved too far for a tap. */
  let pressed = null;
  /** @type {Drag | null} */
  let drag = null;

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const box = element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  function abandon() {
    drag?.cancel();
    drag = null;
    pressed = null;
  }

  element.addEventListener('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    abandon();
    if (pointers.size === 1 && event.button === 0) pressed = placeOf(event);
  });

  element.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    const now = placeOf(event);
    if (!before || (pressed && distance(pressed, now) < SLIP)) return;
    pointers.set(event.pointerId, now);
    if (pressed) drag = listener.drag(pressed);
    pressed = null;

    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) listener.pan(between(before, other), between(now, other), distance(now, other) / (distance(before, other) || 1));
    else if (drag) drag.move(now);
    else listener.pan(before, now, 1);
  });

  element.addEventListener('pointerup', (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const [tapped, dragged] = [pressed, drag];
    pressed = null;
    drag = null;
    if (tapped) listener.tap(tapped);
    dragged?.end(placeOf(event));
  });

  element.addEventListener('pointercancel', (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });

  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * PIXELS_PER_WHEEL_LINE;
    // A touchpad's pinch arrives as small wheel steps with Ctrl held.
    listener.pan(placeOf(event), placeOf(event), Math.exp(-pixels / (event.ctrlKey ? 100 : 500)));
  }, { passive: false });

  element.addEventListener('contextmenu', (event) => event.preventDefault());
  // Left to itself, the browser clicks on a panel that a tap has opened, and swallows the tap that follows a quick drag.
  element.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), { passive: false });
}
