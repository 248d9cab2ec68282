// Replaying a game step by step, on the map.

import { openCalls } from '../../lib/calls.js';
import { h } from '../../lib/dom.js';
import { get } from '../../net/http.js';
import { app, attempt, showToast, update } from '../app.js';
import { closableSection, iconButton } from '../controls.js';
import { callCard } from '../panels/referee.js';

/** @import { Game, Step } from '../../types.js' */

const AUTOPLAY_MS = 1200;
/** Steps listed on each side of the one shown. */
const NEIGHBOURS = 6;

/** @param {string} game Its ID, or `current`. */
export async function openTimeline(game) {
  const path = `/api/games/${encodeURIComponent(game)}/timeline`;
  /** @type {Step[] | null} */
  const steps = await attempt(get(path));
  if (steps?.length === 0) showToast({ words: 'Nothing has happened in that game yet.' });
  if (steps?.length) await new Timeline(path, steps).open();
}

class Timeline {
  #path;
  #steps;
  #wanted;
  /** @type {Game | null} */
  #shown = null;
  #playing = false;
  #timer = 0;

  /**
   * @param {string} path
   * @param {Step[]} steps
   */
  constructor(path, steps) {
    this.#path = path;
    this.#steps = steps;
    this.#wanted = steps.length - 1;
  }

  async open() {
    await this.#go(this.#wanted);
    update({ dialog: null, tool: null, selection: null, folded: false });
  }

  /** @param {number} index */
  async #go(index) {
    this.#wanted = index;
    const game = await attempt(get(`${this.#path}/${this.#steps[index].n}`));
    const closed = this.#shown && app.replay?.game !== this.#shown;
    if (!game || closed || index !== this.#wanted) return;
    this.#shown = game;
    update({ replay: { game, panel: () => this.#panel(game) } });

    clearTimeout(this.#timer);
    this.#playing &&= index < this.#steps.length - 1;
    if (this.#playing) this.#timer = setTimeout(() => this.#playing && this.#go(index + 1), AUTOPLAY_MS);
  }

  #playOrPause() {
    this.#playing = !this.#playing;
    this.#go(this.#playing && this.#wanted === this.#steps.length - 1 ? 0 : this.#wanted);
  }

  /** @param {Game} game */
  #panel(game) {
    const [index, last] = [this.#wanted, this.#steps.length - 1];
    const first = Math.max(0, index - NEIGHBOURS);
    return closableSection('timeline', 'Timeline', () => update({ replay: null }),
      h('div', { class: 'row' },
        iconButton('back', 'Step back', () => this.#go(index - 1), { class: 'square', disabled: index === 0 }),
        h('input', { type: 'range', class: 'grow', min: 0, max: last, value: index, 'aria-label': 'Step', oninput: (event) => this.#go(Number(event.currentTarget.value)) }),
        iconButton('next', 'Step on', () => this.#go(index + 1), { class: 'square', disabled: index === last }),
        iconButton(this.#playing ? 'pause' : 'play', this.#playing ? 'Pause' : 'Play', () => this.#playOrPause(), { class: 'square' })),
      h('p', { class: 'step-text' }, h('span', { class: 'muted number' }, `${index + 1} of ${last + 1} · `), this.#steps[index].text),
      openCalls(game).map((call) => callCard(game, call)),
      h('div', { class: 'steps' }, this.#steps.slice(first, index + NEIGHBOURS + 1).map((step, offset) =>
        h('button', { class: 'quiet', 'data-key': step.n, 'aria-pressed': String(first + offset === index), onclick: () => this.#go(first + offset) }, step.text))));
  }
}
