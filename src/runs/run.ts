// The schema and readers of run records. They are stored by day, so today's spend is read from one directory.

import { join } from "node:path";
import * as z from "zod/mini";
import { getStatePath, type Home } from "../storage/home";
import { readTranscript } from "../system/claude-log";
import { DAY_MS, formatLocalDate } from "../system/clock";
import { listDirectory } from "../system/files";
import { ignoreInvalid, readRecord } from "../system/records";
import { createRandomId } from "../system/text";

const ProcessSchema = z.object({ pid: z.number(), started: z.string() });

/** A charge against the daily budget: a run, or a single model call such as the sorter's. */
const ChargeSchema = z.object({
  id: z.string(),
  kind: z.string(),
  began: z.number(),
  /** The process that executes the run or call. */
  owner: ProcessSchema,
  /** The dollars reserved, which count until `usd` is known. */
  cap: z.number(),
  usd: z.optional(z.number()),
  tokens: z.number(),
  /** The model replied. A gateway may still report 0 tokens and no cost. */
  answered: z.optional(z.boolean()),
});
export type Charge = z.infer<typeof ChargeSchema>;

const EndStateSchema = z.enum([
  "landed",
  "unchanged",
  "waiting",
  "review",
  "blocked",
  "failed",
  "parked",
  "postponed",
  "stopped",
]);
const OutcomeSchema = z.object({
  state: EndStateSchema,
  why: z.optional(z.string()),
  conflicts: z.optional(z.array(z.string())),
});
export type Outcome = z.infer<typeof OutcomeSchema>;

const RunSchema = z.extend(ChargeSchema, {
  kind: z.literal("run"),
  project: z.string(),
  projectId: z.string(),
  order: z.string(),
  title: z.string(),
  /** The fingerprint of the order's text at the start of the run. */
  task: z.optional(z.string()),
  goal: z.optional(z.string()),
  branch: z.string(),
  /** The branch that it starts from and lands on. */
  target: z.string(),
  /** The commits of `target` on which this run and the order's earlier runs based `branch`. */
  baseCommits: z.optional(z.array(z.string())),
  attempt: z.number(),
  model: z.string(),
  state: z.union([z.literal("running"), EndStateSchema]),
  stage: z.enum(["setup", "work", "merge", "test", "review", "land"]),
  why: z.optional(z.string()),
  /** Written before it is applied, so that a later tick can complete the run after a crash. */
  outcome: z.optional(OutcomeSchema),
  ended: z.optional(z.number()),
  /** The most recently started child process. */
  child: z.optional(ProcessSchema),
  /** Set while the checkout may contain work: its initial commits, HEAD first, and the initial tip of the branch. */
  given: z.optional(
    z.object({
      commits: z.array(z.string()),
      branchAt: z.optional(z.string()),
      /** The paths of the commit hooks that were active in the checkout. */
      hooks: z.optional(z.array(z.string())),
      /** Saved before the hooks run again, which rewrites the checkout. */
      harvest: z.optional(z.object({ tip: z.string(), more: z.boolean(), leftovers: z.optional(z.boolean()) })),
    }),
  ),
  /** Set if a commit hook or a clean filter prevented work from being added to the branch. */
  rejected: z.optional(z.object({ state: z.enum(["failed", "blocked"]), why: z.string() })),
  /** The error that prevented the commit hooks from checking the branch. */
  hookError: z.optional(z.string()),
  /** The result of each check on the merge. */
  checks: z.optional(z.array(z.object({ name: z.string(), status: z.enum(["passed", "failed", "failed-on-base"]) }))),
  /** The tip of the branch after the work stage, if the branch contains work. */
  tip: z.optional(z.string()),
  summary: z.optional(z.string()),
  /** The worker reported `done`, so only the landing stages remain. */
  finished: z.optional(z.boolean()),
  /** The cost of reviews after it had waited. Those are separate charges on their own day, so `usd` excludes it. */
  deferredCost: z.optional(z.object({ usd: z.number(), tokens: z.number() })),
  /** The reviewer's summary, once it has passed the change. */
  review: z.optional(z.string()),
  /** `commit` is the merge onto `base` that was checked while the target's tip was `from`. */
  checked: z.optional(z.object({ from: z.string(), base: z.string(), commit: z.string() })),
  /** The fingerprint of the check settings and zone lists with which `checked` was verified. */
  verifiedSettings: z.optional(z.string()),
  /** The test result on the merge. `clash`: a goal's piece passes alone, and fails with the other pieces. */
  tests: z.optional(z.enum(["passed", "failed", "clash", "none"])),
  /** The reasons why the user should review the change. They do not prevent landing on a goal's branch. */
  causes: z.array(z.string()),
  /** Set if all `causes` are that the checks could not run: the fingerprint of the settings with which they failed. */
  checkSettings: z.optional(z.string()),
  /** True if one of its commits changes a yellow path, such as a migration. */
  changesYellowPath: z.optional(z.boolean()),
  /** The order that asks the user to resolve its conflict. */
  mergeOrder: z.optional(z.string()),
  /** Set if the default branch could not be fetched. */
  fetchWarning: z.optional(z.string()),
  /** The tool calls that the guard denied. */
  denied: z.array(z.string()),
  /** The path of a checkout that was retained because it contains work that is not on the branch. */
  kept: z.optional(z.string()),
});
export type Run = z.infer<typeof RunSchema>;

