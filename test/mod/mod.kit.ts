// Runs under `claude plugin test`, with a mock of the CLI. client.test.ts copies it into a plugin directory.
import { expect, mock, test } from "claude-code/testing";

const PANE = {
  plugin: "mithra",
  surface: "terminal",
  component: "Pane",
  requestId: "waiting",
  props: {
    title: "",
    isFocused: true,
    bodyColumns: 80,
    placement: "full",
    scroll: { offset: 0, bodyRows: 20 },
    view: {},
  },
};
const GUARD_VERDICT = { decision: "ask", hook: "PreToolUse", reason: "Red" };

const createItem = (id, version = 1) => ({
  id,
  category: "Proposed",
  title: `Order ${id}`,
  details: [],
  actions: [{ hotkey: "1", label: "Approve", request: { name: "approve", input: { id, version } } }],
});

/** Mocks the engine beneath the mod and starts a session. Returns the mock's mutable state. */
async function startSession($, on, isInteractive = true) {
  const host = {
    clock: mock.clock(on),
    commands: [],
    hungCommands: [],
    grants: [],
    toasts: [],
    mtimeMs: 1,
    alerts: [],
    items: [],
  };
  const getOutput = (command) =>
    ({
      status: { headline: "1 question", alerts: host.alerts, watchedPaths: ["/board/ORDERS.md"] },
      list: { items: host.items, notices: [], grantDirectory: "/grants" },
      act: ["Done."],
    })[command];
  const mockValue = (event, getValue) => on(event, (_, input) => ({ value: getValue(input) }));
  on("process.run", async (_, { argv, init }) => {
    host.commands.push(argv[3]);
    if (host.hungCommands.includes(argv[3])) {
      await host.clock.sleep(init.timeoutMs);
      return { deny: "Timed out" };
    }
    const output = getOutput(argv[3]);
    const result = output
      ? { exitCode: 0, stdout: JSON.stringify(output), stderr: "" }
      : { exitCode: 1, stdout: "", stderr: "CLI error" };
    return { value: { ...result, isStdoutTruncated: false, isStderrTruncated: false } };
  });
  on("process.spawn", async function* (_, { argv }) {
    host.commands.push(argv[3]);
    host.items = host.items.filter(({ id }) => id !== host.grants.at(-1).input.id);
    yield { stream: "stdout", text: JSON.stringify(getOutput(argv[3])) };
    return { value: { code: 0, signal: null } };
  });
  mockValue("process.hookEnv", () => ({}));
  mockValue("session.root", () => "/shop");
  mockValue("settings.read", () => ({ statusLine: { command: "true" } }));
  mockValue("command.register", ({ name }) => ({ command: name }));
  mockValue("fs.stat", () => ({ kind: "file", size: 1, mtimeMs: host.mtimeMs, isLink: false }));
  mockValue("fs.write", ({ text }) => void host.grants.push(JSON.parse(text)));
  mockValue("ui.toast", ({ text }) => void host.toasts.push(text));
  mockValue("ui.open", () => ({ isPlaced: true }));
  mockValue("tool.list", () => [{ name: "AskUserQuestion" }]);
  on("tool.check", () => GUARD_VERDICT);
  on("session.start", (_, { cwd }) => ({ cwd }));
  await $.session.start({ cwd: "/shop", surface: isInteractive ? "terminal" : null, isInteractive });
  await host.clock.advance(10_000);
  return host;
}

const runWaiting = ($, kind) =>
  $.command.run({ command: "waiting", args: "", origin: { kind }, presentation: { isFullscreen: true, columns: 80 } });

test("a non-interactive session starts no process", async ($, on) => {
  const host = await startSession($, on, false);
  expect(await $.tool.check({ tool: "Bash", input: { command: "ls" }, tool_use_id: "a" })).toMatchObject(GUARD_VERDICT);
  expect(host.commands).toEqual([]);
});

test("an idle session starts a process only after a file has changed, and shows each alert once", async ($, on) => {
  const host = await startSession($, on);
  host.commands.length = 0;
  await host.clock.advance(120_000);
  expect(host.commands).toEqual([]);
  host.alerts = [{ id: "run", text: "a landed" }];
  for (const mtimeMs of [2, 3]) {
    host.mtimeMs = mtimeMs;
    await host.clock.advance(10_000);
  }
  expect(host.commands).toEqual(["status", "status"]);
  expect(host.toasts).toEqual(["a landed"]);
});

test("/waiting opens only when the user types it", async ($, on) => {
  const host = await startSession($, on);
  expect((await runWaiting($, "sdk")).text).toContain("only when the user types it");
  expect(host.commands).not.toContain("list");
});

test("a key acts on the item and version that are shown, even after the list has changed", async ($, on) => {
  const host = await startSession($, on);
  host.items = [createItem("a")];
  await runWaiting($, "composer");
  const pane = await $.ui.mount(PANE);
  Object.assign(host, { mtimeMs: 2, items: [createItem("new"), createItem("a", 2)] });
  await host.clock.advance(10_000);
  expect(await pane.find({ type: "Text", text: "2 of 2" })).toBeDefined();
  expect(host.grants).toEqual([]);
  await pane.press({ key: "1" });
  await host.clock.settle();
  expect(host.grants).toEqual([{ name: "approve", input: { id: "a", version: 1 } }]);
});

test("a repeated key does not act on the next item until the key is released", async ($, on) => {
  const host = await startSession($, on);
  host.items = [createItem("a"), createItem("b")];
  await runWaiting($, "composer");
  const pane = await $.ui.mount(PANE);
  for (let pressCount = 0; pressCount < 5; pressCount++) {
    await pane.press({ key: "1" });
    await host.clock.advance(600);
  }
  expect(host.grants.map(({ input }) => input.id)).toEqual(["a"]);
  await host.clock.advance(1000);
  await pane.press({ key: "1" });
  await host.clock.settle();
  expect(host.grants.map(({ input }) => input.id)).toEqual(["a", "b"]);
});

test("polling continues after a status call has timed out", async ($, on) => {
  const host = await startSession($, on);
  Object.assign(host, { mtimeMs: 2, hungCommands: ["status"] });
  await host.clock.advance(4000);
  Object.assign(host, { mtimeMs: 3, hungCommands: [], alerts: [{ id: "run", text: "a landed" }] });
  await host.clock.advance(32_000);
  expect(host.toasts).toEqual(["a landed"]);
});

test("Claude Code's own prompt remains if the CLI times out", async ($, on) => {
  const host = await startSession($, on);
  host.hungCommands = ["prompt"];
  const verdict = $.tool.check({ tool: "Bash", input: { command: "ls" }, tool_use_id: "a", approver: "person" });
  await host.clock.settle();
  expect(host.commands).toContain("prompt");
  await host.clock.advance(10_000);
  expect(await verdict).toMatchObject(GUARD_VERDICT);
});

test("Claude Code's own prompt remains if the CLI fails", async ($, on) => {
  const host = await startSession($, on);
  const verdict = await $.tool.check({ tool: "Bash", input: { command: "ls" }, tool_use_id: "a", approver: "person" });
  expect(host.commands).toContain("prompt");
  expect(verdict).toMatchObject(GUARD_VERDICT);
});
