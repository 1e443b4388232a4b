// What the game hears of the page, and where a reload leads. `src/platform/page.rs` has the types.

import { fail, lift } from "./cover.js";

const BOOKMARK = "long-odds:game";
const PAD_POLL_MILLISECONDS = 30;

const inbox = { events: /** @type {string[]} */ ([]), wake: () => {} };

/** @param {() => void} wake */
export function wakeWith(wake) {
  inbox.wake = wake;
}

/** Brings about a frame, even while the game is at rest. */
export const wake = () => inbox.wake();

/** @param {{ what: string, [field: string]: string }} event */
export function send(event) {
  inbox.events.push(JSON.stringify(event));
  wake();
}

export const takeEvents = () => inbox.events.splice(0);

export const address = () => location.origin + location.pathname;

export const frameDrawn = lift;

/**
 * Waits for a task of its own. Whatever wakes another thread or process goes there, since in a frame
 * it would both lengthen the frame and take a core from it.
 * @returns {Promise<void>}
 */
export const afterFrame = () => new Promise((resolve) => setTimeout(resolve));

/** @param {string} message */
export function crash(message) {
  console.error(message);
  fail("Long Odds has stopped after an error. Every move was saved.");
}

/** Each tab has a bookmark of its own. If the browser refuses it, a reload leads to the title screen. */
function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** @param {string} link */
async function dropLink(link) {
  await afterFrame();
  if (link && location.hash === link) history.replaceState(null, "", address() + location.search);
}

/** @param {string} json */
export function bookmark(json) {
  /** @type {{ to: string, game?: string }} */
  const { to, game } = JSON.parse(json);
  if (to === "unchanged") return;
  void dropLink(location.hash);
  tabStorage()?.removeItem(BOOKMARK);
  try {
    if (game) tabStorage()?.setItem(BOOKMARK, game);
  } catch (error) {
    console.warn(error);
  }
}

function followAddress() {
  const [code, game] = [location.hash.slice(1), tabStorage()?.getItem(BOOKMARK)];
  if (code) send({ what: "link", code });
  else if (game) send({ what: "resume", game });
}

/** A pad has no events, so a resting game would never hear of it. */
function watchPads() {
  let last = "";
  setInterval(() => {
    const now = navigator.getGamepads().map((pad) => pad?.timestamp);
    if (now.join() !== last) wake();
    last = now.join();
  }, PAD_POLL_MILLISECONDS);
}

export function listen() {
  if (matchMedia("(pointer: coarse)").matches) send({ what: "touch" });
  followAddress();
  addEventListener("hashchange", () => location.hash && followAddress());
  addEventListener("gamepadconnected", watchPads, { once: true });
}
