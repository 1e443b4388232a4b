// Hands long jobs to Web Workers, each of which runs a copy of the game's code.

import { afterFrame, crash } from "./page.js";

/** A worker can't be told to stop, only ended, and its solved level would go with it. So it gets this long. */
const GRACE_MILLISECONDS = 400;
/** A worker whose script couldn't be fetched is started again after this long. */
const REFETCH_MILLISECONDS = 1000;

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {Uint8Array} bytes
 * @property {() => boolean} isCancelled
 * @property {(answer?: Uint8Array) => void} then
 */

/** Does jobs one at a time, in the order that they were given. */
class Queue {
  /** @type {Job[]} */
  jobs = [];
  /** Gives the worker the job that is being done, if there is one. */
  post = () => {};

  /** @param {Promise<WebAssembly.Module>} module */
  constructor(module) {
    this.module = module;
    this.worker = this.hire();
  }

  hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (error) => {
      // Only an error in the script has a message. Any other is a failure to fetch it.
      if (error.message) return crash(`a worker failed: ${error.message}`);
      worker.terminate();
      setTimeout(() => worker === this.worker && this.replaceWorker(), REFETCH_MILLISECONDS);
    };
    // If the download fails, the page says so.
    this.module.then(
      (module) => worker.postMessage(module),
      () => worker.terminate(),
    );
    return worker;
  }

  replaceWorker() {
    this.worker.terminate();
    this.worker = this.hire();
    this.postAfterCode();
  }

  /** A new worker's first message must be the code, which `hire` posts as soon as it is there. */
  postAfterCode() {
    this.module.then(
      () => this.post(),
      () => {},
    );
  }

  /** @param {Job} job */
  async add(job) {
    if (this.jobs.push(job) > 1) return;
    await afterFrame();
    for (let next = this.jobs.at(0); next; next = this.jobs.at(0)) {
      next.then(next.isCancelled() ? undefined : await this.run(next));
      this.jobs.shift();
    }
  }

  /**
   * @param {Job} job
   * @returns {Promise<Uint8Array | undefined>}
   */
  run({ name, bytes, isCancelled }) {
    return new Promise((resolve) => {
      let wasCancelled = false;
      const watch = setInterval(() => {
        if (wasCancelled) {
          finish(undefined);
          this.worker.terminate();
          this.worker = this.hire();
        }
        wasCancelled = isCancelled();
      }, GRACE_MILLISECONDS);
      const finish = (/** @type {Uint8Array | undefined} */ answer) => {
        clearInterval(watch);
        this.post = () => {};
        resolve(answer);
      };
      this.post = () => {
        this.worker.onmessage = ({ data }) => finish(data);
        this.worker.postMessage({ name, bytes });
      };
      this.postAfterCode();
    });
  }
}

/** The solver, the painter and the first other job each find a worker ready. */
const SPAWNED_AHEAD = 3;
/** Past this many spare workers a job waits, since each takes memory. */
const MOST_SPARE = 3;

const queues = {
  /** @returns {Queue} */
  open() {
    throw new Error("no worker has been spawned");
  },
  /** The jobs that share a state share a queue, which is here under the state's name. */
  named: /** @type {Map<string, Queue>} */ (new Map()),
  /** These are for any other job that finds one free. */
  spare: /** @type {Queue[]} */ ([]),
};

/**
 * A worker can't start while the page is busy, so these start while the code is still being compiled.
 * @param {Promise<WebAssembly.Module>} module
 */
export function spawnWorkers(module) {
  const ready = Array.from({ length: SPAWNED_AHEAD }, () => new Queue(module));
  queues.open = () => ready.shift() ?? new Queue(module);
}

function spareQueue() {
  const { spare, open } = queues;
  if (spare.length < MOST_SPARE && spare.every(({ jobs }) => jobs.length > 0)) spare.push(open());
  return spare.reduce((a, b) => (b.jobs.length < a.jobs.length ? b : a));
}

/** @param {string} state */
function queueWith(state) {
  const queue = queues.named.get(state) ?? queues.open();
  queues.named.set(state, queue);
  return queue;
}

/**
 * @param {string | undefined} state
 * @param {Job["name"]} name
 * @param {Job["bytes"]} bytes
 * @param {Job["isCancelled"]} isCancelled
 * @param {Job["then"]} then
 */
export function start(state, name, bytes, isCancelled, then) {
  void (state ? queueWith(state) : spareQueue()).add({ name, bytes, isCancelled, then });
}
