// The records of the pull requests that this machine opened and that its ticks follow.
import * as z from "zod/mini";
import { getStatePath, type Home } from "../storage/home";
import { removePath } from "../system/files";
import { withLock } from "../system/lock";
import { encodeFileName, ignoreInvalid, readRecord, readRecords, writeRecord } from "../system/records";
import { GitHubRepositorySchema } from "./github-api";

const PullRequestRecordSchema = z.object({
  projectId: z.string(),
  /** The id of the order or goal. */
  id: z.string(),
  /** For a goal, the ids of the pieces in the pull request. */
  pieces: z.optional(z.array(z.string())),
  repository: GitHubRepositorySchema,
  number: z.number(),
  url: z.string(),
  /** The commit that Mithra pushed last. Any other head was pushed by someone else. */
  pushedCommit: z.string(),
  /** Comments up to this id have been handled. */
  lastCommentId: z.number(),
  /** The order's approval fingerprint at the push. An order that was edited since is not approved again automatically. */
  fingerprint: z.optional(z.string()),
  /** True once the order was sent back from `pushedCommit`, so that one failure consumes one attempt. */
  isSentBack: z.optional(z.boolean()),
});
export type PullRequestRecord = z.infer<typeof PullRequestRecordSchema>;
type RecordKey = Pick<PullRequestRecord, "projectId" | "id">;

function getRecordName({ projectId, id }: RecordKey): string {
  return encodeFileName(`${projectId}.${id}`);
}

function getRecordPath(ctx: Home, key: RecordKey): string {
  return getStatePath(ctx, "pull-requests", `${getRecordName(key)}.json`);
}

export function readPullRequestRecord(ctx: Home, key: RecordKey): PullRequestRecord | undefined {
  return readRecord(getRecordPath(ctx, key), PullRequestRecordSchema);
}

/** Returns the valid records, and calls `onInvalid` for each of the others. */
export function listPullRequestRecords(
  ctx: Home,
  onInvalid: (error: Error) => undefined = ignoreInvalid,
): PullRequestRecord[] {
  return readRecords(getStatePath(ctx, "pull-requests"), PullRequestRecordSchema, onInvalid);
}

export function writePullRequestRecord(ctx: Home, record: PullRequestRecord): void {
  writeRecord(getRecordPath(ctx, record), record);
}

export function deletePullRequestRecord(ctx: Home, key: RecordKey): void {
  removePath(getRecordPath(ctx, key));
}

/** Runs `callback` while holding the lock of one record. Throws `LockTimeoutError` after `timeoutMs`. */
export function withPullRequestLock<T>(
  ctx: Home,
  key: RecordKey,
  callback: () => Promise<T>,
  timeoutMs: number,
): Promise<T> {
  return withLock(getStatePath(ctx, "locks", `pull-request.${getRecordName(key)}`), callback, timeoutMs);
}
