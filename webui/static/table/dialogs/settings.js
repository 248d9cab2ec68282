import { h } from '../../lib/dom.js';
import { app, command, update } from '../app.js';
import { numberField, segments, textField } from '../controls.js';
import { rulesetMenu, rulesetUpload } from '../setup/rulesets.js';
import { figures } from './figures.js';

export function openSettings() {
  update({ dialog: { title: 'Settings', body } });
}

/** @param {object} fields */
function set(fields) {
  return command('settings', fields);
}

/** @param {import('../../types.js').State} state */
function body({ settings, sides, score, title = '' }) {
  return [
    textField('The game’s title', title, (typed) => set({ title: typed })),
    h('div', { class: 'row' }, sides.map((side, index) =>
      textField(`Side ${index + 1}`, side.name, (name) => command('name_side', { side: side.id, name })))),
    h('div', { class: 'row' }, sides.map(({ id, name, army = '' }, index) =>
      textField(`Army ${index + 1}`, army, (typed) => command('name_side', { side: id, name, army: typed })))),
    segments('Lengths', [['in', 'Inches'], ['cm', 'Centimetres']], [settings.length_unit], (unit) => set({ length_unit: unit })),
    numberField('Seconds of stillness that end a move (empty: never)', settings.move_ends_after_s, (seconds) => set({ move_ends_after_s: seconds })),
    numberField('Chess clock: minutes for each side (empty: none)', score.clock?.minutes, (minutes) => command('clock', { minutes: Math.round(minutes) })),
    rulesetMenu(settings),
    figures(settings),
    app.role === 'host' && rulesetUpload(),
  ];
}
