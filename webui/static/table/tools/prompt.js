import { h } from '../../lib/dom.js';
import { useTool } from '../app.js';
import { iconButton } from '../controls.js';

/** @import { Child } from '../../lib/dom.js' */

/**
 * A tool's part of the panel: what to do next, and a way out.
 * @param {string} instruction
 * @param {...Child} children
 */
export function prompt(instruction, ...children) {
  return h('section', { class: 'card stack tight prompt', 'data-key': 'tool' },
    h('header', { class: 'row' }, h('h3', { class: 'grow' }, instruction), iconButton('dismiss', 'Put the tool away', () => useTool(null))),
    ...children);
}
