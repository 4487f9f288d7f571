// Releases claims and leases, and records the branch that a claim's work is on.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { findCheckout, findCurrentBranch, guessDefaultBranch, listPreviousBranches } from "../git/repository";
import { getOrder } from "../orders/find";
import { findRegisteredProject, type Project } from "../projects/registry";
import { recordEvent } from "../storage/events";
import { withBoardLock } from "../storage/home";
import { recordRevokedClaim } from "../sync/claims";
import { MithraError } from "../system/errors";
import { statPath } from "../system/files";
import { readOrderCheckout, writeOrderCheckout } from "../team/checkouts";
import { type Claim, deleteClaim, describeHolder, listActiveClaims, revokeClaim } from "../team/claims";
import { recordHeartbeat } from "../team/heartbeat";
import { acquireLease, findLeaseHolder, listAgentLeases, releaseLease } from "../team/leases";
import { enqueueMessage } from "../team/mailbox";
import { recordUncommittedWork } from "../team/uncommitted-work";

/** Records the claim's branch and uncommitted files for `done`, for the dispatcher and for the next holder. */
export function recordClaimBranch(ctx: Context, project: Project, claim: Claim): Claim {
  const checkout = claim.checkout && statPath(claim.checkout) ? findCheckout(claim.checkout) : undefined;
  if (!checkout || claim.remote) return claim;
  recordUncommittedWork(ctx, claim);
  const defaultBranch = guessDefaultBranch({ ...project, ...checkout });
  const branch = [findCurrentBranch(checkout), ...listPreviousBranches(checkout, claim.since)].find(
    (name) => name && name !== defaultBranch,
  );
  if (!branch) return claim;
  const orderCheckout = readOrderCheckout(ctx, project, claim.order);
  if (orderCheckout?.branch !== branch && (!orderCheckout || orderCheckout.checkout === checkout.root)) {
    writeOrderCheckout(ctx, project, {
      id: claim.order,
      checkout: checkout.root,
      branch,
      worktree: orderCheckout?.worktree ?? false,
    });
  }
  return { ...claim, branch };
}

export function authorizeAndHeartbeat(ctx: Context, project: Project, operation: string): void {
  assertNotWorker(ctx, operation);
  assertProjectAccess(ctx, project);
  recordHeartbeat(ctx);
}

/** Returns the checkout of `project` that contains the working directory, or else its main checkout. */
export function findCurrentCheckout(ctx: Context, project: Project): string | undefined {
  const checkout = findCheckout(ctx.cwd);
  return checkout && findRegisteredProject(ctx, checkout)?.id === project.id ? checkout.root : project.root;
}

export interface ReleaseResult {
  orders: string[];
  checkouts: string[];
}

function takeOverCheckout(ctx: Context, project: Project): string[] {
  const checkout = findCurrentCheckout(ctx, project);
  const holder = checkout ? findLeaseHolder(ctx, checkout) : undefined;
  if (!checkout || !holder || holder.key === ctx.actor.key) return [];
  releaseLease(ctx, { checkout, holder: holder.key });
  if (ctx.actor.kind === "session") acquireLease(ctx, checkout);
  enqueueMessage(ctx, holder.key, `The user has taken ${checkout} from this session.`);
  return [checkout];
}

/** Releases the claim on `id`. Without `id`, releases the actor's claims and leases or, with `force`, the current checkout's lease. */
export async function releaseClaims(
  ctx: Context,
  project: Project,
  { id, force = false }: { id?: string; force?: boolean },
): Promise<ReleaseResult> {
  authorizeAndHeartbeat(ctx, project, "release anything");
  const order = id === undefined ? undefined : getOrder(ctx, project, id).id;
  const released = await withBoardLock(ctx, (): ReleaseResult => {
    if (force && !order) return { orders: [], checkouts: takeOverCheckout(ctx, project) };
    const claims = listActiveClaims(ctx, project.id).filter((claim) =>
      order ? claim.order === order : claim.holder === ctx.actor.key,
    );
    for (const claim of claims) {
      const isOwnClaim = claim.holder === ctx.actor.key;
      if (!isOwnClaim && !force)
        throw new MithraError(
          `${claim.order} is claimed by ${describeHolder(ctx, claim)}. To revoke the claim: mithra release ${claim.order} --force`,
        );
      recordClaimBranch(ctx, project, claim);
      if (claim.remote) recordRevokedClaim(ctx, claim);
      if (isOwnClaim) deleteClaim(ctx, claim);
      else revokeClaim(ctx, claim, "the user revoked it");
    }
    const isInProject = (checkout: string): boolean => {
      const gitCheckout = findCheckout(checkout);
      return gitCheckout !== undefined && findRegisteredProject(ctx, gitCheckout)?.id === project.id;
    };
    const leases = order
      ? claims.flatMap(({ checkout, holder }) =>
          listAgentLeases(ctx, holder).filter((lease) => lease.checkout === checkout && checkout !== project.root),
        )
      : listAgentLeases(ctx, ctx.actor.key).filter(({ checkout }) => isInProject(checkout));
    for (const lease of leases) releaseLease(ctx, lease);
    return { orders: claims.map((claim) => claim.order), checkouts: leases.map(({ checkout }) => checkout) };
  });
  if (released.orders.length) recordEvent(ctx, { type: "claim-released", project: project.id });
  return released;
}
