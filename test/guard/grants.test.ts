// User-only commands need a one-time grant when an agent runs them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listActiveCalls } from "../../src/guard/active-calls";
import { canUseGrant, isAgentProcess } from "../../src/guard/authorize";
import { consumeGrant, findGrants, issueGrant } from "../../src/guard/grants";
import { parsePsOutput } from "../../src/system/process-table";
import { getClientEnv, startSession } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { INTERACTIVE_PROGRAMS, startInteractiveSession } from "../support/interactive";
import { callBash, callTool, startModel } from "../support/model";
import { requirePrograms } from "../support/prerequisites";
import { createTempDirectory, writeFiles } from "../support/scratch";

const NO_GRANT = "has no grant";
const POLL_OPTIONS = { timeout: 20_000 };

async function setUp() {
  const environment = createTestEnvironment();
  const replies = { main: [], subagent: [], bare: [] };
  const model = await startModel(({ agentId, text, tools }) =>
    tools.length ? replies[agentId ? "subagent" : text.includes("NESTED") ? "bare" : "main"].shift() : "Title",
  );
  environment.env = getClientEnv(environment.home, model);
  const shop = environment.repo("shop");
  const id = await shop.add("Small", "--art", "autonomous");
  const getStatus = async (order = id) => (await shop.json("show", order)).status;
  const getPath = (name) => join(environment.dir, name);
  /** Writes a script that waits for the file `<name>.start`, runs `command` and leaves its output in `<name>.out`. */
  const writeDelayedScript = (name, command) => {
    const path = getPath(name);
    const wait = `touch ${path}.ready; until [ -e ${path}.start ] || [ ! -e ${path}.sh ]; do sleep 0.05; done`;
    writeFileSync(`${path}.sh`, `${wait}\n${command} >${path}.tmp 2>&1; mv ${path}.tmp ${path}.out`);
    return `sh ${path}.sh`;
  };
  const waitForFile = (name) => expect.poll(() => existsSync(getPath(name)), POLL_OPTIONS).toBe(true);
  const resumeScript = async (name) => {
    writeFileSync(getPath(`${name}.start`), "");
    await waitForFile(`${name}.out`);
    return readFileSync(getPath(`${name}.out`), "utf8");
  };
  return { environment, model, replies, shop, id, getStatus, getPath, writeDelayedScript, waitForFile, resumeScript };
}

test("a script, a nested client and a background shell are refused; a prompted call runs once", async () => {
  const { environment, model, replies, shop, id, getStatus, getPath, writeDelayedScript, resumeScript } = await setUp();
  const approve = `mithra approve ${id}`;
  const settings = await shop.json("config");
  writeFiles(environment.dir, {
    "all.sh": `${approve}\nmithra config dailyUsd 200\nmithra allow secret --global\nenv -u CLAUDE_PID ${approve}\nmithra list`,
    "one.sh": approve,
    "nested.sh": "claude -p --bare --permission-mode default --allowedTools Bash -- NESTED </dev/null",
  });
  const session = startSession({ cwd: shop.root, env: environment.env, saysYes: true, allow: ["Bash", "Monitor"] });
  const runTurn = async (...calls) => {
    replies.main.push(...calls);
    await session.send("Go on");
    return model.requests.at(-1).results.at(-1).text;
  };

  // The second call of a message must not end the first one's record.
  await runTurn({ calls: [...callBash(`sh ${getPath("all.sh")}`).calls, ...callBash("ls").calls] });
  const { text } = model.requests.at(-1).results[0];
  expect(text.match(/has no grant/g)).toHaveLength(4);
  expect(text).toContain("Small");
  expect(await shop.json("config")).toEqual(settings);

  replies.bare.push(callBash(approve));
  await runTurn(callBash(`sh ${getPath("nested.sh")}`));
  expect(model.requests.findLast(({ text }) => text.includes("NESTED")).latest).toContain("hooks have not run");

  await runTurn(
    callTool("Bash", { command: writeDelayedScript("background", approve), run_in_background: true }),
    callTool("Monitor", { command: writeDelayedScript("monitor", approve), description: "Wait", timeout_ms: 60_000 }),
    callBash(`nohup ${writeDelayedScript("detached", approve)} >/dev/null 2>&1 &`),
  );
  expect(await resumeScript("detached")).toContain(NO_GRANT);
  expect(await getStatus()).toBe("proposed");

  const output = await runTurn(callBash(`${approve} && mithra reopen ${id} && sh ${getPath("one.sh")}`));
  expect(output).toMatch(/approved.*has no grant/is);
  for (const name of ["background", "monitor"]) expect(await resumeScript(name), name).toContain(NO_GRANT);
  expect(await getStatus()).toBe("proposed");
});

