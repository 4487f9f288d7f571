// Formats Claude Code's status line. It reads a few small files and spawns no process.
import { basename } from "node:path";
import type { Context } from "../actors/context";
import { findCheckout, findCurrentBranch } from "../git/repository";
import { formatTitle } from "../orders/format";
import { getQueueSummary } from "../orders/summary";
import { findProjectById, findRegisteredProject, listProjects, type Project } from "../projects/registry";
import { formatDollars, getTodaysSpend } from "../runs/budget";
import { formatResetTime, readUsage, type UsageReading } from "../runs/usage";
import { collapseWhitespace, truncateText } from "../system/text";
import { isClaimActive, listAgentClaims } from "../team/claims";
import { countWaitingItems } from "./score";

function formatActiveClaims(ctx: Context): string | undefined {
  const [claim, ...otherClaims] = listAgentClaims(ctx, ctx.actor.key).filter((candidate) =>
    isClaimActive(ctx, candidate),
  );
  const project = findProjectById(ctx, claim?.project);
  if (!claim || !project) return undefined;
  const order = getQueueSummary(ctx, project).top.find(({ id }) => id === claim.order);
  return `${claim.order}${order ? ` ${formatTitle(order, 32)}` : ""}${otherClaims.length ? ` +${otherClaims.length}` : ""}`;
}

/** Formats the number of items in `projects` that require user action. Returns undefined if there are none. */
function formatWaitingCount(ctx: Context, projects: Project[]): string | undefined {
  const waitingCount = projects.reduce((sum, project) => sum + countWaitingItems(getQueueSummary(ctx, project)), 0);
  return waitingCount ? `${waitingCount} for you` : undefined;
}

/** Formats each usage window as `5h 42% (14:00)`. `sessionReadings` apply if this login has no stored readings. */
function formatUsageWindows(ctx: Context, sessionReadings: UsageReading[]): string[] {
  const storedReadings = readUsage(ctx);
  return (storedReadings.length ? storedReadings : sessionReadings).map(({ window, model, percent, resetTime }) => {
    const label = { five_hour: "5h", seven_day: "7d", model }[window];
    return `${label} ${Math.floor(percent)}% (${formatResetTime(resetTime, ctx.now())})`;
  });
}

export function formatStatusLine(ctx: Context, model: string | undefined, sessionUsage: UsageReading[] = []): string {
  const checkout = findCheckout(ctx.cwd);
  const project = checkout && findRegisteredProject(ctx, checkout);
  const now = new Date(ctx.now());
  const parts = [
    project?.name ?? basename(checkout?.root ?? ctx.cwd),
    checkout && truncateText(findCurrentBranch(checkout) ?? "detached", 40),
    model,
    [now.getHours(), now.getMinutes()].map((value) => `${value}`.padStart(2, "0")).join(":"),
    formatActiveClaims(ctx),
    formatWaitingCount(ctx, project ? [project] : checkout ? [] : listProjects(ctx)),
    `${formatDollars(getTodaysSpend(ctx).usd)} today`,
    ...formatUsageWindows(ctx, sessionUsage),
  ];
  return collapseWhitespace(parts.filter(Boolean).join(" · "));
}
