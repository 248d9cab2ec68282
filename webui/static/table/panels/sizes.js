import { baseText } from '../../lib/words.js';
import { command } from '../app.js';
import { menu, numberField } from '../controls.js';

/** @import { Base } from '../../types.js' */

const ROUNDS = [25, 27, 28.5, 30, 32, 40, 50, 60, 65, 70, 80, 90, 100, 120, 130, 160];
const OVALS = [[60, 35], [75, 42], [90, 52], [105, 70], [120, 92], [150, 95], [170, 109]];
const RECTANGLES = [[20, 20], [25, 25], [30, 30], [40, 40], [50, 25], [50, 50], [60, 30], [60, 40], [75, 50], [100, 50], [100, 60], [150, 100]];

/** The bases that are on sale, by name, as commands take them. @type {Map<string, object>} */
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
  return menu('Base', names.map((name) => [name, name]), current, (name) => command('set_base', { models, ...sizes.get(name) }));
}

/**
 * Lines an oval's or a rectangle's outline up with the miniature.
 * @param {Base} base
 */
export function angleField(base) {
  if (base.shape === 'round') return null;
  return numberField('Turned by (degrees)', Math.round(((base.angle_deg ?? 0) + 360) % 360), (degrees) =>
    command('place', { model: base.id, x: base.x, y: base.y, angle_deg: degrees }));
}
