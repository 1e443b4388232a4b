// Fetches the game and starts it, or says why it can't.

import { prepareCanvas } from "./canvas.js";
import { advance, fail } from "./cover.js";
import init, { play } from "./game.js";
import { spawnWorkers } from "./jobs.js";
import { joinOtherTabs } from "./locks.js";
import { migrate } from "./migration.js";
import { listen } from "./page.js";
import { listenForInstallOffer, watchSafety } from "./safety.js";
import { startAtFirstGesture } from "./sound.js";
import { openStorage } from "./storage.js";
import { listenForGestures } from "./widgets.js";

const WASM = "application/wasm";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  const { ok, status, body } = response;
  if (!ok || !body) throw new Error(`status ${status}`);
  // The service worker keeps it unpacked.
  if (response.headers.get("Content-Type") === WASM) return WebAssembly.compileStreaming(response);
  const counter = new TransformStream({
    transform(chunk, stream) {
      advance(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const wasm = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": WASM };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}

async function start() {
  if (!hasWebGl2()) {
    return fail(
      "Long Odds needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.",
    );
  }
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    return fail("Long Odds needs WebAssembly, in a browser from 2023 or later.");
  }
  listenForInstallOffer();
  const reading = openStorage();
  /** @type {WebAssembly.Module} */
  let module;
  try {
    const downloading = download();
    spawnWorkers(downloading);
    startAtFirstGesture();
    module = await downloading;
  } catch (error) {
    return fail(`The download failed (${error}). Check the connection, and load it again.`);
  }
  await Promise.all([init({ module_or_path: module }), joinOtherTabs(), reading.then(migrate)]);
  prepareCanvas();
  listenForGestures();
  listen();
  watchSafety();
  play(new URLSearchParams(location.search).has("json"));
  // A private window may refuse this, and then the game needs the network to load.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

start().catch((error) => fail(`Long Odds couldn't start (${error}).`));
