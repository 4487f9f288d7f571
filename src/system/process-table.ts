// A snapshot of all processes, with parent pids and wall-clock start times.
import { readdirSync, readFileSync } from "node:fs";
import { uptime } from "node:os";

export interface ProcessEntry {
  /** Differs from that of a later process with the same pid. Valid as a file name. */
  id: string;
  pid: number;
  parentPid: number;
  /** The latest time at which the process can have started, in epoch milliseconds. */
  startTime: number;
  commandLine: string;
}

const LINUX_TICK_MS = 10;

function readLinuxProcesses(): ProcessEntry[] {
  const seconds = uptime();
  // The uptime and a process's start tick are both rounded down.
  const bootTime = Date.now() - seconds * 1000 + LINUX_TICK_MS;
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const line = readFileSync(`/proc/${pid}/stat`, "utf8");
        const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
        return {
          id: `${pid}-${fields[19]}`,
          pid: Number(pid),
          parentPid: Number(fields[1]),
          startTime: bootTime + Number(fields[19]) * LINUX_TICK_MS,
          commandLine: readFileSync(`/proc/${pid}/cmdline`, "utf8"),
        };
      } catch {
        // The process has exited since the directory was listed.
        return [];
      }
    });
}

/** Parses `ps -o pid=,ppid=,lstart=,args=` under TZ=UTC. `lstart` is rounded down to the second. */
export function parsePsOutput(output: string): ProcessEntry[] {
  return [...output.matchAll(/^ *(\d+) +(\d+) +(\w{3} \w{3} +\d+ [\d:]{8} \d{4}) *(.*)$/gm)].map(
    ([, pid, parentPid, date, commandLine = ""]) => {
      const startTime = Date.parse(`${date} UTC`) + 1000;
      return { id: `${pid}-${startTime}`, pid: Number(pid), parentPid: Number(parentPid), startTime, commandLine };
    },
  );
}

export function listProcesses(): ProcessEntry[] {
  if (process.platform === "linux") return readLinuxProcesses();
  const { execFileSync } = require("node:child_process") as typeof import("node:child_process");
  const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" }, maxBuffer: 2 ** 26 } as const;
  return parsePsOutput(execFileSync("/bin/ps", ["-Aww", "-o", "pid=,ppid=,lstart=,args="], options));
}

/** Returns the process `pid` and its ancestors, nearest first, without init. */
export function getAncestry(processes: ProcessEntry[], pid: number): ProcessEntry[] {
  const entry = pid > 1 ? processes.find((candidate) => candidate.pid === pid) : undefined;
  return entry ? [entry, ...getAncestry(processes, entry.parentPid)] : [];
}
