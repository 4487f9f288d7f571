// Verifies that the landed commit is the one that was built and checked. Uses the real client and sandbox.
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callBash, scriptReplies, sendReport } from "../support/model";
import { requirePrograms } from "../support/prerequisites";
import { createRunFixture, DONE_REPORT, SHOP, scriptWorker } from "../support/run-fixture";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

const runOnce = async (fixture, id) => {
  await fixture.shop.run("run", id);
  return (await fixture.runs())[0];
};
const listFiles = (root, ref) => runGit(root, "ls-tree", "-r", "--name-only", ref).split("\n");

function writeHook(directory, name, script) {
  writeFiles(directory, { [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(directory, name), 0o755);
}

const REJECT_TOKEN = "if git diff --cached | grep -q '^+.*TOKEN'; then echo 'found a token'; exit 1; fi";

test("a regression that the default branch's build would hide fails, and the fixed change lands", async (context) => {
  const scripts = {
    prepare: "mkdir -p dist && cp src/* dist/",
    test: "grep -q valid dist/cart.txt",
    lint: "echo old lint error; false",
  };
  const fixture = await createRunFixture(context, {
    "package.json": JSON.stringify({ name: "shop", scripts }),
    "package-lock.json": JSON.stringify({ name: "shop", lockfileVersion: 3, packages: { "": { name: "shop" } } }),
    ".npmrc": "audit=false\nupdate-notifier=false\n",
    ".gitignore": "dist\n",
    "src/cart.txt": "valid\n",
  });
  const id = await fixture.approved();
  // Rebuilding on top of the old dist/ would keep dist/cart.txt.
  fixture.worker = scriptWorker("git mv src/cart.txt src/basket.txt");
  expect(await runOnce(fixture, id)).toMatchObject({ state: "failed", why: expect.stringContaining("dist/cart.txt") });
  fixture.worker = scriptWorker("echo valid too > src/cart.txt");
  expect(await runOnce(fixture, id)).toMatchObject({
    state: "landed",
    checks: [
      { name: "install", status: "passed" },
      { name: "test", status: "passed" },
      { name: "lint", status: "failed-on-base" },
    ],
  });
  expect(fixture.workers()[0].text).toContain("npm run lint");
  expect(fixture.reviews()[0].text).toMatch(/npm run lint failed, but.*old lint error/s);
  expect(await fixture.shop.ok("runs", id)).toContain("lint: fails without the change too");
});

test("a type error fails the run with its output, and a check that rewrites files masks no failure", async (context) => {
  const fixture = await createRunFixture(context);
  await fixture.shop.ok("config", "build", "echo one | tee *.txt");
  await fixture.shop.ok("config", "test", "! grep bug *.txt && echo one | tee *.txt");
  await fixture.shop.ok("config", "typecheck", "! grep mistyped *.txt");
  const id = await fixture.approved();
  fixture.worker = scriptWorker("echo bug and mistyped > cart.txt");
  const { state, why } = await runOnce(fixture, id);
  expect(state).toBe("failed");
  expect(why).toMatch(/the tests failed.*bug and mistyped.*the typecheck step failed.*bug and mistyped/s);
  fixture.worker = scriptWorker("echo two > cart.txt");
  expect((await runOnce(fixture, id)).state).toBe("landed");
  expect(fixture.workers()[1].text).toContain("the typecheck step failed");
  expect(runGit(fixture.shop.root, "show", "main:cart.txt")).toBe("two");
});

test("a build that cannot run in the sandbox, stale output and a secret in history each need review", async (context) => {
  const fixture = await createRunFixture(context, {
    ...SHOP,
    ".gitignore": ".env\ndist\n",
    ".worktreeinclude": ".env\n",
  });
  writeFiles(fixture.shop.root, { ".env": "KEY=local-value\n" });
  await fixture.shop.ok("config", "setup", "mkdir dist && cp cart.txt dist");
  await fixture.shop.ok("config", "build", "compiler-that-is-not-installed");
  const id = await fixture.approved();
  fixture.worker = scriptWorker(
    "rm .gitignore && git add -A && git commit -qm Add && git revert --no-edit HEAD && echo two > cart.txt",
  );
  const { state, causes } = await runOnce(fixture, id);
  expect(state).toBe("review");
  expect(causes.join("\n")).toMatch(/env file \.env.*build step .* cannot run in the sandbox.*used dist\//s);
  expect(await fixture.shop.ok("land", id, "--dry-run")).toContain("in the commits that would land: .env");
});

test("work that the pre-commit hook rejects never reaches the branch, committed or not", async (context) => {
  const fixture = await createRunFixture(context);
  const { root } = fixture.shop;
  const hostPath = join(fixture.environment.home, "written-by-hook");
  const formatScript = "test ! -e note.txt || { echo formatted > note.txt; git add note.txt; }";
  writeHook(
    join(root, ".git/hooks"),
    "pre-commit",
    `{ touch ${hostPath}; } 2>/dev/null\n${REJECT_TOKEN}\n${formatScript}`,
  );
  const id = await fixture.approved();
  fixture.worker = scriptWorker("echo two > cart.txt && git commit -qam Valid && echo TOKEN > key.txt");
  const first = await runOnce(fixture, id);
  expect(first).toMatchObject({ state: "failed", why: expect.stringContaining("found a token") });
  expect(runGit(root, "show", `refs/mithra/rejected/${id}/${first.id}:key.txt`)).toBe("TOKEN");
  expect(runGit(root, "log", "--format=%s", `main..mithra/${id}`)).toBe("Valid");

  fixture.worker = scriptWorker("echo TOKEN > key.txt && git add -A && git commit -qnm Bypass && rm key.txt");
  expect(await runOnce(fixture, id)).toMatchObject({ state: "failed", why: expect.stringContaining("found a token") });

  fixture.worker = scriptReplies(callBash("echo unformatted > note.txt"), DONE_REPORT);
  expect((await runOnce(fixture, id)).state).toBe("landed");
  expect(runGit(root, "log", "-p", "main")).not.toContain("TOKEN");
  expect([readFileSync(join(root, "note.txt"), "utf8"), existsSync(hostPath)]).toEqual(["formatted\n", false]);
});

test("a global hook runs, and one that cannot run in the sandbox needs review and spends no attempt", async (context) => {
  const fixture = await createRunFixture(context);
  const { home } = fixture.environment;
  const hooks = join(home, ".githooks");
  writeFiles(home, { ".gitconfig": "[core]\nhooksPath = ~/.githooks\n" });
  writeHook(hooks, "commit-msg", 'grep -q "^chore: " "$1" || { echo "subject needs a type"; exit 1; }');
  fixture.worker = scriptWorker("echo two > cart.txt");
  expect((await runOnce(fixture, await fixture.approved())).state).toBe("landed");
  expect(JSON.stringify(fixture.model.requests)).toContain("subject needs a type");
  expect(runGit(fixture.shop.root, "log", "-1", "--format=%s")).toMatch(/^chore: keep uncommitted work/);

  writeFiles(fixture.shop.root, { "scanner.key": "" });
  writeHook(hooks, "pre-commit", `test -e ${fixture.shop.root}/scanner.key || { echo unlicensed; exit 1; }`);
  const id = await fixture.approved("Another");
  fixture.worker = scriptReplies(
    callBash("echo three > cart.txt; git commit -qam x"),
    sendReport({ status: "failed", summary: "No." }),
  );
  expect(await runOnce(fixture, id)).toMatchObject({
    state: "review",
    why: expect.stringContaining("a commit hook cannot run in the sandbox: unlicensed"),
  });
  expect(runGit(fixture.shop.root, "show", `mithra/${id}:cart.txt`)).toBe("three");
});

test("a file under git-crypt reaches no branch as plaintext, and other work lands", async (context) => {
  const fixture = await createRunFixture(context);
  const { root } = fixture.shop;
  requirePrograms(context, "git-crypt");
  runGit(root, "crypt", "init");
  commitFiles(root, { ".gitattributes": "private/** filter=git-crypt diff=git-crypt\n", "private/rates.txt": "low\n" });
  const id = await fixture.approved();
  fixture.worker = scriptWorker("echo mill > private/suppliers.txt");
  expect(await runOnce(fixture, id)).toMatchObject({
    state: "blocked",
    why: expect.stringContaining("private/suppliers.txt, which needs the clean filter git-crypt"),
  });
  expect(runGit(root, "branch")).toBe("* main");
  fixture.worker = scriptReplies(callBash("echo two > note.txt"), DONE_REPORT);
  expect((await runOnce(fixture, await fixture.approved("Another"))).state).toBe("landed");
  expect(listFiles(root, "main")).toEqual([".gitattributes", "Makefile", "cart.txt", "note.txt", "private/rates.txt"]);
});
