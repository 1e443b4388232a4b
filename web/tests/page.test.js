// The page behaves: while it loads, when it can't, and towards the browser and a screen reader.

import assert from "node:assert/strict";
import { test } from "node:test";

import { until, withRig } from "./player.js";

const rig = withRig();

const says = (player, pattern) => until(pattern, async () => pattern.test(await player.text()));

test("the picture and a progress bar come first, and a failed download says so", async () => {
  const profile = await rig.profile({ serviceWorkers: "block" });
  const asked = new Promise((resolve) => profile.route("**/game.bin", resolve));
  const player = await rig.tab(profile);
  const route = await asked;
  assert(await player.page.locator("progress").isVisible());
  assert(await player.page.$eval("#cover img", (picture) => picture.naturalWidth > 0));
  await route.fulfill({ body: "not the game" });
  await says(player, /The download failed/);

  await profile.route("**/storage.js", (route) => route.abort());
  await says(await rig.tab(profile), /The download failed/);
});

test("a browser with no WebGL2 is told so", async () => {
  const profile = await rig.profile();
  await profile.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await says(await rig.tab(profile), /needs WebGL2/);
});

test("the browser keeps its keys, and sound starts at the first gesture", async () => {
  const profile = await rig.profile();
  await profile.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds += Number(this.buffer.duration > 0);
      start.call(this);
    };
  });
  const player = await rig.tab(profile, "erebor#12");
  await player.find(/^Best play wins/);
  const isTaken = (key) =>
    player.page.$eval(
      "#game",
      (canvas, key) => !canvas.dispatchEvent(new KeyboardEvent("keydown", key)),
      { cancelable: true, ...key },
    );
  for (const key of ["F5", "F11", "F12"]) assert(!(await isTaken({ key, code: key })));
  assert(!(await isTaken({ key: "l", code: "KeyL", ctrlKey: true })));
  assert.equal(await player.page.evaluate("sounds"), 0);

  await player.keys("2");
  await until("a sound", () => player.page.evaluate("sounds"));
  await player.move(() => player.page.keyboard.press("Control+z"));
  assert.equal(player.state.turn, 0);
  assert(await isTaken({ key: "Tab", code: "Tab" }));
});

test("a screen reader hears the surroundings, and can press the buttons", async () => {
  const player = await rig.tab(await rig.profile(), "erebor#12");
  await player.linesReach(1);
  const live = () => player.page.textContent("[aria-live=polite]");
  await until("the hero's row", async () => (await live()).includes("Bilbo on row 1, column 15"));
  await player.keys("2");
  await until("his next row", async () => (await live()).includes("Bilbo on row 2, column 15"));
  await player.move(() => player.page.getByRole("button", { name: "Undo" }).dispatchEvent("click"));
  assert.equal(player.state.turn, 0);
});
