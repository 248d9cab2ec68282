import { app, command, sender, showToast } from './app.js';
import { askFirst } from './dialogs/confirm.js';

/** Takes back this page's own latest change at once. Anybody else's is named first. */
export function undo() {
  const { undo: what, undo_step: step, undo_by: by } = app.state ?? {};
  if (!what) return;
  async function takeBack() {
    if (await command('undo', { seen: { undo_step: step } })) showToast({ words: `Undone: ${what}` });
  }
  if (by === sender) takeBack();
  else askFirst(by === 'camera' ? 'Undo what the camera saw?' : 'Undo somebody else’s change?', what, 'Undo it', takeBack);
}
