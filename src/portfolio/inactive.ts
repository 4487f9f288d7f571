// Finds projects that have open orders and no recent commit.

import { getProjectSettings } from "../config/settings";
import { getQueueSummary } from "../orders/summary";
import { listProjects } from "../projects/registry";
import type { Home } from "../storage/home";
import { DAY_MS } from "../system/clock";
import { readLastCommitTimes } from "./commit-times";

const MIN_INACTIVE_DAYS = 21;

export function countDaysSince(time: number | undefined, now: number): number | null {
  return time ? Math.max(0, Math.floor((now - time) / DAY_MS)) : null;
}

/** Returns the projects that have open orders and no commit for `MIN_INACTIVE_DAYS`, the longest inactive first. */
export function listInactiveProjects(ctx: Home & { now(): number }): { name: string; days: number; open: number }[] {
  const inactive = [...readLastCommitTimes(ctx, listProjects(ctx))].flatMap(([project, time]) => {
    const days = countDaysSince(time, ctx.now()) ?? 0;
    const open = days >= MIN_INACTIVE_DAYS ? getQueueSummary(ctx, project).open : 0;
    return open && !getProjectSettings(ctx, project).resting ? { name: project.name, days, open } : [];
  });
  return inactive.sort((a, b) => b.days - a.days);
}
