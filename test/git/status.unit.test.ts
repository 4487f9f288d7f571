import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGitStatuses, readRecentCommits } from "../../src/git/status";
import { readLastCommitTimes } from "../../src/portfolio/commit-times";
import { commitAtTime } from "../portfolio/support";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

test("reports branch, uncommitted files, ahead and behind, for a path with special characters", async () => {
  const directory = createTempDirectory();
  const origin = createRepository(join(directory, "origin"));
  const clone = join(directory, "it's $(a) clone\n");
  runGit(directory, "clone", "-q", origin, clone);
  commitFiles(origin, { a: "1" });
  commitFiles(clone, { b: "1" });
  commitFiles(clone, { b: "2" }, "Größe\tändern");
  runGit(clone, "fetch", "-q");
  writeFiles(clone, { b: "3", "new/one\n? x": "", "new/two": "" });
  runGit(origin, "checkout", "-q", "--detach");
  const empty = createRepository(join(directory, "empty"), {});

  expect(await readGitStatuses([clone, origin, empty])).toEqual([
    { value: { branch: "main", uncommitted: 3, ahead: 2, behind: 1 } },
    { value: { branch: null, uncommitted: 0, ahead: null, behind: null } },
    { value: { branch: "main", uncommitted: 0, ahead: null, behind: null } },
  ]);
  expect(await readRecentCommits([clone, empty], { maxCount: 1 })).toMatchObject([
    { value: [{ subject: "Größe\tändern", author: "Sam" }] },
    { value: [] },
  ]);
});

test("a deleted, corrupt or hanging repository returns an error without affecting the others", async () => {
  const outer = createRepository(createTempDirectory());
  const [corrupt, hanging, healthy] = ["corrupt", "hanging", "fine"].map((name) => createRepository(join(outer, name)));
  writeFiles(corrupt, { ".git/HEAD": "nonsense" });
  rmSync(join(hanging, ".git/index"));
  execFileSync("mkfifo", [join(hanging, ".git/index")]);

  const statuses = await readGitStatuses([join(outer, "gone"), corrupt, ...Array(12).fill(hanging), healthy], 1500);
  expect(statuses.slice(0, 3).map(({ error }) => error)).toEqual([
    expect.stringContaining("No such file"),
    expect.stringContaining("not a git repository"),
    "git timed out after 1.5 s",
  ]);
  expect(statuses.at(-1).value.branch).toBe("main");
});

test("does not refresh a stale index", async () => {
  const repo = createRepository(createTempDirectory());
  utimesSync(join(repo, "README.md"), 1, 1);
  const originalIndex = readFileSync(join(repo, ".git/index"));
  await readGitStatuses([repo]);
  expect(readFileSync(join(repo, ".git/index"))).toEqual(originalIndex);
});

function readLastCommitTime(repo) {
  const project = { commonDir: join(repo, ".git") };
  return readLastCommitTimes({ home: createTempDirectory() }, [project]).get(project);
}

test.each([
  ["loose", []],
  ["packed with offset deltas", ["gc", "-q", "--aggressive"]],
  ["packed with named deltas", ["-c", "repack.useDeltaBaseOffset=false", "repack", "-qadf"]],
])("reads the time of a commit that is %s", (_, packArgs) => {
  const repo = createRepository(createTempDirectory(), {});
  const times = [1, 2, 3, 4, 5, 6].map((day) => Date.UTC(2026, 0, day));
  const hashes = times.map((time) =>
    commitAtTime(repo, time, `${"A long message that packs well. ".repeat(20)}${time}`),
  );
  if (packArgs.length) runGit(repo, ...packArgs);
  const actualTimes = hashes.map((hash) => {
    runGit(repo, "update-ref", "refs/heads/main", hash);
    return readLastCommitTime(repo);
  });
  expect(actualTimes).toEqual(times);
});

test("a commit on a branch that is not checked out counts as the last one", () => {
  const repo = createRepository(createTempDirectory(), {});
  commitAtTime(repo, Date.UTC(2026, 0, 1));
  runGit(repo, "switch", "-qc", "feature/new");
  commitAtTime(repo, Date.UTC(2026, 5, 1));
  runGit(repo, "switch", "-q", "main");
  expect(readLastCommitTime(repo)).toBe(Date.UTC(2026, 5, 1));
});
