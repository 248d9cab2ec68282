// Before the first turn: taking a side, confirming suggested units, deploying named ones, and starting.

import { h } from '../../lib/dom.js';
import { counted, sideName } from '../../lib/words.js';
import { address } from '../../net/http.js';
import { app, command, update, useTool } from '../app.js';
import { button, iconButton, sideSign } from '../controls.js';
import { openNewUnit } from '../dialogs/new-unit.js';
import { prefs, savePrefs } from '../prefs.js';
import { select } from '../selection.js';
import { calibrate } from '../setup/calibration.js';
import { rulesetMenu } from '../setup/rulesets.js';
import { linkTarget } from '../setup/webcam.js';
import { edgeTool } from '../tools/outline.js';

/** @import { State, Suggestion } from '../../types.js' */

/** @param {string} side Empty for both. */
export function takeSide(side) {
  savePrefs({ side, turns: null });
  update();
}

/** @param {State} state */
export function sideQuestion(state) {
  if (app.role !== 'player' || prefs.side !== null) return null;
  return h('section', { class: 'card stack tight prompt', 'data-key': 'side' },
    h('h3', {}, 'Which side are you playing?'),
    h('div', { class: 'actions' },
      state.sides.map((side) => h('button', { onclick: () => takeSide(side.id) }, sideSign(state, side.id), side.name)),
      button('Both', () => takeSide(''))));
}

/**
 * Starting accepts whatever is still suggested, which makes it the only tap that a tidy deployment needs.
 * @param {State} state
 */
export async function startGame(state) {
  if (state.camera.collecting) await calibrate({ method: 'done' });
  if (state.suggestions.length > 0) await command('accept_suggestions', { start: true });
  else await command('next_phase');
}

/** @param {State} state */
export function deployingCard({ deploying }) {
  return deploying && h('section', { class: 'card stack tight prompt', 'data-key': 'deploying' },
    h('div', { class: 'row' }, h('h3', { class: 'grow' }, deploying.text), button('Finish', () => command('finish_deploy'))),
    deploying.size > 0 && h('progress', { value: deploying.placed, max: deploying.size }));
}

/** @param {State} state */
export function deploymentPanel(state) {
  const found = state.suggestions.length;
  const ready = found > 0 || state.units.some((unit) => unit.status === 'table');
  const edgeKnown = state.edge.length > 0 || state.camera.calibration?.table;
  return h('section', { class: 'stack', 'data-key': 'deployment' },
    h('div', { class: 'stack tight' },
      h('h2', {}, found > 0 ? `${counted(found, 'unit')} found` : 'Deploy your armies'),
      h('p', { class: 'muted small' }, found > 0
        ? 'Start if they look right. Draw round any that should be grouped differently.'
        : 'Put models on the table and they are grouped into units. You can also draw round them.')),
    h('div', { class: 'row bottom' },
      rulesetMenu(state.settings),
      button('Start the game', () => startGame(state), { class: 'primary', icon: 'play', disabled: !ready })),
    h('div', { class: 'actions' },
      button('Name a unit', openNewUnit, { icon: 'plus', class: 'quiet' }),
      h('a', { class: 'button quiet', href: address('/armies'), target: linkTarget() }, 'Import a list'),
      !edgeKnown && button('Table’s edge', () => useTool(edgeTool()), { icon: 'edge', class: 'quiet' })));
}

/** @param {State} state */
export function suggestionList(state) {
  return state.suggestions.length > 0 && h('section', { class: 'stack tight', 'data-key': 'suggestions' },
    h('h2', { class: 'eyebrow' }, 'Suggested units'),
    state.suggestions.map((suggestion) => suggestionRow(state, suggestion)));
}

/**
 * @param {State} state
 * @param {Suggestion} suggestion
 */
function suggestionRow(state, { id, name, side, models }) {
  return h('div', { class: 'row suggestion', 'data-key': id },
    h('button', { class: 'quiet grow', onclick: () => select({ kind: 'models', ids: models }) },
      sideSign(state, side),
      h('strong', { class: 'ellipsis' }, name),
      h('span', { class: 'small ellipsis', title: sideName(state, side) }, counted(models.length, 'model'))),
    iconButton('tick', `Confirm ${name}`, () => command('accept_suggestions', { suggestions: [id] }), { class: 'square' }));
}
