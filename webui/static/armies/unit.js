// A unit's row in a list, and the dialog that edits it.

import { h } from '../lib/dom.js';
import { icon } from '../lib/icons.js';
import { factField, ranges, setFact, summary } from './facts.js';
import { closeDialog, field, openDialog, usesHouseRules } from './page.js';

/** @typedef {import('./types.js').Unit} Unit */

/** @type {import('./facts.js').Fact[]} */
const houseFacts = ['role', 'models', 'base_mm', 'mv', 'ld', 'kind'];
/** @type {import('./facts.js').Fact[]} */
const commonFacts = ['models', 'base_mm', 'mv'];

/**
 * A unit's name, facts and points.
 * @param {Unit} unit
 * @param {Unit[]} army
 */
export function unitLine(unit, army) {
  return [
    h('span', { class: 'grow' },
      h('strong', {}, unit.nickname ? `${unit.nickname} (${unit.name})` : unit.name),
      h('span', { class: 'facts muted small' }, summary(unit, army))),
    h('span', { class: 'number' }, unit.points > 0 && unit.points),
  ];
}

/**
 * A unit's row, with a button that edits or removes it.
 * @param {Unit} unit
 * @param {Unit[]} army
 * @param {(units: Unit[]) => Promise<boolean> | boolean} change is given the army as it should become
 * @param {...import('../lib/dom.js').Child} below
 */
export function unitRow(unit, army, change, ...below) {
  const onclick = () => editUnit(unit, army, change);
  return h('li', { 'data-key': unit.id, 'data-unit': unit.name },
    h('div', { class: 'row' },
      unitLine(unit, army),
      h('button', { class: 'quiet square', type: 'button', 'aria-label': `Edit ${unit.name}`, onclick }, icon('sliders'))),
    ...below);
}

/**
 * Edits a unit of an army, or a new one to add to it.
 * @param {Unit} unit
 * @param {Unit[]} army
 * @param {(units: Unit[]) => Promise<boolean> | boolean} change
 */
export function editUnit(unit, army, change) {
  const isNew = !army.includes(unit);
  const edited = { ...unit };
  const name = h('input', { name: 'name', value: unit.name, required: true, maxlength: 120, autofocus: isNew });
  const points = h('input', { name: 'points', type: 'number', inputmode: 'decimal', min: 0, step: 'any', required: true, value: isNew ? '' : unit.points });
  const save = () => {
    Object.assign(edited, { name: name.value, points: points.valueAsNumber });
    return change(isNew ? [...army, edited] : army.map((each) => (each === unit ? edited : each)));
  };
  const replaceArmy = async (/** @type {Unit[]} */ units) => await change(units) && closeDialog();
  const copy = { ...unit, id: nextId(army) };
  const facts = usesHouseRules() ? houseFacts : commonFacts;

  openDialog(isNew ? 'Add a unit' : unit.name, isNew ? 'Add' : 'Save', save,
    h('div', { class: 'fields named' }, field('Name', name), field('Points', points)),
    h('div', { class: 'fields' }, facts.map((fact) => factField(fact, edited, (value) => setFact(edited, fact, value)))),
    ranges(unit),
    usesHouseRules() && h('p', { class: 'muted small' }, 'House Ld is on a scale of 1 to 6. It is not the Leadership printed in an army list.'),
    !isNew && h('div', { class: 'row' },
      h('button', { type: 'button', onclick: () => replaceArmy([...army, copy]) }, icon('plus'), 'Add another'),
      h('button', { class: 'danger', type: 'button', onclick: () => replaceArmy(army.filter((each) => each !== unit)) }, icon('bin'), 'Remove')));
}

/** @param {Unit[]} army */
export function nextId(army) {
  return 1 + Math.max(0, ...army.map((unit) => unit.id));
}

/** @param {{points: number}[]} parts */
export function totalPoints(parts) {
  return Math.round(parts.reduce((sum, part) => sum + part.points, 0) * 100) / 100;
}
