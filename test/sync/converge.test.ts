import * as fc from "fast-check";
import { expect, test } from "vitest";
import { saveFact } from "../../src/memory/facts";
import { updateWorkingMemory } from "../../src/memory/working";
import { addOrders } from "../../src/operations/add-orders";
import { editOrder } from "../../src/orders/edit";
import { approveOrders, closeOrder, reopenOrder } from "../../src/orders/lifecycle";
import { listClosedOrders, readQueue } from "../../src/orders/queue";
import { getProjectByName } from "../../src/projects/registry";
import { MithraError } from "../../src/system/errors";
import { createMachines, syncAll } from "../support/machines";
import { runGit } from "../support/scratch";

const ACTION_KINDS = [
  "add",
  "title",
  "title",
  "body",
  "body",
  "priority",
  "approve",
  "close",
  "reopen",
  "note",
  "fact",
  "stale",
  "sync",
  "sync",
  "sync",
];
const actionArbitrary = fc.record({
  kind: fc.constantFrom(...ACTION_KINDS),
  machineIndex: fc.nat(2),
  orderIndex: fc.nat(2),
});

/** Applies `steps`, and returns the words and order ids that the converged board must contain. */
async function applyActions(machines, steps) {
  const [words, ids] = [new Set(), new Set()];
  for (const [stepIndex, { kind, machineIndex, orderIndex }] of steps.entries()) {
    const machine = machines[machineIndex];
    const ctx = machine.ctx();
    const project = getProjectByName(ctx, "shop");
    const word = `word${stepIndex}x`;
    const order = (kind === "reopen" ? listClosedOrders(project) : readQueue(ctx, project).orders)[orderIndex];
    // Words that an edit overwrites are no longer expected.
    const recordReplacement = (previousText = "") => {
      for (const replacedWord of previousText.match(/word\d+x/g) ?? []) words.delete(replacedWord);
      words.add(word);
    };
    const actions = {
      add: async () => ids.add((await addOrders(ctx, project, [{ title: word }]))[0].order.id) && recordReplacement(),
      title: () => editOrder(ctx, project, order.id, { title: word }).then(() => recordReplacement(order.title)),
      body: () => editOrder(ctx, project, order.id, { body: word }).then(() => recordReplacement(order.body)),
      priority: () => editOrder(ctx, project, order.id, { priority: `${(stepIndex % 4) + 1}` }),
      approve: () => approveOrders(ctx, project, [order.id]),
      close: () =>
        closeOrder(ctx, project, order.id, { status: stepIndex % 2 ? "done" : "dropped", note: word }).then(() =>
          recordReplacement(),
        ),
      reopen: () => reopenOrder(ctx, project, order.id, word).then(() => recordReplacement()),
      note: () => updateWorkingMemory(ctx, { line: word }).then(() => recordReplacement()),
      fact: () =>
        saveFact(ctx, undefined, { key: "key", fact: word }).then(({ replaced }) => recordReplacement(replaced?.fact)),
      // A sync restores only orders that the remote has; `doctor` finds the others in the local history.
      stale: () =>
        machine.sync().then(() => machine.edit("projects/shop/ORDERS.md", /## ORDER(?![\s\S]*## ORDER)[\s\S]*/, "")),
      sync: () => machine.sync(),
    };
    if (!order && !["add", "note", "fact", "sync"].includes(kind)) continue;
    await actions[kind]().catch((error) => (error instanceof MithraError ? undefined : Promise.reject(error)));
  }
  return { words, ids };
}

test.each([
  ["a path", false, 1],
  ["http", true, 2],
])("random edits, closings and syncs through %s converge, and no words are lost", async (_, http, seed) => {
  const { machines } = await createMachines(["a", "b", "c"], { http });
  const start = [0, 1, 2].map((machineIndex) => ({ kind: "add", machineIndex, orderIndex: 0 }));
  const syncs = [0, 1, 2, 0, 1].map((machineIndex) => ({ kind: "sync", machineIndex, orderIndex: 0 }));
  const { words, ids } = await applyActions(machines, [
    ...start,
    ...syncs,
    ...(await fc.sample(actionArbitrary, { seed, numRuns: 70 })),
  ]);
  await syncAll(...machines, ...machines, machines[0]);
  expect(new Set(machines.map((machine) => runGit(machine.board(), "rev-parse", "HEAD^{tree}"))).size).toBe(1);
  const boardText = runGit(machines[0].board(), "grep", "-h", "");
  expect([...words, ...ids].filter((word) => !boardText.includes(word))).toEqual([]);
  expect(boardText).not.toMatch(/^(<{7}|={7}|>{7})/m);
  expect((await machines[0].json("list")).problems).toEqual([]);
});
