// The controls that panels and dialogs are made of.

import { sideLook } from '../draw/palette.js';
import { h } from '../lib/dom.js';
import { icon } from '../lib/icons.js';
import { perInch } from '../lib/words.js';
import { showToast, whenDrawn } from './app.js';

/** @import { Attributes, Child } from '../lib/dom.js' */
/** @import { IconName } from '../lib/icons.js' */
/** @import { Game, Settings } from '../types.js' */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes & {icon?: IconName, pressed?: boolean}} [more]
 */
export function button(label, onclick, { icon: name, pressed, ...attributes } = {}) {
  const state = pressed === undefined ? {} : { 'aria-pressed': String(pressed) };
  return h('button', { type: 'button', 'data-key': label, onclick: () => onclick(), ...state, ...attributes }, name && icon(name), label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  return button('', onclick, { icon: name, class: 'square quiet', 'aria-label': label, title: label, 'data-key': label, ...attributes });
}

/**
 * A count between a minus and a plus. A step with nothing to run is disabled.
 * @typedef {{label: string, run: false | (() => unknown)}} Step
 * @param {string} reading
 * @param {Step} less
 * @param {Step} more
 */
export function stepper(reading, less, more) {
  /** @param {IconName} name @param {Step} step */
  const stepButton = (name, { label, run }) => iconButton(name, label, () => run && run(), { class: 'square', disabled: !run });
  return h('div', { class: 'row stepper' }, stepButton('minus', less), h('strong', { class: 'number' }, reading), stepButton('plus', more));
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h('label', { class: 'field grow', 'data-key': label }, h('span', {}, label), control);
}

/**
 * The options of a `menu` or of `segments`, for choosing a side or a unit.
 * @param {{id: string, name: string}[]} things
 * @returns {[string, string][]}
 */
export function namedOptions(things) {
  return things.map(({ id, name }) => [id, name]);
}

/**
 * A row of buttons of which one, or several, are pressed.
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} options
 * @param {Value[]} pressed
 * @param {(value: Value) => unknown} choose
 */
export function segments(label, options, pressed, choose) {
  const buttons = options.map(([value, text]) => button(text, () => choose(value), { pressed: pressed.includes(value) }));
  return h('div', { class: 'field', role: 'group', 'aria-label': label, 'data-key': label },
    h('span', {}, label),
    h('div', { class: 'segments' }, buttons));
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} current
 * @param {(value: string) => unknown} choose
 */
export function menu(label, options, current, choose) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  function onchange({ currentTarget }) {
    currentTarget.blur();
    choose(currentTarget.value);
  }
  const items = options.map(([value, text]) => h('option', { value, selected: value === current }, text));
  return field(label, h('select', { 'aria-label': label, onchange }, items));
}

/**
 * @param {string} label
 * @param {boolean | undefined} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(label, checked, change) {
  const box = h('input', { type: 'checkbox', checked, onchange: (event) => change(event.currentTarget.checked) });
  return h('label', { class: 'check', 'data-key': label }, box, label);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Attributes} [attributes]
 */
export function textField(label, value, change, attributes = {}) {
  /** Whatever came of it, the field ends up showing the value in force. @param {{currentTarget: HTMLInputElement}} event */
  async function onchange({ currentTarget: input }) {
    await change(input.value.trim());
    whenDrawn(() => {
      if (input !== document.activeElement) input.value = input.defaultValue;
    });
  }
  return field(label, h('input', {
    value,
    'aria-label': label,
    autocomplete: 'off',
    enterkeyhint: 'done',
    onchange,
    onkeydown: (event) => { if (event.key === 'Enter') event.currentTarget.blur(); },
    ...attributes,
  }));
}

/**
 * A number that is 0 when left empty. It may be typed with a decimal comma, and followed by its unit.
 * @param {string} label
 * @param {number | undefined} value
 * @param {(value: number) => unknown} change
 */
export function numberField(label, value, change) {
  /** @param {string} typed */
  function read(typed) {
    const digits = typed.match(/^(\d*[.,]?\d*)\s*(in|cm|s|["”″])?$/i)?.[1];
    const number = Number(digits?.replace(',', '.'));
    return Number.isNaN(number) ? showToast({ words: `“${typed}” is not a number. Type one such as 6 or 2.5.`, bad: true }) : change(number);
  }
  return textField(label, value ? String(Number(value.toFixed(2))) : '', read, { inputmode: 'decimal' });
}

/**
 * A length, shown in the players' unit and given in inches.
 * @param {Settings} settings
 * @param {string} label
 * @param {number | undefined} inches
 * @param {(inches: number) => unknown} change
 */
export function lengthField(settings, label, inches, change) {
  const scale = perInch(settings);
  return numberField(`${label} (${settings.length_unit})`, inches && inches * scale, (length) => change(length / scale));
}

/**
 * A button that opens the device's file picker, or its camera.
 * @param {Child} content
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
export function fileButton(content, accept, take, className = 'button') {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onchange({ currentTarget }) {
    const file = currentTarget.files?.[0];
    if (file) take(file);
    currentTarget.value = '';
  }
  return h('label', { class: `file ${className}` }, content, h('input', { type: 'file', accept, onchange }));
}

/**
 * A side's sign, in its colour.
 * @param {Game} game
 * @param {string | undefined} side
 */
export function sideSign(game, side) {
  const { sign, index } = sideLook(game, side);
  return h('span', { class: `side-sign side-${index}`, 'aria-hidden': 'true' }, sign);
}

/**
 * A part of the panel with a heading and a way out.
 * @param {string} key
 * @param {Child} title
 * @param {() => unknown} close
 * @param {...Child} children
 */
export function closableSection(key, title, close, ...children) {
  return h('section', { class: 'stack sheet', 'data-key': key },
    h('header', { class: 'row' }, h('h2', { class: 'grow ellipsis' }, title), iconButton('dismiss', 'Close', close)),
    ...children);
}
