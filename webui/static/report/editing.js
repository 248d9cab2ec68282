import { h } from '../lib/dom.js';
import { address, post, remove } from '../net/http.js';
import { attempt, captionLength, filePicker, gamePath } from './page.js';

const SAVE_AFTER_MS = 800;

/** @type {Map<HTMLTextAreaElement, string>} The fields whose words the server does not have yet, and where they go. */
const unsaved = new Map();
/** One save at a time, so that older words never arrive after newer. */
let saving = Promise.resolve();
let timer = 0;

/**
 * A caption that is saved as it is typed.
 * @param {string} label
 * @param {string} words
 * @param {string} path
 */
function captionField(label, words, path) {
  const field = h('textarea', { placeholder: label, 'aria-label': label, maxlength: captionLength, rows: 2 }, words);
  field.oninput = () => {
    unsaved.set(field, path);
    clearTimeout(timer);
    timer = setTimeout(saveCaptions, SAVE_AFTER_MS);
  };
  field.onblur = saveCaptions;
  return field;
}

/** Sends whatever has been typed, or failed to go before. Resolves to whether the server has it all. */
export async function saveCaptions() {
  saving = saving.then(async () => {
    for (const [field, path] of unsaved) {
      const text = field.value;
      if (!await attempt(post(path, { text }), 'Saved.')) return;
      if (field.value === text) unsaved.delete(field);
    }
  });
  await saving;
  return unsaved.size === 0;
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
