// The briefing's sections about unattended work: recent runs, their cost, unpushed landings, the schedule and open goals.

import type { Context } from "../actors/context";
import { getMachineSettings, getProjectSettings } from "../config/settings";
import { findMachineBlocker, findSandboxBlocker } from "../dispatch/admission";
import { findDefaultBranch, readRef } from "../git/repository";
import { formatGoalHeadline } from "../goals/format";
import { listGoals } from "../goals/status";
import { readQueue } from "../orders/queue";
import { getQueueSummary } from "../orders/summary";
import { findProjectById, listProjects, type Project } from "../projects/registry";
import { listOpenRuns } from "../runs/attempts";
import { findUnsatisfiableLimit, formatDollars } from "../runs/budget";
import { describeRun, toRunView } from "../runs/report";
import { listDailyCharges, listRecentDays, listRunsByDays, type Run } from "../runs/run";
import { describeSuspension, readSuspensions } from "../runs/suspensions";
import { describeUsage, listUsageStatuses } from "../runs/usage";
import { describeMissedTicks, isScheduled, readLastScheduledTick } from "../scheduler/state";
import { findRemoteDispatcher } from "../sync/ownership";
import { DAY_MS } from "../system/clock";
import { runProgram } from "../system/exec";
import { collapseWhitespace, compactTexts, formatCount, formatList, truncateText } from "../system/text";
import type { Section } from "./render";

/** The maximum age, in days, of the landings that are checked for being pushed. */
const UNPUSHED_DAYS = 7;

const STATE_LABELS: Partial<Record<Run["state"], string>> = { review: "in review", waiting: "waiting to land" };

function describeUnpushedLandings({ root, commonDir, name, defaultBranch }: Project, landed: Run[]): string[] {
  if (!root || !commonDir) return [];
  const branch = findDefaultBranch({ commonDir, defaultBranch });
  const [localTip, remoteTip] = [`refs/heads/${branch}`, `refs/remotes/origin/${branch}`].map((ref) =>
    readRef({ commonDir }, ref),
  );
  if (!localTip || !remoteTip || localTip === remoteTip) return [];
  const unpushedCommits = runProgram("git", ["-C", root, "rev-list", `${remoteTip}..${localTip}`], {
    timeout: 2000,
  }).out;
  const unpushedCount = landed.filter(({ tip }) => tip && unpushedCommits.includes(tip)).length;
  return unpushedCount
    ? [
        `${name}: ${formatCount(unpushedCount, "landed order")} on ${branch} ${unpushedCount === 1 ? "is" : "are"} not pushed`,
      ]
    : [];
}

function listRunBlockers(ctx: Context): string[] {
  const suspensions = readSuspensions(ctx).map((suspension) => {
    const projectPrefix = suspension.project ? `${findProjectById(ctx, suspension.project)?.name}: ` : "";
    return `${projectPrefix}${suspension.kind === "pause" ? "" : "suspended: "}${truncateText(describeSuspension(suspension), 320)} (mithra resume)`;
  });
  const runnableProjects = listProjects(ctx).filter((project) => getQueueSummary(ctx, project).runnable);
  if (!runnableProjects.length) return suspensions;
  const blocker =
    findUnsatisfiableLimit(getMachineSettings(ctx)) ??
    findMachineBlocker(ctx)?.message ??
    runnableProjects.map((project) => findSandboxBlocker(ctx, project)?.message).find(Boolean);
  return blocker ? [...suspensions, `Approved orders can't run: ${blocker}`] : suspensions;
}

