// What the report page's parts share.

import { byId, h } from '../lib/dom.js';
import { errorText } from '../lib/words.js';

const { game = '', mostLetters } = byId('tools').dataset;

export const gamePath = `/api/games/${encodeURIComponent(game)}`;
export const captionLength = Number(mostLetters);

const notice = document.body.appendChild(h('p', { id: 'saving', role: 'status', hidden: true }));
let hiding = 0;

/**
 * Says how a request went. A failure stays until the next one.
 * @param {Promise<any>} request
 * @param {string} [success]
 * @returns {Promise<any>} The answer, or null.
 */
export async function attempt(request, success = '') {
  /** @param {string} words @param {string} tone */
  function showNotice(words, tone) {
    clearTimeout(hiding);
    Object.assign(notice, { textContent: words, className: `notice ${tone}`, hidden: !words });
  }
  try {
    const answer = await request;
    showNotice(success, 'ok');
    hiding = setTimeout(() => { notice.hidden = true; }, 2000);
    return answer;
  } catch (error) {
    showNotice(errorText(error), 'broken');
    return null;
  }
}

/**
 * @param {string} label
 * @param {import('../lib/dom.js').Attributes} attributes
 * @param {(files: File[]) => unknown} take
 */
export function filePicker(label, attributes, take) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onchange({ currentTarget }) {
    take([...currentTarget.files ?? []]);
    currentTarget.value = '';
  }
  return h('label', { class: 'button file add' }, label, h('input', { type: 'file', 'aria-label': label, ...attributes, onchange }));
}
