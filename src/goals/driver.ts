// Starts a goal, runs its pieces in a background driver process, and waits for it to stop.

import { closeSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { spawnDetached } from "../actors/launcher";
import { dispatchRuns } from "../dispatch/dispatcher";
import { recoverRuns } from "../dispatch/recover";
import { commitBoard } from "../orders/journal";
import { readQueue } from "../orders/queue";
import { withOrderTransaction } from "../orders/transaction";
import { listProjects, type Project } from "../projects/registry";
import { findPause } from "../runs/suspensions";
import { withBoardLock } from "../storage/home";
import { isProcessAlive, registerProcess } from "../storage/liveness";
import { findRemoteDispatcher } from "../sync/ownership";
import { getClientLogin } from "../system/claude-env";
import { MithraError } from "../system/errors";
import { removePath } from "../system/files";
import { identifyProcess, type ProcessId } from "../system/processes";
import { enqueueMessage } from "../team/mailbox";
import { createGoal } from "./create";
import { formatGoalHeadline, formatPieceCounts } from "./format";
import { STARTS_NEXT } from "./piece-status";
import { computeGoalStatus, type GoalStatus } from "./status";
import { findGoal, type Goal, getGoalPath, listGoalProjects, listOpenGoals, readGoal, updateGoal } from "./store";
import type { ValidatedPlan } from "./validate";

function isOrderDone(ctx: Context, id: string): boolean {
  const projects = listProjects(ctx);
  // An id starts with its project's name, unless the project was renamed since.
  const candidates = projects.filter(({ name }) => id.startsWith(`${name}-`));
  const orderProject = [...candidates, ...projects].find((project) => readQueue(ctx, project).statusOf(id));
  return !!orderProject && readQueue(ctx, orderProject).statusOf(id) === "done";
}

export async function removeSatisfiedDependencies(ctx: Context, project: Project): Promise<void> {
  if (!readQueue(ctx, project).orders.some(({ awaits }) => awaits?.some((id) => isOrderDone(ctx, id)))) return;
  await withOrderTransaction(ctx, project, (transaction) => {
    for (const { id, awaits = [], doubt } of transaction.queue.orders) {
      const remaining = awaits.filter((dependencyId) => !isOrderDone(ctx, dependencyId));
      if (remaining.length < awaits.length && !doubt) transaction.patch(id, { awaits: remaining });
    }
  });
}

/** Sends `goal`'s status to the session that started it, once for each distinct status in which the goal stops. */
async function notifyGoalSession(ctx: Context, goal: Goal, { includeQueued = false } = {}): Promise<void> {
  const { session } = goal;
  if (!session || readAgent(ctx, session.key)?.started !== session.started) return;
  const status = computeGoalStatus(ctx, goal);
  const pieceCounts = formatPieceCounts(status);
  if (status.state === "running" || (status.state === "queued" && !includeQueued) || pieceCounts === goal.told) return;
  if (await updateGoal(ctx, goal.id, (current) => (current.told === pieceCounts ? undefined : { told: pieceCounts }))) {
    enqueueMessage(ctx, session.key, `${formatGoalHeadline(status)} See: mithra goal status ${goal.id}`);
  }
}

export async function advanceGoals(ctx: Context): Promise<void> {
  const goals = listOpenGoals(ctx);
  for (const project of new Set([...goals.values()].flat())) await removeSatisfiedDependencies(ctx, project);
  for (const id of goals.keys()) await notifyGoalSession(ctx, readGoal(ctx, id));
}

/** Returns `env` without the Claude Code session variables, so that the driver and `setup` commands cannot act as the session. */
function removeSessionVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const login = getClientLogin().env;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("CLAUDE") || name in login));
}

/** Spawns the driver of goal `id`. Returns undefined if the spawn fails; the pieces then stay queued. */
function startDriver(ctx: Context, id: string): ProcessId | undefined {
  const logDescriptor = openSync(getGoalPath(ctx, id, "log"), "a");
  const pid = spawnDetached(ctx, ["goal", "drive", id], removeSessionVariables(ctx.env), logDescriptor);
  closeSync(logDescriptor);
  return pid ? identifyProcess(pid) : undefined;
}

