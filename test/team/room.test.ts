import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeAgent } from "../../src/actors/agents";
import { resolveProject } from "../../src/actors/authorization";
import { startSession } from "../../src/operations/sessions";
import { DAY_MS } from "../../src/system/clock";
import { postRoomMessage } from "../../src/team/room";
import { createTestEnvironment } from "../support/environment";

const receiveMessages = async (session, options) => (await session.bash("ls", options)).context;

test("heads-ups, mentions and replies are delivered once, and other messages are not", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const ann = await shop.session();
  const ben = await shop.session();
  const otherProjectSession = await environment.repo("blog").session();
  const id = await shop.add("Upload");
  await ben.ok("claim", id);
  await ann.ok("say", "nice weather");
  expect(await receiveMessages(ben)).toBeUndefined();
  await ann.ok("say", "taking migration 0056", "--kind", "heads-up");
  const question = await ann.json("say", `@${id}: are you on the schema?`);
  expect(await receiveMessages(ben, { agent_id: "sub" })).toContain("0056");
  expect(await receiveMessages(ben, { agent_id: "sub" })).toBeUndefined();
  expect(await receiveMessages(ben)).toMatch(/other agents.*\n.*heads-up.*0056\n.*schema\?$/);
  expect([await receiveMessages(ben), await receiveMessages(ann), await receiveMessages(otherProjectSession)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  await ben.ok("say", "no", "--reply", question.id);
  expect(await receiveMessages(ann)).toContain(`re #${question.id}): no`);
  expect((await shop.session()).briefing).toContain("0056");
  expect((await ann.run("say", "x".repeat(281))).code).toBe(2);
});

test("an epic's messages are delivered only to its claim holders, five per tool call", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER e\n## ORDER a\nepic: e\n");
  const member = await shop.session();
  const other = await shop.session();
  await member.ok("claim", "a");
  for (const index of [1, 2, 3, 4, 5, 6]) await shop.ok("say", `line ${index}`, "--kind", "blocker", "--epic", "e");
  expect([
    (await receiveMessages(member)).match(/line \d/g).length,
    (await receiveMessages(member)).match(/line \d/g),
    await receiveMessages(other),
  ]).toEqual([5, ["line 6"], undefined]);
});

test("two sessions that edit one path in different worktrees are both warned", async () => {
  const shop = createTestEnvironment().repo();
  const ann = await shop.session();
  const ben = await shop.session();
  const { checkout } = await ben.json("claim", "--worktree");
  expect((await ann.edit("README.md")).context).toBeUndefined();
  expect((await ben.edit(join(checkout, "README.md"))).context).toMatch(
    new RegExp(`${ann.key}.* is also changing README.md`),
  );
  expect(await receiveMessages(ann)).toContain(checkout);
  expect([(await ben.edit(join(checkout, "README.md"))).context, await receiveMessages(ann)]).toEqual([
    undefined,
    undefined,
  ]);
});

test("the room and the session records stay bounded over a year", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const idle = await shop.session();
  const project = await resolveProject(shop.ctx());
  const getStateSize = () =>
    Number.parseInt(execFileSync("du", ["-sb", join(environment.mithra, "run")], { encoding: "utf8" }), 10);
  const sizes = [];
  for (let day = 0; day < 365; day++) {
    const ctx = { ...shop.ctx(), now: () => Date.now() + day * DAY_MS };
    // A session that was killed: no process has this pid and start time.
    const actor = {
      key: `s${5e6 + day}`,
      kind: "session",
      pid: 5e6 + day,
      started: "1",
      since: 0,
      cwd: shop.root,
      project: project.id,
    };
    writeAgent(ctx, actor, ctx.now());
    for (const kind of ["heads-up", "say", "done"])
      await postRoomMessage({ ...ctx, actor }, project, { text: "x".repeat(200), kind });
    await startSession({ ...ctx, actor: { key: idle.key } });
    if (day === 100 || day === 364) sizes.push(getStateSize());
  }
  expect(sizes[1]).toBeLessThan(sizes[0] * 1.05);
});
