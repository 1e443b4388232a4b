// The player's files in IndexedDB, as records of a path and a text.
//
// Small files are all read at the start. Large folders grow with every game, so they have a store of their
// own, which is read only as it is needed.

import { openDB } from "./idb.js";

/** It has no path or version in it, so the games stay put when the site moves or is updated. */
const NAME = "long-odds";
export const HOME = "this browser";
export const LARGE_FOLDERS = ["replays", "seen", "cache", "results.txt", "records/grades"].map(
  (name) => `${HOME}/${name}`,
);

/** @typedef {{ path: string, text: string }} FileRecord */
/** @typedef {Map<string, string | null>} Changes The new text of each path, or null to delete it. */

/** @type {{ opening?: Promise<import("idb").IDBPDatabase> }} */
const connection = {};

/**
 * @param {string} path
 * @param {string} folder
 */
export const isIn = (path, folder) => path.startsWith(`${folder}/`);

/** @param {string} path */
export const isLarge = (path) =>
  LARGE_FOLDERS.some((folder) => path === folder || isIn(path, folder));

const storeOf = (/** @type {string} */ path) => (isLarge(path) ? "large" : "small");

/** "0" is the character after "/". */
const everythingIn = (/** @type {string} */ folder) =>
  IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);

/**
 * A browser may close the connection at any time, so a failure leads to a new one.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 */
async function connected(work) {
  const opening = (connection.opening ??= (async () =>
    openDB(NAME, 1, {
      upgrade(database) {
        for (const store of ["small", "large"])
          database.createObjectStore(store, { keyPath: "path" });
      },
    }))());
  try {
    return await work(await opening);
  } catch (error) {
    if (connection.opening === opening) connection.opening = undefined;
    opening.then((database) => database.close()).catch(() => {});
    throw error;
  }
}

/** @returns {Promise<FileRecord[]>} */
export const readSmallFiles = () => connected((database) => database.getAll("small"));

/**
 * @param {string} path
 * @returns {Promise<FileRecord | undefined>}
 */
export const readFile = (path) => connected((database) => database.get(storeOf(path), path));

/**
 * @param {string} folder
 * @returns {Promise<FileRecord[]>}
 */
export const readFolder = (folder) =>
  connected((database) => database.getAll(storeOf(folder), everythingIn(folder)));

/** @param {string} folder */
export async function readNames(folder) {
  const keys = await connected((database) =>
    database.getAllKeys(storeOf(folder), everythingIn(folder)),
  );
  return keys.map(String);
}

/**
 * Makes all of these changes, or none.
 * @param {Changes} changes
 * @param {IDBTransactionDurability} durability
 */
export const commit = (changes, durability) =>
  connected(async (database) => {
    const transaction = database.transaction(["small", "large"], "readwrite", { durability });
    /** @type {Promise<unknown>[]} */
    const requests = [transaction.done];
    try {
      for (const [path, text] of changes) {
        const store = transaction.objectStore(storeOf(path));
        requests.push(text === null ? store.delete(path) : store.put({ path, text }));
      }
      // This lets it finish even if the tab is closed in the next moment.
      transaction.commit?.();
    } catch (error) {
      requests.unshift(Promise.reject(error));
      transaction.abort();
    }
    await Promise.all(requests);
  });
