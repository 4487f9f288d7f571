import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fastForwardBranch } from "../../src/landing/update-target";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

function createFastForwardFixture() {
  const root = createRepository(join(createTempDirectory(), "shop"), { "a.txt": "a", "b.txt": "b" });
  const from = commitFiles(root, { "c.txt": "c" });
  runGit(root, "switch", "-qc", "work");
  const to = commitFiles(root, { "a.txt": "new", "notes.txt": "worker's" });
  runGit(root, "switch", "-q", "main");
  return {
    root,
    from,
    to,
    fastForward: (beforeCheckoutUpdate = () => undefined) =>
      fastForwardBranch({ root, branch: "main", from, to }, beforeCheckoutUpdate),
    readFile: (path) => readFileSync(join(root, path), "utf8"),
  };
}

test("a fast-forward preserves the user's changes and stash, and runs no hooks", async () => {
  const { root, to, fastForward, readFile } = createFastForwardFixture();
  writeFiles(root, { "c.txt": "stashed", ".git/hooks/post-merge": "#!/bin/sh\ntouch hooked" });
  chmodSync(join(root, ".git/hooks/post-merge"), 0o755);
  runGit(root, "stash");
  writeFiles(root, { "b.txt": "uncommitted" });
  runGit(root, "add", "b.txt");
  expect(await fastForward()).toEqual({ code: "landed" });
  expect([runGit(root, "rev-parse", "main"), readFile("a.txt"), runGit(root, "status", "-s")]).toEqual([
    to,
    "new",
    "M  b.txt",
  ]);
  expect(runGit(root, "show", "stash:c.txt")).toBe("stashed");
  expect(existsSync(join(root, "hooked"))).toBe(false);
});

test.for([
  ["a changed file", { "a.txt": "uncommitted" }],
  ["an untracked file", { "notes.txt": "uncommitted" }],
  ["an ignored file", { "notes.txt": "uncommitted", ".git/info/exclude": "notes.txt" }],
])("a fast-forward waits if it would overwrite %s, even with merge.autoStash", async ([, files]) => {
  const { root, from, fastForward, readFile } = createFastForwardFixture();
  runGit(root, "config", "merge.autoStash", "true");
  writeFiles(root, files);
  const [path] = Object.keys(files);
  expect(await fastForward()).toEqual({ code: "waiting", message: expect.stringContaining(path) });
  expect([runGit(root, "rev-parse", "main"), readFile(path)]).toEqual([from, "uncommitted"]);
});

test("a fast-forward waits while the branch is being rebased", async () => {
  const { root, from, fastForward } = createFastForwardFixture();
  runGit(root, "-c", "sequence.editor=sed -i.old s/^pick/edit/", "rebase", "-i", "HEAD~1");
  expect(await fastForward()).toEqual({ code: "waiting", message: "main is being rebased or bisected" });
  runGit(root, "rebase", "--continue");
  expect(runGit(root, "rev-parse", "main")).toBe(from);
});

test("a fast-forward of a branch that is not checked out does not change the working tree", async () => {
  const { root, to, fastForward, readFile } = createFastForwardFixture();
  runGit(root, "switch", "-qc", "feature");
  expect(await fastForward()).toEqual({ code: "landed" });
  expect([runGit(root, "rev-parse", "main"), readFile("a.txt")]).toEqual([to, "a"]);
});

test("a fast-forward does not restore a commit that the user removed from the branch", async () => {
  const { root, fastForward } = createFastForwardFixture();
  runGit(root, "reset", "-q", "--hard", "HEAD~1");
  expect(await fastForward()).toEqual({ code: "moved" });
  expect(runGit(root, "ls-files")).not.toContain("c.txt");
});
