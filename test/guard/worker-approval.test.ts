import { expect, onTestFinished, test } from "vitest";
import { getWorkerKey, writeAgent } from "../../src/actors/agents";
import { resolveProject } from "../../src/actors/authorization";
import { decideToolCall } from "../../src/guard/decide";
import { consumeWorkerCallLog, listWaitingCalls, registerWatcher } from "../../src/guard/worker-state";
import { createTestEnvironment } from "../support/environment";
import { waitUntil } from "../support/run-fixture";
import { createRepository } from "../support/scratch";

const MINUTE_MS = 60_000;

/** Starts a worker's yellow call `command`, with a registered watcher, and waits until the call is waiting. */
async function startWaitingCall(command) {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop");
  const order = await shop.add("Migrate");
  const userContext = shop.ctx();
  const cwd = createRepository(`${environment.mithra}/worktrees/run`);
  const project = (await resolveProject(userContext)).id;
  const actor = { key: getWorkerKey("r"), kind: "worker", pid: 0, started: "", since: 0, cwd, project, order };
  const clock = { now: Date.now() };
  const ctx = { ...userContext, actor, cwd, env: { ...userContext.env, MITHRA_ROLE: "worker" }, now: () => clock.now };
  writeAgent(ctx, actor, clock.now);
  onTestFinished(registerWatcher(ctx));
  const decision = decideToolCall(ctx, { tool: "Bash", input: { command } });
  const [call] = await waitUntil(() => listWaitingCalls(ctx).length && listWaitingCalls(ctx));
  return { shop, ctx, clock, decision, call };
}

test("a yellow call that is not answered in nine minutes is denied and parks its order", async () => {
  const { shop, ctx, clock, decision, call } = await startWaitingCall("npx prisma migrate dev");
  expect(call.until - clock.now).toBe(9 * MINUTE_MS);
  clock.now += 9 * MINUTE_MS;
  expect(await decision).toMatchObject({ permission: "deny", reason: expect.stringContaining("parked") });
  expect([listWaitingCalls(ctx), consumeWorkerCallLog(ctx, ctx.actor.key).parked]).toEqual([
    [],
    expect.stringContaining("prisma"),
  ]);
  expect(await shop.json("questions")).toHaveLength(1);
});

test("a rejection denies the call without parking, and the question contains no password", async () => {
  const { shop, ctx, decision, call } = await startWaitingCall(
    "DATABASE_URL=postgres://sam:hunter2@db/shop npx prisma migrate dev",
  );
  expect(shop.orders()).not.toContain("hunter2");
  expect(await shop.ok("questions")).toContain("its worker waits 9 more min");
  await shop.ok("answer", call.question, "no");
  expect((await decision).permission).toBe("deny");
  expect(consumeWorkerCallLog(ctx, ctx.actor.key).parked).toBeUndefined();
});
