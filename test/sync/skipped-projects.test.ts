import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createMachines, syncAll } from "../support/machines";
import { runGit, writeFiles } from "../support/scratch";

const ORDERS = "projects/shop/ORDERS.md";
const listOrderSummaries = async (terminal, ...args) =>
  (await terminal.json("list", ...args)).orders.map(({ title, priority }) => `${title} ${priority}`).sort();

test("a non-UTF-8 orders file skips only its project, which merges after the file is fixed", async () => {
  const { machines, tip } = await createMachines(["a", "b"]);
  const [a, b] = machines;
  const id = await a.add("Cart");
  await syncAll(a, b);
  const edited = `${a.read(ORDERS)}\n## ORDER 1\ntitle: Café\n`;
  const latin1Bytes = Buffer.from(edited, "latin1");
  a.write({ [ORDERS]: latin1Bytes, "logo.bin": latin1Bytes });
  await a.environment.repo("blog").add("Post");
  await b.ok("edit", id, "--priority", "1");
  await b.sync();
  expect(await a.sync()).toMatch(/shop is not synced.*ORDERS.md is not UTF-8/);
  await b.add("Till");
  await syncAll(b, a);
  expect([await listOrderSummaries(b), await listOrderSummaries(b, "--project", "blog")]).toEqual([
    ["Cart 1", "Till 3"],
    ["Post 3"],
  ]);
  expect([readFileSync(a.board(ORDERS)), readFileSync(b.board("logo.bin"))]).toEqual([latin1Bytes, latin1Bytes]);
  const readHeads = () => [tip(), runGit(a.board(), "rev-parse", "HEAD")];
  const before = readHeads();
  await a.sync();
  expect(readHeads()).toEqual(before);

  a.write({ [ORDERS]: edited });
  expect(await a.sync()).not.toMatch(/not synced|question/);
  await b.sync();
  for (const machine of machines) expect(await listOrderSummaries(machine)).toEqual(["Café 3", "Cart 1", "Till 3"]);
});

test("invalid local or remote settings skip only their project and block its runs", async () => {
  const { machines, pushByHand } = await createMachines(["a"], { joined: false });
  const [a] = machines;
  const shop = a.clone();
  await shop.add("Cart");
  const path = "projects/shop/project.md";
  const validSettings = a.read(path).replace("---\n", "---\ndispatcher: a\n");
  const invalidSettings = validSettings.replace("---\n", "---\nred: [\n");
  a.write({ [path]: invalidSettings });
  expect(await a.connect()).toContain("shop is not synced");
  a.write({ [path]: validSettings });
  expect(await a.sync()).not.toMatch(/not synced|removed/);

  pushByHand((board) => writeFiles(board, { [path]: invalidSettings, "WORKING_MEMORY.md": "- new\n" }));
  expect(await a.sync()).toMatch(/shop is not synced.*board.git/);
  expect([a.read(path), a.read("WORKING_MEMORY.md")]).toEqual([validSettings, "- new\n"]);
  a.edit(ORDERS, /proposed(\s+art:) dialogue/, "approved$1 autonomous");
  expect(await shop.ok("dispatch", "--dry-run")).toContain("shop is not synced");
  expect((await shop.run("doctor")).out).toContain("shop is not synced");
});
