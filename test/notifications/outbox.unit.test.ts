import { expect, onTestFinished, test, vi } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { formatCallQuestion } from "../../src/guard/worker-state";
import { writePullRequestRecord } from "../../src/landing/pull-request-records";
import { collectOutbox } from "../../src/notifications/collect";
import { buildMessage } from "../../src/notifications/message";
import { endTickRecord, writeSentKeys, writeTickRecord } from "../../src/notifications/store";
import { askQuestion } from "../../src/orders/questions";
import { writeAttempts } from "../../src/runs/attempts";
import { createRunId } from "../../src/runs/run";
import { clearSuspension, recordBackoff, setPause } from "../../src/runs/suspensions";
import { endRun, startRun } from "../../src/runs/transitions";
import { createUsageRecorder } from "../../src/runs/usage";
import { getSchedulePath } from "../../src/scheduler/state";
import { identifyProcess } from "../../src/system/processes";
import { writeRecord } from "../../src/system/records";
import { createTestEnvironment } from "../support/environment";
import { writeFiles } from "../support/scratch";

const formatOrder = (id, fields, title = `Title ${id}`) => `## ORDER shop-${id}\ntitle: ${title}\n${fields}\n\n`;

async function createOutboxFixture() {
  const ctx = createTestEnvironment().repo().ctx();
  const project = await resolveProject(ctx, undefined);
  return {
    ctx,
    project,
    writeOrders: (...orders) => writeFiles(project.folder, { "ORDERS.md": orders.join("") }),
    /** Records the pending notifications as sent, and returns their message. */
    takeMessage() {
      const { pending, retainedKeys } = collectOutbox(ctx);
      writeSentKeys(ctx, [...retainedKeys, ...pending]);
      return buildMessage(pending);
    },
  };
}

test("each order event is pending once, without the text of its question or reason", async () => {
  const { ctx, project, writeOrders, takeMessage } = await createOutboxFixture();
  writeOrders(
    formatOrder("a", "status: review\nheld: private"),
    formatOrder("g", "status: review\npr: https://github.example/acme/shop/pull/7"),
    formatOrder("b", "status: incomplete\nheld: private"),
    formatOrder("c", "status: approved\nart: dialogue\nheld: private"),
    formatOrder("d", "status: proposed\norigin: mail\npriority: 1", "Down\u202e, token=private"),
    formatOrder("e", "status: proposed\norigin: mail\npriority: 2"),
    formatOrder("f", "status: approved\nart: autonomous\npriority: 1"),
  );
  for (const question of ["Is it private?", formatCallQuestion("make private", "migrates")])
    await askQuestion(ctx, project, "shop-f", { question, recommend: "private", options: [] });

  const message = takeMessage();
  expect(message.text.split("\n")).toEqual([
    "Mithra has 7 updates",
    "shop: a yellow call needs approval: Title f (mithra questions)",
    'shop: priority 1 report: [untrusted mail] "Down, token=***" (mithra show shop-d)',
    "shop: question: Title f (mithra questions)",
    "shop: blocked: Title c (mithra show shop-c)",
    "shop: incomplete: Title b (mithra show shop-b)",
    "shop: in review: Title a (mithra show shop-a)",
    "shop: pull request: Title g (https://github.example/acme/shop/pull/7)",
  ]);
  expect(message.events[1].untrusted).toBe(true);
  expect(JSON.stringify(message)).not.toContain("private");
  expect(collectOutbox(ctx).hasChanges).toBe(false);
});

test("a later attempt that was not pushed is reported as in review, not as a pull request", async () => {
  const { ctx, project, writeOrders, takeMessage } = await createOutboxFixture();
  const url = "https://github.example/acme/shop/pull/7";
  const repository = { hostname: "github.example", owner: "acme", name: "shop" };
  const record = {
    projectId: project.id,
    id: "shop-a",
    repository,
    number: 7,
    url,
    pushedCommit: "abc",
    lastCommentId: 0,
  };
  writePullRequestRecord(ctx, { ...record, isSentBack: true });
  writeOrders(formatOrder("a", `status: review\npr: ${url}\nheld: it changes a yellow path`));
  expect(takeMessage().text).toBe("shop: in review: Title a (mithra show shop-a)");

  writePullRequestRecord(ctx, record);
  writeOrders(formatOrder("a", `status: review\npr: ${url}`));
  expect(takeMessage().text).toBe(`shop: pull request: Title a (${url})`);
});

test("an order that returns to review from another run is pending again", async () => {
  const { ctx, project, writeOrders, takeMessage } = await createOutboxFixture();
  for (const run of ["first", "second"]) {
    writeAttempts(ctx, { projectId: project.id, order: "shop-a", run, failures: [] });
    writeOrders(formatOrder("a", `status: review\nheld: ${run}`));
    expect(takeMessage().count).toBe(1);
  }
});

