// Saves a copy of the worker's checkout right after `setup`, so that the checks need no second `setup`.
// The copy is outside the worker's sandbox. It returns to the checkout's path, which virtual environments and the
// scripts in node_modules/.bin contain.
import { execFile } from "node:child_process";
import { renameSync } from "node:fs";
import { promisify } from "node:util";
import { isSandboxEnabled } from "../config/settings";
import { statPath } from "../system/files";
import { removeScratchDirectory } from "../system/temp-directory";
import { getCheckSettingsFingerprint } from "./baseline";
import type { PreparedCheckout } from "./build-output";
import type { Workspace } from "./workspace";

interface SetupSnapshot {
  checkout: string;
  prepared: PreparedCheckout;
  settings: string;
}

/** By the path of the copy. A copy that this process did not create is never used. */
const snapshots = new Map<string, SetupSnapshot>();

function getSnapshotPath(scratch: string): string {
  return `${scratch}.setup`;
}

/** Call it before any code of the worker is in `checkout`. If copying fails, the checks run `setup` again. */
export async function saveSetupSnapshot(
  { ctx, project, scratch, signal }: Workspace,
  checkout: string,
  prepared: PreparedCheckout,
): Promise<void> {
  // Only Linux's sandbox ends all of a worker's processes, which could otherwise write to the restored copy.
  if (process.platform !== "linux" || !isSandboxEnabled(ctx, project)) return;
  const path = getSnapshotPath(scratch);
  try {
    // Hard links would share their content with the worker's files.
    await promisify(execFile)("cp", ["-a", "--reflink=auto", "-T", checkout, path], { signal });
    snapshots.set(path, { checkout, prepared, settings: getCheckSettingsFingerprint(ctx, project) });
  } catch {
    await removeScratchDirectory(path);
    signal?.throwIfAborted();
  }
}

/**
 * Moves the copy to the path of the worker's removed checkout, and returns it. Returns undefined if there is no copy,
 * if that checkout was retained, or if `setupCommit` or a setting differs. The caller removes the checkout.
 */
export function restoreSetupSnapshot(
  { ctx, project, scratch }: Workspace,
  setupCommit: string,
): SetupSnapshot | undefined {
  const path = getSnapshotPath(scratch);
  const snapshot = snapshots.get(path);
  snapshots.delete(path);
  if (snapshot?.prepared.setupCommit !== setupCommit || statPath(snapshot.checkout)) return undefined;
  if (snapshot.settings !== getCheckSettingsFingerprint(ctx, project)) return undefined;
  renameSync(path, snapshot.checkout);
  return snapshot;
}

/** The background removals of used checkouts, by path. */
const removals = new Map<string, Promise<void>>();

function getDiscardPath(scratch: string, user: "worker" | "checks"): string {
  return `${scratch}.${user}`;
}

/** Frees the path `checkout` at once, and removes its files while the run continues. `deleteSetupSnapshot` awaits that. */
export function discardCheckout(scratch: string, checkout: string, user: "worker" | "checks"): Promise<void> {
  const path = getDiscardPath(scratch, user);
  try {
    renameSync(checkout, path);
  } catch {
    return removeScratchDirectory(checkout);
  }
  removals.set(path, removeScratchDirectory(path));
  return Promise.resolve();
}

export function hasSetupSnapshot(scratch: string): boolean {
  return snapshots.has(getSnapshotPath(scratch));
}

/** Removes the copy and the discarded checkouts, including those of a killed process. */
export async function deleteSetupSnapshot(scratch: string): Promise<void> {
  snapshots.delete(getSnapshotPath(scratch));
  for (const path of [getSnapshotPath(scratch), getDiscardPath(scratch, "worker"), getDiscardPath(scratch, "checks")]) {
    await (removals.get(path) ?? removeScratchDirectory(path));
    removals.delete(path);
  }
}
