// Unattended runs with `delivery` set to `pr` and `branch`. Uses the real client, sandbox and gh.
import { expect, test } from "vitest";
import { getProjectByName } from "../../src/projects/registry";
import { getPendingSettingsPath } from "../../src/storage/pending-settings";
import { writeRecord } from "../../src/system/records";
import { sendReport } from "../support/model";
import { createGitHubRepository, USER_ID } from "../support/pull-requests";
import { createRunFixture, scriptWorker } from "../support/run-fixture";
import { commitFiles, runGit } from "../support/scratch";

const createCheckRun = (id, conclusion) => ({
  id,
  name: `job ${id}`,
  status: "completed",
  conclusion,
  app: { slug: "github-actions" },
});

test("failing CI, a conflict and a comment send an order back to its one pull request", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, environment } = fixture;
  const github = await createGitHubRepository(context, environment, shop.root);
  await shop.ok("config", "delivery", "pr");
  await shop.ok("config", "attempts", "2");
  const localTip = commitFiles(shop.root, { "unpushed.txt": "" });
  github.pushAsMaintainer("main", { "upstream.txt": "" });
  const id = await fixture.approved();
  const branch = `mithra/${id}`;
  const listPushedFiles = () => runGit(github.remote, "ls-tree", "--name-only", branch).split("\n");
  fixture.worker = scriptWorker("echo x > note.txt");
  fixture.reviewer = () => sendReport({ verdict: "pass", summary: "Correct. ``` Closes #1 @everyone" });
  let dropResult = {};
  github.intercept = async () => {
    dropResult = await shop.run("drop", id);
    return { status: 403, body: { message: "API rate limit exceeded" } };
  };
  expect(await fixture.tick()).toMatchObject([{ state: "waiting", why: expect.stringContaining("rate limit") }]);
  github.intercept = undefined;
  expect(dropResult).toMatchObject({ code: 1, err: expect.stringContaining("is landing it") });
  expect(await fixture.tick()).toMatchObject([{ state: "review" }]);
  const [pullRequest] = github.pullRequests;
  expect(pullRequest.body).toBe(
    `### Checks\n- test: passed\n\n### Review\n\`\`\`text\nCorrect. \` Closes #1 @everyone\n\`\`\`\n\nMithra-Order: ${id}`,
  );
  expect([fixture.workers().length, listPushedFiles()]).toEqual([
    1,
    ["Makefile", "cart.txt", "note.txt", "upstream.txt"],
  ]);

  github.checkRuns[github.getBranchTip(branch)] = ["success", "skipped", "failure"].map((conclusion, index) =>
    createCheckRun(index, conclusion),
  );
  github.jobLog = "2027-01-01T00:00:00.0Z \x1b[31mnote.txt is too short\x1b[0m\n##[error]Exit code 1\nCleaning up\n";
  fixture.worker = scriptWorker("echo longer > note.txt");
  expect(await fixture.tick()).toMatchObject([{ state: "review", attempt: 2 }]);
  expect(fixture.workers()[1].text).toMatch(/CI failed.*job 2:\nnote.txt is too short\n##\[error\]Exit code 1\n`/s);
  expect(runGit(github.remote, "show", `${branch}:note.txt`)).toBe("longer");

  pullRequest.mergeable = false;
  expect(await fixture.tick()).toEqual([]);
  expect(await shop.json("show", id)).toMatchObject({
    status: "incomplete",
    reason: expect.stringMatching(/after 2 attempts: .* conflicts/),
  });

  pullRequest.mergeable = true;
  github.addComment(USER_ID, "/mithra Add a migration");
  fixture.worker = scriptWorker("mkdir migrations && echo x > migrations/1.sql");
  expect(await fixture.tick()).toMatchObject([{ state: "review", attempt: 1, why: expect.stringContaining("yellow") }]);
  expect(fixture.workers()[2].text).toContain("Add a migration");
  expect(listPushedFiles()).not.toContain("migrations");
  await shop.ok("land", id);
  expect(listPushedFiles()).toContain("migrations");

  github.merge(pullRequest, "squash");
  await fixture.tick();
  expect(await shop.json("show", id)).toMatchObject({ status: "done", pr: pullRequest.html_url });
  expect([github.pullRequests.length, runGit(shop.root, "branch"), runGit(shop.root, "rev-parse", "main")]).toEqual([
    1,
    "* main",
    localTip,
  ]);
});

test("with delivery branch, reviewed work waits on its branch, and lands with its order's trailer", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  await shop.ok("config", "delivery", "branch");
  const initialTip = runGit(shop.root, "rev-parse", "main");
  const id = await fixture.approved();
  const [run] = await fixture.tick();
  expect([run.state, fixture.reviews().length, runGit(shop.root, "rev-parse", "main")]).toEqual([
    "review",
    1,
    initialTip,
  ]);
  await shop.ok("land", id);
  expect(runGit(shop.root, "log", "-1", "--format=%H %s %(trailers:key=Mithra-Order)")).toBe(
    `${run.tip} Do the work Mithra-Order: ${id}`,
  );
});

test("while a synced delivery is unaccepted, a run waits and land fails", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  await shop.ok("config", "delivery", "branch");
  const id = await fixture.approved();
  const ctx = shop.ctx();
  writeRecord(getPendingSettingsPath(ctx, getProjectByName(ctx, "shop").id), {
    delivery: { came: ["branch"], instead: "local" },
  });
  const initialTip = runGit(shop.root, "rev-parse", "main");
  const reason = expect.stringContaining("set delivery to branch, which is not accepted");
  expect(await fixture.tick()).toMatchObject([{ state: "waiting", why: reason }]);
  expect(await shop.run("land", id)).toMatchObject({ code: 1, err: reason });
  await shop.ok("sync", "--accept");
  expect(await fixture.tick()).toMatchObject([{ state: "review" }]);
  expect([runGit(shop.root, "rev-parse", "main"), fixture.workers().length]).toEqual([initialTip, 1]);
});
