// The views of runs and goals, with their spend and the active suspensions.

import type { Context } from "../actors/context";
import { getMachineSettings, type MachineSettings } from "../config/settings";
import { isRunAbandoned } from "../dispatch/recover";
import { reconcileGoals } from "../goals/reconcile";
import { type GoalStatus, listGoals } from "../goals/status";
import { listWaitingCalls, type WaitingCall } from "../guard/worker-state";
import { readQueue } from "../orders/queue";
import { findProjectById } from "../projects/registry";
import { findLatestRun, listOpenRuns } from "../runs/attempts";
import type { Spend } from "../runs/budget";
import { countManualLandings } from "../runs/manual-landings";
import { listDailySpend, listRuns, type RunView, readRunLogs } from "../runs/report";
import { describeSuspension, readSuspensions, type Suspension } from "../runs/suspensions";
import { listUsageStatuses, type UsageStatus } from "../runs/usage";
import { MINUTE_MS } from "../system/clock";
import { cacheWithTtl } from "./cache";
import { type TruncatedList, truncateList } from "./cards";

const HISTORY_DAYS = 14;

/** `awaitsAnswer` is set while the run's worker is stopped at a yellow call. */
export type RunStatus = RunView & { awaitsAnswer: boolean };

export interface GoalView extends GoalStatus {
  /** The keys of the pieces whose worker is stopped at a yellow call. */
  keysAwaitingAnswer?: string[];
}

export interface RunsView {
  /** `step` is the latest tool call of a running worker. */
  runs: TruncatedList<RunStatus & { step?: string; reviewable: boolean }>;
  spend: Spend[];
  usage: UsageStatus[];
  /** Today's landings by `land`, which `dailyLandings` and `spend` don't count. */
  manualLandingCount: number;
  limits: Pick<MachineSettings, "dailyUsd" | "dailyRuns" | "dailyLandings">;
  holds: { kind: Suspension["kind"]; project?: string; text: string }[];
}

const reconcileGoalsThrottled = cacheWithTtl(MINUTE_MS / 2, () => [], reconcileGoals);

function hasWaitingCall(calls: WaitingCall[], { project, order }: { project: string; order: string }): boolean {
  return calls.some((call) => call.project === project && call.order === order);
}

export function getRunStatus(run: RunView, calls: WaitingCall[]): RunStatus {
  return { ...run, awaitsAnswer: run.state === "running" && hasWaitingCall(calls, run) };
}

/** Counts the runs whose process is alive and does not wait for an answer. */
export function countWorkingRuns(ctx: Context): number {
  const calls = listWaitingCalls(ctx);
  return listOpenRuns(ctx).filter(
    (run) => run.state === "running" && !isRunAbandoned(ctx, run) && !hasWaitingCall(calls, run),
  ).length;
}

export async function getGoalsView(ctx: Context): Promise<GoalView[]> {
  await reconcileGoalsThrottled(ctx);
  const calls = listWaitingCalls(ctx);
  return listGoals(ctx).map((goal) => ({
    ...goal,
    keysAwaitingAnswer: goal.pieces.filter((piece) => hasWaitingCall(calls, piece)).map(({ key }) => key),
  }));
}

/** Returns true if `run` is its order's latest run and the order is still in review. A run's own state stays `review`. */
function isReviewable(ctx: Context, run: RunView): boolean {
  const project =
    run.state === "review" && findLatestRun(ctx, run)?.id === run.id && findProjectById(ctx, run.projectId);
  return project ? readQueue(ctx, project).get(run.order)?.status === "review" : false;
}

export function getRunsView(ctx: Context, maxItems: number): RunsView {
  const { dailyUsd, dailyRuns, dailyLandings } = getMachineSettings(ctx);
  const calls = listWaitingCalls(ctx);
  const runs = listRuns(ctx, { days: HISTORY_DAYS }).sort(
    (a, b) => Number(b.state === "running") - Number(a.state === "running"),
  );
  return {
    runs: truncateList(runs, maxItems, (run) => ({
      ...getRunStatus(run, calls),
      reviewable: isReviewable(ctx, run),
      step: run.state === "running" ? readRunLogs(ctx, run.id).steps.at(-1) : undefined,
    })),
    spend: listDailySpend(ctx, HISTORY_DAYS),
    usage: listUsageStatuses(ctx),
    manualLandingCount: countManualLandings(ctx),
    limits: { dailyUsd, dailyRuns, dailyLandings },
    holds: readSuspensions(ctx).map((suspension) => ({
      kind: suspension.kind,
      project: findProjectById(ctx, suspension.project)?.name,
      text: describeSuspension(suspension),
    })),
  };
}
