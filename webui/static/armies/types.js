// What the server sends this page. See docs/armies.md and docs/force-chart.md.

/** @typedef {number | number[] | {rect: number[]}} BaseSize */
/** @typedef {'models' | 'role' | 'mv' | 'ld' | 'base_mm' | 'kind'} Fact */
/** @typedef {Record<string, number>} Choices */

/**
 * @typedef {object} Unit
 * @property {number} id
 * @property {string} name
 * @property {number} points
 * @property {string} [nickname]
 * @property {string} [label]
 * @property {string} [leader]
 * @property {number} [models]
 * @property {string} [role]
 * @property {number} [mv]
 * @property {number} [ld]
 * @property {BaseSize} [base_mm]
 * @property {string} [kind]
 * @property {boolean} [reinforced]
 * @property {number} [attached_to]
 * @property {number} [in_slot_of]
 * @property {Fact[]} [told]
 */

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} format
 * @property {number | null} points
 * @property {Unit[]} units
 * @property {number[]} unasked
 * @property {string[]} [about]
 * @property {{name: string, points: number}[]} [extras]
 * @property {string[]} [warnings]
 */

/** @typedef {{points: number, choice: number, choices: number, left_over: number}} Game */

/**
 * @typedef {object} Dice
 * @property {number[]} dice
 * @property {{die: number, from: number, to: number}[]} rerolls
 * @property {Choices} choices
 * @property {Choices} owned
 * @property {boolean} [real]
 */

/** @typedef {{player: string, at: string, terms: {points: number, choice: number}, set_aside?: boolean, dice?: Dice}} Roll */

/**
 * @typedef {object} Seat
 * @property {string} side
 * @property {string} player
 * @property {Game | null} offer
 * @property {boolean} agreed
 * @property {Roll[]} rolls
 * @property {boolean} rolled
 * @property {boolean} revealed
 * @property {boolean} sent
 */

/** @typedef {{fits: boolean, points: number, over: number, missing: Choices, extra: Choices}} Fit */
/** @typedef {{side: string, collection: Unit[], picks: number[], fit: Fit | null}} Own */
/** @typedef {{game: Game | null, seats: Seat[], own: Own | null, secret?: string}} Chart */

export {};
