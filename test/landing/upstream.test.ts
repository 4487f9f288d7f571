import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { describeLostWork, keepLandedCommit, pruneLandedRefs } from "../../src/landing/landed-refs";
import { createTestEnvironment } from "../support/environment";
import { createRunFixture, PASS_REVIEW } from "../support/run-fixture";
import { commitFiles, runGit } from "../support/scratch";

const DAY_MS = 86_400_000;

/** Adds a bare `origin` remote to `root`. `pushAsTeammate` commits there from another clone, and returns the commit. */
function addOrigin(environment, root) {
  const [remote, teammate] = ["remote.git", "teammate"].map((name) => join(environment.dir, name));
  runGit(environment.dir, "init", "-q", "--bare", "-b", "main", remote);
  runGit(root, "remote", "add", "origin", remote);
  runGit(root, "push", "-q", "origin", "main");
  runGit(environment.dir, "clone", "-q", remote, teammate);
  const pushAsTeammate = (files) => {
    runGit(teammate, "pull", "-q");
    const pushed = commitFiles(teammate, files, "Change by a teammate");
    runGit(teammate, "push", "-q");
    return pushed;
  };
  return { remote, pushAsTeammate };
}

const listLandedCommits = (root) =>
  runGit(root, "for-each-ref", "--format=%(objectname)", "refs/mithra/landed").split("\n").filter(Boolean);

/** Returns a fixture whose `landFiles` commits `files` on main, and records the commit as the landed work of order `id`. */
async function createLandingFixture() {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const ctx = shop.ctx();
  const project = await resolveProject(ctx);
  const landFiles = async (id, files) => {
    const landed = commitFiles(shop.root, files, `Work on ${id}`);
    await keepLandedCommit(ctx, project, id, landed);
    return landed;
  };
  const listLostIds = async () => (await describeLostWork(ctx, project)).map((line) => line.split(" ")[0]);
  return { environment, root: shop.root, ctx, project, landFiles, listLostIds };
}

test("runs follow the fetched upstream, wait while main has diverged, and stay reachable after a reset", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, environment } = fixture;
  const { pushAsTeammate } = addOrigin(environment, shop.root);
  runGit(shop.root, "branch", "-qu", "origin/main");
  const pushedBeforeRun = pushAsTeammate({ "before.txt": "" });
  fixture.reviewer = () => pushAsTeammate({ "during.txt": "" }) && PASS_REVIEW;
  const firstId = await fixture.approved();
  const [first] = await fixture.tick();
  expect(fixture.workers()[0].text).toContain(pushedBeforeRun.slice(0, 12));
  expect([first.state, (await shop.json("runs", first.id)).checked.base]).toEqual([
    "landed",
    runGit(environment.dir, "-C", "remote.git", "rev-parse", "main"),
  ]);
  const landed = runGit(shop.root, "rev-parse", "main");

  fixture.reviewer = () => pushAsTeammate({ "later.txt": "" }) && PASS_REVIEW;
  await fixture.approved();
  const expectedReason = expect.stringContaining("main has diverged from origin/main (2 commits ahead, 1 behind)");
  expect(await fixture.tick()).toMatchObject([{ state: "waiting", why: expectedReason }]);
  expect(runGit(shop.root, "rev-parse", "main")).toBe(landed);

  runGit(shop.root, "reset", "-q", "--hard", "origin/main");
  runGit(shop.root, "pack-refs", "--all");
  const expected = `${firstId} landed as ${landed.slice(0, 12)}, which has left main`;
  expect(await shop.run("doctor")).toMatchObject({ code: 1, out: expect.stringContaining(expected) });
  expect((await shop.session()).briefing).toContain(expected);
  runGit(shop.root, "merge", "-q", landed.slice(0, 12));
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect(listLandedCommits(shop.root)).toHaveLength(2);
  runGit(shop.root, "push", "-q");
  expect(await shop.ok("doctor")).not.toContain("has left");
  expect(listLandedCommits(shop.root)).toEqual([]);
});

test("land refuses on a diverged branch, and continues with a warning if the fetch fails", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const { remote, pushAsTeammate } = addOrigin(environment, shop.root);
  const { id, checkout } = await shop.json("claim", "--worktree");
  commitFiles(checkout, { "note.txt": "" });
  commitFiles(shop.root, { "local.txt": "" });
  pushAsTeammate({ "remote.txt": "" });
  expect((await shop.run("land", id)).err).toContain("Nothing landed: main has diverged from origin/main");
  expect(await shop.ok("doctor")).toContain("Nothing can land in shop: main has diverged");
  runGit(shop.root, "rebase", "-q", "origin/main");
  renameSync(remote, `${remote}.moved`);
  expect(await shop.ok("land", id)).toMatch(/^Landed .*^Fetching origin\/main failed .*not appear to be a git repo/ms);
  expect(await shop.ok("brief")).toContain("Fetching origin/main failed");
  expect(listLandedCommits(shop.root)).toEqual([runGit(shop.root, "rev-parse", "main")]);
});

test("refs of landings that were squashed upstream together are deleted, and that of a later one stays", async () => {
  const { environment, root, landFiles, listLostIds } = await createLandingFixture();
  const { pushAsTeammate } = addOrigin(environment, root);
  await landFiles("first", { "cart.txt": "one\n" });
  await landFiles("second", { "cart.txt": "two\n" });
  const third = await landFiles("third", { "note.txt": "" });
  pushAsTeammate({ "cart.txt": "two\n" });
  pushAsTeammate({ "cart.txt": "changed again\n" });
  runGit(root, "fetch", "-q");
  runGit(root, "reset", "-q", "--hard", "origin/main");
  expect([await listLostIds(), listLandedCommits(root)]).toEqual([["third"], [third]]);
});

test("a rebased and amended commit is not lost, a dropped one is, and without a remote refs expire after 90 days", async () => {
  const { root, ctx, project, landFiles, listLostIds } = await createLandingFixture();
  await landFiles("dropped", { "note.txt": "" });
  await landFiles("rebased", { "cart.txt": "one\n" });
  runGit(root, "rebase", "-q", "--onto", "HEAD~2", "HEAD~1");
  commitFiles(root, { "cart.txt": "resolved\n" });
  runGit(root, "reset", "-q", "--soft", "HEAD~1");
  runGit(root, "commit", "-q", "--amend", "--no-edit");
  expect(await listLostIds()).toEqual(["dropped"]);
  for (const [dayCount, expectedCount] of [
    [89, 2],
    [92, 0],
  ]) {
    await pruneLandedRefs({ ...ctx, now: () => Date.now() + dayCount * DAY_MS }, project);
    expect(listLandedCommits(root)).toHaveLength(expectedCount);
  }
});
