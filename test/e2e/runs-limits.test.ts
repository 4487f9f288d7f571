import { expect, test } from "vitest";
import { stopOrders } from "../../src/dispatch/control";
import { getProjectByName } from "../../src/projects/registry";
import { createGoalFixture, createPiece, createPlan, getPieceStates, listDriverProcesses } from "../support/goals";
import { callBash, scriptReplies, sendReport } from "../support/model";
import { createDeferredReply, createRunFixture, DONE_REPORT, waitUntil } from "../support/run-fixture";

test("a run that reports no usage counts toward dailyRuns, and stays failed after a manual landing", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  const usage = { input: 0, output: 0 };
  fixture.worker = scriptReplies(
    { ...callBash("echo new > note.txt && git add -A && git commit -qm Note"), usage },
    { ...sendReport({ status: "failed", summary: "Could not finish." }), usage },
  );
  await shop.ok("config", "dailyRuns", "1");
  const id = await fixture.approved();
  const { runs, held } = await shop.json("dispatch");
  expect(runs).toMatchObject([{ state: "failed", usd: 0, tokens: 0 }]);
  expect(held).toMatchObject([{ why: expect.stringContaining("dailyRuns") }]);
  await shop.ok("land", id);
  expect((await shop.json("show", id)).status).toBe("done");
  expect(await fixture.runs()).toMatchObject([{ state: "failed" }]);
});

test("stop records the withdrawn approval as an event, which starts a sync", async (context) => {
  const fixture = await createRunFixture(context);
  const finalReport = createDeferredReply(DONE_REPORT);
  fixture.worker = finalReport.step;
  const id = await fixture.approved();
  const tick = fixture.tick();
  await finalReport.reached;
  const ctx = fixture.shop.ctx();
  await stopOrders(ctx, getProjectByName(ctx, "shop"), id);
  await tick;
  expect(ctx.events).toMatchObject([
    { type: "order-changed", order: id, previousStatus: "approved", status: "proposed" },
  ]);
});

test("resume restarts a paused goal, whose cost includes the review that waited", async (context) => {
  const fixture = await createGoalFixture(context);
  const { shop, environment } = fixture;
  const finalReport = createDeferredReply(DONE_REPORT);
  fixture.scripts.a = scriptReplies(
    callBash("echo new > a.txt && git add -A && git commit -qm Note"),
    finalReport.step,
  );
  const id = await fixture.start(createPlan(createPiece("a")));
  await finalReport.reached;
  await shop.ok("pause");
  finalReport.open();
  await waitUntil(() => !listDriverProcesses(environment).length);
  const paused = await fixture.status(id);
  expect(paused.pieces).toMatchObject([{ state: "queued", reason: expect.stringContaining("paused") }]);
  expect(await shop.ok("resume")).toContain(`${id} is running again`);
  const finished = await fixture.status(id, "--wait");
  expect([finished.state, getPieceStates(finished)]).toEqual(["ready", { a: "done" }]);
  const { runs, today } = await shop.json("runs");
  expect(today.usd).toBeGreaterThan(paused.cost.usd);
  expect(runs).toMatchObject([{ usd: expect.closeTo(today.usd, 8), tokens: today.tokens }]);
  expect(finished.cost.usd).toBeCloseTo(today.usd, 8);
});
