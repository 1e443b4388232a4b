// Prints the site's weight and speed, beside the desktop's. `docs/browser.md` has the methods.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { keysOf, median, phone, recorded, Rig, until, UPRIGHT } from "./player.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const LOADS = 5;
const VISITS = 3;
/** Both builds get this pause after each move, since work that follows a pause starts with cold caches. */
const PAUSE_MILLISECONDS = 300;
const GAMES = [
  ["erebor#12", "2".repeat(21) + "8".repeat(10)],
  ["trench-three#5", "f".repeat(8)],
  ...recorded("recorded-expeditions")
    .filter(({ seed }) => seed === "7002")
    .map(({ level, seed, moves }) => [`${level}#${seed}`, moves.slice(0, 45)]),
  ["erebor-hard-5#5", ""],
  ["trench-hard-5#5", ""],
];

const sum = (figures) => figures.reduce((a, b) => a + b, 0);
const inWorkers = ({ page }, script) =>
  Promise.all(page.workers().map((one) => one.evaluate(script)));
const ms = (figure) => `${figure.toFixed(figure < 10 ? 1 : 0)} ms`;

/** Runs in the page. It counts draws, notes when the board appears, and keeps the longest wait of a timer. */
function watch(dropsDraws) {
  const seen = (window.seen = { draws: 0, wait: 0 });
  const gl = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof value !== "function" || !/^(draw(?!Buffers)|blit|clearBuffer)/.test(name)) continue;
    gl[name] = function (...args) {
      seen.draws++;
      if (!dropsDraws) value.apply(this, args);
    };
  }
  let last = performance.now();
  setInterval(() => {
    seen.wait = Math.max(seen.wait, performance.now() - last);
    last = performance.now();
  }, 1);
  new MutationObserver(() => {
    if (document.getElementById("widgets")?.textContent.includes("Best play wins"))
      seen.board ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Gives the page's longest task during an act, in processor time and by the clock, and its timer's longest wait.
 * The clock also runs while other threads keep the page from a core, and a timer may wait for several tasks.
 */
async function stall(rig, page, act) {
  await rig.browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await page.evaluate("seen.wait = 0");
  await act();
  const wait = await page.evaluate("seen.wait");
  const { traceEvents } = JSON.parse(await rig.browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const pages = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter((event) => event.tdur && pages.includes(threadOf(event)));
  assert(tasks.length > 0, "the trace has no tasks of the page");
  const longest = (time) => tasks.reduce((most, task) => Math.max(most, task[time]), 0) / 1000;
  return [longest("tdur"), longest("dur"), wait];
}

/** Runs in a worker. A job ends as its answer is posted. */
function timeJobs() {
  const { onmessage: run } = self;
  self.jobs = [];
  self.onmessage = (message) => {
    const began = performance.now();
    run(message);
    self.jobs.push([message.data.name, performance.now() - began]);
  };
}

function weight(rig) {
  const paths = readdirSync(rig.site.folder, { recursive: true })
    .map((name) => join(rig.site.folder, name))
    .filter((path) => statSync(path).isFile() && !path.endsWith("licences.txt"))
    // The music is fetched only once a move can be made.
    .filter((path) => basename(dirname(path)) !== "music");
  const files = paths.map((path) => readFileSync(path));
  const megabytes = (lengths) => `${(lengths / 1e6).toFixed(2)} MB`;
  console.log(
    `Every file but the music, in gzip: ${megabytes(sum(files.map((file) => gzipSync(file).length)))}`,
  );
  console.log(`As they are: ${megabytes(sum(files.map((file) => file.length)))}`);
  console.log(`The largest: ${megabytes(Math.max(...files.map((file) => file.length)))}`);
}

async function startAndRest(rig) {
  const profile = await rig.profile(DESKTOP);
  await profile.addInitScript(watch, false);
  const first = await rig.tab(profile);
  await until("the cache", () => first.page.evaluate("navigator.serviceWorker.controller"));
  await first.page.close();
  const starts = [];
  for (let run = 1; run <= LOADS; run++) {
    const player = await rig.tab(profile, "erebor#12");
    await sleep(4000);
    starts.push(await until("the board", () => player.page.evaluate("seen.board")));
    await player.keys("2");
    if (run === LOADS) {
      await sleep(6000);
      const before = await player.page.evaluate("seen.draws");
      await sleep(10_000);
      const draws = (await player.page.evaluate("seen.draws")) - before;
      console.log(`Draws in 10 s of rest: ${draws}, after ${before} in play`);
    }
    await player.page.close();
  }
  console.log(`From cached files to a board with its odds: ${ms(median(starts))}`);
  await profile.close();
}

/** The time for each position's line with its hint. The first has the solving in it. */
async function desktopHints(rig, code, moves) {
  let began = performance.now();
  const program = spawn(rig.program, ["run", code, "--moves", "-", "--json", "--hints"], {
    env: { LONG_ODDS_HOME: rig.scratch },
  });
  const times = [];
  for await (const line of createInterface({ input: program.stdout })) {
    times.push(performance.now() - began);
    const next = JSON.parse(line).status === "playing" && moves[times.length - 1];
    await sleep(PAUSE_MILLISECONDS);
    began = performance.now();
    if (next) program.stdin.write(`${next}\n`);
    else program.stdin.end();
  }
  return times;
}

/** Plays one game, on the desktop and then in the page. */
async function play(rig, player, code, moves) {
  const desktop = await desktopHints(rig, code, moves);
  const hints = async () =>
    (await inWorkers(player, "self.jobs ?? []"))
      .flat()
      .filter(([name]) => /Solve|FindHint/.test(name.split("::").at(-1)))
      .map(([, ms]) => ms);
  await inWorkers(player, "self.jobs = []");
  const opening = await stall(rig, player.page, async () => {
    await player.follow(code);
    await until("the odds", async () => (await hints()).length >= 2);
    await sleep(500);
  });
  const playing = await stall(rig, player.page, async () => {
    for (const move of moves) {
      if (player.state.status !== "playing") break;
      await player.keys(keysOf(move));
      await sleep(PAUSE_MILLISECONDS);
    }
  });
  const [solve, first, ...later] = await hints();
  const mean = (times) => sum(times) / times.length;
  return {
    "Stall, opening": opening,
    "Stall, playing": moves ? playing : [],
    "First hint": [solve + first, desktop[0]],
    "Later hints": moves ? [mean(later), mean(desktop.slice(1))] : [],
  };
}

/** Plays every game, in a browser that has never seen the site. */
async function visit(rig, options) {
  const profile = await rig.profile(options);
  await profile.addInitScript(watch, true);
  const player = await rig.tab(profile);
  await player.find(/^Set out/);
  await sleep(3000);
  await inWorkers(player, timeJobs);
  const games = [];
  for (const [code, moves] of GAMES) games.push(await play(rig, player, code, moves));
  await profile.close();
  return games;
}

async function table(rig, screen, options) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(rig, options));
  const columns = Object.keys(visits[0][0]);
  console.log(`\n| ${screen} | ${columns.join(" | ")} |\n|---${"|---".repeat(columns.length)}|`);
  GAMES.forEach(([code], game) => {
    const cell = (column) => {
      const samples = visits.map((games) => games[game][column]);
      const figures = samples[0].map((_, index) => samples.map((sample) => sample[index]));
      return figures.map((all) => `${ms(median(all))} (${ms(Math.max(...all))})`).join(", ");
    };
    console.log(`| ${code} | ${columns.map(cell).join(" | ")} |`);
  });
}

const rig = await new Rig().open();
try {
  weight(rig);
  await startAndRest(rig);
  console.log(`\nEach figure is the median of ${VISITS} visits, with the worst in brackets.`);
  console.log("Stalls: a task's processor time, a task by the clock, a timer's wait.");
  console.log("Hints: the page's, the desktop's.");
  await table(rig, "1280×720", DESKTOP);
  await table(rig, "390×844", phone(UPRIGHT));
} finally {
  await rig.close();
}
