// Tests the CLI's scripting interface: JSON output, `--project`, exit codes and defaults.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { snapshotDirectory } from "../portfolio/support";
import { createTestEnvironment } from "../support/environment";
import { createPiece, createPlan } from "../support/goals";
import { runGit, writeFiles } from "../support/scratch";

test("commands accept --project at any position in any directory and print one JSON value", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop");
  await shop.writeOrders("## ORDER 1 One\n\n## ORDER 2 Two\n");
  writeFiles(environment.home, { "TODO.md": "- [ ] Imported\n" });
  const commandLines = [
    "add Four",
    "approve 1",
    "next --claim",
    "release 1",
    "handoff --done Half",
    "ask 1 Why? --recommend So",
    "answer 1",
    "drop 2",
    "open",
    "import TODO.md",
    "brief",
    "remember key Fact",
    "forget key",
    "room",
    "check ls",
    "allow publish --always",
    "pause",
    "resume",
    "goal status",
    "standup",
    "health",
    "statusline",
    "inbox add Note",
    "inbox sort",
    "config focus 2",
    "tidy",
  ];
  const flags = ["--json", "--project", "shop"];
  const outputs = {};
  for (const [index, commandLine] of commandLines.entries()) {
    const args = commandLine.split(" ");
    // Rotates the flags between the start, index 1 and the end of the arguments.
    const flagIndex = [0, 1, args.length][index % 3];
    outputs[commandLine] = JSON.parse(
      await environment.at(environment.home).ok(...args.toSpliced(flagIndex, 0, ...flags)),
    );
  }
  expect(Object.keys(outputs).filter((commandLine) => outputs[commandLine] === null)).toEqual([]);
  expect(
    (await shop.json("list")).orders
      .map(({ title }) => title)
      .sort()
      .join(),
  ).toBe("Four,Imported,Note,One");
});

test("add, show, next, list and top print all fields of an order as untruncated JSON", async () => {
  const shop = createTestEnvironment().repo();
  const otherOrders = Array.from({ length: 60 }, (_, n) => `## ORDER o${n} Other\n\n`).join("");
  await shop.writeOrders(`## ORDER e Epic\nstatus: soon\n\n## ORDER d Done\nstatus: done\n\n${otherOrders}`);
  const body = "A long text. ".repeat(2000).trim();
  const fields = ["--art", "autonomous", "--priority", "1", "--files", "a/**,b/**", "--after", "d", "--epic", "e"];
  const added = await shop.json("add", "Fix it", "--body", body, ...fields, "--due", "2031-01-02", "--approve");
  const order = {
    id: expect.stringMatching(/^shop-\w+$/),
    title: "Fix it",
    status: "approved",
    art: "autonomous",
    priority: 1,
    origin: "person",
    files: ["a/**", "b/**"],
    after: ["d"],
    epic: "e",
    due: "2031-01-02",
    created: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
    body,
  };
  const list = await shop.json("list");
  const top = await shop.json("top");
  const showOutput = await shop.json("show", added.id.slice(0, 6));
  for (const actual of [added, showOutput, await shop.json("next"), list.orders[0], top.orders[0]])
    expect(actual).toMatchObject(order);
  const problem = { line: 2, message: expect.stringContaining("status") };
  expect(list).toEqual({
    project: "shop",
    file: join(shop.folder, "ORDERS.md"),
    orders: expect.any(Array),
    problems: [problem],
  });
  expect(top).toEqual({ orders: expect.any(Array), problems: [{ ...problem, project: "shop" }] });
  expect([list.orders.length, top.orders.filter(({ project }) => project === "shop").length]).toEqual([62, 62]);
  expect((await shop.json("done", added.id)).closed).toEqual(order.created);
});

