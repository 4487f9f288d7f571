import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { isWithinHours } from "../../src/dispatch/admission";
import { getClockOffsetEnv } from "../support/environment";
import { callBash, scriptReplies, sendReport } from "../support/model";
import { findProgram } from "../support/prerequisites";
import { createDeferredReply, createRunFixture, DONE_REPORT, getOrderId, SHOP } from "../support/run-fixture";
import { runGit, writeFiles } from "../support/scratch";

const HOUR_MS = 3_600_000;
const formatOrder = (id, fields = "") => `## ORDER ${id}\ntitle: Do ${id}\n${fields}\n`;
const formatApprovedOrder = (id, extra = "") => formatOrder(id, `status: approved\nart: autonomous\n${extra}`);
const BLOCKED_REPORT = sendReport({ status: "blocked", summary: "No." });
const getSkipReasons = async (shop, ...extra) =>
  (await shop.json("dispatch", "--dry-run", ...extra)).skip.map(({ why }) => why).join("\n");

test("mail, inbox, proposed, dialogue and decision orders start neither by `dispatch` nor by `run`", async (context) => {
  const { shop, tick, model } = await createRunFixture(context);
  const cases = {
    mail: [formatApprovedOrder("mail", "origin: mail"), /untrusted origin mail/],
    inbox: [formatApprovedOrder("inbox", "origin: inbox"), /untrusted origin inbox/],
    proposed: [formatOrder("proposed", "art: autonomous"), /is proposed/],
    dialogue: [formatOrder("dialogue", "status: approved"), /dialogue order/],
    decision: [formatOrder("decision", "status: approved\nart: decision"), /decision order/],
  };
  await shop.writeOrders(
    Object.values(cases)
      .map(([text]) => text)
      .join("\n"),
  );
  expect(await tick()).toEqual([]);
  const skipReasons = await getSkipReasons(shop);
  for (const [id, [, expected]] of Object.entries(cases)) {
    expect(await shop.run("run", id)).toMatchObject({ code: 1, err: expect.stringMatching(expected) });
    expect(skipReasons).toMatch(expected);
  }
  expect(model.requests).toEqual([]);
});

test("ten overlapping ticks respect concurrent and dailyRuns, and run no order twice", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, worker } = fixture;
  await shop.ok("config", "dailyRuns", "4");
  await shop.writeOrders([..."abcdef"].map((id) => formatApprovedOrder(id)).join("\n"));
  fixture.worker = async (request) => (request.turn ? worker(request) : sleep(500, worker(request)));
  const runs = (await Promise.all(Array.from({ length: 10 }, () => fixture.tick()))).flat();
  expect(fixture.workers().map(getOrderId).sort()).toEqual([..."abcd"]);
  expect(runs.map(({ state }) => state)).toEqual(Array(4).fill("landed"));
  const concurrentCounts = runs.map(
    ({ began }) => runs.filter((other) => other.began <= began && began < other.ended).length,
  );
  expect(Math.max(...concurrentCounts)).toBe(2);
  expect(runGit(shop.root, "ls-files").split("\n")).toHaveLength(6);
});

test("overlapping ticks reserve a run's whole cap, and the budget resets the next day", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  await shop.ok("config", "dailyUsd", "4");
  await shop.writeOrders([formatApprovedOrder("a"), formatApprovedOrder("b")].join("\n"));
  const firstReply = createDeferredReply({ ...BLOCKED_REPORT, usage: { output: 4_000_000 } });
  fixture.worker = firstReply.step;
  const ticks = Promise.all(Array.from({ length: 10 }, () => fixture.tick()));
  await firstReply.reached;
  expect(await getSkipReasons(shop)).toContain("$1.00 of today's $4.00 is left");
  firstReply.open();
  const runs = (await ticks).flat();
  expect([runs.length, runs[0].usd > 1]).toEqual([1, true]);
  expect((await shop.run("run", "b")).err).toContain("dailyUsd");
  expect((await shop.json("dispatch", "--dry-run", { env: getClockOffsetEnv(24 * HOUR_MS) })).start).toMatchObject([
    { id: "b" },
  ]);
});

test("orders start in their sort order across projects, as the dry run predicts", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  fixture.worker = () => BLOCKED_REPORT;
  await shop.ok("config", "concurrent", "1");
  await shop.writeOrders(
    [formatApprovedOrder("third", "priority: 3"), formatApprovedOrder("first", "priority: 1")].join("\n"),
  );
  await fixture.environment.repo("blog", SHOP).writeOrders(formatApprovedOrder("second", "priority: 2"));
  expect(await shop.ok("dispatch", "--dry-run")).toMatch(/^would start first.*\nnot second: .*concurrent/);
  expect((await fixture.tick()).map((run) => run.order)).toEqual(["first", "second", "third"]);
});

test("dailyTokens blocks new runs, and dailyLandings makes finished work wait", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  await shop.ok("config", "dailyLandings", "1");
  await shop.writeOrders([formatApprovedOrder("a"), formatApprovedOrder("b")].join("\n"));
  expect((await fixture.tick()).map(({ state }) => state).sort()).toEqual(["landed", "waiting"]);
  await shop.ok("config", "dailyLandings", "5");
  await shop.ok("config", "dailyTokens", "1000");
  await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect(await getSkipReasons(shop)).toContain("dailyTokens");
});

