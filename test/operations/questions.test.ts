import { expect, test } from "vitest";
import { registerWaitingCall } from "../../src/guard/worker-state";
import { createTestEnvironment } from "../support/environment";

test("shows a worker's deadline only in its own project when two projects have the same order id", async () => {
  const environment = createTestEnvironment();
  const api = environment.repo("api");
  const shop = environment.repo("shop");
  for (const repo of [api, shop])
    await repo.writeOrders(`## ORDER 1\ntitle: Export\n\n### Questions\n- Q: Which format?\n`);
  const [{ id }] = await shop.json("questions");
  const until = Date.now() + 3_600_000;
  registerWaitingCall(shop.ctx(), { question: id, project: "shop", order: "1", until });
  expect(await shop.json("questions")).toMatchObject([{ id, until }]);
  expect(await shop.ok("questions")).toContain("its worker waits");
  expect(await api.ok("questions")).toContain(id);
  expect(await api.ok("questions")).not.toContain("its worker waits");
});
