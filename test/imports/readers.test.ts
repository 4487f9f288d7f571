import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSource, resolveSources } from "../../src/imports/detect";
import { parseBeads } from "../../src/imports/formats/beads";
import { parseChecklist } from "../../src/imports/formats/checklist";
import { parseLooseFrontMatter } from "../../src/imports/formats/lenient-yaml";
import { parseObsidianBoard } from "../../src/imports/formats/obsidian";
import { parseTaskMaster } from "../../src/imports/formats/task-master";
import { MithraError } from "../../src/system/errors";
import { createTempDirectory, writeFiles } from "../support/scratch";

const SAMPLES = join(__dirname, "samples");
const readPath = (path) => readSource(resolveSources(path)[0]);
const listOpenItems = ({ items }) => items.filter((item) => !item.closedReason);
const listOpenTitles = (result) => listOpenItems(result).map((item) => item.title);

function readFiles(files) {
  const directory = createTempDirectory();
  writeFiles(directory, files);
  return readPath(directory);
}

describe.each([
  ["backlog-md", 8, 4],
  ["beads", 7, 6],
  ["task-master", 10, 7],
  ["obsidian", 9, 5],
  ["checklist", 9, 6],
  ["headings", 4, 3],
  ["kiro", 7, 6],
  ["spec-kit", 8, 7],
  ["todo-txt", 5, 4],
])("%s", (name, itemCount, openCount) => {
  test("is detected and parsed completely", () => {
    const result = readPath(join(SAMPLES, name));
    expect([result.items.length, listOpenItems(result).length, result.problems]).toEqual([itemCount, openCount, []]);
  });

  test.each([
    ["with a byte-order mark and CRLF", (text) => `\ufeff${text.trimEnd().replaceAll("\n", "\r\n")}`],
    ["with trailing spaces and blank lines", (text) => `\n${text.replaceAll("\n", " \n")}\n\n`],
  ])("parses identically %s", (_, transform) => {
    const copy = createTempDirectory();
    cpSync(join(SAMPLES, name), copy, { recursive: true });
    for (const file of readdirSync(copy, { recursive: true }).map((path) => join(copy, path))) {
      if (statSync(file).isFile()) writeFileSync(file, transform(readFileSync(file, "utf8")));
    }
    const normalizeItems = ({ items }) =>
      items.map(({ location, body, ...item }) => ({ ...item, body: body.replace(/ +$/gm, "") }));
    expect(normalizeItems(readPath(copy))).toEqual(normalizeItems(readPath(join(SAMPLES, name))));
  });
});

describe("Backlog.md", () => {
  const readTask = (frontMatter, body = "") =>
    readFiles({ "backlog/tasks/task-7 - From-the-name.md": `---\n${frontMatter}\n---\n${body}` });

  test.each([
    ["title: a: b\nassignee: @x\npriority: High", { title: "a: b", priority: 2 }],
    ["title: [WIP] Fix #12", { title: "[WIP] Fix #12" }],
    ["Title: 'It''s fine'\nSTATUS: COMPLETED", { title: "It's fine", closedReason: "done" }],
    [
      "id: task-007\ndependencies: [TASK-03, 4]\nparent_task_id: task-01",
      { key: "task-7", dependencyKeys: ["task-3", "task-4"], parentKey: "task-1" },
    ],
    ["title: x\ndue_date: 15-03-27\nstatus: Waiting", { due: "2027-03-15", closedReason: undefined }],
    ["status: To Do", { title: "From the name" }],
  ])("reads the front matter %j", (frontMatter, item) => {
    expect(readTask(frontMatter).items).toMatchObject([item]);
  });

  test("reads a task whose front matter is never closed", () => {
    const { items } = readFiles({
      "backlog/tasks/task-1 - A.md": "---\ntitle: Open end\nstatus: Done\n\n## Description\nText\n\n---\nMore",
    });
    expect(items).toMatchObject([
      { title: "Open end", closedReason: "done", body: expect.stringMatching(/^Text\n\n---\nMore/) },
    ]);
  });

  test("finds criteria without markers, and after an unclosed one", () => {
    const body =
      "<!-- SECTION:DESCRIPTION:BEGIN -->\nWhy\n## acceptance criteria\n- [ ] One\n  goes on\n* Two\n- [X] Three\n## Notes\n- [ ] no criterion";
    expect(readTask("title: x", body).items[0].doneWhen).toEqual(["One goes on", "Two"]);
  });

  test("uses the configured directory, statuses and priorities, and ignores a README", () => {
    const result = readFiles({
      "backlog.config.yml": 'backlog_directory: plan\nstatuses: ["Offen", "Fertig"]\npriorities: [Sofort, Bald, Nie]',
      "plan/tasks/README.md": "# Tasks",
      "plan/tasks/web-1 - A.md": "---\ntitle: A\nstatus: Fertig\n---",
      "plan/tasks/web-2 - B.md": "---\ntitle: B\nstatus: Offen\npriority: sofort\n---",
    });
    expect(listOpenItems(result)).toMatchObject([{ key: "web-2", priority: 1 }]);
  });

  test("reports an unreadable file and parses the others", () => {
    const result = readFiles({
      "backlog/tasks/task-1 - A.md": Buffer.from([0xe4, 0x20]),
      "backlog/tasks/task-2 - B.md": "---\ntitle: B\n---",
    });
    expect([listOpenTitles(result), result.problems]).toMatchObject([["B"], [{ where: "tasks/task-1 - A.md" }]]);
  });

  test("never executes front matter", () => {
    parseLooseFrontMatter("---js\n{ title: (globalThis.ran = true) }\n---\n");
    expect(globalThis.ran).toBeUndefined();
  });
});

