// The score: what the objectives offer, the standing, and the taps that change it.

import { h } from '../../lib/dom.js';
import { icon } from '../../lib/icons.js';
import { prefs, savePrefs } from '../../lib/prefs.js';
import { clockText } from '../../lib/words.js';
import { command, mayPlay, update } from '../app.js';
import { button, sideSign, stepper } from '../controls.js';

/** @import { Game, Offer, SideScore } from '../../types.js' */

/** The buttons for points that no objective offered. The first corrects a mistake. */
const STEPS = [-1, 1, 2, 3, 4, 5];

/**
 * @param {Game} game
 * @param {string} side
 */
function nameOf(game, side) {
  return game.sides.find(({ id }) => id === side)?.name ?? side;
}

/** @param {Game} game */
export function offerCards(game) {
  return game.score.offers.map((offer) => offerCard(game, offer));
}

/**
 * @param {Game} game
 * @param {Offer} offer
 */
function offerCard(game, { id, side, text, points }) {
  /** @param {number} taken */
  const take = (taken) => command('score', { offer: id, points: taken });
  return h('section', { class: 'card stack tight prompt offer', 'data-key': `offer ${id}` },
    h('h3', {}, sideSign(game, side), text),
    h('div', { class: 'actions' },
      points.filter((choice) => choice > 0).map((choice) => button(`Score ${choice}`, () => take(choice), { class: 'primary' })),
      button('No points', () => take(0), { class: 'quiet' })));
}

/**
 * No move follows the last turn, so nothing that the camera sees can end the game.
 * @param {Game} game
 */
export function lastTurnCard({ turn }) {
  return turn.last && h('section', { class: 'card row', 'data-key': 'last' },
    h('h3', { class: 'grow' }, turn.order === 'alternating' ? 'The last round' : 'The last turn'),
    button('End the game', () => command('end_game')));
}

/**
 * One line, which unfolds to the controls. It stays as it was left, so that whoever keeps score needs one tap for each point.
 * @param {Game} game
 */
export function scoreboard(game) {
  const { sides, clock } = game.score;
  if (sides.length === 0) return null;
  function fold() {
    savePrefs({ scoring: !prefs.scoring });
    update();
  }
  return h('section', { class: 'stack tight score', 'data-key': 'score' },
    h('button', { class: 'standing', 'aria-expanded': String(prefs.scoring), title: 'The score', onclick: fold },
      sides.map((score) => sideScore(game, score)),
      icon(prefs.scoring ? 'up' : 'down')),
    prefs.scoring && mayPlay() && sides.map((score) => scoreControls(game, score)),
    prefs.scoring && mayPlay() && clock && !game.hold &&
      button(clock.paused ? 'Start the clock' : 'Pause the clock', () => command('clock', { paused: !clock.paused }), { icon: clock.paused ? 'play' : 'pause' }),
    prefs.scoring && !game.score.result && roundsTable(game));
}

/**
 * @param {Game} game
 * @param {SideScore} score
 */
function sideScore(game, { side, points, command_points: commandPoints, seconds_left: seconds = 0 }) {
  const { clock, command_points: hasCommandPoints } = game.score;
  const running = clock?.running === side && !clock.paused;
  return h('span', { class: 'side-score', 'data-key': side },
    h('span', { class: 'row' }, h('span', { class: 'ellipsis' }, sideSign(game, side), nameOf(game, side)), h('strong', { class: 'number' }, points)),
    (hasCommandPoints || clock) && h('span', { class: 'row muted small number' },
      hasCommandPoints && h('span', {}, `${commandPoints} CP`),
      clock && h('span', { class: `clock ${running ? 'running' : ''} ${seconds < 0 ? 'over' : ''}` }, clockText(seconds))));
}

/**
 * @param {Game} game
 * @param {SideScore} score
 */
function scoreControls(game, { side, command_points: commandPoints }) {
  const name = nameOf(game, side);
  /** @param {number} points */
  const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
  return h('div', { class: 'stack tight', 'data-key': side },
    h('div', { class: 'row' },
      h('strong', { class: 'grow ellipsis' }, sideSign(game, side), name),
      game.score.command_points && !game.hold && stepper(`${commandPoints} CP`,
        { label: `${name} spends a command point`, run: commandPoints > 0 && (() => command('command_points', { side, change: -1 })) },
        { label: `${name} gains a command point`, run: () => command('command_points', { side, change: 1 }) })),
    h('div', { class: 'points' }, STEPS.map((points) =>
      button(signed(points), () => command('score', { side, points }), { 'aria-label': `${signed(points)} for ${name}` }))));
}

/** @param {Game} game */
export function roundsTable(game) {
  const { sides } = game.score;
  const rounds = Array.from({ length: Math.max(0, ...sides.map((score) => score.rounds.length)) }, (_, index) => index);
  return sides.some(({ points }) => points !== 0) && h('div', { class: 'rounds', 'data-key': 'rounds' }, h('table', { class: 'number small' },
    h('tr', {}, h('th', {}, 'Round'), rounds.map((index) => h('th', {}, index + 1)), h('th', {}, 'Total')),
    sides.map((score) => h('tr', {},
      h('td', { class: 'ellipsis' }, sideSign(game, score.side), nameOf(game, score.side)),
      rounds.map((index) => h('td', {}, score.rounds[index] ?? 0)),
      h('td', {}, h('strong', {}, score.points))))));
}
