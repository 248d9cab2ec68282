// The selected place on the table: an empty spot, an objective or a zone.

import { h } from '../../lib/dom.js';
import { zoneNames } from '../../lib/words.js';
import { distance } from '../../stage/geometry.js';
import { command, isLive } from '../app.js';
import { button, closableSection, lengthField, textField } from '../controls.js';
import { select, unitOf } from '../selection.js';

/** @import { Objective, Point, State, Zone } from '../../types.js' */

/** A missed model is offered to a unit that has a model within this many inches. */
const NEARBY = 6;
const STOREY = 3;

/**
 * @param {State} state
 * @param {Point} at
 */
function neighbourOf(state, at) {
  const near = state.bases.filter((base) => base.unit && base.shape === 'round' && distance(base, at) < NEARBY);
  return near.sort((a, b) => Number(a.leader ?? false) - Number(b.leader ?? false) || distance(a, at) - distance(b, at))[0];
}

/**
 * Adds a model like its nearest neighbour, in that one's unit.
 * @param {State} state
 * @param {Point} at
 */
export async function addModel(state, at) {
  const neighbour = neighbourOf(state, at);
  const id = (await command('add_model', { ...at, base_mm: neighbour?.base_mm, unit: neighbour?.unit }))?.id;
  if (id) select({ kind: 'models', ids: [id] });
}

/** @param {Point} at */
export async function addObjective(at) {
  if (await command('set_objective', at)) select(null);
}

/**
 * @param {State} state
 * @param {Point} at
 */
export function spotPanel(state, at) {
  const unit = unitOf(state, neighbourOf(state, at)?.unit);
  return closableSection('spot', 'Add here', () => select(null), h('div', { class: 'actions' },
    button(unit ? `A missed model of ${unit.name}` : 'A missed model', () => addModel(state, at), { icon: 'plus' }),
    button('An objective', () => addObjective(at), { icon: 'flag' })));
}

/** @param {Objective} objective */
export function objectivePanel({ id, name, x, y, text }) {
  return closableSection(`objective ${id}`, name, () => select(null),
    isLive() && text && h('p', {}, text),
    h('p', { class: 'muted small' }, 'Drag it to move it.'),
    textField('Name', name, (typed) => command('set_objective', { objective: id, x, y, name: typed })),
    button('Remove it', () => command('delete_objective', { objective: id }), { class: 'danger' }));
}

/**
 * @param {State} state
 * @param {Zone} zone
 */
export function zonePanel(state, zone) {
  /** @param {object} fields */
  const edit = (fields) => command('set_zone', { zone: zone.id, ...fields });
  const terrain = zone.kind === 'hill' || zone.kind === 'ruin';
  return closableSection(`zone ${zone.id}`, zone.name || zoneNames[zone.kind], () => select(null),
    terrain ? floorFields(state, zone, edit) : h('p', { class: 'muted' }, zone.kind === 'wall' ? 'Mends keep clear of it.' : 'Models in here are out of play.'),
    textField('Name', zone.name ?? '', (name) => edit({ name })),
    button('Remove it', () => command('delete_zone', { zone: zone.id }), { class: 'danger' }));
}

/**
 * @param {State} state
 * @param {Zone} zone
 * @param {(fields: object) => unknown} edit
 */
function floorFields({ settings, camera }, { kind, floors_in: floors = [] }, edit) {
  /** @param {number[]} heights An emptied field takes its floor away. */
  const save = (heights) => edit({ floors_in: heights.filter((height) => height > 0).sort((a, b) => a - b) });
  return [
    h('div', { class: 'row bottom' },
      floors.map((height, index) => lengthField(settings, kind === 'hill' ? 'Height' : `Floor ${index + 1}`, height, (inches) =>
        save(floors.map((other, place) => (place === index ? inches : other))))),
      kind === 'ruin' && button('Floor', () => save([...floors, Math.max(0, ...floors) + STOREY]), { icon: 'plus' })),
    cameraHeightField(settings, camera.calibration?.height_in),
  ];
}

/**
 * Raised models are corrected for parallax, which needs the camera's height. A tape beats the calibration's estimate.
 * @param {State['settings']} settings
 * @param {number | undefined} estimate
 */
export function cameraHeightField(settings, estimate) {
  return lengthField(settings, 'The camera’s height above the table', settings.camera_height_in ?? estimate, (inches) =>
    command('settings', { camera_height_in: inches }));
}
