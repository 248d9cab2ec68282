// Takes a list as a file or as text, shows how it was read, and asks for what it lacks.

import { h } from '../lib/dom.js';
import { counted } from '../lib/words.js';
import { post } from '../net/http.js';
import { factField, factOf, setFact } from './facts.js';
import { attempt, card, onSubmit, page, usesHouseRules } from './page.js';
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
  /** Outside the house rules, Move is asked for only if the player wants to give it. */
  #asksMove = false;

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
      this.#asksMove = false;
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
        h('span', { class: 'muted small' }, 'BattleScribe, New Recruit, Army Forge, HTML or text')),
      h('textarea', {
        name: 'list', rows: 5, required: true, spellcheck: 'false', 'aria-label': 'The list as text',
        placeholder: 'Or paste the text from the 40k or Age of Sigmar app, New Recruit, ListForge, Listbot, Sigdex, War Organ, Army Forge or BattleScribe, or a WTC list',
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
        ...this.#progress(draft.units),
        h('ul', { class: 'units' },
          draft.units.map((unit) => unitRow(unit, draft.units, change, this.#ask(unit, draft.units))),
          extras.map((extra) => h('li', { class: 'row extra muted' },
            h('span', { class: 'grow' }, `${extra.name} (not a unit)`), h('span', { class: 'number' }, extra.points > 0 && extra.points))))),
      draft.units.length > 0 && h('div', { class: 'foot row' }, ...actions));
  }

  /**
   * Says what was filled in, and whether anything is left to answer.
   * @param {Unit[]} units
   */
  #progress(units) {
    const filled = units.filter((unit) => unit.filled?.length || unit.datasheet).length;
    const asked = units.some((unit) => this.#shown(unit).length > 0);
    const offersMove = !usesHouseRules() && !this.#asksMove && units.some((unit) => this.#questions.get(unit.id)?.includes('mv'));
    const askMove = () => {
      this.#asksMove = true;
      page.redraw();
    };
    return [
      filled > 0 && h('p', { class: 'filled' }, `What is in green was filled in, for ${counted(filled, 'unit')}.`),
      asked && h('p', {}, 'The list leaves some things out. Fill in what you know: it is remembered by unit name, so you are asked once.'),
      offersMove && h('div', { class: 'row' },
        h('span', { class: 'grow muted small' }, 'Some units have no Move. You can play without it.'),
        h('button', { type: 'button', onclick: askMove }, 'Add Move')),
    ];
  }

  /**
   * The questions under a unit now.
   * @param {Unit} unit
   */
  #shown(unit) {
    const hidden = usesHouseRules() ? [] : ['ld', !this.#asksMove && 'mv'];
    return (this.#questions.get(unit.id) ?? []).filter((fact) => !hidden.includes(fact));
  }

  /**
   * A size is asked for until it is known, and so is a role on the force chart. The rest can be done without.
   * @param {Unit} unit
   * @param {boolean} isNew
   * @returns {Fact[]}
   */
  #lacking(unit, isNew) {
    /** @type {[Fact, boolean][]} */
    const wanted = [
      ['role', this.#needsRoles], ['models', true], ['base_mm', isNew],
      // A datasheet without a Move is that of a building or an aircraft.
      ['mv', (isNew || !usesHouseRules()) && !unit.datasheet], ['ld', isNew && unit.models !== 1],
    ];
    return wanted.filter(([fact, isWanted]) => isWanted && !factOf(unit, fact)).map(([fact]) => fact);
  }

  /**
   * @param {Unit} unit
   * @param {Unit[]} army
   */
  #ask(unit, army) {
    const facts = this.#shown(unit);
    return facts.length > 0 && h('div', { class: 'questions' }, facts.map((fact) => factField(fact, unit, (value) => {
      for (const alike of army.filter((other) => other.name === unit.name && (!factOf(other, fact) || other.told?.includes(fact)))) {
        const scale = (alike.reinforced ? 2 : 1) / (unit.reinforced ? 2 : 1);
        setFact(alike, fact, fact === 'models' && value ? Math.ceil(Number(value) * scale) : value);
      }
      page.redraw();
    })));
  }
}
