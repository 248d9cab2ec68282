import { get } from '../net/http.js';
import { between, centroid } from './geometry.js';

/** @import { Point } from './geometry.js' */
/** @typedef {{origin: number[], step: number, columns: number, rows: number, points: (number[] | null)[]}} Grid */
/**
 * What /api/camera/map gives.
 * @typedef {object} CameraMap
 * @property {number} revision
 * @property {{x: number, y: number, height_in: number}} eye
 * @property {Point[]} view
 * @property {Grid} to_picture
 * @property {Grid} to_table
 */

/** Takes points between the table and the camera's picture, with the lens's distortion. */
export class Lens {
  #map;

  /** @param {CameraMap} map */
  constructor(map) {
    this.#map = map;
    /** The outline of what the camera sees, on the table. */
    this.view = map.view;
  }

  /**
   * @param {Point} point
   * @param {number} height above the table
   */
  toPicture(point, height = 0) {
    const { eye } = this.#map;
    const raised = height > 0 && eye.height_in > height;
    return lookUp(this.#map.to_picture, raised ? between(eye, point, 1 / (1 - height / eye.height_in)) : point);
  }

  /**
   * The point itself if the lens is known there, or else the last such point on the way to it, just past the picture.
   * An outline that leaves the picture can then be filled as if it were whole.
   * @param {Point} point
   * @param {number} height above the table
   */
  clampToLens(point, height = 0) {
    if (this.toPicture(point, height)) return point;
    const middle = centroid(this.view);
    let share = 0;
    for (let step = 0.5; step > 0.004; step /= 2) {
      if (this.toPicture(between(middle, point, share + step), height)) share += step;
    }
    return between(middle, point, share);
  }

  /**
   * @param {Point} pixel
   * @param {number} height above the table
   */
  toTable(pixel, height = 0) {
    const { eye } = this.#map;
    const level = lookUp(this.#map.to_table, pixel);
    return level && height > 0 && eye.height_in > height ? between(eye, level, 1 - height / eye.height_in) : level;
  }
}

/**
 * Interpolates between the four nearest points of a grid. Outside it, or beside a hole, there is no answer.
 * @param {Grid} grid
 * @param {Point} point
 * @returns {Point | null}
 */
function lookUp({ origin, step, columns, rows, points }, point) {
  const across = (point.x - origin[0]) / step;
  const down = (point.y - origin[1]) / step;
  if (!(across >= 0 && down >= 0 && across <= columns - 1 && down <= rows - 1)) return null;

  const column = Math.min(Math.floor(across), columns - 2);
  const row = Math.min(Math.floor(down), rows - 2);
  const first = row * columns + column;
  const [a, b, c, d] = [points[first], points[first + 1], points[first + columns], points[first + columns + 1]];
  if (!a || !b || !c || !d) return null;

  const upper = between({ x: a[0], y: a[1] }, { x: b[0], y: b[1] }, across - column);
  const lower = between({ x: c[0], y: c[1] }, { x: d[0], y: d[1] }, across - column);
  return between(upper, lower, down - row);
}

/** Keeps the lens that belongs to the server's present calibration. */
export class LensKeeper {
  /** @type {Lens | null} */
  lens = null;
  /** @type {number | null} */
  #revision = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** A restarted server counts its revisions afresh, so the next one is fetched whatever its number. */
  invalidate() {
    this.#revision = null;
  }

  /** @param {{revision: number} | null} calibration */
  async follow(calibration) {
    const revision = calibration?.revision ?? null;
    if (revision === null) this.lens = null;
    if (revision === this.#revision) return;
    this.#revision = revision;
    if (revision === null) return;

    /** @type {CameraMap | null} */
    const map = await get('/api/camera/map').catch(() => null);
    if (revision !== this.#revision) return;
    // With no map, nothing is drawn rather than something in the wrong place, and the next state asks again.
    if (!map) this.invalidate();
    this.lens = map && new Lens(map);
    this.#onChange();
  }
}
