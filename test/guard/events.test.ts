// Hook events other than tool calls, through the real client.
import { existsSync, globSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { readAgent } from "../../src/actors/agents";
import { listActiveCalls } from "../../src/guard/active-calls";
import { listAgentLeases } from "../../src/team/leases";
import { getClientEnv, startSession } from "../support/client";
import { createTestEnvironment, listTitles } from "../support/environment";
import { INTERACTIVE_PROGRAMS, startInteractiveSession } from "../support/interactive";
import { callBash, callTool, startModel } from "../support/model";
import { findProgram, requirePrograms } from "../support/prerequisites";
import { writeFiles } from "../support/scratch";

const POLL_OPTIONS = { timeout: 20_000 };

async function setUp() {
  const environment = createTestEnvironment();
  const replies = [];
  const model = await startModel(({ tools }) => (tools.length ? replies.shift() : "Title"));
  environment.env = getClientEnv(environment.home, model);
  return { environment, model, replies, shop: environment.repo("shop", { ".env.production": "KEY=hunter2" }) };
}

test("a skill's inline commands pass the guard, and an API error ends the turn", async () => {
  const { environment, model, replies, shop } = await setUp();
  const id = await shop.add("Small");
  writeFileSync(join(environment.dir, "approve.sh"), `mithra approve ${id} 2>&1 || true`);
  const commands = {
    leak: "cat .env.production",
    direct: `mithra approve ${id}`,
    hidden: `sh ${environment.dir}/approve.sh`,
  };
  for (const [name, command] of Object.entries(commands)) {
    const skill = `---\nname: ${name}\ndescription: Test\n---\n!\`${command}\`\n`;
    writeFiles(environment.env.CLAUDE_CONFIG_DIR, { [`skills/${name}/SKILL.md`]: skill });
  }
  const session = startSession({ cwd: shop.root, env: environment.env, allow: ["Bash", "Skill"] });
  replies.push(...Object.keys(commands).map((skill) => callTool("Skill", { skill })));
  await session.send("Go on");
  const { text } = model.requests.at(-1);
  expect(text).toMatch(/Red \(secret\).*inline command cannot prompt.*has no grant/s);
  expect(text).not.toContain("hunter2");
  expect((await shop.json("show", id)).status).toBe("proposed");

  // The denied write acquires the lease, and the error prevents the Stop event.
  replies.push(callBash("echo A=1 > .env.local"), { status: 401 }, { status: 401 }, { status: 401 });
  expect((await session.send("Go on")).is_error).toBe(true);
  await expect.poll(() => listAgentLeases(shop.ctx(), `s${session.pid}`), POLL_OPTIONS).toEqual([]);
  expect(listActiveCalls(shop.ctx(), `s${session.pid}`)).toEqual([]);
});

test("an approval is recorded after a shell call and, asynchronously, after a read", async () => {
  const { environment, replies, shop } = await setUp();
  writeFiles(shop.root, { ".env": "A=1" });
  const session = startSession({ cwd: shop.root, env: environment.env, saysYes: true });
  const lastReply = Promise.withResolvers();
  const read = callTool("Read", { file_path: join(shop.root, ".env") });
  replies.push(callBash("echo A=1 > .env.local"), read, lastReply.promise);
  const turn = session.send("Go on");
  const listApprovals = () => globSync(join(environment.mithra, "run/sessions/*/allowed/env-file-*"));
  await expect.poll(listApprovals, POLL_OPTIONS).toHaveLength(2);
  lastReply.resolve("Done.");
  await turn;
});

test("the handoff at a session's end outlives the client's hook timeout", async () => {
  const { environment, replies, shop } = await setUp();
  const bin = join(environment.dir, "bin");
  const blockFile = join(environment.dir, "block-git");
  writeFiles(bin, { ".keep": "" });
  const blockingGit = `#!/bin/sh\nwhile [ -e ${blockFile} ]; do sleep 0.05; done\nexec ${findProgram("git")} "$@"`;
  writeFileSync(join(bin, "git"), blockingGit, { mode: 0o755 });
  const session = startSession({
    cwd: shop.root,
    env: { ...environment.env, PATH: bin + delimiter + environment.env.PATH },
  });
  replies.push(callTool("Write", { file_path: join(shop.root, "unfinished.txt"), content: "new" }));
  await session.send("Go on");
  writeFileSync(blockFile, "");
  await session.end();
  const isRecorded = () => existsSync(join(environment.mithra, "run/sessions", `s${session.pid}`));
  expect(isRecorded()).toBe(true);
  rmSync(blockFile);
  await expect.poll(isRecorded, POLL_OPTIONS).toBe(false);
  expect(await shop.ok("brief")).toContain("unfinished.txt");
});

test("/cd changes a session's project scope, and a shell's cd does not", async (context) => {
  requirePrograms(context, ...INTERACTIVE_PROGRAMS);
  const { environment, replies, shop } = await setUp();
  const blog = environment.repo("blog");
  const client = await startInteractiveSession(environment, shop.root, [blog.root]);
  replies.push(callBash(`cd ${blog.root} && mithra add Before`), "First turn ended.");
  await client.submit("Start");
  await client.waitForText("First turn ended.");
  expect(readAgent(shop.ctx(), `s${client.pid}`).cwd).toBe(shop.root);
  await client.submit(`/cd ${blog.root}`);
  await client.waitForText("Moved to");
  replies.push(callBash("touch new.txt && mithra add After"), "Second turn ended.");
  await client.submit("Continue");
  await client.waitForText("Second turn ended.");
  expect(await listTitles(blog)).toEqual(["After"]);
});
