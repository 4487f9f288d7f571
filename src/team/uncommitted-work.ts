// Files that the holder of a claim changed and did not commit. A worker's clone would lack them.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { getWorkerKey } from "../actors/agents";
import { getStatePath, type Home } from "../storage/home";
import { runProgram } from "../system/exec";
import { ignoreMissingFile, removePath, statPath } from "../system/files";
import { encodeFileName, readRecord, writeRecord } from "../system/records";
import { formatList } from "../system/text";
import type { Claim } from "./claims";
import { listCheckoutActivity } from "./write-log";

/** Paths by checkout. */
const UncommittedWorkSchema = z.record(z.string(), z.array(z.string()));

function getRecordPath(ctx: Home, projectId: string, orderId: string): string {
  return getStatePath(ctx, "uncommitted", projectId, `${encodeFileName(orderId.toLowerCase())}.json`);
}

/** Returns the uncommitted paths of `checkout`, or undefined if git fails. */
function readUncommittedPaths(checkout: string): string[] | undefined {
  if (!statPath(join(checkout, ".git"))) return [];
  const options = ["-C", checkout, "-c", "core.fsmonitor=false", "--no-optional-locks"];
  const args = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal"];
  const { ok, out } = runProgram("git", [...options, ...args], { timeout: 5000 });
  return ok ? `${out}`.split("\0").flatMap((entry) => (entry ? entry.slice(3) : [])) : undefined;
}

/** Records the uncommitted paths in the claim's checkout, except those that have not changed since its holder began. */
export function recordUncommittedWork(ctx: Home, { project, order, holder, checkout, since }: Claim): void {
  const uncommittedPaths = checkout && !holder.startsWith(getWorkerKey("")) && readUncommittedPaths(checkout);
  if (!checkout || !uncommittedPaths) return;
  const recordPath = getRecordPath(ctx, project, order);
  const { [checkout]: recorded = [], ...others } = readRecord(recordPath, UncommittedWorkSchema) ?? {};
  const firstWrite =
    listCheckoutActivity(ctx, holder).find((activity) => activity.checkout === checkout)?.since ?? since;
  const getChangeTime = (path: string): number =>
    ignoreMissingFile(() => lstatSync(join(checkout, path)).ctimeMs) ?? Infinity;
  const paths = uncommittedPaths.filter(
    (path) => recorded.includes(path) || getChangeTime(path) >= Math.min(since, firstWrite),
  );
  if (paths.join("\0") === recorded.join("\0")) return;
  if (paths.length || Object.keys(others).length) writeRecord(recordPath, { ...others, [checkout]: paths });
  else removePath(recordPath);
}

/** Describes the recorded paths of an order that are still uncommitted. Returns undefined if there are none. */
export function describeUncommittedWork(ctx: Home, projectId: string, orderId: string): string | undefined {
  const record = readRecord(getRecordPath(ctx, projectId, orderId), UncommittedWorkSchema) ?? {};
  for (const [checkout, recorded] of Object.entries(record)) {
    const current = new Set(readUncommittedPaths(checkout) ?? recorded);
    const paths = recorded.filter((path) => current.has(path));
    if (paths.length) return `uncommitted work in ${checkout} (${formatList(paths, 3)})`;
  }
  return undefined;
}

export function deleteUncommittedWorkRecord(ctx: Home, projectId: string, orderId: string): void {
  removePath(getRecordPath(ctx, projectId, orderId));
}
