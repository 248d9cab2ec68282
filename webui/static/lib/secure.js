// The way from a plain page to its HTTPS twin, past the browser's warning.

import { h } from './dom.js';

/** @type {[RegExp, string[]][]} The first that matches the browser's name applies. */
const buttons = [
  [/Firefox/, ['Advanced', 'Accept the Risk and Continue']],
  [/Chrome|CriOS|Edg/, ['Advanced', 'Proceed']],
  [/Safari/, ['Show Details', 'visit this website', 'Visit Website']],
];

/** @param {'http:' | 'https:'} protocol */
export function thisPageOver(protocol) {
  const port = location.port || (location.protocol === 'https:' ? 443 : 80);
  return `${protocol}//${location.hostname}:${port}${location.pathname}${location.search}`;
}

export function secureSteps() {
  const names = buttons.find(([browser]) => browser.test(navigator.userAgent))?.[1] ?? ['Advanced', 'Proceed'];
  return h('div', { class: 'stack' },
    h('p', {}, 'The first time, the browser warns that the connection is not private. That is because the laptop made its own certificate, which no authority has signed.'),
    h('ol', { class: 'instructions' },
      h('li', {}, 'Press ', h('strong', {}, 'Continue'), ' below.'),
      h('li', {}, 'Check that the warning names ', h('strong', {}, location.hostname), ', which is the laptop.'),
      names.map((name) => h('li', {}, 'Press ', h('strong', {}, name), '.'))),
    h('a', { class: 'button primary', href: thisPageOver('https:') }, 'Continue'));
}
