// The JSON that the server sends, as far as the pages read it. docs/game-api.md and docs/api.md explain each field.

/** @typedef {import('./stage/geometry.js').Point} Point */
/** @typedef {'ok' | 'broken' | 'close'} Verdict */
/** @typedef {Point & {z?: number, radius_in?: number, outline?: Point[]}} Area */

/**
 * @typedef {object} BaseFields
 * @property {string} id
 * @property {number | number[]} base_mm
 * @property {'round' | 'oval' | 'rectangle' | 'hull'} shape
 * @property {number} [angle_deg]
 * @property {string} [name]
 * @property {number} [number]
 * @property {string} [unit]
 * @property {string} [side]
 * @property {string} [paint]
 * @property {string} [terrain]
 * @property {number} [floor]
 * @property {boolean} [leader]
 * @property {boolean} [unseen]
 * @property {boolean} [out_of_play]
 * @property {boolean} [pinned]
 * @property {boolean} [doubtful]
 */
/** @typedef {Area & BaseFields} Base */

/**
 * @typedef {object} Model
 * @property {string} id
 * @property {string} name
 * @property {Verdict} coherency
 * @property {Verdict} [command]
 * @property {Verdict} [may_lead]
 * @property {boolean} [unseen]
 * @property {string} [text]
 * @property {Point} [mend_to]
 */

/**
 * @typedef {object} Unit
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {'waiting' | 'table' | 'lifted' | 'reserve' | 'embarked' | 'destroyed'} status
 * @property {string} [transport]
 * @property {string} [attached_to]
 * @property {string} kind
 * @property {number} ld
 * @property {number} mv
 * @property {number} [link_in]
 * @property {boolean} [connected]
 * @property {string} [leader_rim]
 * @property {boolean} [tray]
 * @property {number} size
 * @property {number} strength
 * @property {string} [leader]
 * @property {Verdict} coherency
 * @property {Verdict} [engaged]
 * @property {boolean} [unseen]
 * @property {boolean} [agreed]
 * @property {boolean} [moving]
 * @property {string} text
 * @property {string[]} [notes]
 * @property {Model[]} models
 * @property {{from: string, to: string, gap_in: number, verdict: Verdict}[]} links
 * @property {Area} [command_area]
 * @property {string[]} [remove_to_mend]
 * @property {(Point & {id: string, name: string})[]} [casualties]
 */

/** @typedef {{code: string, model: string, verdict: Verdict, text: string, mend_to?: Point}} Fault */

/**
 * @typedef {object} Move
 * @property {string} unit
 * @property {boolean} [open]
 * @property {boolean} [judged]
 * @property {Verdict} [verdict]
 * @property {string} [pace]
 * @property {boolean} [assault]
 * @property {boolean} [declared]
 * @property {number} [limit_in]
 * @property {number} [keep_out_in]
 * @property {string} [model]
 * @property {string} [text]
 * @property {{model: string, from: Point, to: Point, distance_in: number, verdict?: Verdict}[]} trails
 * @property {Fault[]} faults
 */

/**
 * @typedef {object} Call
 * @property {string} id
 * @property {string} code
 * @property {string} unit
 * @property {number} turn
 * @property {string} phase
 * @property {'open' | 'mended' | 'waived' | 'past'} status
 * @property {string} text
 * @property {Fault[]} faults
 */

/**
 * @typedef {object} Settings
 * @property {string} ruleset
 * @property {string} ruleset_name
 * @property {boolean} [commanded]
 * @property {boolean} [leaders]
 * @property {'in' | 'cm'} length_unit
 * @property {number} move_ends_after_s
 * @property {number} [camera_height_in]
 * @property {number} [link_in]
 * @property {number} [engagement_in]
 * @property {boolean} [connected]
 * @property {number} [neighbours]
 * @property {number} [objective_range_in]
 * @property {number} [objective_marker_mm]
 * @property {string[]} called_after
 * @property {string[]} unsure
 */

/** @typedef {{id: string, name: string}} Side */
/** @typedef {{id: string, models: string[], name: string, side: string, leader?: string, area: Area}} Suggestion */
/** @typedef {{id: string, kind: string, text: string, models?: string[], area?: Area, choices: {id: string, label: string}[]}} Question */
/** @typedef {Point & {id: string, name: string, radius_in: number, area: Area, text: string}} Objective */
/** @typedef {'dead_pile' | 'dice_tray' | 'hill' | 'ruin'} ZoneKind */
/** @typedef {{id: string, kind: ZoneKind, name?: string, outline: Point[], floors_in?: number[]}} Zone */

/**
 * @typedef {object} Game
 * @property {string} game
 * @property {string} [title]
 * @property {string} started
 * @property {boolean} [live]
 * @property {string} [stale]
 * @property {{number: number, phase: string, phases: string[]}} turn
 * @property {Settings} settings
 * @property {Side[]} sides
 * @property {Base[]} bases
 * @property {Unit[]} units
 * @property {Suggestion[]} suggestions
 * @property {{unit: string, placed: number, size: number, text: string}} [deploying]
 * @property {Question[]} questions
 * @property {Move} [move]
 * @property {Call[]} calls
 * @property {{unit: string, areas: (Area & {kind: string})[]}[]} help
 * @property {{from_point: Point, to_point: Point, unseen?: boolean, text: string}} [measure]
 * @property {{model: string, range_in: number, text: string, area: Area, within: string[], close: string[]}[]} rings
 * @property {Objective[]} objectives
 * @property {Zone[]} zones
 * @property {Point[]} edge
 * @property {string} [undo]
 */

/**
 * @typedef {object} Calibration
 * @property {number} revision
 * @property {string} method
 * @property {boolean} [saved]
 * @property {number} error_in
 * @property {number} px_per_in
 * @property {number} height_in
 * @property {string} [advice]
 * @property {number[] | null} [next_marker]
 * @property {Point[] | null} [table]
 */

/**
 * @typedef {object} Camera
 * @property {'none' | 'starting' | 'uncalibrated' | 'live' | 'paused' | 'lost' | 'knocked' | 'resized'} state
 * @property {boolean} live
 * @property {string} message
 * @property {string} notice
 * @property {{kind: string, name: string}} source
 * @property {number} width
 * @property {number} height
 * @property {boolean} collecting
 * @property {{corners: number[][]}[] | null} markers
 * @property {Calibration | null} calibration
 */

/** @typedef {Game & {camera: Camera, storage_error?: string}} State */

export {};
