import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getDefaultBranch } from "../../src/git/repository";
import { createTestEnvironment } from "../support/environment";
import { skipTest } from "../support/prerequisites";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

test("a bare repository is named after its directory and stays registered after its first worktree is removed", async () => {
  const environment = createTestEnvironment();
  const app = join(environment.dir, "app");
  runGit(environment.dir, "clone", "-q", "--bare", createRepository(join(environment.dir, "up")), "app/.bare");
  writeFiles(app, { ".git": "gitdir: ./.bare\n" });
  runGit(app, "worktree", "add", "-q", "feature");
  const id = await environment.at(join(app, "feature")).add("One");
  expect(id).toMatch(/^app-/);
  runGit(app, "worktree", "add", "-q", "main", "main");
  runGit(app, "worktree", "remove", "feature");
  const session = await environment.at(app).session();
  await session.ok("claim", id, "--worktree");
  await session.edit("notes.md");
  expect((await session.hook("Stop")).systemMessage).toBeUndefined();
});

test("an order's worktree stays usable after its repository has moved", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("One");
  commitFiles((await shop.json("claim", id, "--worktree")).checkout, { b: "" });
  renameSync(shop.root, join(environment.dir, "moved"));
  expect((await environment.at(join(environment.dir, "moved")).run("done", id)).err).toContain(
    "contains changes that main lacks",
  );
});

test("when run/ is lost, copies of one template and a repository without commits each find their own orders", async () => {
  const environment = createTestEnvironment();
  const repos = [environment.repo("a", { x: "" }), environment.repo("b", {}), environment.repo("c", {})];
  runGit(repos[1].root, "pull", "-q", repos[0].root);
  for (const repo of repos) await repo.ok("list");
  rmSync(join(environment.mithra, "run"), { recursive: true });
  expect((await repos[1].json("list")).project).toBe("b");
  expect((await repos[2].json("list")).project).toBe("c");
});

test("the default branch is found after a rename, and when it is develop", () => {
  const root = createRepository(createTempDirectory());
  const repository = { commonDir: join(root, ".git") };
  runGit(root, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/master");
  expect(getDefaultBranch(repository)).toBe("main");
  runGit(root, "branch", "-m", "develop");
  runGit(root, "switch", "-qc", "feature");
  expect(getDefaultBranch(repository)).toBe("develop");
});

test("unlanded work and the default branch are detected in a repository that uses reftable", async (context) => {
  const environment = createTestEnvironment();
  environment.env.PATH = [process.env.NEWER_GIT_DIRECTORY ?? [], process.env.PATH].flat().join(":");
  const root = join(environment.dir, "shop");
  const runNewerGit = (cwd, ...args) => execFileSync("git", args, { cwd, env: environment.env, stdio: "pipe" });
  try {
    runNewerGit(environment.dir, "init", "-qb", "main", "--ref-format=reftable", root);
  } catch {
    skipTest(context, "needs git 2.45 or later, on PATH or in NEWER_GIT_DIRECTORY");
  }
  runNewerGit(root, "commit", "--allow-empty", "-qm", "Start");
  const session = await environment.at(root).session();
  const id = await session.add("One");
  const { checkout } = await session.json("claim", id, "--worktree");
  writeFiles(checkout, { b: "" });
  runNewerGit(checkout, "add", "b");
  runNewerGit(checkout, "commit", "-qm", "Work");
  expect((await session.run("done", id)).err).toContain("contains changes that main lacks");
  expect((await session.bash(`git merge mithra/${id}`)).reason).toContain("default-branch");
});

test("a corrupt board is reported by doctor and never committed to an enclosing repository", async () => {
  const environment = createTestEnvironment();
  const session = await environment.repo().session();
  await session.hook("Stop");
  createRepository(environment.home, {});
  writeFiles(environment.mithra, { "board/.git/HEAD": "" });
  expect((await session.hook("Stop")).systemMessage).toContain("mithra doctor");
  expect(runGit(environment.home, "ls-files")).toBe("");
  expect((await session.run("doctor")).out).toContain("The board's history is corrupt");
});

test("doctor removes regular files at the paths of locks and directories in run/", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  mkdirSync(environment.mithra);
  writeFiles(environment.mithra, { "run/locks/board": "4121", "run/room": "" });
  expect((await shop.run("say", "Hello")).err).toContain("mithra doctor");
  await shop.run("doctor");
  expect(await shop.ok("say", "Hello")).toContain("Posted");
});

test("a session inside a submodule adds orders to the parent project", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  runGit(
    shop.root,
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "add",
    "-q",
    createRepository(join(environment.dir, "lib")),
  );
  expect(await (await shop.session()).add("One", { cwd: join(shop.root, "lib") })).toMatch(/^shop-/);
});
