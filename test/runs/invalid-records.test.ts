import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getProjectSettings } from "../../src/config/settings";
import { isQuotaExhausted } from "../../src/inbox/limits";
import { getProjectByName } from "../../src/projects/registry";
import { withBudget } from "../../src/runs/budget";
import { formatLocalDate } from "../../src/system/clock";
import { createTestEnvironment } from "../support/environment";
import { writeFiles } from "../support/scratch";

async function createProject() {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const order = await shop.add("Add a note", "--art", "autonomous", "--approve");
  const project = getProjectByName(shop.ctx(), "shop");
  const writeRecords = (files) => writeFiles(join(environment.mithra, "run"), files);
  const getSkipReason = async () => (await shop.json("dispatch", "--dry-run")).skip[0]?.why;
  return { environment, shop, order, project, writeRecords, getSkipReason };
}

test("an invalid pause remains active until resume", async () => {
  const { shop, project, writeRecords, getSkipReason } = await createProject();
  for (const [scope, content] of [
    ["machine", '{"kind":"pause"}'],
    [project.id, ""],
  ]) {
    writeRecords({ [`holds/${scope}.pause.json`]: content });
    expect(await getSkipReason()).toMatch(new RegExp(`runs are paused: .*${scope}.pause.json is invalid`));
    expect((await shop.json("resume")).lifted).toHaveLength(1);
  }
  expect((await shop.json("runs")).holds).toEqual([]);
});

test.for([`runs/${formatLocalDate(Date.now())}/abcdef/run.json`, "work/shop.json"])(
  "an invalid %s stops spending",
  async (file) => {
    const { shop, writeRecords } = await createProject();
    writeRecords({ [file]: '{"usd":"15"}' });
    expect((await withBudget(shop.ctx(), "sorter", 0.01, async () => {})).refused).toContain(`${file} is invalid`);
    expect((await shop.json("runs")).runs).toEqual([]);
  },
);

test("an invalid list of unaccepted settings leaves every command unaccepted", async () => {
  const { shop, project, writeRecords, getSkipReason } = await createProject();
  await shop.ok("config", "test", "./from-another-machine");
  await shop.ok("config", "green", "deploy/**");
  writeRecords({ [`unaccepted/${project.id}.json`]: '{"test":{"came":"./from-another-machine"}}' });
  expect(getProjectSettings(shop.ctx(), project)).toMatchObject({ test: undefined, green: [] });
  expect(await getSkipReason()).toMatch(/is invalid.*mithra sync --accept/);
  expect(await shop.ok("sync", "--accept")).toContain("./from-another-machine");
  expect(getProjectSettings(shop.ctx(), project).test).toBe("./from-another-machine");
});

test("while the red list cannot be read, the guard asks about every file and names the cause", async () => {
  const { shop } = await createProject();
  await shop.ok("config", "red", "db/**");
  const valid = readFileSync(join(shop.folder, "project.md"), "utf8");
  const session = await shop.session();
  const variants = [
    Buffer.from(`\ufeff${valid}`, "utf16le"),
    valid.replace(/^red:.*(\n +- .*)*/m, "red: [db/**,"),
    valid.replace(/^red:.*(\n +- .*)*/m, "red:\n  paths: db/**"),
  ];
  for (const content of variants) {
    writeFiles(shop.folder, { "project.md": content });
    const { permission, reason } = await session.edit("db/schema.sql");
    expect([permission, reason]).toEqual(["ask", expect.stringMatching(/cannot be read: .*project\.md/)]);
  }
  writeFiles(shop.folder, { "project.md": valid });
  expect((await session.edit("cart.txt")).permission).toBeUndefined();
});

test("invalid claims, allowances, sync links and locations remove no restriction", async () => {
  const { environment, shop, order, project, writeRecords } = await createProject();
  const session = await shop.session();
  await session.ok("claim", order);
  const [claim] = readdirSync(join(environment.mithra, "run/claims", project.id));
  writeRecords({ [`claims/${project.id}/${claim}`]: "{}", "inbox/today.json": "{}" });
  expect((await shop.json("show", order)).claim.holder).toBe(session.key);
  expect(isQuotaExhausted(shop.ctx(), "sorterCalls")).toBe(true);

  writeRecords({ "projects.json": "[{}]" });
  expect(await session.edit("cart.txt")).toMatchObject({
    permission: "deny",
    reason: expect.stringContaining("projects.json is invalid"),
  });
  await session.run("doctor");
  expect((await session.edit("cart.txt")).permission).toBeUndefined();
  expect(await shop.ok("list")).toContain(order);

  await session.ok("release", order);
  writeRecords({ "sync/link.json": "{}" });
  expect(await shop.run("run", order)).toMatchObject({ code: 1, err: expect.stringContaining("link.json is invalid") });
});
