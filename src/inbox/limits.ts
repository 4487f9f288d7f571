// The size, rate and cost limits of the drop box, and today's quota usage. docs/inbox.md lists the same values.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getStatePath } from "../storage/home";
import { DAY_MS, formatLocalDate } from "../system/clock";
import { statPath } from "../system/files";
import { readRecord, writeRecord } from "../system/records";

export const LIMITS = {
  messageBytes: 10_000_000,
  textCharacters: 200_000,
  /** The number of bytes read from an oversized message to identify it. */
  startBytes: 64_000,
  orderCharacters: 8_000,
  sorterCharacters: 4_000,
  notesPerSort: 200,
  fetchedBytesPerSort: 100_000_000,
  /** At this number of pending notes, further mail is not fetched. */
  waitingNotes: 1_000,
  waitingNotesForStrangers: 100,
  /** Requests and error reports have separate quotas, so that one kind cannot block the other. */
  ordersPerDay: 30,
  sorterCallsPerDay: 30,
  sorterUsd: 0.05,
  firstFetchDays: 7,
  droppedReportDays: 7,
};

const QuotaUsageSchema = z.object({
  day: z.string(),
  requests: z.number(),
  reports: z.number(),
  sorterCalls: z.number(),
});
type QuotaUsage = z.infer<typeof QuotaUsageSchema>;
type QuotaKind = Exclude<keyof QuotaUsage, "day">;

const getQuotaPath = (ctx: Context): string => getStatePath(ctx, "inbox", "today.json");

function readQuotaUsage(ctx: Context): QuotaUsage {
  const day = formatLocalDate(ctx.now());
  // An invalid record counts as exhausted on the day on which it was written.
  const usage = readRecord(getQuotaPath(ctx), QuotaUsageSchema, ({ file }) => ({
    day: formatLocalDate(statPath(file)?.mtimeMs ?? 0),
    requests: LIMITS.ordersPerDay,
    reports: LIMITS.ordersPerDay,
    sorterCalls: LIMITS.sorterCallsPerDay,
  }));
  // After a move to a time zone further west, the record's day is up to two days ahead.
  return usage && usage.day >= day && usage.day <= formatLocalDate(ctx.now() + 2 * DAY_MS)
    ? usage
    : { day, requests: 0, reports: 0, sorterCalls: 0 };
}

export function isQuotaExhausted(ctx: Context, kind: QuotaKind): boolean {
  return readQuotaUsage(ctx)[kind] >= (kind === "sorterCalls" ? LIMITS.sorterCallsPerDay : LIMITS.ordersPerDay);
}

/** Adds `amount` to today's usage of `kind`. The caller must hold the inbox lock. */
export function recordQuotaUse(ctx: Context, kind: QuotaKind, amount = 1): void {
  const usage = readQuotaUsage(ctx);
  writeRecord(getQuotaPath(ctx), { ...usage, [kind]: Math.max(0, usage[kind] + amount) }, { durable: false });
}
