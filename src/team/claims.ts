// A claim is a lease on an order. It stores a copy of the order's globs, so the guard never reads the orders.
import { basename } from "node:path";
import * as z from "zod/mini";
import { findActiveAgent, getAgentPath, getLastActiveTime, IDLE_TIMEOUT_MS, readAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { findCheckout } from "../git/repository";
import { getStatePath, type Home } from "../storage/home";
import { formatTimeAgo } from "../system/clock";
import { listDirectory, removePath, statPath } from "../system/files";
import { doGlobsOverlap, matchesGlob } from "../system/globs";
import { encodeFileName, ignoreInvalid, readRecords, writeRecord } from "../system/records";

export const ClaimSchema = z.object({
  /** The project's id. */
  project: z.string(),
  order: z.string(),
  epic: z.optional(z.string()),
  files: z.array(z.string()),
  /** For a goal's piece: the other pieces, whose files it may not write, whether or not they are running. */
  siblings: z.optional(z.array(z.object({ order: z.string(), files: z.array(z.string()) }))),
  /** An agent's key, or `person`. */
  holder: z.string(),
  since: z.number(),
  checkout: z.optional(z.string()),
  branch: z.optional(z.string()),
  /** Set on the local copy of another machine's claim. */
  remote: z.optional(z.object({ machine: z.string(), who: z.string(), expires: z.number() })),
});
export type Claim = z.infer<typeof ClaimSchema>;

function getClaimPath(ctx: Home, { project, order, holder }: Claim): string {
  return getStatePath(ctx, "claims", project, `${encodeFileName(`${order.toLowerCase()}.${holder}`)}.json`);
}

/** Writes `claim`. For a new claim, the caller must hold the board lock and have called `findClaimBlocker`. */
export function writeClaim(ctx: Home, claim: Claim): void {
  writeRecord(getClaimPath(ctx, claim), claim, { durable: false });
}

export function deleteClaim(ctx: Home, claim: Claim): void {
  removePath(getClaimPath(ctx, claim));
}

/** Substitutes for an invalid claim record. Its globs are unknown, so it covers every file while its holder is active. */
function inferClaim(project: string, file: string): Claim | undefined {
  const [, order, holder] = basename(file).match(/^(.+)\.([^.]+)\.json$/) ?? [];
  return order && holder ? { project, order, holder, files: ["**"], since: statPath(file)?.mtimeMs ?? 0 } : undefined;
}

/** Returns the claims of `project`, or of all projects, including expired claims. */
export function listStoredClaims(ctx: Home, project?: string): Claim[] {
  const projects = project ? [project] : listDirectory(getStatePath(ctx, "claims"));
  return projects.flatMap((id) =>
    readRecords(getStatePath(ctx, "claims", id), ClaimSchema, ({ file }) => inferClaim(id, file)),
  );
}

/** Returns the holder's last-active time. For the user, that is the modification time of the checkout's git index. */
function getHolderActiveTime(ctx: Home, { holder, since, checkout }: Claim): number {
  if (holder !== "person") return getLastActiveTime(ctx, holder);
  const gitDir = checkout && findCheckout(checkout)?.gitDir;
  return Math.max(since, (gitDir && statPath(`${gitDir}/index`)?.mtimeMs) || 0);
}

export function isClaimActive(ctx: Context, claim: Claim): boolean {
  if (claim.remote) return claim.remote.expires > ctx.now();
  return claim.holder === "person"
    ? ctx.now() - getHolderActiveTime(ctx, claim) < IDLE_TIMEOUT_MS
    : !!findActiveAgent(ctx, claim.holder, ctx.now());
}

export function listActiveClaims(ctx: Context, project?: string): Claim[] {
  return listStoredClaims(ctx, project).filter((claim) => isClaimActive(ctx, claim));
}

export function listAgentClaims(ctx: Home, key: string): Claim[] {
  return listStoredClaims(ctx).filter(({ holder }) => holder === key);
}

export function findOrderClaim(claims: Claim[], order: string): Claim | undefined {
  return claims.find((claim) => claim.order.toLowerCase() === order.toLowerCase());
}

/** Deletes `claim` and stores a notice with `reason`, which the guard delivers before the holder's next write. */
export function revokeClaim(ctx: Home, claim: Claim, reason: string): void {
  const notice = `This session has lost ${claim.order}: ${reason}. Claim it again before you continue: mithra claim ${claim.order}`;
  if (readAgent(ctx, claim.holder))
    writeRecord(getAgentPath(ctx, claim.holder, "lost", `${encodeFileName(claim.order)}.json`), notice);
  deleteClaim(ctx, claim);
}

export const EXPIRED_CLAIM_REASON = `its claim expired after ${IDLE_TIMEOUT_MS / 60_000} idle minutes`;

/** Returns and deletes the notices that `revokeClaim` stored for agent `key`. */
export function consumeRevocationNotices(ctx: Home, key: string): string[] {
  const notices = readRecords(getAgentPath(ctx, key, "lost"), z.string(), ignoreInvalid);
  for (const name of notices.length ? listDirectory(getAgentPath(ctx, key, "lost")) : [])
    removePath(getAgentPath(ctx, key, "lost", name));
  return notices;
}

export function deleteRevocationNotice(ctx: Home, key: string, order: string): void {
  removePath(getAgentPath(ctx, key, "lost", `${encodeFileName(order)}.json`));
}

export function describeAgent(ctx: Context, key: string): string {
  const agent = readAgent(ctx, key);
  if (!agent) return key === "person" ? "the user" : key;
  if (agent.kind === "worker") return `a worker (run ${agent.run})`;
  return key === ctx.actor.key
    ? "this session"
    : `session ${key} (pid ${agent.pid}, active ${formatTimeAgo(getLastActiveTime(ctx, key), ctx.now())})`;
}

export function describeHolder(ctx: Context, claim: Claim): string {
  return claim.remote ? `${claim.remote.who} on ${claim.remote.machine}` : describeAgent(ctx, claim.holder);
}

/** Returns whether `path`, relative to a checkout, matches `files` or is a directory that contains a claimed file. */
export function matchesClaimedPath({ files }: Pick<Claim, "files">, path: string): boolean {
  return path !== "" && files.some((glob) => matchesGlob(path, glob) || glob.startsWith(`${path}/`));
}

interface ClaimConflict {
  claim: Claim;
  /** The order's glob that overlaps the claim's files. Undefined if the claim is on the order itself. */
  glob?: string;
}
type ClaimTarget = { id: string; files: string[] };

/** Returns the first of the active `claims` that prevents agent `key` from claiming `order`, or undefined. */
export function findClaimConflict(claims: Claim[], order: ClaimTarget, key?: string): ClaimConflict | undefined {
  // The user may be several terminals or scripts, so the user's claims conflict with each other.
  const otherClaims = claims.filter(({ holder }) => holder !== key || holder === "person");
  const orderClaim = findOrderClaim(otherClaims, order.id);
  if (orderClaim) return { claim: orderClaim };
  for (const claim of otherClaims) {
    const glob = order.files.find((orderGlob) =>
      claim.files.some((claimedGlob) => doGlobsOverlap(orderGlob, claimedGlob)),
    );
    if (glob) return { claim, glob };
  }
  return undefined;
}

/** Returns the message for a conflict. `orderName` is the display name of the claimed order. */
export function describeClaimConflict(ctx: Context, { claim, glob }: ClaimConflict, orderName = claim.order): string {
  const holder = describeHolder(ctx, claim);
  return glob ? `${glob} is claimed for ${orderName} by ${holder}` : `it is claimed by ${holder}`;
}

/** Returns the reason that the active `claims` prevent agent `key` from claiming `order`, or undefined. */
export function findClaimBlocker(ctx: Context, claims: Claim[], order: ClaimTarget, key?: string): string | undefined {
  const conflict = findClaimConflict(claims, order, key);
  return conflict && describeClaimConflict(ctx, conflict);
}
