// A Web Worker. Its first message is the game's code, and each later one is a job.

import { initSync, WorkerEnd } from "./game.js";

onmessage = ({ data: module }) => {
  initSync({ module });
  const end = WorkerEnd.open();
  onmessage = ({ data: { name, bytes } }) => {
    const answer = end.run(name, bytes);
    postMessage(answer, { transfer: answer ? [answer.buffer] : [] });
  };
};
