// Nothing is lost: to a reload, another tab, full storage, no network, or a new version.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { until, withRig } from "./player.js";

const rig = withRig();

async function inMidGame(profile, code = "erebor#12", keys = "222") {
  const player = await rig.tab(profile, code);
  await player.linesReach(1);
  await player.keys(keys);
  return player;
}

async function reloadsToSamePosition(player, reload = () => player.page.reload()) {
  const before = player.lines.at(-1);
  await player.move(reload);
  assert.equal(player.lines.at(-1), before);
}

test("a game survives a reload and a closed tab, and the browser is asked to keep it", async () => {
  const profile = await rig.profile();
  await profile.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  const player = await inMidGame(profile);
  assert(await player.page.evaluate("window.wasAsked"));
  await reloadsToSamePosition(player);
  await player.keys("2");
  await player.page.close();

  const next = await rig.tab(profile);
  await next.move(() => next.click(/^Continue/));
  assert.equal(next.state.turn, 4);
});

test("two tabs keep two games, and can't both play one", async () => {
  const profile = await rig.profile();
  const first = await inMidGame(profile);
  const second = await rig.tab(profile);
  await second.click(/^Continue/);
  await second.find(/open in another copy/);
  await second.follow("trench#1");
  await second.keys("f");
  await first.keys("2");
  await first.page.close();

  await second.click(/^Dismiss/);
  await second.page.keyboard.press("[");
  await second.find(/^Unfinished \(2\)/);
  await second.move(() => second.click(/^Continue Erebor, turn 4/));
});

test("full storage gets a notice, play goes on, and the save follows when there is room", async () => {
  const player = await inMidGame(await rig.profile());
  await player.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.keys("22");
  await player.find(/can't be saved.*storage is full/);
  await player.page.evaluate(() => localStorage.removeItem("filler 0"));
  await until("the save", () =>
    player.page.evaluate(() => Object.values(localStorage).join().includes("turn = 5")),
  );
  await reloadsToSamePosition(player);
});

test("refused storage gets a notice, and play goes on", async () => {
  const profile = await rig.profile();
  await profile.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
    }
  });
  const player = await inMidGame(profile);
  await player.find(/can't be saved.*refuse storage/);
  assert.deepEqual(player.faults, []);
});

test("a lost graphics context costs no move", async () => {
  const player = await inMidGame(await rig.profile());
  await reloadsToSamePosition(player, () =>
    player.page.evaluate(() => {
      const canvas = document.getElementById("game");
      const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      canvas.addEventListener("webglcontextlost", () =>
        setTimeout(() => extension.restoreContext()),
      );
      extension.loseContext();
    }),
  );
});

test("after one visit it plays offline, and a new version keeps its games", async (context) => {
  const { folder } = rig.site;
  context.after(() => (rig.site.folder = folder));
  const player = await inMidGame(await rig.profile());
  const { page } = player;
  await until("the service worker", () => page.evaluate("navigator.serviceWorker.controller"));
  rig.site.folder = join(rig.scratch, "nothing");
  await page.context().setOffline(true);
  await reloadsToSamePosition(player);
  await player.find(/^Best play wins/);
  const kept = await page.evaluate(async (build) => {
    const code = await fetch(`${build}/game.bin`);
    return WebAssembly.validate(await code.arrayBuffer());
  }, readdirSync(folder).find(isBuild));
  assert(kept, "the code is kept unpacked");
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);

  const [newer, build] = [join(rig.scratch, "newer"), readdirSync(folder).find(isBuild)];
  cpSync(folder, newer, { recursive: true });
  renameSync(join(newer, build), join(newer, "v-newer"));
  for (const file of ["index.html", "offline.js", "manifest.webmanifest"]) {
    writeFileSync(
      join(newer, file),
      readFileSync(join(newer, file), "utf8").replaceAll(build, "v-newer"),
    );
  }
  rig.site.folder = newer;
  await page.context().setOffline(false);
  const replaced = page.context().waitForEvent("serviceworker");
  await reloadsToSamePosition(player);
  const worker = await replaced;
  await until("the new version", () =>
    worker.evaluate(() => self.serviceWorker.state === "activated"),
  );
  await reloadsToSamePosition(player);
  assert.match(await page.content(), /v-newer/);
});

const isBuild = (name) => name.startsWith("v-");

test("progress goes from the page to a desktop and back, and merges", async () => {
  const player = await inMidGame(await rig.profile());
  await player.page.keyboard.press("[");
  const exported = await player.download(() => player.click(/^Export all/));
  assert.match(rig.desktop(["import", exported], "other")[0], /Unfinished games: 1\./);
  const kept = new URL("../../tests/program/kept/1/erebor-won.toml", import.meta.url);
  cpSync(kept, join(rig.scratch, "other", "replays", "won.toml"));
  const returned = join(rig.scratch, "returned.json");
  rig.desktop(["export", returned], "other");

  const fresh = await inMidGame(await rig.profile(), "trench#1", "f");
  await fresh.page.keyboard.press("[");
  await fresh.upload(/^Import/, returned);
  await fresh.find(/^Imported/);
  await fresh.click(/^Dismiss/);
  await fresh.page.keyboard.press("[");
  await fresh.find(/^Unfinished \(2\)/);
  await fresh.click(/^Replays \(1\)/);
  await fresh.move(() => fresh.click(/^Watch/));
  await fresh.find(/^Start .* luck/);
  const replay = await fresh.download(() => fresh.click(/^Export…/));
  assert.equal(JSON.parse(rig.desktop(["replay", replay, "--json"]).at(-1)).status, "won");
  assert.deepEqual([...player.faults, ...fresh.faults], []);
});
