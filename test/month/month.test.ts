// A seeded simulation of Mithra's use. MONTH_DAYS and MONTH_SEED make it longer or different.
// MONTH_KEEP names a directory that gets the step log and the machine's files as they were at the end.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/system/clock";
import { writeFiles } from "../support/scratch";
import { findMountBlocker } from "./disk";
import { DISPATCH_STEPS, runTick, scriptModel } from "./dispatch-steps";
import { drainSimulation } from "./drain";
import { listViolatedInvariants } from "./invariants";
import { createSimulation } from "./machine";
import { SESSION_STEPS } from "./session-steps";
import { resetToUpstream, UPSTREAM_STEPS } from "./upstream";
import { addOrder, USER_STEPS } from "./user-steps";

const DAYS = Number(process.env.MONTH_DAYS ?? 2);
const SEED = Number(process.env.MONTH_SEED ?? 1);

const STEPS = Object.entries({
  "the user": USER_STEPS,
  "a session": SESSION_STEPS,
  "the scheduler": DISPATCH_STEPS,
  "the upstream": UPSTREAM_STEPS,
}).flatMap(([who, steps]) =>
  Object.entries(steps).map(([what, [times, run, canFail]]) => ({
    name: `${who} ${what}`,
    unattended: steps === DISPATCH_STEPS,
    times,
    run,
    canFail,
  })),
);

/** Without these, the short run would prove little. */
const REQUIRED_EVENTS = [
  "landing",
  "worker breaks the tests",
  "worker breaks the types",
  "worker reaches the usage limit",
  "worker gets killed",
  "successor",
  "reset over landed work",
  "killed command",
  "denied write",
  "worktree",
  "approved mail",
];

/** Returns the day's steps, each kind at its frequency, so that two days contain every kind. */
function planDay(machine, day) {
  const timesToday = ({ times }) => Math.floor(times * (day + 1)) - Math.floor(times * day);
  machine.reseed(day, -1);
  return machine.shuffle(STEPS.flatMap((step) => Array(timesToday(step)).fill(step)));
}

function drawFault({ randomInt, pick }, { unattended: isTick }, canMount) {
  const dying = { dieAt: 1 + randomInt(isTick ? 120 : 12) };
  const filling = { freeKb: 20_000, leftKb: 4 * randomInt(100) };
  const faults = [dying, { freeKb: pick([0, 4, 8, 16]) }, ...(isTick ? [filling] : [])];
  const fault = faults[randomInt(6)];
  return canMount || fault?.dieAt ? fault : undefined;
}

// 30 minutes is not a multiple of this interval, so no step coincides with the expiry of a lease.
const STEP_INTERVAL_MS = 48_000;
const CLOCK_JUMPS_MS = [-DAY_MS, -3 * HOUR_MS, -12 * MINUTE_MS, 40 * MINUTE_MS, 5 * HOUR_MS];

const drawPause = ({ randomInt, pick }) =>
  randomInt(12) ? (1 + randomInt(3)) * STEP_INTERVAL_MS : pick(CLOCK_JUMPS_MS);

function saveArtifacts({ log, eventCounts, environment }, folder) {
  writeFiles(folder, { "steps.log": `${log.join("\n")}\n${JSON.stringify(eventCounts, null, 1)}\n` });
  for (const name of [".mithra", "code"]) cpSync(join(environment.home, name), join(folder, name), { recursive: true });
}

async function runStep(machine, { name, run, unattended }, project, time, fault) {
  machine.setClock(time);
  machine.log.push(`${new Date(time).toISOString()}, ${project.name}: ${name}`);
  machine.fault = fault;
  await run(machine, project);
  machine.fault = undefined;
  machine.countEvent("step");
  machine.ledger.expireIdleSessions(machine.now());
  const repositories = unattended ? machine.projects : [project];
  expect(await listViolatedInvariants(machine, { repositories, unattended })).toEqual([]);
}

/** Lands an order, resets main over it and kills a tick, since two random days may contain none of these. */
async function runFixedSteps(machine, time) {
  const project = machine.projects.at(-1);
  const runOrder = (behaviour) => async () => {
    await addOrder(machine, project, { isApproved: true });
    machine.behaviour = behaviour;
    await runTick(machine);
    machine.behaviour = undefined;
  };
  const steps = [
    { name: "an order lands", run: runOrder("succeeds"), unattended: true },
    { name: "main is reset", run: resetToUpstream },
    { name: "a tick is killed", run: runOrder("gets killed"), unattended: true },
  ];
  for (const [index, step] of steps.entries()) await runStep(machine, step, project, time + index * STEP_INTERVAL_MS);
}

test(`the eight promises hold through ${DAYS} days of seed ${SEED}`, { timeout: DAYS * 450_000 }, async (context) => {
  const machine = await createSimulation(context, SEED);
  const mountBlocker = findMountBlocker();
  if (mountBlocker) await context.annotate(`The disk is never full: it ${mountBlocker}`);
  scriptModel(machine);
  context.onTestFailed(() => console.log(machine.log.slice(-40).join("\n")));
  context.onTestFinished(() => process.env.MONTH_KEEP && saveArtifacts(machine, process.env.MONTH_KEEP));
  // Far enough ahead that no jump back reaches the real time, which the files' own time stamps keep.
  const start = (Math.floor(Date.now() / DAY_MS) + 10) * DAY_MS + 8 * HOUR_MS;
  for (const [at, project] of machine.projects.entries()) {
    machine.setClock(start - (20 - at) * STEP_INTERVAL_MS);
    await addOrder(machine, project);
  }

  await runFixedSteps(machine, start - 4 * STEP_INTERVAL_MS);

  for (let day = 0; day < DAYS; day++) {
    // Concurrent runs race each other, so the first two days, which must be deterministic, have none.
    // The `notify` command fails on every second day.
    const settings = `concurrent: ${day < 2 ? 1 : 2}\nnotify: exit ${(day + 1) % 2}`;
    writeFiles(machine.environment.mithra, { "config.md": `---\n${settings}\n---\n` });
    let time = start + day * DAY_MS;
    for (const [at, step] of planDay(machine, day).entries()) {
      machine.reseed(day, at);
      time += drawPause(machine);
      const fault = step.canFail ? drawFault(machine, step, !mountBlocker) : undefined;
      await runStep(machine, step, machine.project(), time, fault);
    }
  }
  const end = { name: "all sessions end", run: drainSimulation, unattended: true };
  await runStep(machine, end, machine.projects[0], start + (DAYS + 2) * DAY_MS);
  if (process.env.MONTH_DAYS || process.env.MONTH_SEED) console.log(machine.eventCounts);
  else expect(Object.keys(machine.eventCounts)).toEqual(expect.arrayContaining(REQUIRED_EVENTS));
});
