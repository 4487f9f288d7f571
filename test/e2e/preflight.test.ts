// The preflight, the reuse of its results and of `setup`, and the second check after a setting has changed.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createRunFixture, SHOP, scriptWorker } from "../support/run-fixture";
import { commitFiles, writeFiles } from "../support/scratch";

const linuxTest = test.runIf(process.platform === "linux");

/** Starts a server below the ephemeral port range, where a database would listen. */
async function startMockDatabase() {
  const database = { connectionCount: 0 };
  const server = createServer((socket) => {
    database.connectionCount++;
    socket.on("error", () => {}).end("ready\n");
  });
  onTestFinished(() => server.close());
  for (database.port = 21_000 + (process.pid % 9000); ; database.port++) {
    const error = await once(server.listen(database.port, "127.0.0.1"), "listening").then(() => undefined, String);
    if (!error) return database;
  }
}

linuxTest("tests that hang on a blocked port hold runs back until the printed command is run", async (context) => {
  const database = await startMockDatabase();
  const { shop, approved, tick, model } = await createRunFixture(context, {
    Makefile: `test:\n\t@until socat -u TCP:127.0.0.1:${database.port} - 2>/dev/null | grep ready; do sleep 0.1; done\n`,
  });
  await shop.ok("config", "runMinutes", "1");
  const id = await approved();
  const fix = `mithra config ports ${database.port} --project shop`;
  expect(await tick()).toMatchObject([{ state: "postponed", usd: 0, why: expect.stringContaining(fix) }]);
  expect(await shop.json("dispatch")).toMatchObject({ runs: [], held: [{ why: expect.stringContaining(fix) }] });
  expect(await shop.ok("approve", id)).toContain(fix);
  const { code, out } = await shop.run("preflight");
  expect([code, out.split("\n")[0], out.split("\n").at(-1)]).toEqual([1, "test: make test", `To fix it: ${fix}`]);
  expect([model.requests, database.connectionCount]).toEqual([[], 0]);
  await shop.ok(...fix.split(" ").slice(1));
  expect(await tick()).toMatchObject([{ state: "landed" }]);
});

linuxTest(
  "preflight names a failed setup, a hidden file and a blocked host, and ignores an occupied port",
  async (context) => {
    const { shop, environment, approved } = await createRunFixture(context);
    const runPreflight = async (testCommand) => {
      await shop.ok("config", "test", testCommand);
      return JSON.parse((await shop.run("preflight", "--json")).out);
    };
    writeFiles(environment.home, { "data/a.csv": "" });
    expect((await runPreflight("cat ~/data/a.csv")).fix).toContain(`config readable ${environment.home}/data/a.csv`);
    const { port } = await startMockDatabase();
    const request = `no_proxy= NO_PROXY= git ls-remote https://api.localhost:${port}/a.git`;
    expect((await runPreflight(request)).fix).toBe("mithra config hosts api.localhost --project shop");
    expect((await runPreflight(`node -e 'net.createServer().listen(${port}, process.exit)'`)).passed).toBe(true);
    expect(await shop.ok("approve", await approved())).toMatch(/Last preflight of shop .*: passed\./);
    await shop.ok("config", "setup", "echo no registry; false");
    expect(await shop.run("preflight")).toMatchObject({
      code: 1,
      out: expect.stringMatching(/no registry.*No worker starts.*mithra config setup/s),
    });
    expect(readdirSync(join(environment.mithra, "worktrees"))).toEqual([]);
  },
);

linuxTest(
  "after a failed preflight, a run sets up once, and its checks see none of the worker's installs",
  async (context) => {
    const fixture = await createRunFixture(context, { ...SHOP, broken: "", ".gitignore": "node_modules\n" });
    const { shop, environment } = fixture;
    const counter = join(environment.dir, "setups");
    await shop.ok("config", "setup", `echo >> ${counter}; mkdir node_modules; echo "$PWD" > node_modules/path`);
    await shop.ok("config", "test", 'make test && test "$(cat node_modules/*)" = "$PWD"');
    await shop.ok("config", "lint", "false");
    expect(await shop.run("preflight")).toMatchObject({ code: 1, out: expect.stringContaining("Orders still run") });
    fixture.worker = scriptWorker("git rm -q broken && echo changed | tee -a node_modules/path node_modules/added");
    await fixture.approved("Fix the tests");
    expect(await fixture.tick()).toMatchObject([
      { state: "landed", checks: [{ status: "passed" }, { status: "failed-on-base" }] },
    ]);
    expect([readFileSync(counter, "utf8"), readdirSync(join(environment.mithra, "worktrees"))]).toEqual(["\n\n", []]);
  },
);

test("an order whose checks could not run lands after a setting changes, without a second worker", async (context) => {
  const fixture = await createRunFixture(context, { "cart.txt": "one\n" });
  const { shop } = fixture;
  const id = await fixture.approved();
  expect(await fixture.tick()).toMatchObject([{ state: "review" }]);
  fixture.worker = scriptWorker("mkdir migrations && echo x > migrations/1.sql");
  const yellowId = await fixture.approved("Add a migration");
  expect(await fixture.tick()).toMatchObject([{ order: yellowId, state: "review" }]);
  commitFiles(shop.root, { "other.txt": "" });
  await shop.ok("config", "test", "test -e cart.txt");
  expect(await fixture.tick()).toMatchObject([{ order: id, state: "landed", tests: "passed" }]);
  expect([(await shop.json("show", yellowId)).status, fixture.workers().length]).toEqual(["review", 2]);
});
