import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LockTimeoutError, tryAcquireLock, withLock } from "../../src/system/lock";
import { getNamespaceSuffix } from "../../src/system/processes";
import { runProcess } from "../support/environment";
import { createTempDirectory, PLUGIN } from "../support/scratch";

test("callbacks are mutually exclusive, including those that wait or throw", async () => {
  const lock = join(createTempDirectory(), "lock");
  const checkExclusion = async (jobs) => {
    let total = 0;
    const runJob = ({ pause, fails }) =>
      withLock(lock, async () => {
        const previousTotal = total;
        await sleep(pause);
        total = previousTotal + 1;
        if (fails) throw new Error("failed");
      });
    await Promise.allSettled(jobs.map(runJob));
    expect(total).toBe(jobs.length);
  };
  await fc.assert(
    fc.property(fc.array(fc.record({ pause: fc.nat(2), fails: fc.boolean() }), { maxLength: 6 }), checkExclusion),
    { seed: 4, numRuns: 20 },
  );
});

test("no update is lost across processes when owners are killed while holding the lock", async () => {
  const directory = createTempDirectory();
  const contents = `import { withLock } from "./src/system/lock"; import * as fs from "node:fs";
    (async () => { for (let i = 1; ; i++) await withLock("lock", () => {
      fs.writeFileSync("count", String(Number(fs.readFileSync("count", "utf8")) + 1));
      if (i === Number(process.argv[2])) process.kill(process.pid, "SIGKILL");
    }); })();`;
  buildSync({
    stdin: { contents, resolveDir: PLUGIN },
    bundle: true,
    platform: "node",
    outfile: join(directory, "add.js"),
  });
  writeFileSync(join(directory, "count"), "0");
  const rounds = await fc.sample(fc.integer({ min: 1, max: 30 }), { seed: 5, numRuns: 16 });
  await Promise.all(
    rounds.map((roundCount) => runProcess(process.execPath, ["add.js", `${roundCount}`], { cwd: directory, env: {} })),
  );
  expect(Number(readFileSync(join(directory, "count"), "utf8"))).toBe(rounds.reduce((a, b) => a + b));
});

test("a lock is stale if its owner has exited or its pid was reused", async () => {
  const lock = join(createTempDirectory(), "lock");
  const started = `1${getNamespaceSuffix()}`;
  for (const owner of [`${spawnSync("true").pid}-${started}-0`, `${process.pid}-${started}-0`]) {
    tryAcquireLock(lock, owner, () => true);
    expect(await withLock(lock, () => "in", 0)).toBe("in");
  }
  await withLock(lock, () => expect(withLock(lock, () => {}, 0)).rejects.toThrow(LockTimeoutError));
});
