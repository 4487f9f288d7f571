import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";
import { createGoalFixture, createPiece } from "../support/goals";
import { callBash, scriptReplies, sendReport } from "../support/model";
import { createRunFixture, DONE_REPORT, SHOP, scriptWorker } from "../support/run-fixture";
import { commitFiles, runGit } from "../support/scratch";
import { openDashboard, pollValue, startDashboard } from "./support";

test("a question appears without a reload, and clicking the recommended answer unblocks its order", async (context) => {
  const environment = createTestEnvironment();
  const page = await openDashboard(context, environment);
  await page.getByText("No projects yet").waitFor();
  const shop = environment.repo();
  const id = await shop.add("Send receipts", "--approve");
  await page.getByText("Nothing waits for you").waitFor();
  await shop.ok("ask", id, "Which format?", "--recommend", "PDF", "--option", "HTML");
  expect(await shop.json("next")).toBeNull();
  await pollValue(() => page.title()).toBe("(1) Mithra");
  await page.button("PDF").click();
  await page.getByText("Nothing waits for you").waitFor();
  expect(await shop.json("next")).toMatchObject({ id, questions: [{ answer: "PDF" }] });
});

test("the keyboard alone approves, decides and files a note", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const decision = await shop.add("Pick a name", "--art", "decision");
  const proposed = await shop.add("Tidy the cart");
  await shop.ok("inbox", "add", "The footer is gone");
  const page = await openDashboard(context, environment);
  const pressKeys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.section("Unsorted mail").waitFor();
  await pressKeys("j", "Tab", "Tab");
  await page.keyboard.type("Call it jk1\n");
  await page.section("Decisions").waitFor({ state: "detached" });
  await pressKeys("j", "Tab", "Tab", "Enter");
  await page.section("Proposed orders").waitFor({ state: "detached" });
  await pressKeys("j", "Tab", "Tab", "Tab", "Enter");
  await page.section("Unsorted mail").waitFor({ state: "detached" });
  expect((await shop.json("list", "--all")).orders).toMatchObject([
    { id: proposed, status: "approved" },
    { title: "The footer is gone", origin: "inbox", status: "proposed" },
    { id: decision, status: "done", body: expect.stringContaining("Call it jk1") },
  ]);
});

test("an order that changed after it was shown is neither approved, answered nor overwritten", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Tidy the cart");
  await shop.ok("ask", id, "Now?", "--recommend", "yes");
  const dashboard = await (await startDashboard(environment)).logIn();
  const { shown } = await dashboard.call("order", { project: "shop", id });
  await shop.ok("edit", id, "--art", "autonomous", "--body", "And much else.");
  const before = shop.orders();
  for (const action of ["approve", "answer", "edit"]) {
    const { error } = await dashboard.call(action, {
      project: "shop",
      id,
      shown,
      text: "yes",
      order: { body: "Mine" },
    });
    expect(error).toMatch(/has changed since it was shown/);
  }
  expect(shop.orders()).toBe(before);
});

test("allowing a yellow call resumes the waiting worker, and the run's progress is displayed", async (context) => {
  const fixture = await createRunFixture(context, {
    ...SHOP,
    Makefile: `${SHOP.Makefile}migrate:\n\t@echo migrated\n`,
  });
  fixture.worker = scriptReplies(callBash("make migrate && touch a.txt"), DONE_REPORT);
  await fixture.approved("Move the data");
  const page = await openDashboard(context, fixture.environment);
  const tick = fixture.tick();
  const call = page.section("Workers are waiting");
  expect(await call.innerText()).toMatch(/parks in \d:\d\d\s+make migrate && touch a.txt/);
  await page.follow("Runs and goals");
  await pollValue(() => page.locator("[aria-current=step]").innerText()).toBe("work");
  await page.section("Runs").getByText("waits for your answer").waitFor();
  await page.follow("Waiting for you");
  await page.button("Allow").click();
  expect(await tick).toMatchObject([{ state: "landed", denied: [] }]);
  expect(fixture.model.requests.some(({ results }) => results[0]?.text === "migrated")).toBe(true);

  await page.follow("Runs and goals");
  await page.getByRole("img", { name: /\$0\.\d\d in 1 run/ }).waitFor();
  await page.button("Pause").click();
  await page.getByText("runs are paused").waitFor();
  expect((await fixture.shop.json("runs")).holds).toMatchObject([{ kind: "pause" }]);
  await page.button("Resume").click();
  await page.button("Pause").waitFor();
  await page.button("Move the data").click();
  expect(await page.section("Worker").innerText()).toContain("Bash: make migrate");
});

