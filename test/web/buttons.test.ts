import { join } from "node:path";
import { expect, test } from "vitest";
import { formatCallQuestion, parseCallQuestion } from "../../src/guard/worker-state";
import { readSuspensions, recordBackoff, setPause } from "../../src/runs/suspensions";
import { getSyncPath, readNotices, writeSyncState } from "../../src/sync/state";
import { createTestEnvironment } from "../support/environment";
import { createGoalFixture, createPiece, createPlan } from "../support/goals";
import { createDeferredReply, createRunFixture } from "../support/run-fixture";
import { commitFiles, runGit, writeFiles } from "../support/scratch";
import { openDashboard, pollValue, startDashboard } from "./support";

test("Stop ends a run, and Send back returns a branch with its note", async (context) => {
  const fixture = await createRunFixture(context);
  const deferredReply = createDeferredReply("never");
  fixture.worker = deferredReply.step;
  const id = await fixture.approved("Move the data");
  const page = await openDashboard(context, fixture.environment);
  const tick = fixture.tick();
  await deferredReply.reached;
  await page.follow("Runs and goals");
  await page.button("Stop").click();
  expect(await tick).toMatchObject([{ state: "stopped" }]);
  deferredReply.open();

  const { root } = fixture.shop;
  runGit(root, "switch", "-qC", `mithra/${id}`);
  commitFiles(root, { "a.txt": "a\n" });
  runGit(root, "switch", "-q", "main");
  const { file } = await fixture.shop.json("list");
  writeFiles("/", { [file]: fixture.shop.orders().replace("status: proposed", "status: review") });
  await page.follow("Waiting for you");
  await page.button("Review and land").click();
  await page.getByLabel("Send it back").fill("Too short");
  await page.button("Send back").click();
  await page.section("Proposed orders").waitFor();
  expect((await fixture.shop.json("show", id)).body).toContain("Too short");
});

test("Try now clears only the backoff, and Give up drops a goal", async (context) => {
  const fixture = await createGoalFixture(context);
  const ctx = fixture.shop.ctx();
  setPause(ctx, "you paused them", Date.now());
  recordBackoff(ctx, "the model is busy", Date.now());
  const id = await fixture.start(createPlan(createPiece("a")));
  const page = await openDashboard(context, fixture.environment);
  await page.follow("Runs and goals");
  await page.button("Try now").click();
  await pollValue(() => readSuspensions(ctx)).toMatchObject([{ kind: "pause" }]);
  await page.button("Give up").click();
  await page.getByText("No goal is open").waitFor();
  expect((await fixture.status(id)).state).toBe("dropped");
});

test("buttons release, close and reopen orders, and delete notes and facts", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Tidy the cart", "--due", "2031-01-02", "--files", "src/*.{a,b}");
  await shop.ok("claim", id);
  await shop.ok("remember", "money", "Whole\u200b cents");
  await shop.ok("note", "No deploys");
  await shop.ok("inbox", "add", "Cheap pills");
  const page = await openDashboard(context, environment);
  await page.section("Unsorted mail").getByRole("button", { name: "Drop" }).click();
  await page.section("Unsorted mail").waitFor({ state: "detached" });
  await page.follow("shop");
  const clickDialogButtons = async (column, ...buttons) => {
    await page.section(column).getByText("Tidy the cart").click();
    for (const name of buttons) await page.button(name).click();
  };
  await clickDialogButtons("In progress", "Take the claim away", "Edit");
  await page.getByLabel("Due").fill("");
  await page.getByLabel("Files").fill("src/*.{a,b}, docs/**");
  await page.button("Save").click();
  await clickDialogButtons("Proposed", "Mark done");
  await clickDialogButtons("Closed", "Reopen");
  await clickDialogButtons("Proposed", "Drop");
  await page.section("Closed").getByText("dropped").waitFor();
  const { due, files } = await shop.json("show", id);
  expect([due, files]).toEqual([undefined, ["src/*.{a,b}", "docs/**"]]);

  await page.follow("Memory");
  await page.getByText("Whole‹U+200B› cents").waitFor();
  await page.button("Forget money").click();
  await page.getByText("Nothing is remembered yet").waitFor();
  await page.button("Drop - No deploys").click();
  await page.getByText("0 of 2,000").waitFor();
});

test("the home page shows sync failures, and merge notices until they are dismissed", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  runGit(environment.dir, "init", "-q", "--bare", "board.git");
  await shop.ok("sync", join(environment.dir, "board.git"));
  const ctx = shop.ctx();
  writeSyncState(ctx, { succeeded: Date.now(), failure: "https://me:hush@example.com/board refused" });
  writeFiles(getSyncPath(ctx), { "notices.json": JSON.stringify(["Kept both titles", "Renamed an order"]) });
  const page = await openDashboard(context, environment);
  expect(await page.section("Shared board").innerText()).toMatch(
    /out of date.*https:\/\/example.com\/board refused.*Renamed.*Kept/s,
  );
  await page.button("Dismiss").first().click();
  await pollValue(() => readNotices(ctx)).toEqual(["Kept both titles"]);
  // The click started a sync, which succeeds.
  await page.getByText("out of date").waitFor({ state: "detached" });
  await shop.ok("sync");
});

test("approving an epic is refused if a child order was added after it was displayed", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Redo the cart");
  const dashboard = await (await startDashboard(environment)).logIn();
  const { shown } = await dashboard.call("order", { project: "shop", id });
  await shop.add("Unseen work", "--art", "autonomous", "--epic", id);
  expect((await dashboard.call("approve", { project: "shop", id, shown })).error).toMatch(/has changed since/);
  expect((await dashboard.call("waiting", { most: 8 })).proposed.items).toContainEqual(
    expect.objectContaining({ id, brings: 1 }),
  );
});

test("a yellow call is shown exactly as the worker wrote it", () => {
  const call = 'printf "a\\tb? " \t"c"\nmake migrate';
  expect(parseCallQuestion(formatCallQuestion(call, 'runs "what? "'))?.text).toBe(call);
});
