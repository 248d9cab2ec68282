import { between, turned } from './geometry.js';

/** @import { Box, Point } from './geometry.js' */

const MAX_ZOOM = 10;

/** Where a sheet (the camera's picture, or the map) lies on the screen: fitted, turned, zoomed and panned. */
export class Viewport {
  width = 1;
  height = 1;
  quarterTurns = 0;
  zoom = 1;
  /** @type {Box} */
  #sheet = { left: 0, top: 0, right: 1, bottom: 1 };
  /** The sheet's point that is in the middle of the screen. */
  #centre = { x: 0.5, y: 0.5 };

  /** @param {Box} sheet */
  show(sheet) {
    const old = this.#sheet;
    this.#sheet = sheet;
    const sameSize = Math.abs((sheet.right - sheet.left) / (old.right - old.left) - 1) < 0.2;
    if (!sameSize) this.zoom = 1;
    this.#keepInView();
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.#keepInView();
  }

  /** @param {number} quarterTurns */
  rotateTo(quarterTurns) {
    this.quarterTurns = quarterTurns;
    this.#keepInView();
  }

  /** Screen pixels to one unit of the sheet. */
  get scale() {
    const [across, down] = this.#screenAlongSheet();
    const { left, top, right, bottom } = this.#sheet;
    return this.zoom * Math.min(across / (right - left), down / (bottom - top));
  }

  /** @param {Point} point */
  toScreen(point) {
    const offset = turned({ x: point.x - this.#centre.x, y: point.y - this.#centre.y }, this.#radians());
    const scale = this.scale;
    return { x: this.width / 2 + offset.x * scale, y: this.height / 2 + offset.y * scale };
  }

  /** @param {Point} point */
  toSheet(point) {
    const offset = turned({ x: point.x - this.width / 2, y: point.y - this.height / 2 }, -this.#radians());
    return { x: this.#centre.x + offset.x / this.scale, y: this.#centre.y + offset.y / this.scale };
  }

  /**
   * Zooms by a factor, and brings what was at `from` on the screen to `to`.
   * @param {Point} from
   * @param {Point} to
   */
  move(from, to, factor = 1) {
    const held = this.toSheet(from);
    this.zoom = Math.min(MAX_ZOOM, Math.max(1, this.zoom * factor));
    const now = this.toSheet(to);
    this.#centre = { x: this.#centre.x + held.x - now.x, y: this.#centre.y + held.y - now.y };
    this.#keepInView();
  }

  /**
   * Fills the screen with a part of the sheet, or with all of it.
   * @param {Box} part
   */
  frame(part = this.#sheet) {
    const [across, down] = this.#screenAlongSheet();
    const scale = Math.min(across / (part.right - part.left), down / (part.bottom - part.top));
    this.zoom = Math.min(MAX_ZOOM, Math.max(1, (this.zoom * scale) / this.scale));
    if (this.zoom < 1.01) this.zoom = 1;
    this.#centre = between({ x: part.left, y: part.top }, { x: part.right, y: part.bottom });
    this.#keepInView();
  }

  #radians() {
    return (this.quarterTurns * Math.PI) / 2;
  }

  #screenAlongSheet() {
    return this.quarterTurns % 2 === 0 ? [this.width, this.height] : [this.height, this.width];
  }

  #keepInView() {
    const [across, down] = this.#screenAlongSheet();
    const { left, top, right, bottom } = this.#sheet;
    this.#centre = {
      x: within(this.#centre.x, left, right, across / this.scale),
      y: within(this.#centre.y, top, bottom, down / this.scale),
    };
  }
}

/**
 * The nearest centre for which a window of this span stays between low and high.
 * @param {number} centre
 * @param {number} low
 * @param {number} high
 * @param {number} span
 */
function within(centre, low, high, span) {
  if (span >= high - low) return (low + high) / 2;
  return Math.min(high - span / 2, Math.max(low + span / 2, centre));
}
