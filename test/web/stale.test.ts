import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveProject } from "../../src/actors/authorization";
import { writeLandingMarker } from "../../src/orders/landing-marker";
import { createTestEnvironment } from "../support/environment";
import { commitFiles, runGit, writeFiles } from "../support/scratch";
import { openDashboard, pollValue } from "./support";

/** Creates a project with one order in `review`, whose branch adds a.txt. */
async function createReviewFixture() {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Add a file");
  const { file } = await shop.json("list");
  writeFiles("/", { [file]: shop.orders().replace("status: proposed", "status: review") });
  runGit(shop.root, "switch", "-qc", `mithra/${id}`);
  const tip = commitFiles(shop.root, { "a.txt": "a\n" });
  runGit(shop.root, "switch", "-q", "main");
  return { environment, shop, id, tip, base: runGit(shop.root, "rev-parse", "main") };
}

test("Land is refused after the order was rewritten, sent back or dropped, and Send back after it landed", async (context) => {
  const { environment, shop, id, base } = await createReviewFixture();
  const page = await openDashboard(context, environment);
  await page.button("Review and land").click();
  for (const [command, message] of [
    [["edit", id, "--body", "Another task"], "(status: review)"],
    [["reopen", id], "(status: proposed)"],
    [["drop", id], "it is dropped"],
  ]) {
    await page.section("Changes").waitFor();
    await shop.ok(...command);
    await page.button("Land on main").click();
    await page.getByText(message).waitFor();
    await page.button("Look again").click();
  }
  expect((await shop.run("land", id)).err).toContain("it is dropped");
  expect(runGit(shop.root, "rev-parse", "main")).toBe(base);

  await page.getByLabel("Send it back").fill("Too short");
  await page.button("Look again").click();
  await page.section("Changes").waitFor();
  expect(await page.getByLabel("Send it back").inputValue()).toBe("Too short");
  await shop.ok("reopen", id);
  await shop.ok("land", id);
  const { landed } = await shop.json("show", id);
  await page.button("Send back").click();
  await page.getByText(`landed as ${landed}`).waitFor();
  expect(await shop.json("show", id)).toMatchObject({ status: "done", landed });
  expect((await shop.json("reopen", id)).body).toContain(landed);
});

test("Send back cancels a landing during its tests, and is refused once the branch is being moved", async (context) => {
  const { environment, shop, id, base } = await createReviewFixture();
  const started = join(environment.dir, "started");
  const released = join(environment.dir, "released");
  await shop.ok("config", "test", `touch ${started}; until [ -e ${released} ]; do sleep 0.05; done`);
  const page = await openDashboard(context, environment);
  await page.button("Review and land").click();
  await page.getByLabel("Send it back").fill("Too short");
  const landing = shop.run("land", id);
  await pollValue(() => existsSync(started)).toBe(true);
  await page.button("Send back").click();
  await page.section("Proposed orders").waitFor();
  writeFiles("/", { [released]: "" });
  expect((await landing).err).toContain("has changed since");
  expect(runGit(shop.root, "rev-parse", "main")).toBe(base);

  const deleteMarker = writeLandingMarker(shop.ctx(), await resolveProject(shop.ctx()), id);
  for (const command of ["reopen", "drop"]) expect((await shop.run(command, id)).err).toContain("is landing it");
  deleteMarker();
  await shop.ok("drop", id);
});
