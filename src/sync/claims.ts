// Replicates claims. A remote claim becomes a local record, which the guard treats like any other claim.
import * as z from "zod/mini";
import { readAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { isClosed } from "../orders/order";
import { readQueue } from "../orders/queue";
import type { Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { HOUR_MS, MINUTE_MS } from "../system/clock";
import { ignoreInvalid, readRecord, writeRecord } from "../system/records";
import { collapseWhitespace } from "../system/text";
import {
  type Claim,
  deleteClaim,
  describeHolder,
  findClaimBlocker,
  findOrderClaim,
  listActiveClaims,
  listStoredClaims,
  revokeClaim,
  writeClaim,
} from "../team/claims";
import type { Machine, SharedClaim } from "./machines";
import { getSyncPath } from "./state";

const CLAIM_TTL_MS = 2 * HOUR_MS;
/** A claim is renewed only at this age, so that the syncs in between have nothing to commit. */
const CLAIM_RENEWAL_AGE_MS = 30 * MINUTE_MS;

/** Returns a token that identifies one acquisition of an order. `holder` includes the machine name. */
function getClaimToken({ holder, order, since }: Claim): string {
  return `${holder} ${order} ${since}`;
}

function readRevokedTokens(ctx: Home): string[] {
  return readRecord(getSyncPath(ctx, "taken.json"), z.array(z.string()), ignoreInvalid) ?? [];
}

/**
 * Records that the user revoked the remote `claim`, so that a sync doesn't restore it and its machine is notified. The
 * caller must hold the board lock.
 */
export function recordRevokedClaim(ctx: Home, claim: Claim): void {
  writeRecord(getSyncPath(ctx, "taken.json"), [...readRevokedTokens(ctx).slice(-50), getClaimToken(claim)]);
}

export function clearRemoteClaims(ctx: Home): void {
  for (const claim of listStoredClaims(ctx)) if (claim.remote) deleteClaim(ctx, claim);
}

export interface ClaimSyncInputs {
  /** This machine's name. `published` is its record on the remote. */
  name: string;
  published?: Machine;
  others: Machine[];
  projects: Map<string, Project>;
}

function findClosedStatus(ctx: Home, project: Project | undefined, order: string): string | undefined {
  const status = project && readQueue(ctx, project).statusOf(order);
  return status && isClosed({ status }) ? status : undefined;
}

function listRemoteClaims(ctx: Context, { others, projects }: ClaimSyncInputs): Claim[] {
  return others.flatMap(({ name, who, claims }) =>
    claims.flatMap(({ expires, ...claim }): Claim[] => {
      const project = projects.get(claim.project);
      if (!project || expires <= ctx.now() || findClosedStatus(ctx, project, claim.order)) return [];
      const identifiers = {
        order: collapseWhitespace(claim.order),
        holder: `${collapseWhitespace(claim.holder)}@${name}`,
      };
      const branch = claim.branch && collapseWhitespace(claim.branch);
      return [{ ...claim, ...identifiers, branch, project: project.id, remote: { machine: name, who, expires } }];
    }),
  );
}

/**
 * Replaces the stored remote claims with `claims`. Writes precede deletions, because the guard reads without a lock.
 */
function mirrorRemoteClaims(ctx: Context, claims: Claim[]): void {
  const getClaimKey = ({ project, order, holder }: Claim): string => `${project} ${order.toLowerCase()} ${holder}`;
  const currentKeys = new Set(claims.map(getClaimKey));
  for (const claim of claims) writeClaim(ctx, claim);
  for (const stored of listStoredClaims(ctx))
    if (stored.remote && !currentKeys.has(getClaimKey(stored))) deleteClaim(ctx, stored);
}

/**
 * Stores the other machines' claims, revokes the local claims that conflict with them, and returns the fields to
 * publish. The caller must hold the board lock, and must have merged the commit that the next push builds on.
 */
export function syncClaims(ctx: Context, inputs: ClaimSyncInputs): Pick<Machine, "claims" | "taken"> {
  const { name, published, others, projects } = inputs;
  const allRemoteClaims = listRemoteClaims(ctx, inputs);
  const taken = readRevokedTokens(ctx).filter((token) =>
    allRemoteClaims.some((claim) => getClaimToken(claim) === token),
  );
  const revokedTokens = new Set([...taken, ...others.flatMap((machine) => machine.taken)]);
  const activeRemoteClaims = allRemoteClaims.filter((claim) => !revokedTokens.has(getClaimToken(claim)));
  mirrorRemoteClaims(ctx, activeRemoteClaims);

  function findLossReason(claim: Claim, confirmed: SharedClaim | undefined): string | undefined {
    if (
      revokedTokens.has(
        getClaimToken({ ...claim, holder: `${claim.holder}@${name}`, since: (confirmed ?? claim).since }),
      )
    )
      return "a user on another machine revoked it";
    const competingClaims = activeRemoteClaims.filter(({ project }) => project === claim.project);
    if (!confirmed) return findClaimBlocker(ctx, competingClaims, { id: claim.order, files: claim.files });
    // Both claims were pushed, so the later one was created after the earlier had expired by that machine's clock.
    const competingClaim = findOrderClaim(competingClaims, claim.order);
    return competingClaim && competingClaim.since > confirmed.since
      ? `it is claimed by ${describeHolder(ctx, competingClaim)}`
      : undefined;
  }

  const claims = listActiveClaims(ctx).flatMap((claim): SharedClaim[] => {
    const { project, order, epic, files, holder, branch, remote } = claim;
    if (remote) return [];
    const confirmed = published?.claims.find(
      (stored) =>
        stored.project === project && stored.order === order && stored.holder === holder && stored.expires > ctx.now(),
    );
    const closedStatus = findClosedStatus(ctx, projects.get(project), order);
    // A run closes its own order a moment before its claim ends.
    if (closedStatus && readAgent(ctx, holder)?.kind === "worker") return [];
    const lossReason = closedStatus ? `it has been closed as ${closedStatus}` : findLossReason(claim, confirmed);
    if (lossReason) revokeClaim(ctx, claim, lossReason);
    const isFresh = confirmed && confirmed.expires - ctx.now() > CLAIM_TTL_MS - CLAIM_RENEWAL_AGE_MS;
    const expires = isFresh ? confirmed.expires : ctx.now() + CLAIM_TTL_MS;
    return lossReason
      ? []
      : [{ project, order, epic, files, holder, since: (confirmed ?? claim).since, branch, expires }];
  });
  return { claims, taken };
}
