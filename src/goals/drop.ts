// Implements `goal drop`.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { stopRuns } from "../dispatch/control";
import { findConflictOrder } from "../dispatch/finalize";
import { getBranchTip } from "../git/refs";
import { getGoalBranchName } from "../landing/workspace";
import { assertNotLanding } from "../orders/landing-marker";
import { closeOrderInTransaction, formatDatedNote } from "../orders/lifecycle";
import { type OrderTransaction, withOrderTransaction } from "../orders/transaction";
import { findRepository, getRepository } from "../projects/registry";
import { listOpenRuns } from "../runs/attempts";
import { MithraError } from "../system/errors";
import { listStoredClaims, revokeClaim } from "../team/claims";
import { reconcileGoal, reconcileGoals, updateClosedOrder } from "./reconcile";
import { findGoal, listGoalProjects, listOpenGoals, persistGoal } from "./store";

function dropGoalOrders(transaction: OrderTransaction, goal: string): string[] {
  const change = {
    status: "dropped",
    note: formatDatedNote(transaction.ctx, "Closed", `${goal} was given up.`),
  } as const;
  const unlanded = transaction.queue.unlanded.filter((piece) => piece.goal === goal);
  const closedEpics = unlanded.flatMap(({ epic }) => (epic && transaction.archived.has(epic) ? epic : []));
  const closedIds = [...unlanded.map(({ id }) => id), ...new Set(closedEpics)];
  for (const id of closedIds) updateClosedOrder(transaction, id, change);
  const openOrders = transaction.queue.orders.filter(
    (order) => order.goal === goal && !transaction.queue.childrenOf(order.id).length,
  );
  const conflicts = openOrders.flatMap(({ id }) => findConflictOrder(transaction, id) ?? []);
  return [
    ...closedIds,
    ...[...openOrders, ...conflicts].flatMap(({ id }) =>
      closeOrderInTransaction(transaction, id, change).map((order) => order.id),
    ),
  ];
}

export interface DropGoalResult {
  id: string;
  dropped: string[];
  /** The goal branches that are retained because they contain unlanded commits. */
  kept: { project: string; branch: string }[];
}

/** Stops the goal's runs and drops every unlanded piece. A branch with unlanded commits is never deleted. */
export async function dropGoal(ctx: Context, idPrefix: string): Promise<DropGoalResult> {
  assertNotWorker(ctx, "drop a goal");
  const goal = findGoal(ctx, idPrefix);
  const { id } = goal;
  const projects = listGoalProjects(ctx, goal);
  for (const project of projects) assertProjectAccess(ctx, project);
  if (!listOpenGoals(ctx).has(id))
    throw new MithraError(`Cannot drop ${id}: it is already closed. See: mithra goal status ${id}`);
  await reconcileGoals(ctx);
  await persistGoal(ctx, id);
  const dropped: string[] = [];
  for (const project of projects)
    dropped.push(
      ...(await withOrderTransaction(ctx, project, (transaction) => {
        for (const goalProject of projects) assertNotLanding(ctx, goalProject, id);
        return dropGoalOrders(transaction, id);
      })),
    );
  await stopRuns(
    ctx,
    listOpenRuns(ctx).filter((run) => run.goal === id && run.state === "running"),
  );
  for (const claim of listStoredClaims(ctx).filter(({ order }) => dropped.includes(order)))
    revokeClaim(ctx, claim, `${id} was dropped`);
  const retainedBranches: DropGoalResult["kept"] = [];
  for (const project of projects.filter(findRepository)) {
    await reconcileGoal(ctx, project, id);
    if (await getBranchTip(getRepository(project).root, getGoalBranchName(id)))
      retainedBranches.push({ project: project.name, branch: getGoalBranchName(id) });
  }
  return { id, dropped, kept: retainedBranches };
}
