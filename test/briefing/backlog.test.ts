import { expect, test } from "vitest";
import { getSchedulePath } from "../../src/scheduler/state";
import { writeRecord } from "../../src/system/records";
import { createTestEnvironment } from "../support/environment";
import { commitFiles, runGit } from "../support/scratch";

test("the backlog starts with orders in review, and lists the test and deploy commands", async () => {
  const shop = createTestEnvironment().repo("shop", { Makefile: "test:\n" });
  await shop.writeOrders("## ORDER now Urgent\npriority: 1\n\n## ORDER back Returned\nstatus: review\npriority: 4\n");
  await shop.ok("config", "deploy", "./ship");
  expect(await shop.ok("brief", "--queue")).toMatch(
    /\nback P4 review.*\nnow P1.*\ntest command: make test\ndeploy command: .\/ship\n+Start with:\nback: Returned/,
  );
});

test("the briefing lists due and returned orders that rank below the top orders", async () => {
  const shop = createTestEnvironment().repo();
  const topOrders = [1, 2, 3, 4, 5].map((index) => `## ORDER o${index} First\npriority: 1\n\n`).join("");
  await shop.writeOrders(
    `${topOrders}## ORDER late Renew\ndue: 2020-01-01\n\n## ORDER far Plan\ndue: 2999-01-01\n\n## ORDER stuck Port\nstatus: incomplete\n`,
  );
  const briefing = await shop.ok("brief");
  expect(briefing).toMatch(/Also due.*\nlate P3.*\nWaiting for the user: 1 incomplete.\nstuck P3/);
  expect(briefing).not.toContain("Plan");
});

test("skip stores the recommendation, preserves the approval, and applies only to its session", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER a One\nstatus: approved\nart: autonomous\nrecommendation: mine\n\n## ORDER b Two\n");
  const session = await shop.session();
  expect(await session.ok("brief", "--queue")).toMatch(/Before you edit: mithra claim a$/);
  await session.ok("claim", "a");
  expect(await session.ok("skip", "a", "--recommend", "Use\nan index")).toContain("Next:\nb: Two");
  expect(await session.ok("brief", "--queue")).toContain("Start with:\nb: Two");
  expect(shop.orders()).toContain("\nrecommendation: mine\n");
  expect(await shop.ok("brief", "--queue")).toMatch(
    /Start with:\na: One\nstatus: approved.*recommendation: Use an index/,
  );
});

test("done shows unseen done-when items before closing, and offers the push only in a backlog pass", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders(
    ["a", "b", "c"].map((id) => `## ORDER ${id}\n\n### Done when\n- [ ] ${id} works\n\n`).join(""),
  );
  runGit(shop.root, "remote", "add", "origin", shop.root);
  runGit(shop.root, "update-ref", "refs/remotes/origin/main", "HEAD");
  commitFiles(shop.root, { "a.txt": "" });
  const session = await shop.session();
  expect(await session.run("done", "a")).toMatchObject({
    code: 1,
    err: expect.stringMatching(/still open.*- a works/),
  });
  expect(await session.ok("done", "a")).toMatch(/^a is done: [^\n]*$/);
  expect(await session.ok("claim", "c")).toContain("Done when:\n- c works");
  await session.ok("brief", "--queue");
  expect(await session.ok("done", "c")).toMatch(
    /lacks 1 commit of main. Offer: git push origin main\n+Next:\nb:.*b works/s,
  );
  expect(await session.ok("done", "b")).toContain("No open order is left.");
});

test("the backlog requires a worktree unless delivery is local", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER a One\n");
  await shop.ok("config", "delivery", "pr");
  expect(await shop.ok("brief", "--queue")).toMatch(/delivery: pr\n.*Before you edit: mithra claim a --worktree$/s);
});

test("the briefing warns about approved orders until a schedule is installed", async () => {
  const shop = createTestEnvironment().repo();
  const batch = '[{"title": "One", "art": "autonomous"}, {"title": "Two", "art": "autonomous", "start": "tomorrow"}]';
  const [immediate, delayed] = await shop.json("add", "--batch", batch);
  expect(await shop.ok("approve", delayed.id)).toMatch(/No schedule would start it.*mithra schedule install/);
  await shop.ok("approve", immediate.id);
  expect(await shop.ok("brief")).toContain("No schedule starts the 2 approved orders: mithra schedule install");
  writeRecord(getSchedulePath(shop.ctx(), "installed.json"), { scheduler: "cron", since: Date.now() });
  expect(await shop.ok("brief")).not.toContain("No schedule");
});
