// Runs one sync: fetch, merge and push, retried if another machine pushed first. Only the merge holds the board lock.

import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../actors/context";
import { runGit, tryRunGit } from "../git/exec";
import { redactCredentials } from "../git/remote-errors";
import { hasHistory } from "../storage/board-history";
import { getBoardPath, getStatePath, withBoardLock } from "../storage/home";
import { getErrorMessage, MithraError } from "../system/errors";
import { statPath, writeAtomic } from "../system/files";
import { LockTimeoutError, withLock } from "../system/lock";
import { parseJson, parseOrUndefined } from "../system/records";
import { createRandomId, createSlug, getUniqueName } from "../system/text";
import { applyRemoteChanges, validateRemote } from "./apply-merge";
import { syncClaims } from "./claims";
import { commitSyncedBoard, createDetachedCommit, isInHistory, readLocalTree } from "./history";
import {
  getMachinePath,
  indexProjectsById,
  type Machine,
  MachineSchema,
  readMachineRecord,
  readOtherMachines,
} from "./machines";
import { listProjectDirectories } from "./merge/match-projects";
import { isSameTree, readSnapshots, readTree, replaceDirectories } from "./merge/snapshot";
import { openRemote } from "./remote";
import { deliverRemoteLines, listOutgoingLines } from "./room";
import {
  readSkippedProjects,
  readSyncConfig,
  readSyncState,
  type SyncConfig,
  writeSyncConfig,
  writeSyncState,
} from "./state";

/** The timeout of each call to the remote. */
export const SYNC_TIMEOUT_SECONDS = 120;
export const CLAIM_SYNC_TIMEOUT_SECONDS = 8;
const MAX_SYNC_ATTEMPTS = 10;

export interface SyncResult {
  /** The number of local board files that changed. */
  received: number;
  sent: boolean;
}

/** Returns a new identity for this machine. */
export function createMachineIdentity(ctx: Context): Pick<SyncConfig, "id" | "name" | "host" | "inode"> {
  const host = hostname();
  return {
    id: createRandomId(12),
    name: createSlug(host.split(".")[0] ?? "") || "machine",
    host,
    inode: statPath(ctx.home)?.ino ?? 0,
  };
}

/**
 * Returns `syncConfig`, with a new identity if the home directory was copied to another computer. Two machines with one
 * identity would ignore each other's claims.
 */
function ensureUniqueIdentity(ctx: Context, syncConfig: SyncConfig): SyncConfig {
  const identity = createMachineIdentity(ctx);
  return syncConfig.host !== identity.host && syncConfig.inode !== identity.inode
    ? { ...syncConfig, ...identity }
    : syncConfig;
}

function readHeadCommit(ctx: Context): Promise<string> {
  return runGit(getBoardPath(ctx), ["rev-parse", "HEAD"]);
}

/** Applies the other machines' records, and writes this machine's record. Returns whether that record changed. */
async function publishMachineRecord(ctx: Context, syncConfig: SyncConfig, tip: string | undefined): Promise<boolean> {
  const path = getMachinePath(syncConfig.id);
  const publishedJson = tip && (await tryRunGit(getBoardPath(ctx), ["cat-file", "blob", `${tip}:${path}`])).out;
  const published = parseOrUndefined(parseJson(publishedJson), MachineSchema);
  const others = [...readOtherMachines(ctx, syncConfig.id).values()];
  const projects = indexProjectsById(ctx);
  // A name belongs to the machine that pushed it first.
  const name = getUniqueName(syncConfig.name, (candidate) => others.some((other) => other.name === candidate), "-");
  if (name !== syncConfig.name) writeSyncConfig(ctx, Object.assign(syncConfig, { name }));
  await deliverRemoteLines(ctx, projects, others, name);
  const previousRecord = readMachineRecord(ctx, syncConfig.id);
  const machine: Machine = {
    name,
    who: syncConfig.who,
    ...syncClaims(ctx, { name, published, others, projects }),
    room: listOutgoingLines(ctx, projects, previousRecord?.room ?? []),
  };
  // Parsing normalizes the key order, so equal records serialize identically.
  const [before, after] = [previousRecord, machine].map((record) =>
    JSON.stringify(parseOrUndefined(record, MachineSchema), null, 1),
  );
  if (before !== after) writeAtomic(getBoardPath(ctx, path), `${after}\n`);
  return before !== after;
}

/** Returns the commit to push, or undefined if the remote is up to date. Skipped projects keep their remote content. */
async function prepareCommitToPush(
  ctx: Context,
  syncConfig: SyncConfig,
  tip: string | undefined,
): Promise<string | undefined> {
  const head = await readHeadCommit(ctx);
  if (head === tip) return undefined;
  const skippedDirectories = readSkippedProjects(ctx).map(({ name, theirs }): [string, string?] => [name, theirs]);
  const [ours, theirs] = await Promise.all([
    readLocalTree(ctx).then((tree) => replaceDirectories(ctx, tree, skippedDirectories)),
    readTree(ctx, tip, redactCredentials(syncConfig.url)),
  ]);
  if (isSameTree(ours, theirs)) return undefined;
  const changed = { ...ours, files: new Map([...ours.files].filter(([path, id]) => theirs.files.get(path) !== id)) };
  // An editor can have saved an invalid file since the merge. The next sync skips that project.
  const broken = listProjectDirectories((await readSnapshots(ctx, [changed]))(changed)).find(
    ({ name, broken }) => broken && !skippedDirectories.some(([other]) => other === name),
  );
  if (broken) throw new MithraError(`${getBoardPath(ctx)}/${broken.broken}`);
  return skippedDirectories.length ? createDetachedCommit(ctx, ours, syncConfig.name) : head;
}

