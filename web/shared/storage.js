// The browser's storage outlives a reload. A browser may forbid it, or have no room left.

/**
 * All browser tabs share localStorage, and each has its own sessionStorage.
 * @typedef {"localStorage" | "sessionStorage"} Store
 */

/**
 * Returns the stored text, or null if there is none or storage is forbidden.
 * @param {Store} store
 * @param {string} name
 */
export function readText(store, name) {
  try {
    return window[store].getItem(`saintly.${name}`);
  } catch {
    return null;
  }
}

/**
 * Stores a text, or removes it if it is null. Returns whether the browser allowed that.
 * @param {Store} store
 * @param {string} name
 * @param {string | null} text
 */
export function writeText(store, name, text) {
  try {
    if (text === null) window[store].removeItem(`saintly.${name}`);
    else window[store].setItem(`saintly.${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the value of a stored text, or undefined if it is missing or damaged.
 * @param {string | null} text
 * @returns {any}
 */
export function parseStored(text) {
  try {
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns a setting as this browser tab last saved it, or else as any tab did.
 * @param {string} name
 */
export function loadSetting(name) {
  return parseStored(readText("sessionStorage", name) ?? readText("localStorage", name));
}

/**
 * Saves a setting for this browser tab, and for tabs that open later.
 * @param {string} name
 * @param {unknown} value
 */
export function saveSetting(name, value) {
  const text = JSON.stringify(value);
  writeText("sessionStorage", name, text);
  writeText("localStorage", name, text);
}
