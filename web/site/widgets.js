// Keeps an unseen element in the place of each of the canvas's widgets. A screen reader reads and presses
// them, and a text field is a real one, so it brings up a phone's keyboard and takes a paste.

import { isBrowsersKey } from "./canvas.js";
import { sendInGesture } from "./clipboard.js";
import { element } from "./cover.js";
import { afterFrame, send } from "./page.js";
import { pickInGesture } from "./picker.js";

/**
 * @typedef {object} Widget
 * @property {string} id
 * @property {"text" | "button" | "field"} role
 * @property {string} label
 * @property {string} value
 * @property {[number, number, number, number]} rect
 * @property {boolean} shown
 * @property {boolean | null} checked
 * @property {boolean} focused
 * @property {boolean} live
 * @property {{ what: "copy" | "share", text: string } | { what: "pickfile" } | null} gesture
 */

/** @type {Map<string, HTMLElement>} */
const elements = new Map();

/** @type {WeakMap<Element, Widget["gesture"]>} */
const gestures = new WeakMap();

const canvas = () => element("game", HTMLCanvasElement);

/**
 * On a layout with no Latin letters, the key goes by its place.
 * @param {KeyboardEvent} event
 */
function isSave({ key, code, ctrlKey, metaKey, altKey }) {
  const isS = /^[a-z]$/i.test(key) ? key.toLowerCase() === "s" : code === "KeyS";
  return (ctrlKey || metaKey) && !altKey && isS;
}

/**
 * Safari lets a page copy, share or open a file dialog, only while it handles a real click or key.
 * @param {Element | null} button
 */
function makeGesture(button) {
  const gesture = button && gestures.get(button);
  if (gesture?.what === "pickfile") pickInGesture();
  else if (gesture) sendInGesture(gesture);
}

export function listenForGestures() {
  canvas().addEventListener("keydown", ({ key, repeat }) => {
    if (!repeat && ["Enter", " "].includes(key))
      makeGesture(document.querySelector("button[data-focused=true]"));
  });
}

/** @param {string} widget */
function makeField(widget) {
  const field = Object.assign(document.createElement("input"), {
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: false,
  });
  field.onfocus = () => send({ what: "focus", widget });
  field.oninput = () => send({ what: "type", text: field.value });
  field.onkeydown = (event) => {
    if (event.isComposing || isBrowsersKey(event)) return;
    if (isSave(event)) {
      event.preventDefault();
      return send({ what: "shortcut", key: "Ctrl+s" });
    }
    if (!["Enter", "Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    canvas().focus();
    // The window's library learns of a modifier only after the key that it comes with, so Shift goes first.
    const shift = event.shiftKey ? [{ key: "Shift", code: "ShiftLeft", shiftKey: true }] : [];
    for (const key of [...shift, event]) {
      for (const type of ["keydown", "keyup"]) canvas().dispatchEvent(new KeyboardEvent(type, key));
    }
  };
  return field;
}

/** @param {Widget} widget */
function make({ id, role }) {
  const made =
    role === "field" ? makeField(id) : document.createElement(role === "button" ? "button" : "p");
  if (role === "button") {
    made.onclick = () => {
      makeGesture(made);
      send({ what: "press", widget: id });
    };
    // The canvas keeps the focus, and so the keys.
    made.onmousedown = (event) => event.preventDefault();
  }
  // The game has a focus of its own, which Tab moves.
  if (role !== "text") made.tabIndex = -1;
  return made;
}

/**
 * @param {HTMLElement} shown
 * @param {Widget} widget
 */
function update(shown, widget) {
  const [left, top, width, height] = widget.rect.map((length) => `${length}px`);
  Object.assign(shown.style, { left, top, width, height });
  const gainsFocus = widget.focused && shown.dataset.focused !== "true";
  Object.assign(shown.dataset, {
    shown: widget.shown,
    focused: widget.focused,
    gesture: Boolean(widget.gesture),
  });
  gestures.set(shown, widget.gesture);
  shown.ariaPressed = widget.checked === null ? null : String(widget.checked);
  if (!(shown instanceof HTMLInputElement)) {
    if (shown.textContent !== widget.label) shown.textContent = widget.label;
    return;
  }
  shown.ariaLabel = widget.label;
  if (document.activeElement === shown) return;
  shown.value = widget.value;
  if (gainsFocus) {
    shown.focus();
    shown.select();
  }
}

/** @param {string} json */
export async function mirror(json) {
  await afterFrame();
  const widgets = /** @type {Widget[]} */ (JSON.parse(json));
  const keyOf = (/** @type {Widget} */ { id, role, live }) => `${id} ${role} ${live}`;
  const keys = new Set(widgets.map(keyOf));
  for (const [key, gone] of elements) {
    if (keys.has(key)) continue;
    if (document.activeElement === gone) canvas().focus();
    gone.remove();
    elements.delete(key);
  }
  /** @type {Map<HTMLElement, HTMLElement>} */
  const lastIn = new Map();
  canvas().removeAttribute("aria-activedescendant");
  for (const widget of widgets) {
    const shown = elements.get(keyOf(widget)) ?? make(widget);
    const parent = element(widget.live ? "live" : "widgets", HTMLElement);
    if (!shown.isConnected) {
      const last = lastIn.get(parent);
      if (last) last.after(shown);
      else parent.prepend(shown);
      shown.id = `widget-${widget.id}`;
      elements.set(keyOf(widget), shown);
    }
    lastIn.set(parent, shown);
    update(shown, widget);
    if (widget.focused) canvas().setAttribute("aria-activedescendant", shown.id);
  }
}
