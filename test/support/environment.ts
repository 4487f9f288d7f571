// A user's machine in a scratch directory: a home, repositories, the command line, and sessions that call the hooks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createContext, USER_ACTOR } from "../../src/actors/context";
import { MAIN_AGENT } from "../../src/guard/active-calls";
import { issueGrant } from "../../src/guard/grants";
import { parseUserOnlyCommand } from "../../src/guard/user-commands";
import { createMinimalEnv, createRepository, createTempDirectory, PLUGIN, writeFiles } from "./scratch";

export const MITHRA = join(PLUGIN, "bin/mithra");

/** Variables that move a process's clock. */
export function getClockOffsetEnv(ms) {
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, "shift-clock.cjs"))}`, SHIFT_MS: `${ms}` };
}

export async function runProcess(program, args, { cwd, env, input = "" }) {
  const child = spawn(program, args, { cwd, env });
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, out: out.trimEnd(), err: err.trimEnd() };
}

/** The command line from one directory. Plain objects among the arguments are options: `{ input, env, cwd }`. */
function createCommandLine(cwd, env, beforeRun = (_args) => {}) {
  const run = (...all) => {
    const options = Object.assign({}, ...all.filter((arg) => typeof arg === "object"));
    const args = all.filter((arg) => typeof arg !== "object").map(String);
    beforeRun(args);
    return runProcess(process.execPath, [MITHRA, ...args], { cwd, ...options, env: { ...env(), ...options.env } });
  };
  const ok = async (...args) => {
    const { code, out, err } = await run(...args);
    if (code !== 0) throw new Error(`mithra ${args.join(" ")} gave ${code}: ${err || out}`);
    return out;
  };
  const json = async (verb, ...args) => JSON.parse(await ok(verb, "--json", ...args));
  return { run, ok, json, add: async (...args) => (await json("add", ...args)).id };
}

let calls = 0;

/** Simulates the client: a real process, whose hooks get the payloads that the client sends. */
async function openSession(environment, cwd) {
  const child = spawn("sleep", ["3600"], { stdio: "ignore" });
  onTestFinished(() => child.kill());
  const env = () => ({ ...environment.env, CLAUDE_PID: `${child.pid}`, CLAUDE_PROJECT_DIR: cwd });
  const hook = async (event, payload = {}, more = {}) => {
    const [program, ...args] = event.startsWith("Post")
      ? ["sh", join(PLUGIN, "hooks/after-call.sh")]
      : [process.execPath, join(PLUGIN, "dist/start.cjs"), event.startsWith("Pre") ? "guard" : "session"];
    const input = JSON.stringify({ session_id: `id-${child.pid}`, cwd, hook_event_name: event, ...payload });
    const { code, out, err } = await runProcess(program, args, {
      cwd: environment.dir,
      env: { ...env(), ...more },
      input,
    });
    if (code !== 0) throw new Error(`${event} gave ${code}: ${err}`);
    const { systemMessage, hookSpecificOutput: output = {} } = out ? JSON.parse(out) : {};
    const { permissionDecision: permission, permissionDecisionReason: reason, additionalContext: context } = output;
    return { permission, reason, context, systemMessage };
  };
  /** With `yes`, the call then counts as having run. */
  const tool = async (tool_name, tool_input, { yes, env, ...payload } = {}) => {
    const call = { tool_name, tool_input, tool_use_id: `toolu_${calls++}`, permission_mode: "default", ...payload };
    const answer = await hook("PreToolUse", call, env);
    if (yes) await hook("PostToolUse", call, env);
    return answer;
  };
  const grantUserCommand = (args) => {
    if (parseUserOnlyCommand(args))
      issueGrant(createContext({ cwd, env: env(), actor: USER_ACTOR }), `s${child.pid}`, { args, agentId: MAIN_AGENT });
  };
  return {
    // Commands run as if the user had accepted the guard's prompt.
    ...createCommandLine(cwd, env, grantUserCommand),
    runWithoutGrant: createCommandLine(cwd, env).run,
    pid: child.pid,
    key: `s${child.pid}`,
    env,
    briefing: (await hook("SessionStart", { source: "startup" })).context,
    hook,
    tool,
    bash: (command, options) => tool("Bash", { command }, options),
    edit: (file, options) => tool("Edit", { file_path: file.startsWith("/") ? file : join(cwd, file) }, options),
    async kill() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

/** Assign to `environment.env` to change the environment of everything that starts afterwards. */
export function createTestEnvironment(dir = createTempDirectory()) {
  const home = join(dir, "home");
  mkdirSync(home, { recursive: true });
  const environment = {
    dir,
    home,
    mithra: join(home, ".mithra"),
    env: createMinimalEnv(home),
    /** The user's terminal in a directory. */
    at: (cwd) => ({
      ...createCommandLine(cwd, () => environment.env),
      root: cwd,
      session: () => openSession(environment, cwd),
      /** For calling an operation in this process. */
      ctx: () => ({ ...createContext({ cwd, env: environment.env }), pluginRoot: PLUGIN }),
    }),
    /** A repository in ~/code, with the user's terminal in it. */
    repo(name = "shop", files = undefined) {
      const folder = join(environment.mithra, "board/projects", name);
      const terminal = environment.at(createRepository(join(home, "code", name), files));
      return {
        ...terminal,
        folder,
        orders: () => readFileSync(join(folder, "ORDERS.md"), "utf8"),
        async writeOrders(content) {
          await terminal.ok("list");
          writeFiles(folder, { "ORDERS.md": content });
        },
      };
    },
  };
  return environment;
}

/** The titles that `mithra list` shows, best first. */
export async function listTitles(terminal, ...args) {
  return (await terminal.json("list", ...args)).orders.map(({ title }) => title);
}

/** An orders file with `n` orders of mixed kinds. */
export function generateOrders(name, n) {
  const order = (i) => `## ORDER ${name}-${i.toString(36).padStart(5, "0")}
title: Make part ${i} of the ${["upload box", "search page", "invoice export"][i % 3]} faster
status: ${i % 3 ? "proposed" : "approved"}
art: dialogue
priority: ${(i % 4) + 1}
origin: session
created: ${new Date(1.79e12 + i * 6e4).toISOString().replace(".000", "")}
files: src/part${i}/**

People wait for it when the list is long. Find where the time goes, and cut the worst of it.

### Done when
- [ ] A list of 500 entries shows within a second
`;
  return Array.from({ length: n }, (_, i) => order(i)).join("\n");
}
