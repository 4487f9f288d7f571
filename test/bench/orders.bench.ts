import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "vitest";
import { createTestEnvironment, generateOrders, MITHRA } from "../support/environment";
import { PLUGIN, writeFiles } from "../support/scratch";
import { createCommandJob, reportRow, reportSpeedup, reportStartupRatio } from "./measure";

const BACKLOG = join(PLUGIN, "node_modules/backlog.md/cli.js");

function backlogTask(n) {
  return `---
id: TASK-${n}
title: Make part ${n} faster
status: To Do
assignee: []
created_date: '2026-10-01 09:00'
labels: []
dependencies: []
priority: ${["high", "medium", "low"][n % 3]}
---

## Description

People wait for it when the list is long. Find where the time goes, and cut the worst of it.

## Acceptance Criteria
- [ ] #1 A list of 500 entries shows within a second
`;
}

test.each([
  [50, 3],
  [1000, 10],
])("orders beside Backlog.md, at %d", async (n, times) => {
  const environment = createTestEnvironment();
  const [shop, peer] = [environment.repo(), environment.repo("peer")];
  await shop.writeOrders(generateOrders("shop", n));
  const mithra = (args) => createCommandJob(MITHRA, args, { cwd: shop.root, env: environment.env });
  const backlog = (args) =>
    createCommandJob(process.execPath, () => [BACKLOG, ...(typeof args === "function" ? args() : args)], {
      cwd: peer.root,
      env: environment.env,
    });
  backlog(["init", "peer", "--defaults", "--integration-mode", "none"])();
  writeFiles(
    peer.root,
    Object.fromEntries(
      Array.from({ length: n }, (_, i) => [`backlog/tasks/task-${i + 1} - Part.md`, backlogTask(i + 1)]),
    ),
  );
  let [edits, peerEdits] = [0, 0];
  for (const [verb, ours, theirs] of [
    ["list", ["list"], ["task", "list", "--plain"]],
    ["next", ["next"], ["task", "list", "--ready", "--sort", "priority", "--limit", "1", "--plain"]],
    ["add", ["add", "New", "--body", "x", "--art", "autonomous"], ["task", "create", "New", "-d", "x"]],
    [
      "edit",
      () => ["edit", "shop-00002", "--priority", `${(edits++ % 2) + 1}`],
      () => ["task", "edit", "2", "-s", peerEdits++ % 2 ? "To Do" : "In Progress"],
    ],
  ]) {
    await reportSpeedup(`\`${verb}\`, ${n.toLocaleString("en")} orders`, mithra(ours), {
      peer: "Backlog.md",
      job: backlog(theirs),
      times,
      runs: 9,
    });
  }
});

test("memory at 10,000 orders", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.writeOrders(generateOrders("shop", 10_000));
  writeFiles(environment.dir, {
    "peak.cjs": `process.on("exit", () => require("fs").writeSync(2, String(process.resourceUsage().maxRSS)));`,
  });
  const peaks = [["list"], ["list", "--json"], ["add", "New"], ["edit", "shop-00002", "--priority", "1"]].map(
    (args) => {
      const options = { cwd: shop.root, env: environment.env, stdio: ["ignore", "ignore", "pipe"] };
      return (
        Number(
          `${spawnSync(process.execPath, ["-r", join(environment.dir, "peak.cjs"), MITHRA, ...args], options).stderr}`,
        ) / 1024
      );
    },
  );
  const peak = Math.max(...peaks);
  reportRow({
    what: "peak memory of `list`, `add` and `edit`, 10,000 orders",
    ours: `${Math.round(peak)} MB`,
    target: "< 150 MB",
    holds: peak < 150,
  });
});

test("the briefing", async () => {
  const environment = createTestEnvironment();
  const repos = Array.from({ length: 15 }, (_, n) => environment.repo(`p${n}`));
  for (const [n, repo] of repos.entries()) await repo.writeOrders(generateOrders(`p${n}`, 1000));
  for (const n of [1, 2, 3, 4, 5]) await repos[0].ok("remember", `fact-${n}`, "Something that lasts");
  const session = await repos[0].session();
  const input = JSON.stringify({ hook_event_name: "SessionStart", cwd: repos[0].root });
  const hook = createCommandJob(process.execPath, [join(PLUGIN, "dist/start.cjs"), "session"], {
    env: session.env(),
    input,
  });
  await reportStartupRatio("briefing, 15 projects of 1,000 orders", hook, { times: 3, runs: 31 });
  const { length } = session.briefing;
  reportRow({
    what: "its length",
    ours: `${length.toLocaleString("en")} characters`,
    target: "≤ 6,000",
    holds: length <= 6000,
  });
});
