// Calls read aloud. A browser lets a page speak only once it has spoken in answer to a tap, after every load.

import { prefs } from '../lib/prefs.js';
import { update } from './app.js';

let tapped = false;

/** @param {string} words */
export function speak(words) {
  // The engine writes "3.4 in", which a voice would read as the preposition.
  const spoken = words.replace(/(\d) in\b/g, '$1 inches').replace(/(\d) cm\b/g, '$1 centimetres');
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(spoken), { lang: 'en-GB' }));
}

export function needsTapToSpeak() {
  return prefs.speak && !tapped;
}

export function primeSpeech() {
  // A tap on the table makes no click.
  document.addEventListener('pointerup', () => {
    if (prefs.speak) speak(' ');
    tapped = true;
    update();
  }, { once: true, capture: true });
}