test("goal start with one piece creates one order and prints only the goal id", async () => {
  const shop = createTestEnvironment().repo();
  const started = await shop.json("goal", "start", { input: createPlan(createPiece("a", { zone: "red" })) });
  expect(started).toEqual({ id: expect.any(String) });
  const { orders } = await shop.json("list");
  expect(orders).toMatchObject([{ origin: "goal", goal: started.id, art: "decision" }]);
  expect(await shop.json("goal", "status", started.id, "--wait")).toMatchObject({
    id: started.id,
    title: "Take notes",
    pieces: [{ key: "a", order: orders[0].id, state: "yours", reason: expect.any(String) }],
  });
});

test("a failed command exits with 1 and a one-line hint, and a usage error exits with 2", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER ab One\n\n## ORDER ac Two\n");
  for (const [commandLine, expectedHint] of [
    ["show zz", "mithra list --all"],
    ["show a", "Use a longer id"],
    ["run ab", "mithra approve ab"],
    ["land ab", "mithra done ab"],
    ["list --project nowhere", "There are: shop"],
  ]) {
    const { code, out, err } = await shop.run(...commandLine.split(" "), "--json");
    expect([code, out, err.split("\n")], commandLine).toEqual([1, "", [expect.stringContaining(expectedHint)]]);
  }
  for (const commandLine of ["ask ab Why?", "edit ab --origin mail", "edit ab --status approved", "config nothing"])
    expect((await shop.run(...commandLine.split(" "))).code, commandLine).toBe(2);
});

test("config reports the defaults for a new project", async () => {
  expect(await createTestEnvironment().repo("shop", { Makefile: "test:\n" }).json("config")).toMatchObject({
    focus: 6,
    test: "make test",
    hosts: [],
    supervisor: false,
    sandbox: true,
    models: ["haiku", "sonnet", "opus"],
    runUsd: 3,
    runMinutes: 30,
    dailyUsd: 15,
    dailyRuns: 20,
    dailyLandings: 10,
    concurrent: 2,
    attempts: 3,
  });
});

test("write commands reject a board with a newer format version", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", { "TODO.md": "- [ ] Imported\n" });
  await shop.writeOrders("## ORDER 1 One\n");
  writeFiles(environment.mithra, { "board/FORMAT": "99\n" });
  const before = snapshotDirectory(join(environment.mithra, "board"));
  const commandLines = [
    "done 1",
    "note x",
    "remember a b",
    "config focus 1",
    "handoff --done x",
    "import TODO.md",
    "projects rename shop s",
    "dispatch",
  ];
  for (const commandLine of commandLines) {
    const { code, out, err } = await shop.run(...commandLine.split(" "));
    expect([code, out + err], commandLine).toEqual([1, expect.stringContaining("plugin update")]);
  }
  expect(snapshotDirectory(join(environment.mithra, "board"))).toEqual(before);
});

test("dispatch and the Stop hook commit the board only if it has changed", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const session = await shop.session();
  const board = join(environment.mithra, "board");
  for (const [index, triggerCommit] of [() => shop.ok("dispatch"), () => session.hook("Stop")].entries()) {
    await shop.add("One more");
    for (const _ of ["changed", "unchanged"]) {
      await triggerCommit();
      expect([runGit(board, "rev-list", "--count", "HEAD"), runGit(board, "status", "-s")]).toEqual([
        `${index + 1}`,
        "",
      ]);
    }
  }
});

test("code in a title or body is not executed by add, the briefing or archiving", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const markerFile = join(environment.dir, "ran");
  const body = `---js\nrequire("fs").writeFileSync(${JSON.stringify(markerFile)}, "")\n---\n$(touch ${markerFile})`;
  const id = await shop.add(`$(touch ${markerFile}) \`touch ${markerFile}\``, "--body", body);
  const session = await shop.session();
  await session.ok("done", id);
  await session.hook("Stop");
  expect(readFileSync(join(shop.folder, "ARCHIVE.md"), "utf8")).toContain(body);
  expect(existsSync(markerFile)).toBe(false);
});
