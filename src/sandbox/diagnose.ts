// Finds the sandbox restriction that made a check fail, and the setting that lifts it.
import { isForwardablePort } from "../config/schema";
import { isWithin, resolveRealPath, statPath } from "../system/files";
import type { SandboxPolicy } from "../system/sandbox-shell";
import { quoteShellWord } from "../system/text";
import { isSecretFile } from "../zones/paths";
import { isSandboxDenial } from "./denial";

export interface Diagnosis {
  code: "port" | "port-unused" | "host" | "path" | "socket" | "read-only" | "program" | "submodule";
  message: string;
  /** The shell command that removes the cause. */
  fix?: string;
  /** Whether the cause is established and `fix` is a narrow setting. Runs then wait for it. */
  blocksRuns: boolean;
}

export interface FailureEvidence {
  output: string;
  /** The ports of the host's servers to which the check tried to connect. */
  probedPorts: number[];
  /** The ports on which the host has a server. */
  hostPorts: number[];
  policy: SandboxPolicy;
  /** The project's `readable` setting. */
  readable: string[];
  /** Paths that are never suggested for `readable`, nor are their parents and contents. */
  privatePaths: string[];
}

const MAX_LINE_LENGTH = 1000;
const MAX_SUGGESTIONS = 8;

const CONNECTION_ERROR =
  /ECONNREFUSED|refused|(could ?n.t|could not|cannot|failed to|unable to) connect|connect EPERM/i;
const LOCAL_ADDRESS = /(?:localhost|127\.0\.0\.1|::1)\b.{0,30}?(?::|port[ =]|, )(\d{4,5})\b/g;
/** The line that sandbox-main.ts prints for a request that the proxy denied. */
const BLOCKED_HOST = /^The sandbox blocked a connection to ([a-z\d][a-z\d.-]*):\d+$/g;
/** Node.js ignores the proxy until `hosts` is set, so its requests fail at name resolution. */
const UNRESOLVED_HOST = /getaddrinfo EAI_AGAIN ([a-z\d][a-z\d.-]*\.[a-z]+)/g;
const MISSING_FILE_ERROR =
  /ENOENT|EPERM|no such file|not permitted|cannot (find|open|connect)|not found|does not exist/i;
const ABSOLUTE_PATH = /(?<![\w.])(\/[\w.@+/-]*\w)/g;
const MISSING_PROGRAM = /([\w.+-]+): (?:command )?not found$/g;

/** Returns the distinct values of the first group of `pattern` in `lines`. */
function listMatches(lines: string[], pattern: RegExp): string[] {
  const values = lines.flatMap((line) => [...line.matchAll(pattern)].map(([, value = ""]) => value));
  return [...new Set(values)];
}

/** `mithra config` replaces a list, so the command repeats its current entries. */
function formatListCommand(key: string, current: string[], added: string[]): string {
  return `mithra config ${key} ${quoteShellWord([...current, ...added].join(","))}`;
}

function diagnosePorts(lines: string[], { probedPorts, hostPorts, policy }: FailureEvidence): Diagnosis | undefined {
  const allowedPorts = policy.ports ?? [];
  const errorLines = lines.filter((line) => CONNECTION_ERROR.test(line));
  const closedPorts = [...new Set([...probedPorts.map(String), ...listMatches(errorLines, LOCAL_ADDRESS)])].filter(
    (port) => isForwardablePort(port) && !allowedPorts.includes(port) && !allowedPorts.includes("all"),
  );
  const servedPorts = closedPorts.filter((port) => hostPorts.includes(Number(port)));
  const ports = (servedPorts.length ? servedPorts : closedPorts).slice(0, MAX_SUGGESTIONS);
  if (!ports.length) return undefined;
  const message = `it connects to localhost port ${ports.join(", ")}, which the sandbox blocks`;
  const fix =
    process.platform === "linux" ? formatListCommand("ports", allowedPorts, ports) : "mithra config ports all";
  return servedPorts.length
    ? { code: "port", message, fix, blocksRuns: true }
    : { code: "port-unused", message: `${message}; your server must also be running`, fix, blocksRuns: false };
}

