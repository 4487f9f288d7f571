// Lists runs and formats them for the user.
import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { isProcessAlive } from "../storage/liveness";
import { readTranscript } from "../system/claude-log";
import { MithraError } from "../system/errors";
import { ignoreMissingFile } from "../system/files";
import {
  collapseWhitespace,
  formatCount,
  joinLines,
  matchesPartialId,
  stripControlCharacters,
  truncateText,
} from "../system/text";
import { listOpenRuns } from "./attempts";
import { formatDollars, getDailySpend, type Spend } from "./budget";
import {
  describeOtherChecks,
  getRunFilePath,
  getTotalCost,
  LOGS,
  listRecentDays,
  listRunsByDays,
  type Run,
  readRun,
} from "./run";

export type RunView = Omit<
  Run,
  | "owner"
  | "child"
  | "given"
  | "outcome"
  | "kind"
  | "task"
  | "answered"
  | "deferredCost"
  | "verifiedSettings"
  | "baseCommits"
> & {
  /** The path of the worker's log. The run's other logs are in the same directory. */
  log: string;
  /** Set if the run's dispatcher process has exited. The next tick recovers the run. */
  abandoned?: true;
};

export function toRunView(ctx: Context, record: Run): RunView {
  const {
    owner,
    child: _child,
    given: _given,
    outcome: _outcome,
    kind: _kind,
    task: _task,
    checkSettings: _checkSettings,
    verifiedSettings: _verifiedSettings,
    baseCommits: _baseCommits,
    answered: _answered,
    deferredCost: _deferredCost,
    ...run
  } = record;
  const abandoned = run.state === "running" && !isProcessAlive(ctx, owner);
  return {
    ...run,
    ...getTotalCost(record),
    log: getRunFilePath(ctx, run.id, LOGS.worker),
    ...(abandoned && { abandoned }),
  };
}

/** Returns the runs of the last `days` days and the latest run of each open order, newest first. */
export function listRuns(ctx: Context, { project, days = 2 }: { project?: Project; days?: number } = {}): RunView[] {
  const runs = new Map(
    [...listRunsByDays(ctx, listRecentDays(ctx.now(), days)), ...listOpenRuns(ctx)].map((run) => [run.id, run]),
  );
  return [...runs.values()]
    .filter(({ projectId }) => !project || projectId === project.id)
    .sort((a, b) => b.began - a.began)
    .map((run) => toRunView(ctx, run));
}

/** Returns the run with the id `query`, or the latest run of the order that `query` matches. Throws if there is none. */
export function findRun(ctx: Context, query: string, project?: Project): RunView {
  const runById = readRun(ctx, query);
  if (runById) return toRunView(ctx, runById);
  const runs = listRuns(ctx, { project, days: 30 });
  const key = query.toLowerCase();
  const exactMatches = runs.filter(({ order }) => order.toLowerCase() === key);
  const matches = exactMatches.length
    ? exactMatches
    : runs.filter(({ id, order }) => id.endsWith(key) || matchesPartialId(order, key));
  if (!matches[0]) throw new MithraError(`There is no run of ${query} in the last 30 days. See mithra runs.`);
  if (matches.some(({ order }) => order !== matches[0]?.order))
    throw new MithraError(`${query} matches runs of several orders. Use a longer id from mithra runs.`);
  return matches[0];
}

export function listDailySpend(ctx: Context, days: number): Spend[] {
  return listRecentDays(ctx.now(), days).map((day) => getDailySpend(ctx, day));
}

const MAX_LOG_CHARACTERS = 20_000;

/** Returns the end of the log at `path` without escape sequences. If it is truncated, the first line says so and names `path`. */
function readLogTail(path: string): string {
  const log = ignoreMissingFile(() => readFileSync(path, "utf8")) ?? "";
  // A line is included in full or omitted, unless the tail is part of one line.
  const tail = log.length > MAX_LOG_CHARACTERS ? log.slice(-MAX_LOG_CHARACTERS).replace(/^.*\n(?!$)/, "") : log;
  const marker = tail === log ? "" : `[Earlier output is omitted. Full log: ${path}]\n`;
  return marker + stripControlCharacters(stripVTControlCharacters(tail));
}

/** Returns the worker's steps and the log tails of `setup`, the tests and other failed checks of the run `id`. */
export function readRunLogs(ctx: Context, id: string): { steps: string[]; setup: string; test: string } {
  const readTail = (name: string): string => readLogTail(getRunFilePath(ctx, id, name));
  const failures = readRun(ctx, id)?.checks?.filter(({ name, status }) => name !== "test" && status !== "passed") ?? [];
  const test = joinLines(
    readTail(LOGS.test),
    failures.map(({ name }) => `${name}:\n${readTail(`${name}.log`)}`),
  );
  return { steps: readTranscript(getRunFilePath(ctx, id, LOGS.worker)).steps, setup: readTail(LOGS.setup), test };
}

export function describeRun(run: RunView): string {
  const state = run.abandoned
    ? "interrupted (the next tick recovers it)"
    : run.state === "running"
      ? `running (${run.stage})`
      : run.state;
  const details = [
    run.model,
    run.attempt > 1 && `attempt ${run.attempt}`,
    run.usd === undefined ? `up to ${formatDollars(run.cap)}` : formatDollars(run.usd),
    run.denied.length && `${formatCount(run.denied.length, "call")} denied`,
    run.fetchWarning && "fetch failed",
  ];
  const reason = run.state !== "running" && run.why ? `: ${truncateText(collapseWhitespace(run.why), 240)}` : "";
  return `${run.order} ${state}${reason} [${details.filter(Boolean).join(", ")}]`;
}

export function describeRunDetails(ctx: Context, run: RunView): string {
  const { steps, test } = readRunLogs(ctx, run.id);
  return joinLines(
    describeRun(run),
    `${collapseWhitespace(run.title)} (run ${run.id}, ${run.branch} onto ${run.target})`,
    run.summary && `Worker: ${collapseWhitespace(run.summary)}`,
    run.review && `Reviewer: ${collapseWhitespace(run.review)}`,
    describeOtherChecks(run.checks),
    run.causes.map((cause) => `To read: ${collapseWhitespace(cause)}`),
    run.denied.map((call) => `Denied: ${collapseWhitespace(call)}`),
    run.fetchWarning,
    run.kept && `Its checkout contains work that is not on its branch: ${run.kept}`,
    steps.slice(-12).map((step) => `  ${truncateText(step, 160)}`),
    test && run.state !== "landed" && `Tests:\n${test.trimEnd().split("\n").slice(-10).join("\n")}`,
    `Logs: ${getRunFilePath(ctx, run.id, "")}`,
  );
}
