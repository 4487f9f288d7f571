// A lock is a directory that contains one file, named after its owner. It is acquired by a rename, which succeeds only
// if the target is missing or empty. A dead owner is removed by name, so two waiters cannot both break one stale lock.

import { mkdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getErrorCode, MithraError } from "./errors";
import { ensureDirectory, getTemporaryPath, listDirectory, removePath } from "./files";
import { HEARTBEAT_GRACE_MS, hasRecentHeartbeat, startHeartbeat } from "./heartbeat";
import { identifyProcess, isInOtherNamespace, isRunning } from "./processes";

export function findLockOwner(lockPath: string): string | undefined {
  return listDirectory(lockPath)[0];
}

/** Acquires the lock unless a live owner holds it, without waiting. Returns the resulting owner. */
export function tryAcquireLock(
  lockPath: string,
  owner: string,
  isLive: (owner: string) => boolean,
  content = "",
): string {
  for (;;) {
    const currentOwner = findLockOwner(lockPath);
    if (currentOwner !== undefined && (currentOwner === owner || isLive(currentOwner))) return currentOwner;
    if (currentOwner !== undefined) removePath(join(lockPath, currentOwner));
    const temporaryDirectory = getTemporaryPath(lockPath);
    ensureDirectory(dirname(lockPath));
    try {
      mkdirSync(temporaryDirectory);
      writeFileSync(join(temporaryDirectory, owner), content);
      renameSync(temporaryDirectory, lockPath);
      return owner;
    } catch (error) {
      removePath(temporaryDirectory);
      if (getErrorCode(error) !== "ENOTEMPTY" && getErrorCode(error) !== "EEXIST") throw error;
    }
  }
}

export function releaseLock(lockPath: string, owner: string): void {
  removePath(join(lockPath, owner));
  try {
    rmdirSync(lockPath);
  } catch {
    // Another process has already acquired the lock.
  }
}

let acquisitionCount = 0;

/** Thrown when a live process holds the lock for longer than the timeout. */
export class LockTimeoutError extends MithraError {}

/** Runs `callback` while holding the lock at `lockPath`. Throws `LockTimeoutError` after `timeoutMs`. Not re-entrant. */
export async function withLock<T>(lockPath: string, callback: () => T | Promise<T>, timeoutMs = 30_000): Promise<T> {
  const { pid, started } = identifyProcess(process.pid);
  const ownName = `${pid}-${started}-${acquisitionCount++}`;
  const deadline = process.uptime() + timeoutMs / 1000;
  const graceDeadline = Math.min(deadline, process.uptime() + HEARTBEAT_GRACE_MS / 1000);
  const isOwnerAlive = (owner: string): boolean => {
    const [ownerPid, ownerStarted = ""] = owner.split("-");
    const id = { pid: Number(ownerPid), started: ownerStarted };
    if (!isInOtherNamespace(id)) return isRunning(id);
    return process.uptime() < graceDeadline || hasRecentHeartbeat(join(lockPath, owner));
  };
  for (
    let owner = tryAcquireLock(lockPath, ownName, isOwnerAlive);
    owner !== ownName;
    owner = tryAcquireLock(lockPath, ownName, isOwnerAlive)
  ) {
    if (process.uptime() >= deadline) {
      throw new LockTimeoutError(
        `Process ${owner.split("-")[0]} holds the ${basename(lockPath)} lock. Try again, or end that process.`,
      );
    }
    await new Promise((resolve) => setTimeout(resolve, 3 + Math.random() * 20));
  }
  const stopHeartbeat = startHeartbeat(join(lockPath, ownName));
  try {
    return await callback();
  } finally {
    stopHeartbeat();
    releaseLock(lockPath, ownName);
  }
}
