// Runs Mithra's CLI as a child of the session.
import type { EngineInterface, ProcessSpawnRequest } from "claude-code";
import type { ActionRequest } from "./protocol";

const DEFAULT_TIMEOUT_MS = 30_000;

interface CliOptions {
  /** Written to standard input as JSON. */
  input?: object;
  /** `Infinity` disables the timeout. */
  timeoutMs?: number;
}

interface CliResult {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** Runs `request` without a timeout. `$.process.run` has a maximum of ten minutes. */
async function runWithoutTimeout($: EngineInterface, request: ProcessSpawnRequest): Promise<CliResult> {
  const child = $.process.spawn(request);
  const output = { stdout: "", stderr: "" };
  let step = await child.next();
  for (; !step.done; step = await child.next()) output[step.value.stream] += step.value.text;
  return { ...output, exitCode: step.value.code };
}

/** Returns the output of `mithra <args>`. Throws if it fails, or if it is killed after `timeoutMs`. */
export async function runCli(
  $: EngineInterface,
  args: string[],
  { input, timeoutMs = DEFAULT_TIMEOUT_MS }: CliOptions = {},
): Promise<string> {
  const argv = [`${$.plugin.root}/bin/mithra`, ...args];
  const cwd = await $.session.root();
  const env = await $.process.hookEnv();
  const stdin = input && JSON.stringify(input);
  const { exitCode, stdout, stderr } = Number.isFinite(timeoutMs)
    ? await $.process.run(argv, { cwd, env, stdin, timeoutMs })
    : await runWithoutTimeout($, { argv, cwd, env, input: stdin });
  if (exitCode !== 0) throw new Error(stderr.trim() || `mithra ${args.join(" ")} failed.`);
  return stdout;
}

/** Returns the JSON output of `mithra mod <args>`. */
export async function queryCli<T>($: EngineInterface, args: string[], options?: CliOptions): Promise<T> {
  return JSON.parse(await runCli($, ["mod", "--json", ...args], options));
}

/** Issues a one-time grant for `request` and runs it. Returns its messages. Call it only for a user's key press. */
export async function performAction(
  $: EngineInterface,
  grantDirectory: string,
  request: ActionRequest,
  timeoutMs: number,
): Promise<string[]> {
  const grantId = crypto.randomUUID();
  await $.fs.write(`${grantDirectory}/${grantId}.json`, JSON.stringify(request));
  return queryCli($, ["act", grantId], { timeoutMs });
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
