// Formats the queue for `mithra list` and for the /order-backlog prompt.

import type { Context } from "../actors/context";
import { getProjectCommands } from "../config/infer-commands";
import { getProjectSettings } from "../config/settings";
import { tryRunGit } from "../git/exec";
import { findUpstream } from "../git/refs";
import { findDefaultBranch } from "../git/repository";
import { formatOrderLine } from "../orders/format";
import type { Order } from "../orders/order";
import { readQueue } from "../orders/queue";
import { toOrderLine } from "../orders/summary";
import { findRepository, type Project } from "../projects/registry";
import { compactTexts, formatCount, joinLines, quoteShellWord } from "../system/text";
import { isInBacklogPass, markOrder, startBacklogPass } from "../team/backlog-progress";
import { describeHolder, findOrderClaim, listActiveClaims } from "../team/claims";
import { presentNextOrder, sortBacklog } from "./backlog-order";

const MAX_LISTED_ORDERS = 15;

/** Returns one line for each of `orders`, including its blocker or claim holder. */
export function formatOrderLines(ctx: Context, project: Project, orders: Order[]): string[] {
  const queue = readQueue(ctx, project);
  const claims = listActiveClaims(ctx, project.id);
  return orders.map((order) => {
    const claim = findOrderClaim(claims, order.id);
    return formatOrderLine(toOrderLine(queue, order), claim && `claimed by ${describeHolder(ctx, claim)}`);
  });
}

export function formatProblemLines(ctx: Context, project: Project, maxProblems = 10): string[] {
  const { file, problems } = readQueue(ctx, project);
  const problemLines = problems.slice(0, maxProblems).map(({ line, message }) => `  line ${line}: ${message}`);
  return problems.length ? [`${formatCount(problems.length, "problem")} in ${file}:`, ...problemLines] : [];
}

/** Returns import suggestions if the queue is empty. The import parsers are loaded only in that case. */
export function formatImportOffers(ctx: Context, project: Project): string[] {
  if (readQueue(ctx, project).orders.length || ctx.actor.kind === "worker") return [];
  // Loaded lazily with require, because the callers are synchronous.
  return (require("../imports/offer") as typeof import("../imports/offer")).offerImport(ctx, project);
}

/** Formats the queue and its first order, and starts the calling session's pass through it. */
export function presentBacklog(ctx: Context, project: Project): string {
  startBacklogPass(ctx, project);
  const sorted = sortBacklog(readQueue(ctx, project));
  const { deploy, delivery } = getProjectSettings(ctx, project);
  const commands = { test: getProjectCommands(ctx, project).test, deploy };
  return joinLines(
    `${project.name}: ${formatCount(sorted.length, "open order")}`,
    formatOrderLines(ctx, project, sorted.slice(0, MAX_LISTED_ORDERS)),
    sorted.length > MAX_LISTED_ORDERS && `… ${sorted.length - MAX_LISTED_ORDERS} more: mithra list`,
    formatProblemLines(ctx, project, 3),
    formatImportOffers(ctx, project),
    Object.entries(commands).map(([name, command]) => `${name} command: ${command ?? "none"}`),
    delivery !== "local" && `delivery: ${delivery}`,
    sorted.length > 0 && `\n${presentNextOrder(ctx, project, "Start with:")}`,
  );
}

/** Returns the command that pushes the default branch, if `delivery` is `local` and the branch is ahead of its upstream. */
async function findPushOffer(ctx: Context, project: Project): Promise<string | undefined> {
  const repository = findRepository(project);
  const branch = repository && findDefaultBranch(repository);
  const { delivery, deliveryBlocker } = getProjectSettings(ctx, project);
  if (!repository || !branch || delivery !== "local" || deliveryBlocker) return undefined;
  const upstream = await findUpstream(repository.root, branch);
  if (!upstream || upstream.remote === ".") return undefined;
  const { out } = await tryRunGit(repository.root, ["rev-list", "--count", `${upstream.ref}..refs/heads/${branch}`]);
  const commitCount = Number(out);
  if (!commitCount) return undefined;
  const refspec = upstream.remoteRef === `refs/heads/${branch}` ? branch : `${branch}:${upstream.remoteRef}`;
  const command = ["git", "push", upstream.remote, refspec].map(quoteShellWord).join(" ");
  return `${upstream.name} lacks ${formatCount(commitCount, "commit")} of ${branch}. Offer: ${command}`;
}

/**
 * Returns the lines that follow the handling of `order` in a backlog pass: the next order and, if `hasNewCommits`,
 * a push offer. Returns no lines outside a pass.
 */
export async function continueBacklog(
  ctx: Context,
  project: Project,
  order: Order,
  { hasNewCommits = false } = {},
): Promise<string[]> {
  if (!isInBacklogPass(ctx, project)) return [];
  // An order that is still open, because it was skipped or delivered to a branch, is not presented again.
  if (readQueue(ctx, project).get(order.id)) markOrder(ctx, project, order.id, "skipped");
  return compactTexts(
    hasNewCommits && (await findPushOffer(ctx, project)),
    `\n${presentNextOrder(ctx, project, "Next:")}`,
  );
}
