// Draws rolls: every die, every re-roll, and every earlier attempt.

import { h, svg } from '../lib/dom.js';
import { choicesText, roleNames } from './facts.js';

/** @typedef {import('./types.js').Roll} Roll */

/** The role that each face gives, from 1. */
export const faceRoles = ['', 'hq', 'elite', 'troop', 'troop', 'fast', 'heavy'];

/** Each face's pips, as cells of a three by three grid. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face
 * @param {boolean} [spent] whether it was thrown again
 */
export function die(face, spent = false) {
  return svg('svg', { class: spent ? 'die spent' : 'die', viewBox: '0 0 36 36', role: 'img', 'aria-label': spent ? `${face}, re-rolled` : face },
    svg('rect', { width: 36, height: 36, rx: 7 }),
    pips[face].map((cell) => svg('circle', { cx: 9 + (cell % 3) * 9, cy: 9 + Math.floor(cell / 3) * 9, r: 3.2 })));
}

/**
 * A seat's rolls, newest first.
 * @param {import('./types.js').Seat} seat
 */
export function rollHistory(seat) {
  return seat.rolls.map((roll, index) => {
    const inForce = seat.rolled && index === seat.rolls.length - 1;
    const time = new Date(roll.at).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' });
    const heading = [
      seat.rolls.length > 1 && `Roll ${index + 1} of ${seat.rolls.length}`,
      time,
      roll.dice?.real && 'real dice',
      roll.set_aside && roll.player,
      !inForce && 'not used',
    ].filter(Boolean).join(' · ');
    return h('div', { class: inForce ? 'roll stack' : 'roll earlier stack tight', 'data-key': `roll ${index}` },
      h('span', { class: 'eyebrow' }, heading),
      roll.dice ? thrown(roll.dice) : h('p', { class: 'muted' }, `${roll.player}’s seat was freed before this roll was revealed.`));
  }).reverse();
}

/** @param {import('./types.js').Dice} roll */
function thrown({ dice, rerolls, choices, owned }) {
  const throws = dice.map((first, index) => [first, ...rerolls.filter((again) => again.die === index + 1).map((again) => again.to)]);
  return [
    h('p', { class: 'choices' }, choicesText(choices)),
    h('div', { class: 'dice' }, throws.map((faces) => h('div', { class: faces.length > 1 ? 'throw again' : 'throw' },
      h('div', {}, faces.map((face, index) => die(face, index < faces.length - 1))),
      h('span', { class: 'muted' }, roleNames[faceRoles[faces[faces.length - 1]]])))),
    h('p', { class: 'muted small' }, `Rolled against a collection of ${choicesText(owned)}.`,
      rerolls.length > 0 && ' A small die showed a role that had run out, and was thrown again.'),
  ];
}
