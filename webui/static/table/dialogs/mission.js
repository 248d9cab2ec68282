// Picking a mission and a terrain layout, and keeping the club's own.

import { h, svg } from '../../lib/dom.js';
import { post, remove } from '../../net/http.js';
import { app, attempt, command, showToast, update } from '../app.js';
import { button, field, iconButton, menu } from '../controls.js';
import { choicesFor, reloadChoices } from '../setup/choices.js';
import { askFirst } from './confirm.js';
import { closeDialog } from './dialog.js';

/** @import { Commands, LayoutChoice, MissionChoice, State } from '../../types.js' */

const OBJECTIVE_RADIUS = 1.6;

export function openMission() {
  reloadChoices();
  update({ dialog: { title: 'Mission', body } });
}

/** @param {Commands['set_mission']} fields */
async function setMission(fields) {
  if (await command('set_mission', fields)) closeDialog();
}

/** @param {State} state */
function body(state) {
  const { missions, layouts } = choicesFor(state);
  const { name: current = '', layout = '' } = state.mission ?? {};
  const fitting = layouts.filter((one) => !one.club && (!current || !one.mission || one.mission === current || one.name === layout));
  const own = layouts.filter(({ club }) => club);
  return [
    missions.length > 0 && h('div', { class: 'missions' }, missions.map((mission) =>
      h('button', { 'data-key': mission.name, 'aria-pressed': String(mission.name === current), onclick: () => setMission({ mission: mission.name }) }, plan(mission), mission.title))),
    fitting.length > 0 && menu('Terrain layout', [['', 'None'], ...fitting.map(titled)], layout, (name) => setMission({ layout: name })),
    own.length > 0 && h('div', { class: 'stack tight', 'data-key': 'own' }, h('h3', { class: 'eyebrow' }, 'The club’s layouts'), own.map((one) => ownRow(one, layout))),
    state.zones.length + state.objectives.length > 0 && h('form', { class: 'row bottom', onsubmit: saveLayout },
      field('Keep this table as a layout called', h('input', { name: 'name', autocomplete: 'off', required: true, maxlength: 60 })),
      h('button', {}, 'Save')),
    h('div', { class: 'row' },
      h('a', { class: 'grow muted small', href: 'https://40kdc.alpacasoft.dev', target: '_blank', rel: 'noopener noreferrer' }, 'Powered by 40kdc-data'),
      state.mission && button('No mission', () => setMission({ mission: '', layout: '' }), { class: 'quiet slim' })),
  ];
}

/**
 * @param {LayoutChoice} layout
 * @returns {[string, string]}
 */
function titled({ name, title }) {
  return [name, title];
}

/**
 * A small map of where the armies deploy and the objectives lie.
 * @param {MissionChoice} mission
 */
function plan({ width_in: width, depth_in: depth, zones, objectives }) {
  return svg('svg', { class: 'plan', viewBox: `0 0 ${width} ${depth}`, 'aria-hidden': 'true' },
    zones.map(({ outline }, index) => svg('polygon', { class: `side-${index}`, points: outline.map(({ x, y }) => `${x},${y}`).join(' ') })),
    objectives.map(({ x, y }) => svg('circle', { cx: x, cy: y, r: OBJECTIVE_RADIUS })));
}

/**
 * @param {LayoutChoice} layout
 * @param {string} current
 */
function ownRow({ name, title }, current) {
  const deleteIt = () => askFirst('Delete this layout?', title, 'Delete it',
    async () => (await attempt(remove(`/api/layouts/${encodeURIComponent(name)}`))) && openMission());
  return h('div', { class: 'row', 'data-key': name },
    button(title, () => setMission({ layout: name }), { class: 'grow', pressed: name === current }),
    app.role === 'host' && iconButton('bin', `Delete ${title}`, deleteIt));
}

/** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
async function saveLayout(event) {
  event.preventDefault();
  const form = event.currentTarget;
  const name = String(new FormData(form).get('name')).trim();
  if (!(await attempt(post('/api/layouts', { name })))) return;
  form.reset();
  showToast({ words: `${name} is saved.` });
  reloadChoices();
}
