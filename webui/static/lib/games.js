// Choosing the game's rule set, which the table and the armies page both ask for first.

import { h } from './dom.js';

/** @import { Game } from '../types.js' */
/** @typedef {{name: string, title: string}} Ruleset */

/**
 * Whether the rule set is still to be chosen. It is never asked for once play has begun.
 * @param {Game} game
 */
export function asksGame({ settings, turn, hold }) {
  return Boolean(settings.ask_game) && turn.phase === 'deployment' && !hold;
}

/**
 * @param {Ruleset[]} rulesets
 * @param {(name: string) => unknown} choose
 * @param {'h1' | 'h2'} heading
 */
export function gameQuestion(rulesets, choose, heading = 'h2') {
  return h('section', { class: 'stack', 'data-key': 'game' },
    h(heading, {}, 'What are you playing?'),
    h('div', { class: 'games' }, rulesets.map(({ name, title }) => {
      const [, game, edition] = title.match(/^(.*?)(?:(?:, | \()([^,(]*?)\)?)?$/) ?? [];
      return h('button', { type: 'button', 'data-key': name, 'aria-label': title, onclick: () => choose(name) },
        game, edition && h('span', { class: 'muted small' }, edition));
    })));
}

/** The address of a game's own rules page. @param {Game | null} game */
export function rulesPath(game) {
  return game ? `/rules?game=${encodeURIComponent(game.settings.ruleset)}` : '/rules';
}