function diagnoseHosts(lines: string[], { policy }: FailureEvidence): Diagnosis | undefined {
  const otherLines = lines.filter((line) => !line.match(BLOCKED_HOST));
  // A denied request that the check never reports, such as telemetry, is not the cause.
  const hasNetworkError = otherLines.some((line) => isSandboxDenial(line) || /\b403\b/.test(line));
  const hosts = [...new Set([...listMatches(lines, BLOCKED_HOST), ...listMatches(lines, UNRESOLVED_HOST)])]
    .filter((host) => !policy.hosts.includes(host))
    .slice(0, MAX_SUGGESTIONS);
  if (!hosts.length || !hasNetworkError) return undefined;
  const message = `it connects to ${hosts.join(", ")}, which the sandbox blocks`;
  return { code: "host", message, fix: formatListCommand("hosts", policy.hosts, hosts), blocksRuns: true };
}

/** Returns whether `path` exists on the host and the most specific entry of `policy` hides it. */
function isHiddenPath(path: string, { hidden, readable }: SandboxPolicy): boolean {
  const getMatchLength = (directories: string[]): number =>
    Math.max(0, ...directories.filter((directory) => isWithin(path, directory)).map(({ length }) => length));
  return !!statPath(path) && !hidden.includes(path) && getMatchLength(hidden) > getMatchLength(readable);
}

function diagnosePaths(lines: string[], { policy, readable, privatePaths }: FailureEvidence): Diagnosis | undefined {
  const errorLines = lines.filter((line) => MISSING_FILE_ERROR.test(line));
  const paths = listMatches(errorLines, ABSOLUTE_PATH).slice(0, 200).map(resolveRealPath);
  const socket = paths.find((path) => statPath(path)?.isSocket());
  if (socket) {
    const message = `it connects to the host's socket ${socket}, which is reachable only without the sandbox`;
    return { code: "socket", message, fix: "mithra config sandbox false", blocksRuns: false };
  }
  const isPrivate = (path: string): boolean =>
    isSecretFile(path) || privatePaths.some((other) => isWithin(path, other) || isWithin(other, path));
  const hiddenPaths = paths.filter((path) => isHiddenPath(path, policy) && !isPrivate(path)).slice(0, MAX_SUGGESTIONS);
  if (!hiddenPaths.length) return undefined;
  const message = `it reads ${hiddenPaths.join(", ")}, which the sandbox hides`;
  return { code: "path", message, fix: formatListCommand("readable", readable, hiddenPaths), blocksRuns: true };
}

function diagnoseEnvironment(lines: string[]): Diagnosis | undefined {
  if (lines.some((line) => /\bEROFS\b|read-only file system/i.test(line))) {
    const message = "it writes outside its checkout and $TMPDIR, which is possible only without the sandbox";
    return { code: "read-only", message, fix: "mithra config sandbox false", blocksRuns: false };
  }
  const [program] = listMatches(lines, MISSING_PROGRAM);
  if (!program) return undefined;
  return { code: "program", message: `${program} is not on PATH; install it, or add that to setup`, blocksRuns: false };
}

/** Returns the most likely cause of a failure in the sandbox, or undefined if nothing points to the environment. */
export function diagnoseFailure(evidence: FailureEvidence): Diagnosis | undefined {
  const lines = evidence.output.split(/[\r\n]+/).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const diagnoses = [diagnosePorts, diagnoseHosts, diagnosePaths, diagnoseEnvironment].flatMap(
    (diagnose) => diagnose(lines, evidence) ?? [],
  );
  return diagnoses.find(({ blocksRuns }) => blocksRuns) ?? diagnoses[0];
}
