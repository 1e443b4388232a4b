// Prints the site's weight and speed, beside the desktop's. `docs/browser.md` has the methods.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { keysOf, phone, recorded, Rig, until, UPRIGHT } from "./player.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const RUNS = 5;
/** Both builds get this pause after each move, since work that follows a pause starts with cold caches. */
const PAUSE_MILLISECONDS = 300;
const GAMES = [
  ["erebor#12", "2".repeat(21) + "8".repeat(10)],
  ["trench-three#5", "f".repeat(8)],
  ...recorded("recorded-expeditions")
    .filter(({ seed }) => seed === "7002")
    .map(({ level, seed, moves }) => [`${level}#${seed}`, moves.slice(0, 45)]),
];

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const sum = (figures) => figures.reduce((a, b) => a + b, 0);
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
    if (!seen.board && document.getElementById("widgets")?.textContent.includes("Best play wins"))
      seen.board = last;
  }, 1);
}

/**
 * Gives the processor time of the page's longest task during an act, and then its timer's longest wait.
 * The wait also has the time for which the browser's other processes and the workers kept the page from a core.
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
  return `${ms(tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000)} (${ms(wait)})`;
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
    .filter((path) => statSync(path).isFile() && !path.endsWith("licences.txt"));
  const files = paths.map((path) => readFileSync(path));
  const megabytes = (lengths) => `${(lengths / 1e6).toFixed(2)} MB`;
  console.log(`Every file, in gzip: ${megabytes(sum(files.map((file) => gzipSync(file).length)))}`);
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
  for (let run = 1; run <= RUNS; run++) {
    const player = await rig.tab(profile, "erebor#12");
    await sleep(4000);
    starts.push(await until("the board", () => player.page.evaluate("seen.board")));
    await player.keys("2");
    if (run === RUNS) {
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

async function play(rig, screen, options) {
  const profile = await rig.profile(options);
  await profile.addInitScript(watch, true);
  const player = await rig.tab(profile);
  const { page } = player;
  await player.find(/^Set out/);
  await sleep(3000);
  const inWorkers = (script) => Promise.all(page.workers().map((one) => one.evaluate(script)));
  await inWorkers(timeJobs);
  console.log(
    `\n| ${screen} | Stall, opening | Stall, playing | First hint | Desktop's | Later hints, mean | Desktop's |`,
  );
  console.log("|---|---|---|---|---|---|---|");
  for (const [code, moves] of [...GAMES, ["erebor-hard-5#5", ""], ["trench-hard-5#5", ""]]) {
    const desktop = await desktopHints(rig, code, moves);
    const hints = async () =>
      (await inWorkers("self.jobs ?? []"))
        .flat()
        .filter(([name]) => /Solve|FindHint/.test(name))
        .map(([, ms]) => ms);
    await inWorkers("self.jobs = []");
    const opening = await stall(rig, page, async () => {
      await player.follow(code);
      await until("the odds", async () => (await hints()).length >= 2);
      await sleep(500);
    });
    const playing = await stall(rig, page, async () => {
      for (const move of moves) {
        if (player.state.status !== "playing") break;
        await player.keys(keysOf(move));
        await sleep(PAUSE_MILLISECONDS);
      }
    });
    const [solve, first, ...later] = await hints();
    const mean = (times) => (times.length > 0 ? ms(sum(times) / times.length) : "");
    const cells = [
      code,
      opening,
      moves && playing,
      ms(solve + first),
      ms(desktop[0]),
      mean(later),
      mean(desktop.slice(1)),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
  await profile.close();
}

const rig = await new Rig().open();
try {
  weight(rig);
  await startAndRest(rig);
  await play(rig, "1280×720", DESKTOP);
  await play(rig, "390×844", phone(UPRIGHT));
} finally {
  await rig.close();
}
