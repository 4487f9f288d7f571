import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";
import { writeFiles } from "../support/scratch";

test("a dry run reports the blocker of each approved, autonomous order", async () => {
  const shop = createTestEnvironment().repo();
  const cases = {
    blocked: ["after: free", "waits for free"],
    asked: ["\n### Questions\n- Q: Which?", "waits for an answer"],
    held: ["files: src/**", "is claimed by session"],
    beside: ["files: src/a.ts", "src/a.ts is claimed for held"],
    epic: ["", "is an epic"],
    archived: ["", "ARCHIVE.md"],
    faxed: ["origin: fax", "untrusted origin mail"],
  };
  const orders = Object.entries(cases).map(
    ([id, [fields]]) => `## ORDER ${id} Title\nstatus: approved\nart: autonomous\n${fields}\n\n`,
  );
  await shop.writeOrders(`${orders.join("")}## ORDER free Title\nepic: epic\n`);
  writeFiles(shop.folder, { "ARCHIVE.md": "## ORDER archived Title\nstatus: done\n" });
  await (await shop.session()).ok("claim", "held");
  const { skip } = await shop.json("dispatch", "--dry-run");
  expect(Object.fromEntries(skip.map(({ id, why }) => [id, why]))).toMatchObject(
    Object.fromEntries(Object.entries(cases).map(([id, [, expected]]) => [id, expect.stringContaining(expected)])),
  );
});
