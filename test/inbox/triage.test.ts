import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY_MS } from "../../src/system/clock";
import { getClockOffsetEnv } from "../support/environment";
import { createCrashReport, createInboxFixture, createMessage } from "../support/mail";
import { writeFiles } from "../support/scratch";

const createReportMessage = (copy) =>
  createMessage({ Subject: createCrashReport(copy).subject }, createCrashReport(copy).text);
const generateFiles = (count, createEntry) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => createEntry(index)));

test("without a model, routed notes are filed and archived, and unrouted notes stay pending", async () => {
  const { environment, shop, box, drop, orders } = await createInboxFixture();
  const blog = environment.repo("blog");
  await blog.ok("list");
  const mail = createMessage(
    { To: "sam+shop@example.com", Subject: "Refund Maria" },
    "She paid twice.\n\nSent from my iPhone",
  );
  drop({ "mail.eml": mail, "idea.txt": "Dark mode would be nice", ".DS_Store": "\0" });
  await blog.ok("inbox", "add", "shop: Footer overlaps");
  await shop.ok("inbox", "add", "--project", "blog", { input: createMessage({ Subject: "Add a feed" }) });

  expect(await shop.ok("inbox", "sort")).toMatch(
    /1 note in the drop box: 1 waiting for the classifier \(claude is not on PATH\)/,
  );
  const [refund, footer] = await orders();
  expect(refund).toMatchObject({
    title: "Refund Maria",
    origin: "mail",
    status: "proposed",
    art: "dialogue",
    flags: "has teeth (Refund)",
  });
  expect(footer).toMatchObject({
    title: "Footer overlaps",
    origin: "inbox",
    status: "proposed",
    art: "dialogue",
    priority: 3,
  });
  expect(footer.flags).toBeUndefined();
  expect(readFileSync(join(box, "..", refund.body.match(/inbox\/filed\/\S+/)[0]), "utf8")).toBe(mail);
  expect((await blog.json("list")).orders).toMatchObject([{ title: "Add a feed", origin: "mail" }]);

  const session = await shop.session();
  expect(session.briefing).toContain("1 note in the drop box");
  expect(session.briefing).not.toMatch(/Dark mode|paid twice/);
  const [{ id }] = (await shop.json("inbox", "list")).notes;
  expect((await session.bash(`mithra inbox file ${id}`)).permission).toBe("ask");
  await shop.ok("inbox", "file", id.slice(0, 5), "--project", "blog");
  expect(blog.orders()).toContain("title: Dark mode would be nice");
  expect(await shop.ok("inbox", "list")).toBe("The drop box is empty.");
});

test("fifty duplicates of a report create one priority 1 order, and a recurrence after done creates another", async () => {
  const { shop, drop, orders } = await createInboxFixture();
  await shop.add("Older work", "--priority", 2);
  drop(generateFiles(20, (copy) => [`${copy}.eml`, createReportMessage(copy)]));
  await shop.ok("inbox", "sort");
  drop(generateFiles(30, (copy) => [`${copy}.eml`, createReportMessage(20 + copy)]));
  expect(await shop.ok("inbox", "sort")).toMatch(/^Counted on shop-\w+ \(50 copies\)$/);
  const [first, ...others] = await orders();
  expect([first.priority, first.count, others.length]).toEqual([1, 50, 1]);
  expect((await shop.json("top")).orders[0].id).toBe(first.id);

  await shop.ok("done", first.id);
  drop({ "again.eml": createReportMessage(50) });
  const { filed } = await shop.json("inbox", "sort");
  expect(filed[0].order).not.toBe(first.id);
  await shop.ok("drop", filed[0].order);
  drop({ "muted.eml": createReportMessage(51) });
  await shop.ok("inbox", "sort");
  expect(await orders()).toHaveLength(1);
  drop({ "late.eml": createReportMessage(52) });
  expect(await shop.ok("inbox", "sort", { env: getClockOffsetEnv(8 * DAY_MS) })).toMatch(/^Filed/);
});

test("interrupted and concurrent sorts create no duplicate orders", async () => {
  const { environment, shop, box, drop, orders } = await createInboxFixture();
  await shop.ok("inbox", "add", "shop: Footer overlaps");
  drop({ "a.eml": createReportMessage(0), "b.eml": createReportMessage(1) });
  cpSync(box, join(environment.dir, "before"), { recursive: true });
  await Promise.all([1, 2, 3].map(() => shop.ok("inbox", "sort")));
  const filed = await orders();
  expect(filed.map(({ count }) => count)).toEqual([2, undefined]);
  await shop.ok("done", filed[1].id);
  for (const directory of [box, join(environment.mithra, "run/inbox")]) rmSync(directory, { recursive: true });
  cpSync(join(environment.dir, "before"), box, { recursive: true });
  await shop.ok("inbox", "sort");
  expect(await orders()).toMatchObject([{ id: filed[0].id, count: 2 }]);
  expect([readdirSync(box), readdirSync(join(box, "filed")).length]).toEqual([["filed"], 3]);
});

