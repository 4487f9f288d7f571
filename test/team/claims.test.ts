import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MINUTE_MS } from "../../src/system/clock";
import { createTestEnvironment, getClockOffsetEnv } from "../support/environment";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

const indexes = Array.from({ length: 20 }, (_, index) => index);

test("20 concurrent callers never claim the same order", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders(
    `## ORDER one\n${indexes.map((index) => `## ORDER o${index}\nstatus: approved\nfiles: src/${index}/**\n`).join("")}`,
  );
  const callers = await Promise.all(indexes.map((index) => (index % 4 ? shop.session() : shop)));
  expect(
    (await Promise.all(callers.map((caller) => caller.run("claim", "one")))).filter(({ code }) => code === 0),
  ).toHaveLength(1);
  expect(
    new Set(await Promise.all(callers.map(async (caller) => (await caller.json("next", "--claim")).id))).size,
  ).toBe(20);
  expect(await shop.json("next")).toBeNull();
});

test("next and the backlog skip blocked orders, and next reports each blocker", async () => {
  const shop = createTestEnvironment().repo();
  const fields = ["files: src/**", "files: src/a.ts", "art: decision", "after: 0"];
  await shop.writeOrders(
    `${fields.map((field, index) => `## ORDER ${index} Title ${index}\nstatus: approved\n${field}\n`).join("")}## ORDER 4\n`,
  );
  const first = await shop.session();
  const second = await shop.session();
  await first.ok("next", "--claim");
  expect(await second.ok("next", "--claim")).toMatch(
    /claimed by session.*\n.*src\/a.ts is claimed for 0.*\n.*decision\n.*waits for 0\n.*proposed/,
  );
  expect(await second.ok("brief", "--queue")).toContain("Start with:\n2: Title 2");
  expect(await first.ok("brief", "--queue")).toContain("Start with:\n0: Title 0");
  expect((await second.json("claim", "4")).order).toBe("4");
});

test("a claim denies other sessions' writes to its files in every checkout, and an edit updates it", async () => {
  const shop = createTestEnvironment().repo("shop", { "src/upload/a.ts": "" });
  const id = await shop.add("Upload", "--files", "src/upload/**");
  const holder = await shop.session();
  const other = await shop.session();
  const { checkout, branch } = await holder.json("claim", id, "--worktree");
  expect((await other.edit("src/upload/a.ts")).reason).toContain(`claimed for ${id} by session ${holder.key}`);
  expect((await other.bash("rm -rf src")).permission).toBe("deny");
  expect((await other.edit("src/b.ts")).permission).toBeUndefined();
  expect((await holder.edit(join(checkout, "src/upload/a.ts"), { permission_mode: "acceptEdits" })).permission).toBe(
    "allow",
  );
  expect((await holder.edit(join(checkout, "src/upload/a.ts"))).permission).toBeUndefined();
  expect((await shop.session()).briefing).toContain(`holds ${id} in ${checkout} on ${branch}`);
  await holder.ok("edit", id, "--files", "lib/**");
  expect((await other.edit("lib/c.ts")).permission).toBe("deny");
  expect((await other.run("done", id)).err).toContain("claimed by");
});

test("a claim expires after 30 idle minutes, and its holder is notified before it writes", async () => {
  const shop = createTestEnvironment().repo();
  const id = await shop.add("Upload", "--files", "src/**");
  const idleSession = await shop.session();
  const other = await shop.session();
  await idleSession.ok("claim", id);
  expect((await other.run("claim", id, { env: getClockOffsetEnv(29 * MINUTE_MS) })).code).toBe(1);
  const env = getClockOffsetEnv(31 * MINUTE_MS);
  await other.ok("claim", id, { env });
  expect(await idleSession.edit("src/a.ts", { env })).toMatchObject({
    permission: "deny",
    reason: expect.stringContaining(`lost ${id}`),
  });
  expect((await idleSession.edit("src/a.ts", { env })).reason).toContain("claimed for");
  expect(await other.bash("ls", { env: getClockOffsetEnv(70 * MINUTE_MS) })).toMatchObject({
    permission: undefined,
    context: expect.stringContaining(`lost ${id}`),
  });
});

test("a new worktree runs setup and copies the included files, except red ones", async () => {
  const shop = createTestEnvironment().repo("shop", {
    ".gitignore": ".env*\nnode_modules/\n",
    ".worktreeinclude": ".env*\n",
  });
  writeFiles(shop.root, { ".env": "PORT=1", ".env.production": "KEY=1" });
  await shop.ok("config", "setup", "mkdir node_modules");
  const { checkout, branch } = await (await shop.session()).json("claim", "--worktree");
  expect([".env", ".env.production", "node_modules"].map((name) => existsSync(join(checkout, name)))).toEqual([
    true,
    false,
    true,
  ]);
  expect(runGit(checkout, "branch", "--show-current")).toBe(branch);
});

