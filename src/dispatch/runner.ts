// Executes one admitted run until it has an outcome. The dispatcher, `mithra run` and goals share this code.
import { getWorkerKey } from "../actors/agents";
import type { Context } from "../actors/context";
import { fetchUpstream } from "../landing/upstream";
import { getTargetBranch, InfrastructureError, type Job } from "../landing/workspace";
import type { Project } from "../projects/registry";
import { getScratchCheckoutPath, pruneRuns } from "../runs/attempts";
import { getRunFilePath, type Outcome, type Run } from "../runs/run";
import { clearSuspension, recordBackoff } from "../runs/suspensions";
import { recordProcess } from "../runs/transitions";
import { readSyncConfig } from "../sync/state";
import { getErrorMessage } from "../system/errors";
import { removePath, statPath, writeAtomic } from "../system/files";
import { identifyProcess } from "../system/processes";
import { UsageLimitError } from "./agent";
import { finalizeRun } from "./finalize";
import { findCancellationReason } from "./job";
import { runLandStage } from "./land-stage";
import type { StartedRun } from "./start";
import { runWorkStage, saveWorkerBranch } from "./work-stage";

const STOP_POLL_MS = 250;

export function createJob(ctx: Context, project: Project, run: Run): Job {
  return { ctx, project, run, scratch: getScratchCheckoutPath(ctx, run), logs: getRunFilePath(ctx, run.id, "") };
}

/** Writes the stop file of `run`, which its owner polls every `STOP_POLL_MS`. */
export function requestStop(ctx: Context, run: Run): void {
  writeAtomic(getRunFilePath(ctx, run.id, "stop"), "", { durable: false });
}

/** Returns the outcome of an interrupted run: its recorded outcome, `waiting` if its work is finished, or `state`. */
export function getInterruptedOutcome(run: Run, state: "postponed" | "stopped", reason: string): Outcome {
  return run.outcome ?? { state: run.finished && run.tip ? "waiting" : state, why: reason };
}

/** Prevents system sleep on macOS. Returns a function that allows it again. */
async function preventSleep(): Promise<() => void> {
  if (process.platform !== "darwin") return () => {};
  const { spawn } = await import("node:child_process");
  const child = spawn("/usr/bin/caffeinate", ["-i", "-s", "-w", `${process.pid}`], { stdio: "ignore" }).on(
    "error",
    () => {},
  );
  return () => child.kill();
}

async function runStages(job: Job, { order, project }: StartedRun): Promise<Outcome> {
  const { ctx, run, signal } = job;
  try {
    const syncModule = readSyncConfig(ctx) && (await import("../sync/confirm-claim"));
    const claimFailure = await syncModule?.confirmRunClaim(ctx, project, order, getWorkerKey(run.id));
    if (claimFailure) return getInterruptedOutcome(run, "postponed", claimFailure);
    const isResumed = run.finished;
    if (!isResumed) await fetchUpstream(ctx, project, getTargetBranch(project, undefined), signal);
    const workOutcome = (!isResumed && (await runWorkStage(job, order))) || run.outcome;
    // The order may have been dropped on another machine meanwhile.
    if (syncModule && !workOutcome && !isResumed) await syncModule.syncDuringRun(ctx, project);
    const outcome = workOutcome || (await runLandStage(job, order));
    // The model answered and setup worked, so the cause of any back-off is resolved.
    if (!isResumed || outcome.state !== "waiting")
      for (const scope of [undefined, project.id]) clearSuspension(ctx, "backoff", scope);
    return run.outcome ?? outcome;
  } catch (error) {
    await saveWorkerBranch(job);
    const cancellationReason = signal?.aborted && findCancellationReason(job);
    if (cancellationReason) return { state: "stopped", why: cancellationReason };
    if (signal?.aborted) return getInterruptedOutcome(run, "stopped", "it was stopped");
    if (error instanceof UsageLimitError) return getInterruptedOutcome(run, "postponed", error.message);
    const isLocal = !(error instanceof InfrastructureError) || error.local;
    recordBackoff(ctx, getErrorMessage(error), ctx.now(), isLocal ? project.id : undefined);
    return getInterruptedOutcome(run, "postponed", getErrorMessage(error));
  }
}

export async function executeRun(ctx: Context, started: StartedRun, interrupt?: AbortSignal): Promise<Run> {
  const { project, run } = started;
  const stopController = new AbortController();
  const stopFile = getRunFilePath(ctx, run.id, "stop");
  const allowSleep = await preventSleep();
  using cleanup = new DisposableStack();
  const job = {
    ...createJob(ctx, project, run),
    signal: stopController.signal,
    cleanup,
    onStart: (pid: number) => void recordProcess(ctx, run, { child: identifyProcess(pid) }),
  };
  const pollTimer = setInterval(() => {
    try {
      if (interrupt?.aborted || statPath(stopFile) || findCancellationReason(job)) stopController.abort();
    } catch {
      // The landing stage reports an unreadable board.
    }
  }, STOP_POLL_MS);
  try {
    return await finalizeRun(job, await runStages(job, started));
  } finally {
    clearInterval(pollTimer);
    allowSleep();
    removePath(stopFile);
    await pruneRuns(ctx);
  }
}
