// Subscription limits through the real client, with a dummy OAuth token and scripted rate limit headers.
import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/system/clock";
import { getClockOffsetEnv } from "../support/environment";
import { callBash, scriptReplies } from "../support/model";
import { createDeferredReply, createRunFixture, DONE_REPORT, PASS_REVIEW } from "../support/run-fixture";
import { runGit } from "../support/scratch";
import { createLimitHeaders, getResetHeader, useSubscription } from "../support/subscription";

async function createSubscriptionFixture(context) {
  const fixture = await createRunFixture(context);
  useSubscription(fixture);
  await fixture.shop.ok("config", "sandbox", "false");
  return fixture;
}

test("runs stop at weeklyPercent, and resume after the reset", async (context) => {
  const fixture = await createSubscriptionFixture(context);
  const { shop, worker } = fixture;
  const headers = createLimitHeaders({ "7d-utilization": 0.8 });
  fixture.worker = (request) => ({ ...worker(request), headers });
  await shop.ok("config", "concurrent", "1");
  await fixture.approved("First", "--priority", "1");
  const secondId = await fixture.approved("Second");
  const expected = /weekly usage is 80% and resets \w{3} \d\d:\d\d \(weeklyPercent is 80\)/;
  expect(await shop.json("dispatch")).toMatchObject({
    runs: [{ state: "landed" }],
    held: [{ order: secondId, why: expect.stringMatching(expected) }],
  });
  for (const args of [["dispatch", "--dry-run"], ["runs"], ["brief"]]) {
    const output = await shop.ok(...args);
    expect(output).toMatch(expected);
    expect(output).toContain("5-hour usage is 42%");
  }
  expect(await shop.ok("statusline")).toMatch(/5h 42% \(.*\) · 7d 80% \(\w{3} \d\d:\d\d\)$/);
  await shop.ok("resume");
  expect((await shop.run("run", secondId)).err).toMatch(expected);
  expect(await fixture.tick({ env: getClockOffsetEnv(2 * DAY_MS - 10 * MINUTE_MS) })).toEqual([]);
  expect(await fixture.tick({ env: getClockOffsetEnv(2 * DAY_MS) })).toMatchObject([{ state: "landed" }]);
});

test("a run that is billed as overage stops without losing work or an attempt, unless overage is true", async (context) => {
  const fixture = await createSubscriptionFixture(context);
  const { shop } = fixture;
  const headers = createLimitHeaders({ status: "rejected", "5h-utilization": 1, "overage-status": "allowed" });
  const finalReport = createDeferredReply(DONE_REPORT);
  fixture.worker = scriptReplies(callBash("echo work > a.txt"), { ...callBash("true"), headers }, finalReport.step);
  const id = await fixture.approved();
  expect(await fixture.tick()).toMatchObject([
    { state: "postponed", why: expect.stringMatching(/5-hour usage is 100%.*overage is false/) },
  ]);
  expect(runGit(shop.root, "show", `mithra/${id}:a.txt`)).toBe("work");
  expect((await shop.json("runs")).holds).toEqual([]);
  expect(await fixture.tick({ env: getClockOffsetEnv(2.5 * HOUR_MS) })).toEqual([]);
  finalReport.open();
  await shop.ok("config", "overage", "true");
  await shop.ok("config", "fiveHourPercent", "100%");
  expect(await fixture.tick()).toMatchObject([{ state: "landed", attempt: 1 }]);
});

test("an exhausted limit of one model blocks only that model, without a back-off", async (context) => {
  const fixture = await createSubscriptionFixture(context);
  const { shop } = fixture;
  const headers = createLimitHeaders({
    status: "rejected",
    "representative-claim": "seven_day_sonnet",
    reset: getResetHeader(2 * DAY_MS),
  });
  fixture.reviewer = ({ model }) => (model.includes("sonnet") ? { status: 429, headers } : PASS_REVIEW);
  await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "waiting", why: expect.stringContaining("sonnet usage") }]);
  await shop.ok("config", "models", "haiku,sonnet");
  expect(await shop.json("dispatch")).toMatchObject({ runs: [], held: [{ why: expect.stringContaining("sonnet") }] });
  await shop.ok("config", "models", "--unset");
  expect(await fixture.tick()).toMatchObject([{ state: "landed", attempt: 1 }]);
  expect(fixture.reviews().at(-1).model).toContain("opus");
  await fixture.approved();
  expect((await shop.json("dispatch", "--dry-run")).start).toHaveLength(1);
  await shop.ok("config", "models", "sonnet");
  expect((await shop.json("dispatch", "--dry-run")).skip[0].why).toContain("sonnet usage is 100%");
  await shop.ok("resume");
  expect((await shop.json("dispatch", "--dry-run")).start).toHaveLength(1);
});
