// Runs one tick: recovers dead runs, syncs, triages the drop box, and dispatches orders. Ticks may overlap.

import { join } from "node:path";
import { assertNotWorker } from "../actors/authorization";
import type { Context } from "../actors/context";
import { hasMailbox } from "../config/mail";
import { getMachineSettings } from "../config/settings";
import { type DispatchOptions, type DispatchResult, dispatchRuns } from "../dispatch/dispatcher";
import { recoverRuns } from "../dispatch/recover";
import { advanceGoals } from "../goals/driver";
import { reconcileGoals } from "../goals/reconcile";
import { listPendingFiles } from "../inbox/store";
import { listPullRequestRecords } from "../landing/pull-request-records";
import { withNotifications } from "../notifications/trigger";
import { commitBoard } from "../orders/journal";
import { listProjectNames } from "../projects/registry";
import type { Run } from "../runs/run";
import { TICK_MINUTES } from "../scheduler/state";
import { getBoardPath, getStatePath } from "../storage/home";
import { readSyncConfig } from "../sync/state";
import { MINUTE_MS } from "../system/clock";
import { getErrorMessage, MithraError } from "../system/errors";
import { getFileFingerprint, listDirectory, readText, writeAtomic } from "../system/files";
import { LockTimeoutError } from "../system/lock";

async function triageInboxOnTick(ctx: Context): Promise<string[] | undefined> {
  if (!hasMailbox(getMachineSettings(ctx).mail ?? {}) && !listPendingFiles(ctx).length) return undefined;
  const { triageInbox } = await import("../inbox/triage");
  const { describeFiledNotes, getMailboxProblems } = await import("../inbox/status");
  try {
    return [...describeFiledNotes(await triageInbox(ctx, 0)), ...Object.values(getMailboxProblems(ctx, ctx.now()))];
  } catch (error) {
    // Another tick holds the triage lock.
    if (error instanceof LockTimeoutError) return undefined;
    throw error;
  }
}

/** A step that every tick runs, also outside `hours` and during a pause. Returns the lines to print, if any. */
type TickStep = (ctx: Context, problems: string[]) => Promise<string[] | undefined>;

/** Commits the board if its file fingerprints have changed, so that an idle tick starts no git process. */
async function commitBoardIfChanged(ctx: Context): Promise<undefined> {
  const directories = [getBoardPath(ctx), ...listProjectNames(ctx).map((name) => getBoardPath(ctx, "projects", name))];
  const paths = directories.flatMap((directory) =>
    listDirectory(directory)
      .filter((name) => name !== ".git")
      .map((name) => join(directory, name)),
  );
  const fingerprint = paths.map(getFileFingerprint).join();
  const cachePath = getStatePath(ctx, "cache", "board-stamp");
  if (!paths.length || readText(cachePath) === fingerprint) return;
  await commitBoard(ctx, "A tick");
  writeAtomic(cachePath, fingerprint, { durable: false });
}

async function syncIfShared(ctx: Context): Promise<undefined> {
  if (readSyncConfig(ctx)) await (await import("../sync/sync")).syncBoard(ctx);
}

async function reconcileGoalsOrThrow(ctx: Context): Promise<undefined> {
  const problems = await reconcileGoals(ctx);
  if (problems.length) throw new MithraError(problems.join("\n"));
}

async function followOpenPullRequests(ctx: Context, problems: string[]): Promise<string[] | undefined> {
  const records = listPullRequestRecords(ctx, (error) => void problems.push(error.message));
  if (!records.length) return undefined;
  const result = await (await import("./follow-pull-requests")).followPullRequests(ctx, records);
  problems.push(...result.problems);
  return result.messages;
}

const STEPS_BEFORE_RUNS: TickStep[] = [syncIfShared, followOpenPullRequests, reconcileGoalsOrThrow, triageInboxOnTick];

const STEPS_AFTER_RUNS: TickStep[] = [commitBoardIfChanged];

export interface TickResult extends DispatchResult {
  news: string[];
}

export async function runTick(
  ctx: Context,
  { scheduled, ...options }: DispatchOptions & { scheduled?: boolean } = {},
): Promise<TickResult> {
  assertNotWorker(ctx, "dispatch");
  return withNotifications(ctx, async (trackRun) => {
    const onStart: DispatchOptions["onStart"] = (run) => {
      trackRun(run);
      options.onStart?.(run);
    };
    const tick = (): Promise<TickResult> => executeTick(ctx, { ...options, onStart });
    return scheduled ? (await import("../scheduler/environment")).withScheduledEnvironment(ctx, tick) : tick();
  });
}

async function executeTick(ctx: Context, options: DispatchOptions): Promise<TickResult> {
  const messages: string[] = [];
  const problems: string[] = [];
  // A step that fails is reported, and the tick continues.
  const runSteps = async (steps: TickStep[]): Promise<void> => {
    for (const step of steps)
      messages.push(
        ...((await step(ctx, problems).catch((error) => void problems.push(getErrorMessage(error)))) ?? []),
      );
  };
  const recoveredRuns: Run[] = [];
  let lastPeriodTime = 0;
  const startPeriod = async (): Promise<void> => {
    const recovered = await recoverRuns(ctx);
    for (const run of recovered.runs) options.onEnd?.(run);
    recoveredRuns.push(...recovered.runs);
    problems.push(...recovered.problems);
    await runSteps(STEPS_BEFORE_RUNS);
    lastPeriodTime = ctx.now();
  };
  // A tick lasts as long as its runs, and systemd and launchd start no other tick during that time.
  const beforeFill = async (): Promise<void> => {
    if (ctx.now() - lastPeriodTime >= TICK_MINUTES * MINUTE_MS) {
      await runSteps(STEPS_AFTER_RUNS);
      await startPeriod();
    }
    await advanceGoals(ctx);
  };
  await startPeriod();
  const { runs, held, ...dispatched } = await dispatchRuns(ctx, { ...options, beforeFill });
  await runSteps(runs.length || messages.length ? [...STEPS_AFTER_RUNS, syncIfShared] : STEPS_AFTER_RUNS);
  return {
    runs: [...recoveredRuns, ...runs],
    held,
    news: [...new Set(messages)],
    problems: [...new Set([...problems, ...dispatched.problems])],
  };
}