/** Runs the sync attempts. `syncConfig` is saved as soon as the remote has been validated. */
async function fetchMergePush(ctx: Context, syncConfig: SyncConfig, timeoutSeconds: number): Promise<SyncResult> {
  await withBoardLock(ctx, () => (hasHistory(ctx) ? undefined : commitSyncedBoard(ctx, syncConfig.name)));
  const remote = openRemote(ctx, syncConfig.url, timeoutSeconds);
  let received = 0;
  let rejection: { tip?: string; error: unknown; count: number } | undefined;
  for (let attempt = 0; attempt < MAX_SYNC_ATTEMPTS; attempt++) {
    const tip = await remote.tip();
    // A push can also fail during a concurrent push, so only a repeated rejection at the same tip is final.
    if (rejection && rejection.tip === tip && rejection.count > 1) throw rejection.error;
    const isNew = tip !== undefined && !(await isInHistory(ctx, tip));
    if (isNew) await remote.fetch();
    if (isNew) await validateRemote(ctx, syncConfig.url, tip);
    if (JSON.stringify(readSyncConfig(ctx)) !== JSON.stringify(syncConfig)) writeSyncConfig(ctx, syncConfig);
    const merged = await withBoardLock(ctx, async (): Promise<{ commit?: string } | undefined> => {
      await commitSyncedBoard(ctx, syncConfig.name);
      // Merges even if only this side changed, so that a locally missing order is restored instead of deleted remotely.
      const differs = tip !== (await readHeadCommit(ctx));
      const changedFileCount = differs ? await applyRemoteChanges(ctx, syncConfig, tip) : 0;
      if (changedFileCount === undefined) return undefined;
      received += changedFileCount;
      if (!(await publishMachineRecord(ctx, syncConfig, tip)) && !differs) return {};
      await commitSyncedBoard(ctx, syncConfig.name);
      return { commit: await prepareCommitToPush(ctx, syncConfig, tip) };
    });
    if (!merged) continue;
    try {
      if (merged.commit) await remote.push(merged.commit);
      return { received, sent: merged.commit !== undefined };
    } catch (error) {
      rejection = { tip, error, count: rejection && rejection.tip === tip ? rejection.count + 1 : 1 };
      await sleep(Math.random() * 100 * (attempt + 1));
    }
  }
  throw new MithraError(
    `The board changed ${MAX_SYNC_ATTEMPTS} times while it was being synced. Nothing is lost; sync again.`,
  );
}

/** Syncs and records the result, except for the failure of a new remote. The caller must hold the sync lock. */
export async function syncOnce(ctx: Context, syncConfig: SyncConfig, timeoutSeconds: number): Promise<SyncResult> {
  const tried = ctx.now();
  try {
    const result = await fetchMergePush(ctx, syncConfig, timeoutSeconds);
    writeSyncState(ctx, { tried, succeeded: tried });
    return result;
  } catch (error) {
    if (readSyncConfig(ctx)?.url === syncConfig.url)
      writeSyncState(ctx, { ...readSyncState(ctx), tried, failure: getErrorMessage(error) });
    throw error;
  }
}

/** Runs `callback` while holding the sync lock. */
export function withSyncLock<T>(ctx: Context, timeoutSeconds: number, callback: () => Promise<T>): Promise<T> {
  let isAcquired = false;
  const runCallback = (): Promise<T> => {
    isAcquired = true;
    return callback();
  };
  return withLock(getStatePath(ctx, "locks", "sync"), runCallback, timeoutSeconds * 1000).catch((error) => {
    if (isAcquired || !(error instanceof LockTimeoutError)) throw error;
    throw new MithraError("Another sync on this machine is still waiting for the remote. Try again later.");
  });
}

export function requireSyncConfig(ctx: Context): SyncConfig {
  const syncConfig = readSyncConfig(ctx);
  if (syncConfig) return syncConfig;
  throw new MithraError(
    "This board is not shared. Make an empty, private git repository, then: mithra sync <its address>",
  );
}

export function syncBoard(ctx: Context, timeoutSeconds = SYNC_TIMEOUT_SECONDS): Promise<SyncResult> {
  return withSyncLock(ctx, timeoutSeconds, () =>
    syncOnce(ctx, ensureUniqueIdentity(ctx, requireSyncConfig(ctx)), timeoutSeconds),
  );
}

/** Syncs the board. Returns the error message on failure, or undefined on success. */
export function trySyncBoard(ctx: Context, timeoutSeconds: number): Promise<string | undefined> {
  return syncBoard(ctx, timeoutSeconds).then(() => undefined, getErrorMessage);
}
