// The facts that a list may lack: how each is worded, asked for and kept.

import { h } from '../lib/dom.js';
import { counted, unitKindNames } from '../lib/words.js';
import { field, page, usesHouseRules } from './page.js';

/** @typedef {import('./types.js').Unit} Unit */
/** @typedef {Exclude<keyof import('./types.js').Facts, 'hull'>} Fact */
/** @typedef {NonNullable<Unit['base_mm']>} BaseSize */

/** @type {Record<string, string>} */
export const roleNames = { hq: 'HQ', elite: 'Elite', troop: 'Troop', fast: 'Fast', heavy: 'Heavy', none: 'No slot' };
export const chartRoles = ['hq', 'elite', 'troop', 'fast', 'heavy'];
/** The answer about a base for a model that has none. */
const HULL = 'hull';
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
 * The line under a unit's name. What came from its datasheet stands out.
 * @param {Unit} unit
 * @param {Unit[]} army
 */
export function summary(unit, army) {
  const nameOf = (/** @type {number | undefined} */ id) => army.find((other) => other.id === id)?.name;
  const host = nameOf(unit.attached_to);
  const head = nameOf(unit.in_slot_of);
  const marked = (/** @type {Fact} */ fact, /** @type {string} */ text) => (unit.filled?.includes(fact) ? h('span', { class: 'filled' }, text) : text);
  const houseRules = usesHouseRules();
  return [
    unit.models && marked('models', counted(unit.models, 'model')),
    unit.reinforced && 'reinforced',
    head ? `one choice with ${head}` : roleNames[unit.role ?? ''] ?? unit.label,
    unit.base_mm && marked('base_mm', sizeText(unit.base_mm)),
    unit.hull && marked('base_mm', 'no base'),
    unit.mv && marked('mv', `Move ${unit.mv} in`),
    ...figures(unit.datasheet ?? {}).map((text) => h('span', { class: 'filled' }, text)),
    houseRules && unit.ld && `Ld ${unit.ld}`,
    houseRules && unitKindNames[unit.kind ?? ''],
    unit.leader && `led by ${unit.leader}`,
    host && `joins ${host}`,
  ].flatMap((part) => (part ? [' · ', part] : [])).slice(1);
}

/** @param {import('./types.js').Datasheet} sheet */
function figures({ wounds, oc }) {
  return [...(wounds ? [counted(wounds, 'wound')] : []), ...(oc === undefined ? [] : [`OC ${oc}`])];
}

/**
 * The ranges that the table will know of a unit.
 * @param {Unit} unit
 */
export function ranges({ datasheet }) {
  const all = [...datasheet?.weapons ?? [], ...datasheet?.auras ?? []];
  return all.length > 0 && h('p', { class: 'muted small' }, all.map(({ name, range_in }) => `${name} ${range_in} in`).join(' · '));
}

/**
 * What is known of one fact.
 * @param {Unit} unit
 * @param {Fact} fact
 */
export function factOf(unit, fact) {
  return fact === 'base_mm' && unit.hull ? HULL : unit[fact];
}

/**
 * Gives a unit a fact that a player has told, or takes it away. Told facts are remembered by the unit's name.
 * @param {Unit} unit
 * @param {Fact} fact
 * @param {unknown} value
 */
export function setFact(unit, fact, value) {
  Object.assign(unit, { [fact]: value === HULL ? undefined : value, told: [...new Set([...unit.told ?? [], fact])] });
  unit.filled = unit.filled?.filter((other) => other !== fact);
  if (fact === 'base_mm') unit.hull = value === HULL;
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
    options.map(([value, text]) => h('option', { value: JSON.stringify(value), selected: same(value, factOf(unit, fact)) }, text)));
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
      return field('Kind', select('Standard', Object.entries(unitKindNames)));
    default:
      return field('Base', select('Any', [...baseOptions(unit), [HULL, 'No base']]));
  }
}

/**
 * @param {Unit} unit
 * @returns {[BaseSize, string][]}
 */
function baseOptions(unit) {
  const known = [...page.bases, ...rectangles];
  if (unit.base_mm && !known.some((base) => same(base, unit.base_mm))) known.unshift(unit.base_mm);
  return known.map((base) => [base, sizeText(base)]);
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
