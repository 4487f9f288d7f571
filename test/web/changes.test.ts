import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";
import { commitFiles, runGit } from "../support/scratch";
import { openDashboard } from "./support";

test("the dashboard shows a landed order's diff and reverts it", async (context) => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Add a note", "--approve");
  const { checkout } = await shop.json("claim", id, "--worktree");
  commitFiles(checkout, { "note.txt": "first line\n" });
  await shop.ok("land", id);
  const page = await openDashboard(context, environment);
  await page.follow("shop");
  await page.section("Closed").getByText("Add a note").click();
  await page.button("Diff and revert").click();
  await page.getByText("+first line").waitFor();
  await page.button("Revert").click();
  await page.section("Proposed").getByText("Add a note").waitFor();
  expect(runGit(shop.root, "ls-files")).not.toContain("note.txt");
});
