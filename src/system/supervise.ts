// Runs a program and terminates it on a timeout, on an abort signal, or when this process exits.
import { once } from "node:events";
import { type CappedLog, openCappedLog } from "./capped-log";

export interface SuperviseOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  input?: string;
  /** The program writes directly to this file, so its final output is preserved even if this process is killed. */
  log: string;
  minutes: number;
  signal?: AbortSignal;
  onStart?(pid: number): void;
}

export interface ExitStatus {
  code: number;
  terminationReason?: "timeout" | "abort";
  /** Whether the system was suspended during the run. That time does not count towards the timeout. */
  slept: boolean;
}

const MIN_SUSPEND_MS = 60_000;

// Its standard input closes when this process requests termination or dies. SIGINT is first, so that Claude Code reports its cost.
const WATCHDOG_SCRIPT = `read _; kill -INT "-$1" || exit
for _ in 1 2 3 4 5 6 7 8 9 10; do sleep 1; kill -0 "-$1" || exit; done; kill -KILL "-$1"`;

/** Throws only if the program could not be started. */
export async function superviseProcess(
  program: string,
  args: string[],
  options: SuperviseOptions,
): Promise<ExitStatus> {
  const log = openCappedLog(options.log);
  try {
    return await runUntilExit(program, args, options, log);
  } finally {
    log.close();
  }
}

async function runUntilExit(
  program: string,
  args: string[],
  options: SuperviseOptions,
  log: CappedLog,
): Promise<ExitStatus> {
  const { spawn } = await import("node:child_process");
  const { cwd, env, signal } = options;
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ["pipe", log.descriptor, log.descriptor] });
  if (!child.pid) throw (await once(child, "error"))[0];
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT, "sh", `${child.pid}`], {
    cwd: "/",
    env: { PATH: "/usr/bin:/bin" },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  watchdog.unref();
  options.onStart?.(child.pid);
  child.stdin?.on("error", () => {}).end(options.input);

  const exit: ExitStatus = { code: 1, slept: false };
  let remainingMs = options.minutes * 60_000;
  let lastTickTime = Date.now();
  const timer = setInterval(() => {
    log.enforceLimit();
    const elapsedMs = Date.now() - lastTickTime;
    lastTickTime += elapsedMs;
    if (elapsedMs > MIN_SUSPEND_MS) exit.slept = true;
    else remainingMs -= elapsedMs;
    if (remainingMs > 0 && !signal?.aborted) return;
    exit.terminationReason ??= signal?.aborted ? "abort" : "timeout";
    watchdog.stdin.destroy();
  }, 100);
  const [code] = await once(child, "exit");
  clearInterval(timer);
  // Also terminates the remaining processes of the program's process group.
  watchdog.stdin.destroy();
  return { ...exit, code: code ?? 1, slept: exit.slept || Date.now() - lastTickTime > MIN_SUSPEND_MS };
}
