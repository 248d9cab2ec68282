// Bases, the links between them, and units' names.

import { hasOpenCall, openCalls } from '../lib/calls.js';
import { isolated, lengthText, toneOf } from '../lib/words.js';
import { between, boxOf, distance, visible } from '../stage/geometry.js';
import { colours, sideLook } from './palette.js';

/** @import { Ink, Pen } from './pen.js' */
/** @import { Scene } from './scene.js' */
/** @import { Tone } from '../lib/words.js' */
/** @import { Base, Game, Model, Point, Unit } from '../types.js' */

/** A ring that is fewer of the pen's pixels across has no room for a number. */
const SMALLEST_NUMBERED = 13;

/** @type {Record<Tone, string>} */
const signs = { ok: '', close: '≈', broken: '✕', unseen: '?', calm: '' };

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawLinks(pen, { game, bases, live }) {
  if (!live) return;
  for (const unit of game.units) {
    for (const link of unit.links) {
      const [from, to] = [bases.get(link.from), bases.get(link.to)];
      if (!from || !to) continue;
      const tone = toneOf({ coherency: link.verdict, unseen: from.unseen || to.unseen }, unit, live);
      const ends = [pen.at(rimTowards(from, to)), pen.at(rimTowards(to, from))];
      if (tone === 'ok') pen.line(ends, { colour: sideLook(game, unit.side).colour, width: 0.75 * ringWidth(pen, from) });
      else pen.line(ends, { colour: colours[tone], width: tone === 'broken' ? 2.5 : 1.5, dash: [4, 5] });
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawRings(pen, scene) {
  const judged = new Map(scene.game.units.flatMap((unit) => unit.models.map((model) => [model.id, { unit, model }])));
  const shown = scene.game.bases.filter((base) => scene.layers.has('loose') || judged.has(base.id));
  for (const base of shown) {
    const { unit, model } = judged.get(base.id) ?? {};
    if (pen.stage.sheet?.mat) drawCounter(pen, base);
    if (scene.selected.has(base.id)) pen.area(base, { colour: colours.accent, width: 8, alpha: 0.65, wash: 0.25, plain: true });
    pen.area(base, unit && model ? inkOf(pen, scene, base, unit, model) : looseInk(base));
  }
  // Signs go on afterwards, so that no neighbour's ring covers one.
  for (const base of shown) {
    const { unit, model } = judged.get(base.id) ?? {};
    if (unit && model) drawSigns(pen, scene, base, unit, model);
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawNames(pen, { game, bases, live, focus }) {
  /** @param {Unit} unit */
  const needsAttention = (unit) => unit.id === focus || toneOf(unit, unit, live) === 'broken' || hasOpenCall(game, unit);
  for (const unit of [...game.units.filter(needsAttention), ...game.units.filter((other) => !needsAttention(other))]) {
    const rims = unit.models.flatMap(({ id }) => bases.get(id) ?? []).flatMap((base) => pen.trace(base));
    const look = sideLook(game, unit.side);
    const tone = toneOf(unit, unit, live);
    const colour = tone === 'ok' || tone === 'calm' ? look.colour : colours[tone];
    const called = live ? openCalls(game).filter((call) => call.unit === unit.id).at(-1) : undefined;
    const stray = tone === 'broken' ? unit.models.find((model) => toneOf(model, unit, live) === 'broken') : undefined;
    const meant = bases.get(called?.remove?.[0] ?? called?.faults[0]?.model ?? stray?.id ?? '');
    if (meant) pen.callout(pen.trace(meant), `✕ ${isolated(meant.name)}${gapText(game, unit, meant)}`, colours.broken);
    else pen.label(pen.around(rims), `${look.sign} ${unit.name} ${signs[tone]}`.trim(), colour, 12, !needsAttention(unit));
  }
}

/**
 * @param {Game} game
 * @param {Unit} unit
 * @param {Base} base
 */
function gapText(game, unit, { id }) {
  const gaps = unit.links.filter(({ from, to, verdict }) => verdict === 'broken' && (from === id || to === id)).map((link) => link.gap_in);
  return gaps.length > 0 ? ` · ${lengthText(Math.min(...gaps), game.settings)}` : '';
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawSuggestions(pen, { game, bases }) {
  if (game.turn.phase !== 'deployment') return;
  for (const suggestion of game.suggestions) {
    const look = sideLook(game, suggestion.side);
    pen.area(suggestion.area, { colour: look.colour, width: 1.5, dash: [6, 5], wash: 0.14 });
    pen.label(pen.around(pen.trace(suggestion.area)), `${look.sign} ${suggestion.name}?`, look.colour, 12, true);
    const leader = bases.get(suggestion.leader ?? '');
    if (leader && game.settings.leaders) pen.badge(pen.at(leader), '★', colours.accent, 5);
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawQuestions(pen, { game, bases }) {
  game.questions.forEach(({ area, models = [] }, index) => {
    if (!area) return;
    pen.area(area, { colour: colours.accent, width: 1.5, dash: [6, 5], wash: 0.1 });
    for (const base of models.flatMap((id) => bases.get(id) ?? [])) pen.area(base, { colour: colours.accent, width: 7, alpha: 0.8, plain: true });
    pen.label(pen.around(pen.trace(area)), `Question ${index + 1}`, colours.accent, 12);
  });
}

/**
 * On the map there is no picture of the model, so it gets its paint and its number.
 * @param {Pen} pen
 * @param {Base} base
 */
function drawCounter(pen, base) {
  pen.area(base, { colour: base.paint ?? colours.unseen, width: 0, wash: base.unit ? 0.55 : 0.25 });
  if (2 * (base.radius_in ?? 1) * pen.stage.viewport.scale > SMALLEST_NUMBERED * pen.size) pen.numeral(pen.at(base), base.number);
}

/**
 * @param {Base} base
 * @returns {Ink}
 */
function looseInk(base) {
  if (base.out_of_play) return { colour: colours.unseen, width: 1, alpha: 0.45, dash: [1, 4] };
  return { colour: colours.white, width: 1.4, alpha: 0.85, dash: base.unseen ? [3, 4] : [] };
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Base} base
 * @param {Unit} unit
 * @param {Model} model
 * @returns {Ink}
 */
function inkOf(pen, { game, live }, base, unit, model) {
  if (!live || base.unseen) return { colour: colours.unseen, width: 1.6, dash: [3, 4] };
  const tone = toneOf(model, unit, live);
  if (tone === 'broken') return { colour: colours.broken, width: 3.5, wash: 0.3 };
  return { colour: tone === 'calm' ? colours.calm : sideLook(game, unit.side).colour, width: ringWidth(pen, base) };
}

/**
 * A ring thins with its base, so that packed ranks seen from afar stay apart.
 * @param {Pen} pen
 * @param {Base} base
 */
function ringWidth(pen, base) {
  const [centre, inchAway] = [pen.at(base), pen.at({ ...base, x: base.x + 1 })];
  const inch = centre && inchAway ? distance(centre, inchAway) / pen.size : 0;
  return Math.min(2.4, Math.max(1.2, inch / 10));
}

/**
 * Badges round a base: the leader's star at the upper left, the verdict at the upper right, and below them a removal,
 * the floor or a pin.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Base} base
 * @param {Unit} unit
 * @param {Model} model
 */
function drawSigns(pen, { game, live, focus, showsCommand }, base, unit, model) {
  const rim = visible(pen.trace(base));
  if (rim.length === 0) return;
  const { left, top, right, bottom } = boxOf(rim);
  const chosen = live && focus === unit.id;
  if (base.leader && unit.size > 1) pen.badge({ x: left, y: top }, '★', live ? colours.accent : colours.unseen, 6);
  else if (chosen && model.may_lead === 'ok') pen.badge({ x: left, y: top }, '☆', colours.white, 7);
  if (!live) return;

  // Calls and questions name models by their numbers. The map's counters have theirs already.
  const spokenOf = base.doubtful || chosen || hasOpenCall(game, unit);
  const legible = base.doubtful || right - left > SMALLEST_NUMBERED * pen.size;
  if (spokenOf && legible && unit.size > 1 && !pen.stage.sheet?.mat) pen.numeral(pen.at(base), base.number);

  const tone = toneOf(model, unit, live);
  if (base.unseen || base.doubtful) pen.badge({ x: right, y: top }, '?', colours.unseen, 6);
  else if (tone === 'broken' || tone === 'close') pen.badge({ x: right, y: top }, signs[tone], colours[tone], tone === 'broken' ? 8 : 5.5);
  else if (model.command === 'broken' && showsCommand(unit)) pen.badge({ x: right, y: top }, '!', colours.white, 5.5);

  if (chosen && unit.remove_to_mend?.includes(base.id) || game.calls.some((call) => call.remove?.includes(base.id))) {
    pen.badge({ x: left, y: bottom }, '−', colours.close, 6);
  }
  if (base.floor && base.z) pen.badge({ x: right, y: bottom }, String(base.floor), colours.unseen, 6);
  else if (base.pinned) pen.badge({ x: right, y: bottom }, '•', colours.unseen, 4.5);
}

/**
 * Where a line leaves a base, so that it does not cross the miniature.
 * @param {Base} base
 * @param {Point} other
 */
export function rimTowards(base, other) {
  const reach = base.radius_in ?? Math.min(...[base.base_mm].flat()) / 25.4 / 2;
  return { ...between(base, other, Math.min(0.5, reach / (distance(base, other) || 1))), z: base.z };
}
