// The second tab: the force chart, from taking a seat to sending the army.

import { h } from '../lib/dom.js';
import { builder } from './builder.js';
import { collectionCard, collectionDraft } from './collection.js';
import { die, faceRoles } from './dice.js';
import { roleNames } from './facts.js';
import { card } from './page.js';
import { rollCard } from './roll.js';
import { revealedRolls, seats } from './seats.js';
import { session } from './session.js';
import { terms } from './terms.js';
import { waitingCards } from './waiting.js';

export function chartTab() {
  const { chart } = session;
  if (!chart) return [];
  const { own, game } = chart;
  if (!own) return [seats(chart), ...revealedRolls(chart), explanation()];

  const draft = collectionDraft(own.collection);
  if (draft) return [draft];
  const [mine, theirs] = chart.seats[0].side === own.side ? chart.seats : [...chart.seats].reverse();
  const roll = game && mine.agreed && rollCard(game, mine, own.collection);
  const collection = collectionCard(own.collection);
  return [
    ...waitingCards(own.side),
    seats(chart),
    terms(chart, mine, theirs),
    ...(mine.rolled && game ? [roll, ...revealedRolls(chart), builder(game, mine, own), collection] : [collection, roll, ...revealedRolls(chart)]),
  ];
}

function explanation() {
  return card('about', 'An army scraped together', null,
    h('p', {}, 'Agree the points, then each roll one die for every choice, in secret on your own phone. Your army has exactly what you rolled.'),
    h('div', { class: 'dice key' }, [1, 2, 3, 4, 5, 6].map((face) => h('div', { class: 'throw' },
      die(face), h('span', { class: 'muted' }, roleNames[faceRoles[face]])))),
    h('p', { class: 'muted small' }, 'The force chart is Mission Critical’s, after an idea by Frank O’Donnell.'));
}
