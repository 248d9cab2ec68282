// The units that a player owns, typed or imported.

import { h } from '../lib/dom.js';
import { icon } from '../lib/icons.js';
import { counted } from '../lib/words.js';
import { chartRoles, choicesText } from './facts.js';
import { Importer } from './importer.js';
import { card } from './page.js';
import { chartAction } from './session.js';
import { editUnit, nextId, totalPoints, unitRow } from './unit.js';

/** @typedef {import('./types.js').Unit} Unit */

export const collectionImporter = new Importer('tapeless.collection', { needsRoles: true });

/** @param {Unit[]} units */
function collect(units) {
  return chartAction({ type: 'collect', units });
}

/**
 * A list that is being added to the collection, or nothing.
 * @param {Unit[]} collection
 */
export function collectionDraft(collection) {
  const offset = nextId(collection) - 1;
  const renumbered = (/** @type {Unit} */ unit) => ({
    ...unit,
    id: unit.id + offset,
    attached_to: unit.attached_to && unit.attached_to + offset,
    in_slot_of: unit.in_slot_of && unit.in_slot_of + offset,
  });
  return collectionImporter.review((units) => collect([...collection, ...units.map(renumbered)]),
    h('button', { class: 'primary grow' }, 'Add to my collection'));
}

/** @param {Unit[]} collection */
export function collectionCard(collection) {
  const choices = collection.filter((unit) => !unit.in_slot_of);
  const owned = Object.fromEntries(chartRoles.map((role) => [role, choices.filter((unit) => unit.role === role).length]));
  const withoutRole = choices.filter((unit) => !unit.role);
  const list = h('ul', { class: 'units' }, collection.map((unit) => unitRow(unit, collection, collect)));
  const add = () => editUnit({ id: nextId(collection), name: '', points: 0, role: 'troop' }, collection, collect);

  return card('collection', 'Your collection', h('button', { onclick: add }, icon('plus'), 'Unit'),
    collection.length === 0
      ? [h('p', { class: 'muted' }, 'Add the units that you own, from lists or one by one. They are kept for next time.'), collectionImporter.source()]
      : [
        h('p', {}, [choicesText(owned), `${totalPoints(collection)} points`].filter(Boolean).join(' · ')),
        withoutRole.length > 0 && h('p', { class: 'notice close' }, `Give a role to ${withoutRole.map((unit) => unit.name).join(', ')}.`),
        h('div', {},
          h('details', { 'data-key': 'units', open: withoutRole.length > 0 }, h('summary', {}, `Edit its ${counted(collection.length, 'unit')}`), list),
          h('details', { 'data-key': 'import' }, h('summary', {}, 'Add from a list'), collectionImporter.source())),
      ]);
}
