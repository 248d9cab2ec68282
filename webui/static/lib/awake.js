/** @type {WakeLockSentinel | null} */
let lock = null;

async function takeLock() {
  if (document.hidden || isKeptAwake()) return;
  lock = (await navigator.wakeLock?.request('screen').catch(() => null)) ?? null;
}

export function isKeptAwake() {
  return Boolean(lock && !lock.released);
}

/** Nobody touches a screen during a game. The browser lets go whenever the page is hidden, and Safari grants it only at a tap. */
export function stayAwake() {
  takeLock();
  document.addEventListener('visibilitychange', takeLock);
  document.addEventListener('click', takeLock);
}
