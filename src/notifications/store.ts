// The records in run/notifications/: the keys that were sent, the last failure, and the runs that each tick started.

import * as z from "zod/mini";
import { readRun } from "../runs/run";
import { getStatePath, type Home } from "../storage/home";
import { removePath } from "../system/files";
import type { ProcessId } from "../system/processes";
import { encodeFileName, ignoreInvalid, readRecord, readRecords, writeRecord } from "../system/records";

const SentKeysSchema = z.array(z.object({ key: z.string(), scope: z.optional(z.string()) }));
export type SentKeys = z.infer<typeof SentKeysSchema>;

const FailureSchema = z.object({ time: z.number(), message: z.string() });

const TickRecordSchema = z.object({
  pid: z.number(),
  started: z.string(),
  /** The ids of the runs that the tick started or resumed. */
  runs: z.array(z.string()),
  hasEnded: z.boolean(),
});
export type TickRecord = z.infer<typeof TickRecordSchema>;

export function getNotificationsPath(ctx: Home, ...path: string[]): string {
  return getStatePath(ctx, "notifications", ...path);
}

export function readSentKeys(ctx: Home): SentKeys {
  return readRecord(getNotificationsPath(ctx, "sent.json"), SentKeysSchema, ignoreInvalid) ?? [];
}

/** The caller must hold the notifications lock. */
export function writeSentKeys(ctx: Home, sentKeys: SentKeys): void {
  writeRecord(
    getNotificationsPath(ctx, "sent.json"),
    sentKeys.map(({ key, scope }) => ({ key, scope })),
  );
}

/** Returns the failure of the last send, or undefined if it succeeded. */
export function readSendFailure(ctx: Home): z.infer<typeof FailureSchema> | undefined {
  return readRecord(getNotificationsPath(ctx, "failure.json"), FailureSchema, ignoreInvalid);
}

/** Records the result of a send at `time`. An undefined `message` means that it succeeded. */
export function recordSendResult(ctx: Home, time: number, message: string | undefined): void {
  const file = getNotificationsPath(ctx, "failure.json");
  if (message) writeRecord(file, { time, message });
  else removePath(file);
}

function getTickRecordPath(ctx: Home, { pid, started }: ProcessId): string {
  return getNotificationsPath(ctx, "ticks", `${encodeFileName(`${pid}-${started}`)}.json`);
}

export function listTickRecords(ctx: Home): TickRecord[] {
  return readRecords(getNotificationsPath(ctx, "ticks"), TickRecordSchema, ignoreInvalid);
}

export function writeTickRecord(ctx: Home, record: TickRecord): void {
  writeRecord(getTickRecordPath(ctx, record), record);
}

export function deleteTickRecord(ctx: Home, record: TickRecord): void {
  removePath(getTickRecordPath(ctx, record));
}

/** Marks `record` as ended, with its landed runs only, so that a later manual landing of another is not reported. */
export function endTickRecord(ctx: Home, record: TickRecord): void {
  const runs = record.runs.filter((id) => ["landed", "running"].includes(readRun(ctx, id)?.state ?? ""));
  if (runs.length) writeTickRecord(ctx, { ...record, runs, hasEnded: true });
  else deleteTickRecord(ctx, record);
}
