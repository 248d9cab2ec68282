// The selected models: making a unit of them, and mending whatever the camera got wrong.

import { h } from '../../lib/dom.js';
import { toggled } from '../../lib/lists.js';
import { baseText, counted, lengthText, perInch } from '../../lib/words.js';
import { app, command, isLive, mayPlay, showToast, useTool } from '../app.js';
import { button, closableSection, lengthField, menu, namedOptions, segments, sideSign } from '../controls.js';
import { select, unitOf } from '../selection.js';
import { hullTool } from '../tools/outline.js';
import { leaderTool, swapTool } from '../tools/pick.js';
import { undo } from '../undo.js';
import { optionList } from './options.js';
import { angleSlider, sizeMenu } from './sizes.js';
import { unitCard } from './units.js';
import { woundCounter } from './wounds.js';

/** @import { Base, State } from '../../types.js' */

const USUAL_RANGES = [3, 6, 9, 12, 18, 24];

/**
 * @param {State} state
 * @param {Base[]} bases
 */
export function modelsPanel(state, bases) {
  const models = bases.map(({ id }) => id);
  const only = bases.length === 1 && app.tool?.name !== 'lasso' ? bases[0] : undefined;
  const unit = unitOf(state, only?.unit);
  const title = only ? [unit && sideSign(state, unit.side), only.name || 'A model in no unit'] : counted(bases.length, 'model');
  const sharedUnit = bases.every((base) => base.unit === bases[0].unit) ? bases[0].unit ?? '' : 'mixed';
  /** @type {[string, string][]} */
  const mixed = sharedUnit === 'mixed' ? [['mixed', 'Several']] : [];

  return closableSection(`models ${only?.id}`, title, () => select(null),
    only && about(state, only),
    unit && state.turn.phase !== 'deployment' && [mayPlay() && woundCounter(state, unit), optionList(state, unit)],
    mayPlay() && [
      !unit && newUnitButtons(state, models),
      h('div', { class: 'actions' }, only && ownActions(state, only), sharedActions(bases)),
      floors(state, bases),
      h('div', { class: 'row' },
        menu('Unit', [...mixed, ['', 'None'], ...namedOptions(state.units)], sharedUnit, (id) => command('assign', { models, unit: id })),
        sizeMenu(bases)),
      angleSlider(bases),
      only && rangeRings(state, only),
    ],
    unit && unitCard(state, unit));
}

/**
 * @param {State} state
 * @param {Base} base
 */
function about(state, base) {
  const model = state.units.flatMap((unit) => unit.models).find(({ id }) => id === base.id);
  const facts = [
    baseText(base),
    base.leader && state.settings.leaders && '★ leader',
    isLive() && model?.command === 'broken' && 'out of command',
    base.unseen && 'hidden: drag it to where it is',
    base.pinned && 'pinned',
    base.out_of_play && 'out of play',
  ];
  return h('div', {}, h('p', { class: 'muted small' }, facts.filter(Boolean).join(' · ')), isLive() && model?.text && h('p', {}, model.text));
}

/**
 * @param {State} state
 * @param {string[]} models
 */
function newUnitButtons(state, models) {
  /** @param {string} side */
  async function make(side) {
    const id = (await command('make_unit', { models, side }))?.id;
    if (!id) return;
    select({ kind: 'unit', id });
    useTool(state.settings.leaders && models.length > 1 ? leaderTool(id) : null);
  }
  return h('div', { class: 'actions', 'data-key': 'new unit' }, state.sides.map((side) =>
    h('button', { class: 'make', onclick: () => make(side.id) }, sideSign(state, side.id), `New ${side.name} unit`)));
}

/**
 * @param {State} state
 * @param {Base} base
 */
function ownActions(state, base) {
  return [
    base.unit && state.settings.leaders && !base.leader && button('Make leader', () => command('set_leader', { model: base.id }), { icon: 'crown' }),
    base.unit && button('Swap', () => useTool(swapTool(base)), { icon: 'swap' }),
    button('Outline hull', () => useTool(hullTool(base)), { icon: 'hull' }),
  ];
}

/** @param {string[]} models */
export async function dismiss(models) {
  if (await command('dismiss', { models })) showToast({ words: `${counted(models.length, 'ring')} dismissed.`, action: { label: 'Undo', run: undo } });
}

/** @param {Base[]} bases */
function sharedActions(bases) {
  const models = bases.map(({ id }) => id);
  const pinned = bases.every((base) => base.pinned);
  return [
    button('Pin', () => command('pin', { models, pinned: !pinned }), { icon: 'pin', pressed: pinned }),
    bases.every((base) => base.unit) && button('Casualty', () => command('remove', { models }), { icon: 'minus' }),
    button('Not a model', () => dismiss(models), { icon: 'bin' }),
  ];
}

/**
 * @param {State} state
 * @param {Base[]} bases
 */
function floors(state, bases) {
  const zone = state.zones.find(({ id }) => bases.every((base) => base.terrain === id));
  if (!zone?.floors_in) return null;
  /** @type {[number, string][]} */
  const upper = zone.floors_in.map((height, index) => [index + 1, `${lengthText(height, state.settings)} up`]);
  const models = bases.map(({ id }) => id);
  return segments('Floor', [[0, 'Ground'], ...upper], bases.map((base) => base.floor ?? 0), (floor) => command('set_floor', { models, floor }));
}

/**
 * @param {State} state
 * @param {Base} base
 */
function rangeRings({ rings, settings }, base) {
  const shown = rings.filter((ring) => ring.model === base.id).map((ring) => ring.range_in);
  /** @param {number} range */
  function flip(range) {
    const ranges = toggled(shown, range);
    return range > 0 && command('set_rings', { model: base.id, ranges_in: ranges });
  }
  /** @type {[number, string][]} */
  const offered = [...new Set([...USUAL_RANGES, ...shown])].map((range) => [range, String(Number((range * perInch(settings)).toFixed(1)))]);
  return h('div', { class: 'row bottom rings', 'data-key': 'rings' },
    segments(`Range rings (${settings.length_unit})`, offered, shown, flip),
    lengthField(settings, 'Other', undefined, flip));
}
