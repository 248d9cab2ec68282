import { h } from '../../lib/dom.js';
import { capitalised } from '../../lib/words.js';
import { command, update } from '../app.js';
import { button, iconButton, namedOptions, segments, toggle } from '../controls.js';
import { closeDialog } from './dialog.js';

/** @import { Commands, State } from '../../types.js' */

export function openTurn() {
  update({ dialog: { title: 'Turn and phase', body } });
}

/** @param {Commands['set_turn']} fields */
async function goTo(fields) {
  if (await command('set_turn', fields)) closeDialog();
}

/** @param {State} state */
function body({ turn, sides, settings }) {
  const seen = { turn: turn.number };
  const alternating = turn.order === 'alternating';
  /** @param {number} by */
  const shift = (by) => command('set_turn', { round: turn.round + by, seen });
  const nextTurn = async () => (await command('next_turn', { seen })) && closeDialog();
  return [
    turn.phase !== 'deployment' && h('div', { class: 'row' },
      iconButton('minus', 'Earlier round', () => shift(-1), { class: 'square', disabled: turn.round <= 1 }),
      h('p', { class: 'reading grow' }, `Round ${turn.round}`, Boolean(turn.rounds) && ` of ${turn.rounds}`),
      iconButton('plus', 'Later round', () => shift(1), { class: 'square', disabled: turn.round === turn.rounds })),
    turn.phase !== 'deployment' && segments(alternating ? 'Who is to act' : 'Whose turn', namedOptions(sides), [turn.side ?? ''], (side) => goTo({ side })),
    h('div', { class: 'actions' }, turn.phases.map((phase) => button(capitalised(phase), () => goTo({ phase }), { pressed: phase === turn.phase }))),
    turn.phase !== 'deployment' && !turn.last && button(alternating ? 'Next round' : 'Next turn', nextTurn, { class: 'primary' }),
    toggle('Work out the turn from what moves', !settings.manual_turns, (guessing) => command('settings', { manual_turns: !guessing })),
  ];
}
