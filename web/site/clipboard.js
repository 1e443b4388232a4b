// Copies text, or shares it on a phone. If the browser refuses, the text is shown for the player to copy.

import { element } from "./cover.js";
import { send } from "./page.js";

/** @type {{ text?: string }} */
const sentEarly = {};
const SENDERS = { copy: copyNow, share: shareNow };

/**
 * Copies or shares inside a click or a key's handler, before the game asks for it.
 * @param {{ what: "copy" | "share", text: string }} gesture
 */
export function sendInGesture({ what, text }) {
  sentEarly.text = text;
  void SENDERS[what](text);
}

/** @param {{ what: "copy" | "share", text: string }} order */
export function sendText({ what, text }) {
  if (sentEarly.text !== text) void SENDERS[what](text);
  sentEarly.text = undefined;
}

/** @param {string} text */
async function shareNow(text) {
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return copyNow(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    // This error means that the player closed the sheet.
    if (!(error instanceof DOMException && error.name === "AbortError")) await copyNow(text);
  }
}

/** @param {string} text */
async function copyNow(text) {
  try {
    await navigator.clipboard.writeText(text);
    send({ what: "copied", text });
  } catch {
    show(text);
  }
}

/** @param {string} text */
function show(text) {
  const dialog = element("copying", HTMLDialogElement);
  const field = element("copied-text", HTMLTextAreaElement);
  field.value = text;
  dialog.onclose = () => element("game", HTMLCanvasElement).focus();
  if (!dialog.open) dialog.showModal();
  field.focus();
  field.select();
}
