import { expect, test } from "vitest";
import { DAY_MS } from "../../src/system/clock";
import { getClientEnv } from "../support/client";
import { getClockOffsetEnv } from "../support/environment";
import { createMachines, syncAll } from "../support/machines";
import { createRunFixture, DONE_REPORT, SHOP } from "../support/run-fixture";
import { runGit } from "../support/scratch";

test("a repeating order runs after its start, and two machines that close it get one successor", async (context) => {
  const fixture = await createRunFixture(context);
  const { machines, remote } = await createMachines(["desk", "laptop"], { files: SHOP });
  const [desk, laptop] = machines;
  desk.environment.env = getClientEnv(desk.environment.home, fixture.model);
  await laptop.ok("config", "dispatcher", "desk");
  const flags = ["--art", "autonomous", "--approve", "--start", "tomorrow 23:00", "--repeat", "weekly"];
  const { id, start, notes } = await laptop.json("add", "Add a note", ...flags);
  expect(notes.join()).toContain("format 2");
  await laptop.sync();
  expect((await desk.json("dispatch")).runs).toEqual([]);
  expect([runGit(remote, "show", "main:FORMAT"), desk.read("FORMAT")]).toEqual(["2", "2\n"]);
  expect((await laptop.run("claim", id)).err).toContain(`it starts at ${start}`);

  const afterStart = { env: getClockOffsetEnv(3 * DAY_MS) };
  expect((await desk.json("dispatch", afterStart)).runs).toMatchObject([{ order: id, state: "landed" }]);
  const [successor] = (await desk.json("list")).orders;
  expect(await laptop.ok("done", id, "--force")).toContain(`It repeats as ${successor.id} (approved)`);
  await syncAll(desk, laptop, desk);
  for (const machine of machines) {
    const repeatingOrders = (await machine.json("list")).orders.filter(({ repeat }) => repeat);
    expect(repeatingOrders).toMatchObject([{ id: successor.id, status: "approved", questions: [] }]);
  }
});

test("a repeating order whose worker changes nothing is done", async (context) => {
  const fixture = await createRunFixture(context);
  fixture.worker = () => DONE_REPORT;
  const id = await fixture.approved("Update the dependencies", "--repeat", "weekly");
  expect(await fixture.tick()).toMatchObject([{ order: id, state: "unchanged" }]);
  expect((await fixture.shop.json("list", "--all")).orders).toMatchObject([
    { status: "approved", source: `repeat:${id}` },
    { id, status: "done", body: expect.stringContaining("Nothing to change") },
  ]);
});

test("a sync raises the format for a manually written start only if it is in the future", async () => {
  const { machines, remote } = await createMachines(["desk"]);
  const [desk] = machines;
  desk.write({ "projects/shop/ORDERS.md": "## ORDER 1 Cart\nstatus: approved\nStart: 1.2.2020\n" });
  await desk.sync();
  expect(runGit(remote, "show", "main:FORMAT")).toBe("1");
  desk.edit("projects/shop/ORDERS.md", "2020", "2999");
  expect(await desk.sync()).toContain("format 2");
  expect(runGit(remote, "show", "main:FORMAT")).toBe("2");
  expect(runGit(remote, "show", "main:projects/shop/ORDERS.md")).toContain("Start: 1.2.2999");
});
