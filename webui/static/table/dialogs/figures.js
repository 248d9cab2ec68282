import { h } from '../../lib/dom.js';
import { toggled } from '../../lib/lists.js';
import { command } from '../app.js';
import { lengthField, numberField, segments, toggle } from '../controls.js';

/** @type {[string, string][]} */
const moments = [['move', 'A move'], ['casualty', 'A casualty'], ['turn', 'The turn']];

/**
 * The rule set's figures, for players to correct from their own book. A † marks those that most need checking.
 * @param {import('../../types.js').Settings} settings
 */
export function figures(settings) {
  const { unsure, called_after: calledAfter } = settings;
  /** @param {string} label @param {string} key */
  const marked = (label, key) => (unsure.includes(key) ? `${label} †` : label);
  /** @param {string} name */
  const setter = (name) => (/** @type {unknown} */ value) => command('settings', { [name]: value });
  /** @param {string} moment */
  const flip = (moment) => setter('called_after')(toggled(calledAfter, moment));

  return h('details', { 'data-key': 'figures' },
    h('summary', {}, 'The rule set’s figures'),
    h('div', { class: 'stack' },
      !settings.commanded && h('div', { class: 'row bottom' },
        lengthField(settings, marked('Coherency', 'link'), settings.link_in, setter('link_in')),
        numberField(marked('Neighbours', 'neighbours'), settings.neighbours, setter('neighbours'))),
      h('div', { class: 'row bottom' },
        lengthField(settings, marked('Engagement', 'engagement'), settings.engagement_in, setter('engagement_in')),
        lengthField(settings, marked('Objective range', 'objective_range'), settings.objective_range_in, setter('objective_range_in')),
        numberField(`${marked('Its marker', 'objective_marker_mm')} (mm)`, settings.objective_marker_mm, setter('objective_marker_mm'))),
      segments(marked('Call coherency after', 'called_after'), moments, calledAfter, flip),
      toggle(marked('A unit must be one group', 'connected'), settings.connected, setter('connected')),
      unsure.length > 0 && h('p', { class: 'muted small' }, '† From memory or a weak source. Check it against your rule book.')));
}
