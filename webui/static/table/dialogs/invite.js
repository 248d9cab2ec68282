import { h } from '../../lib/dom.js';
import { address, post } from '../../net/http.js';
import { app, attempt, update } from '../app.js';
import { button, segments } from '../controls.js';
import { askFirst } from './confirm.js';
import { firewallHelp, linkField, loadLinks, unreachableNotice } from './links.js';

/** @param {string} role */
function changeLink(role) {
  const others = role === 'player' ? 'Each player' : 'Each spectator, and OBS,';
  askFirst('Replace this link?', `The old one stops working at once. ${others} will need the new one.`, 'Replace it',
    async () => (await attempt(post('/api/keys', { for: role }))) && openInvite());
}

export async function openInvite() {
  const links = await loadLinks();
  if (!links) return;
  let role = links.player ? 'player' : 'spectator';

  /** @param {string} chosen */
  function choose(chosen) {
    role = chosen;
    update();
  }

  const body = () => [
    links.player && segments('For', [['player', 'Players'], ['spectator', 'Spectators']], [role], choose),
    unreachableNotice(links),
    h('img', { class: 'qr', src: address(`/api/qr.svg?for=${role}`), alt: `The QR code of the ${role}’s link` }),
    h('p', { class: 'muted' }, role === 'player' ? 'Scan it with a phone on the same network. Whoever has it can play.' : 'Whoever has this link can watch, and change nothing.'),
    linkField('Link', (role === 'player' && links.player) || links.spectator),
    firewallHelp(links),
    app.role === 'host' && button('Replace this link', () => changeLink(role), { class: 'quiet' }),
  ];
  update({ dialog: { title: 'Bring a phone to the table', body } });
}