describe("Beads", () => {
  const parseRecords = (...issues) =>
    parseBeads(issues.map((issue) => (typeof issue === "string" ? issue : JSON.stringify(issue))).join("\n"));

  test("uses the latest record of a duplicate id, across time zone offsets", () => {
    const result = parseRecords(
      { id: "bd-1", title: "New", updated_at: "2026-01-01T09:00:00-08:00" },
      { id: "bd-1", title: "Old", updated_at: "2026-01-01T12:00:00Z" },
    );
    expect(listOpenTitles(result)).toEqual(["New"]);
  });

  test("skips records that are not tasks and reports an invalid line", () => {
    const kinds = [
      { _type: "memory" },
      { ephemeral: true },
      { is_template: true },
      { pinned: true },
      { status: "pinned" },
      { status: "tombstone" },
      { issue_type: "merge-request" },
    ];
    const result = parseRecords(
      ...kinds.map((kind, id) => ({ id: `bd-${id}`, title: "No", ...kind })),
      "<<<<<<< HEAD",
      {
        id: "x",
        title: "Yes",
        status: "hooked",
      },
    );
    expect([listOpenTitles(result), result.problems]).toMatchObject([["Yes"], [{ where: "line 8" }]]);
  });

  test("suggests bd export when issues.jsonl is missing", () => {
    expect(() => readFiles({ ".beads/config.yaml": "" })).toThrow(/bd export/);
  });
});

describe("Task Master", () => {
  test("reads an untagged file with nulls, slugs and digit strings", () => {
    const subtasks = [
      { id: 1, title: "S1" },
      { id: 2, title: "S2", dependencies: [1, "3.1", 9], parentId: "undefined" },
    ];
    const tasks = [{ id: "3", title: "A", priority: null, dependencies: ["set-up"], subtasks, details: null }];
    const { items, problems } = readFiles({
      "tasks/tasks.json": JSON.stringify({ meta: {}, tasks }),
      "tasks/task_001.txt": "copy",
    });
    expect([items.map((item) => item.dependencyKeys), problems]).toEqual([
      [["master/set-up"], [], ["master/3.1", "master/3.1", "master/9"]],
      [],
    ]);
  });

  test("uses the description when a task has no title", () => {
    expect(
      listOpenTitles(parseTaskMaster('{"tasks": [{"id": 1, "title": null, "description": "Add search\\nSoon"}]}')),
    ).toEqual(["Add search"]);
  });

  test("rejects JSON without a task list", () => {
    expect(() => parseTaskMaster('{"name": "shop"}')).toThrow(/no "tasks" list/);
  });
});

describe("Obsidian Kanban", () => {
  const parseBoard = (text) => parseObsidianBoard(`---\nkanban-plugin: basic\n---\n${text}`);

  test("recognizes localized complete and archive lanes, and cards without a checkbox", () => {
    const result = parseBoard(
      "## Archiv\n- Offen\n- [/] Begonnen\n- [-] Nein\n- [ ] \n## Fertig\n\n**Fertiggestellt**\n- [ ] A\n\n***\n\n## アーカイブ\n- [ ] B",
    );
    expect(listOpenTitles(result)).toEqual(["Offen", "Begonnen"]);
  });

  test("parses a single-line card with <br> tags", () => {
    expect(parseBoard("## A\n- [ ] Card<br>A note<br>- [ ] Nested").items).toMatchObject([
      { title: "Card", body: expect.stringContaining("A note") },
      { title: "Nested", parentKey: "card", location: "line 5" },
    ]);
  });

  test("uses the board's date settings and reports an ambiguous date without them", () => {
    const settings = '\n%% kanban:settings\n```\n{"date-trigger":"!","date-format":"MM/DD/YYYY"}\n```\n%%';
    expect(parseBoard(`## A\n- [ ] Card !{01/02/2027}${settings}`).items).toMatchObject([
      { title: "Card", due: "2027-01-02" },
    ]);
    expect(parseBoard("## A\n- [ ] Card @{01/02/2027}")).toMatchObject({
      items: [{ due: undefined }],
      problems: [{ where: "line 5" }],
    });
  });
});

