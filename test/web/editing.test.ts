import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";
import { runGit, writeFiles } from "../support/scratch";
import { openDashboard, pollValue } from "./support";

const waitForNoDialog = (page) => page.getByRole("dialog").waitFor({ state: "detached" });

test("the order form stores exactly what it shows", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const { file } = await shop.json("list");
  const doneWhen = "\n\n### Done when\n- [x] It works";
  const stored = `## ORDER old\ntitle: Old one\npriority: 1\ndue: 2031-02-10\n\nSome notes.\n\n### Questions\nAsk Kim first.${doneWhen}\n`;
  writeFiles("/", { [file]: stored });
  const page = await openDashboard(context, environment);
  await page.follow("shop");
  const openForm = async () => {
    await page.button("Old one").click();
    await page.button("Edit").click();
  };
  let expected = stored;
  for (const [oldText, newText] of [
    ["notes", "words"],
    [doneWhen, ""],
  ]) {
    await openForm();
    const description = page.getByLabel("Description");
    await pollValue(() => description.inputValue()).toBe(expected.slice(expected.indexOf("Some")).trim());
    await description.fill((await description.inputValue()).replace(oldText, newText));
    await page.button("Save").click();
    await waitForNoDialog(page);
    expected = expected.replace(oldText, newText);
    expect(shop.orders()).toBe(expected);
  }

  await openForm();
  await page.getByLabel("Due").pressSequentially("0231");
  await page.button("Save").click();
  await page.getByText("Due is not a valid date").waitFor();
  expect(shop.orders()).toBe(expected);
  await page.keyboard.press("Escape");

  await page.button("New order").click();
  await page.getByLabel("Title").fill("Child");
  await page.getByLabel("Description").fill("### Done when\n- [ ] From the description");
  await page.getByPlaceholder("One item a line").fill("From the field");
  await page.getByLabel("Epic").fill("old");
  await page.button("File").click();
  await waitForNoDialog(page);
  const { id } = (await shop.json("list")).orders.find(({ title }) => title === "Child");
  expect(await shop.json("show", id)).toMatchObject({
    priority: 3,
    doneWhen: ["From the description", "From the field"],
  });
});

test("a draft survives Back, a reload, a change of page and a stale edit", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Tidy the cart", "--body", "Original");
  const page = await openDashboard(context, environment);
  await page.follow("shop");
  await page.button("New order").click();
  await page.getByLabel("Title").fill("Half a thought");
  await page.goBack();
  await waitForNoDialog(page);
  await page.follow("shop");
  await page.follow("Memory");
  await page.getByLabel("Add a note").fill("Half a note");
  await page.follow("Board");
  await page.reload();
  await page.follow("Memory");
  expect(await page.getByLabel("Add a note").inputValue()).toBe("Half a note");
  await page.button("New order").click();
  expect(await page.getByLabel("Title").inputValue()).toBe("Half a thought");
  await page.button("Discard").click();
  await pollValue(() => page.getByLabel("Title").inputValue()).toBe("");
  await page.keyboard.press("Escape");

  await page.follow("Board");
  await page.button("Tidy the cart").click();
  await page.button("Edit").click();
  await page.getByLabel("Description").fill("My text");
  await shop.ok("edit", id, "--body", "Their text", "--priority", "1");
  await page.getByText("Their text").waitFor();
  await page.button("Save").click();
  await page.getByText("has changed since it was shown").waitFor();
  expect((await shop.json("show", id)).body).toBe("Their text");
  await page.button("Save").click();
  await waitForNoDialog(page);
  expect(await shop.json("show", id)).toMatchObject({ body: "My text", priority: 1 });

  await page.button("Drafts 1").click();
  expect(await page.section("Note for working memory").innerText()).toContain("Half a note");
});

test("a commit disables its buttons while it runs, and closes no other dialog when it ends", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.add("Tidy the cart");
  const started = join(environment.dir, "started");
  const released = join(environment.dir, "released");
  const hook = `#!/bin/sh\ntouch ${started}\nuntil [ -e ${released} ] || [ ! -e ${started} ]; do sleep 0.05; done\n`;
  writeFiles(shop.root, { "a.txt": "a\n", ".git/hooks/pre-commit": hook });
  chmodSync(join(shop.root, ".git/hooks/pre-commit"), 0o755);
  const page = await openDashboard(context, environment);
  await page.follow("shop");
  await page.button("Commit and push…").click();
  await page.getByLabel("Commit message").fill("Add a file");
  await page.button("Look again").click();
  await page.button("Commit").click();
  await pollValue(() => existsSync(started)).toBe(true);
  await page.keyboard.press("Escape");
  await page.button("Commit and push…").click();
  await page.getByText("A commit is in progress").waitFor();
  expect(await page.locator("dialog footer button:enabled").count()).toBe(0);
  await page.keyboard.press("Escape");
  await page.button("New order").click();
  await page.getByLabel("Title").fill("Still typing");
  writeFiles("/", { [released]: "" });
  await page.getByText(/^Committed/).waitFor();
  await page.getByText("Drafts 1").waitFor();
  expect(await page.getByLabel("Title").inputValue()).toBe("Still typing");
  expect(runGit(shop.root, "log", "-1", "--format=%s")).toBe("Add a file");
});

test("an order's dialog answers and decides, but not a decision whose text changed during typing", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Pick a plan", "--art", "decision", "--body", "It costs 5 dollars.");
  await shop.ok("ask", id, "Monthly or yearly?", "--recommend", "Monthly", "--option", "Yearly");
  const page = await openDashboard(context, environment);
  await page.button("Pick a plan").first().click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Yearly" }).waitFor();
  await dialog.getByRole("button", { name: "Yearly" }).click();
  await dialog.getByText("answer: Yearly").waitFor();
  await dialog.getByLabel("Your decision").fill("Yes");
  await shop.ok("edit", id, "--body", "It costs 500 dollars.");
  await dialog.getByText("500 dollars").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("has changed since it was shown").waitFor();
  expect((await shop.json("show", id)).status).toBe("proposed");
  await page.keyboard.press("Enter");
  await page.button("Reopen").waitFor();
  expect(await shop.json("show", id)).toMatchObject({ status: "done", body: expect.stringContaining(": Yes") });
});

test("the dashboard reports a duplicate note, drops memory lines case-sensitively and shows facts untruncated", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  for (const note of ["Use the API", "use the api"]) await shop.ok("note", note);
  await shop.ok("remember", "deploy", "Steps:\n- build\n- upload", "--why", "a long reason ".repeat(40));
  await shop.ok("inbox", "add", "The footer is gone");
  const page = await openDashboard(context, environment);
  await page.button("File").click();
  await page.getByText("It is proposed").waitFor();
  await shop.ok("inbox", "add", "The footer is gone");
  await page.button("File").click();
  await page.getByText(/duplicate of shop-\w+ \(2 copies\). No order was created/).waitFor();

  await page.follow("shop");
  await page.follow("Memory");
  await page.button("Drop - use the api").click();
  await pollValue(() => page.section("Working memory").locator("li p").allInnerTexts()).toEqual(["Use the API"]);
  expect(await page.section("Facts").innerText()).toMatch(/Steps:\n+build\n+upload/);
  expect(await page.getByText("Why: a long").evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(
    0,
  );
});
