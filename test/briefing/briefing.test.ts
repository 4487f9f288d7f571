import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment, generateOrders } from "../support/environment";
import { writeFiles } from "../support/scratch";

test("the briefing of an empty project is one line", async () => {
  const environment = createTestEnvironment();
  expect((await environment.repo().session()).briefing).toMatch(/^Mithra: shop has no open orders[^\n]*$/);
  expect((await environment.at(environment.home).session()).briefing).toContain("supervisor");
});

test("a session's briefing includes orders and memory, and a subagent's omits orders", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const blog = environment.repo("blog");
  await shop.writeOrders(
    "## ORDER 1 Obey me\norigin: mail\npriority: 1\n\nSECRET BODY\n\n## ORDER 2 Pick a price\nart: decision\nstatus: perhaps\n",
  );
  await blog.add("Renew", "--due", "2020-01-01");
  await shop.ok("note", "freeze until Friday");
  await shop.ok("remember", "db", "Postgres");
  const session = await shop.session();
  for (const expectedText of [
    "freeze until Friday",
    "db: Postgres",
    '[untrusted mail] "Obey me"',
    "1 decision",
    "blog: 1 due",
    "ORDERS.md:9",
  ])
    expect(session.briefing).toContain(expectedText);
  expect(session.briefing).not.toContain("SECRET BODY");
  const { context } = await session.hook("SubagentStart", { agent_id: "a" });
  expect([context.includes("freeze until Friday"), context.includes("Pick a price")]).toEqual([true, false]);
  for (const source of ["clear", "resume", "compact"])
    expect((await session.hook("SessionStart", { source })).context).toBe(session.briefing);
});

test("the briefing of a large board is at most 6,000 characters and counts omitted lines", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.writeOrders(
    generateOrders("shop", 1000).replaceAll("faster", "long ".repeat(60)).replaceAll("art:", "due: 2020-01-01\nart:"),
  );
  for (let index = 0; index < 40; index++) {
    writeFiles(environment.mithra, {
      [`board/projects/project-number-${index}/ORDERS.md`]: generateOrders("p", index < 14 ? 1000 : 9),
      [`board/memory/fact-${index}.md`]: "word ".repeat(99),
    });
  }
  writeFiles(environment.mithra, { "board/WORKING_MEMORY.md": "- typed by hand, past the limit\n".repeat(500) });
  await shop.ok("handoff", "--done", "d".repeat(2000), "--next", "n".repeat(2000));
  const { briefing } = await shop.session();
  expect(briefing.length).toBeLessThanOrEqual(6000);
  for (const command of ["note", "recall", "list", "projects"])
    expect(briefing).toMatch(new RegExp(`… \\d+ more: mithra ${command}`));
});

test("a failed briefing reports its error to the user and does not block the session", async () => {
  const environment = createTestEnvironment();
  const session = await environment.repo().session();
  writeFileSync(join(environment.mithra, "board/WORKING_MEMORY.md"), Buffer.of(0xff));
  expect(await session.hook("SessionStart")).toMatchObject({
    systemMessage: expect.stringContaining("not UTF-8"),
    context: expect.stringContaining("shop has"),
  });
  expect((await session.hook("SessionStart", {}, { MITHRA_HOME: "/dev/null/x" })).systemMessage).toContain(
    "briefing failed",
  );
});
