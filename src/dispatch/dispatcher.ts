// Starts runs up to the concurrency limit until no order can start.

import type { Context } from "../actors/context";
import { listProjects, type Project } from "../projects/registry";
import { listOpenRuns } from "../runs/attempts";
import type { Run } from "../runs/run";
import { findPause } from "../runs/suspensions";
import { isProcessAlive } from "../storage/liveness";
import { getErrorMessage } from "../system/errors";
import { findResumeBlocker, findStartBlocker, listCandidates, readAdmissionState } from "./admission";
import { requeueUncheckedRuns } from "./recheck";
import { executeRun } from "./runner";
import { admitRun, applySyncedApprovals, resumeRun, type StartedRun } from "./start";

export interface DispatchOptions {
  /** Restricts dispatch to this project's orders. */
  project?: Project;
  /** Restricts dispatch to this goal's pieces. The user started the goal, so `hours` and back-offs do not apply. */
  goal?: string;
  /** Called before each poll for runnable orders. */
  beforeFill?(): Promise<void>;
  signal?: AbortSignal;
  onStart?(run: Run): void;
  onEnd?(run: Run): void;
}

export interface DispatchResult {
  runs: Run[];
  /** The runnable orders that did not start, each with its blocker's message. */
  held: { project: string; order: string; why: string }[];
  problems: string[];
}

// While runs are active, an order that is approved or answered meanwhile starts within this time.
const POLL_INTERVAL_MS = 2000;

export async function dispatchRuns(
  ctx: Context,
  { project: selectedProject, goal, beforeFill, signal, onStart, onEnd }: DispatchOptions = {},
): Promise<DispatchResult> {
  const result: DispatchResult = { runs: [], held: [], problems: [] };
  const isManual = goal !== undefined;
  const activeTasks = new Set<Promise<void>>();
  /** The orders that this tick must not start again, as `<project id>/<order id>`. */
  const excludedOrders = new Set<string>();

  function recordProblem(error: unknown): void {
    if (!result.problems.includes(getErrorMessage(error))) result.problems.push(getErrorMessage(error));
  }

  /** Returns whether a goal's blocked pieces should wait for other runs to end, since no later tick may be scheduled. */
  function isWaitingForSlot(): boolean {
    const isActive = ({ state, owner }: Run): boolean => state === "running" && isProcessAlive(ctx, owner);
    return isManual && !signal?.aborted && result.held.length > 0 && listOpenRuns(ctx).some(isActive);
  }

  function launchRun(started: StartedRun): void {
    const { run } = started;
    onStart?.(run);
    const task: Promise<void> = executeRun(ctx, started, signal)
      .then(() => {
        result.runs.push(run);
        onEnd?.(run);
      })
      .catch((error) => void result.problems.push(`${run.order}: ${getErrorMessage(error)}`))
      .finally(() => {
        const awaitsResume = run.state === "waiting" && findPause(ctx, run.projectId);
        if (run.state !== "failed" && run.state !== "parked" && !awaitsResume)
          excludedOrders.add(`${run.projectId}/${run.order}`);
        activeTasks.delete(task);
      });
    activeTasks.add(task);
  }

  /** Starts every admissible run. Admission is first checked without the lock, so that an idle tick acquires none. */
  async function fillSlots(): Promise<void> {
    await beforeFill?.().catch(recordProblem);
    await applySyncedApprovals(ctx);
    const projects = selectedProject ? [selectedProject] : listProjects(ctx);
    await requeueUncheckedRuns(ctx, projects).catch(recordProblem);
    const waitingRuns = listOpenRuns(ctx).filter(({ state }) => state === "waiting");
    const candidates = [
      ...projects.flatMap((project) =>
        waitingRuns
          .filter(({ projectId }) => projectId === project.id)
          .map((run) => ({ project, id: run.order, run, order: undefined })),
      ),
      ...listCandidates(ctx, projects)
        .filter(
          ({ project, order }) => !waitingRuns.some((run) => run.projectId === project.id && run.order === order.id),
        )
        .map(({ project, order }) => ({ project, id: order.id, order, run: undefined })),
    ].filter(
      ({ project, id, order, run }) =>
        !excludedOrders.has(`${project.id}/${id}`) && (!goal || (order ?? run).goal === goal),
    );
    result.held = [];
    if (!candidates.length) return;
    let admission = readAdmissionState(ctx, isManual);
    for (const { project, id, order, run } of candidates) {
      const started = run
        ? (findResumeBlocker(ctx, admission, project, run) ?? (await resumeRun(ctx, project, run.id, isManual)))
        : (findStartBlocker(ctx, admission, project, order) ?? (await admitRun(ctx, project, id, isManual)));
      if ("code" in started) result.held.push({ project: project.name, order: id, why: started.message });
      else {
        launchRun(started);
        admission = readAdmissionState(ctx, isManual);
      }
    }
  }

  for (let endedCount = -1; activeTasks.size || endedCount !== result.runs.length;) {
    endedCount = result.runs.length;
    if (!signal?.aborted) await fillSlots().catch(recordProblem);
    if (activeTasks.size && endedCount === result.runs.length) {
      await Promise.race([...activeTasks, new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS).unref())]);
    } else if (endedCount === result.runs.length && isWaitingForSlot()) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS / 4));
      endedCount = -1;
    }
  }
  return result;
}
