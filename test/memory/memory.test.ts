import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY_MS, formatLocalDate } from "../../src/system/clock";
import { createTestEnvironment, getClockOffsetEnv } from "../support/environment";
import { writeFiles } from "../support/scratch";

test("working memory warns from 80%, and refuses to overflow", async () => {
  const shop = createTestEnvironment().repo();
  expect(await shop.ok("note", `first ${"x".repeat(1500)}`)).not.toContain("full");
  expect(await shop.ok("note", `second ${"y".repeat(90)}`)).toContain("80% full");
  expect(await shop.run("note", "z".repeat(400))).toMatchObject({ code: 1, err: expect.stringContaining("--drop") });
  expect((await shop.json("note", "z".repeat(400), "--drop", "first")).text).toBe(
    `- second ${"y".repeat(90)}\n- ${"z".repeat(400)}`,
  );
});

test("concurrent notes are all stored, and manually written lines are preserved", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  writeFiles(environment.mithra, { "board/WORKING_MEMORY.md": "# Mine\r\n\r\ntyped" });
  await Promise.all([1, 2, 3, 4, 5, 6].map((n) => shop.ok("note", `note ${n}`)));
  expect((await shop.run("note", "--drop", "note")).err).toContain("6 notes");
  await shop.ok("note", "--drop", "note 3");
  expect(readFileSync(join(environment.mithra, "board/WORKING_MEMORY.md"), "utf8")).toMatch(
    /^# Mine\r\n\r\ntyped\r\n(- note [12456]\r\n){5}$/,
  );
});

test("note --drop distinguishes two notes that differ only in letter case", async () => {
  const shop = createTestEnvironment().repo();
  for (const note of ["Use the API", "use the api"]) await shop.ok("note", note);
  expect((await shop.run("note", "--drop", "the")).err).toContain("2 notes");
  expect((await shop.json("note", "--drop", "API")).text).toBe("- use the api");
});

test("recall prints the fact whose key is given in full, however many others match", async () => {
  const environment = createTestEnvironment();
  const fact = `${"long ".repeat(50)}end`;
  const files = Array.from({ length: 10 }, (_, index) => [`board/memory/db${index || ""}.md`, fact]);
  const shop = environment.repo();
  await shop.ok("list");
  writeFiles(environment.mithra, Object.fromEntries(files));
  expect((await shop.ok("recall", "db")).split(fact)).toHaveLength(2);
});

test("facts belong to a project or to all, and expire", async () => {
  const environment = createTestEnvironment();
  const [shop, blog] = [environment.repo(), environment.repo("blog")];
  const listFactKeys = async (repo, ...args) => (await repo.json("recall", ...args)).facts.map(({ key }) => key);
  const text = "---js\nprocess.exit(9)\n---";
  await shop.ok("remember", "../DB choice", "-", "--why", "no: really", { input: text });
  await (await shop.session()).ok(
    "remember",
    "tabs",
    "Sam likes tabs",
    "--global",
    "--until",
    formatLocalDate(Date.now() + DAY_MS),
  );
  expect((await shop.json("recall")).facts).toMatchObject([
    { key: "db-choice", fact: text, why: "no: really", author: "person", date: expect.stringMatching(/^2/) },
    { author: "session", scope: "global" },
  ]);
  expect([
    await listFactKeys(blog),
    await listFactKeys(shop, "REALLY"),
    await listFactKeys(blog, { env: getClockOffsetEnv(3 * DAY_MS) }),
  ]).toEqual([["tabs"], ["db-choice"], []]);
  await shop.ok("forget", "db-choice");
  expect(await listFactKeys(shop)).toEqual(["tabs"]);
});

test("an invalid fact is reported, and the other facts are still listed", async () => {
  const shop = createTestEnvironment().repo();
  await shop.ok("remember", "good", "Holds");
  writeFiles(shop.folder, { "memory/bad.md": "---\nuntil: [\n---\n", "memory/Typed.md": "No front matter" });
  expect(await shop.json("recall")).toMatchObject({
    facts: [{ key: "Typed" }, { key: "good" }],
    problems: [expect.stringContaining("bad.md")],
  });
});

test("a key containing # is rejected", async () => {
  expect(await createTestEnvironment().repo().run("remember", "C#", "Use version 12")).toMatchObject({ code: 2 });
});
