// Runs whose target branch or settings change before they land.
import { expect, test } from "vitest";
import { sendReport } from "../support/model";
import { createRunFixture, PASS_REVIEW, scriptWorker } from "../support/run-fixture";
import { commitFiles, runGit } from "../support/scratch";

test.for(["work", "review", "first attempt"])(
  "a run goes to review if main is reset during its %s",
  async (phase, context) => {
    const fixture = await createRunFixture(context);
    const { root } = fixture.shop;
    const expectedTip = runGit(root, "rev-parse", "main");
    const discardedCommit = commitFiles(root, { "mistake.txt": "" });
    const resetMain = () => runGit(root, "reset", "-q", "--hard", expectedTip);
    fixture.worker = (request) => {
      if (phase === "work") resetMain();
      return scriptWorker("echo line >> note.txt")(request);
    };
    fixture.reviewer = () => {
      resetMain();
      return phase === "review" ? PASS_REVIEW : sendReport({ verdict: "fail", summary: "It needs a second line." });
    };
    const id = await fixture.approved();
    const runs = await fixture.tick();
    expect(runs.map(({ state }) => state)).toEqual(phase === "first attempt" ? ["failed", "review"] : ["review"]);
    expect(runs.at(-1).why).toContain(`1 commit that main no longer has (${discardedCommit.slice(0, 7)})`);
    expect(runGit(root, "rev-parse", "main")).toBe(expectedTip);
    expect(runGit(root, "merge-base", discardedCommit, `mithra/${id}`)).toBe(discardedCommit);
  },
);

test.for([
  ["red", "note.txt", "note.txt"],
  ["test", "false", "the tests (false) fail"],
])("a waiting run is verified again after the setting %s has changed", async ([key, value, reason], context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  fixture.worker = scriptWorker("echo line > note.txt");
  fixture.reviewer = async () => {
    await shop.ok("pause");
    return PASS_REVIEW;
  };
  await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "waiting", checked: expect.anything() }]);
  await shop.ok("config", key, value);
  await shop.ok("resume");
  expect(await fixture.tick()).toMatchObject([{ state: "review", why: expect.stringContaining(reason) }]);
  expect([fixture.workers().length, fixture.reviews().length]).toEqual([1, 1]);
});
