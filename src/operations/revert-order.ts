// Reverts the landed commits of an order through the same checks and delivery as any other change.
import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { runGit } from "../git/exec";
import { isMithraBranch } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { landBranch, type ManualLandingResult } from "../landing/land-branch";
import {
  createRevertCommit,
  createUnknownCommitsError,
  listLandedRanges,
  type RevertCommitResult,
} from "../landing/landed-changes";
import { keepLandedCommit } from "../landing/landed-refs";
import { getPublicTitle } from "../landing/pull-request-text";
import { formatRevertTrailer } from "../landing/trailers";
import { getBaseCommit } from "../landing/trial-merge";
import { fetchUpstream } from "../landing/upstream";
import { getDeliveryMode } from "../landing/workspace";
import { getOrder } from "../orders/find";
import { writeLandingMarker } from "../orders/landing-marker";
import { formatRevertSource, reopenRevertedOrder } from "../orders/lifecycle";
import { type Order, parseLanded } from "../orders/order";
import { readQueue } from "../orders/queue";
import { withOrderTransaction } from "../orders/transaction";
import { assertOrderVersion, getOrderVersion } from "../orders/version";
import { getRepository, type Project } from "../projects/registry";
import { getStatePath, getWorktreesPath, withBoardLock } from "../storage/home";
import { getErrorMessage, MithraError } from "../system/errors";
import { withLock } from "../system/lock";
import { encodeFileName } from "../system/records";
import { removeScratchDirectory } from "../system/temp-directory";
import { formatList, truncateText } from "../system/text";
import { getOrderBranchName } from "../team/checkouts";
import { landOrder } from "./land-order";

export interface RevertOptions {
  /** The order version that the user read. */
  version?: string;
  force?: boolean;
  /** Called before the checks start. */
  onStart?(): void;
}

export interface RevertResult extends Partial<ManualLandingResult> {
  id: string;
  target: string;
  /** The order that tracks a revert which waits on a branch or in a pull request. */
  revertOrder?: string;
}

interface Revert {
  order: Order;
  target: string;
  title: string;
  commit: string;
}

async function prepareRevert(
  ctx: Context,
  project: Project,
  { order, target, title }: Omit<Revert, "commit">,
): Promise<RevertCommitResult> {
  await fetchUpstream(ctx, project, target);
  const parent = await getBaseCommit({ ctx, project }, target);
  const ranges = await listLandedRanges(getRepository(project).root, order, parent);
  if (!ranges.length) throw createUnknownCommitsError(order, "revert");
  const scratch = getWorktreesPath(ctx, `merge-${encodeFileName(`${project.name}.revert.${order.id}`)}`);
  try {
    const message = `${title}\n\n${formatRevertTrailer(order.id)}`;
    return await createRevertCommit({ project, scratch }, parent, ranges, message);
  } finally {
    await removeScratchDirectory(scratch);
  }
}

async function landRevert(
  ctx: Context,
  project: Project,
  { order, target, title, commit }: Revert,
  force?: boolean,
): Promise<ManualLandingResult> {
  const version = getOrderVersion(readQueue(ctx, project), order);
  using cleanup = new DisposableStack();
  const beforeMove = (): Promise<void> =>
    withBoardLock(ctx, () => {
      assertOrderVersion(readQueue(ctx, project), getOrder(ctx, project, order.id), version);
      cleanup.defer(writeLandingMarker(ctx, project, order.id));
    });
  const source = { branch: `the revert of ${order.id}`, target, tip: commit, delivery: "local" } as const;
  const result = await landBranch(ctx, project, source, { message: title, force, beforeMove, command: "revert" });
  if (!isMithraBranch(target)) await keepLandedCommit(ctx, project, `revert-${order.id}`, result.commit);
  await withOrderTransaction(ctx, project, (transaction) =>
    reopenRevertedOrder(transaction, order.id, `by ${result.commit.slice(0, 12)} on ${target}.`),
  );
  return result;
}

