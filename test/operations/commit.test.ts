import { chmodSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { commitAndPush } from "../../src/operations/commit";
import { previewChanges } from "../../src/operations/stage-changes";
import { createTestEnvironment } from "../support/environment";
import { commitFiles, createRepository, runGit, writeFiles } from "../support/scratch";

async function createCommitFixture(files = { "cart.txt": "one\n", "old.txt": "old\n", LICENSE: "Mine\n" }) {
  const environment = createTestEnvironment();
  for (const [name, value] of Object.entries({ ...environment.env, XDG_CONFIG_HOME: environment.home }))
    vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const shop = environment.repo("shop", files);
  const ctx = shop.ctx();
  const remote = join(environment.dir, "remote.git");
  runGit(environment.dir, "init", "-qb", "main", "--bare", remote);
  runGit(shop.root, "remote", "add", "origin", remote);
  if (Object.keys(files).length) runGit(shop.root, "push", "-qu", "origin", "main");
  const project = await resolveProject(ctx);
  const previewCommit = () => previewChanges(ctx, project);
  return {
    ...shop,
    environment,
    remote,
    previewCommit,
    write: (changed) => writeFiles(shop.root, changed),
    git: (...args) => runGit(shop.root, ...args),
    push: async (changes, contextOverrides) =>
      commitAndPush({ ...ctx, ...contextOverrides }, project, {
        shown: (changes ?? (await previewCommit())).shown,
        message: "#1 Fix it",
        push: true,
      }),
    installHook(name, script) {
      writeFiles(shop.root, { [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
      chmodSync(join(shop.root, ".git/hooks", name), 0o755);
    },
  };
}

test("commits and pushes the previewed changes, excluding staged and unstaged red files", async () => {
  const shop = await createCommitFixture();
  await shop.ok("config", "red", "infra/**");
  shop.write({
    "cart.txt": "two\n",
    ":odd [1]*.txt": "x\n",
    LICENSE: "Yours\n",
    ".env": "A=s3cret\n",
    "keys/id_rsa": "s3cret\n",
    "infra/a.tf": "x\n",
  });
  rmSync(join(shop.root, "old.txt"));
  symlinkSync("keys/id_rsa", join(shop.root, "link"));
  createRepository(join(shop.root, "nested"));
  shop.git("add", "keys", "LICENSE");
  const statusBefore = shop.git("status", "--porcelain");
  const changes = await shop.previewCommit();
  expect(shop.git("status", "--porcelain")).toBe(statusBefore);
  expect(changes.files).toEqual([":odd [1]*.txt", "cart.txt", "link", "old.txt"]);
  expect(changes.leftOut.map(({ path }) => path).sort()).toEqual([
    ".env",
    "LICENSE",
    "infra/a.tf",
    "keys/id_rsa",
    "nested/",
  ]);
  expect(JSON.stringify(changes)).not.toContain("s3cret");

  expect(await shop.push(changes)).toEqual({
    commit: runGit(shop.remote, "rev-parse", "main"),
    pushedTo: "origin/main",
  });
  expect(runGit(shop.remote, "show", "--format=%s", "main")).toBe(`#1 Fix it\n\n${changes.patch}`);
  expect(shop.git("status", "--porcelain")).toBe("M  LICENSE\nA  keys/id_rsa\n?? .env\n?? infra/\n?? nested/");
});

test.for([
  ["a file changed again", (shop) => shop.write({ "cart.txt": "tre\n" }), /has changed since/],
  ["a new file", (shop) => shop.write({ "new.txt": "" }), /has changed since/],
  ["another branch", (shop) => shop.git("switch", "-qc", "other"), /has changed since/],
  ["a session's lease", async (shop) => (await shop.session()).edit("cart.txt"), /being edited by session/],
  ["a merge", (shop) => shop.write({ ".git/MERGE_HEAD": shop.git("rev-parse", "HEAD") }), /middle of a merge/],
  ["a rebase", (shop) => shop.write({ ".git/rebase-merge/head-name": "refs/heads/main" }), /middle of a rebase/],
  [
    "a push that would include more commits",
    (shop) => shop.git("update-ref", "-d", "refs/remotes/origin/main"),
    /has changed since/,
  ],
  ["a failing hook", (shop) => shop.installHook("pre-commit", "echo lint failed; exit 1"), /lint failed/],
  [
    "a hook that adds a file",
    (shop) => shop.installHook("pre-commit", "echo x > more; git add more"),
    /Nothing was committed/,
  ],
])("%s aborts the commit and preserves the changes", async ([, applyInterference, reason]) => {
  const shop = await createCommitFixture();
  shop.write({ "cart.txt": "two\n" });
  const changes = await shop.previewCommit();
  const head = shop.git("rev-parse", "HEAD");
  await applyInterference(shop);
  await expect(shop.push(changes)).rejects.toThrow(reason);
  expect([shop.git("rev-parse", "HEAD"), runGit(shop.remote, "rev-parse", "main")]).toEqual([head, head]);
  expect(readFileSync(join(shop.root, "cart.txt"), "utf8")).not.toBe("one\n");
});

test("a rejected push is never forced, and the commit can be pushed later", async () => {
  const shop = await createCommitFixture();
  const remoteCommit = commitFiles(shop.root, { "theirs.txt": "" });
  shop.git("push", "-q");
  shop.git("reset", "-q", "--hard", "HEAD~1");
  shop.write({ "cart.txt": "two\n" });
  await expect(shop.push()).rejects.toThrow(/^Committed \w{7}, but the push to origin failed: .*rejected/);
  expect(runGit(shop.remote, "rev-parse", "main")).toBe(remoteCommit);
  shop.git("rebase", "-q");
  expect(await shop.previewCommit()).toMatchObject({
    files: [],
    push: {
      earlier: [{ subject: expect.stringMatching(/^\w{7} #1 Fix it$/), patch: expect.stringMatching(/^diff.*\+two/s) }],
    },
  });
  await shop.push();
  expect(runGit(shop.remote, "rev-parse", "main")).toBe(shop.git("rev-parse", "HEAD"));
  await expect(shop.push()).rejects.toThrow(/nothing to commit or to push/);
});

test("a branch that tracks main is pushed under its own name", async () => {
  const shop = await createCommitFixture();
  const main = shop.git("rev-parse", "main");
  shop.git("switch", "-qc", "idea", "--track", "origin/main");
  shop.write({ "cart.txt": "two\n" });
  expect(await shop.push()).toMatchObject({ pushedTo: "origin/idea" });
  expect(runGit(shop.remote, "rev-parse", "main")).toBe(main);
});

test("creates a repository's first commit for the user, and rejects a session", async () => {
  const shop = await createCommitFixture({});
  shop.write({ "a.txt": "a\n", ".env.production": "A=1\n" });
  await expect(shop.push(undefined, { actor: { kind: "session" } })).rejects.toThrow(/Only the user/);
  await shop.push();
  expect(runGit(shop.remote, "ls-tree", "--name-only", "main")).toBe("a.txt");
});

test("excludes renames that involve red or secret files, and does not re-add a file removed from the index", async () => {
  const shop = await createCommitFixture({
    "fee.js": "fee\n",
    ".env.production": "A=s3cret\n",
    "mine.cfg": "a\n",
    "a.js": "moved\n",
  });
  shop.git("mv", ".env.production", "settings.txt");
  shop.git("mv", "a.js", "b.js");
  shop.git("rm", "-q", "--cached", "mine.cfg");
  rmSync(join(shop.root, "fee.js"));
  shop.write({ "payments/fee.js": "fee\n", "mine.cfg": "private\n" });
  expect((await shop.previewCommit()).leftOut).toContainEqual({
    path: "fee.js",
    why: "it was moved to payments/fee.js",
  });
  await shop.push();
  expect(runGit(shop.remote, "ls-tree", "-r", "--name-only", "main")).toBe("b.js\nfee.js");
  expect(shop.git("status", "--porcelain")).toBe("D fee.js\nA  settings.txt\n?? mine.cfg\n?? payments/");
});

test("an earlier commit with a secret file is not pushed, even if a later one removed it", async () => {
  const shop = await createCommitFixture();
  const head = shop.git("rev-parse", "HEAD");
  commitFiles(shop.root, { ".env.production": "A=s3cret\n" });
  shop.git("rm", "-q", ".env.production");
  commitFiles(shop.root, { "cart.txt": "two\n" });
  expect(JSON.stringify(await shop.previewCommit())).not.toContain("s3cret");
  await expect(shop.push()).rejects.toThrow(/would publish .env.production/);
  expect(runGit(shop.remote, "rev-parse", "main")).toBe(head);
});

test("a commit that was removed from the remote is not pushed again without a preview", async () => {
  const shop = await createCommitFixture();
  const head = shop.git("rev-parse", "HEAD");
  commitFiles(shop.root, { "leak.txt": "" });
  shop.git("push", "-q");
  runGit(shop.remote, "update-ref", "refs/heads/main", head);
  shop.write({ "cart.txt": "two\n" });
  await expect(shop.push()).rejects.toThrow(/origin\/main has changed/);
  expect(runGit(shop.remote, "rev-parse", "main")).toBe(head);
});

test("pushes a new branch to the only remote with tracking, excluding a commit that a hook added", async () => {
  const shop = await createCommitFixture();
  shop.git("remote", "rename", "origin", "hub");
  shop.git("switch", "-qc", "idea");
  shop.installHook("post-commit", "[ -e stamp ] || { touch stamp; git add stamp; git commit -qm Stamp; }");
  shop.write({ "cart.txt": "two\n" });
  expect(await shop.push()).toEqual({ commit: shop.git("rev-parse", "HEAD~"), pushedTo: "hub/idea" });
  expect(shop.git("status", "-sb")).toBe("## idea...hub/idea [ahead 1]");
});

test("test env files and package configuration with a token are neither committed nor pushed", async () => {
  const shop = await createCommitFixture();
  const secrets = {
    ".env.ci": "A=s3cret\n",
    ".env.test.local": "A=s3cret\n",
    ".npmrc": "//registry.example.com/:_authToken=s3cret\n",
    "a/.yarnrc.yml": 'npmAuthToken: "s3cret"\n',
    "a/pip.conf": "index-url = https://sam:s3cret@example.com/simple\n",
  };
  const nonSecretFiles = {
    ".env.test.example": "A=\n",
    "b/.npmrc": `always-auth=true\n//registry.example.com/:_authToken=\${NPM_TOKEN}\n`,
  };
  shop.write({ ...secrets, ...nonSecretFiles });
  const changes = await shop.previewCommit();
  expect([changes.files, changes.leftOut.map(({ path }) => path)]).toEqual([
    Object.keys(nonSecretFiles),
    Object.keys(secrets),
  ]);
  await shop.push(changes);
  commitFiles(shop.root, {});
  commitFiles(shop.root, { ".npmrc": "fund=false\n" });
  const { refused } = (await shop.previewCommit()).push;
  expect(Object.keys(secrets).filter((path) => !refused.includes(path))).toEqual([]);
});

test("the removal of a tracked secret file is committed and pushed", async () => {
  const files = {
    ".env": "A=1\n",
    ".env.production": "B=2\n",
    ".npmrc": "_auth=3\n",
    id_rsa: "4\n",
    "infra/.env": "C=5\n",
  };
  const shop = await createCommitFixture(files);
  await shop.ok("config", "red", "infra/**");
  shop.git("rm", "-q", "--cached", ".env", ".npmrc");
  shop.git("rm", "-q", ".env.production", "infra/.env");
  rmSync(join(shop.root, "id_rsa"));
  await shop.push();
  expect(runGit(shop.remote, "ls-tree", "-r", "--name-only", "main")).toBe("infra/.env");
  expect(shop.git("status", "--porcelain")).toBe("D  infra/.env\n?? .env\n?? .npmrc");
});
