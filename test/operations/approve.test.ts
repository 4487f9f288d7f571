import { expect, test } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { isWithinHours } from "../../src/dispatch/admission";
import { approveAndResetAttempts, listApprovalWarnings } from "../../src/operations/approve";
import { configureSetting } from "../../src/operations/configure";
import { createTestEnvironment } from "../support/environment";
import { writeFiles } from "../support/scratch";

const formatOrder = (id, ...fields) => `## ORDER ${id}\ntitle: Work on ${id}\n${fields.join("\n")}\n\n`;

async function createApprovalFixture(orders) {
  const shop = createTestEnvironment().repo("shop", { Makefile: "test:\n" });
  await shop.writeOrders(orders);
  const ctx = shop.ctx();
  const project = await resolveProject(ctx);
  const getApprovalWarnings = async (id) =>
    listApprovalWarnings(ctx, project, await approveAndResetAttempts(ctx, project, [id], "autonomous")).join("\n");
  return { shop, ctx, getApprovalWarnings };
}

test("approving an imported item with a subtask prints the command that approves the subtask", async () => {
  const shop = createTestEnvironment().repo();
  writeFiles(shop.root, { "TODO.md": "- [ ] Translate the checkout\n  - [ ] Translate the buttons\n" });
  await shop.ok("import", "TODO.md");
  const child = (await shop.json("list")).orders.find(({ epic }) => epic);
  const output = await shop.ok("approve", child.epic, "--art", "autonomous");
  expect(output).toContain(`only its orders can run. To let them: mithra approve ${child.id} --art autonomous`);
  expect(output).not.toContain("dispatch");
});

test("approve reports an order's blocker and the command that resolves it", async () => {
  const { shop, getApprovalWarnings } = await createApprovalFixture(
    formatOrder("first") +
      formatOrder("second", "after: first") +
      formatOrder("gone", "status: dropped") +
      formatOrder("orphan", "after: gone, first") +
      formatOrder("asked"),
  );
  await shop.ok("ask", "asked", "Which colour?", "--recommend", "Blue");
  const blocked = await getApprovalWarnings("second");
  expect(blocked).toContain("it waits for first. To let that run too: mithra approve first --art autonomous");
  expect(blocked).not.toContain("dispatch now");
  expect(await getApprovalWarnings("orphan")).toContain(
    "dropped. To continue without it: mithra edit orphan --after first",
  );
  expect(await getApprovalWarnings("asked")).toMatch(/waits for an answer.*mithra answer asked/);
  expect(await getApprovalWarnings("first")).not.toContain("first can't start");
});

test("config, approve and doctor report an unsatisfiable limit", async () => {
  const { shop, ctx, getApprovalWarnings } = await createApprovalFixture(formatOrder("first"));
  for (const key of ["runUsd", "runMinutes", "dailyUsd", "dailyRuns", "dailyTokens", "dailyLandings"]) {
    expect((await configureSetting(ctx, undefined, key, "0")).notes.join()).toContain(`mithra config ${key} --unset`);
    expect((await configureSetting(ctx, undefined, key, undefined)).notes).toEqual([]);
  }
  for (const output of [
    await shop.ok("config", "runUsd", 20),
    await getApprovalWarnings("first"),
    await shop.ok("doctor"),
  ])
    expect(output).toContain("runUsd ($20.00) exceeds dailyUsd ($15.00)");
});

test("hour 24 in the hours setting means midnight", () => {
  const timestamp = new Date(2027, 0, 6, 0, 40).getTime();
  expect(["24:30-1", "0-24", "22-24"].map((hours) => isWithinHours(hours, timestamp))).toEqual([true, true, false]);
});

test("reopen reports that it withdraws the approval", async () => {
  const { shop } = await createApprovalFixture(formatOrder("first", "status: approved"));
  expect(await shop.ok("reopen", "first")).toMatch(/^Revoked the approval of first \(proposed.*mithra approve first/s);
});

test("top sorts by priority, then lists actionable orders first", async () => {
  const { shop } = await createApprovalFixture(
    formatOrder("epic", "priority: 1") +
      formatOrder("part", "priority: 1", "epic: epic", "after: first") +
      formatOrder("first") +
      formatOrder("free", "priority: 1"),
  );
  expect((await shop.json("top")).orders.map(({ id }) => id)).toEqual(["free", "epic", "part", "first"]);
});