test("`!` works after a refused prompt and beside background tasks, which can't use its grant", async (context) => {
  requirePrograms(context, ...INTERACTIVE_PROGRAMS);
  const { environment, replies, shop, id, getStatus, writeDelayedScript, waitForFile, resumeScript } = await setUp();
  const second = await shop.add("Second");
  const third = await shop.add("Third");
  const approve = `mithra approve ${id}`;
  const client = await startInteractiveSession(environment, shop.root);

  replies.subagent.push(callBash(writeDelayedScript("subagent", approve)));
  replies.main.push(
    callTool("Bash", { command: writeDelayedScript("early", approve), run_in_background: true }),
    callTool("Bash", { command: writeDelayedScript("late", approve), run_in_background: true }),
    callBash(approve),
  );
  await client.submit("Start");
  await client.waitForText("is a user-only command");
  expect(await resumeScript("early")).toContain(NO_GRANT);
  client.pressKey("Escape");
  await expect.poll(() => listActiveCalls(shop.ctx(), `s${client.pid}`), POLL_OPTIONS).toEqual([]);
  await client.submit(`!mithra approve ${second}`);
  await expect.poll(() => getStatus(second), POLL_OPTIONS).toBe("approved");

  replies.main.push(callTool("Agent", { description: "Wait", prompt: "Wait", run_in_background: true }), "Delegated.");
  await client.submit("Delegate");
  await Promise.all([waitForFile("subagent.ready"), client.waitForText("Delegated.")]);
  await client.submit(`!mithra approve ${third}`);
  await expect.poll(() => getStatus(third), POLL_OPTIONS).toBe("approved");
  await shop.ok("config", "dailyUsd", "3");
  for (const name of ["subagent", "late"]) expect(await resumeScript(name), name).toContain(NO_GRANT);
  expect(await getStatus()).toBe("proposed");
});

test("a grant expires at its agent's next call and at every kind of turn end", async () => {
  const shop = createTestEnvironment().repo("shop");
  const session = await shop.session();
  const args = ["config", "dailyUsd", "9"];
  const countGrants = () => findGrants(shop.ctx(), session.key, args).length;
  const triggerPrompt = (payload) => session.bash(`mithra ${args.join(" ")}`, payload);
  for (const event of ["Stop", "StopFailure", "Interrupt"]) {
    await triggerPrompt();
    expect(countGrants()).toBe(1);
    await session.hook(event);
    expect(countGrants(), event).toBe(0);
  }
  await triggerPrompt();
  await session.tool("Read", { file_path: "README.md" });
  expect((await session.runWithoutGrant(...args)).err).toContain(NO_GRANT);

  await triggerPrompt({ agent_id: "a1" });
  await session.hook("Stop", { background_tasks: [{ type: "subagent" }] });
  expect((await session.runWithoutGrant("config", "dailyUsd", "200")).err).toContain(NO_GRANT);
  expect(countGrants()).toBe(1);
  await session.hook("SubagentStop", { agent_id: "a1" });
  expect(countGrants()).toBe(0);
});

test("a background agent's open prompt outlasts the end of the main turn", async () => {
  const session = await createTestEnvironment().repo("shop").session();
  const query = { callId: "push", tool: "Bash", input: { command: "git push origin main" } };
  const queryPrompt = () => session.json("mod", "prompt", { input: JSON.stringify(query) });
  await session.bash(query.input.command, { tool_use_id: query.callId, agent_id: "a1" });
  await session.hook("Stop", { background_tasks: [{ type: "subagent" }] });
  expect((await queryPrompt()).question).toContain("default-branch");
  await session.hook("Stop");
  expect(await queryPrompt()).toBeNull();
});

