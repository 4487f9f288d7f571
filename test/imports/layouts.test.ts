import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseBeads } from "../../src/imports/formats/beads";
import { parseChecklist } from "../../src/imports/formats/checklist";
import { parseCriteria } from "../../src/imports/formats/criteria";
import { isTodoTxt, parseTodoTxt } from "../../src/imports/formats/todo-txt";
import { importFromPath } from "../../src/imports/import";
import { ItemLimitError } from "../../src/imports/limits";
import { createTestEnvironment } from "../support/environment";
import { getFuzzOptions } from "../support/fuzz";

const readSample = (path) => readFileSync(join(__dirname, "samples", path), "utf8");
const listOpenItems = ({ items }) => items.filter((item) => !item.closedReason);

test.each([
  [
    "bullets",
    "# TODO\n### Playlists\n- ~~sort tracks~~\n- export a playlist\n### Player\n* restore the volume",
    ["export a playlist", "restore the volume"],
  ],
  [
    "bullets",
    "- ✅ one\n- two (done)\n- DONE: three\n- mark tasks as done\n## Completed\n- four\n## Notes\n- five",
    ["mark tasks as done"],
  ],
  [
    "bullets",
    "To do:\n- add a search box\n  - it should be fast\n- Player:\n  - add shuffle\n\nDone:\n- add login",
    ["add a search box", "Player:", "add shuffle"],
  ],
  [
    "bullets",
    "- use ~~MySQL~~ Postgres\n- ~~Redis~~ Valkey for the session cache",
    ["use ~~MySQL~~ Postgres", "~~Redis~~ Valkey for the session cache"],
  ],
  ["checkboxes", "## Search\nThe search is slow and nobody likes it.\n- a note\n- [ ] Add an index", ["Add an index"]],
  ["checkboxes", "# Plan\nStatus: active\n## Phase 1\n**Status:** started\n- [ ] Parse", ["Parse"]],
  [
    "headings",
    "# TODO\n## Add search\n- index\n- query\n## Fix login ✅\n- retry\n## Ideas\n- dark mode",
    ["Add search", "dark mode"],
  ],
  ["headings", "# TODO\n## Slow search\nIt takes a minute.\n## Done\n### Login\nIt works now.", ["Slow search"]],
  [
    "headings",
    "## A\nStatus: ✅ Done (2027-01-04)\n## B\nStatus: Implemented, pending a check\n## C\nPriority: low\n- [x] Step",
    ["B"],
  ],
  [
    "paragraphs",
    "# Backlog\n## Gaps\n\n**One.** Text.\n\n**Two.** Text.\n\n**Three.** Text.",
    ["One.", "Two.", "Three."],
  ],
  ["tables", "| ID | Task | Status |\n|---|---|---|\n| 1 | Parse | done |\n| 2 | Index | `planned` |", ["Index"]],
  ["headings", "# Backlog\n## Slow search\nStatus: started\n\nText\n- a note", ["Slow search"]],
  ["checkboxes", "Legend: `[-]` in progress\n- [-] Parse\n- [~] Index", ["Parse", "Index"]],
  [
    "headings",
    "# Tasks\n## Batch 1\n## T1 - Parse\nPriority: low\n- [ ] Step\n## T2 - Index\nText",
    ["T1 - Parse", "T2 - Index"],
  ],
  ["lines", "add search\nfix login\nadd tags\n\n- add export", ["add search", "fix login", "add tags", "add export"]],
  ["lines", "TODO\n\nadd search\nfix login", ["add search", "fix login"]],
  ["bullets", "# Backlog\n\nNothing is planned.", []],
  ["bullets", "To do:\n- add tags\n\nAdded:\n- add login", ["add tags"]],
  ...["✅ Concluído", "Tareas completadas", "Terminé", "Сделано", "完了", "Erledigte Aufgaben"].map((heading) => [
    "bullets",
    `# Plan\n## Ideas\n- tags\n## ${heading}\n- login`,
    ["tags"],
  ]),
  ["bullets", "- Known bugs\n  - crash\n- Phase 2: the public beta\n  - tags\n- Done\n  - login", ["crash", "tags"]],
  ["bullets", "- **Done**\n- login\n- logout\n- **Next**\n- tags\n- bugs", ["tags", "bugs"]],
  [
    "bullets",
    "- Search and filters:\n  - Add tags\n  - Fix paging\n- Add export to:\n  - CSV",
    ["Search and filters:", "Add tags", "Fix paging", "Add export to:"],
  ],
  [
    "bullets",
    "# App\n## Test results\nAll tests pass.\n## What works\n- login\n## Project status\n- beta\n### To do\n- tags",
    ["tags"],
  ],
  [
    "headings",
    "# TODO\n## Tags\nTag notes.\n\n**Examples:**\n- work and home\n- urgent or not\n## Sync\nSync notes.\n\nTargets:\n- a phone\n- a laptop",
    ["Tags", "Sync"],
  ],
  ["checkboxes", "# Plan\n## Step 1: Parser\n- [ ] Parse\n## Step 2: Manual\nWrite it.", ["Parse", "Step 2: Manual"]],
  [
    "lines",
    "port the parser to C\n    free every buffer\n        also on errors\nfix login",
    ["port the parser to C", "fix login"],
  ],
  ["lines", "// todo\nadd tags\ndone: add export\nfix login\n\nDONE\nadd login", ["add tags", "fix login"]],
  [
    "lines",
    "Cache the search index. It is rebuilt on every start, which takes about\na minute on a large library.\n\nAdd tags.",
    ["Cache the search index.", "Add tags."],
  ],
  [
    "lines",
    "show a progress bar while the search index is being rebuilt at start\nadd tags",
    ["show a progress bar while the search index is being rebuilt at start", "add tags"],
  ],
])("detects %s in %j", (layout, text, expectedTitles) => {
  const result = parseChecklist(text);
  expect([result.layout, listOpenItems(result).map(({ title }) => title)]).toEqual([layout, expectedTitles]);
});

