// A home directory written by release 0.10.0 opens whole.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runGit } from "../support/scratch";
import { restoreReleasedHome } from "./released-home";

test("orders, memory, settings, a pause, a run, a goal and the sync state of 0.10.0 are read unchanged", async (context) => {
  const { shop, environment, files } = await restoreReleasedHome(context);
  const [list, facts, config, runs, goal, inbox, plan] = await Promise.all([
    shop.json("list", "--all"),
    shop.ok("recall"),
    shop.json("config"),
    shop.json("runs"),
    shop.json("goal", "status", "goal-zxfzt"),
    shop.ok("inbox", "list"),
    shop.json("dispatch", "--dry-run"),
  ]);
  expect(list.problems).toEqual([]);
  expect(list.orders.map(({ title, status }) => `${title}: ${status}`).sort()).toEqual([
    "Add a gift note column: review",
    "Add note a: done",
    "Add note b: approved",
    "Choose a payment provider: proposed",
    "Send a receipt: proposed",
    "Take notes: approved",
    "Trim coupon codes: proposed",
    "Write the README: done",
  ]);
  expect(list.orders.find(({ id }) => id === "typed")).toMatchObject({
    body: expect.stringContaining("Größe zählt."),
    questions: [{ question: "Also lower-case them?", recommend: "Yes" }],
  });
  expect(facts).toMatch(/Prices are stored in cents.*Sam uses tabs/s);
  expect(config).toMatchObject({ dailyUsd: 25, red: ["billing/**"], dispatcher: "desk" });
  expect(runs.runs).toMatchObject([{ order: "migrate", state: "review", tests: "passed" }, { state: "landed" }]);
  expect(runs.holds).toMatchObject([{ kind: "pause" }]);
  expect(goal.pieces).toMatchObject([
    { key: "a", state: "done" },
    { key: "b", state: "yours" },
  ]);
  expect(inbox).toContain("The upload box stutters");
  expect(plan.start).toEqual([]);
  expect(await shop.ok("brief")).toMatch(/^(?=.*no deploys on Friday)(?=.*Trim its input)/s);
  expect(await shop.ok("room")).toContain("Deploy is frozen");
  for (const path of Object.keys(files).filter((path) => !path.startsWith("run/")))
    expect(readFileSync(join(environment.mithra, path), "utf8"), path).toBe(files[path]);
});

test("the review, the goal and the sync remote of 0.10.0 stay usable", async (context) => {
  const { shop, environment } = await restoreReleasedHome(context);
  await shop.ok("resume");
  await shop.ok("land", "migrate");
  await shop.ok("drop", "shop-9ewjh");
  await shop.ok("land", "goal-zxfzt");
  await shop.ok("sync");
  expect(runGit(shop.root, "ls-files").split("\n")).toEqual(["Makefile", "a.txt", "cart.txt", "migrations/001.sql"]);
  const remote = join(environment.dir, "board.git");
  expect(runGit(remote, "show", "main:projects/shop/ARCHIVE.md")).toContain("Add a gift note column");
  expect(runGit(remote, "ls-tree", "--name-only", "main:machines")).toBe("gjsb2yxavdc3");
});
