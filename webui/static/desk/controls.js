import { h } from '../lib/dom.js';
import { address, post } from '../net/http.js';

/** @import { Point } from '../stage/geometry.js' */
/** @import { Broadcast, State } from '../types.js' */
/** @typedef {{label: string, key: string, run: () => unknown, isOn?: (broadcast: Broadcast) => boolean}} Control */

export const desk = {
  /** @type {State | null} */
  state: null,
  connected: false,
  /** @type {'draw' | 'pin'} What a finger on the table does. */
  tool: 'draw',
  trouble: '',
  changed() {},
};

/**
 * @param {string} name
 * @param {Point[]} [points]
 */
export async function cue(name, points) {
  desk.trouble = await post(`/api/cues/${name}`, { points }).then(() => '', (/** @type {Error} */ error) => error.message);
  desk.changed();
}

/**
 * @param {string} label
 * @param {string} key
 * @param {typeof desk.tool} tool
 * @returns {Control}
 */
function toolControl(label, key, tool) {
  return { label, key, isOn: () => desk.tool === tool, run() { desk.tool = tool; desk.changed(); } };
}

/** @type {Record<string, Control[]>} */
const groups = {
  'A tap points. A drag…': [
    toolControl('Draws', 'd', 'draw'),
    toolControl('Pins a shot', 'f', 'pin'),
    { label: 'Wipe', key: 'x', run: () => cue('clear') },
  ],
  'The shot': [
    { label: 'Follow play', key: 'a', run: () => cue('auto'), isOn: ({ switches, shot }) => switches.director && shot.kind !== 'pinned' },
    { label: 'Wide', key: 'w', run: () => cue('wide'), isOn: ({ switches, shot }) => !switches.director && shot.kind !== 'pinned' },
    { label: 'Hold this', key: 'p', run: () => cue('pin'), isOn: ({ shot }) => shot.kind === 'pinned' },
    { label: 'Clean table', key: 't', run: () => cue('clean'), isOn: ({ switches }) => switches.clean },
    { label: 'Replay', key: 'r', run: () => cue('replay'), isOn: ({ replay }) => Boolean(replay) },
    { label: 'Back to live', key: 'l', run: () => cue('live') },
  ],
  'On the stream': [
    { label: 'Scoreboard', key: 's', run: () => cue('scoreboard'), isOn: ({ switches }) => switches.scoreboard },
    { label: 'Calls', key: 'c', run: () => cue('calls'), isOn: ({ switches }) => switches.calls },
    { label: 'Auto replays', key: 'e', run: () => cue('replays'), isOn: ({ switches }) => switches.replays },
  ],
};

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  Object.values(groups).flat().find(({ key }) => key === event.key.toLowerCase())?.run();
}

export function controls() {
  const broadcast = desk.state?.broadcast;
  const trouble = desk.connected ? desk.trouble : 'Connecting…';
  /** @param {Control} control */
  const button = ({ label, key, run, isOn }) => h('button', {
    type: 'button', onclick: () => run(), 'aria-label': label, 'aria-keyshortcuts': key, 'aria-pressed': isOn && broadcast && String(isOn(broadcast)),
  }, label, h('kbd', {}, key));
  return [
    h('iframe', { title: 'On air', tabindex: -1, inert: true, src: address('/overlay?look=quiet&video=1&preview') }),
    trouble && h('p', { class: 'notice', role: 'alert' }, trouble),
    ...Object.entries(groups).map(([name, group]) =>
      h('div', { class: 'stack tight', 'data-key': name }, h('h2', { class: 'eyebrow' }, name), h('div', { class: 'cues' }, group.map(button)))),
  ];
}
