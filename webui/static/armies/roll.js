// The player's own roll: making it, and revealing it.

import { h, render } from '../lib/dom.js';
import { counted } from '../lib/words.js';
import { die, rollHistory } from './dice.js';
import { card, openDialog, showError } from './page.js';
import { chartAction } from './session.js';

/** @typedef {import('./types.js').Seat} Seat */
/** @typedef {import('./types.js').Game} Game */

/**
 * @param {Game} game
 * @param {Seat} seat
 * @param {import('./types.js').Unit[]} collection
 */
export function rollCard(game, seat, collection) {
  const roll = async (/** @type {number[]} */ dice) => {
    const rolled = await chartAction({ type: 'roll', dice, again: seat.rolls.length });
    // The card moves up the page once there is a roll.
    if (rolled) requestAnimationFrame(() => document.getElementById('roll-card')?.scrollIntoView({ block: 'center' }));
    return rolled;
  };
  const realDice = h('button', { onclick: () => enterDice(game.choices, roll) }, 'Enter real dice');
  const state = seat.rolled && h('span', { class: seat.revealed ? 'badge ok' : 'badge' }, seat.revealed ? 'Revealed' : 'Secret');
  if (seat.revealed) return card('roll', 'Your roll', state, rollHistory(seat));

  if (seat.rolled) {
    return card('roll', 'Your roll', state, rollHistory(seat),
      h('button', { onclick: () => chartAction({ type: 'reveal' }) }, 'Reveal it now'),
      h('details', { 'data-key': `again ${seat.rolls.length}` }, h('summary', {}, 'Roll again, in the open'),
        h('div', { class: 'stack' },
          h('p', { class: 'muted small' }, 'Your opponent sees at once that you did, and the reveal shows both rolls.'),
          h('div', { class: 'row' }, h('button', { onclick: () => roll([]) }, 'Roll again'), realDice))));
  }
  const lacking = game.choices - collection.filter((unit) => unit.role && unit.role !== 'none' && !unit.in_slot_of).length;
  return card('roll', 'Your roll', null,
    lacking > 0
      ? h('p', { class: 'muted' }, `To roll, your collection needs ${counted(lacking, 'more unit')} with a role on the chart.`)
      : [
        h('p', { class: 'muted' }, 'Only you will see it until you reveal it. It is saved at once.'),
        h('div', { class: 'row' },
          h('button', { class: 'primary grow', onclick: () => roll([]) }, `Roll ${game.choices} in secret`), realDice),
      ],
    rollHistory(seat));
}

/**
 * @param {number} count
 * @param {(dice: number[]) => Promise<boolean>} roll
 */
function enterDice(count, roll) {
  /** @type {number[]} */
  const dice = [];
  const tray = h('div', { class: 'dice tray', 'aria-live': 'polite' });
  const edit = (/** @type {() => unknown} */ change) => {
    change();
    render(tray, Array.from({ length: count }, (_, index) => (index < dice.length ? die(dice[index]) : h('span', { class: 'die' }))));
  };
  const submit = () => {
    if (dice.length === count) return roll(dice);
    showError(`That is ${dice.length} of ${count} dice. Tap one face for each.`);
    return false;
  };
  edit(() => {});
  openDialog('Tap each die that you rolled', 'Use these dice', submit,
    tray,
    h('div', { class: 'keypad' }, [1, 2, 3, 4, 5, 6].map((face) => h('button', {
      type: 'button', 'aria-label': face, onclick: () => edit(() => dice.length < count && dice.push(face)),
    }, die(face)))),
    h('div', { class: 'row' },
      h('p', { class: 'muted small grow' }, 'Tapeless re-rolls any that your collection cannot fill.'),
      h('button', { type: 'button', onclick: () => edit(() => dice.pop()) }, 'Undo')));
}
