// Keeps two tabs from saving the same game.
//
// The game must know at once whether a file is free, and a Web Lock answers only later. So a file's lock is
// an item of storage that names its tab, and each tab holds one Web Lock for as long as it lives. Whoever
// then gets that lock clears the dead tab's items.

import { store } from "./storage.js";

const PREFIX = "long-odds:lock:";
const THIS_TAB = `long-odds:tab:${Math.random()}`;

const lockedFiles = () => Object.entries(store() ?? {}).filter(([key]) => key.startsWith(PREFIX));

/** @param {string} tab */
function release(tab) {
  for (const [key, holder] of lockedFiles()) if (holder === tab) store()?.removeItem(key);
}

/** Web Locks need HTTPS. Without them no file is ever locked, and each save is still a new file. */
export async function joinOtherTabs() {
  if (!navigator.locks || !store()) return;
  const watched = new Set([THIS_TAB]);
  const watch = (/** @type {string} */ tab) => {
    if (!watched.has(tab)) navigator.locks.request(tab, { mode: "shared" }, () => release(tab));
    watched.add(tab);
  };
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue) watch(newValue);
  });
  await new Promise((held) => {
    navigator.locks.request(THIS_TAB, () => new Promise(() => held(undefined)));
  });
  for (const [, tab] of lockedFiles()) {
    await navigator.locks.request(tab, { mode: "shared", ifAvailable: true }, (isDead) =>
      isDead ? release(tab) : watch(tab),
    );
  }
}

/** @param {string} path */
export function lock(path) {
  if (store()?.getItem(PREFIX + path)) return false;
  try {
    if (navigator.locks) store()?.setItem(PREFIX + path, THIS_TAB);
  } catch {
    // Storage is full, which the save that follows will report.
  }
  return true;
}

/** @param {string} path */
export function unlock(path) {
  if (store()?.getItem(PREFIX + path) === THIS_TAB) store()?.removeItem(PREFIX + path);
}
