import { expect, test } from "vitest";
import { describeDiscardedCommits } from "../../src/dispatch/discarded-commits";
import { addOrderTrailer } from "../../src/landing/trailers";
import { commitFiles, createRepository, createTempDirectory, runGit } from "../support/scratch";

const PRUNED_COMMIT = "1".repeat(40);

function createRunHistory() {
  const root = createRepository(createTempDirectory());
  const base = commitFiles(root, { "base.txt": "" });
  runGit(root, "switch", "-q", "--detach");
  const tip = commitFiles(root, { "work.txt": "" });
  runGit(root, "switch", "-q", "main");
  const run = { target: "main", tip, baseCommits: [PRUNED_COMMIT, base] };
  const describeRun = () => describeDiscardedCommits(root, run, runGit(root, "rev-parse", "main"));
  return { root, base, run, describeRun };
}

test("an amended base commit is reported until the branch is rebased, and gets no trailer", async () => {
  const { root, base, run, describeRun } = createRunHistory();
  runGit(root, "commit", "-q", "--amend", "-m", "Amended");
  run.tip = await addOrderTrailer(root, run.tip, "note", run.baseCommits);
  expect(runGit(root, "rev-parse", `${run.tip}^`)).toBe(base);
  expect(await describeRun()).toContain(`1 commit that main no longer has (${base.slice(0, 7)})`);
  runGit(root, "rebase", "-q", "--onto", "main", base, run.tip);
  run.tip = runGit(root, "rev-parse", "HEAD");
  expect(await describeRun()).toBeUndefined();
});

test("a target that has advanced, or has diverged from its upstream, has discarded no commit", async () => {
  const { root, base, describeRun } = createRunHistory();
  commitFiles(root, { "later.txt": "" });
  expect(await describeRun()).toBeUndefined();
  runGit(root, "update-ref", "refs/remotes/origin/main", base);
  runGit(root, "reset", "-q", "--hard", `${base}^`);
  commitFiles(root, { "local.txt": "" });
  expect(await describeRun()).toBeUndefined();
});
