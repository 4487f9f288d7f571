// Claims an order, by id or by rank, in the caller's checkout or in a worktree. On a shared board it syncs before and after.

import type { Context } from "../actors/context";
import { findCheckout, findCurrentBranch, readRef } from "../git/repository";
import { getGoalBranchName } from "../landing/workspace";
import type { Order, Queue } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findOrderBlocker } from "../orders/runnable";
import { withOrderTransaction } from "../orders/transaction";
import type { Project } from "../projects/registry";
import { withBoardLock } from "../storage/home";
import { readSyncConfig } from "../sync/state";
import { MithraError } from "../system/errors";
import { statPath } from "../system/files";
import { compactTexts, createRandomId } from "../system/text";
import { getOrderBranchName, readOrderCheckout } from "../team/checkouts";
import {
  type Claim,
  deleteClaim,
  deleteRevocationNotice,
  describeAgent,
  EXPIRED_CLAIM_REASON,
  findClaimBlocker,
  isClaimActive,
  listActiveClaims,
  listStoredClaims,
  revokeClaim,
  writeClaim,
} from "../team/claims";
import { findLeaseHolder } from "../team/leases";
import { describeUncommittedWork } from "../team/uncommitted-work";
import type { Worktree } from "../team/worktrees";
import { authorizeAndHeartbeat, findCurrentCheckout, recordClaimBranch } from "./release";

export interface ClaimResult {
  order: Order;
  /** `confirmed` is set only on a shared board, and is true if the claim has been pushed. */
  claim: Claim & { confirmed?: boolean };
  notes: string[];
}

/** Pushes the claim. Returns the updated claim, or the reason that another machine's claim takes precedence. */
type ConfirmClaim = (claimed: ClaimResult) => Promise<ClaimResult | string>;

/** Syncs a shared board, so that other machines' claims are visible. Returns the function that confirms a new claim. */
async function syncBeforeClaim(ctx: Context, project: Project): Promise<ConfirmClaim> {
  if (!readSyncConfig(ctx)) return async (claimed) => claimed;
  const { listMissingDependencies, findClaimLossReason } = await import("../sync/confirm-claim");
  const { CLAIM_SYNC_TIMEOUT_SECONDS, trySyncBoard } = await import("../sync/sync");
  const initialSyncError = await trySyncBoard(ctx, CLAIM_SYNC_TIMEOUT_SECONDS);
  return async ({ order, claim, notes }) => {
    const syncError = initialSyncError ?? (await trySyncBoard(ctx, CLAIM_SYNC_TIMEOUT_SECONDS));
    return (
      findClaimLossReason(ctx, project, order, claim.holder) ?? {
        order,
        claim: { ...claim, confirmed: !syncError },
        notes: [
          ...(syncError ? [syncError] : []),
          ...notes,
          ...(await listMissingDependencies(ctx, project, order.id)),
        ],
      }
    );
  };
}

/** Writes the actor's claim on `order`. The caller must hold the board lock and have checked for blockers. */
function createClaim(ctx: Context, project: Project, order: Order): ClaimResult {
  for (const expired of listStoredClaims(ctx, project.id).filter((claim) => !isClaimActive(ctx, claim)))
    revokeClaim(ctx, recordClaimBranch(ctx, project, expired), EXPIRED_CLAIM_REASON);
  const orderCheckout = readOrderCheckout(ctx, project, order.id);
  const resumed = orderCheckout && statPath(orderCheckout.checkout) ? orderCheckout : undefined;
  const checkout = (resumed?.worktree && resumed.checkout) || findCurrentCheckout(ctx, project);
  const gitCheckout = checkout ? findCheckout(checkout) : undefined;
  const { id, epic, files } = order;
  const claim = {
    project: project.id,
    order: id,
    epic,
    files,
    holder: ctx.actor.key,
    since: ctx.now(),
    checkout,
    branch: gitCheckout && findCurrentBranch(gitCheckout),
  };
  writeClaim(ctx, claim);
  deleteRevocationNotice(ctx, ctx.actor.key, id);
  const leaseHolder = checkout ? findLeaseHolder(ctx, checkout) : undefined;
  // A worker creates a branch but no checkout record.
  const earlierBranches = compactTexts(...new Set([orderCheckout?.branch, getOrderBranchName(id)])).filter(
    (branch) => branch !== claim.branch && gitCheckout && readRef(gitCheckout, `refs/heads/${branch}`),
  );
  const uncommittedWork = describeUncommittedWork(ctx, project.id, id);
  const notes = compactTexts(
    resumed?.worktree && `Its work continues in ${checkout}.`,
    earlierBranches.map((branch, index) =>
      index || resumed?.worktree
        ? `More work on it is on ${branch}.`
        : `Earlier work is on ${branch}: mithra claim ${id} --worktree picks it up.`,
    ),
    uncommittedWork && `It has ${uncommittedWork}.`,
    leaseHolder &&
      leaseHolder.key !== ctx.actor.key &&
      `${describeAgent(ctx, leaseHolder.key)} is editing this checkout. Take your own: mithra claim ${id} --worktree`,
  );
  return { order, claim, notes };
}

