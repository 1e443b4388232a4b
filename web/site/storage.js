// The player's files, each an item of local storage. That is written at once and whole, so a tab that is
// closed loses nothing, and a refusal is known in time to tell the player.

import { DOWNLOADS, download, picked } from "./picker.js";

/** It has no path or version in it, so the games stay put when the site moves or is updated. */
const PREFIX = "long-odds/";

/** A browser that refuses storage throws at any mention of it. */
export function store() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {string} path */
export function read(path) {
  const text = store()?.getItem(PREFIX + path);
  return typeof text === "string" ? new TextEncoder().encode(text) : picked.get(path);
}

/** @param {string} path */
export const size = (path) => (store()?.getItem(PREFIX + path) ?? picked.get(path))?.length;

/**
 * Gives the reason if it fails.
 * @param {string} path
 * @param {string} text
 */
export function write(path, text) {
  if (path.startsWith(DOWNLOADS)) return void download(path, text);
  const storage = store();
  if (!storage) return "its settings refuse storage to this site";
  try {
    storage.setItem(PREFIX + path, text);
  } catch {
    return "its storage is full. Export your progress from Games, to keep it";
  }
  if (path.includes("/saves/")) askToKeep();
  return undefined;
}

/** @param {string} path */
export const remove = (path) => store()?.removeItem(PREFIX + path);

/** @param {string} folder */
export function list(folder) {
  const start = `${PREFIX}${folder}/`;
  const keys = Object.keys(store() ?? {}).filter((key) => key.startsWith(start));
  return keys.map((key) => key.slice(PREFIX.length));
}

/** Some browsers put this to the player, so it is asked once a visit, when there is a game to keep. */
const askToKeep = (() => {
  /** @type {Promise<unknown> | undefined} */
  let asked;
  return () => (asked ??= navigator.storage?.persist?.().catch(console.warn));
})();
