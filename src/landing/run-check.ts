// Runs one check in the scratch checkout, and diagnoses its failure on the default branch.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckName } from "../config/infer-commands";
import { isForwardablePort } from "../config/schema";
import { getMachineSettings, getProjectSettings } from "../config/settings";
import { listSubmodules } from "../git/submodules";
import { getRepository } from "../projects/registry";
import { type Diagnosis, diagnoseFailure } from "../sandbox/diagnose";
import { getSandboxPolicy } from "../sandbox/policy";
import { getClientDirectory, getProfileDirectory } from "../system/claude-env";
import { MINUTE_MS } from "../system/clock";
import { resolveRealPath, statPath } from "../system/files";
import { listHostPorts } from "../system/host-ports";
import { runCommand } from "../system/sandbox";
import type { SandboxPolicy } from "../system/sandbox-shell";
import { joinLines, quoteShellWord, stripControlCharacters } from "../system/text";
import { getStepTimeoutMinutes, InfrastructureError, throwIfDiskFull, type Workspace } from "./workspace";

export interface Check {
  /** `install` is the project's own install lifecycle scripts. */
  name: CheckName | "install";
  command: string;
  log: string;
}

export interface CheckResult extends Check {
  passed: boolean;
  /** The end of the output. */
  output: string;
  /** Set by `runChecksAgainstBase` on a failed check. */
  failsOnBase?: boolean;
  /** Set by `runDiagnosedCheck` on a failed check. */
  diagnosis?: Diagnosis;
}

interface Limits {
  minutes?: number;
  /** Ends the check as failed. */
  stallSignal?: AbortSignal;
}

async function executeCheck(
  workspace: Workspace,
  check: Check,
  sandbox: SandboxPolicy | undefined,
  { minutes = getStepTimeoutMinutes(workspace.ctx), stallSignal }: Limits = {},
): Promise<CheckResult> {
  const { ctx, scratch, signal, onStart, accepted } = workspace;
  // `.git/config` is read-only in the sandbox, and install scripts write `core.hooksPath` to it.
  const prefix = check.name === "install" ? 'export GIT_CONFIG="$TMPDIR/gitconfig"; ' : "";
  const { code, output, terminationReason, slept, unavailable } = await runCommand(prefix + check.command, {
    cwd: scratch,
    plugin: ctx.pluginRoot,
    log: check.log,
    minutes,
    signal: AbortSignal.any([signal ?? [], stallSignal ?? []].flat()),
    onStart,
    ...(accepted ? { env: ctx.env } : { sandbox }),
  });
  signal?.throwIfAborted();
  const passed = code === 0 && !terminationReason;
  if (unavailable && !terminationReason) throw new InfrastructureError(unavailable, true);
  if (slept && !passed) throw new InfrastructureError("the machine slept during the tests");
  if (!passed) throwIfDiskFull(scratch);
  const terminationNote =
    terminationReason === "timeout"
      ? `It timed out after ${Math.ceil(minutes)} minutes.`
      : "It stopped making progress.";
  return { ...check, passed, output: joinLines(output, terminationReason && terminationNote) };
}

export async function runCheck(workspace: Workspace, check: Check): Promise<CheckResult> {
  const { ctx, project, scratch, accepted } = workspace;
  return executeCheck(workspace, check, accepted ? undefined : await getSandboxPolicy(ctx, project, scratch));
}

/** Linux assigns the ports from here on to short-lived sockets. */
const MIN_EPHEMERAL_PORT = 32_768;
const MAX_PROBED_PORTS = 32;
const STALL_POLL_MS = 250;
const MAX_DIAGNOSED_BYTES = 500_000;
const ADDRESS_IN_USE = /EADDRINUSE|already (in use|used)/i;

function readDiagnosedOutput(log: string): string {
  return stripControlCharacters(readFileSync(log).subarray(-MAX_DIAGNOSED_BYTES).toString());
}

/**
 * Runs `check` with a listener on each of `ports`, which records connections and forwards nothing. After the first
 * connection, the check is ended once it has kept retrying, or printed nothing, for one second per `runMinutes`.
 */
async function runProbedCheck(
  workspace: Workspace,
  check: Check,
  policy: SandboxPolicy,
  ports: number[],
): Promise<{ result: CheckResult; probedPorts: number[] }> {
  const stallMs = Math.max(getMachineSettings(workspace.ctx).runMinutes, 1) * 1000;
  const stallController = new AbortController();
  const connectedPorts = new Set<number>();
  let firstConnectionTime: number | undefined;
  const onConnect = (port: number): void => {
    connectedPorts.add(port);
    firstConnectionTime ??= Date.now();
    if (Date.now() - firstConnectionTime > stallMs) stallController.abort();
  };
  const timer = setInterval(() => {
    const lastActivityTime = Math.max(firstConnectionTime ?? Date.now(), statPath(check.log)?.mtimeMs ?? 0);
    if (Date.now() - lastActivityTime > stallMs) stallController.abort();
  }, STALL_POLL_MS);
  const startTime = Date.now();
  const stallSignal = stallController.signal;
  const result = await executeCheck(
    workspace,
    check,
    { ...policy, probe: { ports, onConnect } },
    { stallSignal },
  ).finally(() => clearInterval(timer));
  const probedPorts = [...connectedPorts];
  if (result.passed || !ports.length) return { result, probedPorts };
  // The listeners can themselves cause a failure, so it is confirmed without them.
  if (ADDRESS_IN_USE.test(readDiagnosedOutput(check.log)))
    return { result: await executeCheck(workspace, check, policy), probedPorts: [] };
  if (!probedPorts.length || stallSignal.aborted) return { result, probedPorts };
  const minutes = (2 * (Date.now() - startTime) + stallMs) / MINUTE_MS;
  return { result: await executeCheck(workspace, check, policy, { minutes }), probedPorts };
}

async function diagnoseSubmodules({ project, scratch }: Workspace): Promise<Diagnosis | undefined> {
  const { root } = getRepository(project);
  const missing = (await listSubmodules(root)).find(({ path }) => !statPath(join(scratch, path, ".git")));
  return (
    missing && {
      code: "submodule",
      message: `your copy of the submodule ${missing.path} is missing or outdated`,
      fix: `git -C ${quoteShellWord(root)} submodule update --init --recursive`,
      blocksRuns: false,
    }
  );
}

/** Like `runCheck`, and sets `diagnosis` if the environment causes the failure. */
export async function runDiagnosedCheck(workspace: Workspace, check: Check): Promise<CheckResult> {
  const { ctx, project, scratch } = workspace;
  const policy = await getSandboxPolicy(ctx, project, scratch);
  if (!policy) return executeCheck(workspace, check, undefined);
  const hostPorts = listHostPorts();
  const closedPorts = hostPorts
    .filter((port) => port < MIN_EPHEMERAL_PORT && isForwardablePort(`${port}`) && !policy.ports?.includes(`${port}`))
    .slice(0, MAX_PROBED_PORTS);
  const { result, probedPorts } = await runProbedCheck(workspace, check, policy, closedPorts);
  if (result.passed) return result;
  const diagnosis = diagnoseFailure({
    output: readDiagnosedOutput(check.log),
    probedPorts,
    hostPorts,
    policy,
    readable: getProjectSettings(ctx, project).readable,
    privatePaths: [ctx.home, getClientDirectory(), getProfileDirectory(), join(ctx.userHome, ".ssh")].map(
      resolveRealPath,
    ),
  });
  return {
    ...result,
    diagnosis: diagnosis?.blocksRuns ? diagnosis : ((await diagnoseSubmodules(workspace)) ?? diagnosis),
  };
}