export async function startGoal(ctx: Context, plan: ValidatedPlan): Promise<GoalStatus> {
  const goal = await createGoal(ctx, plan);
  const status = computeGoalStatus(ctx, goal, { starting: true });
  if (plan.pieces.some(({ delegated }) => delegated))
    await updateGoal(ctx, goal.id, () => ({ driver: startDriver(ctx, goal.id) }));
  return status;
}

function isGoalPaused(ctx: Context, { pieces }: Goal): boolean {
  return pieces.some(({ project }) => findPause(ctx, project));
}

/** Starts a new driver for each open goal whose driver exited during a pause. Returns those goals' ids. */
export async function restartPausedGoals(ctx: Context): Promise<string[]> {
  const restarted: string[] = [];
  for (const id of listOpenGoals(ctx).keys()) {
    const restart = (goal: Goal): Partial<Goal> | undefined =>
      goal.paused && goal.pieces.some(({ project }) => !findPause(ctx, project))
        ? { driver: startDriver(ctx, id), paused: undefined }
        : undefined;
    if (await updateGoal(ctx, id, restart)) restarted.push(id);
  }
  return restarted;
}

/**
 * Runs the pieces of goal `id` until none can start, and returns the error messages.
 * It ignores the `hours` setting, so it throws unless this process is the goal's recorded driver.
 */
export async function driveGoal(ctx: Context, id: string, signal: AbortSignal): Promise<string[]> {
  const goal = await withBoardLock(ctx, () => readGoal(ctx, id));
  if (goal.driver?.pid !== process.pid)
    throw new MithraError(
      `Cannot drive ${id}: only goal start may launch its driver. To run queued pieces: mithra dispatch`,
    );
  registerProcess(ctx);
  const recovered = await recoverRuns(ctx);
  const problems = [...recovered.problems];
  let wasPaused = false;
  const beforeFill = (): Promise<void> => {
    wasPaused = isGoalPaused(ctx, goal);
    return advanceGoals(ctx);
  };
  for (let hasEnded = false; !hasEnded;) {
    problems.push(...(await dispatchRuns(ctx, { goal: id, signal, beforeFill })).problems);
    await commitBoard(ctx, `The goal ${id}`);
    // Under the board lock: either this callback observes the resume, or `restartPausedGoals` observes `paused`.
    hasEnded = await updateGoal(ctx, id, () => {
      const paused = isGoalPaused(ctx, goal);
      return wasPaused && !paused && !signal.aborted ? undefined : { driver: undefined, paused };
    });
  }
  await notifyGoalSession(ctx, readGoal(ctx, id), { includeQueued: true });
  if (!problems.length) removePath(getGoalPath(ctx, id, "log"));
  return problems;
}

const POLL_INTERVAL_MS = 100;
// The time allowed for a tick to start the next piece after one has ended.
const IDLE_GRACE_MS = 2500;
const SYNC_INTERVAL_MS = 5000;

/** Waits until no driver or run is active for the goal that matches `idPrefix`, and returns its status. */
export async function waitForGoal(ctx: Context, idPrefix: string): Promise<GoalStatus> {
  const goal = findGoal(ctx, idPrefix);
  const isRemote = listGoalProjects(ctx, goal).some((project) => findRemoteDispatcher(ctx, project));
  for (let idleMs = 0; ; await sleep(isRemote ? SYNC_INTERVAL_MS : POLL_INTERVAL_MS)) {
    while (goal.driver && isProcessAlive(ctx, goal.driver)) await sleep(POLL_INTERVAL_MS);
    if (isRemote) await (await import("../sync/sync")).syncBoard(ctx);
    const status = computeGoalStatus(ctx, goal);
    idleMs = status.state === "running" ? 0 : idleMs + (isRemote ? SYNC_INTERVAL_MS : POLL_INTERVAL_MS);
    if (idleMs >= IDLE_GRACE_MS || (idleMs && !status.pieces.some(({ reason }) => reason === STARTS_NEXT)))
      return status;
  }
}