test("a wrapped step is one complete done-when item", () => {
  const { items } = parseChecklist(
    "# Plan\n## Search\nPriority: low\n- [ ] Index the\n  titles\n  - a note\n- [ ] Rank",
  );
  expect(items).toMatchObject([{ doneWhen: ["Index the titles", "Rank"] }]);
});

test.each([
  ["add tags\nfix login", true],
  ["add tags\n\nDONE\nadd login", false],
  ["The search index is rebuilt on every start, which takes about a minute\non a large library.", false],
])("a todo.txt that contains %j has the todo.txt format: %s", (text, expected) => {
  expect(isTodoTxt(text, "todo.txt")).toBe(expected);
});

test("a heading with fields is one item whose steps are its done-when items", () => {
  expect(listOpenItems(parseChecklist(readSample("headings/TODO.md")))).toMatchObject([
    { title: "GH-1: Sensor settings form", priority: 2, doneWhen: ["Add validation"] },
    {
      priority: 4,
      due: "2027-03-01",
      doneWhen: ["A schedule can be saved"],
      dependencyKeys: expect.arrayContaining(["gh-1: sensor settings form"]),
    },
    { title: "Fix the favicon", priority: undefined },
  ]);
});

test.each([
  ["## 🔴 Critical\n- A", 1],
  ["## P1 — next\n- [ ] A", 2],
  ["**Low priority**\n- A", 4],
  ["## High priority\n- [ ] A [P0]", 1],
  ["- [ ] A\n  - Priority: High", 2],
  ["- High priority\n  - A", 2],
  ["## High-level design\n- A", undefined],
])("the priority in %j is %s", (text, expected) => {
  expect(parseChecklist(text).items).toMatchObject([{ priority: expected }]);
});

test("the preview names the detected layout, and --as selects another", async () => {
  const shop = createTestEnvironment().repo("shop", { "TODO.md": readSample("headings/TODO.md") });
  expect(await shop.ok("import", "TODO.md", "--dry-run")).toMatch(
    /TODO.md: the items are its headings\..*--as checkboxes/,
  );
  const { orders } = await shop.json("import", "TODO.md", "--as", "checkboxes");
  expect(orders.map(({ title }) => title)).toEqual(["Add validation", "Fix the favicon"]);
});

