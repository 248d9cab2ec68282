const LENGTH = '#';

/**
 * Applies the server's changes to a state, and leaves the old one as it was. docs/reference/stored-formats.md has the format.
 * @param {any} value
 * @param {any} patch
 * @returns {any}
 */
export function patched(value, patch) {
  const isObject = (/** @type {unknown} */ one) => typeof one === 'object' && one !== null;
  if (![patch, value].every(isObject) || Array.isArray(patch)) return patch;
  if (Array.isArray(value)) {
    return Array.from({ length: patch[LENGTH] }, (_, index) => (index in patch ? patched(value[index], patch[index]) : value[index]));
  }
  const members = new Map(Object.entries(value));
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) members.delete(key);
    else members.set(key, patched(members.get(key), change));
  }
  return Object.fromEntries(members);
}
