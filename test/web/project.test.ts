import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProject, startHttpServer } from "../portfolio/support";
import { createTestEnvironment } from "../support/environment";
import { runGit, writeFiles } from "../support/scratch";
import { openDashboard, pollValue } from "./support";

test("the board creates and edits orders, and preserves manual formatting in ORDERS.md", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo("Küche & Co");
  const { project, file } = await shop.json("list");
  const originalText = "## ORDER old\n* **Priority:** high\nowner: Kim\ntitle: Old one\n\nSome   notes.\n";
  writeFiles("/", { [file]: `${originalText}\n## ORDER broken\nstatus: soonish\n` });
  const page = await openDashboard(context, environment);
  await page.getByText(/ORDERS.md line 9: broken: status/).waitFor();
  await page.follow(project);
  await page.button("Old one").click();
  await page.button("Edit").click();
  await page.getByLabel("Title").fill("Older one");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(readFileSync(file, "utf8")).toContain(originalText.replace("Old", "Older"));

  await page.keyboard.press("n");
  await page.keyboard.type("Speed up search");
  await page.getByLabel("Done when").fill("It is quick\nIt is right");
  await page.getByLabel("Files").fill("/etc");
  await page.button("File and approve").click();
  await page.getByText("files are relative to the top").waitFor();
  await page.getByLabel("Files").fill("src/**, docs/*.md");
  await page.button("File and approve").click();
  await page.section("Approved").getByText("Speed up search").waitFor();
  expect(await shop.json("next")).toMatchObject({
    origin: "person",
    files: ["src/**", "docs/*.md"],
    doneWhen: ["It is quick", "It is right"],
  });
  await page.button("Speed up search").click();
  await page.button("Edit").click();
  await page.getByLabel("Start", { exact: true }).fill("31.1.2999 10pm");
  await page.getByLabel("Repeat").fill("Weekly");
  await page.button("Save").click();
  await page.section("Approved").getByText("starts at 2999-01-31 22:00 UTC").waitFor();
  await page.section("Approved").getByText("repeat weekly").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type("NOTES");
  await pollValue(() => page.locator(".card .link").allInnerTexts()).toEqual(["Older one"]);
});

test("the project page shows claims, the room, handoffs and memory usage", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Tidy the cart");
  const session = await shop.session();
  await session.ok("handoff", "--next", "Look at the totals");
  await session.ok("claim", id);
  const page = await openDashboard(context, environment);
  await page.follow("shop");
  await page.section("In progress").getByText(`session ${session.key}`).waitFor();
  await page.follow("Team");
  expect(await page.section("At work").innerText()).toMatch(new RegExp(`holds\\s+${id}`));
  expect(await page.section("Handoffs").innerText()).toContain("Look at the totals");
  await page.getByLabel("Say something").fill("@all leave the prices alone");
  await page.keyboard.press("Enter");
  await page.section("Room").getByText("leave the prices").waitFor();
  expect((await session.bash("ls")).context).toContain("leave the prices alone");
  await session.kill();
  await page.getByText("Nobody is at work here").waitFor();

  await page.follow("Memory");
  await page.getByLabel("Add a note").fill("x".repeat(498));
  await page.keyboard.press("Enter");
  await pollValue(() => page.getByRole("meter").evaluate((meter) => meter.value / meter.max)).toBe(0.25);
});

test("the portfolio ranks projects, and marks inactivity and a failed health check", async (context) => {
  const environment = createTestEnvironment();
  await createProject(environment, "blog", { days: 40, orders: ["Mend the feed"] });
  const shop = await createProject(environment, "shop", {
    focus: 1,
    url: await startHttpServer((_, response) => response.writeHead(503).end()),
  });
  const page = await openDashboard(context, environment);
  await page.keyboard.press("2");
  await pollValue(() => page.locator("main li").allInnerTexts()).toEqual([
    expect.stringMatching(/shop\s+site down: 503.*1 commit in 4 weeks/s),
    expect.stringMatching(/blog\s+quiet for 40 days.*40 days untouched.*Mend the feed/s),
  ]);
  await shop.add("Add a wish list");
  await page.getByText("Add a wish list").waitFor();
});

test("commit and push shows the diff first, and every page fits a narrow window", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const remote = join(environment.dir, "remote.git");
  runGit(environment.dir, "init", "-q", "--bare", remote);
  runGit(shop.root, "remote", "add", "origin", remote);
  await shop.add(`A long word: ${"w".repeat(200)}`);
  writeFiles(shop.root, { "a b.txt": "seen\u202e\n", ".env.production": "KEY=hush\n" });
  const page = await openDashboard(context, environment);
  await page.setViewportSize({ width: 360, height: 700 });
  for (const link of ["Portfolio", "Runs and goals", "Waiting for you", "shop", "Team", "Memory"]) {
    await page.follow(link);
    await page.locator("main :is(section, li)").first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(360);
  }
  await page.button("Commit and push…").click();
  await page.getByLabel("Commit message").fill("Add a file");
  const dialogText = await page.getByRole("dialog").innerText();
  expect(dialogText).toMatch(/\.env\.production is left out.*a b\.txt.*\+seen‹U\+202E›/s);
  expect(dialogText).not.toContain("hush");
  await page.button("Commit and push to origin/main").click();
  await page.getByText("Pushed to origin/main").waitFor();
  expect(runGit(remote, "show", "--format=%s", "--name-only", "main")).toBe("Add a file\n\na b.txt");
});
