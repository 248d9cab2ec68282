// Agreeing the game's points and a choice's.

import { h } from '../lib/dom.js';
import { counted } from '../lib/words.js';
import { card, field, onSubmit } from './page.js';
import { chartAction } from './session.js';

/** @typedef {import('./types.js').Chart} Chart */
/** @typedef {import('./types.js').Seat} Seat */

/** @param {import('./types.js').Game} game */
function gameText(game) {
  const rounding = game.left_over > 0 ? `, rounded down with ${game.left_over} points left over` : '';
  return `${game.points} points at ${game.choice} a choice: ${counted(game.choices, 'choice')}${rounding}.`;
}

/**
 * The points: agreed, offered, or still to be proposed.
 * @param {Chart} chart
 * @param {Seat} mine
 * @param {Seat} theirs
 */
export function terms({ game }, mine, theirs) {
  const { offer } = theirs;
  const start = offer ?? mine.offer ?? game ?? { points: 1500, choice: 150 };
  const number = (/** @type {'points' | 'choice'} */ name) => h('input', { name, type: 'number', inputmode: 'numeric', min: 1, required: true, value: start[name] });
  const propose = onSubmit((value) => chartAction({ type: 'agree', points: Number(value('points')), choice: Number(value('choice')) }));
  const form = h('form', { class: 'fields', onsubmit: propose },
    field('Game points', number('points')), field('One choice', number('choice')),
    h('button', { class: !game && !offer && !mine.offer && 'primary' }, 'Propose'));
  const decline = h('button', { class: 'quiet', onclick: () => chartAction({ type: 'decline' }) }, offer ? 'No' : 'Withdraw');

  return card('terms', 'The points', mine.agreed && h('span', { class: 'badge ok' }, 'Agreed'),
    game && h('p', {}, gameText(game)),
    game && !mine.agreed && !offer && h('button', { class: 'primary', onclick: () => chartAction({ type: 'join' }) }, 'Agree'),
    offer && h('div', { class: 'notice stack', 'data-key': 'offer' },
      h('p', {}, `${theirs.player} proposes ${game ? 'a new game, with new rolls, of ' : ''}${gameText(offer)}`),
      h('div', { class: 'row' },
        h('button', { class: 'primary grow', onclick: () => chartAction({ type: 'agree', points: offer.points, choice: offer.choice }) }, 'Agree'),
        decline)),
    mine.offer && h('div', { class: 'notice row', 'data-key': 'offered' },
      h('p', { class: 'grow' }, `Waiting for ${theirs.player || 'an opponent'} to agree to ${gameText(mine.offer)}`), decline),
    game || offer || mine.offer
      ? h('details', { 'data-key': `${Boolean(game)} ${Boolean(mine.offer)}` }, h('summary', {}, game ? 'Propose a new game' : 'Propose other points'), form)
      : form);
}
