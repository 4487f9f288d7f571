import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { joinParts, parseOrders } from "../../src/orders/markdown/document";
import { patchBlock } from "../../src/orders/markdown/patch";
import { createQueue } from "../../src/orders/queue";
import { withOrderTransaction } from "../../src/orders/transaction";
import { listProjects } from "../../src/projects/registry";
import { MithraError } from "../../src/system/errors";
import { createTestEnvironment, generateOrders } from "../support/environment";
import { createMutationArbitrary, getFuzzOptions } from "../support/fuzz";
import { writeFiles } from "../support/scratch";

const MANUAL_ORDERS = `# Orders

## ORDER 7 Mend the cart
- **Status:** approved
- Priority: high
- files:
  - src/cart/**

It fails like this:
\`\`\`
Error: no total
\`\`\`

### Questions
- Q: Round up?
  - answer: no

## Notes
<!-- ask Kim -->

## Order 8
title: Call the bank
after: 7
`;

const files = createMutationArbitrary(MANUAL_ORDERS, generateOrders("shop", 3));

test("a malformed file round-trips, and each problem has a valid line number", async () => {
  const assertProperty = (text) => {
    const { parts, problems } = parseOrders(text);
    expect(joinParts(parts)).toBe(text);
    expect(problems.filter(({ line }) => !(line >= 1 && line <= text.split(/\r\n?|\n/).length))).toEqual([]);
  };
  await fc.assert(fc.property(files, assertProperty), getFuzzOptions(1000));
});

test("setting a priority in a malformed file changes no other order", async () => {
  const assertProperty = (text, seed) => {
    const { parts, orders } = parseOrders(text);
    const targetIndex = seed % orders.length;
    const patched = parts.map((part) =>
      part.order && part.order === orders[targetIndex] ? { text: patchBlock(part.text, { priority: 1 }) } : part,
    );
    const pickFields = ({ id, status, art, origin, priority }) => ({ id, status, art, origin, priority });
    expect(parseOrders(joinParts(patched)).orders.map(pickFields)).toEqual(
      orders.map((order, index) => pickFields(index === targetIndex ? { ...order, priority: 1 } : order)),
    );
  };
  await fc.assert(fc.property(files, fc.nat(), assertProperty), getFuzzOptions(1000));
});

test("adding an order to a malformed file either throws or changes no other order", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("");
  const ctx = shop.ctx();
  const [project] = listProjects(ctx);
  const parseWithoutPositions = (text) => parseOrders(text).orders.map(({ line, doubt, ...order }) => order);
  const assertProperty = async (text, body) => {
    writeFiles(shop.folder, { "ORDERS.md": text });
    const added = await withOrderTransaction(ctx, project, (transaction) =>
      transaction.add({ title: "New", body }),
    ).catch((error) => {
      expect(error).toBeInstanceOf(MithraError);
    });
    if (!added) expect(shop.orders()).toBe(text);
    else
      expect(parseWithoutPositions(shop.orders())).toMatchObject([
        ...parseWithoutPositions(text),
        { id: added.id, body: added.body },
      ]);
  };
  await fc.assert(fc.property(files, files, assertProperty), getFuzzOptions(200));
});

test("text ending in --> cannot comment out orders below an unclosed comment", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER 1\ntitle: One\n\n<!-- ask Kim\n\n## ORDER 2\ntitle: Two\n");
  const add = () => shop.run("add", "Draw it", "--body", "cart -->");
  expect(await add()).toMatchObject({ code: 1, err: expect.stringContaining("ORDERS.md:4 opens a comment") });
  await shop.ok("drop", "1");
  await add();
  const { orders } = await shop.json("list");
  expect(orders.map(({ title }) => title)).toEqual(["Draw it", "Two"]);
  expect((await shop.run("drop", orders[0].id)).err).toContain("ARCHIVE.md:8 opens a comment");
});

// Input sizes at which quadratic run time would exceed the test timeout.
describe("a very large malformed file", () => {
  const LINE_COUNT = 40_000;
  const generateLines = (line) =>
    Array.from({ length: LINE_COUNT }, (_, targetIndex) => `${line(targetIndex)}\n`).join("");

  test("patching a repeated field leaves one line", () => {
    expect(patchBlock(`## ORDER a\n${generateLines(() => "title: Old")}`, { title: "New" })).toBe(
      "## ORDER a\ntitle: New\n",
    );
  });

  test("keeps every unknown field and every item of a list", () => {
    const [order] = parseOrders(
      `## ORDER a\nfiles:\n${generateLines((targetIndex) => `- ${targetIndex}`)}${generateLines((targetIndex) => `k${targetIndex}: v`)}`,
    ).orders;
    expect([order.files.length, Object.keys(order.extra).length]).toEqual([LINE_COUNT, LINE_COUNT]);
  });

  test("parses an order below any number of unclosed comments", () => {
    const { orders, problems } = parseOrders(`${generateLines(() => "<!--\n# a")}## ORDER a\n--> and so on`);
    expect([orders.length, problems.length]).toEqual([1, LINE_COUNT]);
  });

  test("reports every dependency cycle", () => {
    const { orders } = parseOrders(
      generateLines((targetIndex) => `## ORDER o${targetIndex}\nafter: o0, o${(targetIndex + 1) % LINE_COUNT}`),
    );
    expect(createQueue({ folder: "" }, orders, new Map()).problems).toHaveLength(LINE_COUNT + 1);
  });
});
