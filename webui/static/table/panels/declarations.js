// What a player may say of a unit's move, where the camera's reading of it is not enough.

import { hasOpenCall } from '../../lib/calls.js';
import { h } from '../../lib/dom.js';
import { lengthText } from '../../lib/words.js';
import { command } from '../app.js';
import { button, lengthField, segments } from '../controls.js';

/** @import { Commands, State, Unit } from '../../types.js' */

const PILE_IN = 3;

/**
 * What a declaration would be for: the unit's move in hand, one that is disputed, or its next.
 * @param {State} state
 * @param {Unit} unit
 */
function declaredMove(state, unit) {
  const { move } = state;
  const current = move?.open || !move?.model || hasOpenCall(state, unit);
  return move?.unit === unit.id && current ? move : undefined;
}

/**
 * @param {State} state
 * @param {Unit} unit
 */
export function keepOutField(state, unit) {
  return lengthField(state.settings, 'Keep from enemies', declaredMove(state, unit)?.keep_out_in, (inches) =>
    command('declare', { unit: unit.id, keep_out_in: inches }));
}

/**
 * Under the house rules a pace is part of every move. Elsewhere a move is read from its length, so all this is folded away.
 * @param {State} state
 * @param {Unit} unit
 */
export function declarations(state, unit) {
  const { settings } = state;
  const own = declaredMove(state, unit);
  /** @param {Omit<Commands['declare'], 'unit'>} fields */
  const declare = (fields) => command('declare', { unit: unit.id, ...fields });
  // A unit with no Move would otherwise rename the limit of 0.
  const limits = new Map([[0, 'None'], [PILE_IN, `Pile in ${lengthText(PILE_IN, settings)}`], [unit.mv, `Move ${lengthText(unit.mv, settings)}`]]).set(0, 'None');
  const pace = own?.declared ? own.pace : '';
  const kind = own?.declared ? own.kind : '';
  const assault = Boolean(own?.declared && own.assault);
  const hasKinds = settings.move_kinds.length > 0;
  return h('div', { class: 'stack tight', 'data-key': 'declarations' },
    settings.commanded && h('div', { class: 'actions' },
      button('Advance', () => declare({ pace: pace === 'advance' ? '' : 'advance' }), { pressed: pace === 'advance' }),
      button('Double', () => declare({ pace: pace === 'double' ? '' : 'double' }), { pressed: pace === 'double' }),
      button('Assault', () => declare({ assault: !assault }), { pressed: assault })),
    h('details', { open: hasKinds && Boolean(own?.open) },
      h('summary', {}, hasKinds ? 'Declare its move' : 'Limit this move'),
      h('div', { class: 'stack tight' },
        hasKinds
          ? h('div', { class: 'actions' }, settings.move_kinds.map(({ id, label }) => button(label, () => declare({ kind: id === kind ? '' : id }), { pressed: id === kind })))
          : segments('Limit', [...limits], [own?.limit_in ?? 0], (inches) => declare({ limit_in: inches })),
        h('div', { class: 'row' },
          lengthField(settings, hasKinds ? 'At most' : 'Charge roll', own?.limit_in, (inches) => declare({ limit_in: inches })),
          keepOutField(state, unit)))));
}
