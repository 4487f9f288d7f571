// Leases allow one writer per checkout. A lease is valid while its holder is active, so it needs no renewal.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Agent, findActiveAgent, readAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { getStatePath, type Home } from "../storage/home";
import { ignoreMissingFile, listDirectory } from "../system/files";
import { findLockOwner, releaseLock, tryAcquireLock } from "../system/lock";
import { encodeFileName } from "../system/records";

export interface Lease {
  checkout: string;
  holder: string;
}

function getLeasePath(ctx: Home, checkout: string): string {
  return getStatePath(ctx, "leases", encodeFileName(checkout));
}

/** Returns the active agent that holds the lease on `checkout`, the real path of a working tree's root. */
export function findLeaseHolder(ctx: Context, checkout: string): Agent | undefined {
  const key = findLockOwner(getLeasePath(ctx, checkout));
  return key === undefined ? undefined : findActiveAgent(ctx, key, ctx.now());
}

/** Acquires the lease on `checkout` for `key` without waiting. Returns the holder if another agent has it. */
export function acquireLease(ctx: Context, checkout: string, key = ctx.actor.key): Agent | undefined {
  const owner = tryAcquireLock(
    getLeasePath(ctx, checkout),
    key,
    (ownerKey) => !!findActiveAgent(ctx, ownerKey, ctx.now()),
    checkout,
  );
  // Retries if the owner has exited since the attempt.
  return owner === key ? undefined : (readAgent(ctx, owner) ?? acquireLease(ctx, checkout, key));
}

/** Returns all leases, including expired ones. */
export function listLeases(ctx: Home): Lease[] {
  return listDirectory(getStatePath(ctx, "leases")).flatMap((name) => {
    const lockPath = getStatePath(ctx, "leases", name);
    const holder = name.startsWith(".") ? undefined : findLockOwner(lockPath);
    const checkout = holder && ignoreMissingFile(() => readFileSync(join(lockPath, holder), "utf8"));
    return checkout ? { checkout, holder } : [];
  });
}

export function listAgentLeases(ctx: Home, key: string): Lease[] {
  return listLeases(ctx).filter(({ holder }) => holder === key);
}

export function releaseLease(ctx: Home, { checkout, holder }: Lease): void {
  releaseLock(getLeasePath(ctx, checkout), holder);
}
