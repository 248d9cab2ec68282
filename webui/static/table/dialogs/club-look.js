// The club's colours and logo, on its stream, reports and recaps.

import { h } from '../../lib/dom.js';
import { post, remove } from '../../net/http.js';
import { attempt } from '../app.js';
import { button, field, fileButton } from '../controls.js';

/** @import { State } from '../../types.js' */

const STYLE = '/api/broadcast/style';
const LOGO = '/api/broadcast/logo';
const LOGO_SIDE = 512;
/** A colour that is being dragged is sent at most this often. */
const SEND_EVERY_MS = 150;

/** @type {object | null} */
let unsent = null;

/** @param {object} change */
function sendSoon(change) {
  if (!unsent) {
    setTimeout(() => {
      attempt(post(STYLE, unsent ?? {}));
      unsent = null;
    }, SEND_EVERY_MS);
  }
  unsent = { ...unsent, ...change };
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(colour: string) => object} change
 */
function colourField(label, value, change) {
  return field(label, h('input', { type: 'color', value, 'aria-label': label, oninput: (event) => sendSoon(change(event.currentTarget.value)) }));
}

/**
 * The browser reads whatever kind of picture a club has, and the server is sent a PNG.
 * @param {File} file
 */
async function sendLogo(file) {
  const picture = h('img', { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
  } catch {
    throw new Error(`${file.name} is not a picture that this browser can read. Save it as a PNG.`);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const scale = LOGO_SIDE / Math.max(picture.width, picture.height);
  const canvas = h('canvas', { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return post(LOGO, await new Promise((resolve) => { canvas.toBlob((png) => resolve(png ?? file)); }));
}

/** @param {State} state */
export function clubLook({ broadcast: { style, logo }, sides }) {
  const named = sides.length > 0 ? sides.slice(0, style.sides.length) : [{ name: 'First side', look: 0 }, { name: 'Second side', look: 1 }];
  return h('div', { class: 'stack tight', 'data-key': 'club' },
    h('div', { class: 'row colours' },
      colourField('Scoreboard', style.ground, (ground) => ({ ground })),
      colourField('Accent', style.accent, (accent) => ({ accent })),
      named.map(({ name, look }) => colourField(name, style.sides[look], (colour) => ({ sides: style.sides.map((_, i) => (i === look ? colour : null)) })))),
    h('div', { class: 'actions' },
      fileButton(logo ? 'Change the logo' : 'Add the club’s logo', 'image/*', (file) => attempt(sendLogo(file))),
      logo && button('Remove the logo', () => attempt(remove(LOGO)), { class: 'quiet' }),
      button('Usual colours', () => attempt(remove(STYLE)), { class: 'quiet' })));
}
