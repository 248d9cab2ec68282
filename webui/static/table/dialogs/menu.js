import { h } from '../../lib/dom.js';
import { rulesPath } from '../../lib/games.js';
import { icon } from '../../lib/icons.js';
import { prefs, savePrefs } from '../../lib/prefs.js';
import { address } from '../../net/http.js';
import { app, mayPlay, update } from '../app.js';
import { showsMap, toggleMap, turnBoard } from '../board.js';
import { button, namedOptions, segments, toggle } from '../controls.js';
import { takeSide } from '../panels/deployment.js';
import { linkTarget } from '../setup/webcam.js';
import { speak } from '../speech.js';
import { openAwake } from './awake.js';
import { openCamera } from './camera.js';
import { closeDialog } from './dialog.js';
import { openGames } from './games.js';
import { openInvite } from './invite.js';
import { openSettings } from './settings.js';
import { openStreaming } from './streaming.js';
import { openTimeline } from './timeline.js';

/** @import { State } from '../../types.js' */

export function openMenu() {
  update({ dialog: { title: 'Menu', body } });
}

/** @param {boolean} on */
function speakCalls(on) {
  savePrefs({ speak: on });
  if (on) speak('Calls will be spoken.');
}

/** The menu gets out of the way of a change to the view. @param {() => void} change */
function closing(change) {
  return () => {
    closeDialog();
    change();
  };
}

/** @param {State} state */
function body(state) {
  return [
    h('div', { class: 'tiles' },
      button('Invite', openInvite, { icon: 'phone' }),
      button('Stream', openStreaming, { icon: 'broadcast' }),
      button('Timeline', () => openTimeline('current'), { icon: 'history' }),
      button('Games', openGames, { icon: 'download' }),
      mayPlay() && button('Settings', openSettings, { icon: 'sliders' }),
      mayPlay() && button('Camera', openCamera, { icon: 'camera' }),
      h('a', { class: 'button', href: address('/armies'), target: linkTarget() }, icon('shield'), 'Armies'),
      h('a', { class: 'button', href: address(rulesPath(state)), target: '_blank' }, icon('book'), 'Rules')),
    h('div', { class: 'actions narrow-only' },
      button('Rotate', closing(turnBoard), { icon: 'turn' }),
      button(showsMap() ? 'Show the picture' : 'Show the map', closing(toggleMap), { icon: showsMap() ? 'picture' : 'map', disabled: !app.lens })),
    segments('Your side', [...namedOptions(state.sides), ['', 'Both']], [prefs.side ?? ''], takeSide),
    'speechSynthesis' in window && toggle('Speak calls aloud on this device', prefs.speak, speakCalls),
    !isSecureContext && button('Keep this screen on', openAwake, { icon: 'phone' }),
  ];
}
