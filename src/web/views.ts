// The dashboard's read-only routes.
import * as z from "zod/mini";
import { previewGoalLanding } from "../goals/land-goal";
import { listWaitingCalls } from "../guard/worker-state";
import { showNote } from "../inbox/commands";
import { getGoalChanges, getOrderChanges } from "../operations/diff";
import { previewChanges } from "../operations/stage-changes";
import { findRun, readRunLogs } from "../runs/report";
import { getHealthView, getPortfolioView } from "../views/portfolio";
import { getBoardView, getMemoryView, getOrderView, getReviewView, getTeamView } from "../views/project";
import { getGoalsView, getRunStatus, getRunsView } from "../views/runs";
import { getOverview, getWaitingView } from "../views/waiting";
import { defineProjectRoute, defineRoute } from "./route";

const id = z.string();
const most = z.int().check(z.gte(0));

/** The views that are inexpensive enough to poll several times per second. */
export const LIVE_VIEWS = {
  overview: defineRoute({}, getOverview),
  waiting: defineRoute({ most }, (ctx, input) => getWaitingView(ctx, input.most)),
  portfolio: defineRoute({}, getPortfolioView),
  health: defineRoute({}, getHealthView),
  board: defineProjectRoute({ search: z.string(), most }, (ctx, project, input) =>
    getBoardView(ctx, project, input.search, input.most),
  ),
  order: defineProjectRoute({ id }, (ctx, project, input) => getOrderView(ctx, project, input.id)),
  team: defineProjectRoute({}, getTeamView),
  memory: defineProjectRoute({}, getMemoryView),
  runs: defineRoute({ most }, (ctx, input) => getRunsView(ctx, input.most)),
  goals: defineRoute({}, getGoalsView),
  run: defineRoute({ id }, (ctx, input) => {
    const run = findRun(ctx, input.id);
    return { ...getRunStatus(run, listWaitingCalls(ctx)), logs: readRunLogs(ctx, run.id) };
  }),
};

/** The views that are fetched once, because a diff must not change while the user reviews it. */
export const SNAPSHOT_VIEWS = {
  review: defineProjectRoute({ id }, (ctx, project, input) => getReviewView(ctx, project, input.id)),
  goal: defineRoute({ id }, (ctx, input) => previewGoalLanding(ctx, input.id)),
  orderChanges: defineProjectRoute({ id }, (ctx, project, input) => getOrderChanges(ctx, project, input.id)),
  goalChanges: defineRoute({ id }, (ctx, input) => getGoalChanges(ctx, input.id)),
  mail: defineRoute({ id }, (ctx, input) => showNote(ctx, input.id)),
  changes: defineProjectRoute({}, previewChanges),
};