test("a temporary parse error does not repeat a notification", async () => {
  const { writeOrders, takeMessage } = await createOutboxFixture();
  const order = formatOrder("a", "status: review");
  writeOrders(order);
  expect(takeMessage().count).toBe(1);
  writeOrders("\0");
  expect(takeMessage().count).toBe(0);
  writeOrders(order);
  expect(takeMessage().count).toBe(0);
});

test("a burst of 1,000 events becomes one message of bounded size", async () => {
  const { writeOrders, takeMessage } = await createOutboxFixture();
  writeOrders(...Array.from({ length: 1000 }, (_, index) => formatOrder(index, "status: review", "語".repeat(500))));
  const message = takeMessage();
  expect(message).toMatchObject({ type: "review", count: 1000 });
  expect(message.text.split("\n")).toHaveLength(10);
  // ntfy converts a longer message to an attachment.
  expect(Buffer.byteLength(message.text)).toBeLessThan(4096);
  expect(Buffer.byteLength(JSON.stringify(message))).toBeLessThan(32_000);
});

test("a pause, a back-off and a failing tick are each pending once per occurrence", async () => {
  const { ctx, project, takeMessage } = await createOutboxFixture();
  const recordTick = (failure) =>
    writeRecord(getSchedulePath(ctx, "tick.json"), { pid: 0, started: "", at: 1, reached: [], missed: [], failure });
  for (const time of [Date.now() - 1000, Date.now()]) {
    setPause(ctx, "private", time, project.id);
    recordBackoff(ctx, "private", time);
    recordTick("private");
    expect(takeMessage().text.split("\n").slice(1)).toEqual([
      "Mithra: runs are failing (mithra doctor)",
      "Mithra: runs are failing (mithra schedule status)",
      "shop: runs are paused (mithra doctor)",
    ]);
    recordTick("another failure");
    expect(takeMessage().count).toBe(0);
    clearSuspension(ctx, "pause", project.id);
    clearSuspension(ctx, "backoff");
    recordTick(undefined);
    expect(takeMessage().count).toBe(0);
  }
});

test("a usage limit is pending once, and only while it blocks an order", async () => {
  const { ctx, writeOrders, takeMessage } = await createOutboxFixture();
  for (const name of Object.keys(process.env).filter((key) => /^(ANTHROPIC|CLAUDE)/.test(key)))
    vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", ctx.userHome);
  vi.stubEnv("CLAUDE_CODE_OAUTH_TOKEN", "dummy");
  onTestFinished(() => void vi.unstubAllEnvs());
  const weeklyWindow = { utilization: 0.96, resetsAt: Math.floor(ctx.now() / 1000) + 3600 };
  createUsageRecorder(ctx, "haiku")({ status: "allowed", unifiedWindows: { seven_day: weeklyWindow } });
  expect(takeMessage().count).toBe(0);
  writeOrders(formatOrder("a", "status: approved\nart: autonomous\norigin: person"));
  expect(takeMessage().text).toBe("Mithra: runs are paused until the usage limit resets (mithra runs)");
  expect(takeMessage().count).toBe(0);
});

test("the summary follows the end or death of a tick, and names only what it landed on a default branch", async () => {
  const { ctx, project, takeMessage } = await createOutboxFixture();
  const createRun = (title, state, goal = undefined) => {
    const run = startRun(ctx, {
      id: createRunId(ctx.now()),
      began: ctx.now(),
      owner: { pid: 0, started: "" },
      cap: 1,
      tokens: 0,
      project: "shop",
      projectId: project.id,
      order: `shop-${title}`,
      title,
      goal,
      branch: "work",
      target: "main",
      attempt: 1,
      model: "haiku",
    });
    if (state) endRun(ctx, run, { state }, ctx.now());
    return run;
  };
  const reviewRun = createRun("c", "review");
  const runs = [createRun("a", "landed"), createRun("b", "landed"), reviewRun, createRun("d", "landed", "goal-1")];
  const tick = { ...identifyProcess(process.pid), runs: runs.map(({ id }) => id), hasEnded: false };
  writeTickRecord(ctx, tick);
  expect(takeMessage().count).toBe(0);
  endTickRecord(ctx, tick);
  endRun(ctx, reviewRun, { state: "landed" }, ctx.now());
  expect(takeMessage().text).toBe("Mithra landed 2 orders\nshop: landed: a\nshop: landed: b");

  const interruptedRun = createRun("e", undefined);
  writeTickRecord(ctx, { pid: 0, started: "", runs: [interruptedRun.id], hasEnded: false });
  expect(collectOutbox(ctx).finishedTicks).toMatchObject([{ pid: process.pid }]);
  endRun(ctx, interruptedRun, { state: "landed" }, ctx.now());
  expect(takeMessage().text).toBe("shop: landed: e");
});
