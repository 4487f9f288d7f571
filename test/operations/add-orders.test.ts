import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";

test("add --batch resolves keys, applies options as defaults, and checks each order's verbs", async () => {
  const shop = createTestEnvironment().repo();
  const input = JSON.stringify([
    { key: "epic", title: "Invoices", art: "dialogue" },
    { key: "export", title: "Export as CSV", epic: "epic", doneWhen: ["It has a header row"] },
    { title: "Delete all inactive accounts", after: ["export"], priority: 1 },
  ]);
  const orders = await shop.json("add", "--batch", "-", "--art", "autonomous", { input });
  expect(orders).toMatchObject([
    { art: "dialogue" },
    { art: "autonomous", epic: orders[0].id, doneWhen: ["It has a header row"] },
    { art: "dialogue", after: [orders[1].id], priority: 1 },
  ]);
});

test("add --batch files nothing if one entry is invalid, and names that entry", async () => {
  const shop = createTestEnvironment().repo();
  for (const [entry, expectedMessage] of [
    ['{"title": "B", "status": "approved"}', "entry 2: unknown field status"],
    ['{"title": "B", "files": "src"}', "entry 2: files must be a JSON array"],
    ['{"body": "B"}', "entry 2: An order needs a title"],
    ['{"title": "B", "after": ["c"]}, {"key": "c", "title": "C"}', "entry 2: key c must belong to an earlier entry"],
    ["{", "not valid JSON"],
  ]) {
    const result = await shop.run("add", "--batch", `[{"title": "A"}, ${entry}]`);
    expect(result).toMatchObject({ code: 2, err: expect.stringContaining(expectedMessage) });
  }
  expect((await shop.json("list")).orders).toEqual([]);
});
