import { byId, h, render } from '../../lib/dom.js';
import { app, update } from '../app.js';
import { closableSection } from '../controls.js';

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));

export function closeDialog() {
  update({ dialog: null });
}

dialog.addEventListener('cancel', closeDialog);
dialog.addEventListener('pointerdown', (event) => event.target === dialog && closeDialog());

/**
 * Makes the page's one dialog show `app.dialog`. It hides the rest of the page, so a toast is shown inside it.
 * @param {import('../../types.js').State} state
 * @param {import('../../lib/dom.js').Child} toast
 */
export function showDialog(state, toast) {
  const shown = app.dialog;
  render(dialog, shown && closableSection(shown.title, h('span', { id: 'dialog-title' }, shown.title), closeDialog, toast, shown.body(state)));
  if (shown && !dialog.open) dialog.showModal();
  if (!shown && dialog.open) dialog.close();
}
