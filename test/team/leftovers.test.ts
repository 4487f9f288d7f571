import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listUniqueFiles } from "../../src/team/worktree-contents";
import { createTestEnvironment } from "../support/environment";
import { createRunFixture } from "../support/run-fixture";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

const runSubmoduleCommand = (cwd, ...args) =>
  runGit(cwd, "-c", "protocol.file.allow=always", "submodule", "-q", ...args);
const createEmptyFiles = (root, paths) => writeFiles(root, Object.fromEntries(paths.map((path) => [path, ""])));

test("ignored results count as unique files, and dependencies, caches and compiled files do not", async () => {
  const root = createRepository(createTempDirectory(), {
    ".gitignore": "out/\ndist/\nbuild/\ntarget/\nnode_modules/\n*.log\n",
  });
  const results = ["build/model.pt", "dist/notes.md", "out/report.html", "out/results.csv", "training.log"];
  const compiled = ["dist/index.html", "dist/assets/logo-a1.png", "dist/lib/a.d.ts", "out/a.js", "build/classes/a/A"];
  createEmptyFiles(root, [...results, ...compiled, "node_modules/a/a.csv", "target/CACHEDIR.TAG", "target/debug/a"]);
  expect(await listUniqueFiles(createTempDirectory(), root)).toEqual(results);
});

test("land retains a worktree that has an unpushed submodule commit or ignored results, and reports the reason", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", { ".gitignore": "out/\n" });
  runSubmoduleCommand(shop.root, "add", createRepository(join(environment.dir, "lib"), { ".gitignore": "*.db\n" }));
  commitFiles(shop.root, {});
  const { id, checkout } = await shop.json("claim", "--worktree");
  runSubmoduleCommand(checkout, "update", "--init");
  const submoduleCommit = commitFiles(join(checkout, "lib"), { "fix.txt": "" });
  commitFiles(checkout, {});
  createEmptyFiles(checkout, ["out/results.csv", "lib/dev.db"]);
  const expected = `: its submodule lib has the only copy of commit ${submoduleCommit.slice(0, 10)}`;
  expect(await shop.ok("land", id)).toContain(expected);
  expect(await shop.ok("tidy", "--force")).toContain(expected);
  runGit(join(checkout, "lib"), "push", "-q", "origin", "HEAD:refs/heads/fix");
  expect(await shop.ok("tidy")).toContain("uncommitted files: out/results.csv, lib/dev.db");

  // The submodule's repository remains after its checkout is deleted manually.
  const secondCommit = commitFiles(join(checkout, "lib"), { "second.txt": "" });
  rmSync(checkout, { recursive: true });
  expect(await shop.ok("tidy", "--force")).toContain(`only copy of commit ${secondCommit.slice(0, 10)}`);
  const moduleGitDir = join(shop.root, ".git/worktrees", id, "modules/lib");
  runGit(
    shop.root,
    `--git-dir=${moduleGitDir}`,
    "--work-tree=.",
    "push",
    "-q",
    join(shop.root, "lib"),
    "HEAD:refs/heads/x",
  );
  expect(await shop.ok("tidy")).toContain(`Removed ${checkout}`);
  expect(existsSync(moduleGitDir)).toBe(false);
});

test("an order waits while its handed-off work is uncommitted, and its worker then gets the handoff", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  writeFiles(shop.root, { "unrelated.txt": "" });
  const id = await fixture.approved();
  const first = await shop.session();
  await first.ok("claim", id);
  writeFiles(shop.root, { "cart.txt": "half done\n" });
  await first.ok("handoff", "--next", "Round the total last");
  const expected = `uncommitted work in ${shop.root} (cart.txt)`;
  expect(await shop.ok("claim", id)).toContain(expected);
  await shop.ok("release", id);
  expect(await shop.json("dispatch")).toMatchObject({ runs: [], held: [{ why: expect.stringContaining(expected) }] });
  runGit(shop.root, "commit", "-qam", "Begin the total");
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect(fixture.workers()[0].text).toContain("Next: Round the total last");
});

test("claim names the branch that a worker left for the order", async () => {
  const shop = createTestEnvironment().repo();
  const id = await shop.add("Add a note");
  runGit(shop.root, "branch", `mithra/${id}`);
  expect(await shop.ok("claim", id)).toContain(`Earlier work is on mithra/${id}: mithra claim ${id} --worktree`);
});
