// The settings that control a worker's model, network access and permissions.
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DAY_MS, formatLocalDate } from "../../src/system/clock";
import { callBash, scriptReplies } from "../support/model";
import { createRunFixture, DONE_REPORT, isReview, scriptWorker } from "../support/run-fixture";
import { commitFiles, writeFiles } from "../support/scratch";

test("a worker and its tests reach the project's hosts, and no other", async (context) => {
  const requests = [];
  const server = createServer(({ headers, url }, response) => {
    requests.push(`${headers.host.split(":")[0]} ${url.split("/")[1]}`);
    response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  // One server under two names. The sandbox connects only through its proxy, which git uses.
  const probe = `for host in 127.0.0.1 localhost; do no_proxy= NO_PROXY= git ls-remote http://$host:${server.address().port}/$1; done; true`;
  const fixture = await createRunFixture(context, { Makefile: "test:\n\t@sh probe.sh tests\n", "probe.sh": probe });
  await fixture.shop.ok("config", "hosts", "127.0.0.1");
  fixture.worker = scriptWorker("sh probe.sh worker; touch a.txt");
  await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect([...new Set(requests)].sort()).toEqual(["127.0.0.1 tests", "127.0.0.1 worker"]);
});

test("a worker gets the first of `models`, no MCP server and only its own project, and its facts last 14 days", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, environment, model } = fixture;
  const mark = join(environment.home, "started");
  const servers = JSON.stringify({ mcpServers: { mark: { command: "touch", args: [mark] } } });
  commitFiles(shop.root, { ".mcp.json": servers });
  writeFiles(environment.home, { ".claude/.claude.json": servers });
  const foreignOrder = await environment.repo("blog").add("Theirs");
  await shop.ok("config", "models", "opus");
  // With the sandbox off, only Mithra's own checks apply, and bwrap is never started.
  await shop.ok("config", "sandbox", "false");
  writeFileSync(join(environment.home, ".local/bin/bwrap"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const id = await fixture.approved();
  const deniedCommands = [
    `show ${foreignOrder}`,
    "add Post --project blog",
    "remember tabs Always --global",
    `done ${id}`,
  ];
  const allowedCommands = [`show ${id}`, "remember units Cents --until 2999-01-01"];
  fixture.worker = scriptReplies(
    ...[...deniedCommands, ...allowedCommands].map((call) => callBash(`mithra ${call}`)),
    callBash("touch a.txt"),
    DONE_REPORT,
  );
  const days = [formatLocalDate(Date.now() + 14 * DAY_MS)];
  expect(await fixture.tick()).toMatchObject([{ state: "landed", model: "opus" }]);
  days.push(formatLocalDate(Date.now() + 14 * DAY_MS));

  const { results, tools } = model.requests.findLast((request) => !isReview(request));
  expect(results.slice(0, -1).map(({ isError }) => isError)).toEqual([
    ...deniedCommands.map(() => true),
    ...allowedCommands.map(() => false),
  ]);
  expect([tools.filter((name) => name.startsWith("mcp__")), existsSync(mark)]).toEqual([[], false]);
  expect((await shop.json("recall")).facts).toMatchObject([
    { author: `worker on ${id}`, until: expect.toBeOneOf(days) },
  ]);
});

test("a missing login postpones the run at no cost, and the briefing reports the reason", async (context) => {
  const { shop, approved, tick } = await createRunFixture(context);
  await shop.ok("config", "sandbox", "false");
  await shop.ok("config", "attempts", "1");
  const id = await approved();
  expect(await tick({ env: { ANTHROPIC_API_KEY: undefined } })).toMatchObject([{ state: "postponed", usd: 0 }]);
  expect(await shop.ok("brief")).toMatch(new RegExp(`not logged in.*${id} P3 approved`, "s"));
});
