// Reads the records of the installed schedule and of its last tick. Starts no process.
import * as z from "zod/mini";
import { getStatePath, type Home } from "../storage/home";
import { isProcessAlive } from "../storage/liveness";
import { formatTimeAgo, MINUTE_MS } from "../system/clock";
import { ignoreInvalid, readRecord } from "../system/records";

export const TICK_MINUTES = 15;

export interface Scheduler {
  /** Returns the reason why this scheduler is unavailable, or undefined if it is available. */
  findUnavailableReason(): string | undefined;
  /** Schedules `command` every `TICK_MINUTES`, replacing an existing job called `name`. */
  install(name: string, command: string[]): void;
  /** Removes the job `name`, and returns whether it existed. */
  remove(name: string): boolean;
  isActive(name: string): boolean;
}

export function getUserDirectory(): string {
  return (require("node:os") as typeof import("node:os")).homedir();
}

export const SCHEDULER_NAMES = ["launchd", "systemd", "cron"] as const;

const ScheduleSchema = z.object({ scheduler: z.enum(SCHEDULER_NAMES), since: z.number() });
export type Schedule = z.infer<typeof ScheduleSchema>;

const TickSchema = z.object({
  pid: z.number(),
  started: z.string(),
  /** The start time of an active tick, or the end time of a finished one. */
  at: z.number(),
  reached: z.array(z.string()),
  missed: z.array(z.string()),
  failure: z.optional(z.string()),
});
export type ScheduledTick = z.infer<typeof TickSchema>;

/** This interval is exceeded after two consecutive missed ticks. */
const MAX_TICK_INTERVAL_MS = (2 * TICK_MINUTES + 5) * MINUTE_MS;

export function getSchedulePath(ctx: Home, ...path: string[]): string {
  return getStatePath(ctx, "schedule", ...path);
}

export function readSchedule(ctx: Home): Schedule | undefined {
  return readRecord(getSchedulePath(ctx, "installed.json"), ScheduleSchema, ignoreInvalid);
}

export function isScheduled(ctx: Home): boolean {
  return readSchedule(ctx) !== undefined;
}

export function readLastScheduledTick(ctx: Home): ScheduledTick | undefined {
  return readRecord(getSchedulePath(ctx, "tick.json"), TickSchema, ignoreInvalid);
}

/** Returns a warning if ticks were missed. An active tick suppresses it, because launchd and systemd start no second one. */
export function describeMissedTicks(ctx: Home, now: number): string | undefined {
  const schedule = readSchedule(ctx);
  const tick = readLastScheduledTick(ctx);
  if (
    !schedule ||
    now - Math.max(schedule.since, tick?.at ?? 0) < MAX_TICK_INTERVAL_MS ||
    (tick && isProcessAlive(ctx, tick))
  )
    return undefined;
  return tick
    ? `Scheduled ticks have stopped: the last was ${formatTimeAgo(tick.at, now)}.`
    : `No scheduled tick has run since the schedule was installed, ${formatTimeAgo(schedule.since, now)}.`;
}
