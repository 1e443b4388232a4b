// A phone, by touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, SIDEWAYS, until, UPRIGHT, withRig } from "./player.js";

const rig = withRig();

/** Makes the move that the desktop's solver names, of those that need no tool. */
async function tapBestMove(player, code, moves) {
  const line = rig.desktop(["run", code, "--moves", moves, "--json", "--hints"]).at(-1);
  const steps = JSON.parse(line).options.filter(({ move }) => /[1-9rfv]/.test(move));
  const { hint, hero, foes = [] } = JSON.parse(line);
  const { move, danger } =
    steps.find(({ move }) => move === hint) ?? steps.reduce((a, b) => (b.worth > a.worth ? b : a));
  const square = new RegExp(`^Square for .*key ${move}$`);
  // The digits point as on a number pad.
  const target = [hero[0] + 1 - Math.floor((move - 1) / 3), hero[1] - 1 + ((move - 1) % 3)];
  const movesFoe = foes.some((foe) => foe.square.join() === target.join());
  if (danger > 0 || movesFoe) {
    const lines = player.lines.length;
    await player.tap(square);
    await player.find(movesFoe ? /again to move that foe/ : /costs a heart/);
    await player.shoot(`${code.slice(0, 6)}-${player.page.viewportSize().width}-price`);
    assert.equal(player.lines.length, lines);
  }
  await player.move(() => player.tap(square));
  return move;
}

for (const [game, viewport] of [
  ["erebor", UPRIGHT],
  ["erebor", SIDEWAYS],
  ["trench", UPRIGHT],
  ["trench", SIDEWAYS],
]) {
  test(`an expedition of ${game} is brought home on a screen ${viewport.width} wide`, async () => {
    const [code, name] = [
      game === "trench" ? "trench-expedition-v1#7001" : "erebor-expedition#7006",
      `${game}-${viewport.width}`,
    ];
    const profile = await rig.profile({ ...phone(viewport), deviceScaleFactor: 1 });
    const player = await rig.tab(profile, code);
    await player.linesReach(1);
    let moves = "";
    // Erebor's camp sells its tools, and the trench's under rules 1 has one to be taken.
    const goingOn = game === "erebor" ? [/^Go on to/] : [/^Take /, /^Go on to/];
    for (const choices of [goingOn, [/^Go home/]]) {
      while (player.state.doors.length === 0) moves += await tapBestMove(player, code, moves);
      await player.find(/(perfect care:|gold costs) about|unlikely to get even half/);
      await player.shoot(`${name}-camp`);
      for (const choice of choices) await player.move(() => player.tap(choice));
      moves += game === "erebor" ? "a" : "ia";
    }
    assert.equal(player.state.status, "won");
    await player.find(/gambles|No gamble|no gamble/);
    await player.shoot(`${name}-home`);
    await player.tap(/^Not now/);
    await player.move(() => player.tap(/^Review the game/));
    await player.find(/^Take over/);
    await player.shoot(`${name}-review`);
    assert.deepEqual(player.faults, []);
  });
}

test("it pans, zooms, turns, and takes a seed from the phone's keyboard", async () => {
  const player = await rig.tab(await rig.profile(phone(UPRIGHT)));
  const { page } = player;
  await player.move(() => player.tap(/^Play Erebor/));
  assert.equal(await page.$eval("#game", (canvas) => canvas.width), 2 * UPRIGHT.width);
  const square = () => player.find(/^Square for pass/);
  const first = await square();
  await player.touch([[200, 300]], [[260, 300]]);
  const panned = await square();
  assert(first.width >= 44 && panned.x >= first.x + 30);
  await player.touch(
    [
      [170, 60],
      [230, 60],
    ],
    [
      [140, 60],
      [260, 60],
    ],
  );
  await player.move(() => player.tap(/^Travel/));
  assert((await square()).width > first.width);

  await page.setViewportSize(SIDEWAYS);
  await until("the panel to move", async () => (await player.find(/^Menu/)).x > UPRIGHT.width);
  assert(player.state.turn > 0);
  await player.tap(/^Menu/);
  await player.tap(/^Restart/);
  await player.tap(/^Type a seed/);
  assert.equal(await page.evaluate("document.activeElement.tagName"), "INPUT");
  await page.keyboard.insertText("4321");
  await player.shoot("typing");
  await player.move(() => page.keyboard.press("Enter"));
  await player.find(/Seed 4321/);
  assert.deepEqual(player.faults, []);
});

test("Back closes a menu, and stays on the site", async () => {
  const player = await rig.personsTab(await rig.profile(phone(UPRIGHT)), "erebor#12");
  await player.find(/^Menu/);
  for (let times = 0; times < 2; times++) {
    await player.look();
    await player.tap(/^Menu/);
    await player.find(/^Close/);
    await player.look();
    await player.page.evaluate("history.back()");
    await player.find(/^Undo/);
  }
  assert(!(await player.has(/^Close/)));
});
