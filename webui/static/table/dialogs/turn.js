import { h } from '../../lib/dom.js';
import { capitalised } from '../../lib/words.js';
import { command, update } from '../app.js';
import { button, iconButton } from '../controls.js';
import { closeDialog } from './dialog.js';

export function openTurn() {
  update({ dialog: { title: 'Turn and phase', body } });
}

/** @param {import('../../types.js').State} state */
function body({ turn }) {
  /** @param {string} phase */
  const goTo = async (phase) => (await command('set_turn', { phase })) && closeDialog();
  return [
    h('div', { class: 'row' },
      iconButton('minus', 'Earlier turn', () => command('set_turn', { turn: turn.number - 1, seen: { turn: turn.number } }), { class: 'square', disabled: turn.number <= 1 }),
      h('p', { class: 'reading grow' }, `Turn ${turn.number}`),
      iconButton('plus', 'Later turn', () => command('set_turn', { turn: turn.number + 1, seen: { turn: turn.number } }), { class: 'square' })),
    h('div', { class: 'actions' }, turn.phases.map((phase) => button(capitalised(phase), () => goTo(phase), { pressed: phase === turn.phase }))),
  ];
}
