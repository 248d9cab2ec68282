import { between, boxOf, distance, subdivided, visible } from '../stage/geometry.js';
import { colours } from './palette.js';

/** @import { Box, Point } from '../stage/geometry.js' */
/** @import { Area } from '../types.js' */
/**
 * Widths and dashes are in the pen's own pixels. `wash` is the opacity of the filling, and `plain` leaves out
 * the dark edge that keeps a line readable on any mat.
 * @typedef {{colour: string, width?: number, dash?: number[], alpha?: number, wash?: number, plain?: boolean}} Ink
 */
/** @typedef {(Point | null)[]} Line Points on the screen, with null where the camera cannot see. */

const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif';
const LONGEST_LABEL = 34;
/** Covering another label is as bad as covering this many bases. */
const LABEL_WORTH = 5;
/** Straight lines on the table are cut into pieces of this many inches, so that they bend with the lens. */
const PIECE = 2;

const scratch = document.createElement('canvas');

/** Draws things that lie on the table, in one frame of a stage. */
export class Pen {
  /** @type {{box: Box, words: string, colour: string, height: number}[]} */
  #labels = [];
  /** @type {Box[]} What labels should not cover. */
  #kept = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import('../stage/stage.js').Stage} stage
   * @param {number} size How large lines and words are: 1 on a laptop.
   */
  constructor(context, stage, size) {
    this.context = context;
    this.stage = stage;
    this.size = size;
  }

  /** @param {Point & {z?: number}} point */
  at(point) {
    return this.stage.toScreen(point, point.z);
  }

  /**
   * An area's closed outline on the screen.
   * @param {{outline: Point[], z?: number} | Area} area
   * @returns {Line}
   */
  trace(area) {
    const points = area.outline ? subdivided(area.outline, PIECE) : circle(/** @type {Area} */ (area));
    return [...points, ...points.slice(0, 1)].map((point) => this.stage.toScreen(this.stage.sheet?.clampToLens?.(point, area.z) ?? point, area.z));
  }

  /**
   * @param {{outline: Point[], z?: number} | Area} area
   * @param {Ink} ink
   */
  area(area, ink) {
    this.line(this.trace(area), ink);
  }

  /**
   * @param {Line} line
   * @param {Ink} ink
   */
  line(line, { colour, width = 2.2, dash = [], alpha = 1, wash = 0, plain = false }) {
    const { context, size } = this;
    if (wash > 0) {
      context.globalAlpha = wash;
      context.fillStyle = colour;
      context.fill(pathOf(line.filter(Boolean)));
    }
    const path = pathOf(line);
    context.setLineDash(dash.map((length) => length * size));
    if (width > 0 && !plain) this.#stroke(path, colours.ink, width + 2, alpha * 0.55);
    if (width > 0) this.#stroke(path, colour, width, alpha);
    context.setLineDash([]);
    context.globalAlpha = 1;
  }

  /**
   * Draws overlapping areas as one region with one border.
   * @param {Area[]} areas
   * @param {Ink} ink
   */
  union(areas, { colour, width = 1.5, alpha = 1, wash = 0 }) {
    const { canvas } = this.context;
    scratch.width = canvas.width;
    scratch.height = canvas.height;
    const layer = /** @type {CanvasRenderingContext2D} */ (scratch.getContext('2d'));
    layer.setTransform(this.context.getTransform());
    Object.assign(layer, { strokeStyle: colour, fillStyle: colour, lineWidth: 2 * width * this.size });

    const lines = areas.map((area) => this.trace(area));
    for (const line of lines) layer.stroke(pathOf(line));
    const insides = lines.map((line) => pathOf(line.filter(Boolean)));
    layer.globalCompositeOperation = 'destination-out';
    for (const inside of insides) layer.fill(inside);
    const whole = new Path2D();
    for (const inside of insides) whole.addPath(inside);
    layer.globalCompositeOperation = 'source-over';
    layer.globalAlpha = wash;
    layer.fill(whole);

    this.context.globalAlpha = alpha;
    this.context.drawImage(scratch, 0, 0, this.stage.viewport.width, this.stage.viewport.height);
    this.context.globalAlpha = 1;
  }

  /**
   * @param {Point | null} from
   * @param {Point | null} to
   * @param {Ink} ink
   */
  arrow(from, to, ink) {
    if (!from || !to || distance(from, to) < 2) return;
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const barbs = [-0.5, 0.5].map((spread) => ({
      x: to.x - 8 * this.size * Math.cos(heading + spread),
      y: to.y - 8 * this.size * Math.sin(heading + spread),
    }));
    this.line([from, to], ink);
    this.line([barbs[0], to, barbs[1]], { ...ink, dash: [] });
  }

  /**
   * A disc with one sign on it.
   * @param {Point | null} at
   * @param {string} sign
   * @param {string} colour
   */
  badge(at, sign, colour, radius = 7) {
    if (!at) return;
    const disc = new Path2D();
    disc.arc(at.x, at.y, radius * this.size, 0, 2 * Math.PI);
    this.#stroke(disc, colours.ink, 2.5, 0.8);
    this.context.globalAlpha = 1;
    this.context.fillStyle = colour;
    this.context.fill(disc);
    this.#text(at, sign, colour === colours.broken ? colours.white : colours.ink, radius * 1.5);
  }

