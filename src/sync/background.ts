// Starts the background sync that an operation's events require.
import type { Context } from "../actors/context";
import { spawnDetached } from "../actors/launcher";
import type { BoardEvent } from "../storage/events";
import { MINUTE_MS } from "../system/clock";
import { readSyncConfig, readSyncState } from "./state";

/** A long session on a machine without ticks syncs at this interval, which renews its claims. */
const IDLE_SYNC_INTERVAL_MS = 5 * MINUTE_MS;

/** `lastSync` is the time at which the latest sync started. */
export function requiresSync(event: BoardEvent, lastSync: number, now: number): boolean {
  // That sync included the event, unless the clock has been set back since.
  if (event.time < lastSync && lastSync <= now) return false;
  // No machine runs a proposed order, and sessions file them in batches.
  if (event.type === "order-added") return event.status !== "proposed";
  return event.type !== "turn-ended" || event.boardChanged || now - lastSync > IDLE_SYNC_INTERVAL_MS;
}

/**
 * Empties `ctx.events` and, on a shared board, starts at most one detached sync. Its failure shows in the next
 * briefing. Entry points call this also when the operation threw, since it may have written a change before that.
 */
export function flushEvents(ctx: Context): void {
  const events = ctx.events.splice(0);
  if (!events.length || !readSyncConfig(ctx)) return;
  const { tried = 0 } = readSyncState(ctx);
  if (!events.some((event) => requiresSync(event, tried, ctx.now()))) return;
  // The sync acts for the machine, not for the agent whose command started it.
  const { MITHRA_RUN: _run, CLAUDE_PID: _pid, ...env } = ctx.env;
  spawnDetached(ctx, ["sync", "--background"], env);
}
