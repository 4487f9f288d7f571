// A file whose modification time shows other PID namespaces that its process is alive.
import { utimesSync } from "node:fs";
import { statPath } from "./files";

const HEARTBEAT_INTERVAL_MS = 1000;
const HEARTBEAT_TIMEOUT_MS = 25_000;

/** After a system suspend every heartbeat is expired. Wait this long and check again before taking over from its process. */
export const HEARTBEAT_GRACE_MS = 2500;

/** Touches `file` at an interval, without keeping the process alive. Returns a function that stops it. */
export function startHeartbeat(file: string): () => void {
  const timer = setInterval(() => {
    try {
      utimesSync(file, new Date(), new Date());
    } catch {
      // A heartbeat that cannot be written expires.
    }
  }, HEARTBEAT_INTERVAL_MS).unref();
  return () => clearInterval(timer);
}

export function hasRecentHeartbeat(file: string): boolean {
  return Date.now() - (statPath(file)?.mtimeMs ?? 0) < HEARTBEAT_TIMEOUT_MS;
}