export const LOGS = { setup: "setup.log", worker: "worker.jsonl", test: "test.log", review: "review.jsonl" };

export function createRunId(now: number): string {
  return `${formatLocalDate(now)}-${createRandomId(6)}`;
}

export function getDayDirectory(ctx: Home, day: string, ...path: string[]): string {
  return getStatePath(ctx, "runs", day, ...path);
}

export function getRunFilePath(ctx: Home, id: string, name: string): string {
  return getDayDirectory(ctx, id.slice(0, 10), id.slice(11), name);
}

export function readRun(ctx: Home, id: string): Run | undefined {
  return /^[\d-]{11}\w+$/.test(id)
    ? readRecord(getRunFilePath(ctx, id, "run.json"), RunSchema, ignoreInvalid)
    : undefined;
}

/** Throws `InvalidRecord` if the run's record exists and is invalid. */
export function validateRun(ctx: Home, id: string): void {
  readRecord(getRunFilePath(ctx, id, "run.json"), RunSchema);
}

function readDailyRecords<T>(ctx: Home, day: string, schema: z.ZodMiniType<T>, onInvalid?: () => undefined): T[] {
  const directory = getDayDirectory(ctx, day);
  return listDirectory(directory).flatMap(
    (name) => readRecord(join(directory, name, "run.json"), schema, onInvalid) ?? [],
  );
}

export function listDailyCharges(ctx: Home, day: string): Charge[] {
  return readDailyRecords(ctx, day, ChargeSchema, ignoreInvalid);
}

/** Throws `InvalidRecord` if one of the day's charges cannot be read. `listDailyCharges` skips those. */
export function validateCharges(ctx: Home, day: string): void {
  readDailyRecords(ctx, day, ChargeSchema);
}

/** Returns the last `days` local dates up to `now`, oldest first. */
export function listRecentDays(now: number, days: number): string[] {
  const noon = new Date(now).setHours(12);
  return Array.from({ length: days }, (_, index) => formatLocalDate(noon - (days - 1 - index) * DAY_MS));
}

/** Returns the runs that started on `days`, newest first. */
export function listRunsByDays(ctx: Home, days: string[]): Run[] {
  return days.flatMap((day) => readDailyRecords(ctx, day, RunSchema, ignoreInvalid)).sort((a, b) => b.began - a.began);
}

/** Returns the total cost of a charge's model call logs. If a log has no cost, the total is at least `cap`. */
export function readCostFromLogs(ctx: Home, { id, cap }: Charge): { usd: number; tokens: number; answered: boolean } {
  const logNames = listDirectory(getRunFilePath(ctx, id, "")).filter((name) => name.endsWith(".jsonl"));
  const transcripts = logNames.map((name) => readTranscript(getRunFilePath(ctx, id, name)));
  const reportedUsd = transcripts.reduce((sum, { usd }) => sum + (usd ?? 0), 0);
  return {
    usd: transcripts.some(({ usd }) => usd === undefined) ? Math.max(cap, reportedUsd) : reportedUsd,
    tokens: transcripts.reduce((sum, { tokens }) => sum + tokens, 0),
    answered: transcripts.some(({ answered }) => answered),
  };
}

/** Returns the cost of a run, including deferred reviews. `usd` is undefined until the run's cost is known. */
export function getTotalCost({ usd, tokens, deferredCost }: Run): { usd?: number; tokens: number } {
  return {
    usd: usd === undefined ? undefined : usd + (deferredCost?.usd ?? 0),
    tokens: tokens + (deferredCost?.tokens ?? 0),
  };
}

const STATUS_TEXT = { passed: "passed", failed: "failed", "failed-on-base": "fails without the change too" };

/** Returns `<name>: <status>` for each check but `test`, which has its own field. */
export function describeOtherChecks(checks: Run["checks"] = []): string[] {
  return checks.filter(({ name }) => name !== "test").map(({ name, status }) => `${name}: ${STATUS_TEXT[status]}`);
}