test("requests over the daily limit are deferred to the next day without blocking error reports", async () => {
  const { shop, drop, orders } = await createInboxFixture();
  drop({ ...generateFiles(40, (size) => [`${size}.txt`, `shop: Add size ${size}`]), "z.eml": createReportMessage(0) });
  expect(await shop.ok("inbox", "sort")).toContain("10 deferred until tomorrow (30 new orders a day is the limit)");
  expect(await orders()).toHaveLength(31);
  await shop.ok("inbox", "sort", { env: getClockOffsetEnv(DAY_MS) });
  expect(await orders()).toHaveLength(41);
});

test("an oversized or unreadable file stays pending with a reason and blocks no other note", async () => {
  const { shop, box, drop, orders } = await createInboxFixture();
  const large = createMessage({ Subject: "shop: Logs" }, "x".repeat(11e6));
  drop({ "large.eml": large, "latin.txt": Buffer.from("shop: Gr\xf6\xdfe", "latin1"), "fine.txt": "shop: Fine" });
  mkdirSync(join(box, "folder"));
  const output = await shop.ok("inbox", "sort");
  for (const reason of ["too large (over 10 MB", "not plain UTF-8", "a directory or a symbolic link"])
    expect(output).toContain(reason);
  expect(await shop.run("inbox", "add", { input: large })).toMatchObject({
    code: 1,
    err: expect.stringMatching(/larger than 10 MB/),
  });
  writeFileSync(join(box, "latin.txt"), "shop: Größe");
  await shop.ok("inbox", "sort");
  await shop.ok("inbox", "file", "large.eml");
  expect((await orders()).map(({ title, body }) => [title, body.length < 9000])).toEqual([
    ["Fine", true],
    ["Größe", true],
    ["Logs", true],
  ]);
});

test("an unreadable orders file defers only that project's notes", async () => {
  const { environment, shop, drop, orders } = await createInboxFixture();
  const blog = environment.repo("blog");
  await blog.writeOrders(Buffer.from("caf\xe9", "latin1"));
  drop({ "a.txt": "blog: Add a feed", "b.txt": "shop: Fine" });
  expect(await shop.ok("inbox", "sort")).toMatch(/1 not filed \(.*ORDERS.md is not UTF-8/);
  expect(await orders()).toHaveLength(1);
});

test("mail is deferred until its sender is listed, and an invalid sender list is an error", async () => {
  const { environment, shop, drop, orders } = await createInboxFixture();
  const createMessageFrom = (address) => createMessage({ From: address, Subject: `shop: Hello from ${address}` });
  drop({
    "a.eml": createMessageFrom("kim@example.org"),
    "b.eml": createMessageFrom("eve@notexample.org"),
    "c.eml": createMessageFrom("Sam+phone@Example.com"),
  });
  writeFiles(environment.mithra, { "config.md": "---\nmail:\n  sender: sam@example.com\n---\n" });
  expect((await shop.run("inbox", "sort")).err).toMatch(/Cannot sort the drop box until the settings are fixed/);
  writeFiles(environment.mithra, { "config.md": "---\nmail:\n  senders:\n    - Sam <sam@example.com>\n---\n" });
  expect(await shop.ok("inbox", "sort")).toContain("2 from a sender who is not in mail.senders");
  await shop.ok("config", "mail.senders", "sam@example.com, example.org");
  await shop.ok("inbox", "sort");
  expect(await shop.ok("inbox", "drop", "--strangers")).toBe("Moved 1 note to inbox/dropped/.");
  expect((await orders()).map(({ title }) => title)).toEqual([
    "Hello from Sam+phone@Example.com",
    "Hello from kim@example.org",
  ]);
  expect((await shop.run("config", "mail.password", "open-sesame")).code).toBe(2);
});

test("a tick with only deferred notes loads no mail library and spawns no process", async () => {
  const { environment, shop, drop } = await createInboxFixture();
  await shop.ok("config", "mail.senders", "kim@example.org");
  drop({ "a.eml": createMessage({ Subject: "shop: Hello" }) });
  const spy = join(environment.dir, "spy.cjs");
  writeFileSync(
    spy,
    `const { ChildProcess } = require("child_process"), { spawn } = ChildProcess.prototype;
    ChildProcess.prototype.spawn = function (call) { console.error("started", call.file); return spawn.call(this, call); };
    process.on("exit", () => console.error(Object.keys(require.cache).filter((file) => /mailparser|imapflow/.test(file)).join()));`,
  );
  const runTick = async () =>
    (await shop.run("dispatch", "--scheduled", { env: { NODE_OPTIONS: `--require ${spy}` } })).err;
  expect(await runTick()).toContain("mailparser");
  expect(await runTick()).toBe("");
});
