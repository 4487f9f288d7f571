// A dev container shares the home directory with its host, but not the process ids.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { isProcessAlive } from "../../src/storage/liveness";
import { LockTimeoutError, withLock } from "../../src/system/lock";
import { createTestEnvironment, listTitles, MITHRA, runProcess } from "../support/environment";
import { skipTest } from "../support/prerequisites";
import { createTempDirectory, PLUGIN } from "../support/scratch";

const UNSHARE_ARGS = ["--user", "--map-current-user", "--pid", "--fork", "--mount-proc", "--kill-child"];

beforeEach((context) => {
  if (spawnSync("unshare", [...UNSHARE_ARGS, "true"]).status !== 0)
    skipTest(context, "needs unshare and PID namespaces");
});

test("concurrent adds from the host and from several PID namespaces are all stored", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  await shop.ok("list");
  const expected = Array.from({ length: 12 }, (_, index) => `Order ${index}`);
  const options = { cwd: shop.root, env: environment.env };
  const results = await Promise.all(
    expected.map((title, index) =>
      index % 3
        ? runProcess("unshare", [...UNSHARE_ARGS, process.execPath, MITHRA, "add", title], options)
        : shop.run("add", title),
    ),
  );
  expect(results.filter(({ code }) => code)).toEqual([]);
  expect((await listTitles(shop)).sort()).toEqual(expected.sort());
});

test("a process in another namespace keeps its lock and counts as alive until its heartbeat expires", async () => {
  const home = createTempDirectory();
  const contents = `import { withLock } from "./src/system/lock"; import { registerProcess } from "./src/storage/liveness";
    withLock("lock", () => new Promise(() => {
      console.log(JSON.stringify(registerProcess({ home: process.cwd() })));
      process.stdin.resume().on("end", () => process.reallyExit(1));
    }));`;
  buildSync({
    stdin: { contents, resolveDir: PLUGIN },
    bundle: true,
    platform: "node",
    outfile: join(home, "hold.js"),
  });
  const child = spawn("unshare", [...UNSHARE_ARGS, process.execPath, "hold.js"], { cwd: home });
  onTestFinished(() => child.kill("SIGKILL"));
  const owner = JSON.parse(`${await once(child.stdout, "data")}`);
  const lock = join(home, "lock");
  const heartbeats = [lock, join(home, "run/heartbeats")].map((directory) =>
    join(directory, readdirSync(directory)[0]),
  );
  const expireHeartbeats = () => {
    for (const file of heartbeats) utimesSync(file, 1, 1);
  };
  expect(isProcessAlive({ home }, owner)).toBe(true);
  await expect(withLock(lock, () => {}, 0)).rejects.toThrow(LockTimeoutError);
  // As after a system suspend: the owner renews both.
  expireHeartbeats();
  await expect.poll(() => isProcessAlive({ home }, owner), { timeout: 10_000 }).toBe(true);
  child.stdin.end();
  await once(child, "exit");
  expireHeartbeats();
  expect(isProcessAlive({ home }, owner)).toBe(false);
  expect(await withLock(lock, () => "acquired", 0)).toBe("acquired");
});

test("a session in another namespace respects the host's lease and claim, even with the same pid", async () => {
  const environment = createTestEnvironment();
  const shop = environment.repo();
  const id = await shop.add("Fix the cart");
  const host = await shop.session();
  await host.ok("claim", id);
  await host.edit("cart.txt");
  const agentFile = join(environment.mithra, "run/sessions", host.key, "agent.json");
  const record = readFileSync(agentFile, "utf8");
  const edit = { tool_name: "Edit", tool_input: { file_path: join(shop.root, "other.txt") }, cwd: shop.root };
  writeFileSync(
    join(environment.dir, "start.json"),
    JSON.stringify({ hook_event_name: "SessionStart", cwd: shop.root }),
  );
  writeFileSync(join(environment.dir, "edit.json"), JSON.stringify(edit));
  const script = `echo $(($4 - 1)) > /proc/sys/kernel/ns_last_pid; sleep 600 & export CLAUDE_PID=$!; echo "pid $CLAUDE_PID"
    "$0" "$1/dist/start.cjs" session < "$2/start.json" > /dev/null
    "$0" "$1/dist/start.cjs" guard < "$2/edit.json"
    "$0" "$1/bin/mithra" claim "$3"`;
  const args = [
    ...UNSHARE_ARGS,
    "--keep-caps",
    "sh",
    "-c",
    script,
    process.execPath,
    PLUGIN,
    environment.dir,
    id,
    `${host.pid}`,
  ];
  const { out, err } = await runProcess("unshare", args, { cwd: shop.root, env: environment.env });
  expect(out).toContain(`pid ${host.pid}\n`);
  expect(out).toContain(`being edited by session ${host.key}`);
  expect(err).toContain(`claimed by session ${host.key}`);
  expect(readFileSync(agentFile, "utf8")).toBe(record);
});
