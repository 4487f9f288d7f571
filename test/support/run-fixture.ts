// A machine on which orders can run: the real client and sandbox, with a scripted worker and reviewer.
import { setTimeout as sleep } from "node:timers/promises";
import { getClientEnv } from "./client";
import { createTestEnvironment } from "./environment";
import { callBash, scriptReplies, sendReport, startModel } from "./model";
import { requirePrograms } from "./prerequisites";

export const DONE_REPORT = sendReport({ status: "done", summary: "Made the change." });
export const PASS_REVIEW = sendReport({ verdict: "pass", summary: "It does what was asked." });

/** A worker that runs a command, commits and reports `done`. */
export const scriptWorker = (command) =>
  scriptReplies(callBash(`${command} && git add -A && git commit -qm "Do the work"`), DONE_REPORT);

/** A project whose tests pass unless it has a file named `broken`. */
export const SHOP = {
  Makefile: "test:\n\t@test ! -e broken || (echo the cart is broken; false)\n",
  "cart.txt": "one\n",
};

export const isReview = (request) => request.system.includes("whether a change may land");
export const getOrderId = (request) => request.text.match(/# Order (\S+):/)?.[1];

export async function waitUntil(condition) {
  for (;;) {
    const value = await condition();
    if (value) return value;
    await sleep(50);
  }
}

/** Defers a scripted reply: `reached` settles when the model is asked, and `open()` lets it answer. */
export function createDeferredReply(reply) {
  const gate = {};
  const opened = new Promise((open) => Object.assign(gate, { open }));
  gate.reached = new Promise((reach) => {
    gate.step = async () => {
      reach();
      await opened;
      return reply;
    };
  });
  return gate;
}

/** Assign `fixture.worker` and `fixture.reviewer` to script them. By default a worker adds a file named after its order. */
export async function createRunFixture(context, files = SHOP) {
  if (process.platform === "linux") requirePrograms(context, "bwrap", "socat", "rg");
  requirePrograms(context, "make");
  const environment = createTestEnvironment();
  const model = await startModel((request) => (isReview(request) ? fixture.reviewer : fixture.worker)(request));
  environment.env = getClientEnv(environment.home, model);
  const shop = environment.repo("shop", files);
  const fixture = {
    environment,
    shop,
    model,
    worker: (request) => scriptWorker(`echo new > ${getOrderId(request)}.txt`)(request),
    reviewer: () => PASS_REVIEW,
    approved: (title = "Add a note", ...more) => shop.add(title, "--art", "autonomous", "--approve", ...more),
    /** One tick; returns the runs that ended in it. */
    tick: async (...more) => (await shop.json("dispatch", ...more)).runs,
    runs: async () => (await shop.json("runs")).runs,
    /** The first request of each worker. */
    workers: () => model.requests.filter((request) => !isReview(request) && request.turn === 0),
    reviews: () => model.requests.filter((request) => isReview(request) && request.turn === 0),
  };
  return fixture;
}
