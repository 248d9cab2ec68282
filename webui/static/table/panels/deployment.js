// Before the first turn: taking a side, confirming suggested units, deploying named ones, and starting.

import { h } from '../../lib/dom.js';
import { icon } from '../../lib/icons.js';
import { prefs, savePrefs } from '../../lib/prefs.js';
import { counted } from '../../lib/words.js';
import { address } from '../../net/http.js';
import { app, command, phaseOf, update, useTool } from '../app.js';
import { button, iconButton, sideSign } from '../controls.js';
import { openArmies } from '../dialogs/armies.js';
import { openMission } from '../dialogs/mission.js';
import { openNewUnit } from '../dialogs/new-unit.js';
import { select } from '../selection.js';
import { accuracyText, calibrate } from '../setup/calibration.js';
import { choicesFor } from '../setup/choices.js';
import { isPlacingMarkers } from '../setup/progress.js';
import { rulesetMenu } from '../setup/rulesets.js';
import { linkTarget } from '../setup/webcam.js';
import { everyLeaderTool } from '../tools/pick.js';
import { dismiss } from './models.js';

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
async function startGame(state) {
  if (state.camera.collecting) await calibrate({ method: 'done' });
  if (state.suggestions.length > 0) await command('accept_suggestions', { start: true, seen: phaseOf(state) });
  else await command('next_phase', { seen: phaseOf(state) });
}

/** @param {State} state */
export function deployingCard(state) {
  const { deploying } = state;
  if (!deploying) return nextToDeploy(state);
  return h('section', { class: 'card stack tight prompt', 'data-key': 'deploying' },
    h('div', { class: 'row' }, h('h3', { class: 'grow' }, deploying.text), button('Finish', () => command('finish_deploy'))),
    deploying.size > 0 && h('progress', { value: deploying.placed, max: deploying.size }));
}

/**
 * A listed unit that is not recognised as it is set down takes one tap.
 * @param {State} state
 */
function nextToDeploy({ turn, units, suggestions }) {
  const missing = units.filter(({ id, status }) => status === 'waiting' && !suggestions.some(({ unit }) => unit === id));
  const next = turn.phase === 'deployment' && missing.find(({ side }) => !prefs.side || side === prefs.side);
  return next && h('button', { class: 'make', 'data-key': 'next', onclick: () => command('deploy', { unit: next.id }) },
    icon('plus'), h('span', { class: 'ellipsis' }, `Place ${next.name}`));
}

/** @param {State} state */
export function deploymentPanel(state) {
  const { calibration } = state.camera;
  const found = state.suggestions.length;
  const ready = found > 0 || state.units.some((unit) => unit.status === 'table');
  const title = ready ? 'Ready when you are' : 'Deploy your armies';
  return h('section', { class: 'stack', 'data-key': 'deployment' },
    h('div', { class: 'stack tight' },
      calibration && !isPlacingMarkers(state) && h('p', { class: 'eyebrow' }, accuracyText(calibration, state.settings)),
      h('h2', {}, found > 0 ? `${counted(found, 'unit')} found` : title),
      h('p', { class: 'muted small' }, found > 0
        ? 'Start if they look right. Draw round any that should be grouped differently.'
        : 'Put models on the table and they are grouped into units. You can also draw round them.')),
    h('div', { class: 'tiles low' },
      h('a', { class: 'button', href: address('/armies'), target: linkTarget() }, icon('shield'), 'Import a list'),
      choicesFor(state).armies.length > 0 && button('Saved armies', openArmies, { icon: 'history' }),
      button('Name a unit', openNewUnit, { icon: 'plus' }),
      button('Mission', openMission, { icon: 'map' })),
    state.mission && h('p', { class: 'small' }, 'Mission: ', h('strong', {}, state.mission.title), '.', state.mission.layout && ' Slide the terrain into its outlines.'),
    ready && state.settings.leaders && button('Tap the leaders', () => useTool(everyLeaderTool()), { icon: 'crown' }),
    button('Start the game', () => startGame(state), { class: 'primary', icon: 'play', disabled: !ready }),
    rulesetMenu(state.settings));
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
  const other = state.sides.find((candidate) => candidate.id !== side);
  return h('div', { class: 'row suggestion', 'data-key': id },
    h('button', { class: 'quiet grow', onclick: () => select({ kind: 'models', ids: models }) },
      sideSign(state, side),
      h('strong', { class: 'ellipsis' }, name),
      h('span', { class: 'small ellipsis' }, counted(models.length, 'model'))),
    other && iconButton('swap', `${name} belongs to ${other.name}`, () => command('accept_suggestions', { suggestions: [id], side: other.id })),
    iconButton('bin', `${name} is not a unit of models`, () => dismiss(models)),
    iconButton('tick', `Confirm ${name}`, () => command('accept_suggestions', { suggestions: [id] }), { class: 'square' }));
}
