// Confirms claims on a shared board, where a claim is valid only after it has been pushed.

import type { Context } from "../actors/context";
import { getApprovalFingerprint } from "../orders/edit";
import { normalizeId, type Order } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findRunBlocker } from "../orders/runnable";
import { findProjectById, type Project } from "../projects/registry";
import {
  deleteRevocationNotice,
  findClaimBlocker,
  findOrderClaim,
  listActiveClaims,
  listAgentClaims,
} from "../team/claims";
import { describeRemoteLandings } from "./landed-commits";
import { findDispatcherBlocker } from "./ownership";
import { trySyncBoard } from "./sync";

/**
 * Returns the reason that `holder` lost its claim on `order` in a sync, or undefined if it didn't. Deletes the
 * redundant revocation notice.
 */
export function findClaimLossReason(ctx: Context, project: Project, order: Order, holder: string): string | undefined {
  if (
    findOrderClaim(
      listAgentClaims(ctx, holder).filter((claim) => claim.project === project.id),
      order.id,
    )
  )
    return undefined;
  deleteRevocationNotice(ctx, holder, order.id);
  return (
    findClaimBlocker(ctx, listActiveClaims(ctx, project.id), order, holder) ??
    "it was closed or taken on another machine"
  );
}

/** Returns a line for each dependency of `orderId` whose commit is missing from the local repository. */
export function listMissingDependencies(ctx: Context, project: Project, orderId: string): Promise<string[]> {
  const queue = readQueue(ctx, project);
  const order = queue.get(orderId);
  const epic = order?.epic ? queue.get(order.epic) : undefined;
  const after = [...(order?.after ?? []), ...(epic?.after ?? [])].map(normalizeId);
  return after.length
    ? describeRemoteLandings(ctx, project, ({ id }) => after.includes(normalizeId(id)))
    : Promise.resolve([]);
}

/** Syncs the board, and updates `project` in place if it was renamed. Returns the error message if the sync failed. */
export async function syncDuringRun(ctx: Context, project: Project): Promise<string | undefined> {
  const failure = await trySyncBoard(ctx, 30);
  const { name, folder } = findProjectById(ctx, project.id) ?? project;
  Object.assign(project, { name, folder });
  return failure;
}

/** Pushes a run's claim. Returns the reason that the run must stop according to the merged board, or undefined. */
export async function confirmRunClaim(
  ctx: Context,
  project: Project,
  order: Order,
  holder: string,
): Promise<string | undefined> {
  const failure = await syncDuringRun(ctx, project);
  if (failure) return `its claim could not be pushed: ${failure}`;
  const queue = readQueue(ctx, project);
  const currentOrder = queue.get(order.id);
  if (!currentOrder || getApprovalFingerprint(currentOrder) !== getApprovalFingerprint(order))
    return "it was changed or closed on another machine";
  return (
    findClaimLossReason(ctx, project, order, holder) ??
    findRunBlocker(currentOrder, { queue })?.message ??
    findDispatcherBlocker(ctx, project)
  );
}
