import { colours } from '../../draw/palette.js';
import { h } from '../../lib/dom.js';
import { baseText } from '../../lib/words.js';
import { turned } from '../../stage/geometry.js';
import { command } from '../app.js';
import { dragPreview, stage } from '../board.js';
import { field, menu } from '../controls.js';

/** @import { Base } from '../../types.js' */

const ROUNDS = [25, 27, 28.5, 30, 32, 40, 50, 60, 65, 70, 80, 90, 100, 120, 130, 160];
const OVALS = [[60, 35], [75, 42], [90, 52], [105, 70], [120, 92], [150, 95], [170, 109]];
const RECTANGLES = [[20, 20], [25, 25], [30, 30], [40, 40], [50, 25], [50, 50], [60, 30], [60, 40], [75, 50], [100, 50], [100, 60], [150, 100]];

/** The bases that are on sale, by name, as commands take them. @type {Map<string, {base_mm: number | number[], shape?: string}>} */
const sizes = new Map();
for (const mm of ROUNDS) sizes.set(`${mm} mm`, { base_mm: mm });
for (const mm of OVALS) sizes.set(`${mm.join(' × ')} mm`, { base_mm: mm });
for (const mm of RECTANGLES) sizes.set(`${mm.join(' × ')} mm rectangle`, { base_mm: mm, shape: 'rectangle' });

/** @param {Base} base */
function sizeName(base) {
  return base.shape === 'rectangle' ? `${baseText(base)} rectangle` : baseText(base);
}

/** @param {Base[]} bases */
export function sizeMenu(bases) {
  const current = bases.every((base) => sizeName(base) === sizeName(bases[0])) ? sizeName(bases[0]) : 'Several';
  const names = sizes.has(current) ? [...sizes.keys()] : [current, ...sizes.keys()];
  const models = bases.map(({ id }) => id);
  return menu('Base', names.map((name) => [name, name]), current, (name) => {
    const size = sizes.get(name);
    return size && command('set_base', { models, ...size });
  });
}

/**
 * Lines ovals' or rectangles' outlines up with their miniatures. They follow the slider, and are saved when it is let go.
 * @param {Base[]} bases
 */
export function angleSlider(bases) {
  const [{ shape, base_mm: size, angle_deg: angle = 0 }] = bases;
  if ((shape !== 'oval' && shape !== 'rectangle') || bases.some((base) => sizeName(base) !== sizeName(bases[0]))) return null;

  /** @param {{currentTarget: HTMLInputElement}} event */
  function oninput({ currentTarget: { valueAsNumber: degrees } }) {
    dragPreview.paint = (pen) => bases.forEach((base) => pen.area(turnedTo(base, degrees), { colour: colours.accent, wash: 0.3 }));
    stage.redraw();
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function onchange({ currentTarget: { valueAsNumber: degrees } }) {
    dragPreview.paint = null;
    command('set_base', { models: bases.map(({ id }) => id), base_mm: size, shape, angle_deg: degrees });
  }

  const value = Math.round(angle + 720) % 180;
  return field('Line it up', h('input', { type: 'range', min: 0, max: 179, value, 'aria-label': 'Line it up', oninput, onchange }));
}

/**
 * @param {Base} base
 * @param {number} degrees
 */
function turnedTo({ x, y, z, outline = [], angle_deg: angle = 0 }, degrees) {
  const offsets = outline.map((corner) => turned({ x: corner.x - x, y: corner.y - y }, ((degrees - angle) * Math.PI) / 180));
  return { z, outline: offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y })) };
}
