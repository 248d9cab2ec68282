// Tools that wait for one tap.

import { command, useTool } from '../app.js';
import { stage } from '../board.js';
import { button } from '../controls.js';
import { pick } from '../picking.js';
import { lasso } from './lasso.js';
import { prompt } from './prompt.js';

/** @import { Tool } from '../app.js' */
/** @import { Base, Point } from '../../types.js' */

/**
 * A tap on anything but one of the unit's models keeps the leader that the engine proposed.
 * @param {string} unit
 * @returns {Tool}
 */
export function leaderTool(unit) {
  return {
    name: 'leader',
    beside: true,
    panel: () => prompt('Tap its leader'),
    tap(at, state) {
      const base = pick(state.bases.filter((candidate) => candidate.unit === unit), at);
      if (base) command('set_leader', { model: base.id });
      useTool(null);
    },
    drag(from) {
      useTool(null);
      return stage.viewport.zoom === 1 ? lasso(from) : null;
    },
  };
}

/**
 * The camera can seldom tell a leader from its troops, so each takes one tap, which also confirms a suggested unit.
 * @returns {Tool}
 */
export function everyLeaderTool() {
  return {
    name: 'leaders',
    panel: () => prompt('Tap each leader that has no star', button('Done', () => useTool(null), { class: 'primary' })),
    async tap(at, state) {
      const base = pick(state.bases, at);
      if (!base) return;
      const suggestion = state.suggestions.find(({ models }) => models.includes(base.id));
      if (suggestion) await command('accept_suggestions', { suggestions: [suggestion.id] });
      command('set_leader', { model: base.id });
    },
  };
}

/**
 * @param {Base} first
 * @returns {Tool}
 */
export function swapTool(first) {
  return {
    name: 'swap',
    panel: () => prompt(`Tap the model that is really ${first.name || 'this one'}`),
    tap(at, state) {
      const second = pick(state.bases.filter(({ id }) => id !== first.id), at);
      if (!second) return;
      command('swap', { models: [first.id, second.id] });
      useTool(null);
    },
  };
}

/**
 * @param {string} instruction
 * @param {(place: Point) => unknown} finish
 * @returns {Tool}
 */
export function placeTool(instruction, finish) {
  return {
    name: 'place',
    panel: () => prompt(instruction),
    tap(at) {
      const place = stage.toTable(at);
      if (!place) return;
      useTool(null);
      finish(place);
    },
  };
}
