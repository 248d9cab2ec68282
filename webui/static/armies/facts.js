// The facts that a list may lack: how each is worded, asked for and kept.

import { h } from '../lib/dom.js';
import { counted } from '../lib/words.js';
import { field, page } from './page.js';

/** @typedef {import('./types.js').Unit} Unit */
/** @typedef {keyof import('./types.js').Facts} Fact */
/** @typedef {NonNullable<Unit['base_mm']>} BaseSize */

/** @type {Record<string, string>} */
export const roleNames = { hq: 'HQ', elite: 'Elite', troop: 'Troop', fast: 'Fast', heavy: 'Heavy', none: 'No slot' };
export const chartRoles = ['hq', 'elite', 'troop', 'fast', 'heavy'];

/** @type {Record<string, string>} */
const kindNames = { knights: 'Knights', grun: 'Grün', swarm: 'Swarm' };
const rectangles = [[20, 20], [25, 25], [30, 30], [40, 40], [50, 25], [50, 50], [60, 30], [100, 50]].map((rect) => ({ rect }));

/** @param {Record<string, number>} choices */
export function choicesText(choices) {
  return chartRoles.filter((role) => choices[role] > 0).map((role) => `${choices[role]} ${roleNames[role]}`).join(', ');
}

/** @param {BaseSize} base */
function sizeText(base) {
  if (typeof base === 'number') return `${base} mm`;
  return Array.isArray(base) ? base.join('×') : `${base.rect.join('×')} ${base.rect[0] === base.rect[1] ? 'square' : 'oblong'}`;
}

/**
 * The line under a unit's name.
 * @param {Unit} unit
 * @param {Unit[]} army
 */
export function summary(unit, army) {
  const nameOf = (/** @type {number | undefined} */ id) => army.find((other) => other.id === id)?.name;
  const host = nameOf(unit.attached_to);
  const head = nameOf(unit.in_slot_of);
  return [
    unit.models && counted(unit.models, 'model'),
    unit.reinforced && 'reinforced',
    head ? `one choice with ${head}` : roleNames[unit.role ?? ''] ?? unit.label,
    unit.base_mm && sizeText(unit.base_mm),
    unit.mv && `Move ${unit.mv} in`,
    unit.ld && `Ld ${unit.ld}`,
    kindNames[unit.kind ?? ''],
    unit.leader && `led by ${unit.leader}`,
    host && `joins ${host}`,
  ].filter(Boolean).join(' · ');
}

/**
 * Gives a unit a fact that a player has told, or takes it away. Told facts are remembered by the unit's name.
 * @param {Unit} unit
 * @param {Fact} fact
 * @param {unknown} value
 */
export function tell(unit, fact, value) {
  Object.assign(unit, { [fact]: value, told: [...new Set([...unit.told ?? [], fact])] });
}

/**
 * The control that asks for one fact.
 * @param {Fact} fact
 * @param {Unit} unit
 * @param {(value: unknown) => void} onAnswer is given undefined for no answer
 */
export function factField(fact, unit, onAnswer) {
  const answered = (/** @type {Event} */ event) => {
    const control = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (control.value === '') onAnswer(undefined);
    else onAnswer(control.type === 'number' ? control.valueAsNumber : JSON.parse(control.value));
  };
  /**
   * @param {string} blank
   * @param {[unknown, string][]} options
   */
  const select = (blank, options) => h('select', { name: fact, onchange: answered },
    h('option', { value: '' }, blank),
    options.map(([value, text]) => h('option', { value: JSON.stringify(value), selected: same(value, unit[fact]) }, text)));
  const number = { type: 'number', name: fact, min: 1, placeholder: '?', oninput: answered };

  switch (fact) {
    case 'models':
      return field('Models', h('input', { ...number, max: 500, inputmode: 'numeric', value: unit.models }));
    case 'mv':
      return field('Move, in', h('input', { ...number, max: 99, step: 'any', inputmode: 'decimal', value: unit.mv }));
    case 'role':
      return field('Role', select('Choose…', Object.entries(roleNames)));
    case 'ld':
      return field('House Ld', select('3', [1, 2, 4, 5, 6].map((ld) => [ld, String(ld)])));
    case 'kind':
      return field('Kind', select('Standard', Object.entries(kindNames)));
    default:
      return field('Base', select('Any', baseOptions(unit).map((base) => [base, sizeText(base)])));
  }
}

/** @param {Unit} unit */
function baseOptions(unit) {
  const known = [...page.bases, ...rectangles];
  return !unit.base_mm || known.some((base) => same(base, unit.base_mm)) ? known : [unit.base_mm, ...known];
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
