import { expect, test } from "vitest";
import { MINUTE_MS } from "../../src/system/clock";
import { createTestEnvironment, getClockOffsetEnv } from "../support/environment";

test("any tool call renews a lease and a claim, and a claim persists after the turn", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER 1 One\n");
  const holder = await shop.session();
  const other = await shop.session();
  await holder.ok("claim", "1");
  await holder.edit("a.ts");
  await holder.tool("WebSearch", { query: "carts" }, { env: getClockOffsetEnv(25 * MINUTE_MS) });
  const env = getClockOffsetEnv(50 * MINUTE_MS);
  expect((await other.edit("b.ts", { env })).reason).toContain(`being edited by session ${holder.key}`);
  await holder.hook("Stop", {}, env);
  expect((await other.edit("b.ts", { env })).permission).toBeUndefined();
  expect((await other.run("claim", "1", { env })).err).toContain(`claimed by session ${holder.key}`);
});

test("releasing another session's claim requires --force and notifies its holder", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER 1 One\n");
  const holder = await shop.session();
  const other = await shop.session();
  await holder.ok("claim", "1");
  expect(await other.run("release", "1")).toMatchObject({ code: 1, err: expect.stringContaining("--force") });
  await other.ok("release", "1", "--force");
  expect((await other.json("claim", "1")).holder).toBe(other.key);
  expect((await holder.bash("ls")).context).toContain("lost 1: the user revoked it");
});

test("say --to delivers the message only to that session", async () => {
  const shop = createTestEnvironment().repo();
  const recipient = await shop.session();
  const other = await shop.session();
  await shop.ok("say", "Which port?", "--kind", "question", "--to", recipient.key);
  expect([(await recipient.bash("ls")).context, (await other.bash("ls")).context]).toEqual([
    expect.stringContaining("Which port?"),
    undefined,
  ]);
});
