// The selected unit: its verdict, its options, its next move, and where it is.

import { hasOpenCall } from '../../lib/calls.js';
import { h } from '../../lib/dom.js';
import { counted, faultName } from '../../lib/words.js';
import { command, isLive, mayPlay, useTool } from '../app.js';
import { button, closableSection, segments, sideSign } from '../controls.js';
import { select } from '../selection.js';
import { leaderTool, placeTool } from '../tools/pick.js';
import { declarations, keepOutField } from './declarations.js';
import { optionList } from './options.js';
import { profile } from './profile.js';
import { putBackButton } from './put-back.js';
import { agreeButton, unitBadge } from './units.js';
import { woundCounter } from './wounds.js';

/** @import { State, Unit } from '../../types.js' */

/** @type {[number, string][]} */
export const leaderships = [1, 2, 3, 4, 5, 6].map((ld) => [ld, String(ld)]);

/**
 * @param {State} state
 * @param {Unit} unit
 */
export function unitPanel(state, unit) {
  const onTable = unit.status === 'table';
  const deploying = state.turn.phase === 'deployment';
  return closableSection(`unit ${unit.id}`, [sideSign(state, unit.side), unit.name], () => select(null),
    h('div', { class: 'row wrap' },
      unitBadge(unit),
      isLive() && [!hasOpenCall(state, unit) && unit.text, ...(unit.notes ?? [])].map((line) => line && h('span', { class: 'small' }, line))),
    mayPlay() && onTable && isLive() && coherencyButton(unit),
    mayPlay() && onTable && !deploying && woundCounter(state, unit),
    !deploying && optionList(state, unit),
    mayPlay() && [
      putBackButton(state, unit),
      excuses(unit),
      !deploying && unit.status !== 'destroyed' && (onTable ? declarations(state, unit) : keepOutField(state, unit)),
      !onTable && statusButtons(state, unit),
      state.settings.commanded && segments('Ld', leaderships, [unit.ld], (ld) => command('edit_unit', { unit: unit.id, ld })),
      onTable && state.settings.leaders && button(leaderWords(unit), () => useTool(leaderTool(unit.id)), { icon: 'crown' }),
      onTable && statusButtons(state, unit),
      casualties(unit),
      profile(state, unit),
    ]);
}

/** @param {Unit} unit */
function leaderWords(unit) {
  if (unit.kind === 'swarm') return 'Pick the swarm’s leader';
  return unit.kind === 'knights' && !unit.leader ? 'Swap a Knight for the leader' : 'Choose the leader';
}

/**
 * One tap settles a close call, or takes off the fewest models that mend a broken unit.
 * @param {Unit} unit
 */
function coherencyButton(unit) {
  const models = unit.remove_to_mend ?? [];
  if (models.length === 0 || unit.moving) return agreeButton(unit, 'We agree it is in coherency');
  return button(`Remove ${counted(models.length, 'model')}`, () => command('remove', { models }), { icon: 'minus' });
}

/** @param {Unit} unit */
function excuses({ id, excuses: all }) {
  const words = all.map(({ code, why }) => (why ? `${faultName(code)} (${why})` : faultName(code)));
  return all.length > 0 && h('div', { class: 'row', 'data-key': 'excuses' },
    h('p', { class: 'grow muted small' }, `Always allowed: ${words.join('; ')}`),
    button('Forget', () => command('forget_excuses', { unit: id }), { class: 'slim' }));
}

/**
 * @param {State} state
 * @param {Unit} unit
 */
function statusButtons(state, unit) {
  /** @param {string} status @param {string} [transport] */
  const send = (status, transport) => command('set_status', { unit: unit.id, status, transport });
  const transports = state.units.filter((other) => other !== unit && other.side === unit.side && other.strength === 1 && other.status !== 'destroyed');
  const elsewhere = h('div', { class: 'actions' },
    unit.status !== 'reserve' && button('Into reserve', () => send('reserve')),
    transports.filter(({ id }) => id !== unit.transport).map(({ id, name }) => button(`Into ${name}`, () => send('embarked', id), { 'data-key': id })),
    unit.status !== 'destroyed' && button('Destroyed', () => send('destroyed'), { class: 'danger' }));
  if (unit.status === 'table') return h('details', { 'data-key': 'away' }, h('summary', {}, 'Take it off the table'), elsewhere);
  return h('div', { class: 'stack tight', 'data-key': 'away' },
    h('div', { class: 'actions' },
      button('Deploy it now', async () => (await command('deploy', { unit: unit.id })) && select(null), { class: 'primary' }),
      unit.status !== 'waiting' && button('Back where it stood', () => send('table'))),
    elsewhere);
}

/** @param {Unit} unit */
function casualties({ casualties: fallen = [] }) {
  return fallen.length > 0 && h('details', { 'data-key': 'casualties' },
    h('summary', {}, `Casualties (${fallen.length})`),
    h('div', { class: 'stack tight' }, fallen.map(({ id, name }) => h('div', { class: 'row', 'data-key': id },
      h('span', { class: 'grow ellipsis' }, name),
      button('Still there', () => command('restore', { models: [id] })),
      button('Place', () => useTool(placeTool(`Tap where ${name} stands`, (place) => command('place', { model: id, ...place }))))))));
}
