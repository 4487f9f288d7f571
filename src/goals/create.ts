// Creates the orders and the record of a goal from a validated plan.

import type { Context } from "../actors/context";
import { createOrder } from "../orders/edit";
import { OrderTransaction, withLockedOrderTransaction } from "../orders/transaction";
import { withBoardLock } from "../storage/home";
import { statPath } from "../system/files";
import { createRandomId, joinLines } from "../system/text";
import { type Goal, getGoalPath, writeGoal } from "./store";
import type { ValidatedPiece, ValidatedPlan } from "./validate";

function createGoalId(ctx: Context): string {
  const id = `goal-${createRandomId(5)}`;
  return statPath(getGoalPath(ctx, id)) ? createGoalId(ctx) : id;
}

function createPieceOrder(
  transaction: OrderTransaction,
  plan: ValidatedPlan,
  piece: ValidatedPiece,
  goalId: string,
  epic?: string,
): string {
  const { title, body, files, doneWhen, zone, delegated, raised } = piece;
  const art = delegated ? "autonomous" : zone === "red" ? "decision" : "dialogue";
  const reason = delegated ? undefined : (raised ?? "it is red");
  const { id } = createOrder(
    transaction,
    { title, body, files, doneWhen, art, epic },
    { origin: "goal", goal: goalId, zone, reason },
  ).order;
  const note = joinLines(
    `This is one piece of the goal ${JSON.stringify(plan.title)}.`,
    epic && `Read what the other pieces said: mithra room --epic ${epic}`,
    epic && `Tell them what they must know: mithra say --epic ${epic} --kind heads-up "…"`,
  );
  // The note is added after the destructive-verb check, because the goal's title is not an instruction to the worker.
  return transaction.patch(id, { note }).id;
}

/** Creates the goal for `plan`. The orders are approved last, so a crash before that leaves no runnable order. */
export function createGoal(ctx: Context, plan: ValidatedPlan): Promise<Goal> {
  const projects = [...new Map(plan.pieces.map(({ project }) => [project.id, project])).values()];
  const listProjectPieces = (id: string): ValidatedPiece[] => plan.pieces.filter(({ project }) => project.id === id);
  return withBoardLock(ctx, () => {
    // Throws before the first write if any project's orders file is unreadable.
    for (const project of projects) new OrderTransaction(ctx, project);
    const goalId = createGoalId(ctx);
    const orderIdsByKey = new Map<string, string>();
    const getOrderId = (key: string): string => orderIdsByKey.get(key) as string;
    for (const project of projects) {
      withLockedOrderTransaction(ctx, project, (transaction) => {
        const epicInput = { title: plan.title, body: `Status: mithra goal status ${goalId}` };
        const epic =
          plan.pieces.length > 1
            ? createOrder(transaction, epicInput, { origin: "goal", goal: goalId, status: "approved" }).order.id
            : undefined;
        for (const piece of listProjectPieces(project.id))
          orderIdsByKey.set(piece.key, createPieceOrder(transaction, plan, piece, goalId, epic));
      });
    }
    const { actor } = ctx;
    const record = writeGoal(ctx, {
      id: goalId,
      title: plan.title,
      created: ctx.now(),
      pieces: plan.pieces.map(({ key, project, zone }) => ({ key, project: project.id, order: getOrderId(key), zone })),
      session: actor.kind === "session" ? { key: actor.key, pid: actor.pid, started: actor.started } : undefined,
    });
    for (const project of projects) {
      const projectPieces = listProjectPieces(project.id);
      const isInProject = (key: string): boolean => projectPieces.some((piece) => piece.key === key);
      withLockedOrderTransaction(ctx, project, (transaction) => {
        for (const { key, after } of projectPieces) {
          const awaits = after.filter((dependencyKey) => !isInProject(dependencyKey)).map(getOrderId);
          transaction.patch(getOrderId(key), {
            status: "approved",
            after: after.filter(isInProject).map(getOrderId),
            awaits,
          });
        }
      });
    }
    return record;
  });
}
