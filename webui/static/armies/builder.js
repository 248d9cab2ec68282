// Fills the rolled slots from the collection. The server judges the fit.

import { h } from '../lib/dom.js';
import { toggled } from '../lib/lists.js';
import { chartRoles, choicesText, roleNames } from './facts.js';
import { card, page } from './page.js';
import { chartAction, session } from './session.js';
import { totalPoints, unitLine } from './unit.js';

/** @typedef {import('./types.js').Own} Own */
/** @typedef {import('./types.js').Fit} Fit */

let sending = false;

/**
 * @param {import('./types.js').Game} game
 * @param {import('./types.js').Seat} seat
 * @param {Own} own
 */
export function builder(game, seat, own) {
  const rolled = seat.rolls.at(-1)?.dice?.choices;
  const { fit } = own;
  if (!rolled || !fit) return null;
  const action = seat.revealed ? 'Send to the table' : 'Reveal and send';
  return h('div', { class: 'stack', 'data-key': 'builder' },
    card('builder', 'Your army', h('button', { onclick: () => chartAction({ type: 'suggest' }) }, 'Suggest one'),
      h('div', { class: 'slots' }, [...chartRoles, 'none'].map((role) => slots(role, rolled[role], own)))),
    h('div', { class: 'foot row' },
      h('div', { class: 'grow', 'aria-live': 'polite' },
        h('strong', { class: 'number', id: 'total' }, `${fit.points} of ${game.points} points`),
        h('span', { class: 'facts small muted' }, fitText(fit))),
      h('button', { class: !seat.sent && 'primary', disabled: !fit.fits || Boolean(page.table?.hold), onclick: send }, seat.sent ? 'Send again' : action)));
}

async function send() {
  if (sending) return;
  sending = true;
  if (await chartAction({ type: 'reveal' }) && await chartAction({ type: 'send' })) scrollTo(0, 0);
  sending = false;
}

/** @param {Fit} fit */
function fitText({ fits, over, missing, extra }) {
  const faults = [
    over > 0 && `${over} over`,
    choicesText(missing) && `Needs ${choicesText(missing)}`,
    choicesText(extra) && `Too many: ${choicesText(extra)}`,
  ];
  return fits ? '✓ Legal' : faults.filter(Boolean).join(' · ') || 'A unit has no role';
}

/**
 * One role's units, of which the rolled number must be picked. Those that fill no slot have no such number.
 * @param {string} role
 * @param {number | undefined} wanted
 * @param {Own} own
 */
function slots(role, wanted, { collection, picks }) {
  const units = collection.filter((unit) => (unit.role ?? 'none') === role && !unit.in_slot_of);
  const picked = units.filter((unit) => picks.includes(unit.id)).length;
  if (picked === 0 && (wanted === undefined ? units.length === 0 : wanted === 0)) return null;
  const tone = picked === wanted ? 'ok' : picked > (wanted ?? 0) && 'broken';
  return h('div', { 'data-key': role },
    h('div', { class: 'row' },
      h('h3', { class: 'grow' }, roleNames[role]),
      wanted !== undefined && h('span', { class: `badge ${tone || ''}` }, `${picked} of ${wanted}`)),
    h('ul', { class: 'units' }, units.map((unit) => {
      const squads = collection.filter((other) => other.in_slot_of === unit.id);
      return h('li', { 'data-key': unit.id }, h('label', { class: 'check' },
        h('input', { type: 'checkbox', checked: picks.includes(unit.id), onchange: () => toggle(unit.id) }),
        unitLine({ ...unit, role: undefined, label: squads.map((squad) => squad.name).join(', '), points: totalPoints([unit, ...squads]) }, collection)));
    })));
}

/** @param {number} id */
function toggle(id) {
  return chartAction(() => {
    const picks = session.chart?.own?.picks ?? [];
    return { type: 'pick', picks: toggled(picks, id) };
  });
}
