// How the engine's values are put to players.

/** @import { Base, Settings, Turn, Unit } from '../types.js' */

const CENTIMETRES_PER_INCH = 2.54;

/** @type {Record<string, string>} */
export const zoneNames = { hill: 'Hill', ruin: 'Ruin', wall: 'Wall', dead_pile: 'Dead pile', dice_tray: 'Dice tray' };

/** @type {Record<string, string>} The house rules' kinds of unit, besides the standard one. */
export const unitKindNames = { knights: 'Knights', grun: 'Grün', swarm: 'Swarm' };

/** @type {Record<string, string>} Those whose codes do not read well as they are. */
const faultNames = {
  leader_dead: 'Moved without a leader',
  too_near_enemy: 'Too near an enemy',
  double_near_enemy: 'At the double near an enemy',
  assault_short: 'Assault falls short',
  left_command: 'Moved out of command',
  straggler_not_straight: 'Straggler off course',
  straggler_short: 'Straggler stops short',
  over_limit: 'Over the limit',
  inside_keep_out: 'Inside the keep-out range',
  too_far: 'Moved too far',
  ends_engaged: 'Ends in engagement range',
  charge_short: 'Charge falls short',
  outside_zone: 'Outside its deployment zone',
};

/** @param {string} code */
export function faultName(code) {
  return faultNames[code] ?? capitalised(code);
}

/**
 * How many of the players' units of length make an inch.
 * @param {Settings} settings
 */
export function perInch(settings) {
  return settings.length_unit === 'cm' ? CENTIMETRES_PER_INCH : 1;
}

/**
 * @param {number} inches
 * @param {Settings} settings
 */
export function lengthText(inches, settings, decimals = 1) {
  return `${Number((inches * perInch(settings)).toFixed(decimals))} ${settings.length_unit}`;
}

/** Keeps a name in a right-to-left script from reordering the words round it. @param {string} name */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll('_', ' ');
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {Turn} turn */
export function roundText({ round, phase }) {
  return phase === 'deployment' ? 'Deployment' : `Round ${round} · ${capitalised(phase)}`;
}

/** A chess clock's time, which may have run out. @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.abs(seconds);
  return `${seconds < 0 ? '−' : ''}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** @param {Base} base */
export function baseText(base) {
  if (base.shape === 'hull') return 'Outlined hull';
  return `${[base.base_mm].flat().map((mm) => Number(mm.toFixed(1))).join(' × ')} mm`;
}

/** @typedef {'ok' | 'close' | 'broken' | 'unseen' | 'calm'} Tone */

/**
 * How loudly to show a verdict. One that is stale, rests on a hidden model or is halfway through a move is no alarm.
 * @param {{coherency: Tone, unseen?: boolean}} judged a unit or one of its models
 * @param {Unit} unit
 * @param {boolean} live
 * @returns {Tone}
 */
export function toneOf(judged, unit, live) {
  if (!live || judged.unseen) return 'unseen';
  return unit.moving && judged.coherency !== 'ok' ? 'calm' : judged.coherency;
}

/** @param {unknown} error Whatever was thrown. */
export function errorText(error) {
  return error instanceof Error ? error.message : String(error);
}
