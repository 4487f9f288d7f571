// Completes the runs of a killed dispatcher, and deletes the attempt records of manually closed orders.

import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../actors/context";
import { recoverLandings } from "../landing/update-target";
import { isClosed } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findProjectById, type Project } from "../projects/registry";
import { deleteAttempts, findLatestRun, listOpenRuns } from "../runs/attempts";
import { withAdmissionLock } from "../runs/budget";
import { type Run, readCostFromLogs, readRun } from "../runs/run";
import { cancelWaitingRun, endRun, recordOutcome, recordProcess } from "../runs/transitions";
import { isProcessAlive, registerProcess } from "../storage/liveness";
import { getErrorMessage } from "../system/errors";
import { HEARTBEAT_GRACE_MS } from "../system/heartbeat";
import { isInOtherNamespace, isRunning, type ProcessId } from "../system/processes";
import { finalizeRun } from "./finalize";
import { createJob, getInterruptedOutcome } from "./runner";
import { saveWorkerBranch } from "./work-stage";

export function isRunAbandoned(ctx: Context, run: Run): boolean {
  return run.state === "running" && !isProcessAlive(ctx, run.owner);
}

/** Waits for `child` to exit. In case its watchdog was killed too, sends SIGINT after 1 s and SIGKILL after 10 s. */
async function waitForExit(child: ProcessId): Promise<void> {
  for (let pollCount = 0; isRunning(child); pollCount++) {
    try {
      if (pollCount === 10 || pollCount >= 100) process.kill(-child.pid, pollCount === 10 ? "SIGINT" : "SIGKILL");
    } catch {
      return;
    }
    await sleep(100);
  }
}

async function recoverRun(ctx: Context, project: Project, { id, owner }: Run): Promise<Run | undefined> {
  if (isInOtherNamespace(owner)) await sleep(HEARTBEAT_GRACE_MS);
  const run = await withAdmissionLock(ctx, () => {
    const current = readRun(ctx, id);
    return current && isRunAbandoned(ctx, current)
      ? recordProcess(ctx, current, { owner: registerProcess(ctx) })
      : undefined;
  });
  if (!run) return undefined;
  if (run.child) await waitForExit(run.child);
  const job = createJob(ctx, project, run);
  await saveWorkerBranch(job);
  return finalizeRun(job, getInterruptedOutcome(run, "postponed", "its dispatcher died"));
}

/** Returns the recovered runs, and an error message for each run whose recovery failed. */
export async function recoverRuns(ctx: Context): Promise<{ runs: Run[]; problems: string[] }> {
  const runs: Run[] = [];
  const problems: string[] = [];
  await recoverLandings(ctx);
  for (const run of listOpenRuns(ctx)) {
    const project = findProjectById(ctx, run.projectId);
    const isOrderFinished = (): boolean => {
      const status = project && readQueue(ctx, project).statusOf(run.order);
      return (!project || (!!status && isClosed({ status }))) && findLatestRun(ctx, run)?.state !== "running";
    };
    try {
      if (isRunAbandoned(ctx, run) && project) {
        const recoveredRun = await recoverRun(ctx, project, run);
        if (recoveredRun) runs.push(recoveredRun);
      } else if (isRunAbandoned(ctx, run)) {
        const outcome = { state: "stopped", why: "its project was removed" } as const;
        recordOutcome(ctx, run, outcome, readCostFromLogs(ctx, run));
        endRun(ctx, run, outcome, ctx.now());
      }
      if (!isOrderFinished()) continue;
      await withAdmissionLock(ctx, () => {
        const latestRun = findLatestRun(ctx, run);
        if (!isOrderFinished()) return;
        if (latestRun?.state === "waiting") cancelWaitingRun(ctx, latestRun, "its order was closed meanwhile");
        deleteAttempts(ctx, run);
      });
    } catch (error) {
      problems.push(`${run.order}: run ${run.id} could not be recovered: ${getErrorMessage(error)}`);
    }
  }
  return { runs, problems };
}
