// Decides when notifications are sent. A detached process sends them, so the `notify` command never blocks the caller,
// and killing the caller does not interrupt a send.

import type { Context } from "../actors/context";
import { spawnDetached } from "../actors/launcher";
import { getMachineSettings } from "../config/settings";
import { listWaitingCalls } from "../guard/worker-state";
import type { Run } from "../runs/run";
import { TICK_MINUTES } from "../scheduler/state";
import { registerProcess } from "../storage/liveness";
import { MINUTE_MS } from "../system/clock";
import { getErrorMessage } from "../system/errors";
import { collectOutbox } from "./collect";
import { endTickRecord, readSendFailure, recordSendResult, type TickRecord, writeTickRecord } from "./store";

const CALL_POLL_INTERVAL_MS = 1000;
/** The interval between messages during an operation. A waiting yellow call is sent without this delay. */
const BATCH_INTERVAL_MS = MINUTE_MS;

/** Runs `step` if `notify` is set. An error is recorded for `doctor`, because it must not fail a tick or a run. */
function runIfEnabled(ctx: Context, step: () => void): void {
  // A worker's environment lacks the user's variables, and the process that owns its run sends for it.
  if (ctx.actor.kind === "worker" || !getMachineSettings(ctx).notify) return;
  try {
    step();
  } catch (error) {
    try {
      recordSendResult(ctx, ctx.now(), getErrorMessage(error));
    } catch {
      // The disk is full. The next tick derives the same notifications.
    }
  }
}

/** Starts the sender if `notify` is set and the outbox has changes. */
export function requestNotifications(ctx: Context): void {
  runIfEnabled(ctx, () => {
    const { CLAUDE_PID: _pid, ...env } = ctx.env;
    if (collectOutbox(ctx).hasChanges) spawnDetached(ctx, ["notify"], env);
  });
}

/** Returns the timer callback that requests notifications for a new waiting call, and for the others in batches. */
function createPoller(ctx: Context): () => void {
  const requestedCalls = new Set<string>();
  let elapsedMs = 0;
  return () =>
    runIfEnabled(ctx, () => {
      elapsedMs += CALL_POLL_INTERVAL_MS;
      const newCalls = listWaitingCalls(ctx).filter(({ question }) => !requestedCalls.has(question));
      const intervalMs = readSendFailure(ctx) ? TICK_MINUTES * MINUTE_MS : BATCH_INTERVAL_MS;
      if (!newCalls.length && elapsedMs < intervalMs) return;
      for (const { question } of newCalls) requestedCalls.add(question);
      elapsedMs = 0;
      requestNotifications(ctx);
    });
}

/**
 * Runs `operation`, and sends notifications during and after it. The runs that it passes to `trackRun` are reported in
 * one summary if they land.
 */
export async function withNotifications<T>(
  ctx: Context,
  operation: (trackRun: (run: Run) => void) => Promise<T>,
): Promise<T> {
  let tick: TickRecord | undefined;
  const trackRun = ({ id }: Run): void =>
    runIfEnabled(ctx, () => {
      tick = { ...registerProcess(ctx), runs: [...(tick?.runs ?? []), id], hasEnded: false };
      writeTickRecord(ctx, tick);
    });
  const timer = setInterval(createPoller(ctx), CALL_POLL_INTERVAL_MS).unref();
  try {
    return await operation(trackRun);
  } finally {
    clearInterval(timer);
    runIfEnabled(ctx, () => tick && endTickRecord(ctx, tick));
    requestNotifications(ctx);
  }
}
