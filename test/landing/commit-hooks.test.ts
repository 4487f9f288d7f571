import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findUnfilteredFiles } from "../../src/dispatch/clean-filters";
import { createClone, excludeUntrackedFiles } from "../../src/landing/clone";
import { findCommitHooks, installCommitHooks } from "../../src/landing/commit-hooks";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

test.for([
  [".git/hooks", () => undefined],
  [".husky/_", () => ".husky/_"],
  ["tools/hooks", (root) => join(root, "tools/hooks")],
])("untracked hooks in %s run in the clone, and are excluded from its commits", async ([directory, getHooksPath]) => {
  const root = createRepository(join(createTempDirectory(), "shop"));
  const checkout = join(createTempDirectory(), "run");
  writeFiles(join(root, directory), {
    "pre-commit": '#!/bin/sh\n. "$(dirname "$0")/helper"',
    helper: "echo no; false",
  });
  chmodSync(join(root, directory, "pre-commit"), 0o755);
  if (getHooksPath(root)) runGit(root, "config", "core.hooksPath", getHooksPath(root));
  await createClone(root, checkout, runGit(root, "rev-parse", "HEAD"));
  await installCommitHooks({ root, commonDir: join(root, ".git") }, checkout);
  await excludeUntrackedFiles(checkout);
  expect(await findCommitHooks(checkout)).toEqual([join(checkout, directory, "pre-commit")]);
  expect(runGit(checkout, "status", "-s")).toBe("");
  expect(() => runGit(checkout, "commit", "--allow-empty", "-m", "Empty")).toThrow("no");
});

test("finds the files under a clean filter in any commit, apart from LFS pointers", async () => {
  const attributes = "*.key filter=vault\n*.nb filter=strip\n*.bin filter=lfs\n*.txt filter=undefined\n";
  const root = createRepository(createTempDirectory(), { ".gitattributes": attributes });
  const base = runGit(root, "rev-parse", "HEAD");
  const pointer = "version https://git-lfs.github.com/spec/v1\n";
  commitFiles(root, { "a b.key": "x", "a.nb": "x", "raw.bin": "x", "pointer.bin": pointer, "a.txt": "x" });
  runGit(root, "rm", "a b.key");
  const tip = commitFiles(root, {});
  for (const name of ["vault", "strip", "lfs"]) runGit(root, "config", `filter.${name}.clean`, "cat");
  runGit(root, "config", "filter.vault.required", "yes");
  expect(await findUnfilteredFiles(root, base, tip)).toEqual([
    { path: "a b.key", filter: "vault", required: true },
    { path: "a.nb", filter: "strip", required: false },
    { path: "raw.bin", filter: "lfs", required: true },
  ]);
});
