// Calls a model through `claude -p`, with a response schema, a budget and a timeout. All model calls use this module.
import { dirname } from "node:path";
import * as z from "zod/mini";
import { getClientLogin, getMinimalEnv } from "./claude-env";
import { readTranscript, type Transcript } from "./claude-log";
import { followRateLimitEvents, isBilledAsOverage, type RateLimitInfo } from "./claude-usage";
import { getErrorCode, getErrorMessage } from "./errors";
import { buildNetworkSettings } from "./sandbox-network";
import type { SandboxPolicy } from "./sandbox-shell";
import { withSandboxShell } from "./sandbox-shell";
import { type ExitStatus, type SuperviseOptions, superviseProcess } from "./supervise";
import { withTempDirectory } from "./temp-directory";
import { collapseWhitespace, truncateText } from "./text";

export interface ModelCall<T> extends Omit<SuperviseOptions, "env" | "input"> {
  prompt: string;
  /** An agent of the plugin in the directory `plugin`, such as `mithra:worker`. */
  agent: string;
  plugin: string;
  schema: z.ZodMiniType<T>;
  model: string;
  usd: number;
  /** Defaults to none. File tools can access only `cwd`. */
  tools?: string[];
  /** The sandbox policy for the Bash tool. */
  sandbox?: SandboxPolicy;
  env?: Record<string, string>;
  /** Unless true, the client is interrupted at the first response that is billed as overage. */
  allowOverage?: boolean;
  onRateLimitEvent?(info: RateLimitInfo): void;
}

interface ClientExit extends ExitStatus {
  isStoppedForOverage: boolean;
}

/**
 * `unavailable` is an infrastructure failure: a rate limit, an outage, a system suspend, or a missing client or login.
 * Its `summary` is `why` without the client's output, which may quote the prompt.
 */
type CallResult<T> =
  | { ending: "answered"; answer: T }
  | { ending: "failed" | "stopped"; why: string }
  | { ending: "unavailable"; why: string; summary: string; isRateLimit?: boolean };
export type ModelOutcome<T> = CallResult<T> & Pick<Transcript, "usd" | "tokens">;

function buildSandboxSettings(
  sandbox: SandboxPolicy,
  secretNames: string[],
  tempDirectory: string,
  shell: string,
): object {
  return {
    enabled: true,
    failIfUnavailable: true,
    autoAllowBashIfSandboxed: true,
    allowUnsandboxedCommands: false,
    excludedCommands: ["mithra *"],
    network: buildNetworkSettings(sandbox, tempDirectory),
    filesystem: { denyRead: sandbox.hidden, allowRead: [...sandbox.readable, tempDirectory, dirname(shell)] },
    credentials: { envVars: secretNames.map((name) => ({ name, mode: "deny" })) },
  };
}

function classifyResult<T>(
  call: ModelCall<T>,
  exit: ClientExit,
  { result, answered, plainOutput }: Transcript,
): CallResult<T> {
  const isCompleted = result?.is_error === false && result.terminal_reason === "completed";
  const report = call.schema.safeParse(result?.structured_output);
  if (isCompleted && report.success) return { ending: "answered", answer: report.data };
  const detail = truncateText(
    collapseWhitespace(result?.errors?.join(" ") || result?.result || plainOutput || `exit ${exit.code}`),
    200,
  );
  const createFailure = (reason: string): CallResult<T> => ({ ending: "failed", why: reason });
  const createUnavailable = (summary: string, suffix = "", isRateLimit = false): CallResult<T> => ({
    ending: "unavailable",
    why: summary + suffix,
    summary,
    isRateLimit,
  });
  if (exit.isStoppedForOverage)
    return createUnavailable("requests are billed as overage", ". To allow that: mithra config overage true", true);
  if (exit.terminationReason === "abort") return { ending: "stopped", why: "it was stopped" };
  if (exit.slept) return createUnavailable("the machine was suspended during the run");
  if (exit.terminationReason && !answered)
    return createUnavailable(`the model gave no answer in ${call.minutes} minutes`);
  if (exit.terminationReason) return createFailure("it timed out");
  if (result?.terminal_reason === "budget_exhausted") return createFailure("it exceeded its budget");
  if (result?.terminal_reason === "api_error") {
    const status = result.api_error_status;
    if (status === 429) return createUnavailable("a rate limit was reached", ` (${detail})`, true);
    if (status === 401 || /log ?in/i.test(detail))
      return createUnavailable("Claude Code is not logged in", ` (${detail})`);
    // An oversized request is caused by the run itself, and a retry would fail in the same way.
    if (status === 413 || /too long/i.test(detail)) return createFailure(detail);
    if (status && status < 500)
      return createUnavailable(`the API refused the request for ${call.model}`, ` (${detail})`);
    return createUnavailable("the model could not be reached", ` (${detail})`);
  }
  if (/unknown option/.test(plainOutput))
    return createUnavailable("Claude Code is too old", ` (${detail}). Run: claude update`);
  if (!answered) return createUnavailable("Claude Code did not start", ` (${detail})`);
  return createFailure(isCompleted ? "it ended without a report" : `Claude Code ended early (${detail})`);
}

