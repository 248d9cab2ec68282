// The table page's stage: which sheet it shows, which way it faces, and what is drawn on it.

import { colours } from '../draw/palette.js';
import { drawScene, everyLayer, movingUnit } from '../draw/scene.js';
import { byId } from '../lib/dom.js';
import { prefs, savePrefs } from '../lib/prefs.js';
import { boxOf, centroid, cornersOf } from '../stage/geometry.js';
import { edgeOf, mapSheet, pictureSheet } from '../stage/sheets.js';
import { Stage } from '../stage/stage.js';
import { app, isLive, update } from './app.js';
import { optionsOf, selectedIds, selectedUnit } from './selection.js';
import { isPlacingMarkers } from './setup/progress.js';

/** @import { Pen } from '../draw/pen.js' */
/** @import { Sheet } from '../stage/sheets.js' */
/** @import { Call, Camera, Point, State } from '../types.js' */

/** A stage narrower than this is a phone's. */
const NARROW = 600;
/** Inches shown round a unit when the view closes in on it. */
const CLOSE_UP_MARGIN = 7;
const CASUALTY_MARK_RADIUS = 0.5;

/** What a finger that is still down has drawn so far. @type {{paint: ((pen: Pen) => void) | null}} */
export const dragPreview = { paint: null };

export const stage = new Stage(byId('stage'), {
  paint,
  penSize: ({ width, zoom }) => (width < NARROW ? Math.min(1, 0.6 + 0.15 * zoom) : 1.1),
});

/** Whether the flat map is shown rather than the camera's picture. */
export function showsMap() {
  return Boolean(app.replay) || (prefs.map && Boolean(app.lens) && !app.tool?.onPicture);
}

/** @param {State} state */
export function showBoard(state) {
  const game = app.replay?.game ?? state;
  const camera = game.game === state.game ? state.camera : null;
  const edge = app.tool?.onPicture ? [] : edgeOf(state, camera);
  const sheet = showsMap() ? mapSheet(game, camera, camera && app.lens) : pictureSheet(state.camera, app.lens, edge);
  if (prefs.turns === null && prefs.side && !app.replay) facePlayer(state, sheet);
  stage.viewport.rotateTo(prefs.turns ?? 0);
  stage.show(sheet);
}

export function turnBoard() {
  savePrefs({ turns: (stage.viewport.quarterTurns + 1) % 4 });
  update();
}

export function toggleMap() {
  savePrefs({ map: !prefs.map });
  update();
}

export function fitBoard() {
  stage.viewport.frame();
  update();
}

/**
 * On a phone a whole table is too small to work with, so choosing a unit or a question closes in on it.
 * @param {State} state
 * @param {Point[]} places
 */
export function closeInOn(state, places) {
  if (stage.viewport.width < NARROW) frameOn(state, places);
}

/**
 * Closes in on the models that a call is about, on any screen.
 * @param {State} state
 * @param {Call} call
 */
export function pointAt(state, call) {
  const meant = call.remove ?? call.faults.flatMap((fault) => [fault.model, fault.other]);
  frameOn(state, state.bases.filter(({ id }) => meant.includes(id)));
  update();
}

/**
 * @param {State} state
 * @param {Point[]} places
 */
function frameOn(state, places) {
  const inch = showsMap() ? 1 : state.camera.calibration?.px_per_in ?? 0;
  const onSheet = places.flatMap((place) => stage.sheet?.fromTable(place, 0) ?? []);
  if (onSheet.length > 0) stage.viewport.frame(boxOf(onSheet, CLOSE_UP_MARGIN * inch));
}

/**
 * Where the latest casualties stood, unless they can still be seen.
 * @param {State} state
 */
export function casualtyMarks({ units, bases }) {
  return units
    .flatMap((unit) => unit.casualties ?? [])
    .filter(({ id }) => app.recentCasualties.includes(id) && !bases.some((base) => base.id === id))
    .map((casualty) => ({ ...casualty, radius_in: CASUALTY_MARK_RADIUS }));
}

/**
 * Turns the table so that the player's army is nearest. It is done once, as armies cross the table later.
 * @param {State} state
 * @param {Sheet} sheet
 */
function facePlayer(state, sheet) {
  const placed = [...state.bases, ...state.suggestions.map(({ area, side }) => ({ ...area, side }))].filter(({ side }) => side);
  /** @param {boolean} own */
  const army = (own) => placed.filter(({ side }) => (side === prefs.side) === own).flatMap((point) => sheet.fromTable(point, 0) ?? []);
  if (army(true).length === 0) return;

  const near = centroid(army(true));
  const far = centroid(army(false).length > 0 ? army(false) : cornersOf(sheet.box));
  const heading = Math.atan2(near.y - far.y, near.x - far.x);
  savePrefs({ turns: (Math.round(1 - heading / (Math.PI / 2)) + 4) % 4 });
}

/**
 * A unit that is half way back is broken, and arrows to mend it would lead away from its ghosts.
 * @param {State} state
 */
function whilePuttingBack(state) {
  // A saved game's models are nowhere yet.
  if (state.hold) return { ...state, bases: [] };
  return { ...state, calls: [], questions: [], help: [], move: undefined };
}

/** @param {Pen} pen */
function paint(pen) {
  const { state, replay, selection } = app;
  if (!state) return;
  if (replay) {
    drawScene(pen, { game: replay.game, live: true, layers: everyLayer, selected: new Set() });
    return;
  }
  const unit = selectedUnit(state);
  const options = unit && !unit.moving && state.turn.phase !== 'deployment' ? optionsOf(state, unit) : undefined;
  const game = state.put_back ? whilePuttingBack(state) : state;
  drawScene(pen, { game, live: isLive(), layers: everyLayer, selected: new Set(selectedIds()), focus: unit?.id ?? movingUnit(state), options });
  if (isPlacingMarkers(state) && !showsMap()) drawMarkers(pen, state.camera);
  for (const mark of casualtyMarks(state)) pen.badge(pen.at(mark), '†', colours.unseen);
  if (selection?.kind === 'spot') pen.badge(pen.at(selection.at), '+', colours.accent, 9);
  app.tool?.paint?.(pen);
  dragPreview.paint?.(pen);
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 */
function drawMarkers(pen, camera) {
  /** @param {number[]} pixel */
  const onScreen = ([x, y]) => stage.viewport.toScreen({ x, y });
  for (const marker of camera.markers ?? []) {
    const corners = marker.corners.map(onScreen);
    pen.line([...corners, corners[0]], { colour: colours.ok, width: 2.5, wash: 0.2 });
    pen.badge(centroid(corners), '✓', colours.ok, 9);
  }
  const next = camera.calibration?.next_marker;
  if (!next) return;
  pen.badge(onScreen(next), '+', colours.accent, 11);
  pen.label(pen.around([onScreen(next)]), 'A marker here helps most', colours.accent);
}
