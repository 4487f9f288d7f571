// The line that tells the user of a session what has landed and what waits.

import { canAccessAllProjects, findAgentProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import { type GoalStatus, listGoals } from "../goals/status";
import { getQueueSummary, type Summary } from "../orders/summary";
import { listProjects, type Project } from "../projects/registry";
import { listRecentDays, listRunsByDays, type Run } from "../runs/run";
import { DAY_MS } from "../system/clock";
import { compactTexts, formatCount } from "../system/text";

export interface Headline {
  /** Such as "2 landed · 1 in review · 1 question". Empty if nothing has landed and nothing waits. */
  text: string;
  waitingCount: number;
}

/** Returns the session's own project, or all projects for a supervisor. */
export function listAccessibleProjects(ctx: Context): Project[] {
  if (ctx.actor.kind === "person" || canAccessAllProjects(ctx)) return listProjects(ctx);
  const project = findAgentProject(ctx, ctx.actor);
  return project ? [project] : [];
}

/** Returns the runs of `projects` that began or ended in the last 24 hours, newest first. */
export function listRecentRuns(ctx: Context, projects: Project[]): Run[] {
  // A run is stored under the day on which it began, and can wait several days to land.
  return listRunsByDays(ctx, listRecentDays(ctx.now(), 7)).filter(
    ({ began, ended, projectId }) =>
      ctx.now() - (ended ?? began) < DAY_MS && projects.some(({ id }) => id === projectId),
  );
}

/** Returns whether `goal` can be landed and changes only `projects`. */
export function isGoalLandableIn({ landable, branches }: GoalStatus, projects: Project[]): boolean {
  return landable && branches.every(({ project }) => projects.some(({ name }) => name === project));
}

export function getHeadline(ctx: Context, projects: Project[]): Headline {
  const summaries = projects.map((project) => getQueueSummary(ctx, project));
  const countOrders = (kind: keyof Summary["waiting"]): number =>
    summaries.reduce((sum, { waiting }) => sum + waiting[kind], 0);
  // A goal's piece lands on the goal's branch, not on the default branch.
  const landedRuns = listRecentRuns(ctx, projects).filter(({ state, goal }) => state === "landed" && !goal);
  const landedCount = new Set(landedRuns.map(({ projectId, order }) => `${projectId}/${order}`)).size;
  const waitingCounts: [count: number, singular: string, plural?: string][] = [
    [countOrders("review"), "in review"],
    [countOrders("questions"), "question", "questions"],
    [listGoals(ctx).filter((goal) => isGoalLandableIn(goal, projects)).length, "goal to land", "goals to land"],
    [countOrders("incomplete"), "incomplete"],
    [countOrders("blocked"), "blocked"],
    [countOrders("decisions"), "decision", "decisions"],
    [countOrders("toApprove"), "to approve"],
  ];
  return {
    text: compactTexts(
      landedCount && `${landedCount} landed`,
      ...waitingCounts.map(([count, singular, plural = singular]) => count && formatCount(count, singular, plural)),
    ).join(" · "),
    waitingCount: waitingCounts.reduce((sum, [count]) => sum + count, 0),
  };
}
