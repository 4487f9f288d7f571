import { hash } from "node:crypto";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findMissingLfsFiles } from "../../src/dispatch/clean-filters";
import { importLfsObjects } from "../../src/git/lfs";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

function getObjectPath(content) {
  const objectId = hash("sha256", content);
  return `.git/lfs/objects/${objectId.slice(0, 2)}/${objectId.slice(2, 4)}/${objectId}`;
}

function formatPointer(content) {
  return `version https://git-lfs.github.com/spec/v1\noid sha256:${hash("sha256", content)}\nsize ${content.length}\n`;
}

test.for([1, 2, 3, 4, 5, 6])("imports no LFS object whose path has a symbolic link at depth %i", async (depth) => {
  const [root, checkout, otherRoot] = Array.from({ length: 3 }, createTempDirectory);
  const repository = { root, commonDir: join(root, ".git") };
  const objectPath = getObjectPath("private");
  writeFiles(otherRoot, { [objectPath]: "private" });
  const linkPath = objectPath.split("/").slice(0, depth).join("/");
  mkdirSync(dirname(join(checkout, linkPath)), { recursive: true });
  symlinkSync(join(otherRoot, linkPath), join(checkout, linkPath));
  await importLfsObjects(repository, checkout);
  expect(existsSync(join(root, objectPath))).toBe(false);
  await importLfsObjects(repository, otherRoot);
  expect(existsSync(join(root, objectPath))).toBe(true);
});

test("reports a new LFS pointer without an object, but not a renamed one", async () => {
  const files = { ".gitattributes": "*.bin filter=lfs\n", "old.bin": formatPointer("never downloaded") };
  const root = createRepository(createTempDirectory(), files);
  const base = runGit(root, "rev-parse", "HEAD");
  runGit(root, "mv", "old.bin", "renamed.bin");
  const tip = commitFiles(root, {
    [getObjectPath("stored")]: "stored",
    "stored.bin": formatPointer("stored"),
    "missing.bin": formatPointer("missing"),
    "empty.bin": "",
    "example.txt": formatPointer("example"),
  });
  expect(await findMissingLfsFiles({ root, commonDir: join(root, ".git") }, base, tip)).toEqual(["missing.bin"]);
});
