import { expect, test } from "vitest";
import { createRunId, readRun } from "../../src/runs/run";
import {
  cancelWaitingRun,
  endRun,
  enterStage,
  recordCheck,
  recordOutcome,
  recordWork,
  resumeWaitingRun,
  startRun,
  updateWaitReason,
} from "../../src/runs/transitions";
import { createTempDirectory } from "../support/scratch";

const NOW = Date.UTC(2027, 0, 4, 12);
const OWNER = { pid: 0, started: "" };
const END_STATES = ["landed", "waiting", "review", "blocked", "failed", "parked", "postponed", "stopped"];

function createRun() {
  const ctx = { home: createTempDirectory(), events: [] };
  const run = startRun(ctx, {
    id: createRunId(NOW),
    began: NOW,
    owner: OWNER,
    cap: 3,
    tokens: 0,
    project: "shop",
    projectId: "shop-id",
    order: "shop-1",
    title: "Add a note",
    branch: "mithra/shop-1",
    target: "main",
    attempt: 1,
    model: "sonnet",
  });
  return { ctx, run };
}

test("each change is stored, and each change of state records one event", () => {
  const { ctx, run } = createRun();
  enterStage(ctx, run, "work");
  recordWork(ctx, run, { finished: true, tip: "abc" });
  recordOutcome(ctx, run, { state: "waiting" }, { usd: 1 });
  expect(readRun(ctx, run.id)).toMatchObject({ state: "running", outcome: { state: "waiting" } });
  endRun(ctx, run, { state: "waiting", why: "paused" }, NOW + 1);
  updateWaitReason(ctx, run, "resumed");
  resumeWaitingRun(ctx, run, { owner: OWNER, target: "trunk" });
  for (const stage of ["merge", "test", "review", "land", "test", "land"]) enterStage(ctx, run, stage);
  endRun(ctx, run, { state: "landed" }, NOW + 2);
  expect(readRun(ctx, run.id)).toEqual(run);
  expect(run).toMatchObject({ state: "landed", outcome: undefined, target: "trunk", usd: 1, ended: NOW + 2 });
  expect(ctx.events.map(({ state }) => state)).toEqual(["running", "waiting", "running", "landed"]);
  expect(ctx.events[0]).toMatchObject({ type: "run-state-changed", project: "shop-id", order: "shop-1", run: run.id });
});

test.for(END_STATES)("an illegal transition from %s throws and leaves the record unchanged", (state) => {
  const { ctx, run } = createRun();
  endRun(ctx, run, { state }, NOW);
  const storedRun = readRun(ctx, run.id);
  const legalStates = { waiting: ["landed", "stopped"], review: ["waiting", "landed"] }[state] ?? [];
  for (const nextState of END_STATES.filter((candidate) => !legalStates.includes(candidate)))
    expect(() => endRun(ctx, run, { state: nextState }, NOW)).toThrow(`from ${state} to ${nextState}`);
  expect(() => recordCheck(ctx, run, { tests: "passed" })).toThrow("expected running");
  expect(() => enterStage(ctx, run, "work")).toThrow("expected running");
  if (state !== "waiting") {
    expect(() => resumeWaitingRun(ctx, run, { owner: OWNER, target: "main" })).toThrow("to running");
    expect(() => cancelWaitingRun(ctx, run, "closed")).toThrow("expected waiting");
  }
  expect([run, readRun(ctx, run.id)]).toEqual([storedRun, storedRun]);
  expect(ctx.events).toHaveLength(2);
});

test("a run cannot skip or repeat the work stage", () => {
  const { ctx, run } = createRun();
  expect(() => enterStage(ctx, run, "land")).toThrow("from setup to land");
  enterStage(ctx, run, "work");
  enterStage(ctx, run, "merge");
  expect(() => enterStage(ctx, run, "work")).toThrow("from merge to work");
});
