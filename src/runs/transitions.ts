// The state machine of a run, and the only writer of run records. Each function updates `run` in memory and on disk,
// and throws if the run's state does not allow the change.

import { recordEvent } from "../storage/events";
import type { Home } from "../storage/home";
import { writeRecord } from "../system/records";
import { getRunFilePath, type Outcome, type Run } from "./run";

type RunState = Run["state"];
type Change<Field extends keyof Run> = Partial<Pick<Run, Field>>;

/** The states that a run can enter from each state. A state without an entry is final. */
const NEXT_STATES: Partial<Record<RunState, RunState[]>> = {
  running: ["landed", "unchanged", "waiting", "review", "blocked", "failed", "parked", "postponed", "stopped"],
  waiting: ["running", "landed", "stopped"],
  // A run in review waits again when a changed setting makes its checks worth repeating.
  review: ["waiting", "landed"],
};

/** These stages repeat when the target branch moves or a waiting run resumes. */
const LANDING_STAGES: Run["stage"][] = ["merge", "test", "review", "land"];

function writeRun(ctx: Home, run: Run, change: Partial<Run>): Run {
  writeRecord(getRunFilePath(ctx, run.id, "run.json"), Object.assign(run, change));
  const { projectId: project, order, id, state } = run;
  if (change.state) recordEvent(ctx, { type: "run-state-changed", project, order, run: id, state });
  return run;
}

function changeState(ctx: Home, run: Run, change: Partial<Run> & { state: RunState }): Run {
  if (!NEXT_STATES[run.state]?.includes(change.state))
    throw new Error(`Cannot change the state of run ${run.id} from ${run.state} to ${change.state}.`);
  return writeRun(ctx, run, change);
}

function assertState(run: Run, expectedState: RunState): void {
  if (run.state !== expectedState)
    throw new Error(`Cannot update run ${run.id}: its state is ${run.state}, expected ${expectedState}.`);
}

function updateActiveRun(ctx: Home, run: Run, change: Partial<Run>): Run {
  assertState(run, "running");
  return writeRun(ctx, run, change);
}

/** Creates the record of a run in state `running` and stage `setup`. */
export function startRun(ctx: Home, fields: Omit<Run, "kind" | "state" | "stage" | "causes" | "denied">): Run {
  const run: Run = { ...fields, kind: "run", state: "running", stage: "setup", causes: [], denied: [] };
  return writeRun(ctx, run, { state: "running" });
}

/** Moves an active run to `stage`. `work` follows only `setup`, and the landing stages follow `work` or each other. */
export function enterStage(ctx: Home, run: Run, stage: Run["stage"]): void {
  const nextStages = run.stage === "setup" ? ["work"] : LANDING_STAGES;
  if (!nextStages.includes(stage))
    throw new Error(`Cannot change the stage of run ${run.id} from ${run.stage} to ${stage}.`);
  updateActiveRun(ctx, run, { stage });
}

/** Records the dispatcher process that owns an active run, or the child process that the run started. */
export function recordProcess(ctx: Home, run: Run, change: Change<"owner" | "child">): Run {
  return updateActiveRun(ctx, run, change);
}

/** Records the worker's checkout, report or commits. */
export function recordWork(
  ctx: Home,
  run: Run,
  change: Change<
    "baseCommits" | "given" | "summary" | "finished" | "tip" | "kept" | "rejected" | "hookError" | "denied" | "outcome"
  >,
): void {
  updateActiveRun(ctx, run, change);
}

/** Records the results of the checks and of the review. */
export function recordCheck(
  ctx: Home,
  run: Run,
  change: Change<
    | "tests"
    | "checks"
    | "review"
    | "checked"
    | "verifiedSettings"
    | "causes"
    | "changesYellowPath"
    | "checkSettings"
    | "deferredCost"
  >,
): void {
  updateActiveRun(ctx, run, change);
}

/** Records `outcome` before it is applied, so that a later tick can complete the run after a crash. */
export function recordOutcome(
  ctx: Home,
  run: Run,
  outcome: Outcome,
  details: Change<"usd" | "tokens" | "answered" | "fetchWarning">,
): void {
  updateActiveRun(ctx, run, { ...details, outcome, child: undefined });
}

/** Moves a run to the state of `outcome`, with `now` as its end time. */
export function endRun(
  ctx: Home,
  run: Run,
  { state, why }: Outcome,
  now: number,
  details?: Change<"mergeOrder">,
): void {
  changeState(ctx, run, { ...details, state, why, outcome: undefined, ended: now });
}

/** Moves a waiting run back to `running`. */
export function resumeWaitingRun(ctx: Home, run: Run, change: Pick<Run, "owner" | "target">): Run {
  return changeState(ctx, run, { ...change, state: "running" });
}

/** Moves a run in review to `waiting` and discards its check results, so that the next tick checks it again. */
export function requeueForChecks(ctx: Home, run: Run): void {
  const reason = "its checks run again with the changed settings";
  changeState(ctx, run, { state: "waiting", why: reason, checked: undefined, causes: [] });
}

/** Moves a waiting run to `stopped`, so that it never lands. */
export function cancelWaitingRun(ctx: Home, run: Run, reason: string): void {
  assertState(run, "waiting");
  changeState(ctx, run, { state: "stopped", why: reason });
}

/** Replaces the reason for which a run is waiting. */
export function updateWaitReason(ctx: Home, run: Run, reason: string): void {
  assertState(run, "waiting");
  writeRun(ctx, run, { why: reason });
}
