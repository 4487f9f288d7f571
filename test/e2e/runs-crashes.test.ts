import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listOpenRuns } from "../../src/runs/attempts";
import { isRunning } from "../../src/system/processes";
import { MITHRA } from "../support/environment";
import { callBash, scriptReplies } from "../support/model";
import { findProgram } from "../support/prerequisites";
import {
  createDeferredReply,
  createRunFixture,
  DONE_REPORT,
  PASS_REVIEW,
  SHOP,
  waitUntil,
} from "../support/run-fixture";
import { runGit, writeFiles } from "../support/scratch";

function startTick({ shop, environment }, env = {}) {
  const child = spawn(process.execPath, [MITHRA, "dispatch"], {
    cwd: shop.root,
    env: { ...environment.env, ...env },
    stdio: "ignore",
  });
  onTestFinished(() => child.kill("SIGKILL"));
  return { exited: once(child, "exit"), kill: (signal = "SIGKILL") => child.kill(signal) };
}

/** Runs a tick with a git wrapper that runs `command` and kills the tick at the first call that matches `pattern`. */
async function runTickUntilKilled(fixture, pattern, command) {
  const bin = join(fixture.environment.dir, "dying");
  const realGit = findProgram("git");
  writeFiles(bin, {
    git: `#!/bin/sh\ngit() { ${realGit} "$@"; }\ncase "$*" in ${pattern}) ${command}; kill -9 $PPID; exit;; esac\ngit "$@"\n`,
  });
  chmodSync(join(bin, "git"), 0o755);
  expect(await startTick(fixture, { PATH: `${bin}:${fixture.environment.env.PATH}` }).exited).toEqual([
    null,
    "SIGKILL",
  ]);
}

async function expectLandedOnce(fixture, id, workerCount) {
  const { shop, environment } = fixture;
  await fixture.tick();
  expect(await shop.json("show", id)).toMatchObject({ status: "done" });
  expect(runGit(shop.root, "log", "--format=%s", "main")).toBe("Do the work\nStart");
  expect([
    readdirSync(join(environment.mithra, "worktrees")),
    runGit(shop.root, "branch"),
    runGit(shop.root, "status", "-s"),
  ]).toEqual([[], "* main", ""]);
  expect([fixture.workers().length, (await shop.json("runs")).today]).toMatchObject([
    workerCount,
    { reserved: 0, landings: 1 },
  ]);
}

test.for(["setup", "work", "test", "review"])(
  "after kill -9 during %s no child process survives, and the next tick lands the order once",
  async (stage, context) => {
    const fixture = await createRunFixture(context);
    const { shop } = fixture;
    const id = await fixture.approved();
    const deferredReply = createDeferredReply(stage === "work" ? DONE_REPORT : PASS_REVIEW);
    const commit = callBash('test -e a.txt || (touch a.txt && git add -A && git commit -qm "Do the work")');
    fixture.worker = scriptReplies(commit, stage === "work" ? deferredReply.step : DONE_REPORT);
    if (stage === "review") fixture.reviewer = deferredReply.step;
    const isCommand = stage === "setup" || stage === "test";
    // The preflight runs the tests without the worker's file.
    const skipPreflight = stage === "test" ? "test -e a.txt || exit 0; " : "";
    if (isCommand) await shop.ok("config", stage, `${skipPreflight}echo begun; sleep 600`);
    const tick = startTick(fixture);
    const getRun = () => listOpenRuns(shop.ctx())[0];
    const getLogPath = () =>
      getRun() &&
      join(fixture.environment.mithra, "run/runs", getRun().id.slice(0, 10), getRun().id.slice(11), `${stage}.log`);
    await (isCommand
      ? waitUntil(() => existsSync(getLogPath() ?? "") && readFileSync(getLogPath(), "utf8").includes("begun"))
      : deferredReply.reached);
    await waitUntil(() => getRun().child);
    const { child } = getRun();
    expect(isRunning(child)).toBe(true);
    tick.kill();
    await waitUntil(() => !isRunning(child));
    deferredReply.open();
    if (isCommand) await shop.ok("config", stage, "true");
    await expectLandedOnce(fixture, id, stage === "work" ? 2 : 1);
    for (const { attempt, usd } of await fixture.runs()) expect([attempt, usd < 1]).toEqual([1, true]);
  },
);

test.for([
  ["while the work is fetched", "*ls-remote*", ":"],
  ["as the branch is written", '*"update-ref --create-reflog"*', 'git "$@"'],
  ["just before the landing", "*--ff-only*", ":"],
  ["just after the landing", "*--ff-only*", 'git "$@"'],
  ["as the branch is removed", '*"update-ref -d"*', ":"],
])(
  "after kill -9 %s the next tick lands the order once, without a second worker",
  async ([, pattern, command], context) => {
    const fixture = await createRunFixture(context);
    const id = await fixture.approved();
    await runTickUntilKilled(fixture, pattern, command);
    await expectLandedOnce(fixture, id, 1);
  },
);

test("an interrupted landing in the user's checkout pauses the project and names the checkout", async (context) => {
  const fixture = await createRunFixture(context, SHOP);
  const { shop } = fixture;
  const id = await fixture.approved();
  await runTickUntilKilled(fixture, "*--ff-only*", `echo ne > ${id}.txt; : > .git/index.lock`);
  await fixture.tick();
  expect(await shop.ok("brief")).toContain(`was interrupted in ${shop.root}. Run git status`);
  expect([readFileSync(join(shop.root, `${id}.txt`), "utf8"), (await shop.json("show", id)).status]).toEqual([
    "ne\n",
    "approved",
  ]);
  for (const file of [`${id}.txt`, ".git/index.lock"]) rmSync(join(shop.root, file));
  expect(await fixture.tick()).toEqual([]);
  await shop.ok("resume");
  await expectLandedOnce(fixture, id, 1);
});

test("a run whose cost was lost counts at its cap, and its uncommitted work is saved", async (context) => {
  const fixture = await createRunFixture(context);
  const { shop } = fixture;
  const deferredReply = createDeferredReply(DONE_REPORT);
  fixture.worker = scriptReplies(callBash("echo precious > a.txt"), deferredReply.step);
  const id = await fixture.approved();
  const tick = startTick(fixture);
  await deferredReply.reached;
  await shop.ok("pause");
  tick.kill("SIGSTOP");
  process.kill(listOpenRuns(shop.ctx())[0].child.pid, "SIGKILL");
  tick.kill();
  await tick.exited;
  expect(await fixture.tick()).toMatchObject([{ state: "postponed", usd: 3 }]);
  expect(runGit(shop.root, "show", `mithra/${id}:a.txt`)).toBe("precious");
});

test("Ctrl-C ends a tick and saves the work and cost of its runs", async (context) => {
  const fixture = await createRunFixture(context);
  const deferredReply = createDeferredReply(DONE_REPORT);
  fixture.worker = scriptReplies(callBash("echo begun > a.txt"), deferredReply.step);
  const id = await fixture.approved();
  const tick = startTick(fixture);
  await deferredReply.reached;
  tick.kill("SIGINT");
  expect(await tick.exited).toEqual([0, null]);
  expect(await fixture.runs()).toMatchObject([{ state: "stopped", tokens: 1100 }]);
  expect(runGit(fixture.shop.root, "show", `mithra/${id}:a.txt`)).toBe("begun");
});