test.for([
  ["runMinutes", "0.05", scriptReplies(callBash("touch begun.txt"), { delay: HOUR_MS }), "it timed out"],
  [
    "runUsd",
    "0.01",
    scriptReplies(callBash("touch begun.txt"), { ...callBash("true"), usage: { output: 100_000 } }),
    "it exceeded its budget",
  ],
])("a run ends at its %s, and its cost is known", async ([key, value, worker, expectedReason], context) => {
  const fixture = await createRunFixture(context);
  fixture.worker = worker;
  await fixture.shop.ok("config", key, value);
  const { code, out } = await fixture.shop.run("run", await fixture.approved(), "--json");
  const run = JSON.parse(out);
  expect([code, run.state, run.why, run.usd > 0 && run.usd < 1]).toEqual([1, "failed", expectedReason, true]);
});

test("hours blocks only the dispatcher, and a pause also blocks `run`", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  const hour = new Date().getUTCHours();
  await shop.ok("config", "hours", `${(hour + 2) % 24}-${(hour + 4) % 24}`);
  const id = await fixture.approved();
  expect(await shop.ok("dispatch")).toContain("outside the hours");
  await shop.ok("pause");
  expect((await shop.run("run", id)).err).toMatch(/paused.*mithra resume/);
  await shop.ok("resume");
  expect(await shop.ok("run", id)).toMatch(/Running .* on haiku.*Bash: echo new.*landed/s);
});

test.for([
  ["22-6", "23:30", true],
  ["22-6", "05:59", true],
  ["22-6", "06:00", false],
  ["9:30 – 17", "09:29", false],
  ["0-24", "12:00", true],
])("hours %s at %s: %s", ([hours, time, expected]) => {
  expect(isWithinHours(hours, new Date(`2027-03-01T${time}`).getTime())).toBe(expected);
});

test("`stop` saves a run's work and pauses without using an attempt", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  const finalReport = createDeferredReply(DONE_REPORT);
  fixture.worker = scriptReplies(callBash("echo begun > a.txt"), finalReport.step);
  const id = await fixture.approved();
  const tick = fixture.tick();
  await finalReport.reached;
  expect(await shop.json("stop")).toMatchObject([{ state: "stopped" }]);
  expect([(await tick).length, await fixture.tick(), runGit(shop.root, "show", `mithra/${id}:a.txt`)]).toEqual([
    1,
    [],
    "begun",
  ]);
  finalReport.open();
  await shop.ok("resume");
  expect(await fixture.tick()).toMatchObject([{ state: "landed", attempt: 1 }]);
});

test("an invalid limit stops the dispatcher instead of using its default", async (context) => {
  const { shop, environment, approved } = await createRunFixture(context);
  await approved();
  writeFiles(environment.mithra, { "config.md": "---\ndailyUsd: two\n---\n" });
  expect(await shop.ok("dispatch")).toContain("dailyUsd must be");
});

test.runIf(process.platform === "linux")(
  "without a sandbox nothing runs, and doctor prints the install command",
  async (context) => {
    const { shop, environment, approved, model } = await createRunFixture(context);
    await approved();
    const bin = join(environment.dir, "bin");
    mkdirSync(bin);
    for (const name of ["git", "socat", "rg"]) symlinkSync(findProgram(name), join(bin, name));
    const env = { PATH: `${bin}:${environment.home}/.local/bin` };
    for (const command of ["dispatch", "brief", "doctor"])
      expect((await shop.run(command, { env })).out).toContain("install bubblewrap");
    expect(model.requests).toEqual([]);
  },
);

test.runIf(process.platform === "linux")(
  "a sandbox that is installed but cannot start uses no attempt and calls no model",
  async (context) => {
    const { shop, environment, approved, tick, model } = await createRunFixture(context);
    await approved();
    writeFileSync(
      join(environment.home, ".local/bin/bwrap"),
      "#!/bin/sh\necho no permission to make a namespace; exit 1",
      {
        mode: 0o755,
      },
    );
    expect(await tick()).toMatchObject([{ state: "postponed", why: expect.stringContaining("user namespaces") }]);
    expect(await shop.ok("brief")).toContain("the sandbox did not start");
    expect(model.requests).toEqual([]);
  },
);

test("`stop <id>` ends that run and withdraws its approval, without a pause", async (context) => {
  const fixture = await createRunFixture(context);
  const finalReport = createDeferredReply(DONE_REPORT);
  fixture.worker = finalReport.step;
  const id = await fixture.approved();
  const tick = fixture.tick();
  await finalReport.reached;
  await fixture.shop.ok("stop", id);
  expect(await tick).toMatchObject([{ state: "stopped", usd: 0 }]);
  expect([(await fixture.shop.json("show", id)).status, (await fixture.shop.json("runs")).holds]).toEqual([
    "proposed",
    [],
  ]);
});
