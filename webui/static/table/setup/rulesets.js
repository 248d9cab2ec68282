import { gameQuestion } from '../../lib/games.js';
import { get, post } from '../../net/http.js';
import { attempt, command, showToast, update } from '../app.js';
import { fileButton, menu } from '../controls.js';

/** @import { Settings } from '../../types.js' */

/** @type {import('../../lib/games.js').Ruleset[]} */
let rulesets = [];
let asked = false;

async function load() {
  asked = true;
  rulesets = (await get('/api/rulesets').catch(() => null))?.rulesets ?? [];
  update();
}

/** @param {'h1' | 'h2'} heading */
export function askGame(heading) {
  if (!asked) load();
  return gameQuestion(rulesets, (ruleset) => command('settings', { ruleset }), heading);
}

/** @param {Settings} settings */
export function rulesetMenu(settings) {
  if (!asked) load();
  const names = new Map(rulesets.map(({ name, title }) => [name, title])).set(settings.ruleset, settings.ruleset_name);
  return menu('Rules', [...names], settings.ruleset, (ruleset) => command('settings', { ruleset }));
}

export function rulesetUpload() {
  return fileButton('Add your club’s rule set from a file', '.yaml,.yml,.json', async (file) => {
    if (!(await attempt(post('/api/rulesets', file)))) return;
    await load();
    showToast({ words: 'The rule set is now in the list.' });
  });
}