test("Land moves the default branch, but only to the diff that was shown", async (context) => {
  const fixture = await createRunFixture(context, {
    ...SHOP,
    Makefile: "test:\n\t@seq 9000; printf '\\033[32m12\\033[0m carts pass\\n'\n",
  });
  const { root } = fixture.shop;
  fixture.worker = scriptWorker("mkdir migrations && echo 'add column size' > migrations/1.sql");
  const id = await fixture.approved();
  const before = runGit(root, "rev-parse", "main");
  const [{ branch }] = await fixture.tick();
  const page = await openDashboard(context, fixture.environment);
  await page.button("Review and land").click();
  expect(await page.section("Changes").innerText()).toMatch(/migrations\/1.sql.*\+add column size/s);
  expect(await page.section("Test output").innerText()).toMatch(
    /omitted. Full log: \/\S+test.log\].*9000\n12 carts pass/s,
  );

  runGit(root, "switch", "-q", branch);
  const tip = commitFiles(root, { "late.txt": "unseen\n" });
  runGit(root, "switch", "-q", "main");
  await page.button("Land on main").click();
  await page.getByText("has changed since its diff was shown").waitFor();
  expect(runGit(root, "rev-parse", "main")).toBe(before);

  await page.keyboard.press("Escape");
  await page.button("Review and land").click();
  expect(await page.section("Test output").innerText()).toContain("The branch has changed since");
  expect(await page.getByRole("dialog").innerText()).not.toMatch(/carts pass|Made the change/);
  await page.button("Land on main").click();
  await page.getByText("Nothing waits for you").waitFor();
  expect([runGit(root, "rev-parse", "main"), (await fixture.shop.json("show", id)).status]).toEqual([tip, "done"]);
  await page.follow("Runs and goals");
  expect(await page.locator(".tile", { hasText: "Landed today" }).innerText()).toMatch(/1\s+\(0 of \d+ unattended\)/);
});

test("a blocked run's order waits for the user, who can run it again", async (context) => {
  const fixture = await createRunFixture(context);
  fixture.worker = scriptReplies(sendReport({ status: "blocked", summary: "The API key is missing." }));
  const id = await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "blocked" }]);
  expect(await fixture.shop.ok("brief")).toMatch(/Waiting for .*1 blocked/);
  const page = await openDashboard(context, fixture.environment);
  expect(await page.section("Blocked").innerText()).toContain("The API key is missing.");
  await pollValue(() => page.title()).toBe("(1) Mithra");
  await page.button("Run again").click();
  await page.getByText("Nothing waits for you").waitFor();
  expect(await fixture.shop.json("show", id)).toMatchObject({ status: "approved", art: "autonomous" });
});

test("a goal lists its pieces and can be landed from the home page", async (context) => {
  const fixture = await createGoalFixture(context);
  const { id } = await fixture.finish(createPiece("a"), createPiece("b", { zone: "red" }));
  const page = await openDashboard(context, fixture.environment);
  await page.follow("Runs and goals");
  await pollValue(() => page.section("Goals").innerText()).toMatch(/done\s+a\b.*yours.*Next.*mithra land goal-/s);
  await page.follow("Waiting for you");
  // Submitting a decision here would close the red piece as done.
  await page.button("I have done it").waitFor();
  expect(await page.getByLabel("Your decision").count()).toBe(0);
  await page.section("Goals to land").getByRole("button", { name: "Review and land" }).click();
  await page.getByRole("dialog").getByText("+new").waitFor();
  await page.button("Land").click();
  await page.getByText("Landed on main of shop").waitFor();
  expect([runGit(fixture.shop.root, "show", "main:a.txt"), (await fixture.status(id)).branches]).toEqual(["new", []]);
});

test("HTML and javascript: links in titles, mail, diffs, logs and the room stay text", async (context) => {
  const html = "<img src=x onerror=alert(1)><a href=javascript:alert(2)>a</a> [b](javascript:alert(3))";
  const fixture = await createRunFixture(context, { "test.sh": `echo '${html}'\n` });
  const { shop } = fixture;
  await shop.ok("config", "test", "sh test.sh");
  fixture.worker = scriptWorker(`mkdir migrations && echo '${html}' > 'migrations/<b>1.sql'`);
  await fixture.approved(`Run ${html}`);
  await fixture.tick();
  await shop.ok("ask", await shop.add(`Order ${html}`, "--body", html), html, "--recommend", html);
  await shop.ok("say", html);
  await shop.ok("remember", "key", html);
  await shop.ok("inbox", "add", { input: `From: a@example.com\nTo: b@example.com\nSubject: Mail ${html}\n\n${html}` });
  const page = await openDashboard(context, fixture.environment);
  const expectEscapedText = async (locator) => {
    await pollValue(() => locator.innerText()).toContain(html);
    expect(await page.locator("body img, a:not([href^='#/'])").count()).toBe(0);
    await page.keyboard.press("Escape");
  };
  await expectEscapedText(page.section("Questions"));
  for (const name of [`Order ${html}`, `Mail ${html}`]) {
    await page.button(name).first().click();
    await expectEscapedText(page.locator(".dialog-body"));
  }
  for (const part of ["Changes", "Test output"]) {
    await page.button("Review and land").click();
    await expectEscapedText(page.section(part));
  }
  await page.follow("Runs and goals");
  await page.button(`Run ${html}`).click();
  await expectEscapedText(page.section("Worker"));
  for (const [link, part] of [
    ["shop", "Proposed"],
    ["Team", "Room"],
    ["Memory", "Facts"],
  ]) {
    await page.follow(link);
    await expectEscapedText(page.section(part));
  }
});