/** Adds an order for the revert and delivers it. Closing that order as done makes the reverted order `proposed`. */
async function deliverRevertOrder(
  ctx: Context,
  project: Project,
  { order, title, commit }: Revert,
  force?: boolean,
): Promise<Omit<RevertResult, "id" | "target">> {
  const { id } = await withOrderTransaction(ctx, project, (transaction) =>
    transaction.add({
      title,
      status: "review",
      art: "dialogue",
      origin: ctx.actor.kind === "person" ? "person" : "session",
      priority: order.priority,
      source: formatRevertSource(order.id),
      body: `Reverts the commits of ${order.id}.`,
    }),
  );
  await runGit(getRepository(project).root, ["update-ref", `refs/heads/${getOrderBranchName(id)}`, commit, ""]);
  try {
    const { commit, tests, checks, delivery, pr } = await landOrder(ctx, project, id, { force, keepOnBranch: true });
    return { commit, tests, checks, delivery, pr, revertOrder: id };
  } catch (error) {
    throw new MithraError(
      `${getErrorMessage(error)}\nThe revert is now the order ${id}: mithra land ${id}, or mithra drop ${id}`,
    );
  }
}

async function revertLockedOrder(
  ctx: Context,
  project: Project,
  id: string,
  { version, force, onStart }: RevertOptions,
): Promise<RevertResult> {
  const queue = readQueue(ctx, project);
  const order = assertOrderVersion(queue, getOrder(ctx, project, id), version);
  if (order.status !== "done" && !(order.commits && order.status !== "approved"))
    throw new MithraError(`Cannot revert ${id}: it is ${order.status}, not done. See: mithra show ${id}`);
  const pending = queue.orders.find(({ source }) => source === formatRevertSource(id));
  if (pending)
    throw new MithraError(
      `Cannot revert ${id}: the order ${pending.id} already reverts it. See: mithra show ${pending.id}`,
    );
  const landedBranch = parseLanded(order.landed)?.branch;
  // A piece of a goal that has not landed is only on the goal's branch.
  const target = landedBranch && isMithraBranch(landedBranch) ? landedBranch : getDefaultBranch(getRepository(project));
  const title = truncateText(`Revert ${id}: ${getPublicTitle(order)}`, 200);
  const prepared = await prepareRevert(ctx, project, { order, target, title });
  if (prepared.code === "conflict")
    throw new MithraError(
      `Cannot revert ${id}: it conflicts with later changes on ${target} in ${formatList(prepared.conflicts, 5)}. Nothing was changed. To undo it by hand, see: mithra diff ${id}`,
    );
  if (prepared.code === "already-reverted") {
    await withOrderTransaction(ctx, project, (transaction) =>
      reopenRevertedOrder(transaction, id, `${target} no longer had its changes.`),
    );
    return { id, target };
  }
  onStart?.();
  const revert = { order, target, title, commit: prepared.commit };
  const deliver = getDeliveryMode(ctx, project, target) === "local" ? landRevert : deliverRevertOrder;
  return { id, target, ...(await deliver(ctx, project, revert, force)) };
}

/** Reverts every landed commit of the order that matches `idPrefix`. Changes nothing if later work conflicts. */
export function revertOrder(
  ctx: Context,
  project: Project,
  idPrefix: string,
  options: RevertOptions = {},
): Promise<RevertResult> {
  assertNotWorker(ctx, "revert an order");
  assertProjectAccess(ctx, project);
  const { id } = getOrder(ctx, project, idPrefix);
  const lockPath = getStatePath(ctx, "locks", encodeFileName(`revert.${project.id}.${id}`));
  return withLock(lockPath, () => revertLockedOrder(ctx, project, id, options));
}

export function describeRevert({ id, target, commit, pr, revertOrder }: RevertResult): string {
  if (pr)
    return `The revert of ${id} is in ${pr}, as the order ${revertOrder}. ${id} becomes proposed when that is merged.`;
  if (revertOrder)
    return `The revert of ${id} passed its checks and waits in review. ${id} becomes proposed after: mithra land ${revertOrder}`;
  return commit
    ? `Reverted ${id} on ${target} as ${commit.slice(0, 10)}. It is proposed again. Nothing was pushed.`
    : `${target} does not have the changes of ${id}, so no commit was needed. It is proposed again.`;
}