test("done requires a merged branch, and detects a squash merge after later changes", async () => {
  const shop = createTestEnvironment().repo();
  const session = await shop.session();
  const id = await shop.add("Upload");
  const { checkout, branch } = await session.json("claim", id, "--worktree");
  writeFiles(checkout, { a: "1\n" });
  expect((await session.run("done", id)).err).toContain("uncommitted");
  commitFiles(checkout, { a: "1\n" });
  commitFiles(checkout, { a: "2\n" });
  expect((await session.run("done", id)).err).toContain(`${branch} contains changes that main lacks`);
  runGit(shop.root, "merge", "--squash", branch);
  runGit(shop.root, "commit", "-m", "Squashed");
  commitFiles(shop.root, { a: "3\n" });
  expect((await session.json("done", id)).status).toBe("done");
  expect(await shop.json("who")).toMatchObject([{ claims: [] }]);
});

test("done checks a branch that the session created", async () => {
  const shop = createTestEnvironment().repo();
  const session = await shop.session();
  const id = await shop.add("Upload");
  await session.ok("claim", id);
  runGit(shop.root, "switch", "-c", "feature");
  commitFiles(shop.root, { a: "" });
  await session.hook("Stop");
  runGit(shop.root, "switch", "main");
  expect((await session.run("done", id)).err).toContain("feature contains changes");
});

test("tidy removes finished worktrees, uncommitted files only with --force, and never unlanded commits", async () => {
  const shop = createTestEnvironment().repo("shop", { ".gitignore": "*.db\nnode_modules/\n" });
  const clean = await shop.json("claim", "--worktree");
  const dirty = await shop.json("claim", "--worktree");
  const ahead = await shop.json("claim", "--worktree");
  writeFiles(clean.checkout, { "node_modules/x/index.js": "" });
  writeFiles(dirty.checkout, { "notes.txt": "", "data/dev.db": "" });
  commitFiles(ahead.checkout, { a: "" });
  const listExisting = () => [clean, dirty, ahead].map(({ checkout }) => existsSync(checkout));
  expect(await shop.ok("tidy", "--dry-run")).toContain("uncommitted files: notes.txt, data/dev.db");
  expect(listExisting()).toEqual([true, true, true]);
  await shop.ok("tidy");
  expect(listExisting()).toEqual([false, true, true]);
  await shop.ok("tidy", "--force");
  expect(listExisting()).toEqual([false, false, true]);
  expect(runGit(shop.root, "branch", "--list", "mithra/*", "--format=%(refname:short)")).toBe(ahead.branch);
});

test("a handoff releases the claim, and the next session resumes its worktree", async () => {
  const shop = createTestEnvironment().repo();
  const first = await shop.session();
  const id = await shop.add("Upload");
  const { checkout } = await first.json("claim", id, "--worktree");
  await first.edit(join(checkout, "a.ts"));
  commitFiles(checkout, { "a.ts": "" });
  writeFiles(checkout, { "b.ts": "half" });
  await first.ok("handoff", "--done", "The list", "--unfinished", "Focus", "--next", "Keep the row mounted");
  await first.hook("SessionEnd");
  const second = await shop.session();
  expect(second.briefing).toMatch(/Next: Keep the row mounted.*mithra claim shop-.*Touched: b.ts, a.ts/s);
  expect(second.briefing).not.toContain("without a handoff");
  expect((await second.json("claim", id)).checkout).toBe(checkout);
  expect((await second.edit(join(checkout, "b.ts"))).permission).toBeUndefined();
  expect(readFileSync(join(checkout, "b.ts"), "utf8")).toBe("half");
});

test.each([
  ["ends", (session) => session.hook("SessionEnd")],
  ["is killed", (session) => session.kill()],
])("a session that changed something and %s gets an automatic handoff", async (_, endSession) => {
  const shop = createTestEnvironment().repo();
  const reader = await shop.session();
  await reader.bash("ls");
  await endSession(reader);
  const writer = await shop.session();
  expect(writer.briefing).not.toContain("Handoff");
  await writer.edit("a.ts");
  commitFiles(shop.root, { "a.ts": "" }, "Add the list");
  writeFiles(shop.root, { "b.ts": "" });
  await endSession(writer);
  expect((await shop.session()).briefing).toMatch(/without a handoff.*not committed: b.ts.*committed "Add the list"/s);
});

test("done detects commits on a previous branch and on a detached HEAD", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER 1\n\n## ORDER 2\n");
  await shop.ok("claim", "1");
  runGit(shop.root, "switch", "-qc", "feature");
  commitFiles(shop.root, { a: "" });
  runGit(shop.root, "switch", "-q", "main");
  expect((await shop.run("done", "1")).err).toContain("feature contains changes");
  const { checkout } = await shop.json("claim", "2", "--worktree");
  runGit(checkout, "switch", "-q", "--detach");
  commitFiles(checkout, { b: "" });
  expect((await shop.run("done", "2")).err).toContain("commits on no branch");
});

test("editing an order does not change the files of another session's claim", async () => {
  const shop = createTestEnvironment().repo();
  await shop.writeOrders("## ORDER 1\nfiles: src\n");
  const [holder, other] = await Promise.all([shop.session(), shop.session()]);
  await holder.ok("claim", "1");
  expect(await other.ok("edit", "1", "--files", "none")).toContain("keeps the old files");
  expect((await other.edit("src/a.ts")).permission).toBe("deny");
});
