import { h } from '../../lib/dom.js';
import { post } from '../../net/http.js';
import { attempt, update } from '../app.js';
import { button } from '../controls.js';
import { closeDialog } from './dialog.js';

/**
 * Offers to save the last minute, so that a wrong call can be looked into.
 * @param {import('../../types.js').Call} call
 */
export function openWrongCall(call) {
  let saving = false;
  let file = '';

  async function save() {
    saving = true;
    update();
    const saved = await attempt(post(`/api/calls/${encodeURIComponent(call.id)}/report`, {}));
    saving = false;
    file = saved?.file ?? '';
    update();
  }

  const offer = () => [
    h('p', {}, 'This saves the last minute of the camera’s pictures, the calibration and the game, as one file on the host’s machine.'),
    h('p', {}, h('strong', {}, 'People may be in the pictures.'), ' Nothing is sent anywhere.'),
    h('div', { class: 'actions' }, button('Cancel', closeDialog), button(saving ? 'Saving…' : 'Save the report', save, { class: 'primary', disabled: saving })),
  ];
  const done = () => [
    h('p', {}, 'It is saved in the reports folder of the host’s data folder:'),
    h('p', { class: 'file-name' }, file),
    h('p', {}, 'Ask anyone who is in the pictures before you pass it on. The call stands until you waive it.'),
    h('div', { class: 'actions' }, button('Done', closeDialog, { class: 'primary' })),
  ];
  update({ dialog: { title: 'Report a wrong call', body: () => (file ? done() : offer()) }, toast: null });
}
