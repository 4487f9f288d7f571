import { expect, test } from "vitest";
import { createMachines, syncAll } from "../support/machines";

const FILE = "projects/shop/project.md";
const PERMISSIVE_SETTINGS = `test: ./check
setup: ./prepare
deploy: ./ship
green: [infra/**]
allow: [publish]
hosts: [example.com]
supervisor: true
ports: [6379]
readable: [~/data]
sandbox: false
`;

test("synced commands and permissive zones take effect only after the user accepts them", async () => {
  const [a, b] = (await createMachines(["a", "b"])).machines;
  a.edit(FILE, /---\n$/, "test: make check\nred: [prices.csv]\nyellow: [db/**]\n---\n");
  await syncAll(a, b);
  expect(await b.json("config")).toMatchObject({ red: ["prices.csv"], yellow: ["db/**"] });
  await b.ok("sync", "--accept");

  a.edit(FILE, /test:[\s\S]*/, `${PERMISSIVE_SETTINGS}focus: 2\n---\n`);
  await a.sync();
  const output = await b.sync();
  expect(output).toMatch(/test becomes ".\/check".*green gains "infra\/\*\*".*red loses "prices.csv".*supervisor/);
  const beforeAcceptance = await b.json("config");
  expect(beforeAcceptance).toMatchObject({ test: "make check", red: ["prices.csv"], yellow: ["db/**"], focus: 2 });
  expect(beforeAcceptance).toMatchObject({
    green: [],
    allow: [],
    hosts: [],
    supervisor: false,
    ports: [],
    readable: [],
    sandbox: true,
  });
  expect([beforeAcceptance.setup, beforeAcceptance.deploy]).toEqual([undefined, undefined]);
  expect(await b.ok("doctor")).toContain("./prepare");
  expect(await b.ok("brief")).toContain("wait for the user (test, setup, deploy, green");
  expect(await b.ok("check", "rm prices.csv").catch(String)).toMatch(/red/);

  // A setting that the user changes locally takes effect immediately, and accepts no other pending setting.
  await b.ok("config", "deploy", "./ship");
  b.edit(FILE, "[infra/**]", "[infra/**, docs/**]");
  a.edit(FILE, "./check", "./other");
  await syncAll(a, b);
  const partiallyAccepted = await b.json("config");
  expect(partiallyAccepted).toMatchObject({
    deploy: "./ship",
    green: ["docs/**"],
    test: "make check",
    supervisor: false,
  });

  const rejection = await b.run("sync", "--accept", output.match(/--accept (\w+)/)[1]);
  expect(rejection.err).toContain("./other");
  await b.ok("sync", "--accept", rejection.err.match(/sync --accept (\w+)/)[1]);
  expect(await b.json("config")).toMatchObject({
    test: "./other",
    red: [],
    supervisor: true,
    allow: ["publish"],
    ports: ["6379"],
    readable: ["~/data"],
    sandbox: false,
  });
});

test("the settings of a project that is cloned after the sync are pending", async () => {
  const [a, b] = (await createMachines(["a", "b"], { joined: false })).machines;
  await a.clone().ok("config", "setup", "./prepare");
  await a.connect();
  await b.connect();
  const shop = b.clone("elsewhere");
  expect(await shop.json("config", "setup")).toBeNull();
  expect((await (await shop.session()).bash("mithra sync --accept")).reason).toContain('setup becomes "./prepare"');
  expect(await shop.ok("sync", "--accept")).toContain("Accepted for shop");
});

test("a session is asked before it connects, renames, disconnects or accepts, and not before it syncs", async () => {
  const [a] = (await createMachines(["a"], { joined: false })).machines;
  const session = await a.clone().session();
  for (const args of ["../board.git", "--name desk", "--name=desk", "--off", "--accept", "--accept=abc"])
    expect([args, (await session.bash(`mithra sync ${args}`)).permission]).toEqual([args, "ask"]);
  expect((await session.bash("mithra sync")).permission).toBe("allow");
});
