// Summarizes the commits and completed orders of today, and the commit counts of previous days.

import type { Context } from "../actors/context";
import { getMachineSettings, getProjectSettings } from "../config/settings";
import { type Commit, type GitQueryResult, readRecentCommits } from "../git/status";
import { formatTitle } from "../orders/format";
import { getArchivePath, getOrdersPath, listClosedOrders } from "../orders/queue";
import { getQueueSummary, listQueueErrors } from "../orders/summary";
import { getProjectByName, type Project } from "../projects/registry";
import { getTodaysSpend, type Spend } from "../runs/budget";
import { listRecentDays } from "../runs/run";
import { cacheByFiles } from "../storage/cache";
import { DAY_MS, formatLocalDate } from "../system/clock";
import { getErrorMessage } from "../system/errors";
import { statPath } from "../system/files";
import { discoverProjects } from "./discover";
import { queryProjectRepositories } from "./rank-projects";
import { countWaitingItems } from "./score";

export interface ProjectDay {
  name: string;
  commits: Commit[];
  /** The orders that were done today; `landed` is set where Mithra landed the work. */
  done: { id: string; title: string; landed?: string }[];
  open: number;
  /** The number of items that require user action. */
  waiting: number;
  error?: string;
}

export interface Standup {
  day: string;
  projects: ProjectDay[];
  spend: Spend & { dailyUsd: number };
  problems: string[];
}

/** Returns local midnight of `day` as a timestamp. `Date.parse` treats a time without an offset as local. */
const getDayStartMs = (day: string): number => Date.parse(`${day}T00:00`);

function readCommitsSince(projects: Project[], day: string): Promise<Map<Project, GitQueryResult<Commit[]>>> {
  return queryProjectRepositories(projects, (roots) => readRecentCommits(roots, { since: getDayStartMs(day) }));
}

function listOrdersDoneOn(ctx: Context, project: Project, day: string): ProjectDay["done"] {
  const file = getArchivePath(project);
  const modifiedAt = statPath(file)?.mtimeMs ?? 0;
  // Avoids parsing an archive that was not modified on `day`.
  if (modifiedAt < getDayStartMs(day)) return [];
  const recentlyDone = cacheByFiles(ctx, "done", [file, getOrdersPath(project)], () =>
    listClosedOrders(project)
      .filter(
        ({ status, closed }) =>
          status === "done" && Date.parse(closed ?? "") >= Math.min(modifiedAt, ctx.now()) - 2 * DAY_MS,
      )
      .map((order) => ({
        at: Date.parse(order.closed ?? ""),
        id: order.id,
        title: formatTitle(order),
        landed: order.landed,
      })),
  );
  return recentlyDone.flatMap(({ at: closedAt, ...order }) => (closedAt >= getDayStartMs(day) ? order : []));
}

/** Returns today's summary, most active project first. A resting project is included only if it had activity today. */
export async function buildStandup(ctx: Context, projectName?: string): Promise<Standup> {
  const day = formatLocalDate(ctx.now());
  const { projects, problems } = projectName
    ? { projects: [getProjectByName(ctx, projectName)], problems: [] as string[] }
    : discoverProjects(ctx);
  const logs = await readCommitsSince(projects, day);
  const days = projects.flatMap((project) => {
    const summary = getQueueSummary(ctx, project);
    const { value: commits = [], error } = logs.get(project) ?? {};
    const entry: ProjectDay = {
      name: project.name,
      commits,
      done: [],
      open: summary.open,
      waiting: countWaitingItems(summary),
      error,
    };
    try {
      entry.done = listOrdersDoneOn(ctx, project, day);
    } catch (failure) {
      entry.error ??= getErrorMessage(failure);
    }
    return projectName || commits.length || entry.done.length || !getProjectSettings(ctx, project).resting ? entry : [];
  });
  problems.push(...listQueueErrors(ctx, projects));
  days.sort((a, b) => b.commits.length + b.done.length - a.commits.length - a.done.length || b.open - a.open);
  return {
    day,
    projects: days,
    spend: { ...getTodaysSpend(ctx), dailyUsd: getMachineSettings(ctx).dailyUsd },
    problems,
  };
}

/** Returns each project's commit count for each of the last `dayCount` days, oldest first. */
export async function countCommitsPerDay(
  ctx: Context,
  dayCount = 28,
): Promise<{ days: string[]; projects: { name: string; counts: number[]; error?: string }[] }> {
  const days = listRecentDays(ctx.now(), dayCount);
  const logs = await readCommitsSince(discoverProjects(ctx).projects, days[0] as string);
  const projects = [...logs].map(([{ name }, { value = [], error }]) => {
    const commitDays = value.map(({ time }) => formatLocalDate(time));
    return { name, counts: days.map((day) => commitDays.filter((commitDay) => commitDay === day).length), error };
  });
  return { days, projects };
}
