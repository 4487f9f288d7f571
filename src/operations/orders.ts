// Edits and closes orders together with their claims, and lists the questions that await the user.

import { assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { runGit } from "../git/exec";
import { isMerged, listUncommittedPaths } from "../git/refs";
import { findCheckout, findCurrentBranch, findDefaultBranch, getDefaultBranch, readRef } from "../git/repository";
import { listWaitingCalls, type WaitingCall } from "../guard/worker-state";
import { editOrder, type OrderWriteResult } from "../orders/edit";
import { getOrder, OrderNotFoundError } from "../orders/find";
import type { OrderInput } from "../orders/input";
import { closeOrder } from "../orders/lifecycle";
import { isClosed, type Order } from "../orders/order";
import { answerQuestion, listUnansweredQuestions, type OrderQuestion } from "../orders/questions";
import { readQueue } from "../orders/queue";
import { getQueueSummary } from "../orders/summary";
import { findRepository, type Project } from "../projects/registry";
import { withBoardLock } from "../storage/home";
import { buildLandedField } from "../sync/landed-commits";
import { readSyncConfig } from "../sync/state";
import { MithraError } from "../system/errors";
import { statPath } from "../system/files";
import { formatList } from "../system/text";
import { deleteOrderCheckout, getOrderBranchName, readOrderCheckout } from "../team/checkouts";
import {
  deleteClaim,
  describeAgent,
  describeHolder,
  findClaimBlocker,
  findOrderClaim,
  listActiveClaims,
  listStoredClaims,
  revokeClaim,
  writeClaim,
} from "../team/claims";
import { watchBoardFormat } from "./board-format";
import { recordClaimBranch } from "./release";

/** Returns a description of the work on order `id` that is not on the default branch, or undefined if there is none. */
export async function findUnlandedWork(ctx: Context, project: Project, id: string): Promise<string | undefined> {
  const repository = findRepository(project);
  if (!repository) return undefined;
  const claim = findOrderClaim(listActiveClaims(ctx, project.id), id);
  if (claim) recordClaimBranch(ctx, project, claim);
  const orderCheckout = readOrderCheckout(ctx, project, id);
  const uncommittedPaths =
    orderCheckout?.worktree && statPath(orderCheckout.checkout)
      ? await listUncommittedPaths(orderCheckout.checkout)
      : [];
  if (uncommittedPaths.length)
    return `${orderCheckout?.checkout} has uncommitted changes (${formatList(uncommittedPaths, 3)}). Commit and land them`;
  const worktree =
    orderCheckout?.worktree && statPath(`${orderCheckout.checkout}/.git`) && findCheckout(orderCheckout.checkout);
  if (
    worktree &&
    !findCurrentBranch(worktree) &&
    !(await isMerged(repository, await runGit(worktree.root, ["rev-parse", "HEAD"])))
  )
    return `${worktree.root} has commits on no branch. Put them on ${orderCheckout.branch} and land them`;
  for (const branch of new Set([orderCheckout?.branch, getOrderBranchName(id)])) {
    const tip = branch && readRef(repository, `refs/heads/${branch}`);
    if (tip && !(await isMerged(repository, tip)))
      return `${branch} contains changes that ${getDefaultBranch(repository)} lacks. Land them (mithra land ${id})`;
  }
  return undefined;
}

/** On a shared board, returns the `landed` field for a locally claimed order, so that other machines can find its commit. */
async function buildManualLandedField(ctx: Context, project: Project, { id }: Order): Promise<string | undefined> {
  const { commonDir } = project;
  const claim = readSyncConfig(ctx) && findOrderClaim(listStoredClaims(ctx, project.id), id);
  if (!claim || claim.remote || !commonDir) return undefined;
  const branch = findDefaultBranch({ ...project, commonDir });
  const tip = branch && readRef({ commonDir }, `refs/heads/${branch}`);
  return tip && buildLandedField(ctx, project, tip, branch);
}

export function findOpenOrder(ctx: Context, project: Project, id: string): Order | undefined {
  try {
    const order = getOrder(ctx, project, id);
    return isClosed(order) ? undefined : order;
  } catch (error) {
    if (error instanceof OrderNotFoundError) return undefined;
    throw error;
  }
}

/** Closes order `id` and ends its claims. Returns the order, and its epic if that closed too. */
export async function finishOrder(
  ctx: Context,
  project: Project,
  id: string,
  closing: { status: "done" | "dropped"; force?: boolean; note?: string; expectedVersion?: string },
): Promise<Order[]> {
  assertProjectAccess(ctx, project);
  const { status, force } = closing;
  const openOrder = status === "done" && !force ? findOpenOrder(ctx, project, id) : undefined;
  const reason = openOrder && (await findUnlandedWork(ctx, project, openOrder.id));
  if (reason) throw new MithraError(`${openOrder.id} is not done: ${reason}, or close it anyway with --force.`);
  const assertNotClaimed = (order: Order): void => {
    const claim = findOrderClaim(listActiveClaims(ctx, project.id), order.id);
    if (!claim || force || claim.holder === ctx.actor.key || claim.holder === "person" || ctx.actor.kind === "person")
      return;
    throw new MithraError(
      `${order.id} is claimed by ${describeHolder(ctx, claim)}. Leave it to them, or close it anyway with --force.`,
    );
  };
  const closed = await closeOrder(ctx, project, id, {
    ...closing,
    check: assertNotClaimed,
    landed: openOrder && (await buildManualLandedField(ctx, project, openOrder)),
  });
  for (const order of closed) {
    for (const claim of listStoredClaims(ctx, project.id).filter((stored) => stored.order === order.id)) {
      if (claim.holder === ctx.actor.key) deleteClaim(ctx, claim);
      else revokeClaim(ctx, claim, `it has been closed as ${status}`);
    }
    // A worktree's record is retained until `tidy` has removed the worktree.
    if (!readOrderCheckout(ctx, project, order.id)?.worktree) deleteOrderCheckout(ctx, project, order.id);
  }
  return closed;
}

export async function editOrderAndClaim(
  ctx: Context,
  project: Project,
  id: string,
  input: OrderInput,
  expectedVersion?: string,
): Promise<OrderWriteResult> {
  const listFormatWarnings = watchBoardFormat(ctx);
  const { order, notes } = await editOrder(ctx, project, id, input, expectedVersion);
  notes.push(...listFormatWarnings());
  const note = await refreshClaim(ctx, project, order);
  return { order, notes: note ? [...notes, note] : notes };
}

/** Copies the file globs of `order` to its claim. Returns a warning if the claim cannot be updated. */
function refreshClaim(ctx: Context, project: Project, order: Order): Promise<string | undefined> | undefined {
  if (!findOrderClaim(listActiveClaims(ctx, project.id), order.id)) return undefined;
  return withBoardLock(ctx, () => {
    const claims = listActiveClaims(ctx, project.id);
    const claim = findOrderClaim(claims, order.id);
    if (!claim || claim.remote) return undefined;
    // Otherwise an edit could take over another actor's files without `release --force`.
    const isOtherActorsClaim = ctx.actor.kind !== "person" && claim.holder !== ctx.actor.key;
    if (isOtherActorsClaim && claim.files.join() !== order.files.join())
      return `Its claim keeps the old files: it is held by ${describeAgent(ctx, claim.holder)}.`;
    const reason = findClaimBlocker(
      ctx,
      claims.filter((other) => other !== claim),
      order,
      claim.holder,
    );
    if (!reason) writeClaim(ctx, { ...claim, files: order.files, epic: order.epic });
    return reason && `Its claim keeps the old files: ${reason}.`;
  });
}

/** Returns the time at which the worker blocked on `question` times out. Question ids are unique only within `project`. */
export function findWaitDeadline(calls: WaitingCall[], project: Project, question: string): number | undefined {
  return calls.find((call) => call.question === question && call.project === project.name)?.until;
}

export function listQuestions(ctx: Context, projects: Project[]): (OrderQuestion & { until?: number })[] {
  const calls = listWaitingCalls(ctx);
  const projectsWithQuestions = projects.filter((project) => getQueueSummary(ctx, project).waiting.questions);
  return projectsWithQuestions.flatMap((project) =>
    listUnansweredQuestions(readQueue(ctx, project)).map((question) => ({
      ...question,
      until: findWaitDeadline(calls, project, question.id),
    })),
  );
}

export function submitAnswer(
  ctx: Context,
  project: Project,
  id: string,
  text: string,
  expectedVersion?: string,
): Promise<OrderQuestion> {
  return answerQuestion(ctx, project, id, text, expectedVersion);
}
