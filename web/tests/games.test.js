// The page plays the desktop's games, by keys, by mouse and by link.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { keysOf, recorded, until, withRig } from "./player.js";

const rig = withRig();

const run = (code, moves = "") => rig.desktop(["run", code, "--moves", moves, "--json"]);

async function cheat(player, word) {
  if (!(await player.has(/^Cheats: time/))) await player.page.keyboard.press("c");
  await player.find(/^Cheats: time/);
  if (word === "c") return player.keys("q");
  await player.type(/click a square|^$/, word.slice(1));
  await player.move(() => player.page.keyboard.press("Enter"));
}

test("the recorded games give the desktop's state lines", async () => {
  const player = await rig.tab(await rig.profile({ viewport: { width: 640, height: 480 } }));
  await player.find(/^Set out/);
  for (const { level, seed, moves } of ["recorded", "recorded-expeditions"].flatMap(recorded)) {
    const expected = run(`${level}#${seed}`, moves);
    await player.follow(`${level}#${seed}`);
    player.lines.splice(0, player.lines.length - 1);
    const words = moves.match(/@\S+|\S/g).slice(0, expected.length - 1);
    for (const [done, word] of words.entries()) {
      if (/^[@c]/.test(word)) {
        await player.linesReach(done + 1);
        await cheat(player, word);
        await player.frame();
      } else await player.page.keyboard.press(keysOf(word));
    }
    await player.linesReach(expected.length);
    assert.deepEqual(player.lines, expected, `${level}#${seed}`);
  }
  assert.deepEqual(player.faults, []);
});

test("expeditions under rules 2 give the desktop's state lines", async () => {
  const campKeys = {
    i: "a",
    j: "s",
    k: "d",
    l: "f",
    p: "r",
    a: "w",
    b: "x",
    w: "1",
    e: "2",
    t: "3",
    x: "4",
  };
  const player = await rig.tab(await rig.profile({ viewport: { width: 640, height: 480 } }));
  await player.find(/^Set out/);
  for (const { level, seed, moves } of recorded("recorded-rules-2").slice(0, 3)) {
    const expected = run(`${level}#${seed}`, moves);
    await player.follow(`${level}#${seed}`);
    player.lines.splice(0, player.lines.length - 1);
    for (const [done, word] of [...moves].entries()) {
      const isAtCamp = JSON.parse(expected[done]).phase === "camp";
      await player.page.keyboard.press(isAtCamp ? (campKeys[word] ?? word) : word);
    }
    await player.linesReach(expected.length);
    assert.deepEqual(player.lines, expected, `${level}#${seed}`);
  }
  assert.deepEqual(player.faults, []);
});

test("generated levels and daily runs are the desktop's", async () => {
  const player = await rig.tab(await rig.profile());
  await player.find(/^Set out/);
  for (const game of ["erebor", "trench"]) {
    for (const kind of ["easy-1", "normal-77", "hard-18446744073709551615", "daily-2026-03-01"]) {
      await player.follow(`${game}-${kind}#9`);
      assert.deepEqual(player.lines.slice(-1), run(`${game}-${kind}#9`));
    }
  }
});

test("a mouse plays, has a hint, and shares a level of one's own as a link", async () => {
  const file = join(rig.scratch, "own.toml");
  writeFileSync(file, `game = "trench"\ntitle = "<img src=x>"\nmap = "X..H....\\n.......v"`);
  const [code] = rig.desktop(["share", file, "--seed", "7"]);
  const profile = await rig.profile({ permissions: ["clipboard-read", "clipboard-write"] });
  const player = await rig.tab(profile, code);
  await player.linesReach(1);
  await player.move(() => player.click(/^Square for down/));
  assert.deepEqual(player.lines, run(code, "v"));
  await player.click(/^Hint/);
  await player.find(/^Best: |No move can win/);
  assert(await player.has(/^<img src=x>$/));
  assert.equal(await player.page.locator("img").count(), 1);

  await player.page.keyboard.press("Shift+Digit3");
  await player.find(/^level\./);
  await player.click(/^Copy link/);
  const link = await until("a link", () => player.page.evaluate("navigator.clipboard.readText()"));
  assert.equal(link, `${rig.address}#${code.replace("#", "%23")}`);
  assert.deepEqual(run(link), run(code));
  assert.deepEqual(player.faults, []);
});

test("a bad link gets a message and the title, and the game before it is kept", async () => {
  const player = await rig.tab(await rig.profile(), "erebor#12");
  await player.linesReach(1);
  await player.keys("22");
  await player.page.evaluate(() => (location.hash = "level.eNcut#1"));
  await player.find(/^That link doesn't open a game.*cut short/);
  await player.move(() => player.click(/^Continue/));
  assert.equal(player.state.turn, 2);
});

test("the editor plays, saves and opens a level through the browser's dialogs", async () => {
  const player = await rig.tab(await rig.profile(), "trench#1");
  await player.linesReach(1);
  await player.page.keyboard.press("Shift+Digit8");
  await player.find(/^Greedy play wins \d/);
  await player.type(/^Title/, "Père's cave");
  await player.find(/unsaved changes/);
  const file = await player.download(() => player.click(/^Save as/));
  assert.match(rig.desktop(["check", file])[0], /Père's cave/);
  await player.move(() => player.click(/^Play/));

  const other = await rig.tab(await rig.profile());
  await other.click(/^Games/);
  await other.move(() => other.upload(/^Open a file/, file));
  await other.find(/^Père's cave$/);
  assert.deepEqual([...player.faults, ...other.faults], []);
});

test("levels at the limits get their odds, with 32 bits to count in", async () => {
  const player = await rig.tab(await rig.profile({ viewport: { width: 640, height: 480 } }));
  await player.find(/^Set out/);
  const map = (glyphAt) =>
    Array.from({ length: 128 }, (_, row) =>
      Array.from({ length: 128 }, (_, col) => glyphAt(row, col) ?? ".").join(""),
    ).join("\n");
  const levels = {
    trench: (row, col) =>
      ({ "64,0": "X", "64,127": "v" })[[row, col]] ?? (col === 40 && row % 2 ? "H" : undefined),
    erebor: (row, col) =>
      ({ "0,64": "B", "1,64": "!", "126,64": "C" })[[row, col]] ?? (row < 2 ? "*" : undefined),
  };
  for (const [game, glyphAt] of Object.entries(levels)) {
    const file = join(rig.scratch, `${game}.toml`);
    writeFileSync(file, `game = "${game}"\nmap = """\n${map(glyphAt)}"""`);
    const [code] = rig.desktop(["share", file, "--seed", "1"]);
    await player.follow(code);
    await player.find(new RegExp(`^${game}$`));
    await player.find(/^Best play wins .*\d|not known/);
    assert.deepEqual(player.lines.slice(-1), run(code));
  }
  assert.deepEqual(player.faults, []);
});
