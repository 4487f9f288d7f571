// Changes that the user makes during a run, and a worker's normal use of its tools.
import { existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callBash, callTool, scriptReplies } from "../support/model";
import { createDeferredReply, createRunFixture, DONE_REPORT, PASS_REVIEW, scriptWorker } from "../support/run-fixture";
import { commitFiles, runGit } from "../support/scratch";

test("an edit during a run prevents its landing, and the next run receives the new text", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  const review = createDeferredReply(PASS_REVIEW);
  fixture.reviewer = review.step;
  const id = await fixture.approved();
  const tick = fixture.tick();
  await review.reached;
  await shop.ok("edit", id, "--body", "Write it in French.");
  review.open();
  expect(await tick).toMatchObject([{ state: "stopped", why: expect.stringContaining("edited") }]);
  expect(existsSync(join(shop.root, `${id}.txt`))).toBe(false);
  fixture.worker = scriptWorker(`echo neuf >> ${id}.txt`);
  expect(await fixture.tick()).toMatchObject([{ state: "landed", attempt: 1 }]);
  expect(fixture.workers()[1].text).toContain("in French");
  expect(runGit(shop.root, "show", `main:${id}.txt`)).toBe("new\nneuf");
});

test.for([
  [["drop"], /dropped/],
  [["release", "--force"], /revoked/],
])("%s stops an order's worker immediately and saves its work", async ([command, expected], context) => {
  const fixture = await createRunFixture(context);
  const pendingReply = createDeferredReply(DONE_REPORT);
  fixture.worker = scriptReplies(callBash("echo half > half.txt"), pendingReply.step);
  const id = await fixture.approved();
  const tick = fixture.tick();
  await pendingReply.reached;
  await fixture.shop.ok(...command, id);
  expect(await tick).toMatchObject([{ state: "stopped", why: expect.stringMatching(expected) }]);
  expect(runGit(fixture.shop.root, "show", `mithra/${id}:half.txt`)).toBe("half");
});

test("a worker can use its file tools and $TMPDIR, and read its own long output, which is removed afterwards", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, environment, model } = fixture;
  runGit(shop.root, "branch", "-m", "master");
  fixture.worker = scriptReplies(
    callTool("Write", { file_path: "src/a b.txt", content: "x\n" }),
    callBash('seq 1 50000 > "$TMPDIR/numbers" && cat "$TMPDIR/numbers"'),
    ({ latest }) => callTool("Read", { file_path: latest.match(/saved to: (.+)/)?.[1], offset: 49_999, limit: 2 }),
    DONE_REPORT,
  );
  await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "landed", target: "master", denied: [] }]);
  expect(model.requests.find(({ turn }) => turn === 3).latest).toContain("50000");
  expect(runGit(shop.root, "show", "master:src/a b.txt")).toBe("x");
  expect(readdirSync(join(environment.home, ".claude/projects"))).toEqual([]);
});

test("a repository that is moved during a run receives the work once it is registered again", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop, environment } = fixture;
  const report = createDeferredReply(DONE_REPORT);
  fixture.worker = scriptReplies(
    callBash("echo a > a.txt && git add -A && git commit -qm a && echo b > b.txt"),
    report.step,
  );
  await fixture.approved();
  const tick = environment.at(environment.home).run("dispatch");
  await report.reached;
  renameSync(shop.root, `${shop.root} moved`);
  report.open();
  expect((await tick).out).toContain("Run mithra list inside a clone of it");
  const moved = environment.at(`${shop.root} moved`);
  await moved.ok("list");
  expect((await moved.json("dispatch")).runs.at(-1)).toMatchObject({ state: "landed" });
  expect(readdirSync(moved.root)).toEqual(expect.arrayContaining(["a.txt", "b.txt"]));
  expect(fixture.workers()).toHaveLength(1);
});

test("a worker resolves the conflict of a reopened order, and landing closes both orders", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  fixture.worker = scriptReplies(callBash("echo theirs > cart.txt"), () => {
    commitFiles(shop.root, { "cart.txt": "mine\n" });
    return DONE_REPORT;
  });
  const id = await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "review" }]);
  expect(await shop.ok("land", id, "--dry-run")).toMatch(/conflicts.*Worker: Made the change.*Request changes/s);
  await shop.ok("reopen", id, "--note", "Keep both lines");
  await shop.ok("approve", id);
  fixture.worker = (request) =>
    scriptWorker(`${request.text.match(/git merge \w+/)?.[0]}; echo both > cart.txt`)(request);
  expect(await fixture.tick()).toMatchObject([{ state: "landed", denied: [] }]);
  expect([runGit(shop.root, "show", "main:cart.txt"), (await shop.json("list")).orders]).toEqual(["both", []]);
});
