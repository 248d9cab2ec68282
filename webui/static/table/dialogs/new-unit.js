import { h } from '../../lib/dom.js';
import { prefs } from '../../lib/prefs.js';
import { app, command, update } from '../app.js';
import { button, lengthField, namedOptions, numberField, segments, textField } from '../controls.js';
import { leaderships } from '../panels/unit.js';
import { closeDialog } from './dialog.js';

/** @import { State } from '../../types.js' */

/** Names a unit, so that the next bases to be set down join it. */
export function openNewUnit() {
  const profile = { name: '', side: prefs.side || app.state?.sides[0]?.id || '', size: 0, mv: 0, ld: 3 };

  /** @param {Partial<typeof profile>} fields */
  function change(fields) {
    Object.assign(profile, fields);
    update();
  }

  async function deploy() {
    if (await command('deploy', { ...profile, name: profile.name || undefined, size: profile.size || undefined, mv: profile.mv || undefined })) closeDialog();
  }

  /** @param {State} state */
  function body(state) {
    return [
      h('div', { class: 'row' },
        textField('Name', profile.name, (name) => change({ name })),
        numberField('Models', profile.size, (size) => change({ size: Math.round(size) })),
        lengthField(state.settings, 'Move', profile.mv, (mv) => change({ mv }))),
      segments('Side', namedOptions(state.sides), [profile.side], (side) => change({ side })),
      state.settings.commanded && segments('Ld', leaderships, [profile.ld], (ld) => change({ ld })),
      h('p', { class: 'muted small' }, 'The next models that you set down join this unit.'),
      button('Deploy it', deploy, { class: 'primary' }),
    ];
  }
  update({ dialog: { title: 'Name a unit', body } });
}
