// Selects and formats the order that a session presents next in its pass through the backlog.

import type { Context } from "../actors/context";
import { getProjectSettings } from "../config/settings";
import { findCheckout, findCurrentBranch, findDefaultBranch, readRef } from "../git/repository";
import { describeOrder, formatDoneWhen } from "../orders/format";
import type { Order, Queue } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findOrderBlocker } from "../orders/runnable";
import { getQueueSummary } from "../orders/summary";
import { findRepository, type Project } from "../projects/registry";
import { readSyncConfig } from "../sync/state";
import { compactTexts, formatList, joinLines, quoteShellWord, truncateText } from "../system/text";
import { listAgentActivity } from "../team/activity";
import { hasOrderMark, markOrder } from "../team/backlog-progress";
import { getOrderBranchName, readOrderCheckout } from "../team/checkouts";
import { findClaimBlocker, findOrderClaim, listActiveClaims } from "../team/claims";
import { findLeaseHolder } from "../team/leases";

const MAX_BODY_LENGTH = 3000;

/** Returns the open orders in backlog order: those in review first, then by rank. */
export function sortBacklog({ orders }: Queue): Order[] {
  return orders.toSorted((a, b) => Number(b.status === "review") - Number(a.status === "review"));
}

/** Returns the command that must precede work on `order`, or undefined if nothing else can start or conflict with it. */
function findClaimCommand(ctx: Context, project: Project, order: Order): string | undefined {
  const command = `mithra claim ${quoteShellWord(order.id)}`;
  const repository = findRepository(project);
  const checkout = findCheckout(ctx.cwd);
  if (!repository || !checkout) return command;
  const leaseHolder = findLeaseHolder(ctx, checkout.root);
  const { delivery, deliveryBlocker } = getProjectSettings(ctx, project);
  const needsWorktree =
    delivery !== "local" ||
    deliveryBlocker ||
    (leaseHolder && leaseHolder.key !== ctx.actor.key) ||
    readRef(repository, `refs/heads/${getOrderBranchName(order.id)}`);
  if (needsWorktree) return `${command} --worktree`;
  const needsClaim =
    readSyncConfig(ctx) ||
    getQueueSummary(ctx, project).runnable > 0 ||
    readOrderCheckout(ctx, project, order.id) ||
    // `done` finds unmerged work through the branch that the claim records.
    findCurrentBranch(checkout) !== findDefaultBranch(repository) ||
    listAgentActivity(ctx, project).some(({ key }) => key !== ctx.actor.key);
  return needsClaim ? command : undefined;
}

function describeFirstStep(ctx: Context, project: Project, order: Order): string | undefined {
  if (order.status === "review") return `Read its diff: mithra land ${quoteShellWord(order.id)} --dry-run`;
  if (order.art === "decision") return undefined;
  const claim = findOrderClaim(listActiveClaims(ctx, project.id), order.id);
  if (claim) return `You have claimed it${claim.checkout ? ` in ${claim.checkout}` : ""}.`;
  const command = findClaimCommand(ctx, project, order);
  return command
    ? `Before you edit: ${command}`
    : "No other agent can start it now: claim it only if the work will take more than one turn.";
}

/**
 * Formats the actor's claimed order, or else the first one that is free and not skipped, under `heading`.
 * Records that the session has received it.
 */
export function presentNextOrder(ctx: Context, project: Project, heading: string): string {
  const queue = readQueue(ctx, project);
  const claims = listActiveClaims(ctx, project.id);
  const orders = sortBacklog(queue);
  const isSkipped = ({ id }: Order): boolean => hasOrderMark(ctx, project, id, "skipped");
  const isOwn = ({ id }: Order): boolean => findOrderClaim(claims, id)?.holder === ctx.actor.key;
  const isFree = (order: Order): boolean =>
    !findOrderBlocker(queue, order) && !findClaimBlocker(ctx, claims, order, ctx.actor.key);
  const nextOrder =
    orders.find((order) => isOwn(order) && !isSkipped(order)) ??
    orders.find((order) => isFree(order) && !isSkipped(order));
  if (!nextOrder) {
    if (!orders.length) return "No open order is left.";
    const skippedIds = orders.filter(isSkipped).map(({ id }) => id);
    return compactTexts(
      "No open order can be started now.",
      skippedIds.length && `Skipped in this session: ${formatList(skippedIds, 10)}. To return to one: mithra show <id>`,
    ).join(" ");
  }
  markOrder(ctx, project, nextOrder.id, "presented");
  const firstStep = describeFirstStep(ctx, project, nextOrder);
  return joinLines(
    heading,
    describeOrder({ ...nextOrder, body: truncateText(nextOrder.body, MAX_BODY_LENGTH) }),
    nextOrder.body.length > MAX_BODY_LENGTH && formatDoneWhen(nextOrder),
    firstStep && `\n${firstStep}`,
  );
}
