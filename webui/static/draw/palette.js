/** @import { Game } from '../types.js' */

/** The canvas's counterparts of style.css's tokens, a little stronger, as they lie on a photograph. */
export const colours = {
  ok: '#5fd9a0',
  close: '#ffc24b',
  broken: '#ff3d55',
  zone: '#ff7a88',
  aura: '#c9a6ff',
  unseen: '#b4bfd0',
  calm: '#ffffff',
  accent: '#f0c674',
  white: '#ffffff',
  ink: '#0e1116',
  mat: '#1b232c',
};

/** Each side has a sign as well as a colour. */
const looks = [
  { index: 0, colour: '#ffab8a', sign: '▲' },
  { index: 1, colour: '#7fd0ff', sign: '●' },
  { index: 2, colour: '#c9a6ff', sign: '■' },
  { index: 3, colour: '#b8e86b', sign: '◆' },
];

/**
 * @param {Game} game
 * @param {string | undefined} side
 */
export function sideLook(game, side) {
  return looks[game.sides.find(({ id }) => id === side)?.look ?? 0];
}
