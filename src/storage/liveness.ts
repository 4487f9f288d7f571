// Checks whether a recorded process is alive, including one in another PID namespace.

import { DAY_MS } from "../system/clock";
import { listDirectory, removePath, statPath, writeAtomic } from "../system/files";
import { hasRecentHeartbeat, startHeartbeat } from "../system/heartbeat";
import { identifyProcess, isInOtherNamespace, isRunning, type ProcessId } from "../system/processes";
import { encodeFileName } from "../system/records";
import { getStatePath, type Home } from "./home";

function getHeartbeatFile(ctx: Home, { pid, started }: ProcessId): string {
  return getStatePath(ctx, "heartbeats", encodeFileName(`${pid}-${started}`));
}

/** Returns this process's id for use in a record, and maintains its heartbeat until it exits. */
export function registerProcess(ctx: Home): ProcessId {
  const self = identifyProcess(process.pid);
  const file = getHeartbeatFile(ctx, self);
  if (statPath(file)) return self;
  // Delete the stale heartbeat files of killed processes.
  for (const other of listDirectory(getStatePath(ctx, "heartbeats")).map((name) =>
    getStatePath(ctx, "heartbeats", name),
  )) {
    if (Date.now() - (statPath(other)?.mtimeMs ?? 0) > DAY_MS && !other.endsWith(".tmp")) removePath(other);
  }
  writeAtomic(file, "", { durable: false });
  startHeartbeat(file);
  process.once("exit", () => removePath(file));
  return self;
}

/** A process in another PID namespace is alive while the heartbeat from its `registerProcess` call is recent. */
export function isProcessAlive(ctx: Home, id: ProcessId): boolean {
  return isInOtherNamespace(id) ? hasRecentHeartbeat(getHeartbeatFile(ctx, id)) : isRunning(id);
}
