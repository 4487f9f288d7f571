// Enforces one writer per checkout, and denies writes to files that another agent has claimed.
import type { Context } from "../actors/context";
import { formatList, truncateText } from "../system/text";
import {
  type Claim,
  describeAgent,
  describeHolder,
  listActiveClaims,
  listAgentClaims,
  matchesClaimedPath,
} from "../team/claims";
import { acquireLease, findLeaseHolder } from "../team/leases";
import { recordWrite } from "../team/write-log";
import type { CheckoutWrite } from "./analyze";
import { createDenial, type Decision } from "./types";

/** Limits the write log entries per call, since a generated command can name thousands of files. */
const MAX_RECORDED_WRITES = 50;
const WORKER_HINT = "Change only your own order's files, or report blocked.";

function selectOnePerCheckout(changes: CheckoutWrite[]): CheckoutWrite[] {
  return [...new Map(changes.map((change) => [change.checkout.root, change])).values()];
}

function checkSiblings(ownClaim: Claim, changes: CheckoutWrite[]): Decision | undefined {
  for (const { path } of changes.filter(
    ({ project, path }) => project?.id === ownClaim.project && !matchesClaimedPath(ownClaim, path),
  )) {
    const owner = ownClaim.siblings?.find((sibling) => matchesClaimedPath(sibling, path))?.order;
    if (owner)
      return createDenial(
        "claim",
        `${truncateText(path, 200)} belongs to ${owner}, another piece of this goal.\n${WORKER_HINT}`,
      );
  }
  return undefined;
}

export function checkClaims(ctx: Context, changes: CheckoutWrite[]): Decision | undefined {
  for (const id of new Set(changes.flatMap(({ project }) => project?.id ?? []))) {
    for (const claim of listActiveClaims(ctx, id)) {
      if (claim.holder === ctx.actor.key) {
        const siblingDenial = claim.siblings && checkSiblings(claim, changes);
        if (siblingDenial) return siblingDenial;
        continue;
      }
      // The user's claim also covers a session that runs in the claim's checkout.
      const isOutside = ({ checkout }: CheckoutWrite): boolean =>
        claim.holder !== "person" || claim.checkout !== checkout.root;
      const claimedWrite = changes.find(
        (change) => change.project?.id === id && isOutside(change) && matchesClaimedPath(claim, change.path),
      );
      if (!claimedWrite) continue;
      const hint =
        ctx.actor.kind === "worker"
          ? WORKER_HINT
          : `Work on something else, or ask for it: mithra say "@${claim.order} …"`;
      return createDenial(
        "claim",
        `${truncateText(claimedWrite.path, 200)} is claimed for ${claim.order} by ${describeHolder(ctx, claim)}.\n${hint}`,
      );
    }
  }
  return undefined;
}

function createLeaseDenial(ctx: Context, { checkout, project }: CheckoutWrite, holder: string): Decision {
  const holderOrders = listAgentClaims(ctx, holder).map(({ order }) => order);
  const ownClaim = listAgentClaims(ctx, ctx.actor.key).find((claim) => claim.project === project?.id);
  const worktreeHint =
    ownClaim?.checkout && ownClaim.checkout !== checkout.root
      ? `Your own checkout is ${ownClaim.checkout}; work there.`
      : `Use a separate checkout: mithra claim ${ownClaim ? `${ownClaim.order} ` : ""}--worktree${project ? ` --project ${project.name}` : ""}`;
  return createDenial(
    "lease",
    `${checkout.root} is being edited by ${describeAgent(ctx, holder)}${holderOrders.length ? `, on ${formatList(holderOrders, 3)}` : ""}.\n${worktreeHint}\nOnly if the user wants to revoke that lease: mithra release --force`,
  );
}

/** Returns a denial for the first checkout whose lease, according to `findHolder`, another agent holds. */
export function checkLeases(
  ctx: Context,
  changes: CheckoutWrite[],
  findHolder = findLeaseHolder,
): Decision | undefined {
  for (const change of selectOnePerCheckout(changes)) {
    const holder = findHolder(ctx, change.checkout.root);
    if (holder && holder.key !== ctx.actor.key) return createLeaseDenial(ctx, change, holder.key);
  }
  return undefined;
}

/** Acquires the leases of all checkouts in `changes`, or none. Returns a denial on a conflict. */
export function acquireLeases(ctx: Context, changes: CheckoutWrite[]): Decision | undefined {
  return (
    (selectOnePerCheckout(changes).length > 1 ? checkLeases(ctx, changes) : undefined) ??
    checkLeases(ctx, changes, acquireLease)
  );
}

export function recordWrites(ctx: Context, changes: CheckoutWrite[]): void {
  for (const { checkout, project, path } of new Set([
    ...changes.slice(0, MAX_RECORDED_WRITES),
    ...selectOnePerCheckout(changes),
  ]))
    recordWrite(ctx, checkout, project?.id, path);
}
