// The music is fetched late, and decodes to a loop with no gap.

import assert from "node:assert/strict";
import { test } from "node:test";

import { until, withRig } from "./player.js";

const rig = withRig();

test("no music is fetched before the first key, and both layers are after it", async () => {
  const player = await rig.tab(await rig.profile(), "trench#12");
  const fetched = () =>
    player.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => name.includes("/music/")),
    );
  await player.linesReach(1);
  assert.deepEqual(await fetched(), []);
  await player.keys("ff");
  await until("the music", async () => (await fetched()).length === 2);
  const seconds = await player.page.evaluate(
    async (address) => {
      const bytes = await (await fetch(address)).arrayBuffer();
      return (await new OfflineAudioContext(1, 1, 32000).decodeAudioData(bytes)).duration;
    },
    (await fetched())[0],
  );
  assert.equal(seconds, 52.5);
  assert.deepEqual(player.faults, []);
});
