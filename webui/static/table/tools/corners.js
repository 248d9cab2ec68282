import { colours } from '../../draw/palette.js';
import { distance } from '../../stage/geometry.js';
import { update } from '../app.js';
import { stage } from '../board.js';

/** @import { Pen } from '../../draw/pen.js' */
/** @import { Drag } from '../../stage/gestures.js' */
/** @import { Point } from '../../types.js' */

/** How near to a corner a finger must be to take hold of it, in pixels. */
const GRIP = 24;

/** @typedef {{fromScreen: (at: Point) => Point | null, toScreen: (point: Point) => Point | null}} Space What corners are measured in. */

/** @type {Space} */
const onTable = { fromScreen: (at) => stage.toTable(at), toScreen: (point) => stage.toScreen(point) };

/** Corners that a player taps and can then drag. They stay put on the table while the view moves. */
export class Corners {
  /** @type {Point[]} */
  points = [];
  #space;

  /** @param {Space} space */
  constructor(space = onTable) {
    this.#space = space;
  }

  /** @param {Point} at */
  add(at) {
    const point = this.#space.fromScreen(at);
    if (point) this.points.push(point);
    update();
  }

  /**
   * @param {Point} from
   * @returns {Drag | null} null if no corner is there
   */
  drag(from) {
    const index = this.points.findIndex((point) => {
      const at = this.#space.toScreen(point);
      return at && distance(at, from) < GRIP;
    });
    const start = index < 0 ? null : this.#space.toScreen(this.points[index]);
    if (!start) return null;
    // The corner keeps its offset from the finger, so that it need not be hidden under it.
    /** @param {Point} at */
    const move = (at) => {
      this.points[index] = this.#space.fromScreen({ x: start.x + at.x - from.x, y: start.y + at.y - from.y }) ?? this.points[index];
      stage.redraw();
    };
    return { move, end: move, cancel: () => move(from) };
  }

  /**
   * @param {Pen} pen
   * @param {Point[]} order The corners in the order in which to join them.
   */
  paint(pen, order = this.points) {
    const line = order.map(this.#space.toScreen);
    pen.line([...line, ...line.slice(0, 1)], { colour: colours.accent, wash: 0.12 });
    for (const at of line) pen.badge(at, '+', colours.accent, 8);
  }
}
