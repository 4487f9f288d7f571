import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { runGit } from "../../src/git/exec";
import { getTodaysSpend, reserveLanding } from "../../src/runs/budget";
import { createRunId, getRunFilePath } from "../../src/runs/run";
import { MAX_LOG_BYTES } from "../../src/system/capped-log";
import { DAY_MS, HOUR_MS } from "../../src/system/clock";
import { writeRecord } from "../../src/system/records";
import { superviseProcess } from "../../src/system/supervise";
import { createTestEnvironment, MITHRA } from "../support/environment";
import { createRepository, createTempDirectory } from "../support/scratch";

test.for([
  ["Pacific/Auckland", "Pacific/Honolulu"],
  ["Pacific/Honolulu", "Pacific/Auckland"],
  ["Pacific/Kiritimati", "Pacific/Pago_Pago"],
])("a time zone change from %s to %s does not reset the day's limits", async ([from, to]) => {
  onTestFinished(() => vi.unstubAllEnvs());
  let now = Date.UTC(2027, 0, 8, 20);
  const ctx = { home: createTempDirectory(), now: () => now };
  vi.stubEnv("TZ", from);
  const owner = { pid: 0, started: "" };
  const id = createRunId(now);
  writeRecord(getRunFilePath(ctx, id, "run.json"), { id, kind: "run", began: now, owner, cap: 3, usd: 2, tokens: 10 });
  await reserveLanding(ctx, "run");
  const before = getTodaysSpend(ctx);
  vi.stubEnv("TZ", to);
  now += HOUR_MS;
  const after = getTodaysSpend(ctx);
  expect(after.day).not.toBe(before.day);
  expect(after).toMatchObject({ usd: 2, runs: 1, tokens: 10, landings: 1 });
  now += 2 * DAY_MS;
  expect(getTodaysSpend(ctx)).toMatchObject({ usd: 0, runs: 0, landings: 0 });
});

test("an oversized log keeps its start and its end", async () => {
  const cwd = createTempDirectory();
  const log = join(cwd, "test.log");
  const command = "echo first; yes output | head -c 60000000; sleep 0.3; echo last >&2; exit 3";
  const { code } = await superviseProcess("/bin/sh", ["-c", command], {
    cwd,
    env: { PATH: process.env.PATH },
    log,
    minutes: 1,
  });
  expect(code).toBe(3);
  expect(statSync(log).size).toBeLessThan(MAX_LOG_BYTES);
  const content = readFileSync(log, "utf8");
  expect([content.slice(0, 6), content.slice(-5)]).toEqual(["first\n", "last\n"]);
  expect(content.match(/^\[output omitted: the log exceeded 16 MiB\]$/gm)).toHaveLength(1);
});

test("a git error names the subcommand, not a global option", async () => {
  const root = createRepository(join(createTempDirectory(), "shop"));
  await expect(runGit(root, ["-c", "core.quotePath=false", "show", "missing"])).rejects.toThrow(/^git show failed/);
});

test("--body - refuses oversized input without waiting for its end", async () => {
  const environment = createTestEnvironment();
  const child = spawn(process.execPath, [MITHRA, "add", "Title", "--body", "-"], {
    cwd: environment.repo().root,
    env: environment.env,
  });
  child.stdin.on("error", () => {}).write(Buffer.alloc(5 * 2 ** 20, "x"));
  const [error, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([code, error]).toEqual([2, expect.stringContaining("limit of 4 MiB")]);
});
