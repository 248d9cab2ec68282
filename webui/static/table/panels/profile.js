import { h } from '../../lib/dom.js';
import { unitKindNames } from '../../lib/words.js';
import { command } from '../app.js';
import { button, lengthField, menu, namedOptions, textField, toggle } from '../controls.js';
import { datasheetFields } from './datasheet.js';

/** @import { Game, Settings, Unit } from '../../types.js' */

/** @type {[string, string][]} */
const kinds = [['standard', 'Standard'], ...Object.entries(unitKindNames)];

/**
 * The unit's Move. It is empty until a list or a player has given it, except under the house rules, which have a default.
 * @param {Settings} settings
 * @param {Unit} unit
 * @param {string} label
 */
export function moveField(settings, unit, label) {
  return lengthField(settings, label, unit.mv_known || settings.commanded ? unit.mv : undefined, (mv) => command('edit_unit', { unit: unit.id, mv }));
}

/**
 * What is set once for a unit. It lies open during deployment, and folded away during play.
 * @param {Game} game
 * @param {Unit} unit
 */
export function profile(game, unit) {
  const { settings } = game;
  /** @param {object} fields */
  const edit = (fields) => command('edit_unit', { unit: unit.id, ...fields });
  const hosts = game.units.filter((other) => other !== unit && other.side === unit.side && !other.attached_to);
  return h('details', { open: game.turn.phase === 'deployment', 'data-key': 'profile' },
    h('summary', {}, 'Name and profile'),
    h('div', { class: 'stack' },
      h('div', { class: 'row' },
        textField('Name', unit.name, (name) => edit({ name })),
        menu('Side', namedOptions(game.sides), unit.side, (side) => edit({ side }))),
      h('div', { class: 'row' },
        moveField(settings, unit, 'Move'),
        settings.commanded
          ? menu('Kind', kinds, unit.kind, (kind) => edit({ kind }))
          : lengthField(settings, 'Its own coherency', unit.link_in, (inches) => edit({ link_in: inches }))),
      menu('A character attached to', [['', 'No unit'], ...namedOptions(hosts)], unit.attached_to ?? '', (to) => command('attach', { unit: unit.id, to })),
      h('div', {},
        toggle('On a movement tray', unit.tray, (tray) => edit({ tray })),
        toggle('Must be one group', unit.connected ?? settings.connected, (connected) => edit({ connected })),
        settings.commanded && toggle('Command from the leader’s outer rim', unit.leader_rim === 'outside', (outer) => edit({ leader_rim: outer ? 'outside' : 'inside' }))),
      datasheetFields(settings, unit),
      button('Ungroup this unit', () => command('delete_unit', { unit: unit.id }), { class: 'danger' })));
}
