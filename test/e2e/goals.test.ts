import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runClient } from "../support/client";
import { getClockOffsetEnv } from "../support/environment";
import {
  createGoalFixture,
  createPiece,
  createPlan,
  getPieceKey,
  getPieceStates,
  listDriverProcesses,
} from "../support/goals";
import { callBash, scriptReplies, sendReport } from "../support/model";
import { createDeferredReply, DONE_REPORT, SHOP, scriptWorker, waitUntil } from "../support/run-fixture";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

const DAY_MS = 24 * 3_600_000;
const getTip = ({ root }, branch = "main") => runGit(root, "rev-parse", branch);
const listNoteFiles = ({ root }, branch) => runGit(root, "ls-tree", "--name-only", branch).match(/^\w\.txt$/gm) ?? [];
const findPiece = ({ pieces }, key) => pieces.find((candidate) => candidate.key === key);

test("a piece over the dailyRuns limit is queued until the next day, and main is unchanged until land", async (context) => {
  const fixture = await createGoalFixture(context);
  const { shop } = fixture;
  const before = getTip(shop);
  await shop.ok("config", "dailyRuns", "3");
  const goal = await fixture.finish(createPiece("a"), createPiece("b"), createPiece("c"), createPiece("d"));
  const branch = `mithra/${goal.id}`;
  expect(getPieceStates(goal)).toEqual({ a: "done", b: "done", c: "done", d: "queued" });
  expect(findPiece(goal, "d").reason).toBe("today's 3 runs are used up (dailyRuns)");
  expect(goal.next.join()).toContain("No schedule is installed");
  const dependentId = await fixture.approved("Build on the note", "--after", findPiece(goal, "a").order);
  const getSkipReason = async () =>
    (await shop.json("dispatch", "--dry-run", { env: getClockOffsetEnv(DAY_MS) })).skip.find(
      ({ id }) => id === dependentId,
    )?.why;

  expect(await fixture.tick()).toEqual([]);
  expect(await fixture.tick({ env: getClockOffsetEnv(DAY_MS) })).toMatchObject([
    { order: findPiece(goal, "d").order, state: "landed" },
  ]);
  expect(await fixture.status(goal.id, { env: getClockOffsetEnv(DAY_MS) })).toMatchObject({
    state: "ready",
    branches: [{ project: "shop", branch, tests: "passed" }],
    cost: { runs: 4 },
  });
  expect([getTip(shop), listNoteFiles(shop, branch), fixture.reviews().length]).toEqual([
    before,
    ["a.txt", "b.txt", "c.txt", "d.txt"],
    4,
  ]);
  expect(await getSkipReason()).toContain(`whose goal has not landed (mithra land ${goal.id})`);
  expect((await shop.session()).briefing).toContain(`is ready to land: 4 done. mithra land ${goal.id}`);

  expect(await shop.ok("land", goal.id.slice(-4))).toMatch(
    /\+new.*shop: landed \w+ on main \(tests: passed\).*has landed/s,
  );
  expect([listNoteFiles(shop, "main").length, runGit(shop.root, "branch"), runGit(shop.root, "status", "-s")]).toEqual([
    4,
    "* main",
    "",
  ]);
  expect((await shop.json("show", findPiece(goal, "a").order)).landed).toMatch(/ on main$/);
  expect([await getSkipReason(), await shop.json("goal", "status")]).toEqual([undefined, []]);
  expect((await shop.session()).briefing).not.toContain("Goals:");
});

