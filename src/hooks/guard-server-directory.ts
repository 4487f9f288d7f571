// Manages run/guards/<client pid>/, the directory of a session's guard server. The one-shot guard creates it with the
// suffix `.starting`, and the server renames it when its FIFOs are open.
import { closeSync, constants, mkdirSync, openSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getHomeDirectories, getStatePath } from "../storage/home";
import { MINUTE_MS } from "../system/clock";
import { listDirectory, removePath, statPath } from "../system/files";

export const SERVE_FLAG = "--serve";

/** Where a server cannot start, as on a file system without FIFOs, this is the interval between attempts. */
const START_RETRY_INTERVAL_MS = MINUTE_MS;
/** Limits the young generation of the heap, which would otherwise grow to tens of megabytes. */
const SERVER_NODE_OPTION = "--max-semi-space-size=2";

export function getServerDirectory(env: NodeJS.ProcessEnv): string {
  return getStatePath(getHomeDirectories(env), "guards", `${Number(env.CLAUDE_PID)}`);
}

/** Tests for a reader of a FIFO. A pid would not do: it may be a zombie's, or belong to another PID namespace. */
function hasRunningServer(directory: string): boolean {
  const fifo = join(directory, "0.request");
  try {
    closeSync(openSync(fifo, constants.O_WRONLY | constants.O_NONBLOCK));
    return statPath(fifo)?.isFIFO() ?? false;
  } catch {
    return false;
  }
}

function isAbandoned(directory: string): boolean {
  if (!basename(directory).endsWith(".starting")) return !hasRunningServer(directory);
  return Math.abs(Date.now() - (statPath(directory)?.mtimeMs ?? Date.now())) > START_RETRY_INTERVAL_MS;
}

/** Starts the session's server unless one is running or starting. Never throws, since the guard works without it. */
export function startGuardServer(): void {
  try {
    const directory = getServerDirectory(process.env);
    if (hasRunningServer(directory)) return;
    const parentDirectory = dirname(directory);
    if (!statPath(parentDirectory)) mkdirSync(parentDirectory, 0o700);
    const serverDirectories = listDirectory(parentDirectory).map((name) => join(parentDirectory, name));
    for (const abandonedDirectory of serverDirectories.filter(isAbandoned)) removePath(abandonedDirectory);
    // Fails if a concurrent call has created it, so only one server starts.
    mkdirSync(`${directory}.starting`, 0o700);
    const { spawn } = require("node:child_process") as typeof import("node:child_process");
    const options = { cwd: `${directory}.starting`, detached: true, stdio: "ignore" } as const;
    spawn(process.execPath, [SERVER_NODE_OPTION, __filename, SERVE_FLAG], options)
      .on("error", () => {})
      .unref();
  } catch {
    // The next call uses the one-shot guard again.
  }
}
