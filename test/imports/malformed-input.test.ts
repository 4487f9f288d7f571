import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { importFromPath } from "../../src/imports/import";
import { buildItemTree } from "../../src/imports/tree";
import { parseOrders } from "../../src/orders/markdown/document";
import { MithraError } from "../../src/system/errors";
import { createTestEnvironment } from "../support/environment";
import { createMutationArbitrary, getFuzzOptions } from "../support/fuzz";
import { writeFiles } from "../support/scratch";

const readSample = (path) => readFileSync(join(__dirname, "samples", path), "utf8");

/** Returns an arbitrary that replaces every twelfth value of `json`, because corrupted JSON text rarely parses. */
function mutateJsonValues(json) {
  const replacement = fc.oneof(fc.jsonValue({ maxDepth: 2 }), createMutationArbitrary("1", "Fix the cart"));
  const choices = fc.array(fc.noBias(fc.option(replacement, { freq: 12, nil: undefined })), {
    minLength: 40,
    maxLength: 40,
  });
  return fc
    .tuple(choices, fc.nat(11))
    .map(([values, index]) =>
      JSON.stringify(JSON.parse(json), (key, value) =>
        key && ++index % 12 === 0 ? (values[index % 40] ?? value) : value,
      ),
    );
}

const BEADS = readSample("beads/.beads/issues.jsonl");

test.for([
  ["checklist/TASKS.md"],
  ["headings/TODO.md"],
  ["kiro/.kiro/specs/invoices/tasks.md"],
  ["spec-kit/specs/001-albums/tasks.md"],
  ["todo-txt/todo.txt"],
  ["obsidian/Board.md"],
  ["backlog-md/backlog/tasks/task-2 - Show-a-seven-day-tide-chart.md"],
  ["beads/.beads/issues.jsonl", mutateJsonValues(`[${BEADS.trim().replaceAll("\n", ",")}]`)],
  [
    "task-master/.taskmaster/tasks/tasks.json",
    mutateJsonValues(readSample("task-master/.taskmaster/tasks/tasks.json")),
  ],
])("a corrupted %s is rejected, or imports once as valid proposed orders", async ([path, ...extraInputs]) => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("");
  const runImport = () => importFromPath(shop.ctx(), basename(path));
  const assertImport = async (text) => {
    rmSync(join(shop.folder, "ORDERS.md"), { force: true });
    writeFiles(shop.root, { [basename(path)]: text });
    const report = await runImport().catch((error) => expect(error).toBeInstanceOf(MithraError) && undefined);
    if (!report?.orders.length) return;
    const { orders, problems } = parseOrders(shop.orders());
    expect(problems).toEqual([]);
    expect(orders).toMatchObject(
      report.orders.map(({ id, title }) => ({ id, title, status: "proposed", art: "dialogue", origin: "import" })),
    );
    expect((await runImport()).orders).toEqual([]);
  };
  await fc.assert(
    fc.property(fc.oneof(createMutationArbitrary(readSample(path)), ...extraInputs), assertImport),
    getFuzzOptions(25),
  );
});

// Traversing each item's ancestors would take minutes.
test("getRoot returns the root for every item of a very deep tree", () => {
  const items = Array.from({ length: 100_000 }, (_, index) => ({
    key: `${index}`,
    parentKey: `${index - 1}`,
    title: "A task",
  }));
  const tree = buildItemTree(items);
  expect(new Set(items.map(tree.getRoot))).toEqual(new Set([items[0]]));
});
