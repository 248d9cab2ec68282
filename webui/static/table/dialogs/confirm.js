import { h } from '../../lib/dom.js';
import { update } from '../app.js';
import { button } from '../controls.js';
import { closeDialog } from './dialog.js';

/**
 * Asks before something that is hard to take back, or is somebody else's.
 * @param {string} title
 * @param {string} words
 * @param {string} label
 * @param {() => unknown} act
 */
export function askFirst(title, words, label, act) {
  function agree() {
    closeDialog();
    act();
  }
  const body = () => [h('p', {}, words), h('div', { class: 'actions' }, button('Cancel', closeDialog), button(label, agree, { class: 'danger' }))];
  // A toast left from an earlier tap would read as part of the question.
  update({ dialog: { title, body }, toast: null });
}
