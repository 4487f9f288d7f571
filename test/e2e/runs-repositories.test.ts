// Runs and worktrees in repositories that use submodules, partial clones, Git LFS, filters or another owner.
import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { collectWorkerCommits } from "../../src/dispatch/collect-commits";
import { createClone } from "../../src/landing/clone";
import { createTestEnvironment, getClockOffsetEnv } from "../support/environment";
import { callBash, scriptReplies } from "../support/model";
import { requirePrograms } from "../support/prerequisites";
import { createRunFixture, DONE_REPORT, SHOP, scriptWorker } from "../support/run-fixture";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

const ALLOW_FILE_PROTOCOL = ["-c", "protocol.file.allow=always"];

/** Adds the submodule `lib`, which has the submodule `inner`, and makes their remotes unreachable. */
function addSubmodules(root, directory) {
  const inner = createRepository(join(directory, "remotes/inner"), { "inner.txt": "inner\n" });
  const lib = createRepository(join(directory, "remotes/lib"), { "lib.txt": "lib\n" });
  runGit(lib, ...ALLOW_FILE_PROTOCOL, "submodule", "add", "-q", inner);
  commitFiles(lib, {});
  runGit(root, ...ALLOW_FILE_PROTOCOL, "submodule", "add", "-q", lib);
  runGit(root, ...ALLOW_FILE_PROTOCOL, "submodule", "update", "-q", "--init", "--recursive");
  execFileSync("rm", ["-rf", join(directory, "remotes")]);
  return commitFiles(root, {});
}

test("a run sees nested submodules and LFS content without a network, and lands a new LFS image", async (context) => {
  requirePrograms(context, "git-lfs");
  const fixture = await createRunFixture(context, {
    Makefile: "test:\n\t@git submodule -q update --init && cat lib/lib.txt lib/inner/inner.txt *.png\n",
  });
  const { shop, environment } = fixture;
  addSubmodules(shop.root, environment.dir);
  runGit(shop.root, "lfs", "install", "--local");
  commitFiles(shop.root, { ".gitattributes": "*.png filter=lfs -text\n", "a.png": "old\n" });
  const [storedObject] = globSync(join(shop.root, ".git/lfs/objects/*/*/*"));
  fixture.worker = async (request) => {
    fixture.linkCount = statSync(storedObject).nlink;
    return scriptWorker("rm a.png && git checkout a.png && git -C lib log -1 && cat a.png lib/lib.txt > b.png")(
      request,
    );
  };
  await fixture.approved();
  const [run] = await fixture.tick();
  expect(run).toMatchObject({ state: "landed" });
  expect((await shop.json("runs", run.id)).test.trim()).toBe("lib\ninner\nold\nold\nlib");
  expect(runGit(shop.root, "show", "main:b.png")).toMatch(/^version https:/);
  expect([readFileSync(join(shop.root, "b.png"), "utf8"), fixture.linkCount]).toEqual(["old\nlib\n", 1]);
});

test("a run lands in a sparse partial clone with core.safecrlf, and deletes no file", async (context) => {
  const files = { ...SHOP, "web/index.txt": "web\n", "firmware/main.txt": "firmware\n" };
  const fixture = await createRunFixture(context, files);
  const { shop, environment } = fixture;
  runGit(shop.root, "config", "uploadpack.allowFilter", "true");
  runGit(environment.dir, "clone", "-q", "--filter=tree:0", "--sparse", `file://${shop.root}`, "partial");
  const partial = environment.at(join(environment.dir, "partial"));
  runGit(partial.root, "sparse-checkout", "set", "web");
  // The upstream is ahead, so the run needs objects that were never fetched.
  commitFiles(shop.root, { "firmware/new.txt": "new\n" });
  writeFiles(environment.home, { ".gitconfig": "[core]\nautocrlf = input\nsafecrlf = true\n" });
  // Files that the worker commits, and files that it leaves uncommitted, are converted separately.
  fixture.worker = scriptReplies(
    callBash("printf 'a\\r\\n' > web/a.txt && git add -A && git commit -qm Add && printf 'b\\r\\n' > firmware/b.txt"),
    DONE_REPORT,
  );
  await partial.add("Add a footer", "--art", "autonomous", "--approve");
  expect((await partial.json("dispatch")).runs).toMatchObject([{ state: "landed" }]);
  expect(runGit(partial.root, "diff", "--name-status", "origin/main", "main")).toBe("A\tfirmware/b.txt\nA\tweb/a.txt");
  expect(["web/a.txt", "firmware"].map((path) => existsSync(join(partial.root, path)))).toEqual([true, false]);
});