/** `tempDirectory` is the client's temporary directory, and `shell` the program that its Bash tool starts. */
function runClient<T>(call: ModelCall<T>, tempDirectory: string, shell: string): Promise<ClientExit> {
  const login = getClientLogin();
  const { $schema: _, ...schema } = z.toJSONSchema(call.schema);
  const sandbox = call.sandbox && buildSandboxSettings(call.sandbox, Object.keys(login.env), tempDirectory, shell);
  const tools = (call.tools ?? []).join(",");
  const args = [
    // --restricted ignores the user's and the repository's settings, whose hooks would run outside the sandbox.
    ["-p", "--restricted", "--strict-mcp-config", "--no-session-persistence", "--disable-slash-commands"],
    ["--plugin-dir", call.plugin, "--agent", call.agent, "--model", call.model],
    ["--tools", tools, "--permission-mode", "acceptEdits"],
    call.tools?.includes("Bash") ? ["--allowedTools", "Bash"] : [],
    // Without tools the guard is unnecessary, and a briefing would only cost tokens.
    ["--settings", JSON.stringify({ ...login.settings, disableAllHooks: !tools, sandbox })],
    ["--json-schema", JSON.stringify(schema), "--max-budget-usd", `${call.usd}`],
    ["--output-format", "stream-json", "--verbose"],
  ].flat();
  const env = {
    ...getMinimalEnv(),
    ...login.networkEnv,
    ...login.env,
    ...call.sandbox?.env,
    ...call.env,
    // Otherwise the client would inline an `@path` in the prompt, bypassing the guard.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    CLAUDE_CODE_SHELL: shell,
    // The client's default temporary directory is shared with the user's sessions, and the sandbox may write to it.
    CLAUDE_CODE_TMPDIR: tempDirectory,
    // The guard expands `$TMPDIR` in a command from this variable.
    TMPDIR: tempDirectory,
  };
  return superviseClient(call, args, env);
}

/** Runs the client, reports its rate limit events, and interrupts it on overage unless `call.allowOverage`. */
async function superviseClient<T>(call: ModelCall<T>, args: string[], env: NodeJS.ProcessEnv): Promise<ClientExit> {
  const overageController = new AbortController();
  const signal = AbortSignal.any([overageController.signal, ...(call.signal ? [call.signal] : [])]);
  const onEvent = (info: RateLimitInfo): void => {
    if (isBilledAsOverage(info) && !call.allowOverage) overageController.abort();
    try {
      call.onRateLimitEvent?.(info);
    } catch {
      // This runs in a timer, where an error such as a full disk would terminate the dispatcher.
    }
  };
  let stopFollowing: (() => void) | undefined;
  const onStart = (pid: number): void => {
    stopFollowing = followRateLimitEvents(call.log, onEvent);
    call.onStart?.(pid);
  };
  const options = { ...call, env, input: call.prompt, signal, onStart };
  const exit = await superviseProcess("claude", args, options).finally(() => stopFollowing?.());
  return { ...exit, isStoppedForOverage: overageController.signal.aborted };
}

export async function callModel<T>(call: ModelCall<T>): Promise<ModelOutcome<T>> {
  let exit: ClientExit;
  try {
    exit = await withTempDirectory((tempDirectory) =>
      withSandboxShell(call.sandbox, (shell) => runClient(call, tempDirectory, shell)),
    );
  } catch (error) {
    const isMissing = getErrorCode(error) === "ENOENT";
    const summary = isMissing ? "claude is not on PATH" : "claude did not start";
    const reason = isMissing ? summary : `${summary} (${getErrorMessage(error)})`;
    return { ending: "unavailable", why: reason, summary, usd: 0, tokens: 0 };
  }
  const transcript = readTranscript(call.log);
  return { ...classifyResult(call, exit, transcript), usd: transcript.usd, tokens: transcript.tokens };
}
