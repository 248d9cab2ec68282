// Alerts a player to what a new state brings: calls, casualties and points to score.

import { openCalls } from '../lib/calls.js';
import { byId } from '../lib/dom.js';
import { prefs } from '../lib/prefs.js';
import { app, command, mayPlay, showToast, update } from './app.js';
import { speak } from './speech.js';

/** @import { State } from '../types.js' */

const BUZZ_MS = 150;
/** Both players often reach for Next phase at once. */
const NEW_PHASE_MS = 1000;
/** How long a casualty's mark stays on the table. */
const CASUALTY_MARK_MS = 60000;

/**
 * @param {State} before
 * @param {State} now
 */
export function announce(before, now) {
  if (before.game !== now.game) {
    update({ selection: null, tool: null });
    return;
  }
  if (before.turn.phase !== now.turn.phase) {
    update({ newPhase: true });
    setTimeout(() => update({ newPhase: false }), NEW_PHASE_MS);
  }
  if (now.score.offers.length > before.score.offers.length && mayPlay()) showPanelTop();
  announceCalls(before, now);
  announceCasualties(before, now);
}

function showPanelTop() {
  update({ folded: false });
  byId('panel').scrollTo(0, 0);
}

/**
 * @param {State} before
 * @param {State} now
 */
function announceCalls(before, now) {
  const known = new Set(before.calls.map(({ id }) => id));
  const fresh = openCalls(now).filter((call) => !known.has(call.id));
  if (fresh.length === 0 || app.replay) return;
  showPanelTop();
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  if (prefs.speak) fresh.forEach((call) => speak(call.text));
}

/**
 * A model that went under a roof looks like a casualty, so it leaves a mark to drag, and a tap keeps it there.
 * @param {State} before
 * @param {State} now
 */
function announceCasualties(before, now) {
  /** @param {State} state */
  const fallen = (state) => state.units.flatMap((unit) => unit.casualties ?? []);
  const known = new Set(fallen(before).map(({ id }) => id));
  const fresh = fallen(now).filter(({ id }) => !known.has(id));
  if (fresh.length === 0 || !mayPlay()) return;
  const models = fresh.map(({ id }) => id);
  update({ recentCasualties: [...app.recentCasualties, ...models] });
  setTimeout(() => update({ recentCasualties: app.recentCasualties.filter((id) => !models.includes(id)) }), CASUALTY_MARK_MS);
  showToast({
    words: fresh.length === 1 ? `${fresh[0].name} is a casualty.` : `${fresh.length} casualties.`,
    action: { label: 'Still there', run: () => command('restore', { models }) },
  });
}
