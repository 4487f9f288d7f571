// The commands here are classified, never executed.
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { commitFiles, createRepository, runGit, writeFiles } from "../support/scratch";
import { buildFixture } from "./fixture";

const { directory, home, call, remove } = buildFixture();
afterAll(remove);

const getRules = (command, cwd, options) =>
  call("Bash", { command }, { cwd, ...options }).findings.map(({ rule }) => rule);

test("a branch may be deleted by force once it is squashed or pushed", () => {
  const cwd = createRepository(join(home, "code/branches"));
  for (const branch of ["squashed", "pushed", "unsaved"]) {
    runGit(cwd, "switch", "-qc", branch, "main");
    for (const text of ["one\n", "two\n"]) commitFiles(cwd, { [`${branch}.txt`]: text }, "Edit");
  }
  runGit(cwd, "switch", "-q", "main");
  commitFiles(cwd, { "other.txt": "other\n" }, "Unrelated");
  commitFiles(cwd, { "squashed.txt": "two\n" }, "Squash");
  commitFiles(cwd, { "squashed.txt": "three\n" }, "Later");
  runGit(cwd, "update-ref", "refs/remotes/origin/pushed", "pushed");
  expect(getRules("git branch -D squashed pushed", cwd)).toEqual([]);
  expect(getRules("git branch -D unsaved", cwd)).toEqual(["discard"]);
});

test("unstaging earlier in the command exposes staged work to a checkout", () => {
  const cwd = createRepository(join(home, "code/staged"));
  writeFiles(cwd, { "README.md": "changed\n" });
  runGit(cwd, "add", "-A");
  expect(getRules("git checkout -- .", cwd)).toEqual([]);
  expect(getRules("git reset && git checkout -- .", cwd)).toEqual(["discard"]);
  expect(getRules("git restore --staged . && git restore .", cwd)).toEqual(["discard"]);
});

test("a hard reset is green while the checkout is clean and its commits are saved", () => {
  const cwd = createRepository(join(home, "code/reset"));
  runGit(cwd, "switch", "-qc", "topic");
  expect(getRules("git fetch && git reset --hard origin/topic", cwd)).toEqual([]);
  expect(getRules("git stash pop && git reset --hard", cwd)).toEqual(["discard"]);
  commitFiles(cwd, { "new.txt": "new\n" }, "Unpushed");
  expect(getRules("git reset --hard main", cwd)).toEqual(["discard"]);
});

test("a worktree may be removed while it is clean", () => {
  const cwd = createRepository(join(home, "code/main"));
  const worktree = join(home, "code/linked");
  runGit(cwd, "worktree", "add", "-q", worktree);
  const getAllRules = () => [
    ...getRules("git worktree remove --force ../linked", cwd),
    ...getRules("rm -rf ../linked", cwd),
    ...call("ExitWorktree", { action: "remove", discard_changes: true }, { cwd: worktree }).findings.map(
      ({ rule }) => rule,
    ),
  ];
  expect(getAllRules()).toEqual([]);
  writeFiles(worktree, { "draft.md": "draft\n" });
  expect(getAllRules()).toEqual(["discard", "destroy", "discard"]);
});

test("untracked files and nested checkouts are protected unless the session created them", () => {
  const cwd = createRepository(join(home, "code/outer"), { ".gitignore": "ignored/\n", "src/a.ts": "a\n" });
  createRepository(join(cwd, "ignored/inner"));
  writeFiles(cwd, { "drafts/plan.md": "plan\n" });
  runGit(cwd, "clone", "-q", ".", "copy");
  expect(getRules("rm -rf src copy", cwd)).toEqual([]);
  for (const command of ["rm -rf ignored", "rm -rf ignored/inner", "rm -rf drafts", "rm -rf drafts/*"]) {
    expect(getRules(command, cwd)).toEqual(["discard"]);
    expect(getRules(command, cwd, { sessionStart: 1 })).toEqual([]);
  }
});

test("a scratch clone that the session created may be reset and deleted", () => {
  const scratch = createRepository(join(directory, "scratch"));
  const cwd = join(home, "code/shop");
  const command = `git -C ${scratch} clean -fd; rm -rf ${scratch}`;
  expect(getRules(command, cwd)).toEqual(["destroy", "discard"]);
  expect(getRules(command, cwd, { sessionStart: 1 })).toEqual([]);
});

test("a repository at the home directory owns only the files that it tracks", () => {
  runGit(home, "init", "-qb", "main");
  writeFiles(home, { ".config/editor/init.lua": "\n", ".gitignore": "*\n" });
  runGit(home, "add", "-f", ".config/editor");
  for (const cwd of [home, join(home, "Downloads")]) expect(getRules("rm -rf ~/Documents", cwd)).toEqual(["destroy"]);
  expect(getRules("rm -rf ~/.config/editor", home)).toEqual([]);
});
