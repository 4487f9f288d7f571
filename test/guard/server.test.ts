// The guard server, through hooks/guard.sh. The commands in these calls are only classified, never run.
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getWorkerKey, writeAgent } from "../../src/actors/agents";
import { resolveProject } from "../../src/actors/authorization";
import { listWaitingCalls } from "../../src/guard/worker-state";
import { createTestEnvironment, runProcess } from "../support/environment";
import { waitForGuardServer } from "../support/guard-server";
import { copyPlugin } from "../support/install";
import { requirePrograms } from "../support/prerequisites";
import { createRepository, PLUGIN } from "../support/scratch";
import { readSampleRows } from "../zones/fixture";

/** With this variable the one-shot guard cannot start, so any answer is the server's. */
const SERVER_ONLY = { NODE_OPTIONS: "--no-such-option" };
const POLL_OPTIONS = { timeout: 20_000 };

const createBashCall = (command) => ({ tool_name: "Bash", tool_input: { command } });

async function setUp() {
  const environment = createTestEnvironment();
  const shop = environment.repo("shop", { ".env.production": "KEY=1", "src/a.ts": "" });
  const session = await shop.session();
  const runHook = ([program, ...args], call, env) =>
    runProcess(program, args, {
      cwd: shop.root,
      env: { ...session.env(), ...env },
      input: `${JSON.stringify({ hook_event_name: "PreToolUse", cwd: shop.root, ...call })}\n`,
    });
  const runClient = (call, env = {}, { shell = ["sh"], plugin = PLUGIN } = {}) =>
    runHook([...shell, join(plugin, "hooks/guard.sh")], call, env);
  const runOneShot = (call, env) => runHook([process.execPath, join(PLUGIN, "dist/start.cjs"), "guard"], call, env);
  const startServer = async (env = {}, options = {}) => {
    await runClient(createBashCall("ls"), env, options);
    return waitForGuardServer(environment, session.pid);
  };
  return { environment, shop, session, runClient, runOneShot, startServer };
}

function parseResult({ code, out, err }) {
  return { code, err, ...(out && JSON.parse(out).hookSpecificOutput) };
}

async function mapConcurrently(items, concurrency, callback) {
  const results = [];
  const entries = items.entries();
  const consumeEntries = async () => {
    for (const [index, item] of entries) results[index] = await callback(item);
  };
  await Promise.all(Array.from({ length: concurrency }, consumeEntries));
  return results;
}

test("concurrent calls get the one-shot guard's answers from the server, under dash and bash", async (context) => {
  requirePrograms(context, "dash", "bash");
  const { environment, shop, runClient, runOneShot, startServer } = await setUp();
  const rows = await fc.sample(fc.constantFrom(...readSampleRows("calls-a.jsonl")), { seed: 17, numRuns: 50 });
  const substitutePaths = (text) => text.replaceAll("{repo}", shop.root).replaceAll("{home}", environment.home);
  const calls = [
    ...rows.map(({ tool, input }) => ({
      tool_name: tool,
      tool_input: JSON.parse(substitutePaths(JSON.stringify(input))),
    })),
    createBashCall("cat 'Ёж 🦔\u2028\\  %s \u0081/.env.production'"),
    createBashCall(`cat > notes.txt <<'EOF'\n${"a line of text\n".repeat(10_000)}EOF\nnpm publish`),
    { ...createBashCall("npm publish"), hook_event_name: "PreSkillShellCommand" },
    createBashCall("mithra doctor"),
    { tool_input: {} },
  ];
  const expected = (await mapConcurrently(calls, 2, (call) => runOneShot(call))).map(parseResult);
  expect(new Set(expected.map(({ permissionDecision }) => permissionDecision))).toEqual(
    new Set([undefined, "allow", "ask", "deny"]),
  );
  const server = await startServer();
  for (const shell of [["dash"], ["bash", "--posix"]]) {
    // A slot is released asynchronously, so only half of the four are certain to be available.
    const served = await mapConcurrently(calls, 2, (call) => runClient(call, SERVER_ONLY, { shell }));
    expect(served.map(parseResult), shell[0]).toEqual(expected);
    const burst = await Promise.all(calls.slice(-12).map((call) => runClient(call, {}, { shell })));
    expect(burst.map(parseResult), shell[0]).toEqual(expected.slice(-12));
  }
  if (process.platform !== "linux") return;
  const [, peakKilobytes] = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  expect(peakKilobytes * 1024).toBeLessThan(90_000_000);
});

test("the server applies each call's environment, settings and root directory", async () => {
  const { environment, shop, runClient, startServer } = await setUp();
  const blog = environment.repo("blog");
  await blog.ok("list");
  await startServer();
  const getReason = async (call, env) => {
    const { code, permissionDecisionReason = "" } = parseResult(await runClient(call, { ...SERVER_ONLY, ...env }));
    expect(code).toBe(0);
    return permissionDecisionReason;
  };
  const query = createBashCall("psql -c 'delete from users where id = 1'");
  expect(await getReason(query, { PGHOST: "db.prod.example.com" })).toContain("Red (production)");
  expect(await getReason(query)).not.toContain("Red (production)");

  const write = createBashCall("touch src/a.ts");
  expect(await getReason(write)).toBe("");
  await shop.ok("config", "red", "src/**");
  expect(await getReason(write)).toContain("Red (project)");
  await shop.ok("config", "red", "lib/**");
  expect(await getReason(write)).toBe("");

  const foreignWrite = createBashCall(`touch ${blog.root}/a.txt`);
  expect(await getReason(foreignWrite)).toContain("files of blog");
  expect(await getReason({ ...foreignWrite, cwd: blog.root, session_root_dir: blog.root })).toBe("");
});

