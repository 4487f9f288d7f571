import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { resolveLinks } from "../../src/imports/dependency-graph";
import { parseKiroPlan } from "../../src/imports/formats/spec-plans";
import { importFromPath } from "../../src/imports/import";
import { buildItemTree } from "../../src/imports/tree";
import { editOrder } from "../../src/orders/edit";
import { getFuzzOptions } from "../support/fuzz";
import { writeFiles } from "../support/scratch";
import { importAndApprove } from "./support";

const SAMPLES = join(__dirname, "samples");
const createRange = (length) => Array.from({ length }, (_, index) => index + 1);
const createTaskFile = (tasks) => ({ "tasks/tasks.json": JSON.stringify({ tasks }) });
const listDependencyTitles = ({ queue }, order) => order.after.map((id) => queue.get(id).title).sort();

test("a long chain, a large epic and every criterion are imported and stay editable", async () => {
  const chain = createRange(5).map((id) => ({ id, title: `Step ${id}`, dependencies: createRange(id - 1) }));
  const epic = {
    id: 9,
    title: "Epic",
    dependencies: [1],
    acceptanceCriteria: createRange(7).map((number) => `Check ${number}`),
    subtasks: createRange(7).map((id) => ({ id, title: `Subtask ${id}` })),
  };
  const { ctx, project, queue, orders, report, runnableTitles } = await importAndApprove(
    createTaskFile([...chain, epic]),
  );
  expect([runnableTitles, report.problems, queue.problems]).toEqual([["Step 1"], [], []]);
  expect([orders["Step 5"].after.length, queue.childrenOf(orders.Epic.id).length, orders.Epic.doneWhen.length]).toEqual(
    [4, 7, 7],
  );

  const edit = (title, input) => editOrder(ctx, project, orders[title].id, input);
  await edit("Step 5", { title: "Last step", after: orders["Step 5"].after.slice(1) });
  await edit("Subtask 7", { priority: 1, epic: orders.Epic.id });
  const { order } = await edit("Epic", { body: "New text", doneWhen: orders.Epic.doneWhen.with(0, "Reworded") });
  expect(order.doneWhen).toHaveLength(7);
  await expect(edit("Subtask 7", { after: [orders["Step 5"].id] })).rejects.toThrow(/more than 2 deep/);
});

test("a dependency cycle is kept and reported, and removing a link resolves it", async () => {
  const tasks = [1, 2].map((id) => ({ id, title: `Task ${id}`, dependencies: [3 - id] }));
  const { ctx, project, orders, report, runnableTitles } = await importAndApprove(createTaskFile(tasks));
  expect([runnableTitles, report.problems]).toMatchObject([
    [],
    [{ message: expect.stringContaining("dependency cycle") }],
  ]);
  expect((await editOrder(ctx, project, orders["Task 1"].id, { after: ["none"] })).order.after).toEqual([]);
});

test("an item with a missing or unnamed blocker waits for an answer, and so do its subtasks", async () => {
  const { orders, report, runnableTitles } = await importAndApprove(
    createTaskFile([
      { id: 1, title: "Missing", dependencies: [99], subtasks: [{ id: 1, title: "Subtask" }] },
      { id: 2, title: "Unnamed", status: "blocked" },
      { id: 3, title: "Finished", status: "done" },
      { id: 4, title: "Free", dependencies: [3] },
    ]),
  );
  expect([runnableTitles, report.problems.length]).toEqual([["Free"], 3]);
  expect(orders.Subtask.questions).toMatchObject([{ question: expect.stringContaining("master/99") }]);
});

test("a subtask that a second import adds joins the existing epic", async () => {
  const { shop, ctx, orders } = await importAndApprove({ "TODO.md": "- [ ] Parent\n  - [ ] First" });
  writeFiles(shop.root, { "TODO.md": "- [ ] Parent\n  - [ ] First\n  - [ ] Second" });
  expect((await importFromPath(ctx, ".")).orders).toMatchObject([{ title: "Second", epic: orders.Parent.id }]);
});

