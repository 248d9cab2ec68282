// Guides for a move, and the marks that it leaves: reach, enemies' zones, trails, mends, range rings and the tape.

import { openCalls } from '../lib/calls.js';
import { lengthText, toneOf } from '../lib/words.js';
import { between, encloses, visible } from '../stage/geometry.js';
import { colours, sideLook } from './palette.js';
import { rimTowards } from './units.js';

/** @import { Ink, Line, Pen } from './pen.js' */
/** @import { Scene } from './scene.js' */
/** @import { Area } from '../types.js' */

/** Of the points on a border, only every so many are tried for its label. */
const LABEL_EVERY = 4;

/** @type {Record<string, {name: string, ink: Ink}>} From the bottom up. Areas of one kind are merged. */
const guides = {
  enemy_far: { name: 'No double', ink: { colour: colours.close, alpha: 0.7, wash: 0.06, width: 1.2 } },
  keep_out: { name: 'Keep out', ink: { colour: colours.zone, alpha: 0.8, wash: 0.16 } },
  enemy_near: { name: 'Assault only', ink: { colour: colours.zone, alpha: 0.8, wash: 0.22 } },
  engagement: { name: 'Engagement', ink: { colour: colours.zone, alpha: 0.8, wash: 0.22 } },
  double: { name: 'Double', ink: { colour: colours.ok, width: 1.5, dash: [8, 7] } },
  advance: { name: 'Advance', ink: { colour: colours.ok, wash: 0.1 } },
  limit: { name: 'Limit', ink: { colour: colours.ok, wash: 0.1 } },
};

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawHelp(pen, { game, live, focus }) {
  const areas = game.help.find(({ unit }) => unit === focus)?.areas;
  if (!live || !areas) return;
  for (const [kind, { ink, name }] of Object.entries(guides)) {
    const same = areas.filter((area) => area.kind === kind);
    if (same.length === 0) continue;
    if (same.length === 1) pen.area(same[0], ink);
    else pen.union(same, ink);
    pen.label(rimPlaces(pen, ...same), name, ink.colour, 10, true);
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawCommand(pen, { game, live, focus, showsCommand }) {
  if (!live) return;
  for (const unit of game.units) {
    if (!unit.command_area || unit.models.length < 2 || !showsCommand(unit)) continue;
    const { colour } = sideLook(game, unit.side);
    if (unit.id === focus) {
      pen.area(unit.command_area, { colour, width: 1.8, wash: 0.1, dash: [5, 6] });
      pen.label(rimPlaces(pen, unit.command_area).reverse(), 'Command', colour, 10);
    } else {
      pen.area(unit.command_area, { colour, width: 1.6, alpha: 0.75, dash: [5, 6], plain: true });
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawTrails(pen, { game, bases, live }) {
  if (!live || !game.move) return;
  for (const trail of game.move.trails) {
    const base = bases.get(trail.model);
    const colour = trail.verdict === 'broken' ? colours.broken : colours.white;
    const latest = trail.model === game.move.model;
    if (base?.radius_in) pen.area({ ...trail.from, radius_in: base.radius_in }, { colour, width: 1, alpha: 0.45, dash: [2, 3] });
    pen.arrow(pen.at(trail.from), pen.at(base ? rimTowards(base, trail.from) : trail.to), { colour, width: latest ? 2 : 1.2, alpha: latest ? 0.95 : 0.45 });
    if (latest) {
      const places = [0.15, 0.4, 0, 0.7].map((share) => pen.at(between(trail.from, trail.to, share)));
      pen.label(places, lengthText(trail.distance_in, game.settings), colour, 11);
    }
  }
}

/**
 * Rings the models that open calls name, and shows the smallest move that mends each fault.
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawMends(pen, { game, bases, live }) {
  if (!live) return;
  const faults = openCalls(game).flatMap((call) => call.faults);
  const removals = new Set(game.calls.filter((call) => call.remove).map((call) => call.unit));
  const strays = game.units.flatMap((unit) => unit.models.filter((model) => toneOf(model, unit, live) === 'broken'));
  const mends = new Map([...strays.map((model) => ({ ...model, model: model.id })), ...faults.reverse()].map((one) => [one.model, one.mend_to]));
  for (const [id, place] of mends) {
    const base = bases.get(id);
    if (!base || base.unseen) continue;
    if (faults.some((fault) => fault.model === id)) pen.area(base, { colour: colours.broken, width: 3.5 });
    if (!place || removals.has(base.unit ?? '')) continue;
    const mended = { ...place, z: base.z, radius_in: base.radius_in ?? 0.3 };
    pen.keepClear([pen.at(base), ...pen.trace(mended)]);
    pen.area(mended, { colour: colours.ok, width: 1.5, dash: [3, 3] });
    pen.arrow(pen.at(rimTowards(base, place)), pen.at({ ...place, z: base.z }), { colour: colours.ok });
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
export function drawMeasures(pen, { game, bases, live }) {
  if (!live) return;
  for (const ring of game.rings) {
    pen.area(ring.area, { colour: colours.white, width: 1.4, wash: 0.04 });
    pen.label(rimPlaces(pen, ring.area), ring.text, colours.white, 10);
    for (const id of [...ring.within, ...ring.close]) {
      const base = bases.get(id);
      if (!base || base.side === bases.get(ring.model)?.side) continue;
      pen.badge(pen.at(base), ring.close.includes(id) ? '≈' : '✓', colours.white, 5);
    }
  }
  if (!game.measure) return;
  const { from_point: from, to_point: to, text, unseen } = game.measure;
  const ink = { colour: colours.accent, width: 2.2, dash: unseen ? [4, 5] : [] };
  const middle = pen.at(between(from, to));
  pen.arrow(middle, pen.at(from), ink);
  pen.arrow(middle, pen.at(to), ink);
  pen.label(pen.around([middle]), text, colours.accent, 14);
}

/**
 * Points of the areas' common border that are in view, topmost first.
 * @param {Pen} pen
 * @param {...Area} areas
 * @returns {Line}
 */
export function rimPlaces(pen, ...areas) {
  const { left, top, right, bottom } = pen.stage.inView();
  const rims = areas.map((area) => visible(pen.trace(area)));
  return rims
    .flatMap((rim) => rim
      .filter(({ x, y }, index) => index % LABEL_EVERY === 0 && x > left && y > top && x < right && y < bottom)
      .filter((point) => !rims.some((other) => other !== rim && encloses(other, point))))
    .sort((a, b) => a.y - b.y);
}
