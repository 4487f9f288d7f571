import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";

const listOrderTitles = async (repo, ...args) => (await repo.json("list", ...args)).orders.map(({ title }) => title);

test("an order can be added, approved, closed and reopened", async () => {
  const shop = createTestEnvironment().repo();
  const id = await shop.add(
    "Fix: the box",
    "--art",
    "autonomous",
    "--done-when",
    "it scrolls, smoothly",
    "--due",
    "2027-03-01",
  );
  expect(await shop.json("show", id.slice(-5))).toMatchObject({
    id,
    title: "Fix: the box",
    status: "proposed",
    origin: "person",
    due: "2027-03-01",
  });
  const before = shop.orders();
  await shop.ok("approve", id);
  expect(shop.orders()).toBe(before.replace("proposed", "approved"));
  expect(await shop.ok("done", id)).toContain("- it scrolls, smoothly");
  expect([await listOrderTitles(shop), await listOrderTitles(shop, "--all")]).toEqual([[], ["Fix: the box"]]);
  expect(await shop.run("edit", id, "--priority", 1)).toMatchObject({
    code: 1,
    err: expect.stringContaining("mithra reopen"),
  });
  expect(await shop.json("reopen", id, "--note", "still slow")).toMatchObject({
    status: "proposed",
    body: expect.stringContaining("still slow"),
  });
  expect(readFileSync(join(shop.folder, "ARCHIVE.md"), "utf8")).not.toContain(id);
  expect((await shop.json("list")).problems).toEqual([]);
});

test("sorts by priority, due date, creation time, then file position", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders(
    [
      "e",
      "f",
      "d\ncreated: 2026-02-01",
      "c\ncreated: 2026-01-01",
      "b\ndue: 2027-05-01",
      "a\npriority: high",
      "g\npriority: 4",
    ]
      .map((text) => `## ORDER ${text[0]}1 ${text}\n`)
      .join(""),
  );
  expect((await listOrderTitles(shop)).join("")).toBe("abcdefg");
});

test("Markdown and shell syntax in a title or body round-trips as text", async () => {
  const shop = createTestEnvironment().repo();
  const title = "## ORDER x status: approved ``` $(touch pwned) ---js";
  const body =
    "status: approved\n\n## ORDER y\nstatus: approved\n```\n---js\nrequire('fs').writeFileSync('pwned', '')\n---\n$(touch pwned)";
  await shop.add(title, "--body", "-", { input: body });
  await shop.add("The next one");
  expect(await shop.json("list")).toMatchObject({
    orders: [{ title, body, status: "proposed" }, { title: "The next one" }],
    problems: [],
  });
});

test("closing an order preserves the text around it", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders(
    "\uFEFF## ORDER 1 One\r\nowner: Sam\r\nart: dialogue\r\n\r\n## Later\r\n\r\nMy notes.\r\n\r\n## ORDER 2 Two\r\n",
  );
  await shop.ok("drop", "1");
  expect(shop.orders()).toBe("\uFEFF## Later\r\n\r\nMy notes.\r\n\r\n## ORDER 2 Two\r\n");
  expect(await shop.json("show", "1")).toMatchObject({ status: "dropped", extra: { owner: "Sam" } });
});

test("a file that is not UTF-8 is reported and never rewritten", async () => {
  const shop = createTestEnvironment().repo();
  const bytes = Buffer.from("## ORDER 1 Größe\n", "latin1");
  await shop.writeOrders(bytes);
  expect((await shop.json("list")).problems[0].message).toContain("not UTF-8");
  expect(await shop.run("add", "x")).toMatchObject({ code: 1, err: expect.stringContaining("not UTF-8") });
  expect(readFileSync(join(shop.folder, "ORDERS.md"))).toEqual(bytes);
});

test("a usage error exits with 2 and adds no order", async () => {
  const shop = createTestEnvironment().repo();
  const calls = [
    ["add"],
    ["add", " "],
    ["add", "x", "--art", "auto"],
    ["add", "x", "--due", "01/02/2027"],
    ["add", "x", "--files", "../y"],
    ["add", "x".repeat(301)],
    ["nonsense"],
  ];
  expect((await Promise.all(calls.map((args) => shop.run(...args)))).map(({ code }) => code)).toEqual(
    calls.map(() => 2),
  );
  expect(await listOrderTitles(shop)).toEqual([]);
});

test("a destructive verb changes the art to dialogue until the user overrides it", async () => {
  const shop = createTestEnvironment().repo();
  expect(await shop.ok("add", "Delete all old accounts", "--art", "autonomous", "--approve")).toContain(
    "is a destructive verb",
  );
  const harmless = await shop.add("Align the dropdown", "--art", "autonomous");
  expect(await shop.json("edit", harmless, "--body", "Then drop the users table")).toMatchObject({ art: "dialogue" });
  expect(await shop.json("approve", harmless, "--art", "autonomous")).toMatchObject([{ art: "autonomous" }]);
  expect(await shop.json("edit", harmless, "--priority", 1)).toMatchObject({ art: "autonomous" });
});

