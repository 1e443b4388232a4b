// Two new players in two browsers: one plays the daily and pastes its result, and the other opens it, plays and compares.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, until, UPRIGHT, withRig } from "./player.js";

const rig = withRig();

/** Makes one move, and then waits until the foes have won. */
async function lose(player, first) {
  await player.keys(first);
  while (player.state.status === "playing") await player.keys("5");
}

async function playDaily(profile) {
  const player = await rig.tab(profile);
  await player.move(() => player.click(/^Daily, Erebor/));
  await lose(player, "5");
  await player.find(/^Grade \d+ of 100/);
  return player;
}

test("a daily's result is pasted, opened by a friend as his first try, and compared", async () => {
  const ana = await playDaily(
    await rig.profile({ permissions: ["clipboard-read", "clipboard-write"] }),
  );
  await ana.type(/^Your name/, "Ana");
  await ana.look();
  await ana.click(/^Copy result/);
  const result = await until("a result", () => ana.page.evaluate("navigator.clipboard.readText()"));
  const [, strip, grade, link] = result.split("\n");
  assert.equal(strip, "💀⬜⬜⬜⬜⬜");
  assert.match(grade, /grade \d+$/);
  await ana.shoot("friends-result");

  const ben = await rig.tab(await rig.profile(), link.split("#")[1]);
  await ben.linesReach(1);
  assert.equal(ben.lines[0], ana.lines[0]);
  const { label } = await ben.find(/^Square for .*key [^5]$/);
  await lose(ben, label.at(-1));
  await ben.click(/^Compare the runs/);
  await ben.find(/^You parted on turn 1, in room 1\..* Ana chose/);
  await ben.shoot("friends-compared");
  assert(!(await ben.has(/[Pp]ractice|^Help$/)), await ben.text());

  // Ana has played these dice already, so the link shows her the comparison.
  await ana.follow(link.split("#")[1]);
  await ana.find(/^The two runs made the very same moves/);
  assert.deepEqual([...ana.faults, ...ben.faults], []);
});

test("on a phone the result goes to the share sheet", async () => {
  const profile = await rig.profile({ ...phone(UPRIGHT), deviceScaleFactor: 1 });
  await profile.addInitScript(() => {
    navigator.share = async ({ text }) => void (globalThis.shared = text);
  });
  const player = await rig.tab(profile, "erebor-expedition%237");
  await player.linesReach(1);
  await lose(player, "5");
  await player.find(/^Grade \d+ of 100/);
  // The button says "Copy" until a finger has been used.
  await player.tap(/^(Share|Copy) result/);
  assert.match(await until("the sheet", () => player.page.evaluate("globalThis.shared")), /#run\./);
});

test("the next daily is announced in the browser's own time", async () => {
  const player = await rig.tab(await rig.profile({ timezoneId: "Asia/Kolkata" }));
  await player.click(/alendar/);
  await player.find(/5:30/);
});
