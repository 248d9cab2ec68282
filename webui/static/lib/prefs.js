// What this browser remembers for itself. Nothing about the game is kept here.

const STORAGE_KEY = 'tapeless.prefs';
const VERSION = 1;

const defaults = {
  /** The side that this player has taken: null until asked, and empty for both. @type {string | null} */
  side: null,
  /** Quarter turns of the table: null until it has been turned to face the player. @type {number | null} */
  turns: null,
  map: false,
  speak: false,
  /** Whether the score's controls are unfolded. */
  scoring: false,
  /** The webcam that this browser sends, if it has been the camera. @type {string | null} */
  webcam: null,
  /** The lens that this phone films with. Empty for the browser's choice. */
  lens: '',
};

export const prefs = { ...defaults, ...stored() };

/** @param {Partial<typeof defaults>} changes */
export function savePrefs(changes) {
  Object.assign(prefs, changes);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, prefs }));
  } catch {
    // A private window may have no storage. The choices then last until the page is closed.
  }
}

/** @returns {Partial<typeof defaults>} */
function stored() {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    return saved.version === VERSION ? saved.prefs : {};
  } catch {
    return {};
  }
}
