// Runs the npm copy of Claude Code against a scripted model, in an environment built from nothing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createMinimalEnv, PLUGIN } from "./scratch";

const CLIENT = join(PLUGIN, "node_modules/@anthropic-ai/claude-code/bin/claude.exe");

/** `createMinimalEnv(home)` with the model's address, and the npm copy first on PATH as `claude`. */
export function getClientEnv(home, model) {
  const bin = join(home, ".local/bin");
  mkdirSync(bin, { recursive: true });
  if (!existsSync(join(bin, "claude"))) symlinkSync(CLIENT, join(bin, "claude"));
  const env = createMinimalEnv(home);
  return {
    ...env,
    PATH: `${bin}:${env.PATH}`,
    CLAUDE_CONFIG_DIR: join(home, ".claude"),
    ANTHROPIC_API_KEY: "sk-ant-dummy",
    ANTHROPIC_BASE_URL: model.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_MAX_RETRIES: "1",
  };
}

/**
 * A live session, ended with the test. `plugin` is a directory, or false for none. `send(prompt)` returns the turn's
 * result, as `--output-format json` prints it; `events` contains every line so far. With `saysYes` the user
 * accepts each permission prompt.
 */
export function startSession({
  cwd,
  env,
  plugin = PLUGIN,
  mode = "acceptEdits",
  allow = ["Bash"],
  args = [],
  saysYes = false,
}) {
  const flags = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
  if (plugin) flags.push("--plugin-dir", plugin);
  if (allow.length) flags.push("--allowedTools", allow.join(","));
  if (saysYes) flags.push("--permission-prompt-tool", "stdio");
  const child = spawn(CLIENT, [...flags, "--permission-mode", mode, ...args], { cwd, env });
  const errors = text(child.stderr);
  const closed = once(child, "close");
  const events = [];
  const waiting = [];
  child.stdin.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (line) => {
    events.push(JSON.parse(line));
    const { type, request, request_id } = events.at(-1);
    if (type === "control_request" && request.subtype === "can_use_tool") {
      const response = { subtype: "success", request_id, response: { behavior: "allow", updatedInput: request.input } };
      child.stdin.write(`${JSON.stringify({ type: "control_response", response })}\n`);
    }
    if (type === "result") waiting.shift()?.(events.at(-1));
  });
  const session = {
    pid: child.pid,
    events,
    async send(content) {
      child.stdin.write(`${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`);
      const result = await Promise.race([new Promise((resolve) => waiting.push(resolve)), closed]);
      if (result.type !== "result") throw new Error(`The client ended without a result: ${await errors}`);
      return result;
    },
    /** Ends the session as a user would, so that SessionEnd fires. */
    async end() {
      child.stdin.end();
      await closed;
    },
    async kill() {
      child.kill("SIGKILL");
      await closed;
    },
  };
  onTestFinished(session.kill);
  return session;
}

/** A session of one turn. Returns its result, with `events`. */
export async function runClient(prompt, options) {
  const session = startSession(options);
  const result = await session.send(prompt);
  await session.end();
  return { ...result, events: session.events };
}
