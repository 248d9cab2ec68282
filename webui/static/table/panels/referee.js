// What the referee has to say now: calls, the move in hand, and questions.

import { openCalls } from '../../lib/calls.js';
import { h } from '../../lib/dom.js';
import { icon } from '../../lib/icons.js';
import { counted, faultName } from '../../lib/words.js';
import { address } from '../../net/http.js';
import { command, mayPlay, update } from '../app.js';
import { closeInOn, pointAt } from '../board.js';
import { button, sideSign } from '../controls.js';
import { openEvidence } from '../dialogs/evidence.js';
import { openExcuse } from '../dialogs/excuse.js';
import { openWrongCall } from '../dialogs/wrong-call.js';
import { select, selectedUnit, unitOf } from '../selection.js';
import { moveField } from './profile.js';
import { putBackButton } from './put-back.js';

/** @import { Call, Game, Question, State } from '../../types.js' */

/** @param {State} state */
export function callCards(state) {
  const calls = openCalls(state).reverse();
  return h('section', { class: 'stack tight calls', role: 'alert', 'data-key': 'calls' },
    calls.map((call) => callCard(state, call, state)));
}

/**
 * @param {Game} game
 * @param {Call} call
 * @param {State} [live] Left out in a replay.
 */
export function callCard(game, call, live) {
  const waivable = live && mayPlay();
  const { remove: models } = call;
  const unit = unitOf(game, call.unit);
  return h('article', { class: 'call stack tight', 'data-key': call.id },
    h('header', { class: 'row' },
      h('strong', { class: 'grow' }, '✕ ', faultName(call.code)),
      waivable && button('Waive', () => command('waive', { call: call.id }), { class: 'slim' })),
    h('p', {}, call.text),
    waivable && h('div', { class: 'actions' },
      models && button(`Remove ${counted(models.length, 'model')}`, () => command('remove', { models }), { icon: 'minus' }),
      putBackButton(game, unit),
      call.excusable && unit && button('Always allow…', () => openExcuse(call, unit))),
    h('footer', { class: 'row wrap' },
      live && button('Show me', () => pointAt(live, call), { icon: 'fit', class: 'quiet slim' }),
      h('a', { class: 'button quiet slim', href: address(call.rule), target: '_blank' }, icon('book'), 'The rule'),
      button('Picture', () => openEvidence(game.game, call), { icon: 'picture', class: 'quiet slim' }),
      waivable && button('Report this', () => openWrongCall(call), { class: 'quiet slim' })));
}

/**
 * An open move is shown calmly, whatever its faults: the call waits until it ends.
 * @param {State} state
 */
export function moveCard(state) {
  const { move } = state;
  const unit = unitOf(state, move?.unit);
  if (!move?.model || !unit) return null;
  const doubts = move.faults.filter((fault) => (move.open ? fault.verdict === 'broken' : fault.verdict === 'close'));
  const pace = [move.pace === 'double' && 'at the double', move.assault && 'assault'].filter(Boolean).join(', ');
  const plain = move.kind === 'move' && !move.reading?.includes(':');
  const declarable = mayPlay() && move.open && state.settings.move_kinds.length === 0 && selectedUnit(state) !== unit;
  return h('section', { class: `card stack tight move ${move.open ? 'open' : ''}`, 'data-key': 'move' },
    h('div', { class: 'row' },
      h('div', { class: 'grow' },
        h('h3', {}, sideSign(state, unit.side), unit.name, move.open ? ' is moving' : ' moved', pace && ` (${pace})`),
        move.reading && !plain && h('p', { class: 'roll' }, move.reading),
        h('p', { class: 'muted small number' }, move.text)),
      move.open && mayPlay() && button('Done', () => command('end_move'), { class: 'primary' })),
    doubts.length > 0 && h('p', { class: 'small' }, move.open ? 'As it stands: ' : '≈ ', doubts[0].text, doubts.length > 1 && ` (and ${doubts.length - 1} more)`),
    mayPlay() && !move.open && doubts.length > 0 && !unit.agreed && button('We agree it is legal', () => command('agree', { unit: unit.id })),
    mayPlay() && move.open && !unit.mv_known && state.settings.move_kinds.length > 0 && moveField(state.settings, unit, 'To judge this, give its Move'),
    declarable && button('Declare…', () => select({ kind: 'unit', id: unit.id }), { class: 'quiet slim' }));
}

let questionsFolded = false;

/**
 * Questions wait together, and can be folded away. Play goes on without the answers.
 * @param {State} state
 */
export function questionsCard(state) {
  const { questions } = state;
  if (questions.length === 0) return null;
  const mixups = questions.filter(({ kind }) => kind === 'mixup');
  const confirmAll = () => mixups.forEach(({ id }) => command('answer', { question: id, choice: 'keep' }));
  function fold() {
    questionsFolded = !questionsFolded;
    update();
  }
  return h('section', { class: 'card stack tight questions', 'data-key': 'questions' },
    h('header', { class: 'row' },
      h('h3', { class: 'grow' }, counted(questions.length, 'question')),
      button(questionsFolded ? 'Show' : 'Later', fold, { class: 'quiet slim' })),
    !questionsFolded && questions.map((question, index) => questionRow(state, question, index)),
    !questionsFolded && mixups.length > 1 && button('All are labelled rightly', confirmAll, { icon: 'tick' }));
}

/**
 * @param {State} state
 * @param {Question} question
 * @param {number} index
 */
function questionRow(state, { id, text, choices, area, models = [] }, index) {
  function pointOut() {
    select({ kind: 'models', ids: models });
    closeInOn(state, area?.outline ?? []);
  }
  return h('div', { class: 'stack tight', 'data-key': id },
    h('p', {}, state.questions.length > 1 && h('strong', {}, `${index + 1}. `), text),
    h('div', { class: 'actions' },
      choices.map((choice) => button(choice.label, () => command('answer', { question: id, choice: choice.id }), { 'data-key': choice.id })),
      state.bases.some((base) => models.includes(base.id)) && button('Which?', pointOut, { class: 'quiet' })));
}
