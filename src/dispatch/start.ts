// Starts or resumes a run: checks admission, reserves the budget and claims the order. Pass the result to `executeRun`.

import { getWorkerKey, writeAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { getTargetBranch } from "../landing/workspace";
import type { Order } from "../orders/order";
import { listClosedOrders, readQueue } from "../orders/queue";
import { refreshClones } from "../projects/register";
import type { Project } from "../projects/registry";
import {
  type AttemptRecord,
  findLatestRun,
  getWorkerCheckoutPath,
  readAttempts,
  resetAttempts,
  writeAttempts,
} from "../runs/attempts";
import { createCharge, withAdmissionLock } from "../runs/budget";
import { type Run, readRun } from "../runs/run";
import { cancelWaitingRun, resumeWaitingRun, startRun } from "../runs/transitions";
import { withBoardLock } from "../storage/home";
import { registerProcess } from "../storage/liveness";
import { clearApprovals, readApprovals, readSyncConfig } from "../sync/state";
import { getOrderBranchName } from "../team/checkouts";
import { type Claim, findClaimBlocker, listActiveClaims, writeClaim } from "../team/claims";
import { findResumeBlocker, findStartBlocker, readAdmissionState, type StartBlocker, toBlocker } from "./admission";
import { getTaskFingerprint } from "./job";
import { selectWorkerModel } from "./models";

export interface StartedRun {
  project: Project;
  order: Order;
  run: Run;
}

/** Returns the other pieces of the order's goal that declare files. Finished ones count only if the order declares files. */
function listSiblings(ctx: Context, project: Project, { id, goal, files }: Order): Claim["siblings"] {
  if (!goal) return undefined;
  const doneOrders = files.length ? listClosedOrders(project).filter(({ status }) => status === "done") : [];
  return [...readQueue(ctx, project).orders, ...doneOrders]
    .filter((other) => other.goal === goal && other.id !== id && other.files.length)
    .map((other) => ({ order: other.id, files: other.files }));
}

/** Registers the run's agent and claim. Both are tied to this process, so they cover the landing and expire on a crash. */
function registerWorker(ctx: Context, { project, order, run }: StartedRun): StartedRun {
  const key = getWorkerKey(run.id);
  const since = ctx.now();
  const cwd = getWorkerCheckoutPath(ctx, run);
  writeAgent(
    ctx,
    { key, kind: "worker", ...run.owner, since, cwd, project: project.id, run: run.id, order: order.id },
    since,
  );
  writeClaim(ctx, {
    project: project.id,
    order: order.id,
    epic: order.epic,
    files: order.files,
    siblings: listSiblings(ctx, project, order),
    holder: key,
    since,
    checkout: cwd,
    branch: run.branch,
  });
  return { project, order, run };
}

function withAdmissionAndBoardLocks<T>(ctx: Context, callback: () => T): Promise<T> {
  return withAdmissionLock(ctx, () => withBoardLock(ctx, callback));
}

/** Starts a run of the order `orderId`. Returns the run, or the blocker that prevents it. */
export async function admitRun(
  ctx: Context,
  project: Project,
  orderId: string,
  isManual = false,
): Promise<StartedRun | StartBlocker> {
  await refreshClones(ctx, project.id);
  const [missing] = readSyncConfig(ctx)
    ? await (await import("../sync/confirm-claim")).listMissingDependencies(ctx, project, orderId)
    : [];
  if (missing)
    return { code: "missing-dependency", message: `a dependency is missing. ${missing} (or change --after)` };
  return withAdmissionAndBoardLocks(ctx, (): StartedRun | StartBlocker => {
    const order = readQueue(ctx, project).get(orderId);
    if (!order) return { code: "state-changed", message: "it is closed" };
    const admission = readAdmissionState(ctx, isManual);
    const blocker = findStartBlocker(ctx, admission, project, order);
    if (blocker) return blocker;
    const key = { projectId: project.id, order: order.id };
    const attempts = readAttempts(ctx, key);
    const failures = attempts?.failures ?? [];
    const baseCommits = findLatestRun(ctx, key)?.baseCommits;
    const charge = createCharge(ctx, "run", admission.settings.runUsd, admission.now);
    // Written before the run record, so that a tick can find the reservation after a crash.
    writeAttempts(ctx, { ...attempts, ...key, run: charge.id, failures });
    const run = startRun(ctx, {
      ...charge,
      ...key,
      project: project.name,
      title: order.title,
      task: getTaskFingerprint(order),
      goal: order.goal,
      branch: getOrderBranchName(order.id),
      target: getTargetBranch(project, order.goal),
      baseCommits,
      attempt: failures.length + 1,
      model: selectWorkerModel(admission.settings, failures.length),
    });
    return registerWorker(ctx, { project, order, run });
  });
}

/** Resumes the waiting run `runId`. Returns the run, or the blocker that prevents it. */
export function resumeRun(
  ctx: Context,
  project: Project,
  runId: string,
  isManual = false,
): Promise<StartedRun | StartBlocker> {
  return withAdmissionAndBoardLocks(ctx, (): StartedRun | StartBlocker => {
    const run = readRun(ctx, runId);
    const order = run && readQueue(ctx, project).get(run.order);
    if (run?.state !== "waiting" || !order) return { code: "state-changed", message: "its run is no longer waiting" };
    const admission = readAdmissionState(ctx, isManual);
    const blocker =
      toBlocker("claimed", findClaimBlocker(ctx, listActiveClaims(ctx, project.id), { id: order.id, files: [] })) ??
      findResumeBlocker(ctx, admission, project, run);
    if (blocker) return blocker;
    // `defaultBranch` may have changed while the run waited.
    resumeWaitingRun(ctx, run, { owner: registerProcess(ctx), target: getTargetBranch(project, run.goal) });
    return registerWorker(ctx, { project, order, run });
  });
}

/**
 * Resets the attempt count of an approved order. `isNewApproval` is false if it was already approved with this text.
 * The caller must hold the admission lock.
 */
export function resetOrderAttempts(
  ctx: Context,
  key: Pick<AttemptRecord, "projectId" | "order">,
  isNewApproval: boolean,
): void {
  const latestRun = findLatestRun(ctx, key);
  resetAttempts(ctx, key);
  // The waiting run implemented the previously approved text. A new run continues from its branch.
  if (latestRun?.state === "waiting" && isNewApproval) cancelWaitingRun(ctx, latestRun, "its order was approved again");
}

/** Resets the attempts of the orders that were approved on another machine. */
export async function applySyncedApprovals(ctx: Context): Promise<void> {
  if (!readApprovals(ctx).length) return;
  await withAdmissionAndBoardLocks(ctx, () => {
    for (const key of readApprovals(ctx)) resetOrderAttempts(ctx, key, true);
    clearApprovals(ctx);
  });
}
