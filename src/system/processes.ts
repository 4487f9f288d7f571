import { readFileSync, readlinkSync } from "node:fs";
import { getErrorCode } from "./errors";

/** Identifies a process. The start time distinguishes it from a later process with the same pid. */
export interface ProcessId {
  pid: number;
  /** The start time, followed by `@<inode>` if the process is in a PID namespace other than the host's. */
  started: string;
}

/** The initial PID namespace always has this inode number. */
const HOST_NAMESPACE = "pid:[4026531836]";
let namespaceSuffix: string | undefined;

/** Returns `@<inode>` of this process's PID namespace, or "" on the host. */
export function getNamespaceSuffix(): string {
  if (namespaceSuffix === undefined) {
    const namespace = process.platform === "linux" ? readlinkSync("/proc/self/ns/pid") : HOST_NAMESPACE;
    namespaceSuffix = namespace === HOST_NAMESPACE ? "" : `@${namespace.replace(/\D/g, "")}`;
  }
  return namespaceSuffix;
}

/** If true, `pid` is not valid in this namespace: the process can be neither inspected nor signalled. */
export function isInOtherNamespace({ started }: ProcessId): boolean {
  return started !== "" && started.replace(/^[^@]*/, "") !== getNamespaceSuffix();
}

/** Returns the state, parent pid and start time of `pid`, or undefined if it has exited. */
function inspectProcess(pid: number): { state: string; parent: number; started: string } | undefined {
  try {
    if (process.platform === "linux") {
      const line = readFileSync(`/proc/${pid}/stat`, "utf8");
      const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
      return { state: fields[0] ?? "", parent: Number(fields[1]), started: `${fields[19]}${getNamespaceSuffix()}` };
    }
    const { execFileSync } = require("node:child_process") as typeof import("node:child_process");
    const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" } } as const;
    const line = execFileSync("/bin/ps", ["-o", "state=,ppid=,lstart=", "-p", `${pid}`], options);
    const [state = "", parent, ...started] = line.trim().split(/\s+/);
    return { state, parent: Number(parent), started: started.join("").replace(/\W/g, "") };
  } catch {
    return undefined;
  }
}

export function identifyProcess(pid: number): ProcessId {
  return { pid, started: inspectProcess(pid)?.started ?? "" };
}

/** False for a process in another PID namespace. For a process named in a shared record, use `isProcessAlive`. */
export function isRunning({ pid, started }: ProcessId): boolean {
  try {
    if (!(pid > 0)) return false;
    process.kill(pid, 0);
  } catch (error) {
    if (getErrorCode(error) !== "EPERM") return false;
  }
  const status = inspectProcess(pid);
  return status !== undefined && status.started === started && !status.state.startsWith("Z");
}

/** Returns the pids of this process's ancestors, nearest first. */
export function listAncestorPids(): number[] {
  const pids: number[] = [];
  for (let pid: number | undefined = process.ppid; pid && pid > 1; pid = inspectProcess(pid)?.parent) pids.push(pid);
  return pids;
}