test("a clone with changes inside a submodule is reported as containing more work", async () => {
  const directory = createTempDirectory();
  const root = createRepository(join(directory, "shop"));
  const base = addSubmodules(root, directory);
  const checkout = join(directory, "run");
  const hasMoreWork = async () =>
    (await collectWorkerCommits({ root, commonDir: join(root, ".git") }, checkout, [base], "Keep")).more;
  await createClone(root, checkout, base);
  expect(await hasMoreWork()).toBe(false);
  writeFiles(checkout, { "lib/inner/inner.txt": "changed" });
  expect(await hasMoreWork()).toBe(true);
  await createClone(root, checkout, base);
  commitFiles(join(checkout, "lib"), { "new.txt": "" });
  expect(await hasMoreWork()).toBe(true);
});

test("a branch named mithra is reported before a run or worktree starts, with the command that renames it", async (context) => {
  const { shop, approved } = await createRunFixture(context);
  runGit(shop.root, "branch", "mithra");
  const id = await approved();
  const command = `git -C ${shop.root} branch -m mithra mithra-work`;
  expect(await shop.json("dispatch")).toMatchObject({ runs: [], held: [{ why: expect.stringContaining(command) }] });
  expect((await shop.run("claim", id, "--worktree")).err).toContain(command);
  runGit(shop.root, "branch", "-m", "mithra", "mithra-work");
  expect(await shop.ok("dispatch", "--dry-run")).toContain(`would start ${id}`);
});

// Only root can create a repository that another user owns.
test.runIf(process.getuid() === 0)("a branch lands in a repository that safe.directory trusts", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", SHOP);
  const id = await shop.add("Add a note");
  runGit(shop.root, "switch", "-qc", `mithra/${id}`);
  commitFiles(shop.root, { "note.txt": "" });
  runGit(shop.root, "switch", "-q", "main");
  execFileSync("chown", ["-R", "54321", shop.root]);
  writeFiles(environment.home, { ".gitconfig": `[safe]\ndirectory = ${shop.root}\n` });
  expect(await shop.ok("land", id)).toContain("Landed");
  expect(existsSync(join(shop.root, "note.txt"))).toBe(true);
});

test("a worktree under git-crypt is decrypted, and tidy shows its age", async (context) => {
  requirePrograms(context, "git-crypt");
  const shop = createTestEnvironment().repo();
  runGit(shop.root, "crypt", "init");
  commitFiles(shop.root, { ".gitattributes": "private/** filter=git-crypt\n", "private/rates.txt": "low\n" });
  const id = await shop.add("Raise the rates");
  const { checkout } = await shop.json("claim", id, "--worktree");
  expect(readFileSync(join(checkout, "private/rates.txt"), "utf8")).toBe("low\n");
  expect(runGit(checkout, "status", "--short")).toBe("");
  const env = getClockOffsetEnv(40.5 * 24 * 3_600_000);
  expect(await shop.ok("tidy", { env })).toMatch(/^Kept .* \(last used 40 days ago\): /);
  await shop.ok("drop", id);
  await shop.ok("tidy");
  expect([existsSync(checkout), existsSync(join(shop.root, ".git/git-crypt/keys/default"))]).toEqual([false, true]);
});
