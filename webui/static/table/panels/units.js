// A card for each unit, by side.

import { hasOpenCall } from '../../lib/calls.js';
import { h } from '../../lib/dom.js';
import { prefs } from '../../lib/prefs.js';
import { capitalised, toneOf } from '../../lib/words.js';
import { centroid, distance } from '../../stage/geometry.js';
import { app, command, isLive, mayPlay } from '../app.js';
import { closeInOn } from '../board.js';
import { button, sideSign } from '../controls.js';
import { select } from '../selection.js';

/** @import { State, Unit } from '../../types.js' */

const verdictNames = { ok: 'Coherent', close: 'Close call', broken: 'Broken', unseen: 'Unseen', calm: 'Moving' };

/** @param {Unit} unit */
export function unitBadge(unit) {
  if (unit.status !== 'table') return h('span', { class: 'badge' }, capitalised(unit.status));
  if (unit.attached_to) return h('span', { class: 'badge' }, 'Attached');
  if (!isLive()) return h('span', { class: 'badge unseen' }, 'Not live');
  if (unit.in_zone === 'broken') return h('span', { class: 'badge close' }, 'Out of its zone');
  const tone = toneOf(unit, unit, true);
  if (tone === 'ok' && !unit.has_coherency) return null;
  return h('span', { class: `badge ${tone}` }, unit.agreed && tone === 'ok' ? 'Agreed' : verdictNames[tone]);
}

/**
 * @param {State} state
 * @param {Unit} unit
 */
export function unitCard(state, unit) {
  const tone = unit.status === 'table' ? toneOf(unit, unit, isLive()) : 'away';
  const notes = [unit.engaged === 'ok' && 'Engaged.', ...(unit.notes ?? [])].filter(Boolean).join(' ');
  function open() {
    if (app.tool?.tapUnit) {
      app.tool.tapUnit(unit.id);
      return;
    }
    closeInOn(state, surroundings(state, unit));
    select({ kind: 'unit', id: unit.id });
  }
  return h('button', { class: `unit-card ${tone}`, 'data-key': unit.id, onclick: open },
    h('span', { class: 'row' },
      h('strong', { class: 'ellipsis' }, unit.name),
      h('span', { class: 'muted small number grow strength' }, unit.strength === unit.size ? unit.size : `${unit.strength} of ${unit.size}`),
      unitBadge(unit)),
    isLive() && tone === 'broken' && !hasOpenCall(state, unit) && h('span', { class: 'small' }, unit.text),
    isLive() && notes && h('span', { class: 'muted small' }, notes));
}

/**
 * A unit's bases and, once play has begun, the nearest enemy's, which its options are about.
 * @param {State} state
 * @param {Unit} unit
 */
function surroundings({ bases, turn }, unit) {
  const own = bases.filter((base) => base.unit === unit.id);
  if (own.length === 0 || turn.phase === 'deployment') return own;
  const middle = centroid(own);
  const enemies = bases.filter((base) => base.unit && base.side !== unit.side && !base.out_of_play);
  return [...own, ...enemies.sort((a, b) => distance(a, middle) - distance(b, middle)).slice(0, 1)];
}

/**
 * @param {Unit} unit
 * @param {string} label
 */
export function agreeButton(unit, label) {
  const doubtful = unit.status === 'table' && !unit.attached_to && toneOf(unit, unit, isLive()) === 'close';
  return doubtful && mayPlay() && button(label, () => command('agree', { unit: unit.id }), { title: `We agree that ${unit.name} is in coherency` });
}

/**
 * The player's own side comes first.
 * @param {State} state
 */
export function unitList(state) {
  const sides = [...state.sides].sort((a, b) => Number(b.id === prefs.side) - Number(a.id === prefs.side));
  return sides.flatMap((side) => {
    const units = state.units.filter((unit) => unit.side === side.id);
    if (units.length === 0) return [];
    return h('section', { class: 'stack tight', 'data-key': `side ${side.id}` },
      h('h2', { class: 'eyebrow ellipsis' }, sideSign(state, side.id), side.name, side.id === prefs.side && ' (you)'),
      units.map((unit) => h('div', { class: 'unit-row', 'data-key': unit.id }, unitCard(state, unit), agreeButton(unit, 'Agree'))));
  });
}
