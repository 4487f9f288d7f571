// The attempt record of each open order that has been run. A tick reads these records instead of the run history.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getStatePath, getWorktreesPath, type Home } from "../storage/home";
import { DAY_MS, formatLocalDate } from "../system/clock";
import { listDirectory, removePath } from "../system/files";
import { encodeFileName, ignoreInvalid, readRecord, readRecords, writeRecord } from "../system/records";
import { removeScratchDirectory } from "../system/temp-directory";
import { getDayDirectory, type Run, readRun, validateRun } from "./run";

const AttemptRecordSchema = z.object({
  projectId: z.string(),
  order: z.string(),
  /** The id of the latest run. */
  run: z.string(),
  /** The ids of the failed runs, each of which counts as an attempt. */
  failures: z.array(z.string()),
  /** The reason for the last failure, which is included in the next worker's prompt. */
  why: z.optional(z.string()),
});
export type AttemptRecord = z.infer<typeof AttemptRecordSchema>;
type OrderKey = Pick<AttemptRecord, "projectId" | "order">;

function getAttemptsPath(ctx: Home, { projectId, order }: OrderKey): string {
  return getStatePath(ctx, "work", `${encodeFileName(`${projectId}.${order}`)}.json`);
}

export function readAttempts(ctx: Home, key: OrderKey): AttemptRecord | undefined {
  return readRecord(getAttemptsPath(ctx, key), AttemptRecordSchema, ignoreInvalid);
}

export function writeAttempts(ctx: Home, attempts: AttemptRecord): void {
  writeRecord(getAttemptsPath(ctx, attempts), attempts);
}

export function deleteAttempts(ctx: Home, key: OrderKey): void {
  removePath(getAttemptsPath(ctx, key));
}

export function findLatestRun(ctx: Home, key: OrderKey): Run | undefined {
  const attempts = readAttempts(ctx, key);
  return attempts && readRun(ctx, attempts.run);
}

/** Returns the latest run of each order that has an attempt record. */
export function listOpenRuns(ctx: Home): Run[] {
  return readRecords(getStatePath(ctx, "work"), AttemptRecordSchema, ignoreInvalid).flatMap(
    ({ run }) => readRun(ctx, run) ?? [],
  );
}

/** Throws `InvalidRecord` if an open order's attempts or latest run cannot be read. `listOpenRuns` skips those. */
export function validateOpenRuns(ctx: Home): void {
  for (const { run } of readRecords(getStatePath(ctx, "work"), AttemptRecordSchema)) validateRun(ctx, run);
}

export function resetAttempts(ctx: Home, key: OrderKey): void {
  const attempts = readAttempts(ctx, key);
  if (attempts?.failures.length) writeAttempts(ctx, { ...attempts, failures: [] });
}

export function getWorkerCheckoutPath(ctx: Home, run: Pick<Run, "id">): string {
  return getWorktreesPath(ctx, `run-${run.id}`);
}

/** Returns the path of the disposable checkout in which the merge of `run` is tested. */
export function getScratchCheckoutPath(ctx: Home, run: Pick<Run, "id">): string {
  return getWorktreesPath(ctx, `merge-${run.id}`);
}

const RETENTION_DAYS = 90;

/** Deletes run records and logs older than `RETENTION_DAYS`, except for days that an open order references. */
export async function pruneRuns(ctx: Context): Promise<void> {
  const expiredDays = listDirectory(getStatePath(ctx, "runs")).filter(
    (day) => day < formatLocalDate(ctx.now() - RETENTION_DAYS * DAY_MS),
  );
  const referencedDays = expiredDays.length ? listOpenRuns(ctx).map(({ id }) => id.slice(0, 10)) : [];
  for (const day of expiredDays.filter((expiredDay) => !referencedDays.includes(expiredDay)))
    await removeScratchDirectory(getDayDirectory(ctx, day));
}
