// The quiet look's words. internal/sketch draws the same on the MJPEG stream and in videos.

import { h } from '../lib/dom.js';
import { address } from '../net/http.js';

/** @import { Broadcast, Standing } from '../types.js' */

/** Counts the logo's failures to load, such as while the server restarts, so that it is asked for again. */
let logoTries = 0;

/**
 * @param {Broadcast} broadcast
 * @param {boolean} connected
 */
export function broadcastWords(broadcast, connected) {
  const caption = connected ? broadcast.caption : { kind: 'paused', text: 'Referee paused', colour: 'var(--quiet)' };
  const { ground, accent } = broadcast.style;
  return h('div', { class: 'broadcast', style: `--ground: ${ground}; --accent: ${accent}; --ink: ${broadcast.ink}` },
    scoreboard(broadcast),
    caption && h('div', { class: 'caption', style: `--stripe: ${caption.colour}`, 'data-key': caption.kind }, h('span', {}, caption.text)));
}

/** @param {Broadcast} broadcast */
function scoreboard({ scoreboard: board, logo }) {
  if (!board) return null;
  const sides = (board.sides ?? []).map(standing);
  const onLeft = Math.ceil(sides.length / 2);
  return h('div', { class: 'scoreboard', 'data-key': 'scoreboard' },
    h('div', { class: 'half' }, sides.slice(0, onLeft)),
    h('div', { class: 'middle' },
      logo && h('img', { src: address(`/api/broadcast/logo.png?tag=${logo.tag}&try=${logoTries}`), alt: '', onerror: () => logoTries++ }),
      h('div', { class: 'when' }, h('div', { class: 'round' }, board.round), h('div', { class: 'phase' }, board.phase))),
    h('div', { class: 'half mirrored' }, sides.slice(onLeft)));
}

/** @param {Standing} side */
function standing(side) {
  const figures = [side.command_points, side.left].filter(Boolean).join('  ·  ');
  return h('div', { class: side.to_play ? 'standing to-play' : 'standing', style: `--side: ${side.colour}; --on-side: ${side.ink}` },
    h('div', { class: 'points' }, side.points),
    h('div', { class: 'lines' },
      h('div', { class: 'line' },
        h('span', { class: 'name' }, side.name),
        side.to_play && h('span', { class: 'turn-sign' }, 'To play'),
        side.clock && h('span', { class: 'clock' }, side.clock)),
      h('div', { class: 'line' }, h('span', { class: 'army' }, side.army || figures), side.army && h('span', { class: 'figures' }, figures))));
}