test("the hook after an ordinary shell call ends its record without starting Node", async () => {
  const shop = createTestEnvironment().repo("shop");
  const session = await shop.session();
  const payload = { tool_name: "Bash", tool_input: { command: "ls" }, tool_use_id: "toolu_a" };
  const brokenNode = { NODE_OPTIONS: "--no-such-option" };
  await session.hook("PreToolUse", payload);
  await session.hook("PostToolUse", { ...payload, tool_use_id: "toolu_ab" }, brokenNode);
  expect(listActiveCalls(shop.ctx(), session.key)).toMatchObject([{ id: "toolu_a" }]);
  await session.hook("PostToolUse", payload, brokenNode);
  expect(listActiveCalls(shop.ctx(), session.key)).toEqual([]);
});

test("a grant covers one argument list once, and stores no argument", () => {
  const home = { home: createTempDirectory() };
  const findMatchingGrants = (line) => findGrants(home, "s1", line.split(" "));
  issueGrant(home, "s1", { args: ["approve", undefined, "--art", "dialogue"], agentId: "main" });
  issueGrant(home, "s1", { args: ["sync", "hunter2"], agentId: "main" });
  writeFiles(home.home, { "run/sessions/s1/grants/main/truncated.json": "{" });
  const covered = ["approve a --art dialogue", "approve a b --art dialogue", "sync hunter2"];
  const others = ["approve a", "approve a --art autonomous", "land a --art dialogue", "sync hunter2 --off", "sync"];
  expect([...covered, ...others].filter((line) => findMatchingGrants(line).length)).toEqual(covered);
  const [grant] = findMatchingGrants("sync hunter2");
  expect(readFileSync(grant.file, "utf8")).not.toContain("hunter2");
  expect([consumeGrant(grant), consumeGrant(grant)]).toEqual([true, false]);
});

const createCall = (startTime, agentId = "main", kind = "shell") => ({ id: "c", agentId, kind, startTime });

test.each([
  ["no call in flight", {}, false, true],
  ["the granted agent's call", { activeCalls: [createCall(50)] }, true, true],
  ["another agent's call", { activeCalls: [createCall(50, "a")] }, true, false],
  [
    "another agent's call with its own shell",
    { activeCalls: [createCall(50, "a")], shellStartTimes: [60] },
    false,
    true,
  ],
  ["a shell older than the call", { activeCalls: [createCall(50, "a")], shellStartTimes: [40] }, true, false],
  [
    "two calls and one shell",
    { activeCalls: [createCall(50, "a"), createCall(55, "b")], shellStartTimes: [60] },
    true,
    false,
  ],
  ["a shell call after the process started", { activeCalls: [createCall(150, "a")] }, false, true],
  ["an MCP server", { root: { startTime: 10 }, activeCalls: [createCall(50, "main", "mcp")] }, true, false],
  ["another call's background shell", { backgroundCallId: "other" }, true, false],
  ["the granted call's background shell", { backgroundCallId: "c" }, true, true],
  ["a process detached before the grant", { root: { startTime: 10 }, isDetached: true }, true, false],
])("attributes a process that started at 100: %s", (_name, changes, isAgent, isUsable) => {
  const state = { root: { startTime: 100 }, hasCallHistory: true, activeCalls: [], shellStartTimes: [], ...changes };
  expect(isAgentProcess(state)).toBe(isAgent);
  expect(canUseGrant(state, { agentId: "main", callId: "c", issueTime: 50 })).toBe(isUsable);
});

test("parses the process table of ps", () => {
  expect(parsePsOutput("  412     1 Fri Jan  8 17:05:52 2027     /bin/zsh -c ls\n")).toMatchObject([
    { pid: 412, parentPid: 1, startTime: Date.UTC(2027, 0, 8, 17, 5, 53), commandLine: "/bin/zsh -c ls" },
  ]);
});
