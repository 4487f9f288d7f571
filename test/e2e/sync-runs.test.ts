import { expect, test } from "vitest";
import { getClientEnv } from "../support/client";
import { createPiece, createPlan, getPieceKey, getPieceStates } from "../support/goals";
import { createMachines, syncAll } from "../support/machines";
import { callBash, scriptReplies, sendReport } from "../support/model";
import { createDeferredReply, createRunFixture, DONE_REPORT, SHOP, scriptWorker } from "../support/run-fixture";
import { runGit } from "../support/scratch";

const RUNNABLE_FLAGS = ["--art", "autonomous", "--approve"];

async function createSyncedRunFixture(context, names) {
  const fixture = await createRunFixture(context);
  const shared = await createMachines(names, { http: true, files: SHOP });
  for (const { environment } of shared.machines) environment.env = getClientEnv(environment.home, fixture.model);
  return { fixture, ...shared };
}

test("an approved order runs once when three machines tick, and the others report its missing commit", async (context) => {
  const { fixture, machines, server } = await createSyncedRunFixture(context, ["desk", "laptop", "third"]);
  const [desk, laptop] = machines;
  const id = await laptop.add("Add a note", ...RUNNABLE_FLAGS);
  expect(await laptop.ok("dispatch")).toContain("shop has no dispatcher");
  await laptop.ok("config", "dispatcher", "desk");
  await syncAll(laptop, desk);

  server.before = (_, response) => response.writeHead(503).end();
  expect(await desk.run("dispatch")).toMatchObject({ out: expect.stringContaining("the last sync failed") });
  server.before = undefined;
  expect(fixture.workers()).toEqual([]);

  const ticks = await Promise.all(machines.map((machine) => machine.json("dispatch")));
  expect(ticks.map(({ runs }) => runs.map(({ state }) => state))).toEqual([["landed"], [], []]);
  await laptop.ok("config", "dispatcher", "laptop");
  await laptop.sync();
  await laptop.add("Build on it", "--after", id, ...RUNNABLE_FLAGS);
  expect(await laptop.ok("dispatch")).toContain(`${id} landed on desk`);
  expect(fixture.workers()).toHaveLength(1);
  expect(await laptop.ok("show", id)).toContain("not here yet");
  runGit(laptop.root, "pull", "-q", desk.root, "main");
  expect(await laptop.ok("show", id)).not.toContain("not here yet");
});

test("an approval on another machine resets the attempts of an incomplete order", async (context) => {
  const { fixture, machines } = await createSyncedRunFixture(context, ["desk", "laptop"]);
  const [desk, laptop] = machines;
  await desk.ok("config", "dispatcher", "desk");
  await desk.ok("config", "attempts", "1");
  const id = await desk.add("Add a note", ...RUNNABLE_FLAGS);
  fixture.worker = () => sendReport({ status: "failed", summary: "No luck." });
  await desk.run("dispatch");
  await laptop.sync();
  expect((await laptop.json("show", id)).status).toBe("incomplete");
  await laptop.ok("approve", id);
  await laptop.sync();
  await desk.run("dispatch");
  expect(fixture.workers()).toHaveLength(2);
});

test("a running order is claimed everywhere, and doesn't land once another machine has dropped it", async (context) => {
  const { fixture, machines } = await createSyncedRunFixture(context, ["desk", "laptop"]);
  const [desk, laptop] = machines;
  await desk.ok("config", "dispatcher", "desk");
  const id = await desk.add("Add a note", ...RUNNABLE_FLAGS);
  const before = runGit(desk.root, "rev-parse", "main");
  const deferredReply = createDeferredReply(DONE_REPORT);
  fixture.worker = scriptReplies(
    callBash("echo new > note.txt && git add note.txt && git commit -qm Work"),
    deferredReply.step,
  );
  const tick = desk.json("dispatch");
  await deferredReply.reached;
  expect((await laptop.run("claim", id)).err).toContain("on desk");
  await laptop.ok("drop", id);
  await laptop.sync();
  deferredReply.open();
  expect((await tick).runs).toMatchObject([{ state: "stopped" }]);
  expect(runGit(desk.root, "rev-parse", "main")).toBe(before);
});

test("a goal started on another machine runs on the dispatcher across a rename, and an incomplete branch cannot land", async (context) => {
  const { fixture, machines } = await createSyncedRunFixture(context, ["desk", "laptop"]);
  const [desk, laptop] = machines;
  await laptop.ok("config", "dispatcher", "desk");
  const deferredReply = createDeferredReply(DONE_REPORT);
  const secondWorker = scriptReplies(
    callBash("echo new > b.txt && git add b.txt && git commit -qm Work"),
    deferredReply.step,
  );
  fixture.worker = (request) =>
    (getPieceKey(request) === "b" ? secondWorker : scriptWorker("echo new > a.txt"))(request);
  const { id } = await laptop.json("goal", "start", {
    input: createPlan(createPiece("a"), createPiece("b", { after: ["a"] })),
  });
  expect(await laptop.ok("goal", "status", id, "--wait")).toContain("start with a tick on desk");

  const tick = desk.json("dispatch");
  await deferredReply.reached;
  await laptop.ok("projects", "rename", "shop", "store");
  await laptop.sync();
  expect(getPieceStates(await laptop.json("goal", "status", id))).toEqual({ a: "done", b: "running" });
  const fetchBranch = () => runGit(laptop.root, "fetch", "-q", desk.root, `mithra/${id}:mithra/${id}`);
  fetchBranch();
  deferredReply.open();
  expect((await tick).runs).toMatchObject([{ state: "landed" }, { state: "landed" }]);
  expect(getPieceStates(await laptop.json("goal", "status", id, "--wait"))).toEqual({ a: "done", b: "done" });
  expect((await laptop.run("land", id)).err).toMatch(/landed on desk as \w+ and is not here yet/);

  // Both machines merge the goal branch, as after a pull request.
  fetchBranch();
  for (const machine of machines) {
    runGit(machine.root, "merge", "-q", `mithra/${id}`);
    expect((await machine.json("goal", "status", id)).state).toBe("landed");
  }
  await syncAll(desk, laptop);
  expect((await laptop.json("list")).orders).toEqual([]);
});
