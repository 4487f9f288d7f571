// Suspensions of a machine or a project: a pause lasts until `mithra resume`, and a back-off expires.
import { basename } from "node:path";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getStatePath, type Home } from "../storage/home";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../system/clock";
import { removePath, statPath } from "../system/files";
import { type InvalidRecord, ignoreInvalid, readRecord, readRecords, writeRecord } from "../system/records";

const SuspensionSchema = z.object({
  kind: z.enum(["pause", "backoff"]),
  /** A project's id; without one, the suspension applies to the whole machine. */
  project: z.optional(z.string()),
  why: z.string(),
  since: z.number(),
  until: z.optional(z.number()),
  times: z.number(),
});
export type Suspension = z.infer<typeof SuspensionSchema>;

// The initial back-off is shorter than the interval between two scheduled ticks.
const INITIAL_BACKOFF_MS = 10 * MINUTE_MS;
const MAX_BACKOFF_MS = 2 * HOUR_MS;

function getSuspensionPath(ctx: Home, kind: Suspension["kind"], project = "machine"): string {
  return getStatePath(ctx, "holds", `${project}.${kind}.json`);
}

/** Returns false if `until` is beyond the maximum back-off, which means that the system clock was set back. */
function isValidExpiry(until: number, now: number): boolean {
  return until - now <= MAX_BACKOFF_MS;
}

/** Returns a pause in place of an invalid pause record. An invalid back-off is ignored, since its cause recreates it. */
function inferPause({ file, description }: InvalidRecord): Suspension | undefined {
  const scope = basename(file).match(/^(.+)\.pause\.json$/)?.[1];
  if (!scope) return undefined;
  const project = scope === "machine" ? undefined : scope;
  return { kind: "pause", project, why: description, since: statPath(file)?.mtimeMs ?? 0, times: 1 };
}

/** Returns all suspensions, including back-offs that expired within a day and that no successful run has cleared. */
export function readSuspensions(ctx: Context): Suspension[] {
  const isCurrent = ({ until }: Suspension): boolean =>
    !until || (ctx.now() - until < DAY_MS && isValidExpiry(until, ctx.now()));
  return readRecords(getStatePath(ctx, "holds"), SuspensionSchema, inferPause).filter(isCurrent);
}

export function findPause(ctx: Context, project: string): Suspension | undefined {
  return readSuspensions(ctx).find(
    (suspension) => suspension.kind === "pause" && (suspension.project ?? project) === project,
  );
}

export function setPause(ctx: Home, reason: string, now: number, project?: string): void {
  writeRecord(getSuspensionPath(ctx, "pause", project), {
    kind: "pause",
    project,
    why: reason,
    since: now,
    times: 1,
  } satisfies Suspension);
}

/** Starts a back-off for `project`, or for the machine. Each consecutive failure doubles its duration. */
export function recordBackoff(ctx: Home, reason: string, now: number, project?: string): void {
  const file = getSuspensionPath(ctx, "backoff", project);
  const previous = readRecord(file, SuspensionSchema, ignoreInvalid);
  if (previous?.until && previous.until > now && isValidExpiry(previous.until, now)) return;
  const times = (previous?.times ?? 0) + 1;
  const until = now + Math.min(INITIAL_BACKOFF_MS * 2 ** (times - 1), MAX_BACKOFF_MS);
  writeRecord(file, {
    kind: "backoff",
    project,
    why: reason,
    since: previous?.since ?? now,
    until,
    times,
  } satisfies Suspension);
}

export function clearSuspension(ctx: Home, kind: Suspension["kind"], project?: string): void {
  removePath(getSuspensionPath(ctx, kind, project));
}

export function describeSuspension({ kind, why, until }: Suspension): string {
  if (kind === "pause") return `runs are paused: ${why}`;
  return `${why}; next try after ${new Date(until ?? 0).toTimeString().slice(0, 5)}`;
}
