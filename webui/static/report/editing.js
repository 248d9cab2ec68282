import { h } from '../lib/dom.js';
import { address, post, remove } from '../net/http.js';
import { attempt, captionLength, filePicker, gamePath } from './page.js';

const SAVE_AFTER_MS = 800;

/** @type {Set<HTMLTextAreaElement>} The fields whose words the server does not have yet. */
const unsaved = new Set();
/** One save at a time, so that older words never arrive after newer. */
let saving = Promise.resolve();

/**
 * A caption that is saved as it is typed.
 * @param {string} label
 * @param {string} words
 * @param {string} path
 */
function captionField(label, words, path) {
  const field = h('textarea', { placeholder: label, 'aria-label': label, maxlength: captionLength, rows: 2 }, words);
  let timer = 0;
  function save() {
    clearTimeout(timer);
    saving = saving.then(async () => {
      const text = field.value;
      if (unsaved.has(field) && await attempt(post(path, { text }), 'Saved.') && field.value === text) unsaved.delete(field);
    });
  }
  field.oninput = () => {
    unsaved.add(field);
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  };
  field.onblur = save;
  return field;
}

/** Resolves once what has been typed is saved, or has failed to be. */
export function whenSaved() {
  return saving;
}

/**
 * @param {string} id
 * @param {string} words
 */
function closeUp(id, words) {
  const path = `${gamePath}/close-ups/${encodeURIComponent(id)}`;
  const caption = captionField('Say what this shows', words, path);
  const figure = h('figure', {}, h('img', { src: address(path), alt: 'A close-up' }), caption);
  async function takeOut() {
    if (!await attempt(remove(path), 'Removed.')) return;
    unsaved.delete(caption);
    figure.remove();
  }
  figure.append(h('button', { type: 'button', class: 'quiet danger', onclick: takeOut }, 'Remove'));
  return figure;
}

/** @param {HTMLElement} section */
function offerCloseUps(section) {
  /** @param {File[]} files */
  async function add(files) {
    for (const file of files) {
      const added = await attempt(post(`${gamePath}/turns/${section.dataset.turn}/close-ups`, file), 'Added.');
      if (!added) return;
      section.querySelector('.close-ups')?.append(closeUp(added.id, ''));
    }
  }
  section.append(filePicker('Add close-ups', { accept: 'image/jpeg,image/png,image/webp', multiple: true }, add));
}

/** @param {string} selector */
function all(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

export function makeEditable() {
  for (const caption of all('[data-caption]')) {
    const heading = caption.closest('section')?.querySelector('h2')?.firstChild?.textContent?.trim();
    const label = heading ? `Caption for ${heading}` : 'Introduce the game';
    caption.replaceWith(captionField(label, caption.textContent ?? '', `${gamePath}/turns/${caption.dataset.caption}/caption`));
  }
  for (const figure of all('[data-close-up]')) figure.replaceWith(closeUp(figure.dataset.closeUp ?? '', figure.textContent ?? ''));
  all('[data-turn]').forEach(offerCloseUps);
  addEventListener('beforeunload', (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
}
