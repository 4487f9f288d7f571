// Inspects a session's guard server.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { identifyProcess, isRunning } from "../../src/system/processes";

const POLL_OPTIONS = { timeout: 20_000 };

/** Waits until the client `clientPid` has a server, and returns its `pid`, `directory` and `waitForExit`. */
export async function waitForGuardServer(environment, clientPid) {
  const directory = join(environment.mithra, "run/guards", `${clientPid}`);
  await expect.poll(() => existsSync(join(directory, "server-cwd")), POLL_OPTIONS).toBe(true);
  const processId = identifyProcess(Number(readFileSync(join(directory, "pid"), "utf8")));
  const waitForExit = () => expect.poll(() => isRunning(processId), POLL_OPTIONS).toBe(false);
  return { pid: processId.pid, directory, waitForExit };
}
