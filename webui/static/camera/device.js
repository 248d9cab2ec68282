// Opening this device's camera, and fixing its focus.

/** Without it, a browser picks by size alone, and the commonest webcam's largest size runs at 2 frames a second. */
const LEAST_FPS = 10;

/** @type {Record<string, string>} */
const cures = {
  NotAllowedError: 'The browser was not allowed to use the camera. Allow it beside the address bar, and try again.',
  NotFoundError: 'The browser finds no camera. Plug one in, and try again.',
  NotReadableError: 'The camera would not start. Close any other program that uses it. If it is OBS’s, press Start Virtual Camera there.',
};

/** @type {WeakMap<MediaStream, boolean>} */
const held = new WeakMap();

/**
 * Opens the largest picture, up to about the size given, that is fast enough to follow a hand.
 * @param {string} device Empty for the browser's choice, which on a phone is the camera on its back.
 * @param {{width: number, height: number}} size
 */
export function openCamera(device, size) {
  const video = { ...size, resizeMode: 'none', ...(device ? { deviceId: { exact: device } } : { facingMode: 'environment' }) };
  return navigator.mediaDevices.getUserMedia({ video: { ...video, frameRate: { min: LEAST_FPS } } })
    .catch((error) => (error.constraint === 'frameRate' ? navigator.mediaDevices.getUserMedia({ video }) : Promise.reject(error)))
    .catch((error) => {
      throw new Error(cures[error.name] ?? `That camera could not be opened (${error.name}). Choose another.`, { cause: error.name });
    });
}

/** A browser names its cameras only once it has been allowed one. */
export async function listCameras() {
  return (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
}

/** @param {MediaStream} stream */
export function closeCamera(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/**
 * Stops the camera adjusting itself, or lets it again. Returns the settings that this browser can hold.
 * @param {MediaStream} stream
 * @param {boolean} hold
 * @param {('focusMode' | 'exposureMode')[]} settings
 */
export function holdSettings(stream, hold, settings) {
  const [track] = stream.getVideoTracks();
  const offered = /** @type {Record<string, string[] | undefined>} */ (track.getCapabilities?.() ?? {});
  /** A single shot focuses once more and then stays, where manual may jump to an old distance. @param {string} setting */
  const fixed = (setting) => ['single-shot', 'manual'].find((mode) => offered[setting]?.includes(mode));
  const possible = settings.filter((setting) => fixed(setting) && offered[setting]?.includes('continuous'));
  if (possible.length > 0 && hold !== Boolean(held.get(stream))) {
    held.set(stream, hold);
    const modes = Object.fromEntries(possible.map((setting) => [setting, hold ? fixed(setting) : 'continuous']));
    track.applyConstraints({ advanced: [modes] }).catch(() => {});
  }
  return possible;
}
