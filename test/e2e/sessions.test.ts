import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getClientEnv, runClient, startSession } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { callBash, callTool, scriptReplies, startModel } from "../support/model";

const callWrite = (file_path) => callTool("Write", { file_path, content: "new" });

async function setUp() {
  const environment = createTestEnvironment();
  const model = await startModel();
  environment.env = getClientEnv(environment.home, model);
  const shop = environment.repo("shop", { ".env.production": "KEY=hunter2" });
  const options = { cwd: shop.root, env: environment.env };
  /** Makes `session` run the tool call `reply`, and returns the next message that its model receives. */
  const runToolCall = async (session, reply) => {
    const replies = [reply];
    model.script = () => replies.shift();
    await session.send("Go on");
    return model.requests.at(-1).latest;
  };
  return { environment, model, shop, options, act: runToolCall };
}

test.each(["default", "acceptEdits", "plan", "dontAsk", "auto"])("a denial is enforced in %s mode", async (mode) => {
  const { model, options } = await setUp();
  model.script = scriptReplies(callBash("cat .env.production"));
  await runClient("Show it", { ...options, mode });
  expect(model.requests.at(-1).latest).toContain("Red (secret)");
  expect(model.requests.at(-1).text).not.toContain("hunter2");
});

test("an unattended session cannot run user-only commands, and a rejected call is not recorded as approved", async () => {
  const { shop, options, act: runToolCall } = await setUp();
  const id = await shop.add("Small", "--art", "autonomous");
  const session = startSession(options);
  expect(await runToolCall(session, callBash(`mithra approve ${id}`))).toContain("is a user-only command: it approves");
  expect((await shop.json("show", id)).status).toBe("proposed");
  for (const _ of [1, 2])
    expect(await runToolCall(session, callBash("echo A=1 > .env.local"))).toContain("Yellow (env-file)");
});

test("one of two sessions holds the lease, the other uses a worktree, and a session's end releases the lease", async () => {
  const { shop, options, act: runToolCall } = await setUp();
  const [first, second, third] = [startSession(options), startSession(options), startSession(options)];
  await runToolCall(first, callWrite(join(shop.root, "a.txt")));
  expect(await runToolCall(second, callWrite(join(shop.root, "b.txt")))).toContain(`pid ${first.pid}`);
  expect(existsSync(join(shop.root, "b.txt"))).toBe(false);
  const [, worktree] = (await runToolCall(second, callBash("mithra claim --worktree"))).match(/Created (\S+)/);
  await runToolCall(second, callWrite(join(worktree, "b.txt")));
  expect(readFileSync(join(worktree, "b.txt"), "utf8")).toBe("new");

  await first.send("/clear");
  await runToolCall(first, callWrite(join(shop.root, "after-clear.txt")));
  expect(await runToolCall(second, callWrite(join(shop.root, "b.txt")))).toContain(`pid ${first.pid}`);
  await first.end();
  await runToolCall(second, callWrite(join(shop.root, "b.txt")));
  await second.kill();
  await runToolCall(third, callWrite(join(shop.root, "c.txt")));
  expect(["after-clear.txt", "b.txt", "c.txt"].map((name) => existsSync(join(shop.root, name)))).toEqual([
    true,
    true,
    true,
  ]);
  expect(await shop.ok("brief")).toContain("not committed: a.txt");
});

test("a heads-up reaches the other session's model on its next call, once", async () => {
  const { options, act: runToolCall } = await setUp();
  const sender = startSession(options);
  const recipient = startSession(options);
  const firstResult = await runToolCall(recipient, callBash("echo hi"));
  await runToolCall(sender, callBash('mithra say --kind heads-up "taking migration 0056"'));
  expect(await runToolCall(recipient, callBash("echo hi"))).toMatch(/other agents.*taking migration 0056/s);
  expect(await runToolCall(recipient, callBash("echo hi"))).not.toContain("0056");
  expect(firstResult).not.toContain("Mithra");
});

test("a subagent is briefed, and writes under its session's lease; a resumed session is briefed again", async () => {
  const { model, shop, options } = await setUp();
  await shop.ok("note", "freeze until Friday");
  const agentCall = callTool("Agent", {
    description: "Write",
    prompt: "Write it",
    subagent_type: "general-purpose",
    run_in_background: false,
  });
  model.script = (request) =>
    (request.agentId
      ? scriptReplies(callWrite(join(shop.root, "sub.txt")))
      : scriptReplies(callWrite(join(shop.root, "a.txt")), agentCall))(request);
  const { session_id } = await runClient("Delegate", options);
  expect(model.requests.find(({ agentId }) => agentId).text).toContain("freeze until Friday");
  expect(existsSync(join(shop.root, "sub.txt"))).toBe(true);
  model.script = ({ latest }) => (latest.includes("Go on") ? callWrite(join(shop.root, "resumed.txt")) : "Done.");
  await runClient("Go on", { ...options, args: ["--resume", session_id] });
  expect(model.requests.at(-1).text).toContain("without a handoff");
  expect(existsSync(join(shop.root, "resumed.txt"))).toBe(true);
});
