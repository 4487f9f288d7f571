import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { landOrder, previewLanding } from "../../src/operations/land-order";
import { createTestEnvironment } from "../support/environment";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

async function createWorktreeFixture() {
  const shop = createTestEnvironment().repo("shop");
  await shop.ok("config", "test", "test ! -e broken");
  const id = await shop.add("Add a note");
  const session = await shop.session();
  await session.ok("claim", id, "--worktree");
  const checkout = runGit(shop.root, "worktree", "list", "--porcelain").match(/worktree (.*worktrees.*)/)[1];
  return { shop, id, session, checkout };
}

test("a session's worktree is previewed, merged, tested, landed and removed", async () => {
  const { shop, id, session, checkout } = await createWorktreeFixture();
  commitFiles(checkout, { "note.txt": "hello\n" });
  const mainTip = commitFiles(shop.root, { "other.txt": "" });
  expect(await session.ok("land", id, "--dry-run")).toMatch(/note.txt \| 1.*\+hello/s);
  expect(runGit(shop.root, "rev-parse", "main")).toBe(mainTip);
  expect(await session.ok("land", id)).toContain("tests: passed");
  expect([runGit(shop.root, "ls-files"), runGit(shop.root, "branch"), existsSync(checkout)]).toEqual([
    "README.md\nnote.txt\nother.txt",
    "* main",
    false,
  ]);
  expect((await shop.json("show", id)).status).toBe("done");
});

test("land rejects an empty, uncommitted, failing or claimed branch, and a leased target checkout", async () => {
  const { shop, id, session, checkout } = await createWorktreeFixture();
  const main = runGit(shop.root, "rev-parse", "main");
  const otherSession = await shop.session();
  const getLandError = async (caller = session) => (await caller.run("land", id)).err;
  expect(await session.run("land", id)).toMatchObject({ out: "", err: expect.stringContaining("contains no change") });
  writeFiles(checkout, { broken: "" });
  expect(await getLandError()).toContain("uncommitted changes (broken)");
  commitFiles(checkout, {});
  expect(await getLandError()).toContain("fails with");
  runGit(checkout, "mv", "broken", "fixed");
  commitFiles(checkout, {});
  expect(await getLandError(otherSession)).toContain("is claimed by");
  await otherSession.edit("README.md");
  expect(await getLandError()).toContain(`is working in ${shop.root}`);
  expect([runGit(shop.root, "rev-parse", "main"), (await shop.json("show", id)).status]).toEqual([main, "proposed"]);
});

test("land refuses while the tests fail, unless they already failed and --force is given", async () => {
  const { shop, id, session, checkout } = await createWorktreeFixture();
  await shop.ok("config", "test", "! grep -r FAIL --include=*.txt .");
  await shop.ok("config", "typecheck", "test ! -e mistyped");
  await shop.ok("config", "lint", "false");
  const main = commitFiles(shop.root, { "old.txt": "FAIL old" });
  commitFiles(checkout, { "new.txt": "FAIL new" });
  const { code, err } = await session.run("land", id);
  expect([code, err]).toEqual([1, expect.stringMatching(/FAIL new.*--force/s)]);
  expect(existsSync(err.match(/See (\S+)/)[1])).toBe(true);
  commitFiles(checkout, { mistyped: "" });
  expect((await session.run("land", id, "--force")).err).toContain("test ! -e mistyped fails with");
  expect(runGit(shop.root, "rev-parse", "main")).toBe(main);
  runGit(checkout, "rm", "mistyped");
  commitFiles(checkout, {});
  expect(await shop.ok("land", id, "--force")).toContain("typecheck: passed; lint: fails without the change too");
});

test("a branch that has moved since its diff was shown is refused", async () => {
  const { shop, id, checkout } = await createWorktreeFixture();
  const ctx = shop.ctx();
  const project = await resolveProject(ctx);
  commitFiles(checkout, { "read.txt": "" });
  const { tip } = await previewLanding(ctx, project, id);
  commitFiles(checkout, { "unread.txt": "" });
  await expect(landOrder(ctx, project, id, { tip })).rejects.toThrow("has changed since");
});

test("approve warns when an order could only reach review", async () => {
  const shop = createTestEnvironment().repo("shop");
  const addOrder = (...extraArgs) => shop.add("Change it", "--art", "autonomous", ...extraArgs);
  expect(await shop.ok("approve", await addOrder())).toMatch(/only reach review.*no test command/);
  await shop.ok("config", "test", "true");
  expect(await shop.ok("approve", await addOrder("--files", "db/migrations/**"))).toMatch(
    /only reach review.*migration/,
  );
  expect(await shop.ok("approve", await addOrder("--files", "src/cart.ts"))).not.toContain("review");
});

test("approve and doctor report a baseline failure until the tests pass", async () => {
  const { shop, id, session, checkout } = await createWorktreeFixture();
  commitFiles(shop.root, { broken: "" });
  commitFiles(checkout, { "note.txt": "" });
  await session.ok("land", id, "--force");
  expect((await shop.run("preflight")).code).toBe(1);
  const output = await shop.ok("add", "Another", "--art", "autonomous", "--approve");
  const [warning, log] = output.match(/\(see (\S*)\)\. Orders still run, and end in review/);
  expect(existsSync(log)).toBe(true);
  expect(await shop.ok("doctor")).toContain(warning);
  const [fixCheckout, name] = (await session.ok("claim", "--worktree")).match(/\/\S*\/(work-\w+)/);
  runGit(fixCheckout, "rm", "broken");
  commitFiles(fixCheckout, {});
  await session.ok("land", name);
  expect(await shop.ok("add", "A third", "--art", "autonomous", "--approve")).not.toContain("review");
});

test("a worktree without an order lands too", async () => {
  const shop = createTestEnvironment().repo("shop");
  const session = await shop.session();
  const [checkout, name] = (await session.ok("claim", "--worktree")).match(/\/\S*\/(work-\w+)/);
  expect((await session.run("land", name)).err).toContain("If the work is merged: mithra tidy");
  commitFiles(checkout, { "note.txt": "" });
  await session.ok("land", `mithra/${name}`);
  expect([runGit(shop.root, "ls-files"), existsSync(checkout)]).toEqual(["README.md\nnote.txt", false]);
});

test("claiming a reviewed order while on another branch doesn't make `land` take that branch", async () => {
  const shop = createTestEnvironment().repo("shop");
  const id = await shop.add("Add a note");
  const session = await shop.session();
  runGit(shop.root, "switch", "-qc", `mithra/${id}`);
  commitFiles(shop.root, { "note.txt": "" });
  runGit(shop.root, "switch", "-qc", "experiment", "main");
  await session.ok("claim", id);
  commitFiles(shop.root, { "experiment.txt": "" });
  await session.ok("land", id);
  expect(runGit(shop.root, "ls-tree", "--name-only", "main")).toBe("README.md\nnote.txt");
});