async function moveToWorktree(ctx: Context, project: Project, { order, claim }: ClaimResult): Promise<ClaimResult> {
  const { ensureWorktree } = await import("../team/worktrees");
  const { checkout, branch, resumed, notes } = await ensureWorktree(
    ctx,
    project,
    order.id,
    order.goal && getGoalBranchName(order.goal),
  );
  const moved = { ...claim, checkout, branch };
  await withBoardLock(ctx, () => {
    const isStillClaimed = listActiveClaims(ctx, project.id).some(
      (other) => other.order === claim.order && other.holder === claim.holder,
    );
    if (!isStillClaimed)
      throw new MithraError(`The claim on ${order.id} ended while its worktree was set up. Claim it again.`);
    writeClaim(ctx, moved);
  });
  return { order, claim: moved, notes: compactTexts(resumed && "It contains the earlier work.", notes) };
}

function createClaimError(order: Order, reason: string): MithraError {
  return new MithraError(
    `${order.id} is not free: ${reason}. Take another (mithra next --claim), or ask for it (mithra say).`,
  );
}

export async function claimOrder(
  ctx: Context,
  project: Project,
  id: string,
  { worktree = false } = {},
): Promise<ClaimResult> {
  authorizeAndHeartbeat(ctx, project, "claim an order");
  const confirmClaim = await syncBeforeClaim(ctx, project);
  let wasAlreadyClaimed = false;
  const localClaim = await withOrderTransaction(ctx, project, (transaction) => {
    const order = transaction.open(id);
    const claims = listActiveClaims(ctx, project.id);
    const ownClaim = claims.find((claim) => claim.order === order.id && claim.holder === ctx.actor.key);
    wasAlreadyClaimed = ownClaim !== undefined;
    // The user's claim is transferred to a session that runs in the claim's worktree.
    const userClaim = claims.find(
      (claim) =>
        claim.holder === "person" &&
        claim.order === order.id &&
        ctx.actor.kind === "session" &&
        claim.checkout === findCurrentCheckout(ctx, project) &&
        claim.checkout !== project.root,
    );
    const reason = findClaimBlocker(
      ctx,
      claims.filter((claim) => claim !== userClaim && !(worktree && claim === ownClaim)),
      order,
      ctx.actor.key,
    );
    if (reason) throw createClaimError(order, reason);
    const orderBlocker = ownClaim ? undefined : findOrderBlocker(transaction.queue, order);
    if (orderBlocker)
      throw new MithraError(`${order.id} can't be started: ${orderBlocker.message}. See mithra show ${order.id}.`);
    if (userClaim) deleteClaim(ctx, userClaim);
    return createClaim(ctx, project, order);
  });
  const claimed = await confirmClaim(localClaim);
  if (typeof claimed === "string") throw createClaimError(localClaim.order, claimed);
  if (!worktree) return claimed;
  return moveToWorktree(ctx, project, claimed).catch((error) => {
    if (!wasAlreadyClaimed) deleteClaim(ctx, claimed.claim);
    throw error;
  });
}

/** Creates a worktree for work that has no order. */
export async function claimWorktree(ctx: Context, project: Project): Promise<Worktree> {
  authorizeAndHeartbeat(ctx, project, "take a worktree");
  return (await import("../team/worktrees")).ensureWorktree(ctx, project, `work-${createRandomId(5)}`);
}

function findSelectionBlocker(ctx: Context, queue: Queue, claims: Claim[], order: Order): string | undefined {
  if (order.status !== "approved") return `it is ${order.status === "review" ? "in review" : order.status}`;
  if (order.art === "decision") return "it is the user's decision";
  const ownClaim = claims.some((claim) => claim.order === order.id && claim.holder === ctx.actor.key);
  return (
    findOrderBlocker(queue, order)?.message ??
    (ownClaim ? "you hold it already" : findClaimBlocker(ctx, claims, order, ctx.actor.key))
  );
}

export interface NextOrderResult extends Partial<ClaimResult> {
  /** If no order is available, the highest-ranked orders and their blockers. */
  passed: { order: Order; why: string }[];
}

export async function selectNextOrder(
  ctx: Context,
  project: Project,
  { claim = false, worktree = false } = {},
): Promise<NextOrderResult> {
  const selectOrder = (): NextOrderResult => {
    const queue = readQueue(ctx, project);
    const claims = listActiveClaims(ctx, project.id);
    const order = queue.orders.find((candidate) => !findSelectionBlocker(ctx, queue, claims, candidate));
    if (order) return { ...(claim ? createClaim(ctx, project, order) : { order }), passed: [] };
    if (!queue.orders.length && queue.problems[0]) throw new MithraError(`${queue.file}: ${queue.problems[0].message}`);
    return {
      passed: queue.orders.slice(0, 5).map((rankedOrder) => ({
        order: rankedOrder,
        why: findSelectionBlocker(ctx, queue, claims, rankedOrder) ?? "",
      })),
    };
  };
  if (!claim) return selectOrder();
  authorizeAndHeartbeat(ctx, project, "claim an order");
  const confirmClaim = await syncBeforeClaim(ctx, project);
  for (;;) {
    const next = await withBoardLock(ctx, selectOrder);
    const claimed = next.order && (await confirmClaim(next as ClaimResult));
    if (!claimed) return next;
    if (typeof claimed === "string") continue;
    if (!worktree) return { ...claimed, passed: [] };
    const moved = await moveToWorktree(ctx, project, claimed).catch((error) => {
      deleteClaim(ctx, claimed.claim);
      throw error;
    });
    return { ...moved, passed: [] };
  }
}