test("every generated task is parsed with its state and priority in each layout", async () => {
  const task = fc.record({ isDone: fc.boolean(), priority: fc.integer({ min: 1, max: 4 }), stepCount: fc.nat(3) });
  const getName = (priority) => ["Critical", "High", "Medium", "Low"][priority - 1];
  const formatters = [
    (title, { isDone, priority, stepCount }) =>
      `- ${isDone ? `~~${title}~~` : title}\n  - Priority: ${getName(priority)}\n${"  - a step\n".repeat(stepCount)}`,
    (title, { isDone, priority, stepCount }) =>
      `## ${title}\n**Priority:** ${getName(priority)}\n**Status:** ${isDone ? "Done" : "Open"}\n\n${"- [ ] a step\n".repeat(stepCount)}`,
    (title, { isDone, priority }) =>
      `| Task | Priority | Status |\n|-|-|-|\n| ${title} | P${priority - 1} | ${isDone ? "✅" : ""} |\n`,
  ];
  const property = fc.property(
    fc.array(task, { minLength: 1 }),
    fc.constantFrom(...formatters),
    (tasks, formatTask) => {
      const text = tasks.map((task, index) => formatTask(`Repair pump number ${index}`, task)).join("\n");
      const actual = parseChecklist(`# Backlog\n\n${text}`).items.map((item) => [
        Boolean(item.closedReason),
        item.priority,
      ]);
      expect(actual).toEqual(tasks.map(({ isDone, priority }) => [isDone, priority]));
    },
  );
  await fc.assert(property, getFuzzOptions(150));
});

test("todo.txt keeps priorities, due dates and dependencies", () => {
  expect(listOpenItems(parseTodoTxt(readSample("todo-txt/todo.txt")))).toMatchObject([
    { title: "Renew the TLS certificate", priority: 1, due: "2027-02-01" },
    { title: "Document the restore procedure +ops @desk", priority: 4, dependencyKeys: ["test a restore"] },
    { title: "Test a restore" },
    { title: "xylophone: tune it" },
  ]);
  expect(isTodoTxt("Bugs:\n- one\n- two", "TODO.txt")).toBe(false);
});

test("every generated todo.txt line is parsed with its title and state", async () => {
  const line = fc.tuple(
    fc.constantFrom("", "x ", "x 2027-01-02 "),
    fc.constantFrom("", "(A) ", "(Z) "),
    fc.constantFrom("", "2027-01-01 "),
    fc.constantFrom("Call Ann", "xerox the form", "See https://example.com/a +web", "Meet at 10:30 (B)"),
    fc.constantFrom("", " due:2027-02-01", " rec:1w"),
  );
  const property = fc.property(fc.array(line), (lines) => {
    const { items } = parseTodoTxt(lines.map((parts) => parts.join("")).join("\n"));
    expect(items.map((item) => [Boolean(item.closedReason), item.title])).toEqual(
      lines.map((parts) => [parts[0] !== "", parts[3]]),
    );
  });
  await fc.assert(property, getFuzzOptions(100));
});

test.each([
  [
    "```gherkin\nScenario: A\nGiven one\nWhen two\nThen three\nGiven four\nThen five\n```",
    ["Given one When two Then three", "Given four Then five"],
  ],
  ["Unit tests:\n- One\n\n**Manual**\n- Two\n### Edge cases\n---", ["One", "Two"]],
  ["- This passes:\n```sh\nmake test\n```\n- Two\n```\nconst x = 1;\n```", ["This passes: `make test`", "Two"]],
  ["1. The form:\n   - validates\n   - saves\n2. Two", ["The form: validates", "The form: saves", "Two"]],
])("the criteria in %j are %j, and the whole text is kept for the body", (text, expected) => {
  expect(parseCriteria(text)).toMatchObject({ open: expected, bodyText: expect.stringContaining(text) });
});

test("an empty task file is reported and creates no order", async () => {
  const shop = createTestEnvironment().repo("shop", {
    "backlog/tasks/task-1 - A.md": "---\ntitle: A\n---",
    "backlog/tasks/task-2 - B.md": "",
    "backlog/tasks/task-3 - C.md": "---\n---\n",
  });
  const message = expect.stringContaining("empty");
  expect(await importFromPath(shop.ctx(), ".")).toMatchObject({
    orders: [{ title: "A" }],
    problems: [{ message }, { message }],
  });
});

test.each([
  ["checkboxes", parseChecklist, (index) => `- [ ] Task ${index}`],
  ["bullets", parseChecklist, (index) => `- Task ${index}`],
  ["todo.txt", parseTodoTxt, (index) => `Task ${index}`],
  ["Beads", parseBeads, (index) => `{"id":"${index}","title":"A"}`],
])("the parser of %s enforces the item limit itself", (_, parse, formatItem) => {
  const text = Array.from({ length: 5001 }, (_, index) => formatItem(index)).join("\n");
  expect(() => parse(text)).toThrow(ItemLimitError);
});
