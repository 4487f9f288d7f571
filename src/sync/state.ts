// The local records of a sync: configuration, last result, skipped projects, merge notices and remote approvals. They
// are plain files, so hooks can read them cheaply.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getStatePath, type Home, withBoardLock } from "../storage/home";
import { type BatchWrite, createBatchWrite } from "../storage/write-batch";
import { removePath, writeAtomic } from "../system/files";
import { ignoreInvalid, readRecord, writeRecord } from "../system/records";

const SyncConfigSchema = z.object({
  url: z.string(),
  /** The name of this machine's directory under board/machines/. */
  id: z.string(),
  /** The display name, which the `dispatcher` setting refers to. */
  name: z.string(),
  who: z.string(),
  /** The host name and the home directory's inode at connection time. A copy on another computer differs in both. */
  host: z.string(),
  inode: z.number(),
});
export type SyncConfig = z.infer<typeof SyncConfigSchema>;

const SyncStateSchema = z.object({
  tried: z.optional(z.number()),
  succeeded: z.optional(z.number()),
  /** The error message of the last attempt. */
  failure: z.optional(z.string()),
});
export type SyncState = z.infer<typeof SyncStateSchema>;

export function getSyncPath(ctx: Home, ...path: string[]): string {
  return getStatePath(ctx, "sync", ...path);
}

/** Returns the sync configuration, or undefined if the board is not shared. */
export function readSyncConfig(ctx: Home): SyncConfig | undefined {
  return readRecord(getSyncPath(ctx, "link.json"), SyncConfigSchema);
}

/** Returns the sync configuration, or the one that `sync --off` saved. */
export function readLastSyncConfig(ctx: Home): SyncConfig | undefined {
  return readSyncConfig(ctx) ?? readRecord(getSyncPath(ctx, "last-link.json"), SyncConfigSchema);
}

export function writeSyncConfig(
  ctx: Home,
  syncConfig: SyncConfig | undefined,
  recordName: "link" | "last-link" = "link",
): void {
  const file = getSyncPath(ctx, `${recordName}.json`);
  // The URL may contain a token.
  if (syncConfig) writeAtomic(file, JSON.stringify(syncConfig), { mode: 0o600 });
  else removePath(file);
}

export function readSyncState(ctx: Home): SyncState {
  return (
    readRecord(getSyncPath(ctx, "state.json"), SyncStateSchema, ({ description }) => ({ failure: description })) ?? {}
  );
}

export function writeSyncState(ctx: Home, state: SyncState): void {
  writeRecord(getSyncPath(ctx, "state.json"), state, { durable: false });
}

const SkippedProjectSchema = z.object({
  name: z.string(),
  why: z.string(),
  /** The project directory at the merge base and on the remote, each as `<commit>:<path>`. */
  base: z.optional(z.string()),
  theirs: z.optional(z.string()),
});
export type SkippedProject = z.infer<typeof SkippedProjectSchema>;

export function readSkippedProjects(ctx: Home): SkippedProject[] {
  return readRecord(getSyncPath(ctx, "aside.json"), z.array(SkippedProjectSchema)) ?? [];
}

export function recordSkippedProjects(ctx: Home, skippedProjects: SkippedProject[]): BatchWrite[] {
  return skippedProjects.length || readSkippedProjects(ctx).length
    ? [createBatchWrite(getSyncPath(ctx, "aside.json"), JSON.stringify(skippedProjects))]
    : [];
}

export function describeSkippedProject({ name, why }: SkippedProject): string {
  return `${name} is not synced until this is fixed: ${why}`;
}

export const FORMAT_RAISED_NOTICE =
  "An order uses start or repeat, so the board now has format 2. A machine with Mithra 0.10.0 neither syncs nor runs orders until you update it: claude plugin update mithra@mithra";

export function getNoticesPath(ctx: Home): string {
  return getSyncPath(ctx, "notices.json");
}

/** Returns the merge notices that `mithra sync` has not yet printed. */
export function readNotices(ctx: Home): string[] {
  return readRecord(getNoticesPath(ctx), z.array(z.string()), ignoreInvalid) ?? [];
}

export function consumeNotices(ctx: Home): string[] {
  const notices = readNotices(ctx);
  if (notices.length) removePath(getNoticesPath(ctx));
  return notices;
}

export function dismissNotice(ctx: Context, notice: string): Promise<void> {
  return withBoardLock(ctx, () =>
    writeRecord(
      getNoticesPath(ctx),
      readNotices(ctx).filter((other) => other !== notice),
    ),
  );
}

const ApprovalSchema = z.object({ projectId: z.string(), order: z.string() });
type Approval = z.infer<typeof ApprovalSchema>;

/** Bounds the list on a machine without ticks, where nothing consumes it. */
const MAX_STORED_APPROVALS = 2000;

export function readApprovals(ctx: Home): Approval[] {
  return readRecord(getSyncPath(ctx, "approved.json"), z.array(ApprovalSchema), ignoreInvalid) ?? [];
}

export function recordApprovals(ctx: Home, newApprovals: Approval[]): BatchWrite[] {
  const approvals = [...readApprovals(ctx), ...newApprovals].slice(-MAX_STORED_APPROVALS);
  return newApprovals.length ? [createBatchWrite(getSyncPath(ctx, "approved.json"), JSON.stringify(approvals))] : [];
}

/** Deletes the recorded approvals. The caller must hold the board lock. */
export function clearApprovals(ctx: Home): void {
  removePath(getSyncPath(ctx, "approved.json"));
}
