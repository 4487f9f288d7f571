import { expect, test } from "vitest";
import { getClockOffsetEnv } from "../support/environment";
import { createMachines, syncAll } from "../support/machines";
import { waitUntil } from "../support/run-fixture";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

const MINUTE_MS = 60_000;

test.each([
  ["a path", false],
  ["http", true],
])("concurrent claims from three machines through %s assign each order once", async (_, http) => {
  const { machines } = await createMachines(["a", "b", "c"], { http });
  const [a] = machines;
  const ids = [];
  for (const title of ["One", "Two", "Three"]) ids.push(await a.add(title, "--approve"));
  await a.sync();
  const sessions = await Promise.all(machines.map((machine) => machine.session()));
  const results = await Promise.all(sessions.map((session) => session.run("claim", ids[0], "--json")));
  const winner = results.findIndex(({ code }) => code === 0);
  expect(JSON.parse(results[winner].out).confirmed).toBe(true);
  for (const { err } of results.toSpliced(winner, 1))
    expect(err).toMatch(new RegExp(`is claimed by .* on ${machines[winner].name}\\.`));
  const next = await Promise.all(sessions.map((session) => session.json("next", "--claim")));
  expect(next.map((order) => order?.id).sort()).toEqual([...ids.slice(1).sort(), undefined]);
});

test("an offline claim is unconfirmed, and is revoked if another machine pushed its claim first", async () => {
  const { machines, server } = await createMachines(["a", "b"], { http: true });
  const [a, b] = machines;
  const id = await a.add("Cart", "--files", "cart/**");
  await syncAll(a, b);
  server.before = (_, response) => response.writeHead(503).end();
  const session = await b.session();
  expect(await session.ok("claim", id)).toContain("unconfirmed");
  server.before = undefined;
  expect(await a.json("claim", id)).toMatchObject({ confirmed: true });
  await b.sync();
  expect((await session.edit("README.md")).reason).toMatch(new RegExp(`lost ${id}: it is claimed by .* on a`));
  expect(await session.edit("cart/x.js")).toMatchObject({
    permission: "deny",
    reason: expect.stringContaining("on a"),
  });

  await b.ok("release", id, "--force");
  expect(await session.json("claim", id)).toMatchObject({ confirmed: true });
  await a.sync();
  expect(await a.ok("who")).toMatch(new RegExp(`^\\S+ on b holds ${id} on main$`));
});

test("show and doctor report a remotely landed commit until it is pulled", async () => {
  const [a, b] = (await createMachines(["a", "b"])).machines;
  const id = await a.add("Cart");
  await a.ok("claim", id);
  commitFiles(a.root, { "cart.js": "" });
  await a.ok("done", id);
  await syncAll(a, b);
  for (const command of [["show", id], ["doctor"]])
    expect(await b.ok(...command)).toMatch(/landed on a as \w+ and is not here yet/);
  runGit(b.root, "pull", "-q", a.root, "main");
  expect(await b.ok("doctor")).not.toContain("not here yet");
});

test("a remotely landed merge is recognized after a rebase", async () => {
  const { machines, code } = await createMachines(["a", "b"]);
  const [a, b] = machines;
  const commitFile = (root, name) => {
    writeFiles(root, { [name]: name });
    runGit(root, "add", "-A");
    runGit(root, "commit", "-qm", `Add ${name}`);
  };
  const id = await a.add("Cart");
  runGit(a.root, "switch", "-qc", `mithra/${id}`);
  commitFile(a.root, "cart");
  runGit(a.root, "switch", "-q", "main");
  commitFile(b.root, "till");
  runGit(a.root, "pull", "-q", b.root, "main");
  await a.ok("land", id);
  await syncAll(a, b);
  expect(await b.ok("show", id)).toContain("not here yet");
  commitFile(code, "upstream");
  for (const { root } of machines) runGit(root, "pull", "-q", "--rebase");
  runGit(b.root, "pull", "-q", "--rebase", a.root, "main");
  expect(await b.ok("show", id)).not.toContain("not here yet");
});

test("a sync renews only an old claim, and an unrenewed claim expires", async () => {
  const { machines, tip } = await createMachines(["a", "b"]);
  const [a, b] = machines;
  const id = await a.add("Cart");
  const session = await a.session();
  await session.ok("claim", id);
  const afterMinutes = (minutes) => ({ env: getClockOffsetEnv(minutes * MINUTE_MS) });
  const claimed = tip();
  await session.bash("ls", afterMinutes(20));
  await a.ok("sync", afterMinutes(20));
  expect(tip()).toBe(claimed);
  await session.bash("ls", afterMinutes(45));
  await a.ok("sync", afterMinutes(45));
  expect((await b.run("claim", id, afterMinutes(150))).err).toContain("on a");
  expect(await b.json("claim", id, afterMinutes(170))).toMatchObject({ confirmed: true });
});

test("a session's start and end sync in the background, and the room is shared", async () => {
  const { machines } = await createMachines(["a", "b"]);
  const [a, b] = machines;
  const id = await a.add("Cart");
  await a.sync();
  const remoteSession = await b.session();
  await waitUntil(() => b.read("projects/shop/ORDERS.md")?.includes(id));
  await remoteSession.ok("claim", id);
  await a.ok("say", `@${id} mind the cache`);
  await syncAll(a, b, b);
  expect((await remoteSession.bash("ls")).context.match(/person@a.*mind the cache/g)).toHaveLength(1);
  await remoteSession.hook("SessionEnd", { reason: "exit" });
  await waitUntil(async () => (await a.run("claim", id)).code === 0);
  expect(await a.ok("room")).toMatch(/^#\w+ person \(just now\)/m);
});
