// Stores the subscription usage that Claude Code reports, per login, and decides when it blocks a model call.

import * as z from "zod/mini";
import { getAgentPath, readAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { getMachineSettings, type MachineSettings } from "../config/settings";
import { getStatePath } from "../storage/home";
import { API_LOGIN_ID, findLoginId } from "../system/claude-env";
import { isBilledAsOverage, type RateLimitInfo } from "../system/claude-usage";
import { DAY_MS, formatLocalDate, HOUR_MS } from "../system/clock";
import { readText, removePath, writeAtomic } from "../system/files";
import { encodeFileName, ignoreInvalid, parseOrUndefined, readRecords, writeRecord } from "../system/records";

const SHARED_WINDOWS = ["five_hour", "seven_day"] as const;

const ReadingSchema = z.object({
  /** `model` is a limit that applies to one model only. */
  window: z.enum([...SHARED_WINDOWS, "model"]),
  /** For the window `model`: the name with which the model was called. */
  model: z.optional(z.string()),
  percent: z.number(),
  /** In milliseconds since the epoch. */
  resetTime: z.number(),
  /** The API refused a request at this limit, so overage is not available. */
  refused: z.optional(z.boolean()),
});
export type UsageReading = z.infer<typeof ReadingSchema>;

const RecordSchema = z.object({ login: z.string(), time: z.number(), reading: ReadingSchema });
type UsageRecord = z.infer<typeof RecordSchema>;

export interface UsageBlocker {
  code: "usage-threshold" | "usage-exhausted";
  message: string;
}

/** The `rate_limits` of the status line's payload. `resets_at` is in seconds since the epoch. */
export type SessionRateLimits = Record<string, { used_percentage?: number; resets_at?: number } | undefined>;

type UsageSettings = Pick<MachineSettings, "fiveHourPercent" | "weeklyPercent" | "overage">;

const THRESHOLD_KEYS = { five_hour: "fiveHourPercent", seven_day: "weeklyPercent" } as const;

/** No window is longer than a week, so a later reset time indicates a wrong clock. */
const MAX_WINDOW_MS = 8 * DAY_MS;

const MIN_WINDOW_MS = 5 * HOUR_MS;

function isCurrent({ resetTime }: UsageReading, now: number): boolean {
  return resetTime > now && resetTime - now <= MAX_WINDOW_MS;
}

/** Returns the `candidates` that are valid readings of a window that has not reset. */
function filterReadings(candidates: unknown[], now: number): UsageReading[] {
  return candidates
    .flatMap((candidate) => parseOrUndefined(candidate, ReadingSchema) ?? [])
    .filter((reading) => isCurrent(reading, now));
}

/** Converts `info`, an event from a call to `model`, to readings. */
export function parseRateLimitInfo(info: RateLimitInfo, model: string, now: number): UsageReading[] {
  const candidates: Partial<UsageReading>[] = SHARED_WINDOWS.map((window) => {
    const { utilization = Number.NaN, resetsAt = 0 } = info.unifiedWindows?.[window] ?? {};
    return { window, percent: Math.round(utilization * 1000) / 10, resetTime: resetsAt * 1000 };
  });
  const isRejected = info.status === "rejected";
  const isOverage = isBilledAsOverage(info);
  // The type `overage` has the monthly reset of the credits, but the exhausted window resets earlier.
  if ((isRejected || isOverage) && info.rateLimitType !== "overage") {
    const sharedWindow = isRejected && SHARED_WINDOWS.find((window) => window === info.rateLimitType);
    const scope = sharedWindow ? { window: sharedWindow } : { window: "model" as const, model };
    candidates.push({ ...scope, percent: 100, resetTime: (info.resetsAt ?? 0) * 1000, refused: !isOverage });
  }
  const readings = filterReadings(candidates, now);
  // Without an exhausted window, each retry would be billed. The reset is unknown, so the shortest window is assumed.
  if (isOverage && !readings.some(({ percent }) => percent >= 100))
    readings.push({ window: "model", model, percent: 100, resetTime: now + MIN_WINDOW_MS });
  return [...new Map(readings.map((reading) => [reading.window, reading])).values()];
}

function getRecordPath(ctx: Context, { login, reading }: UsageRecord): string {
  const scope = reading.model ? `model-${reading.model}` : reading.window;
  return getStatePath(ctx, "usage", `${encodeFileName(`${login}.${scope}`)}.json`);
}

/** Each window has its own file, so concurrent writers need no lock. */
function writeReadings(ctx: Context, login: string, readings: UsageReading[]): void {
  if (login === API_LOGIN_ID) return;
  for (const reading of readings) {
    const record = { login, time: ctx.now(), reading };
    writeRecord(getRecordPath(ctx, record), record, { durable: false });
  }
}

/** Returns a function that stores each event of one call to `model`, under the login with which the call starts. */
export function createUsageRecorder(ctx: Context, model: string): (info: RateLimitInfo) => void {
  const login = findLoginId() ?? "unknown";
  return (info) => writeReadings(ctx, login, parseRateLimitInfo(info, model, ctx.now()));
}

/**
 * Returns the readings in a session's `rateLimits`, and stores them if they changed since that session's last report:
 * an idle session repeats the figures of its last response.
 */
export function recordSessionUsage(ctx: Context, rateLimits: SessionRateLimits | undefined): UsageReading[] {
  const candidates = SHARED_WINDOWS.map((window) => {
    const { used_percentage: percent, resets_at: resetsAt = 0 } = rateLimits?.[window] ?? {};
    return { window, percent, resetTime: resetsAt * 1000 };
  });
  const readings = filterReadings(candidates, ctx.now());
  if (!readings.length || !readAgent(ctx, ctx.actor.key)) return readings;
  const lastReportPath = getAgentPath(ctx, ctx.actor.key, "usage");
  const report = JSON.stringify(candidates);
  if (readText(lastReportPath) === report) return readings;
  const login = findLoginId();
  if (login) writeReadings(ctx, login, readings);
  writeAtomic(lastReportPath, report, { durable: false });
  return readings;
}

function readCurrentRecords(ctx: Context): UsageRecord[] {
  const records = readRecords(getStatePath(ctx, "usage"), RecordSchema, ignoreInvalid).filter(({ reading }) =>
    isCurrent(reading, ctx.now()),
  );
  if (!records.length) return [];
  // Claude Code hides CLAUDE_CODE_OAUTH_TOKEN from a session's commands, which then use the most recent login.
  const login = findLoginId() ?? records.toSorted((a, b) => b.time - a.time)[0]?.login;
  return records.filter((record) => record.login === login);
}

/** Returns the last reading of each window that has not reset, for the login that a run would use. */
export function readUsage(ctx: Context): UsageReading[] {
  const windowOrder = ReadingSchema.shape.window.options;
  return readCurrentRecords(ctx)
    .map(({ reading }) => reading)
    .sort((a, b) => windowOrder.indexOf(a.window) - windowOrder.indexOf(b.window));
}

/** Deletes the readings of refused requests, so that the next run checks whether the limit was raised. */
export function clearRefusedUsage(ctx: Context): void {
  for (const record of readCurrentRecords(ctx)) if (record.reading.refused) removePath(getRecordPath(ctx, record));
}

/** Formats the local `resetTime` as `14:00`, or as `Mon 09:00` if it is not on the day of `now`. */
export function formatResetTime(resetTime: number, now: number): string {
  const date = new Date(resetTime);
  const weekday = formatLocalDate(resetTime) === formatLocalDate(now) ? "" : date.toDateString().slice(0, 4);
  return weekday + date.toTimeString().slice(0, 5);
}

function formatReading({ window, model, percent, resetTime }: UsageReading, now: number): string {
  const label = { five_hour: "5-hour", seven_day: "weekly", model }[window];
  return `${label} usage is ${Math.floor(percent)}% and resets ${formatResetTime(resetTime, now)}`;
}

function findReadingBlocker(reading: UsageReading, settings: UsageSettings, now: number): UsageBlocker | undefined {
  const { window, percent, refused } = reading;
  const summary = formatReading(reading, now);
  if (refused) return { code: "usage-exhausted", message: summary };
  if (percent >= 100 && !settings.overage) return { code: "usage-exhausted", message: `${summary} (overage is false)` };
  if (window === "model") return undefined;
  const key = THRESHOLD_KEYS[window];
  // A threshold of 100 is the subscription's own limit, which `overage` permits exceeding.
  if (percent < settings[key] || settings[key] === 100) return undefined;
  return { code: "usage-threshold", message: `${summary} (${key} is ${settings[key]})` };
}

function listBlockers(readings: UsageReading[], settings: UsageSettings, model: string, now: number): UsageBlocker[] {
  return readings
    .filter((reading) => reading.window !== "model" || reading.model === model)
    .sort((a, b) => b.resetTime - a.resetTime)
    .flatMap((reading) => findReadingBlocker(reading, settings, now) ?? []);
}

/** Returns the blocker with the latest reset among those that prevent starting a run on `model`. */
export function findUsageBlocker(
  readings: UsageReading[],
  settings: UsageSettings,
  model: string,
  now: number,
): UsageBlocker | undefined {
  return listBlockers(readings, settings, model, now)[0];
}

/** Returns a blocker if a call to `model` would be refused or billed as unpermitted overage. Ignores the thresholds. */
export function findExhaustedLimit(
  readings: UsageReading[],
  settings: UsageSettings,
  model: string,
  now: number,
): UsageBlocker | undefined {
  return listBlockers(readings, settings, model, now).find(({ code }) => code === "usage-exhausted");
}

export interface UsageStatus extends UsageReading {
  /** A sentence with the percentage, the reset time and the effect on runs. */
  text: string;
  blocksRuns: boolean;
}

/** Returns the current readings for display. */
export function listUsageStatuses(ctx: Context): UsageStatus[] {
  const now = ctx.now();
  return readUsage(ctx).map((reading) => {
    const blocker = findReadingBlocker(reading, getMachineSettings(ctx), now);
    const text = blocker
      ? `No run${reading.model ? ` on ${reading.model}` : ""} starts: ${blocker.message}.`
      : `The ${formatReading(reading, now)}.`;
    return { ...reading, text, blocksRuns: !!blocker };
  });
}

/** Joins `statuses` into one line, which is empty if there are none. */
export function describeUsage(statuses: UsageStatus[]): string {
  return statuses.map(({ text }) => text).join(" ");
}
