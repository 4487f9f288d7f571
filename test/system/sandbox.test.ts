import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeMissingSandboxPrograms, runCommand } from "../../src/system/sandbox";
import { startModel } from "../support/model";
import { requirePrograms } from "../support/prerequisites";
import { createMinimalEnv, createTempDirectory, PLUGIN, writeFiles } from "../support/scratch";

function setUp(context) {
  requirePrograms(context, "bwrap", "socat", "rg");
  const home = createTempDirectory();
  writeFiles(home, { "private/key": "hunter2", "private/work/a.txt": "mine" });
  const cwd = join(home, "private/work");
  const sandbox = { hidden: [join(home, "private")], readable: [cwd], hosts: [] };
  const options = { cwd, sandbox, plugin: PLUGIN, env: createMinimalEnv(home), log: join(home, "log"), minutes: 1 };
  return { home, run: (command, overrides = {}) => runCommand(command, { ...options, ...overrides }) };
}

test("a sandboxed command can write to its directory, and cannot access hidden paths, other directories or the network", async (context) => {
  const { home, run } = setUp(context);
  const server = await startModel();
  const { code, output } = await run(
    `cat a.txt ../key; touch b.txt "$TMPDIR/c" ${home}/outside
    node -e 'fetch("${server.url}").then(() => console.log("reached"), () => console.log("closed"))'; exit 3`,
  );
  expect(code).toBe(3);
  expect(output).toMatch(/mine.*closed/s);
  expect(output).not.toContain("hunter2");
  expect([existsSync(join(home, "private/work/b.txt")), existsSync(join(home, "outside"))]).toEqual([true, false]);
});

test("a command is terminated at its timeout", async (context) => {
  expect(await setUp(context).run("sleep 600", { minutes: 0.02 })).toMatchObject({ terminationReason: "timeout" });
});

test("a sandbox that cannot start is distinguished from a failing command", async (context) => {
  const { home, run } = setUp(context);
  const { unavailable } = await run("true", { env: { HOME: home, PATH: home } });
  expect(unavailable).toMatch(/sandbox did not start.*bwrap/s);
});

test.runIf(process.platform === "linux")("missing programs are named with the command that installs them", () => {
  const bin = createTempDirectory();
  writeFiles(bin, { dnf: "", socat: "" });
  vi.stubEnv("PATH", bin);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(describeMissingSandboxPrograms()).toContain("sudo dnf install bubblewrap ripgrep");
});
