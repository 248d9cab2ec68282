// The top bar's middle: how far the game has got, and one tap to put a wrong guess right.

import { h } from '../lib/dom.js';
import { roundText } from '../lib/words.js';
import { app, command, phaseOf } from './app.js';
import { iconButton, sideSign } from './controls.js';
import { openTurn } from './dialogs/turn.js';

/** @import { Game } from '../types.js' */

/**
 * @param {Game} game
 * @param {boolean} mayChangeTurn Whether this page may change the turn.
 */
export function turnControls(game, mayChangeTurn) {
  const { turn, sides } = game;
  if (game.score.result) return h('button', { class: 'phase', 'data-key': 'phase', disabled: true }, 'Game over');
  const active = sides.find(({ id }) => id === turn.side);
  const other = active && sides.length === 2 && sides.find((side) => side !== active);
  const playing = mayChangeTurn && turn.phase !== 'deployment';
  const whose = active && (turn.order === 'alternating' ? `${active.name} to act` : `${active.name}’s turn`);
  const guess = turn.guessed && (whose ? ' · a guess' : 'A guess');
  return [
    h('button', { class: 'phase', 'data-key': 'phase', disabled: !mayChangeTurn, onclick: openTurn },
      h('span', { class: 'ellipsis' }, roundText(turn)),
      (whose || guess) && h('span', { class: 'whose ellipsis' }, active && sideSign(game, active.id), whose, guess)),
    playing && turn.guessed && other && turn.order !== 'alternating' &&
      h('button', { class: 'correct', 'data-key': 'correct', 'aria-label': `No, it is ${other.name}’s turn`, onclick: () => command('set_turn', { side: other.id, seen: phaseOf(game) }) },
        h('span', { class: 'muted' }, 'No, it’s'), h('span', { class: 'ellipsis' }, other.name)),
    playing && iconButton('next', 'Next phase', () => command('next_phase', { seen: phaseOf(game) }), { class: 'square', disabled: app.newPhase }),
  ];
}