  /**
   * A model's number, edged so that it reads on any paint.
   * @param {Point | null} at
   * @param {number | undefined} number
   */
  numeral(at, number) {
    if (!at || !number) return;
    Object.assign(this.context, { shadowColor: '#000', shadowBlur: 4 * this.size });
    this.#text(at, String(number), colours.white, 10);
    this.context.shadowBlur = 0;
  }

  /**
   * @param {Point} at
   * @param {string} words
   * @param {string} colour
   * @param {number} height
   */
  #text(at, words, colour, height) {
    Object.assign(this.context, { font: this.#font(height), fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
    this.context.fillText(words, at.x, at.y + 0.05 * height * this.size);
  }

  /**
   * Writes words on a dark plate, at the first of these places that covers the least.
   * An optional label is left out sooner than cover anything.
   * @param {Line} places
   * @param {string} words
   * @param {string} colour
   */
  label(places, words, colour, height = 12, optional = false) {
    const { context, size } = this;
    const letters = [...words];
    const shown = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : words;
    context.font = this.#font(height);
    const half = { x: context.measureText(shown).width / 2 + 7 * size, y: (height / 2 + 4) * size };
    const boxes = places.flatMap((place) => this.#plateAt(place, half) ?? []);
    const covered = boxes.map((box) => this.#kept.filter((kept) => overlap(box, kept)).length +
      LABEL_WORTH * this.#labels.filter((other) => overlap(box, other.box)).length);
    const least = Math.min(...covered);
    const box = optional && least > 0 ? undefined : boxes[covered.indexOf(least)];
    if (box) this.#labels.push({ box, words: shown, colour, height });
    return box;
  }

  /**
   * Labels a shape from the nearest clear place, with an arrow to it.
   * @param {Line} line
   * @param {string} words
   * @param {string} colour
   */
  callout(line, words, colour) {
    const seen = visible(line);
    if (seen.length === 0) return;
    const { left, top, right, bottom } = boxOf(seen);
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const radius = (right - left) / 2;
    const places = [38, 64, 100, 150].flatMap((reach) => [[0, -1], [0, 1], [1.6, -0.7], [-1.6, -0.7], [1.6, 0.7], [-1.6, 0.7]]
      .map(([x, y]) => ({ x: middle.x + x * (radius + reach * this.size), y: middle.y + y * (radius + reach * this.size) })));
    const { width, height } = this.stage.viewport;
    if (middle.x < 0 || middle.y < 0 || middle.x > width || middle.y > height) return;
    const box = this.label(places, words, colour, 13);
    if (!box) return;
    const from = { x: Math.min(Math.max(middle.x, box.left + 8), box.right - 8), y: (box.top + box.bottom) / 2 };
    this.arrow(from, between(middle, from, (radius + 3 * this.size) / distance(middle, from)), { colour, width: 2.5 });
  }

  /** @param {Line} line */
  keepClear(line) {
    const seen = visible(line);
    if (seen.length > 0) this.#kept.push(boxOf(seen));
  }

  /** Writes the labels last, so that no line crosses one. */
  finish() {
    const { context } = this;
    for (const { box, words, colour, height } of this.#labels) {
      const half = { x: (box.right - box.left) / 2, y: (box.bottom - box.top) / 2 };
      const plate = new Path2D();
      // Safari has roundRect only from version 16.
      plate.arc(box.left + half.y, box.top + half.y, half.y, Math.PI / 2, -Math.PI / 2);
      plate.arc(box.right - half.y, box.top + half.y, half.y, -Math.PI / 2, Math.PI / 2);
      const alarm = colour === colours.broken;
      Object.assign(context, { globalAlpha: alarm ? 1 : 0.82, fillStyle: alarm ? '#d81f3b' : colours.ink });
      context.fill(plate);
      context.globalAlpha = 1;
      this.#text({ x: box.left + half.x, y: box.top + half.y }, words, alarm ? colours.white : colour, height);
    }
  }

  /**
   * Places for a label that leave a shape uncovered: above it and below it.
   * @param {Line} line
   */
  around(line) {
    const seen = visible(line);
    if (seen.length === 0) return [];
    const { left, top, right, bottom } = boxOf(seen, 15 * this.size);
    const x = (left + right) / 2;
    const further = 18 * this.size;
    return [{ x, y: top }, { x, y: bottom }, { x, y: top - further }, { x, y: bottom + further }];
  }

  /**
   * @param {Point | null} place
   * @param {Point} half
   */
  #plateAt(place, half) {
    const { width, height } = this.stage.viewport;
    const reach = 30 * this.size;
    if (!place || place.x < -reach || place.y < -reach || place.x > width + reach || place.y > height + reach) return null;
    const x = Math.min(width - half.x, Math.max(half.x, place.x));
    const y = Math.min(height - half.y, Math.max(half.y, place.y));
    return { left: x - half.x, top: y - half.y, right: x + half.x, bottom: y + half.y };
  }

  /** @param {number} height */
  #font(height) {
    return `700 ${height * this.size}px ${FONT}`;
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   * @param {number} alpha
   */
  #stroke(path, colour, width, alpha) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width * this.size, globalAlpha: alpha, lineJoin: 'round', lineCap: 'round' });
    this.context.stroke(path);
  }
}

/** @param {Area} area */
function circle({ x, y, radius_in: radius = 0 }) {
  const corners = radius > 2 ? 96 : 28;
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** @param {Line} line */
function pathOf(line) {
  const path = new Path2D();
  line.forEach((point, index) => {
    if (point && line[index - 1]) path.lineTo(point.x, point.y);
    else if (point) path.moveTo(point.x, point.y);
  });
  return path;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
