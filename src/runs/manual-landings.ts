// The landings that the user started, by day. They are reported, and count against no limit.
import type { Context } from "../actors/context";
import { formatLocalDate } from "../system/clock";
import { listDirectory, writeAtomic } from "../system/files";
import { getDayDirectory } from "./run";

function getDirectory(ctx: Context): string {
  return getDayDirectory(ctx, formatLocalDate(ctx.now()), "manual-landings");
}

/** Records that `commit` was landed today. Recording one commit twice counts it once. */
export function recordManualLanding(ctx: Context, commit: string): void {
  writeAtomic(`${getDirectory(ctx)}/${commit}`, "", { durable: false });
}

/** Counts today's manual landings. */
export function countManualLandings(ctx: Context): number {
  return listDirectory(getDirectory(ctx)).filter((name) => !name.startsWith(".")).length;
}