test("a piece whose file is claimed by another piece is blocked, then runs on that piece's commit", async (context) => {
  const fixture = await createGoalFixture(context);
  const { shop, scripts } = fixture;
  const deferredReply = createDeferredReply(DONE_REPORT);
  const getEpicId = ({ text }) => text.match(/--epic (\S+)/)[1];
  const postEpicMessage = (request) => callBash(`mithra say --epic ${getEpicId(request)} "I count in words"`);
  scripts.a = scriptReplies(callBash("echo two >> cart.txt"), postEpicMessage, deferredReply.step);
  scripts.b = scriptReplies(
    (request) => callBash(`mithra room --epic ${getEpicId(request)}`),
    callBash("echo three >> cart.txt"),
    DONE_REPORT,
  );
  const id = await fixture.start(
    createPlan(createPiece("a", { files: ["cart.txt"] }), createPiece("b", { files: ["cart.txt"] })),
  );
  await deferredReply.reached;
  const runningStatus = await fixture.status(id);
  expect(getPieceStates(runningStatus)).toEqual({ a: "running", b: "blocked" });
  expect(findPiece(runningStatus, "b").reason).toContain(
    `cart.txt is claimed for a (${findPiece(runningStatus, "a").order})`,
  );
  deferredReply.open();
  expect(getPieceStates(await fixture.status(id, "--wait"))).toEqual({ a: "done", b: "done" });
  expect(runGit(shop.root, "show", `mithra/${id}:cart.txt`)).toBe("one\ntwo\nthree");
  expect(fixture.model.requests.find((request) => getPieceKey(request) === "b" && request.turn === 1).latest).toContain(
    "I count in words",
  );

  // A goal branch that was reset to main does not count as landed.
  const goalTip = getTip(shop, `mithra/${id}`);
  runGit(shop.root, "branch", "-f", `mithra/${id}`, "main");
  expect((await fixture.status(id)).state).not.toBe("landed");
  expect((await shop.run("land", id)).err).toContain(`git branch -f mithra/${id} ${goalTip.slice(0, 12)}`);
  runGit(shop.root, "branch", "-f", `mithra/${id}`, goalTip);

  // A manual squash merge, as for a pull request.
  runGit(shop.root, "merge", "--squash", `mithra/${id}`);
  runGit(shop.root, "commit", "-m", "Notes");
  expect(await fixture.status(id)).toMatchObject({ state: "landed", branches: [] });
});