describe("a checklist", () => {
  test.each([
    ["* [ ] A\n+ [X] B\n1. [ ] C\n2) [-] D\n-[ ] E\n- [] F\n> - [ ] G", ["A", "C", "E", "F", "G"]],
    [
      "- plain\n- [x](https://example.com)\n```\n- [ ] code\n```\n<!--\n- [ ] hidden\n-->\n- [ ] A <!-- note -->",
      ["A"],
    ],
    [
      "- [ ] Strip `<!--` from pages\n- [ ] Write 5 %% as text\n- [ ] B",
      ["Strip `<!--` from pages", "Write 5 %% as text", "B"],
    ],
    ["## 📦 Archive (2026)\n### shop\n- [ ] A\n## Now\n### archive-viewer\n- [ ] B", ["B"]],
    ["Archive\n-------\n- [ ] A", []],
    [
      "- [ ] Close #12\n- [ ] Tag #ui here #later 📅 2027-03-01 🔼 ^ab1\n- [ ] Call (YOU) Ann",
      ["Close #12", "Tag #ui here", "Call Ann"],
    ],
  ])("reads %j", (text, expected) => {
    expect(listOpenTitles(parseChecklist(text))).toEqual(expected);
  });

  test("parses a deeply nested quotation and a long list of notes", () => {
    expect(listOpenTitles(parseChecklist(`${"> ".repeat(50_000)}x\n- [ ] A\n${"  - note\n".repeat(50_000)}`))).toEqual([
      "A",
    ]);
  });

  test("reports an unclosed code block that contains checkboxes", () => {
    expect(parseChecklist("- [ ] A\n\n```\n- [ ] B").problems).toMatchObject([{ where: "line 3" }]);
  });

  test("returns every generated checkbox with its state and nesting", async () => {
    const checkbox = fc.record({
      bullet: fc.constantFrom("-", "*", "+", "1."),
      done: fc.boolean(),
      nested: fc.boolean(),
      gap: fc.constantFrom("", "\n"),
    });
    const property = fc.property(
      fc.array(checkbox, { minLength: 1 }),
      fc.constantFrom("  ", "    ", "\t"),
      (checkboxes, indent) => {
        const rows = checkboxes.map(
          ({ bullet, done, nested, gap }, n) =>
            `${gap}${n && nested ? indent : ""}${bullet} [${done ? "x" : " "}] Box ${n}`,
        );
        expect(
          parseChecklist(rows.join("\n")).items.map((item) => [item.title, Boolean(item.closedReason), item.isInline]),
        ).toEqual(checkboxes.map(({ done, nested }, n) => [`Box ${n}`, done, n > 0 && nested]));
      },
    );
    await fc.assert(property, { seed: 7 });
  });
});

test.each([
  ["checklist/TASKS.md", parseChecklist],
  ["obsidian/Board.md", parseObsidianBoard],
  ["beads/.beads/issues.jsonl", parseBeads],
  ["task-master/.taskmaster/tasks/tasks.json", parseTaskMaster],
])("a corrupted %s is parsed or rejected without a crash", async (file, parse) => {
  const text = readFileSync(join(SAMPLES, file), "utf8");
  const mutation = fc.tuple(
    fc.nat(text.length),
    fc.nat(30),
    fc.constantFrom("", "\n", "```", "<!--", "%%", "null", "[", '"', "---\n", "\t- [ ] "),
  );
  const property = fc.property(fc.array(mutation, { maxLength: 4 }), (mutations) => {
    const corrupted = mutations.reduce(
      (current, [index, length, insertion]) => current.slice(0, index) + insertion + current.slice(index + length),
      text,
    );
    try {
      return parse(corrupted).items.every((item) => typeof item.title === "string");
    } catch (error) {
      return error instanceof MithraError;
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test.each([parseChecklist, parseObsidianBoard])(
  "an unchecked item under a Done heading is open and reported, and a struck-through one is closed",
  (parse) => {
    const result = parse("## Now\n- [ ] A\n- [ ] ~~B~~\n## ✅ Done (5)\n- [ ] C\n- [x] D\n## Won't do\n- [ ] E");
    expect(listOpenItems(result)).toHaveLength(3);
    expect(result.problems.map(({ where }) => where)).toEqual(["line 5", "line 8"]);
  },
);
