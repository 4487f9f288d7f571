import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classifyDiff } from "../../src/landing/classify-diff";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

const buildManifest = (extraFields = {}) =>
  JSON.stringify({ name: "shop", scripts: { test: "sh tools/check.sh" }, ...extraFields });
const TESTS = 'test("adds", () => {});\ntest("subtracts", () => {});\n';
const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 1\n`;

async function getReviewCauses(...edits) {
  const repo = createRepository(createTempDirectory(), {
    "package.json": buildManifest(),
    "tools/check.sh": "",
    "old.jar": LFS_POINTER,
    "test/sum.test.js": TESTS,
  });
  const base = runGit(repo, "rev-parse", "HEAD");
  for (const edit of edits) commitFiles(repo, typeof edit === "function" ? (edit(repo) ?? {}) : edit);
  const settings = { green: [], yellow: ["api/**"], red: [], test: "npm test" };
  return (await classifyDiff(repo, base, runGit(repo, "rev-parse", "HEAD"), settings)).causes.join("; ");
}

test.for([
  ["source and an image", { "src/größe (neu).js": "1", "logo.png": "\0\x01" }],
  ["an image in Git LFS", { "new logo.png": LFS_POINTER }],
  ["a new test", { "test/sum.test.js": `${TESTS}test("divides", () => {});\n` }],
  ["a renamed test", (repo) => void runGit(repo, "mv", "test/sum.test.js", "test/add.test.js")],
  ["a package's description", { "package.json": buildManifest({ description: "A shop" }) }],
])("%s needs no review", async ([, edit]) => {
  expect(await getReviewCauses(edit)).toBe("");
});

test.for([
  [/migration.*yellow/, { "db/migrations/002.sql": "" }],
  [/payment code.*red/, { "src/billing/tax.js": "" }],
  [/project's yellow list/, { "api/v1.js": "" }],
  [/CI/, { ".github/workflows/ci.yml": "" }],
  [/hooks/, { "lefthook.yml": "" }],
  [/agents' instructions/, { "CLAUDE.md": "" }],
  [/dependencies/, { "package.json": buildManifest({ devDependencies: { a: "1" } }) }],
  [/dependencies/, { "web/yarn.lock": "" }],
  [/test command/, { "package.json": buildManifest({ scripts: { test: "true" } }) }],
  [/test command/, { "tools/check.sh": "true" }],
  [/test configuration/, { "vitest.config.ts": "" }],
  [/type checker or linter/, { "tsconfig.json": "{}" }],
  [/deletes tests/, (repo) => rmSync(join(repo, "test/sum.test.js"))],
  [/deletes tests/, (repo) => void runGit(repo, "mv", "test/sum.test.js", "old.txt")],
  [/deletes or skips/, { "test/sum.test.js": 'test("adds", () => {});\n' }],
  [/deletes or skips/, { "test/sum.test.js": TESTS.replace("test(", "test.only(") }],
  [/links/, (repo) => symlinkSync("../elsewhere", join(repo, "link"))],
  [/binary files/, { "src/a.js": "\0" }],
  [/binary files: new.jar/, { "new.jar": LFS_POINTER }],
  [/binary files: old.jar/, { "old.jar": LFS_POINTER.replace(":a", ":b") }],
  [/tool settings/, { ".lfsconfig": "" }],
  [/too large/, { "data.txt": "row\n".repeat(60_000) }],
])("a change needs review: %s (%#)", async ([cause, edit]) => {
  expect(await getReviewCauses(edit)).toMatch(cause);
});

test("a secret that is only in the branch's history is detected", async () => {
  const removeFile = (repo) => rmSync(join(repo, ".env.production")) ?? { "a.js": "" };
  expect(await getReviewCauses({ ".env.production": "KEY=1" }, removeFile)).toMatch(/contains secrets/);
});

test.for([
  [/env file/, ".env", "KEY=1"],
  [/CI/, ".github/workflows/ci.yml", "on: push"],
  [/binary files/, "dump.db", "\0"],
  [/too large/, "data.txt", Array.from({ length: 30_000 }, (_, index) => `row ${index}`).join("\n")],
])("a file that a later commit removes is classified: %s", async ([cause, path, content]) => {
  const removeFile = (repo) => rmSync(join(repo, path)) ?? { "a.js": "" };
  expect(await getReviewCauses({ [path]: content }, removeFile)).toMatch(cause);
});

test("a merge's own files, ignored files and lines that only the history contains are reported", async () => {
  const repo = createRepository(createTempDirectory(), { ".gitignore": "local.json\n", "a.js": "old\n" });
  const base = runGit(repo, "rev-parse", "HEAD");
  runGit(repo, "switch", "-qc", "side");
  commitFiles(repo, { "b.js": "" });
  runGit(repo, "switch", "-qc", "work", "main");
  commitFiles(repo, { "a.js": "token = 1\n" });
  runGit(repo, "merge", "-q", "--no-commit", "side");
  writeFiles(repo, { "local.json": "password\n" });
  runGit(repo, "add", "-f", "local.json");
  commitFiles(repo, {});
  runGit(repo, "rm", "-q", "local.json");
  const tip = commitFiles(repo, { "a.js": "new\n" });
  runGit(repo, "switch", "-q", "main");
  expect(await classifyDiff(repo, base, tip, { green: [], yellow: [], red: [] })).toMatchObject({
    causes: ["it changes files that git ignores: local.json"],
    historyOnly: "password\ntoken = 1",
  });
});
