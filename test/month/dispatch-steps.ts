// Ticks, and the model that their workers, reviewers and classifier call.
import { expect } from "vitest";
import { MITHRA } from "../support/environment";
import { callBash, sendReport } from "../support/model";
import { DONE_REPORT, getOrderId, isReview, PASS_REVIEW } from "../support/run-fixture";
import { createLimitHeaders } from "../support/subscription";
import { fillDisk } from "./disk";

const COMMIT = 'git add -A && git commit -qm "Do the work"';

/** What a worker does after writing its file: a command, then its report. */
const WORKER_BEHAVIOURS = {
  succeeds: [`rm -f broken mistyped && ${COMMIT}`, DONE_REPORT],
  "breaks the tests": [`touch broken && ${COMMIT}`, DONE_REPORT],
  "breaks the types": [`rm -f broken && touch mistyped && ${COMMIT}`, DONE_REPORT],
  "reaches the usage limit": [`rm -f broken mistyped && ${COMMIT}`, DONE_REPORT],
  "gets killed": ["true", DONE_REPORT],
  asks: [
    (id) => `mithra ask ${id} "Which way?" --recommend left`,
    sendReport({ status: "needs-answer", summary: "Which way?" }),
  ],
  "forgets to commit": ["rm -f broken mistyped", DONE_REPORT],
  "gives up": ["true", sendReport({ status: "failed", summary: "It would not work." })],
  "needs a reader": [
    `rm -f broken mistyped && mkdir -p migrations && date > migrations/1.sql && ${COMMIT}`,
    DONE_REPORT,
  ],
  oversteps: ["mithra add More --art autonomous --approve", DONE_REPORT],
  "meets an outage": ["true", { status: 429 }],
};

/** Yields every behaviour once, then random ones. */
function* generateBehaviours({ pick }) {
  yield* Object.keys(WORKER_BEHAVIOURS);
  for (;;) yield pick([...Object.keys(WORKER_BEHAVIOURS), ...Array(8).fill("succeeds")]);
}

const USAGE_WINDOW_MS = 5 * 60_000;

/** Returns response headers that report 90% of the five-hour window as used. */
function reachUsageLimit(machine) {
  const since = machine.now();
  const resetSeconds = Math.floor((since + USAGE_WINDOW_MS) / 1000);
  // A fault may prevent the reading from being stored.
  if (!machine.fault) machine.ledger.reportedUsageLimit = { since, until: resetSeconds * 1000 };
  return createLimitHeaders({
    "5h-utilization": 0.9,
    "5h-reset": resetSeconds,
    reset: resetSeconds,
    "7d-reset": resetSeconds,
  });
}

export function scriptModel(machine) {
  const { ledger, model } = machine;
  const next = generateBehaviours(machine);
  const runs = new Map();

  function startRun(request) {
    const id = getOrderId(request);
    const order = ledger.orders.find((one) => (one.id ? one.id === id : request.text.includes(`Polish ${one.word}`)));
    ledger.started.push({ ...order, id, time: machine.now(), usageLimit: ledger.usageLimit });
    const run = {
      id,
      order,
      project: order?.project,
      behaviour: machine.behaviour ?? next.next().value,
      file: `${machine.word()}.txt`,
    };
    machine.log.push(`    the worker on ${id} writes ${run.file} and ${run.behaviour}`);
    machine.countEvent(`worker ${run.behaviour}`);
    runs.set(request.sessionId, run);
    return run;
  }

  model.script = (request) => {
    model.requests.length = 0;
    if (isReview(request)) return PASS_REVIEW;
    if (!getOrderId(request)) return sendReport({ project: null, title: "Look at it", priority: 2, makesSense: true });
    const run = runs.get(request.sessionId) ?? startRun(request);
    const [command, last] = WORKER_BEHAVIOURS[run.behaviour];
    if (request.turn === 0) {
      const headers = run.behaviour === "reaches the usage limit" ? reachUsageLimit(machine) : undefined;
      return { ...callBash(`echo work > ${run.file}`), headers };
    }
    if (request.turn > 1 && machine.fault?.leftKb !== undefined) fillDisk(machine.environment, machine.fault.leftKb);
    if (request.turn > 1) return Object.assign(run, { finished: last === DONE_REPORT }) && last;
    if (!request.results[0].isError && !ledger.work.includes(run)) ledger.work.push(run);
    if (run.behaviour === "gets killed") for (const child of machine.ticks) child.kill("SIGKILL");
    return callBash(command.call ? command(run.id) : command);
  };
}

export async function runTick(machine) {
  // A run of the tick that reported the limit may have been admitted before the report.
  machine.ledger.usageLimit = machine.ledger.reportedUsageLimit;
  const home = { name: "scheduler", root: machine.environment.home };
  const overlapping = machine.fault || machine.randomInt(4) ? 1 : 2;
  const ticks = Array.from({ length: overlapping }, () => machine.start(home, MITHRA, ["dispatch", "--json"]));
  // On a full disk, the child process is the shell that owns the mount.
  machine.ticks = machine.fault?.freeKb === undefined ? ticks.map(({ child }) => child) : [];
  for (const { out } of await Promise.all(ticks.map(({ result }) => result))) {
    const { runs = [], problems = [] } = JSON.parse(out || "{}");
    for (const { order, state, why = "" } of runs) {
      machine.log.push(`    ${order} ${state} ${why}`);
      machine.countEvent(`run ${state}`);
    }
    machine.log.push(...problems.map((problem) => `    ${problem}`));
    if (!machine.fault && !machine.ledger.broken.some(({ bytes }) => bytes))
      expect(problems, "a tick on a sound machine has no problems").toEqual([]);
  }
}

export const DISPATCH_STEPS = { ticks: [2, runTick, true] };