test("an updated plugin replaces the server at the next call", async () => {
  const { environment, session, runClient, startServer } = await setUp();
  const plugin = copyPlugin(environment);
  const bundle = join(plugin, "dist/guard.js");
  let server = await startServer();
  // The first update is in another directory, and the second one is in place.
  for (const [oldText, newText] of [
    ["To stop being asked", "First update"],
    ["First update", "Second update"],
  ]) {
    writeFileSync(bundle, readFileSync(bundle, "utf8").replaceAll(oldText, newText));
    expect((await runClient(createBashCall("npm publish"), {}, { plugin })).out).toContain(newText);
    await server.waitForExit();
    server = await waitForGuardServer(environment, session.pid);
    expect((await runClient(createBashCall("npm publish"), SERVER_ONLY, { plugin })).out).toContain(newText);
  }
});

test("a worker uses the server, and waits for the user in the one-shot guard", async () => {
  const { environment, shop, runClient, startServer } = await setUp();
  const order = await shop.add("Migrate");
  const ctx = shop.ctx();
  const cwd = createRepository(join(environment.mithra, "worktrees/run"));
  const project = (await resolveProject(ctx)).id;
  writeAgent(ctx, { key: getWorkerKey("r"), kind: "worker", pid: 0, started: "", since: 0, cwd, project, order }, 0);
  const workerEnv = { MITHRA_RUN: "r", MITHRA_ROLE: "worker" };
  const server = await startServer(workerEnv);
  const serverEnv = { ...workerEnv, ...SERVER_ONLY };

  const waitingCall = runClient({ ...createBashCall("npx prisma migrate dev"), cwd }, workerEnv);
  await expect.poll(() => listWaitingCalls(ctx), POLL_OPTIONS).toHaveLength(1);
  const [{ pid, question }] = listWaitingCalls(ctx);
  expect(pid).not.toBe(server.pid);
  expect((await runClient({ ...createBashCall("mithra doctor"), cwd }, serverEnv)).out).toContain("may run only");
  await shop.ok("answer", question, "yes");
  expect(await waitingCall).toEqual({ code: 0, out: "", err: "" });
});

test("the server exits after ten idle minutes and with its session, and leaves no directory", async () => {
  const { environment, session, startServer } = await setUp();
  const clockScript = join(environment.dir, "clock.cjs");
  writeFileSync(
    clockScript,
    `const now = Date.now; process.on("SIGUSR2", () => { Date.now = () => now() + 10 * 60_000; });`,
  );
  const idleServer = await startServer({ NODE_OPTIONS: `--require ${clockScript}` });
  process.kill(idleServer.pid, "SIGUSR2");
  await idleServer.waitForExit();
  expect(existsSync(idleServer.directory)).toBe(false);

  const server = await startServer();
  await session.kill();
  await server.waitForExit();
  expect(readdirSync(join(environment.mithra, "run/guards"))).toEqual([]);
});

test("the watchdog starts no process between calls, and kills a stopped server during a call", async () => {
  const { environment, runClient, startServer } = await setUp();
  const bin = createRepository(join(environment.dir, "bin"), {});
  const sleepLog = join(environment.dir, "sleep.log");
  writeFileSync(sleepLog, "");
  writeFileSync(join(bin, "sleep"), `#!/bin/sh\necho >>'${sleepLog}'; exec /bin/sleep "$@"`, { mode: 0o755 });
  const countNewSleepCalls = async () => {
    const previousCount = readFileSync(sleepLog).length;
    await sleep(1500);
    return readFileSync(sleepLog).length - previousCount;
  };
  const server = await startServer({ PATH: `${bin}:${environment.env.PATH}` });
  expect((await runClient(createBashCall("npm publish"), SERVER_ONLY)).out).toContain("Red (publish)");
  await expect.poll(countNewSleepCalls, POLL_OPTIONS).toBe(0);

  writeFileSync(sleepLog, "");
  process.kill(server.pid, "SIGSTOP");
  expect((await runClient(createBashCall("npm publish"))).out).toContain("Red (publish)");
  await server.waitForExit();
  expect(readFileSync(sleepLog).length).toBeOneOf([4, 5, 6]);
});

test("a slot that a killed client left locked is bypassed, and the server then exits", async () => {
  const { runClient, startServer } = await setUp();
  const server = await startServer();
  writeFileSync(join(server.directory, "0.lock"), "");
  writeFileSync(join(server.directory, "0.request"), "1\0partial");
  expect((await runClient(createBashCall("npm publish"), SERVER_ONLY)).out).toContain("Red (publish)");
  await server.waitForExit();
});

test("a server that failed to start is retried after a minute", async () => {
  const { environment, session, runClient, startServer } = await setUp();
  const bin = createRepository(join(environment.dir, "bin"), {});
  writeFileSync(join(bin, "mkfifo"), "#!/bin/sh\n: >attempted; exit 1", { mode: 0o755 });
  const startingDirectory = join(environment.mithra, "run/guards", `${session.pid}.starting`);
  await runClient(createBashCall("ls"), { PATH: `${bin}:${environment.env.PATH}` });
  await expect.poll(() => readdirSync(startingDirectory), POLL_OPTIONS).toEqual(["attempted"]);
  expect((await runClient(createBashCall("npm publish"))).out).toContain("Red (publish)");
  expect(readdirSync(startingDirectory)).toEqual(["attempted"]);
  utimesSync(startingDirectory, 1, 1);
  await startServer();
  expect(existsSync(startingDirectory)).toBe(false);
});
