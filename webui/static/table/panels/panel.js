// The panel beside the table, or under it on a phone. The most pressing things come first.

import { h } from '../../lib/dom.js';
import { asksGame } from '../../lib/games.js';
import { app, command, isLive, mayPlay } from '../app.js';
import { iconButton } from '../controls.js';
import { holdCard } from '../dialogs/games.js';
import { selectedBases, unitOf } from '../selection.js';
import { calibrationPanel } from '../setup/calibration.js';
import { awaitsPhone, phoneCard } from '../setup/phone.js';
import { askGame } from '../setup/rulesets.js';
import { demoNotice, photoButton } from '../setup/sources.js';
import { deployingCard, deploymentPanel, sideQuestion, suggestionList } from './deployment.js';
import { modelsPanel } from './models.js';
import { objectivePanel, spotPanel, zonePanel } from './places.js';
import { putBackCard } from './put-back.js';
import { callCards, moveCard, questionsCard } from './referee.js';
import { lastTurnCard, offerCards, scoreboard } from './score.js';
import { unitPanel } from './unit.js';
import { unitList } from './units.js';

/** @import { Child } from '../../lib/dom.js' */
/** @import { State } from '../../types.js' */

/**
 * @param {State} state
 * @returns {Child[]}
 */
export function panel(state) {
  const { tool, replay } = app;
  if (replay) return [replay.panel()];
  const offers = mayPlay() && offerCards(state);
  if (state.hold === 'ended') return [offers, holdCard(state), state.score.result && scoreboard(state), unitList(state)];
  if (state.hold) return [putBackCard(state) ?? holdCard(state), unitList(state)];
  if (mayPlay() && asksGame(state)) return [askGame('h2')];
  if (app.role === 'host' && awaitsPhone(state)) return [phoneCard(), state.units.length > 0 && unitList(state)];
  const calls = isLive() && callCards(state);
  if (tool) return [tool.panel(state), calls, tool.beside && selectionPanel(state), tool.tapUnit && unitList(state)];

  const photo = mayPlay() && state.camera.source.kind === 'photo' && photoButton();
  if (!state.camera.calibration && mayPlay() && state.camera.state !== 'lost') return [calibrationPanel(state), photo, unitList(state)];

  const selected = selectionPanel(state);
  const deploying = state.turn.phase === 'deployment';
  return [
    calls,
    sideQuestion(state),
    offers,
    putBackCard(state),
    isLive() && !state.put_back && moveCard(state),
    mayPlay() && [deployingCard(state), questionsCard(state)],
    selected,
    !selected && !deploying && [mayPlay() && lastTurnCard(state), scoreboard(state)],
    !selected && mayPlay() && [tape(state), photo, calibrationPanel(state), deploying && deploymentPanel(state), deploying && suggestionList(state)],
    !selected && unitList(state),
    !selected && mayPlay() && !deploying && suggestionList(state),
    !selected && app.role === 'host' && state.camera.source.kind === 'demo' && demoNotice(),
  ];
}

/**
 * Gives nothing if what was selected has gone.
 * @param {State} state
 */
function selectionPanel(state) {
  const { selection } = app;
  if (!selection) return null;
  if (selection.kind === 'spot') return spotPanel(state, selection.at);
  if (selection.kind === 'models') return selectedBases(state).length > 0 && modelsPanel(state, selectedBases(state));

  const unit = unitOf(state, selection.id);
  const zone = state.zones.find(({ id }) => id === selection.id);
  const objective = state.objectives.find(({ id }) => id === selection.id);
  if (selection.kind === 'unit') return unit && unitPanel(state, unit);
  if (selection.kind === 'zone') return zone && zonePanel(state, zone);
  return objective && objectivePanel(objective);
}

/** @param {State} state */
function tape({ measure }) {
  return measure && isLive() && h('section', { class: 'notice row tape', 'data-key': 'tape' },
    h('strong', { class: 'grow number' }, measure.text),
    iconButton('dismiss', 'Put the tape away', () => command('measure')));
}
