// What every part of the armies page shares.

import { byId, h, render } from '../lib/dom.js';
import { icon } from '../lib/icons.js';
import { errorText } from '../lib/words.js';

export const CHART = '#chart';

export const page = {
  /** The caller's role at the table, once it is known. */
  role: '',
  /** @type {import('../types.js').State | null} */
  table: null,
  /** @type {import('./facts.js').BaseSize[]} */
  bases: [],
  redraw() {},
};

/**
 * Does something that the server may refuse, shows why if it does, and redraws.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} whether it was done
 */
export async function attempt(work) {
  try {
    await work();
    showError('');
    return true;
  } catch (error) {
    showError(errorText(error));
    return false;
  } finally {
    page.redraw();
  }
}

/** @param {string} message */
export function showError(message) {
  const sentence = message.charAt(0).toUpperCase() + message.slice(1);
  // An open dialog covers the page, so the message goes inside it.
  const trouble = byId('trouble');
  (dialog().open ? dialog() : document.body).append(trouble);
  render(trouble, message && h('div', { class: 'notice broken row' },
    h('span', { class: 'grow' }, sentence),
    h('button', { class: 'quiet square', type: 'button', 'aria-label': 'Dismiss', onclick: () => showError('') }, icon('dismiss'))));
}

function dialog() {
  return /** @type {HTMLDialogElement} */ (byId('sheet'));
}

/**
 * Opens the page's dialog on a form. It closes when `submit` resolves to true.
 * @param {string} title
 * @param {string} action the label of the button that submits
 * @param {() => Promise<boolean> | boolean} submit
 * @param {...import('../lib/dom.js').Child} children
 */
export function openDialog(title, action, submit, ...children) {
  closeDialog();
  const onsubmit = onSubmit(async () => await submit() && closeDialog());
  dialog().replaceChildren(h('form', { class: 'stack', onsubmit },
    h('h2', {}, title),
    ...children,
    h('div', { class: 'row end' },
      h('button', { class: 'quiet', type: 'button', onclick: closeDialog }, 'Cancel'),
      h('button', { class: 'primary' }, action))));
  dialog().showModal();
}

export function closeDialog() {
  dialog().close();
  showError('');
}

/**
 * Makes a form's handler, which is given a way to read its fields by name.
 * @param {(field: (name: string) => string) => unknown} handle
 */
export function onSubmit(handle) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    return handle((name) => String(data.get(name) ?? ''));
  };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/**
 * @param {string} key
 * @param {string} title
 * @param {import('../lib/dom.js').Leaf} aside
 * @param {...import('../lib/dom.js').Child} children
 */
export function card(key, title, aside, ...children) {
  return h('section', { class: 'card stack', 'data-key': key, id: `${key}-card` },
    h('div', { class: 'row' }, h('h2', { class: 'grow' }, title), aside),
    ...children);
}

/** Ld, a unit's kind and the force chart belong to the house rules. The chart's own link works under any. */
export function usesHouseRules() {
  return Boolean(page.table?.settings.commanded) || location.hash === CHART;
}

export function sides() {
  return page.table?.sides ?? [];
}
