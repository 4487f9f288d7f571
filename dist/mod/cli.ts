// Runs Mithra's CLI as a child of the session.
import type { EngineInterface } from "claude-code";
import type { ActionRequest } from "./protocol";

/** Returns the output of `mithra <args>`, or throws its error message. It has no timeout, as a landing runs tests. */
export async function runCli($: EngineInterface, args: string[], input?: object): Promise<string> {
  const child = $.process.spawn({
    argv: [`${$.plugin.root}/bin/mithra`, ...args],
    cwd: await $.session.root(),
    env: await $.process.hookEnv(),
    input: input && JSON.stringify(input),
  });
  const output = { stdout: "", stderr: "" };
  let step = await child.next();
  for (; !step.done; step = await child.next()) output[step.value.stream] += step.value.text;
  if (step.value.code !== 0) throw new Error(output.stderr.trim() || `mithra ${args.join(" ")} failed.`);
  return output.stdout;
}

/** Returns the JSON output of `mithra mod <args>`. */
export async function queryCli<T>($: EngineInterface, args: string[], input?: object): Promise<T> {
  return JSON.parse(await runCli($, ["mod", "--json", ...args], input));
}

/** Issues a one-time grant for `request` and runs it. Returns its messages. Call it only for a user's key press. */
export async function performAction(
  $: EngineInterface,
  grantDirectory: string,
  request: ActionRequest,
): Promise<string[]> {
  const grantId = crypto.randomUUID();
  await $.fs.write(`${grantDirectory}/${grantId}.json`, JSON.stringify(request));
  return queryCli($, ["act", grantId]);
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
