// `localStorage`, which a browser may forbid or have no room in.

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value `null` removes the key
 * @returns {boolean} whether the browser allowed it
 */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

let hasAsked = false;

/** Asks the browser not to clear storage when it is short of room. Firefox asks the player. */
export function askToPersist() {
  // A page that came over plain HTTP has no `navigator.storage`, and a sandboxed one is refused.
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