test("a piece with a payments file is raised to red, and its dependents start from the user's commit", async (context) => {
  const fixture = await createGoalFixture(context);
  const { shop, scripts } = fixture;
  const migration = "migrations/1.sql";
  scripts.m = scriptReplies(
    callBash(`mkdir migrations && echo 'select 1;' > ${migration}`),
    callBash('mithra remember schema "The schema lives in migrations/"'),
    sendReport({ status: "done", summary: "Wrote it. Apply it with: make migrate" }),
  );
  scripts.b = scriptWorker(`cat src/payments/fee.js ${migration} > b.txt`);
  const goal = await fixture.finish(
    createPiece("pay", { files: ["src/payments/fee.js"] }),
    createPiece("m", { files: [migration] }),
    createPiece("b", { after: ["pay", "m"] }),
  );
  const pay = findPiece(goal, "pay").order;
  expect(getPieceStates(goal)).toEqual({ pay: "yours", m: "done", b: "blocked" });
  expect(await shop.json("show", pay)).toMatchObject({ art: "decision", zone: "red", origin: "goal" });
  expect(fixture.workers().map(getPieceKey)).toEqual(["m"]);
  expect(fixture.workers()[0].text).toMatch(/mithra room --epic shop-\w+.*don't apply it/s);
  const statusText = await shop.ok("goal", "status", goal.id);
  for (const expectedText of [
    "which is payment code",
    `it waits for pay (${pay})`,
    "make migrate",
    "The schema lives in",
    "Cost: ",
  ])
    expect(statusText).toContain(expectedText);
  await shop.ok("approve", pay, "--art", "autonomous");
  expect((await shop.run("run", pay)).err).toContain("red piece");

  commitFiles(shop.root, { "src/payments/fee.js": "fee\n" });
  await shop.ok("done", pay);
  // Deleting the goal branch loses no piece.
  runGit(shop.root, "branch", "-D", `mithra/${goal.id}`);
  expect(await fixture.tick()).toMatchObject([{ state: "landed" }]);
  expect(runGit(shop.root, "show", `mithra/${goal.id}:b.txt`)).toBe("fee\nselect 1;");
  expect(await shop.ok("land", goal.id)).toMatch(/has landed.*m is written, not applied.*make migrate/s);
});

test("a goal whose pieces pass tests separately but fail together is not landable", async (context) => {
  const fixture = await createGoalFixture(context, { Makefile: "test:\n\t@test ! -e a.txt -o ! -e b.txt\n" });
  const { shop } = fixture;
  await shop.ok("config", "attempts", "1");
  await shop.ok("config", "concurrent", "1");
  const goal = await fixture.finish(createPiece("a"), createPiece("b"));
  expect(getPieceStates(goal)).toEqual({ a: "done", b: "failed" });
  expect(goal).toMatchObject({
    landable: false,
    branches: [{ withheld: "b passes alone, and fails together with a" }],
  });
  expect(await shop.ok("goal", "status", goal.id)).not.toContain(`mithra land ${goal.id}`);
  expect(listNoteFiles(shop, `mithra/${goal.id}`)).toEqual(["a.txt"]);

  expect(await shop.ok("goal", "drop", goal.id)).toContain(`its work stays on mithra/${goal.id}`);
  expect([
    (await fixture.status(goal.id)).state,
    (await shop.json("list")).orders,
    listNoteFiles(shop, "main"),
  ]).toEqual(["dropped", [], []]);
  expect(listNoteFiles(shop, `mithra/${goal.id}`)).toEqual(["a.txt"]);
});

test("a piece cannot write another piece's files, and its failure blocks only its dependents", async (context) => {
  const fixture = await createGoalFixture(context);
  const { shop, scripts } = fixture;
  await shop.ok("config", "attempts", "1");
  await shop.ok("config", "concurrent", "1");
  scripts.b = scriptReplies(
    callBash("echo mine > c.txt"),
    callBash("echo mine > a.txt"),
    callBash("touch broken b.txt"),
    DONE_REPORT,
  );
  const goal = await fixture.finish(createPiece("a"), createPiece("b"), createPiece("c", { after: ["b"] }));
  expect(getPieceStates(goal)).toEqual({ a: "done", b: "failed", c: "blocked" });
  expect(fixture.model.requests.findLast((request) => getPieceKey(request) === "b").results.slice(0, 2)).toMatchObject(
    ["c", "a"].map((key) => ({
      isError: true,
      text: expect.stringContaining(`${key}.txt belongs to ${findPiece(goal, key).order}`),
    })),
  );
  expect(findPiece(goal, "b").reason).toContain("the cart is broken");
  expect(goal).toMatchObject({ state: "yours", landable: true });

  // The user implements the failed piece on top of the goal branch.
  const { checkout } = await shop.json("claim", findPiece(goal, "b").order, "--worktree");
  commitFiles(checkout, { "b.txt": readFileSync(join(checkout, "a.txt"), "utf8") });
  runGit(checkout, "rm", "-q", "broken");
  runGit(checkout, "commit", "-m", "Mend it");
  expect(await shop.json("land", findPiece(goal, "b").order)).toMatchObject({ target: `mithra/${goal.id}` });
  await shop.ok("land", goal.id);
  expect([listNoteFiles(shop, "main"), getPieceStates(await fixture.status(goal.id)).c]).toEqual([
    ["a.txt", "b.txt"],
    "queued",
  ]);
});

test("a multi-repository goal requires a supervisor session and lands atomically", async (context) => {
  const fixture = await createGoalFixture(context);
  const { environment, shop, model } = fixture;
  const api = environment.repo("api", SHOP);
  const web = environment.repo("web", SHOP);
  await Promise.all([shop.ok("list"), api.ok("list")]);
  const text = createPlan(
    createPiece("a", { project: "api" }),
    createPiece("w", { project: "web", after: ["a"] }),
    createPiece("s", { project: "shop" }),
  );
  const start = callBash(`mithra goal start <<'EOF'\n${text}\nEOF`);
  const startGoalInSession = async (cwd) => {
    const script = model.script;
    model.script = (request) => (request.text.includes("# Order") ? script : scriptReplies(start))(request);
    const { events } = await runClient("/mithra take notes", { cwd, env: environment.env, saysYes: true });
    expect(events.filter(({ type }) => type === "control_request")).toHaveLength(1);
    return model.requests.findLast((request) => !request.text.includes("# Order"));
  };
  const scopedRequest = await startGoalInSession(shop.root);
  expect(scopedRequest.text).toMatch(/mithra:run-goal.*take notes/s);
  expect(scopedRequest.results[0].text).toMatch(/piece "a", project: This session belongs to shop.*use a supervisor/);
  expect(await shop.json("goal", "status")).toEqual([]);

  const deferredReply = createDeferredReply(DONE_REPORT);
  fixture.scripts.a = scriptReplies(callBash("echo new > a.txt"), deferredReply.step);
  const [id] = (await startGoalInSession(join(environment.home, "code"))).results[0].text.match(/goal-\w{5}/);
  // The session has ended by now.
  await deferredReply.reached;
  expect(findPiece(await fixture.status(id), "w")).toMatchObject({
    state: "blocked",
    reason: expect.stringContaining("waits for a"),
  });
  deferredReply.open();
  const goal = await fixture.status(id, "--wait");
  expect(goal).toMatchObject({
    state: "ready",
    branches: [{ project: "api" }, { project: "web" }, { project: "shop" }],
  });

  const listLandedFiles = () => [api, web, shop].flatMap((repo) => listNoteFiles(repo, "main"));
  expect((await (await shop.session()).run("land", id)).err).toContain("use a supervisor");
  commitFiles(api.root, { Makefile: "test:\n\t@test ! -e a.txt\n" });
  expect((await shop.run("land", id)).err).toContain("Nothing landed. In api: make test fails");
  runGit(api.root, "revert", "--no-edit", "HEAD");
  writeFiles(web.root, { "w.txt": "mine\n" });
  expect((await shop.run("land", id)).err).toMatch(/Nothing landed. In web: uncommitted changes.*w.txt/);
  expect(listLandedFiles()).toEqual([]);
  runGit(web.root, "clean", "-f");
  await shop.ok("land", id, "--project", "shop");
  expect([listLandedFiles(), (await fixture.status(id)).branches.length]).toEqual([["s.txt"], 2]);
  await shop.ok("land", id);
  expect(listLandedFiles()).toEqual(["a.txt", "w.txt", "s.txt"]);
});

test("goal start ignores the hours setting for its own pieces, and notifies the session once per stop", async (context) => {
  const fixture = await createGoalFixture(context);
  const { shop, environment } = fixture;
  const hour = new Date().getUTCHours();
  await shop.ok("config", "hours", `${(hour + 5) % 24}-${(hour + 6) % 24}`);
  await shop.ok("config", "dailyRuns", "1");
  await shop.ok("config", "setup", `echo "pid=$CLAUDE_PID" >> ${join(environment.dir, "setup.txt")}`);
  const other = await fixture.approved("Something else", "--priority", "1");
  const session = await shop.session();
  const id = await fixture.start(createPlan(createPiece("a"), createPiece("b")), session);
  await waitUntil(() => !listDriverProcesses(environment).length);
  const readMessages = async () => (await session.bash("ls")).context;
  expect(await readMessages()).toContain(`${id} "Take notes" is queued: 1 done, 1 queued.`);
  expect(readFileSync(join(environment.dir, "setup.txt"), "utf8")).toMatch(/^(pid=\n)+$/);
  expect((await session.run("goal", "drive", id)).err).toContain("only goal start");

  await shop.ok("drop", other);
  await shop.ok("config", "dailyRuns", "5");
  expect(await fixture.tick()).toEqual([]);
  expect(findPiece(await fixture.status(id), "b").reason).toContain("outside the hours");
  await shop.ok("config", "hours", "always");
  expect(await fixture.tick()).toMatchObject([{ goal: id, state: "landed" }]);
  await fixture.tick();
  expect((await readMessages()).match(/is ready to land: 2 done/g)).toHaveLength(1);
});

test("dropping a goal stops its worker and lets another goal's queued piece run", async (context) => {
  const fixture = await createGoalFixture(context);
  const { shop, scripts } = fixture;
  await shop.ok("config", "concurrent", "1");
  const deferredReply = createDeferredReply(DONE_REPORT);
  scripts.a = scriptReplies(deferredReply.step);
  const firstGoalId = await fixture.start(createPlan(createPiece("a")));
  await deferredReply.reached;
  const secondGoalId = await fixture.start(createPlan(createPiece("b")));
  expect((await fixture.status(secondGoalId)).pieces).toMatchObject([
    { state: "queued", reason: expect.stringContaining("(concurrent)") },
  ]);
  expect(await shop.json("goal", "drop", firstGoalId)).toMatchObject({ kept: [] });
  expect((await fixture.status(secondGoalId, "--wait")).state).toBe("ready");
  expect(runGit(shop.root, "branch", "--list", "mithra/*")).toBe(`mithra/${secondGoalId}`);
});

test("the next tick recovers a goal whose driver was killed", async (context) => {
  const fixture = await createGoalFixture(context);
  const deferredReply = createDeferredReply(DONE_REPORT);
  fixture.scripts.a = scriptReplies(callBash("echo new > a.txt"), deferredReply.step);
  const id = await fixture.start(createPlan(createPiece("a")));
  await deferredReply.reached;
  process.kill(listDriverProcesses(fixture.environment)[0].pid, "SIGKILL");
  expect((await fixture.status(id, "--wait")).pieces).toMatchObject([
    { state: "queued", reason: expect.stringContaining("process exited") },
  ]);
  fixture.scripts.a = scriptReplies(DONE_REPORT);
  await fixture.tick();
  expect([(await fixture.status(id)).state, listNoteFiles(fixture.shop, `mithra/${id}`)]).toEqual(["ready", ["a.txt"]]);
});
