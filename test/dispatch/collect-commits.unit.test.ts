import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { collectWorkerCommits } from "../../src/dispatch/collect-commits";
import { checkOutCommit, createClone, excludeUntrackedFiles } from "../../src/landing/clone";
import { commitFiles, createRepository, createTempDirectory, runGit, writeFiles } from "../support/scratch";

async function createCheckout({ shallow = false } = {}) {
  const home = createTempDirectory();
  let root = createRepository(join(home, "shop"), { "a.txt": "a", "b.txt": "b", ".gitignore": "*.log" });
  const base = commitFiles(root, { "c.txt": "c" });
  if (shallow) {
    runGit(home, "clone", "-q", "--depth=1", `file://${root}`, "shallow");
    root = join(home, "shallow");
  }
  const checkout = join(home, "run");
  await createClone(root, checkout, base);
  writeFiles(checkout, { "deps [1]/x.js": "installed" });
  await excludeUntrackedFiles(checkout);
  await checkOutCommit(checkout, base, "mithra/one");
  const collectCommits = () =>
    collectWorkerCommits({ root, commonDir: join(root, ".git") }, checkout, [base], "Keep the rest");
  return { home, root, checkout, base, collectCommits };
}

test.for([false, true])(
  "collects commits and uncommitted files, but not the output of setup (shallow: %s)",
  async (shallow) => {
    const { root, checkout, base, collectCommits } = await createCheckout({ shallow });
    commitFiles(checkout, { "a.txt": "committed" });
    writeFiles(checkout, { "new é.txt": "left", "debug.log": "ignored" });
    rmSync(join(checkout, "b.txt"));
    const { tip, more } = await collectCommits();
    expect(runGit(root, "diff", "--name-status", "-z", base, tip)).toBe("M\0a.txt\0D\0b.txt\0A\0new é.txt\0");
    expect([more, runGit(root, "status", "-s"), runGit(root, "branch")]).toEqual([false, "", "* main"]);
  },
);

test("an unchanged checkout yields its base commit", async () => {
  const { base, collectCommits } = await createCheckout();
  expect(await collectCommits()).toEqual({ tip: base, more: false });
});

test("reports a stash that is on no branch", async () => {
  const { checkout, collectCommits } = await createCheckout();
  writeFiles(checkout, { "a.txt": "aside" });
  runGit(checkout, "stash");
  expect((await collectCommits()).more).toBe(true);
});

test("runs no command from the checkout's git config", async () => {
  const { home, root, checkout, collectCommits } = await createCheckout();
  runGit(checkout, "config", "filter.mark.clean", `touch ${home}/ran; cat`);
  runGit(checkout, "config", "core.fsmonitor", `touch ${home}/ran`);
  writeFiles(checkout, { ".gitattributes": "* filter=mark", "a.txt": "changed" });
  expect(runGit(root, "show", `${(await collectCommits()).tip}:a.txt`)).toBe("changed");
  expect(existsSync(join(home, "ran"))).toBe(false);
});

test("a configured clean filter does not run the worker's copy of its script", async () => {
  const { home, root, checkout, base, collectCommits } = await createCheckout();
  for (const directory of [root, checkout])
    for (const [key, value] of Object.entries({ clean: "sh strip.sh", smudge: "sh strip.sh", required: "true" }))
      runGit(directory, "config", `filter.strip.${key}`, value);
  writeFiles(checkout, {
    ".gitattributes": "*.txt filter=strip",
    "strip.sh": `touch ${home}/ran; cat`,
    "a.txt": "new",
  });
  const { tip } = await collectCommits();
  expect(runGit(root, "show", `${tip}:a.txt`)).toBe("new");
  for (const commit of [base, tip]) await checkOutCommit(checkout, commit);
  expect(existsSync(join(home, "ran"))).toBe(false);
});

test("caches and files that the user's repository excludes are not collected", async () => {
  const { root, checkout, base, collectCommits } = await createCheckout();
  writeFiles(root, { ".git/info/exclude": "*.local" });
  await createClone(root, checkout, base);
  writeFiles(checkout, { "src/__pycache__/a.pyc": "x", "notes.local": "x" });
  runGit(checkout, "add", "-A");
  expect([runGit(checkout, "status", "-s"), await collectCommits()]).toEqual(["", { tip: base, more: false }]);
});
