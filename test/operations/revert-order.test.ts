import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment, MITHRA } from "../support/environment";
import { commitFiles, runGit } from "../support/scratch";

/** Returns a repository in which the repeating order `note` has two commits in a worktree. */
async function createOrderFixture() {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", { "cart.txt": "one\n" });
  await shop.writeOrders("## ORDER note\ntitle: Add a note\nstatus: approved\nart: dialogue\nrepeat: weekly\n");
  const { checkout } = await shop.json("claim", "note", "--worktree");
  commitFiles(checkout, { "note.txt": "first\n" });
  commitFiles(checkout, { "cart.txt": "two\n" });
  const getMainTip = () => runGit(shop.root, "rev-parse", "main");
  const getStatus = async () => (await shop.json("show", "note")).status;
  return { shop, checkout, getMainTip, getStatus };
}

test("revert undoes every commit of an order and keeps later work, unless it conflicts or fails the checks", async () => {
  const { shop, getMainTip, getStatus } = await createOrderFixture();
  expect((await shop.run("revert", "note")).err).toContain("it is approved, not done");
  await shop.ok("land", "note");
  expect(runGit(shop.root, "log", "-1", "--format=%(trailers:key=Mithra-Order)")).toBe("Mithra-Order: note");
  const conflictingTip = commitFiles(shop.root, { "cart.txt": "three\n", "later.txt": "" });
  expect((await shop.ok("diff", "note")).match(/^[+-]\w+/gm)).toEqual(["-one", "+two", "+first"]);
  const ordersBefore = shop.orders();
  expect((await shop.run("revert", "note")).err).toMatch(
    /conflicts with later changes on main in cart.txt. Nothing was/,
  );
  expect([getMainTip(), shop.orders(), runGit(shop.root, "status", "-s")]).toEqual([conflictingTip, ordersBefore, ""]);

  const tip = commitFiles(shop.root, { "cart.txt": "two\n" });
  await shop.ok("config", "test", "test -e note.txt");
  expect((await shop.run("revert", "note")).err).toContain("fails with the revert of note merged");
  expect([getMainTip(), await getStatus()]).toEqual([tip, "done"]);
  await shop.ok("config", "test", "true");
  const session = await shop.session();
  expect((await session.bash("mithra revert note")).permission).toBe("ask");
  expect(await shop.ok("revert", "note")).toContain("Reverted note on main");
  expect([runGit(shop.root, "ls-files"), readFileSync(join(shop.root, "cart.txt"), "utf8"), await getStatus()]).toEqual(
    ["cart.txt\nlater.txt", "one\n", "proposed"],
  );
  const successor = (await shop.json("list", "--all")).orders.find(({ id }) => id !== "note");
  expect([successor.status, successor.commits]).toEqual(["proposed", undefined]);
});

test("with delivery branch, a session's land and a revert wait in review until the user lands them", async () => {
  const { shop, getMainTip, getStatus } = await createOrderFixture();
  await shop.ok("config", "delivery", "branch");
  const initialTip = getMainTip();
  const session = await shop.session();
  expect(await session.ok("land", "note")).toContain("waits in review on its branch");
  expect([getMainTip(), await getStatus()]).toEqual([initialTip, "review"]);
  const { commit } = await shop.json("land", "note");
  const { revertOrder } = await shop.json("revert", "note");
  expect([getMainTip(), await getStatus()]).toEqual([commit, "done"]);
  await shop.ok("land", revertOrder);
  expect([runGit(shop.root, "diff", initialTip, "main"), await getStatus()]).toEqual(["", "proposed"]);
});

test("dropping a goal during the checks of its landing cancels the landing", async () => {
  const { shop, getMainTip } = await createOrderFixture();
  runGit(shop.root, "branch", "mithra/goal-g1", "main");
  await shop.writeOrders("## ORDER note\ntitle: Add a note\nstatus: approved\nart: dialogue\ngoal: goal-g1\n");
  await shop.ok("land", "note");
  const initialTip = getMainTip();
  await shop.ok("config", "test", `cd '${shop.root}' && '${process.execPath}' '${MITHRA}' goal drop goal-g1`);
  expect((await shop.run("land", "goal-g1")).err).toContain("note became dropped during the checks");
  expect(getMainTip()).toBe(initialTip);
});
