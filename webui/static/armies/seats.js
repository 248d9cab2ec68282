// The two seats: who has them, and how far each player has got.

import { h } from '../lib/dom.js';
import { savePrefs } from '../lib/prefs.js';
import { counted } from '../lib/words.js';
import { rollHistory } from './dice.js';
import { card, field, openDialog, page } from './page.js';
import { chartAction } from './session.js';

/** @typedef {import('./types.js').Chart} Chart */
/** @typedef {import('./types.js').Seat} Seat */

const NAME = 'tapeless.player';

/** @param {Chart} chart */
export function seats(chart) {
  return h('div', { class: 'seats', 'data-key': 'seats' }, chart.seats.map((seat) => h('section', { class: 'card seat stack tight', 'data-side': seat.side },
    h('span', { class: 'eyebrow' }, seat.side, chart.own?.side === seat.side && ' · you'),
    h('strong', { class: 'ellipsis' }, seat.player || 'Free seat'),
    h('span', { class: 'muted small grow' }, progress(seat)),
    page.role !== 'spectator' && seatButton(seat, chart))));
}

/** @param {Seat} seat */
function progress(seat) {
  const rolls = seat.rolls.length > 1 ? ` (${counted(seat.rolls.length, 'roll')})` : '';
  if (seat.sent) return `Army sent${rolls}`;
  if (seat.revealed) return `Revealed${rolls}`;
  if (seat.rolled) return rolls ? `Rolled ${seat.rolls.length} times` : 'Rolled in secret';
  if (seat.rolls.length > 0) return counted(seat.rolls.length, 'earlier roll');
  if (!seat.player) return '';
  return seat.agreed ? 'Not rolled yet' : 'Agreeing the points';
}

/**
 * @param {Seat} seat
 * @param {Chart} chart
 */
function seatButton(seat, chart) {
  if (!seat.player) return !chart.own && h('button', { class: 'primary', onclick: () => sit(seat) }, 'Sit here');
  const isOwn = chart.own?.side === seat.side;
  return h('button', { class: 'quiet small', onclick: () => free(seat, isOwn) }, isOwn ? 'Leave' : 'Free this seat');
}

/** @param {Seat} seat */
function sit(seat) {
  const name = h('input', { name: 'player', required: true, maxlength: 40, autocomplete: 'off', value: localStorage.getItem(NAME) });
  const submit = async () => {
    localStorage.setItem(NAME, name.value);
    const seated = await chartAction({ type: 'sit', side: seat.side, player: name.value });
    if (seated) savePrefs({ side: seat.side });
    return seated;
  };
  openDialog(`Take the ${seat.side} seat`, 'Sit down', submit,
    field('Your name', name),
    h('p', { class: 'muted small' }, 'Your collection is kept under this name. Only this browser will see your dice, so use your own phone.'));
}

/**
 * @param {Seat} seat
 * @param {boolean} isOwn
 */
function free(seat, isOwn) {
  const consequence = seat.rolled && !seat.revealed
    ? 'Its secret roll is set aside for good, and everyone will see that there was one.'
    : 'The collection is kept for next time.';
  openDialog(isOwn ? 'Leave your seat?' : `Free ${seat.player}’s seat?`, isOwn ? 'Leave' : 'Free it',
    () => chartAction({ type: 'free', side: seat.side }), h('p', {}, consequence));
}

/**
 * What everyone may see of the rolls in the seats that are not one's own.
 * @param {Chart} chart
 */
export function revealedRolls(chart) {
  return chart.seats.filter((seat) => seat.revealed && seat.side !== chart.own?.side)
    .map((seat) => card(`revealed-${seat.side}`, `${seat.player}’s roll`, null, rollHistory(seat)));
}
