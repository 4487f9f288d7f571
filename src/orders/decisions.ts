// Handles the dependents of a decision, which were approved before its answer was known.

import { listProjects, type Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { formatTitle } from "./format";
import { normalizeId, type Order, type Queue, WAS_DECISION } from "./order";
import { readQueue } from "./queue";
import { describeSuccessors } from "./successor";
import { type OrderTransaction, withLockedOrderTransaction } from "./transaction";

export function isDecision({ art, zone, reason }: Order): boolean {
  // An agent can edit `art`, so the other two fields count as well.
  return art === "decision" || zone === "red" || reason === WAS_DECISION;
}

/** Returns the open orders that have `id` in their `after` or `awaits`, or in their epic's `after`. */
function listDependents(queue: Queue, id: string): Order[] {
  return queue.orders.filter(({ after, awaits = [], epic }) =>
    [...after, ...awaits, ...((epic && queue.get(epic)?.after) || [])].some(
      (other) => normalizeId(other) === normalizeId(id),
    ),
  );
}

function updateDependents(transaction: OrderTransaction, decision: Order, note: string | undefined): void {
  for (const { id, status, art } of listDependents(transaction.queue, decision.id)) {
    transaction.patch(id, { note, ...(status === "approved" && art === "autonomous" && { status: "proposed" }) });
  }
}

/** Appends `note` to each dependent of `decision`, and withdraws the approval of the autonomous ones. */
export function recordDecision(transaction: OrderTransaction, decision: Order, note: string | undefined): void {
  const { ctx } = transaction;
  updateDependents(transaction, decision, note);
  // Only a goal's piece has dependents in other projects. They are saved first, so a crash releases none of them.
  for (const project of decision.goal ? listProjects(ctx) : []) {
    if (project.id !== transaction.project.id && listDependents(readQueue(ctx, project), decision.id).length)
      withLockedOrderTransaction(ctx, project, (otherTransaction) =>
        updateDependents(otherTransaction, decision, note),
      );
  }
}

/** Returns lines about the orders that follow the `closed` ones: their successors, and dependents that need approval. */
export function describeFollowUps(ctx: Home, project: Project, closed: Order[]): string[] {
  const doneIds = closed.filter(({ status }) => status === "done").map(({ id }) => id);
  return [...describeSuccessors(ctx, project, doneIds), ...describeDependents(ctx, project, doneIds)];
}

function describeDependents(ctx: Home, project: Project, doneIds: string[]): string[] {
  const queue = readQueue(ctx, project);
  const dependents = doneIds.flatMap((id) => listDependents(queue, id));
  const proposed = [...new Set(dependents)].filter(
    ({ id, status, art }) => status === "proposed" && art === "autonomous" && !queue.childrenOf(id).length,
  );
  if (!proposed.length) return [];
  return [
    ...proposed.map((order) => `${order.id} comes after it, and is proposed: ${formatTitle(order, 80)}`),
    `To confirm: mithra approve ${proposed.map(({ id }) => id).join(" ")}`,
  ];
}
