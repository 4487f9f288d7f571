import { resolveProject } from "../../src/actors/authorization";
import { importFromPath } from "../../src/imports/import";
import { approveOrders } from "../../src/orders/lifecycle";
import { readQueue } from "../../src/orders/queue";
import { findRunBlocker } from "../../src/orders/runnable";
import { createTestEnvironment } from "../support/environment";

export const indexByTitle = (orders) => Object.fromEntries(orders.map((order) => [order.title, order]));

/** Imports `path` into a new repository that contains `files`, and approves every order as autonomous. */
export async function importAndApprove(files, path = ".") {
  const shop = createTestEnvironment().repo("shop", files);
  const ctx = shop.ctx();
  const report = await importFromPath(ctx, path);
  const project = await resolveProject(ctx);
  const ids = report.orders.map(({ id }) => id);
  await approveOrders(ctx, project, ids, "autonomous");
  const queue = readQueue(ctx, project);
  const runnableTitles = queue.orders.filter((order) => !findRunBlocker(order, { queue })).map(({ title }) => title);
  return {
    shop,
    ctx,
    project,
    report,
    queue,
    runnableTitles: runnableTitles.sort(),
    orders: indexByTitle(report.orders),
  };
}
