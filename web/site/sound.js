// Plays the game's sounds. A browser allows none until the player has touched or pressed something.

import { afterFrame } from "./page.js";

/** The device is let go this long after the last sound began. No sound is longer. */
const KEPT_OPEN_MILLISECONDS = 4000;

/** @type {{ context?: AudioContext, isAllowed?: boolean, isHeld?: boolean, closing?: number }} */
const output = {};
/** @type {Map<string, Promise<AudioBuffer>>} */
const decoded = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();

function open() {
  const { context } = output;
  if (!context) return;
  output.isAllowed = true;
  void context.resume();
  clearTimeout(output.closing);
  if (output.isHeld) return;
  output.closing = window.setTimeout(() => context.suspend(), KEPT_OPEN_MILLISECONDS);
}

/**
 * Keeps the device open for music, or lets it go again. Gives nothing until the player has allowed sound.
 * @param {boolean} isHeld
 */
export function hold(isHeld) {
  if (!output.isAllowed) return undefined;
  output.isHeld = isHeld;
  open();
  return output.context;
}

/**
 * @param {string} name
 * @param {AudioContext} context
 */
export async function load(name, context) {
  const response = await fetch(new URL(`${name}.mp3`, import.meta.url));
  return context.decodeAudioData(await response.arrayBuffer());
}

/** Safari wakes a device only during a gesture, so each one does. */
export function startAtFirstGesture() {
  // Making one takes long enough to hold up a move.
  output.context = new AudioContext();
  void output.context.suspend();
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, open, true);
}

/**
 * @param {string} name
 * @param {number} loudness
 */
export async function play(name, loudness) {
  await afterFrame();
  const { context } = output;
  if (!context || !output.isAllowed) return;
  open();
  if (!decoded.has(name)) decoded.set(name, load(name, context));
  void decoded.get(name)?.then(
    (buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(new GainNode(context, { gain: loudness })).connect(context.destination);
      source.onended = () => playing.delete(source);
      playing.add(source);
      source.start();
    },
    () => decoded.delete(name),
  );
}

export async function hush() {
  await afterFrame();
  for (const source of playing) source.stop();
}