test.each([
  ["- [ ] #1 Parse\n- [ ] #2 Index\n  - Depends on: #1", ["#1 Parse"]],
  [
    "- [ ] **T-01** Parse\n- [ ] **T-02** Load\n- [ ] **T-03** Index (depends on T-01–T-02)",
    ["**T-01** Parse", "**T-02** Load"],
  ],
  [
    "1. [ ] Parse the feed\n2. [ ] Index\n   **Blocked by:** Parse the feed\n3. [ ] Render (after #2)",
    ["Parse the feed"],
  ],
  ["- [ ] A1 Parse\n  - Blocks: A2\n- [ ] A2 Index\n- [ ] Deploy (blocked by the vendor)", ["A1 Parse"]],
  ["## Phase 1\n- [ ] Parse\n## Phase 2\nDepends on: Phase 1\n\n- [ ] Index", ["Parse"]],
  ["1. [ ] Retry after 2 seconds\n2. [ ] Index\n   - Dependencies: None", ["Index", "Retry after 2 seconds"]],
  ["- [ ] #1 Parse\n- [ ] Site\n  - [ ] Pages\n    - Depends on: #1\n    - [ ] Index", ["#1 Parse"]],
])("in %j, only %j can run", async (text, expected) => {
  expect((await importAndApprove({ "TASKS.md": text })).runnableTitles).toEqual(expected);
});

test("Kiro tasks run in sequence, [-] is open, and an optional task blocks nothing", async () => {
  const result = await importAndApprove(undefined, join(SAMPLES, "kiro"));
  const { orders, runnableTitles } = result;
  expect(runnableTitles).toEqual(["2.1 Sum the lines"]);
  expect(orders["2.2 Apply tax"].epic).toBe(orders["2. Compute invoice totals"].id);
  expect(orders["4. Benchmark the rounding function"].priority).toBe(4);
  expect(listDependencyTitles(result, orders["5. Final checkpoint"])).toEqual(["3. Render the invoice"]);
});

test("Kiro's waves replace the sequence", () => {
  const waves = JSON.stringify({ waves: [{ tasks: ["1", "2"] }, { tasks: ["3"] }] });
  const { items } = parseKiroPlan(`- [ ] 1. A\n- [ ] 2. B\n- [ ] 3. C\n\n\`\`\`json\n${waves}\n\`\`\``, "spec");
  expect(items.map(({ predecessorKeys }) => predecessorKeys)).toEqual([[], [], ["1. a", "2. b"]]);
});

test("identical tasks of two specs are both imported", async () => {
  const plan = "- [ ] 1. Final checkpoint";
  const { ctx, report } = await importAndApprove({ ".kiro/specs/a/tasks.md": plan, ".kiro/specs/b/tasks.md": plan });
  expect([report.orders.length, (await importFromPath(ctx, ".")).orders]).toEqual([2, []]);
});

test("spec-kit tasks follow their phases, [P] markers and declared story dependencies", async () => {
  const result = await importAndApprove(undefined, join(SAMPLES, "spec-kit"));
  const listIds = (order) => listDependencyTitles(result, order).map((title) => title.slice(0, 4));
  expect(
    Object.fromEntries(result.report.orders.map((order) => [order.title.slice(0, 4), listIds(order).join()])),
  ).toEqual({
    T002: "",
    T003: "",
    T004: "T002,T003",
    T005: "T004",
    T006: "T002,T003",
    T007: "T002,T003,T005",
    T008: "T002,T003,T005,T006,T007",
  });
});

test("for any hierarchy with acyclic dependencies, every item can run, and only after its dependencies", async () => {
  const node = fc.record({
    parent: fc.option(fc.nat(11), { freq: 3 }),
    dependencies: fc.array(fc.nat(), { maxLength: 2 }),
  });
  const property = fc.property(fc.array(node, { minLength: 1, maxLength: 12, size: "max" }), (nodes) => {
    const items = nodes.map(({ parent, dependencies }, index) => ({
      key: `${index}`,
      title: "Task",
      parentKey: parent === null ? undefined : `${parent}`,
      dependencyKeys: index ? dependencies.map((value) => `${value % index}`) : [],
    }));
    const links = resolveLinks(items, buildItemTree(items), []);
    const doneKeys = new Set();
    const isDone = (item) => doneKeys.has(item.key);
    const isRunnable = (item) => {
      const { dependencies, epic } = links.get(item);
      const members = items.filter((other) => links.get(other).epic === item);
      return (
        !isDone(item) && [...dependencies, ...members, ...(epic ? links.get(epic).dependencies : [])].every(isDone)
      );
    };
    for (let runnable = items.filter(isRunnable); runnable.length; runnable = items.filter(isRunnable)) {
      expect(runnable.flatMap((item) => item.dependencyKeys).filter((key) => !doneKeys.has(key))).toEqual([]);
      for (const item of runnable) doneKeys.add(item.key);
    }
    expect(doneKeys.size).toBe(items.length);
  });
  await fc.assert(property, getFuzzOptions(1000));
});