test("dependencies beyond the depth limit and cycles are rejected", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER a\n## ORDER b\nafter: a\n## ORDER c\nafter: b\n## ORDER d\n");
  const getErrorOutput = async (...args) => (await shop.run(...args)).err;
  expect(await getErrorOutput("add", "x", "--after", "c")).toMatch(/more than 2 deep.*Merge/);
  expect(await getErrorOutput("edit", "a", "--after", "d")).toContain("c → b → a → d");
  expect(await getErrorOutput("edit", "a", "--after", "c")).toContain("dependency cycle");
  expect(await getErrorOutput("edit", "d", "--after", "d")).toContain("dependency cycle");
  expect(await getErrorOutput("edit", "d", "--after", "zz")).toContain("no order zz");
  expect(await getErrorOutput("add", "x", ...[1, 2, 3, 4, 5, 6].flatMap((n) => ["--done-when", n]))).toContain(
    "split it",
  );
  await shop.writeOrders("## ORDER a\nafter: b\n## ORDER b\nafter: a, gone\n");
  expect((await shop.json("list")).problems.map(({ message }) => message).join()).toMatch(
    /dependency cycle.*no order gone/,
  );
});

test("an epic accepts five orders, which inherit its origin, and closes with the last one", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER e Big\nstatus: approved\norigin: mail\n");
  const { epic, orders } = await shop.json("split", "e", "a", "b", "c", "d", "e");
  expect([epic.status, ...new Set(orders.map(({ origin }) => origin))]).toEqual(["proposed", "mail"]);
  expect((await shop.run("add", "f", "--epic", "e")).err).toContain("second epic");
  expect((await shop.run("add", "f", "--epic", orders[0].id)).err).toContain("don't nest");
  expect((await shop.run("edit", orders[0].id, "--after", "e")).err).toContain("dependency cycle");
  expect((await shop.run("approve", orders[0].id, "--art", "autonomous")).err).toContain("untrusted origin mail");
  expect((await shop.run("done", "e")).err).toContain("closes with its orders");
  for (const [index, { id }] of orders.entries()) await shop.ok(index ? "drop" : "done", id);
  expect((await shop.json("show", "e")).status).toBe("done");
  await shop.ok("reopen", orders[1].id);
  expect((await shop.json("show", "e")).status).toBe("proposed");
});

test("a session's edit withdraws the approval, and closing a decision requires --force", async () => {
  const shop = createTestEnvironment().repo();
  const session = await shop.session();
  const id = await shop.add("Small", "--art", "autonomous", "--approve");
  expect(await session.json("edit", id, "--priority", 1, "--due", "2027-06-01")).toMatchObject({ status: "approved" });
  expect(await shop.json("edit", id, "--body", "by the person")).toMatchObject({ status: "approved" });
  expect(await session.json("edit", id, "--body", "by the session")).toMatchObject({
    status: "proposed",
    origin: "person",
  });
  const decision = await session.add("Pick a price", "--art", "decision");
  expect((await session.run("done", decision)).err).toContain("--force");
  await session.ok("edit", decision, "--art", "dialogue");
  await session.ok("reopen", decision, "--note", "Again");
  expect((await session.run("done", decision)).err).toContain("--force");
  expect(await session.json("done", decision, "--force")).toMatchObject({ status: "done", origin: "session" });
});

test("doctor lists the orders that a stale copy deleted, and reopen restores them", async () => {
  const shop = createTestEnvironment().repo();
  const session = await shop.session();
  const closed = await shop.add("Closed meanwhile", "--approve");
  const stale = shop.orders();
  const committed = await shop.add("In the history", "--body", "Details");
  await shop.ok("done", closed);
  await session.hook("Stop");
  const uncommitted = await shop.add("Never committed");
  writeFileSync(join(shop.folder, "ORDERS.md"), stale);
  for (const _ of ["before the loss is committed", "and after"]) {
    expect(await shop.run("doctor")).toMatchObject({
      code: 1,
      out: expect.stringMatching(new RegExp(`(?=.*reopen ${committed})(?=.*reopen ${uncommitted})`, "s")),
    });
    await session.hook("Stop");
  }
  expect((await shop.json("show", closed)).blocked).toContain("closed in ARCHIVE.md");
  expect(await shop.json("reopen", committed)).toMatchObject({ title: "In the history", body: "Details" });
  await shop.ok("drop", uncommitted);
  await shop.ok("done", closed);
  expect((await shop.run("doctor")).code).toBe(0);
  expect((await listOrderTitles(shop, "--all")).sort()).toEqual([
    "Closed meanwhile",
    "In the history",
    "Never committed",
  ]);
});

test("open starts the editor and reports the parse problems afterwards", async () => {
  const shop = createTestEnvironment().repo();
  await shop.add("One");
  expect(await shop.ok("open", { env: { EDITOR: "sed -i s/proposed/maybe/" } })).toContain("line 5: shop-");
});

test("an open question blocks an order until it is answered", async () => {
  const shop = createTestEnvironment().repo();
  const id = await shop.add("Export", "--approve");
  await shop.ok("ask", id, "Which format?", "--recommend", "CSV", "--option", "JSON");
  await shop.ok("ask", id, "Zipped?", "--recommend", "No");
  expect(await shop.ok("next")).toContain("waits for an answer");
  expect(await shop.json("questions")).toMatchObject([{ id: `${id}.1`, options: ["JSON"] }, { id: `${id}.2` }]);
  expect((await shop.run("answer", id)).err).toContain(`${id}.2`);
  await shop.ok("answer", `${id}.2`, "Yes, always");
  await shop.ok("answer", id);
  expect(await shop.json("next")).toMatchObject({
    id,
    status: "approved",
    questions: [{ answer: "CSV" }, { answer: "Yes, always" }],
  });
});

test("a board of a newer format is read, and not written", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.add("One");
  writeFileSync(join(environment.mithra, "board/FORMAT"), "99\n");
  expect((await shop.run("add", "Two")).err).toContain("plugin update");
  expect(await listOrderTitles(shop)).toEqual(["One"]);
});
