// The overlay is set up by its address. See docs/reference/api.md.

/** The layers that can be chosen, with their names. */
export const overlayLayers = {
  rings: 'Rings',
  links: 'Links',
  names: 'Unit names',
  trails: 'Move trails',
  calls: 'Calls',
  turn: 'The turn',
  measures: 'Tape and ranges',
  objectives: 'Objectives',
  command: 'Command circles',
  guides: 'Move guides',
  zones: 'Terrain',
};

const LONGEST_DELAY_S = 120;
const DEFAULT_LAYERS = 'rings,links,names,trails,calls,turn,measures,objectives';

/** @typedef {{preview: boolean, quiet: boolean, tableOnly: boolean, layers: Set<string>, video: boolean, callsOnly: boolean, delaySeconds: number}} OverlayOptions */

/**
 * @param {URLSearchParams} query
 * @returns {OverlayOptions}
 */
export function readOptions(query) {
  const layers = (query.get('layers') ?? DEFAULT_LAYERS).toLowerCase().split(',').map((name) => name.trim());
  const delay = Number.parseFloat((query.get('delay') ?? '').replace(',', '.')) || 0;
  const callsOnly = query.get('layout')?.toLowerCase() === 'calls';
  const tableOnly = !callsOnly && query.get('picture')?.toLowerCase() === 'table';
  return {
    quiet: tableOnly || (!callsOnly && query.get('look')?.toLowerCase() === 'quiet'),
    tableOnly,
    preview: query.has('preview'),
    layers: new Set([...layers.filter((name) => name in overlayLayers), ...callsOnly ? ['calls'] : []]),
    video: tableOnly || ['1', 'true', 'yes', 'on'].includes(query.get('video')?.toLowerCase() ?? ''),
    callsOnly,
    delaySeconds: Math.min(LONGEST_DELAY_S, Math.max(0, delay)),
  };
}

/**
 * Adds to an address whatever differs from the defaults.
 * @param {string} address
 * @param {OverlayOptions} options
 */
export function withOptions(address, options) {
  const url = new URL(address, location.href);
  const layers = Object.keys(overlayLayers).filter((name) => options.layers.has(name)).join(',');
  if (options.quiet) url.searchParams.set('look', 'quiet');
  else if (layers !== DEFAULT_LAYERS) url.searchParams.set('layers', layers);
  if (options.callsOnly) url.searchParams.set('layout', 'calls');
  else if (options.tableOnly) url.searchParams.set('picture', 'table');
  else if (options.video) url.searchParams.set('video', '1');
  if (options.delaySeconds > 0) url.searchParams.set('delay', String(options.delaySeconds));
  return url.href.replaceAll('%2C', ',');
}
