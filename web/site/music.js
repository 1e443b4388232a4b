// Plays the game's music. A piece is fetched only once the player has touched or pressed something in the running game.

import { afterFrame } from "./page.js";
import { hold, load } from "./sound.js";

/** A change of loudness gets about two thirds of the way in this time. */
const FADE_SECONDS = 0.6;

/** @typedef {{ gain: GainNode, source?: AudioBufferSourceNode }} Layer */
/** @type {{ piece?: { name: string, layers: Layer[] }, stopping?: number }} */
const playing = {};

/**
 * @param {string} name
 * @param {boolean} hasDangerLayer
 * @param {AudioContext} context
 */
function start(name, hasDangerLayer, context) {
  const files = hasDangerLayer ? [name, `${name}-danger`] : [name];
  /** @type {Layer[]} */
  const layers = files.map(() => ({ gain: new GainNode(context, { gain: 0 }) }));
  const piece = { name, layers };
  // With no network there is no music, and the game goes on without it.
  void Promise.all(files.map((file) => load(`music/${file}`, context))).then((buffers) => {
    if (playing.piece !== piece) return;
    const together = context.currentTime + 0.1;
    for (const [index, layer] of layers.entries()) {
      layer.source = new AudioBufferSourceNode(context, { buffer: buffers[index], loop: true });
      layer.source.connect(layer.gain).connect(context.destination);
      layer.source.start(together);
    }
  }, console.warn);
  return piece;
}

function fadeOut() {
  for (const { gain, source } of playing.piece?.layers ?? []) {
    const now = gain.context.currentTime;
    gain.gain.setTargetAtTime(0, now, FADE_SECONDS);
    source?.stop(now + 5 * FADE_SECONDS);
  }
  playing.piece = undefined;
}

/**
 * Starts a piece, or goes on with it at new levels. It stops unless this is called again within `seconds`.
 * @param {string} name
 * @param {number} loudness
 * @param {number | undefined} danger
 * @param {number} seconds
 */
export async function playMusic(name, loudness, danger, seconds) {
  await afterFrame();
  const context = document.hidden ? undefined : hold(true);
  if (!context) return;
  if (playing.piece?.name !== name) fadeOut();
  playing.piece ??= start(name, danger !== undefined, context);
  for (const [index, { gain }] of playing.piece.layers.entries()) {
    const level = index === 0 ? loudness : loudness * (danger ?? 0);
    gain.gain.setTargetAtTime(level, context.currentTime, FADE_SECONDS);
  }
  clearTimeout(playing.stopping);
  playing.stopping = window.setTimeout(stop, seconds * 1000);
  document.addEventListener("visibilitychange", stop, { once: true });
}

function stop() {
  if (!playing.piece) return;
  fadeOut();
  hold(false);
}

export async function stopMusic() {
  await afterFrame();
  stop();
}
