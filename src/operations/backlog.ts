// A session's backlog operations: skipping an order, and showing an order's done-when items before it closes.

import type { Context } from "../actors/context";
import { formatDoneWhen } from "../orders/format";
import { assertMaxLength } from "../orders/input";
import type { Order } from "../orders/order";
import { withOrderTransaction } from "../orders/transaction";
import type { Project } from "../projects/registry";
import { MithraError } from "../system/errors";
import { hasOrderMark, markOrder, startBacklogPass } from "../team/backlog-progress";
import { findOrderClaim, listActiveClaims } from "../team/claims";
import { findOpenOrder, findUnlandedWork } from "./orders";
import { authorizeAndHeartbeat, releaseClaims } from "./release";

/** Returns the done-when items of `order`, unless the calling session has already received them. */
export function presentDoneWhen(ctx: Context, project: Project, order: Order): string[] {
  if (hasOrderMark(ctx, project, order.id, "presented")) return [];
  markOrder(ctx, project, order.id, "presented");
  return formatDoneWhen(order);
}

/** Throws, with the done-when items of order `id`, the first time that a session closes it without having received them. */
export function assertDoneWhenPresented(ctx: Context, project: Project, id: string): void {
  const order = ctx.actor.kind === "session" ? findOpenOrder(ctx, project, id) : undefined;
  if (!order || !presentDoneWhen(ctx, project, order).length) return;
  const items = formatDoneWhen(
    order,
    `${order.id} is still open. Check these done-when items, then repeat the command:`,
  );
  throw new MithraError(items.join("\n"));
}

/** Stores `recommendation` in order `id`, and releases the session's claim on it unless it has unlanded work. */
export async function skipOrder(ctx: Context, project: Project, id: string, recommendation?: string): Promise<Order> {
  authorizeAndHeartbeat(ctx, project, "skip an order");
  if (ctx.actor.kind !== "session")
    throw new MithraError(`mithra skip applies only to a session. To postpone it: mithra edit ${id} --priority 4`);
  const order = await withOrderTransaction(ctx, project, (transaction) => {
    const openOrder = transaction.open(id);
    if (!recommendation?.trim()) return openOrder;
    return transaction.patch(openOrder.id, { recommendation: assertMaxLength("recommendation", recommendation) });
  });
  const isOwnClaim = findOrderClaim(listActiveClaims(ctx, project.id), order.id)?.holder === ctx.actor.key;
  if (isOwnClaim && !(await findUnlandedWork(ctx, project, order.id)))
    await releaseClaims(ctx, project, { id: order.id });
  startBacklogPass(ctx, project);
  return order;
}
