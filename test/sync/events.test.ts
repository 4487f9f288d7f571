import { expect, test } from "vitest";
import { addOrders } from "../../src/operations/add-orders";
import { reopenOrder } from "../../src/orders/lifecycle";
import { getProjectByName } from "../../src/projects/registry";
import { requiresSync } from "../../src/sync/background";
import { createTestEnvironment } from "../support/environment";
import { createMachines } from "../support/machines";
import { runGit } from "../support/scratch";

test("an order transaction records one event for each order that it writes, and none if it fails", async () => {
  const shop = createTestEnvironment().repo();
  await shop.ok("list");
  const ctx = shop.ctx();
  const project = getProjectByName(ctx, "shop");
  const [{ order }] = await addOrders(ctx, project, [{ title: "Fix the cart" }], { approve: true });
  await reopenOrder(ctx, project, order.id);
  await expect(reopenOrder(ctx, project, order.id)).rejects.toThrow("open already");
  expect(ctx.events).toMatchObject([
    { type: "order-added", project: project.id, order: order.id, status: "approved" },
    { type: "order-changed", order: order.id, previousStatus: "approved", status: "proposed" },
  ]);
});

test.for([
  ["an order changed after the last sync", { type: "order-changed", time: 20 }, 10, true],
  ["an order changed before the last sync", { type: "order-changed", time: 5 }, 10, false],
  ["the last sync is dated in the future", { type: "run-state-changed", time: 20 }, 99, true],
  ["a proposed order was added", { type: "order-added", status: "proposed", time: 20 }, 10, false],
  ["an idle turn ended", { type: "turn-ended", boardChanged: false, time: 20 }, 10, false],
])("requiresSync when %s", ([, event, lastSync, expected]) => {
  expect(requiresSync(event, lastSync, 30)).toBe(expected);
});

test("reopen and edit reach the remote without a sync command", async () => {
  const { machines, remote } = await createMachines(["a"]);
  const [machine] = machines;
  const expectOnRemote = (text) =>
    expect.poll(() => runGit(remote, "grep", "-h", "", "main", "--", "projects"), { timeout: 20_000 }).toContain(text);
  const id = await machine.add("Fix the cart", "--art", "autonomous", "--approve");
  await expectOnRemote("status: approved");
  await machine.ok("reopen", id);
  await expectOnRemote("status: proposed");
  await machine.ok("edit", id, "--title", "Fix the checkout");
  await expectOnRemote("Fix the checkout");
});
