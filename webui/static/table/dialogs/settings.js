import { h } from '../../lib/dom.js';
import { app, command, update } from '../app.js';
import { lengthField, numberField, segments, textField, toggle } from '../controls.js';
import { rulesetMenu, rulesetUpload } from '../setup/rulesets.js';

export function openSettings() {
  update({ dialog: { title: 'Settings', body } });
}

/** @param {object} fields */
function set(fields) {
  return command('settings', fields);
}

/** @param {import('../../types.js').State} state */
function body({ settings, sides, title = '' }) {
  return [
    textField('The game’s title', title, (typed) => set({ title: typed })),
    h('div', { class: 'row' }, sides.map((side, index) =>
      textField(`Side ${index + 1}`, side.name, (name) => command('name_side', { side: side.id, name })))),
    h('div', { class: 'row' },
      rulesetMenu(settings),
      segments('Lengths', [['in', 'Inches'], ['cm', 'Centimetres']], [settings.length_unit], (unit) => set({ length_unit: unit }))),
    !settings.commanded && h('div', { class: 'row' },
      lengthField(settings, 'Coherency', settings.link_in, (inches) => set({ link_in: inches })),
      lengthField(settings, 'Engagement', settings.engagement_in, (inches) => set({ engagement_in: inches }))),
    settings.unsure?.length ? h('p', { class: 'notice close small' }, `Check these against your rule book: ${settings.unsure.join(', ')}.`) : null,
    toggle('A unit must be one group', settings.connected, (connected) => set({ connected })),
    numberField('A move ends after this many still seconds (empty: never)', settings.move_ends_after_s, (seconds) => set({ move_ends_after_s: seconds })),
    app.role === 'host' && rulesetUpload(),
  ];
}
