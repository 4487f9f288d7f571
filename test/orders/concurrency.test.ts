import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment, generateOrders, MITHRA } from "../support/environment";

const INDEXES = Array.from({ length: 20 }, (_, index) => index);

test("20 concurrent adds and 20 concurrent edits are all stored", async () => {
  const shop = createTestEnvironment().repo();
  const ids = await Promise.all(INDEXES.map((index) => shop.add(`Order ${index}`)));
  expect(new Set(ids).size).toBe(20);
  await Promise.all(ids.map((id) => shop.ok("edit", id, "--body", `Text of ${id}`)));
  const { orders } = await shop.json("list");
  expect(orders.map(({ body }) => body).sort()).toEqual(ids.map((id) => `Text of ${id}`).sort());
});

test("a writer killed at any step leaves a complete file and no stale lock", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.writeOrders(generateOrders("shop", 300));
  await shop.add("First");
  const { orders } = await shop.json("list");
  let killCount = 0;
  // Each iteration kills the writer one file event later: at the lock, at a temporary file, or between the two writes.
  for (let step = 1; step <= 14; step++) {
    const child = spawn(process.execPath, [MITHRA, "done", orders[step].id], { cwd: shop.root, env: environment.env });
    let eventCount = 0;
    const watchers = [shop.folder, join(environment.mithra, "run/locks")].map((directory) =>
      watch(directory, () => ++eventCount === step && child.kill("SIGKILL")),
    );
    const [, signal] = await once(child, "exit");
    for (const watcher of watchers) watcher.close();
    if (signal) killCount++;
    await shop.add(`After ${step}`);
    const allOrders = (await shop.json("list", "--all")).orders;
    expect(new Set(allOrders.map(({ id }) => id)).size).toBe(301 + step);
    expect(allOrders.filter(({ id }) => id === orders[step].id).at(-1).body).toBe(orders[step].body);
  }
  expect(killCount).toBeGreaterThan(0);
});
