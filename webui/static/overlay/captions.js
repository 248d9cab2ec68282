import { sideLook } from '../draw/palette.js';
import { openCalls } from '../lib/calls.js';
import { h } from '../lib/dom.js';
import { faultName, roundText } from '../lib/words.js';

/** @import { Call, Game } from '../types.js' */

const MOST_CALLS = 3;

/**
 * The words over the picture: the turn, the move in hand, the calls, and whether any of it is live.
 * @param {Game} game
 * @param {Set<string>} layers
 * @param {boolean} live
 */
export function captions(game, layers, live) {
  const calls = live && layers.has('calls') ? openCalls(game) : [];
  const move = live && layers.has('trails') && game.move?.open ? game.move.text : '';
  const earlier = calls.slice(0, -MOST_CALLS);
  return [
    h('div', { class: 'corner' },
      layers.has('turn') && h('div', { class: 'plate turn' }, game.title && h('span', { class: 'title' }, game.title), roundText(game.turn)),
      !live && h('div', { class: 'plate waiting' }, 'Referee paused'),
      move && h('div', { class: 'plate move' }, move)),
    h('div', { class: 'calls' },
      earlier.length > 0 && h('div', { class: 'plate' }, 'Also called: ', earlier.map((call) => callHeading(game, call)).join('; ')),
      calls.slice(-MOST_CALLS).map((call) => callCaption(game, call))),
  ];
}

/**
 * @param {Game} game
 * @param {Call} call
 */
function callHeading(game, call) {
  const unit = game.units.find(({ id }) => id === call.unit);
  return [unit && `${sideLook(game, unit.side).sign} ${unit.name}`, faultName(call.code)].filter(Boolean).join(' · ');
}

/**
 * @param {Game} game
 * @param {Call} call
 */
function callCaption(game, call) {
  return h('div', { class: 'plate call', 'data-key': call.id },
    h('div', { class: 'sign' }, '✕'),
    h('div', { class: 'words' }, h('div', { class: 'rule' }, callHeading(game, call)), call.text));
}
