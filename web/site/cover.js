// What lies over the canvas until the game is drawn, and again if it stops.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {number} bytes */
export function advance(bytes) {
  element("progress", HTMLProgressElement).value += bytes;
}

const hasFailed = () => !element("reload", HTMLButtonElement).hidden;

export function lift() {
  const cover = element("cover", HTMLElement);
  if (cover.hidden || hasFailed()) return;
  cover.hidden = true;
  element("game", HTMLCanvasElement).focus();
}

/**
 * Only the first failure is told, since any others follow from it.
 * @param {string} message
 */
export function fail(message) {
  if (hasFailed()) return;
  element("cover", HTMLElement).hidden = false;
  element("progress", HTMLProgressElement).hidden = true;
  element("message", HTMLElement).textContent = message;
  const reload = element("reload", HTMLButtonElement);
  reload.hidden = false;
  reload.onclick = () => location.reload();
}
