// The main jobs in WebKit, which is Safari's engine. Debian's WebKitWebDriver drives it, under Xvfb.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "../serve.js";
import { released, until } from "./player.js";

const [ENTER, ESCAPE, SHIFT, CONTROL] = ["\uE007", "\uE00C", "\uE008", "\uE009"];
const LOOKING_MILLISECONDS = 1200;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** One window, worked through the WebDriver protocol. */
class WebKit {
  async open() {
    const { LONG_ODDS_SITE_FOLDER: folder, LONG_ODDS_PROGRAM: program } = process.env;
    assert(folder && program, "run this with scripts/test-site --webkit");
    const port = await freePort();
    const scratch = mkdtempSync(join(tmpdir(), "long-odds-"));
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
      stdio: "ignore",
      env: { ...process.env, HOME: scratch },
    });
    Object.assign(
      this,
      { program, scratch, driver, url: `http://127.0.0.1:${port}` },
      await serve({ folder }, 0),
    );
    await until("the driver", () => this.ask("GET", "/status").catch(() => false));
    const { sessionId } = await this.ask("POST", "/session", { capabilities: {} });
    this.url += `/session/${sessionId}`;
    await this.ask("POST", "/window/rect", { width: 1000, height: 760 });
  }

  async close() {
    await this.ask("DELETE", "").catch(console.warn);
    this.driver.kill();
    this.server.close();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  async ask(method, path, body) {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  run(script, ...args) {
    return this.ask("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async visit(rest = "") {
    // A new visit has no bookmark. There is none to clear before the first.
    await this.run(() => sessionStorage.clear()).catch(() => {});
    await this.ask("POST", "/url", { url: "about:blank" });
    await this.ask("POST", "/url", { url: this.address + rest });
  }

  async find(pattern) {
    const widgets = () =>
      this.run(() =>
        [...document.querySelectorAll("#live > *, #widgets > *, #message")].map((widget) => ({
          ...widget.getBoundingClientRect().toJSON(),
          label: widget.getAttribute("aria-label") ?? widget.textContent,
          isText: widget.tagName === "P",
        })),
      );
    return until(
      async () => `${pattern} among ${(await widgets()).map(({ label }) => label).join(" | ")}`,
      async () =>
        (await widgets())
          .filter(({ label }) => pattern.test(label))
          .sort((a, b) => a.isText - b.isText)[0],
    );
  }

  async act(source) {
    await sleep(LOOKING_MILLISECONDS);
    await this.ask("POST", "/actions", { actions: [{ id: source.type, ...source }] });
  }

  async click(pattern) {
    await this.find(pattern);
    await sleep(LOOKING_MILLISECONDS);
    const { x, y, width, height } = await this.find(pattern);
    const move = {
      type: "pointerMove",
      x: Math.round(x + width / 2),
      y: Math.round(y + height / 2),
    };
    await this.act({
      type: "pointer",
      actions: [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }],
    });
  }

  /** Presses these keys one after another, with `held` down meanwhile. */
  keys(keys, held) {
    const stroke = (value, between = []) => [
      { type: "keyDown", value },
      ...between,
      { type: "keyUp", value },
    ];
    const actions = [...keys].flatMap((key) => stroke(key));
    return this.act({ type: "key", actions: held ? stroke(held, actions) : actions });
  }

  async reloadTo(pattern) {
    await sleep(LOOKING_MILLISECONDS);
    await this.ask("POST", "/refresh", {});
    await this.find(pattern);
    assert(!(await this.run(() => document.body.textContent.includes("Dismiss"))));
  }
}

const browser = new WebKit();
before(() => browser.open());
after(() => browser.close());

test("what the released site stored is migrated", async () => {
  await browser.visit();
  await browser.find(/^Set out/);
  const items = JSON.parse(readFileSync(released("browser.json"), "utf8"));
  await browser.run((items) => void Object.assign(localStorage, items), items);
  await browser.reloadTo(/^Continue.*turn 3/s);
  await browser.click(/^Continue/);
  await browser.find(/^Turn 3\s.*Seed 9$/);
});

test("a link plays, and a reload comes back to each step", async () => {
  await browser.visit("#trench%231.");
  await browser.find(/^Best play wins \D*\d/);
  await browser.reloadTo(/^Turn 0\s.*Seed 1$/);
  await browser.keys("rr");
  await browser.reloadTo(/^Turn 2\s/);
  await browser.keys("rr");
  await browser.find(/^Back up/);
  await browser.reloadTo(/^You lose/);
});

test("a link is copied, and keys work once the share box has closed", async () => {
  await browser.visit("#erebor%2312");
  await browser.find(/^Turn 0\s/);
  await browser.keys("3", SHIFT);
  await browser.click(/^Copy link/);
  await browser.find(/^Copied/);
  await browser.keys(ESCAPE);
  await browser.keys("2");
  await browser.find(/^Turn 1\s/);
});

test("a hint in an expedition is confirmed", async () => {
  await browser.visit("#trench-expedition%235");
  await browser.find(/^Stretch 1 of/);
  await browser.keys("i");
  await browser.find(/^Make this run practice/);
  await browser.keys(ENTER);
  await browser.find(/^Best: /);
});

test("Ctrl+S in the editor's title field saves the level", async () => {
  await browser.visit("#trench%232");
  await browser.find(/^Turn 0\s/);
  await browser.keys("8", SHIFT);
  await browser.find(/^Greedy play/);
  await browser.run(() => document.querySelector("input[aria-label=Title]").select());
  await browser.keys("mine");
  await browser.keys("s", CONTROL);
  await browser.find(/^mine-1\.toml.*saved$/);
});

test("a setting outlasts a reload", async () => {
  await browser.visit();
  await browser.click(/^Settings/);
  await browser.click(/^Raise volume/);
  await browser.reloadTo(/^Set out/);
  await browser.click(/^Settings/);
  await browser.find(/^80%$/);
});

test("progress is exported, and imported", async () => {
  await browser.visit();
  await browser.find(/^Set out/);
  // The driver can't work the system's dialogs, so the page's own ends of them stand in.
  await browser.run(
    (progress) => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => void blob.text().then((text) => (window.exported = text));
      HTMLInputElement.prototype.click = function () {
        const chosen = new DataTransfer();
        chosen.items.add(new File([progress], "progress.json"));
        this.files = chosen.files;
        this.dispatchEvent(new Event("change"));
      };
    },
    JSON.stringify({
      long_odds_progress: 1,
      levels: { "other.toml": "game = 'trench'\nmap = 'X.v'" },
    }),
  );
  await browser.click(/^Games/);
  await browser.click(/^Import/);
  await browser.find(/^Imported.*Levels: 1/);
  await browser.click(/^Games/);
  await browser.click(/^Export all/);
  const exported = await until("the export", () => browser.run(() => window.exported));
  const env = { ...process.env, LONG_ODDS_HOME: browser.scratch };
  const file = join(browser.scratch, "exported.json");
  writeFileSync(file, exported);
  assert.match(
    execFileSync(browser.program, ["import", file], { env, encoding: "utf8" }),
    /Replays: 5\. Levels: 3/,
  );
});
