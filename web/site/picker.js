// The browser's own dialogs. To the game, a file that is opened or saved is in a folder of downloads.

import { wake } from "./page.js";

export const DOWNLOADS = "Downloads/";
/** Just past the largest file that the game opens, so that it can refuse a larger one. */
const MOST_BYTES = 256 * 2 ** 20 + 1;
const DOWNLOAD_MILLISECONDS = 60_000;

/** @type {Map<string, Uint8Array>} */
export const picked = new Map();

const dialog = { isOpen: false, path: /** @type {string | undefined} */ (undefined) };

export function pickToOpen() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  const close = () => {
    dialog.isOpen = false;
    wake();
  };
  Object.assign(dialog, { isOpen: true, path: undefined });
  input.addEventListener("cancel", close);
  input.addEventListener("change", async () => {
    try {
      for (const file of input.files ?? []) {
        dialog.path = DOWNLOADS + file.name;
        picked.delete(dialog.path);
        picked.set(dialog.path, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
      }
    } finally {
      close();
    }
  });
  // A pad's button is no gesture to the browser, which would then show no dialog and never say so.
  if (navigator.userActivation?.isActive === false) close();
  else input.click();
}

/** @param {string} name */
export function pickToSave(name) {
  Object.assign(dialog, { isOpen: false, path: DOWNLOADS + name });
}

export const isPicking = () => dialog.isOpen;

export function takePicked() {
  const { path } = dialog;
  dialog.path = undefined;
  return path;
}

/**
 * @param {string} path
 * @param {string} text
 */
export function download(path, text) {
  const bytes = new TextEncoder().encode(text);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  picked.set(path, bytes);
  Object.assign(document.createElement("a"), {
    href,
    download: path.slice(DOWNLOADS.length),
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
