// Plays the game's sounds. A browser allows none until the player has touched or pressed something.

/** The device is let go this long after the last sound began. No sound is longer. */
const KEPT_OPEN_MILLISECONDS = 4000;

/** @type {{ context?: AudioContext, closing?: number }} */
const output = {};
/** @type {Map<string, Promise<AudioBuffer>>} */
const decoded = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();

function open() {
  const context = (output.context ??= new AudioContext());
  void context.resume();
  clearTimeout(output.closing);
  output.closing = window.setTimeout(() => context.suspend(), KEPT_OPEN_MILLISECONDS);
}

/** Safari wakes a device only during a gesture, so each one does. */
export function startAtFirstGesture() {
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, open, true);
}

/**
 * @param {string} name
 * @param {Uint8Array} wav
 * @param {number} loudness
 */
export function play(name, wav, loudness) {
  const { context } = output;
  if (!context) return;
  open();
  if (!decoded.has(name)) decoded.set(name, context.decodeAudioData(wav.slice().buffer));
  void decoded.get(name)?.then((buffer) => {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: loudness })).connect(context.destination);
    source.onended = () => playing.delete(source);
    playing.add(source);
    source.start();
  });
}

export function hush() {
  for (const source of playing) source.stop();
}