export const buildRunsSection: Section = (ctx, project) => {
  const now = ctx.now();
  const weekRuns = listRunsByDays(ctx, listRecentDays(now, UNPUSHED_DAYS));
  const recent = weekRuns.filter(({ began, ended }) => now - (ended ?? began) < DAY_MS);
  const isStillOpen = (run: Run): boolean => {
    const ownerProject = findProjectById(ctx, run.projectId);
    return (
      run.state === "landed" ||
      run.state === "unchanged" ||
      run.state === "running" ||
      (!!ownerProject && !!readQueue(ctx, ownerProject).get(run.order))
    );
  };
  const waiting = listOpenRuns(ctx).filter(({ state }) => state === "waiting");
  // An order counts once, by its latest run.
  const latest = [
    ...new Map([...waiting, ...recent.toReversed()].map((run) => [`${run.projectId}/${run.order}`, run])).values(),
  ].filter(isStillOpen);
  const stateCounts = [...new Set(["landed" as const, ...latest.map(({ state }) => state)])]
    .map((state) => `${latest.filter((run) => run.state === state).length} ${STATE_LABELS[state] ?? state}`)
    .join(", ");
  // A deferred review is charged separately from its run.
  const reviews = listRecentDays(now, 2)
    .flatMap((day) => listDailyCharges(ctx, day))
    .filter(({ kind, began }) => kind === "review" && now - began < DAY_MS);
  const cost = [...recent, ...reviews].reduce((sum, { usd }) => sum + (usd ?? 0), 0);
  const landed = weekRuns.filter(({ state }) => state === "landed");
  const getSortKey = (run: Run): number => Number(run.projectId !== project?.id) * 2 + Number(run.state === "landed");
  const lines = compactTexts(
    latest.length + recent.length > 0 &&
      `Runs in the last 24 h: ${stateCounts}; ${formatCount(recent.length, "run")} cost ${formatDollars(cost)}.`,
    listRunBlockers(ctx),
    describeUsage(listUsageStatuses(ctx)),
    latest.some(({ state }) => state === "review") && "To read one that is in review: mithra land <id> --dry-run",
    [...new Set(landed.map(({ projectId }) => projectId))].flatMap((id) => {
      const ownerProject = findProjectById(ctx, id);
      return ownerProject
        ? describeUnpushedLandings(
            ownerProject,
            landed.filter(({ projectId }) => projectId === id),
          )
        : [];
    }),
    latest
      .sort((a, b) => getSortKey(a) - getSortKey(b))
      .map((run) =>
        run.state === "landed"
          ? `${run.order} landed${run.goal ? ` on ${run.target}` : ""}: ${truncateText(collapseWhitespace(run.title), 60)}`
          : truncateText(describeRun(toRunView(ctx, run)), 200),
      ),
  );
  return { lines, detailsCommand: "mithra runs", maxLength: 1100 };
};

/** Returns a warning if this machine has orders to dispatch, now or at their `start`. The caller has checked that no schedule is installed. */
function listUnscheduledWarnings(ctx: Context): string[] {
  const orderCount = listProjects(ctx).reduce((sum, project) => {
    const { runnable, beforeStart } = getQueueSummary(ctx, project);
    const approvedCount = runnable + beforeStart;
    return approvedCount && !findRemoteDispatcher(ctx, project) && !getProjectSettings(ctx, project).resting
      ? sum + approvedCount
      : sum;
  }, 0);
  return compactTexts(
    orderCount && `No schedule starts the ${formatCount(orderCount, "approved order")}: mithra schedule install`,
  );
}

export const buildScheduleSection: Section = (ctx) => {
  if (!isScheduled(ctx)) return { lines: listUnscheduledWarnings(ctx) };
  const { missed = [], failure } = readLastScheduledTick(ctx) ?? {};
  const problem =
    describeMissedTicks(ctx, ctx.now()) ??
    (failure
      ? "The last scheduled tick failed."
      : missed.length > 0 && `The last scheduled tick could not reach ${formatList(missed, 5)}.`);
  return problem ? { lines: [`${problem} See: mithra schedule status`] } : undefined;
};

export const buildGoalsSection: Section = (ctx, project) => {
  const goals = listGoals(ctx);
  const projectGoals = goals.filter(({ pieces }) => pieces.some((piece) => piece.project === project?.name));
  const lines = [...new Set([...projectGoals, ...goals])].map(
    (goal) => `${formatGoalHeadline(goal)} ${goal.state === "ready" ? "mithra land" : "mithra goal status"} ${goal.id}`,
  );
  return { title: "Goals", lines, detailsCommand: "mithra goal status" };
};
