// Takes a list as a file or as text, shows how it was read, and asks for what it lacks.

import { h } from '../lib/dom.js';
import { counted } from '../lib/words.js';
import { post } from '../net/http.js';
import { factField, tell } from './facts.js';
import { attempt, card, onSubmit, page } from './page.js';
import { totalPoints, unitRow } from './unit.js';

/** @typedef {import('./types.js').Unit} Unit */
/** @typedef {import('./facts.js').Fact} Fact */

export class Importer {
  /** @type {import('./types.js').Draft | null} */
  draft = null;
  /**
   * What is asked under each unit. It is fixed when the list is read, so that a field stays once it is filled in.
   * @type {Map<number, Fact[]>}
   */
  #questions = new Map();
  #needsRoles;
  #storageKey;
  #pasted = '';

  /**
   * @param {string} storageKey Where a half-filled list waits while the page is loaded again.
   * @param {{needsRoles: boolean}} options
   */
  constructor(storageKey, { needsRoles }) {
    this.#needsRoles = needsRoles;
    this.#storageKey = storageKey;
    const kept = JSON.parse(sessionStorage.getItem(storageKey) ?? '{}');
    this.draft = kept.draft ?? null;
    this.#questions = new Map(kept.questions);
    this.#pasted = kept.pasted ?? '';
  }

  keep() {
    sessionStorage.setItem(this.#storageKey, JSON.stringify({ draft: this.draft, questions: [...this.#questions], pasted: this.#pasted }));
  }

  /** @param {Blob} file */
  read(file) {
    return attempt(async () => {
      /** @type {import('./types.js').Draft} */
      const draft = await post('/api/armies/read', file);
      this.draft = draft;
      this.#pasted = '';
      this.#questions.clear();
      const asked = new Set();
      for (const unit of draft.units) {
        const facts = this.#lacking(unit, draft.unasked.includes(unit.id)).filter((fact) => !asked.has(`${fact} ${unit.name}`));
        facts.forEach((fact) => asked.add(`${fact} ${unit.name}`));
        if (facts.length > 0) this.#questions.set(unit.id, facts);
      }
    });
  }

  /** The drop zone and the box to paste in. */
  source() {
    const chosen = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.currentTarget);
      const file = input.files?.[0];
      if (file) void this.read(file).then(() => { input.value = ''; });
    };
    return h('form', { class: 'stack', 'data-key': 'source', onsubmit: onSubmit((text) => this.read(new Blob([text('list')]))) },
      h('label', { class: 'drop' },
        h('input', { type: 'file', onchange: chosen }),
        h('strong', {}, 'Choose a file, or drop it here'),
        h('span', { class: 'muted small' }, 'BattleScribe, New Recruit, Army Forge or text')),
      h('textarea', {
        name: 'list', rows: 5, required: true, spellcheck: 'false', 'aria-label': 'The list as text',
        placeholder: 'Or paste the text from the 40k or Age of Sigmar app, or a WTC list',
        oninput: (event) => { this.#pasted = event.currentTarget.value; },
      }, this.#pasted),
      h('button', { class: 'primary' }, 'Read the list'));
  }

  /**
   * The list as it was read, or nothing while there is none.
   * @param {(units: Unit[]) => Promise<boolean>} accept
   * @param {...import('../lib/dom.js').Child} actions the bar at the foot, with the button that accepts
   */
  review(accept, ...actions) {
    const { draft } = this;
    if (!draft) return null;
    const discard = () => {
      this.draft = null;
      page.redraw();
    };
    const change = (/** @type {Unit[]} */ units) => {
      draft.units = units;
      page.redraw();
      return true;
    };
    const extras = draft.extras ?? [];
    const points = totalPoints([...draft.units, ...extras]);
    return h('form', { class: 'stack', 'data-key': 'draft', onsubmit: onSubmit(async () => await accept(draft.units) && discard()) },
      card('draft', draft.name || 'Your list', h('button', { class: 'quiet', type: 'button', onclick: discard }, 'Cancel'),
        h('p', { class: 'muted' }, [draft.format, counted(draft.units.length, 'unit'), points > 0 && `${points} points`].filter(Boolean).join(' · ')),
        draft.about && h('details', { class: 'muted small' }, h('summary', {}, 'Its opening lines'), draft.about.map((line) => h('p', {}, line))),
        draft.warnings && h('div', { class: 'notice close warnings' }, draft.warnings.map((warning) => h('p', {}, warning))),
        this.#questions.size > 0 && h('p', {},
          'The list leaves some things out. Fill in what you know: it is remembered by unit name, so you are asked once.'),
        h('ul', { class: 'units' },
          draft.units.map((unit) => unitRow(unit, draft.units, change, this.#ask(unit, draft.units))),
          extras.map((extra) => h('li', { class: 'row extra muted' },
            h('span', { class: 'grow' }, `${extra.name} (not a unit)`), h('span', { class: 'number' }, extra.points > 0 && extra.points))))),
      draft.units.length > 0 && h('div', { class: 'foot row' }, ...actions));
  }

  /**
   * A size is asked for until it is known, and so is a role on the force chart. The rest can be done without.
   * @param {Unit} unit
   * @param {boolean} isNew
   * @returns {Fact[]}
   */
  #lacking(unit, isNew) {
    const houseRules = page.table?.settings.commanded ?? true;
    /** @type {[Fact, boolean][]} */
    const wanted = [
      ['role', this.#needsRoles], ['models', true], ['base_mm', isNew], ['mv', isNew], ['ld', isNew && houseRules && unit.models !== 1],
    ];
    return wanted.filter(([fact, isWanted]) => isWanted && !unit[fact]).map(([fact]) => fact);
  }

  /**
   * @param {Unit} unit
   * @param {Unit[]} army
   */
  #ask(unit, army) {
    const facts = this.#questions.get(unit.id);
    return facts && h('div', { class: 'questions' }, facts.map((fact) => factField(fact, unit, (value) => {
      for (const alike of army.filter((other) => other.name === unit.name && (!other[fact] || other.told?.includes(fact)))) {
        const scale = (alike.reinforced ? 2 : 1) / (unit.reinforced ? 2 : 1);
        tell(alike, fact, fact === 'models' && value ? Math.ceil(Number(value) * scale) : value);
      }
      page.redraw();
    })));
  }
}
