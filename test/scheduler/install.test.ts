import { chmodSync, cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HOUR_MS } from "../../src/system/clock";
import { getClientEnv } from "../support/client";
import { createTestEnvironment, getClockOffsetEnv, runProcess } from "../support/environment";
import { sendReport, startModel } from "../support/model";
import { installStubPrograms, linkPrograms, parseCronCommand } from "../support/schedulers";
import { createTempDirectory, PLUGIN, runGit, writeFiles } from "../support/scratch";

async function createMachine(...schedulers) {
  const environment = createTestEnvironment(join(createTempDirectory(), `Sam's "50%" $disk`));
  const tools = installStubPrograms(
    linkPrograms(join(environment.dir, "bin"), "node", "git", "grep", "sed", "head"),
    ...schedulers,
  );
  environment.env.PATH = tools.path;
  const shop = environment.repo("shop", { "Cargo.toml": "" });
  await shop.ok("config", "sandbox", "false");
  /** Runs the installed cron command with a PATH that contains no real scheduler. */
  const runTick = () => {
    const env = { HOME: environment.home, PATH: linkPrograms(createTempDirectory(), "grep", "sed", "head") };
    return runProcess("/bin/sh", ["-c", parseCronCommand(tools.read("table"))], { cwd: "/", env });
  };
  return { environment, shop, tools, runTick };
}

test("a tick in cron's minimal environment uses the user's API key, which is not in the crontab", async () => {
  const { environment, shop, tools, runTick } = await createMachine("crontab");
  const model = await startModel(() => sendReport({ project: "shop", title: "Sorted", priority: 3, makesSense: true }));
  environment.env = {
    ...getClientEnv(environment.home, model),
    PATH: `${join(environment.home, ".local/bin")}:${tools.path}`,
    STRIPE_KEY: "sk_live_1",
  };
  const order = await shop.add("Some day", "--art", "autonomous");
  expect(await shop.ok("approve", order)).toContain("No schedule would start it. Run mithra dispatch now");
  expect(await shop.ok("approve", order, { env: { PATH: tools.path } })).toContain("add its directory to PATH");
  await shop.ok("drop", order);
  const { file, secrets, missed } = await shop.json("schedule", "install");
  expect([secrets, missed, statSync(file).mode & 0o777]).toEqual([["ANTHROPIC_API_KEY"], expect.any(Array), 0o600]);
  expect(tools.read("table")).not.toContain("sk-ant");
  expect(readFileSync(file, "utf8")).not.toContain("sk_live");
  expect((await (await shop.session()).tool("Read", { file_path: file })).permission).toMatch(/ask|deny/);

  await shop.ok("inbox", "add", "Something unnamed");
  expect(await runTick()).toEqual({ code: 0, out: "", err: "" });
  expect(shop.orders()).toContain("title: Sorted");
  expect(await shop.ok("schedule", "status")).toMatch(
    /just now, reached node, git, claude.*a login \(ANTHROPIC_API_KEY\)/,
  );

  expect(await shop.ok("schedule", "remove")).toBe("Removed the schedule from cron.");
  expect([tools.read("table"), existsSync(file)]).toEqual(["", false]);
});

test("an API key is saved only without another login or with --keep-key", async () => {
  const { environment, shop } = await createMachine("crontab");
  Object.assign(environment.env, { ANTHROPIC_API_KEY: "sk-ant-dummy", ANTHROPIC_ADMIN_KEY: "sk-ant-admin" });
  const listSavedKeys = async (...args) =>
    readFileSync((await shop.json("schedule", "install", ...args)).file, "utf8").match(/sk-ant-\w+/g);
  writeFiles(environment.home, { ".claude/.credentials.json": '{"mcpOAuth":{}}' });
  expect(await listSavedKeys()).toEqual(["sk-ant-dummy"]);
  expect(
    (await runProcess("grep", ["-r", "ANTHROPIC_API_KEY=", environment.mithra], { env: environment.env })).out,
  ).not.toContain("dummy");

  writeFiles(environment.home, { ".claude/.credentials.json": '{"claudeAiOauth":{}}' });
  expect(await listSavedKeys()).toBeNull();
  expect(await shop.ok("schedule", "install")).toContain("add --keep-key");
  expect(await listSavedKeys("--keep-key")).toEqual(["sk-ant-dummy"]);
  expect(await listSavedKeys({ env: { ANTHROPIC_BASE_URL: "http://127.0.0.1:9" } })).toEqual(["sk-ant-dummy"]);
});

test("a dispatch omits the shell's API key when there is a subscription, and a tick uses the key of --keep-key", async () => {
  const { environment, shop, runTick } = await createMachine("crontab");
  const log = join(createTempDirectory(), "keys");
  writeFiles(environment.home, {
    ".claude/.credentials.json": '{"claudeAiOauth":{}}',
    "bin/claude": `#!/bin/sh\necho "key=$ANTHROPIC_API_KEY" >> ${log}\n`,
  });
  chmodSync(join(environment.home, "bin/claude"), 0o755);
  Object.assign(environment.env, {
    ANTHROPIC_API_KEY: "sk-ant-dummy",
    PATH: `${environment.home}/bin:${environment.env.PATH}`,
  });
  await shop.ok("config", "setup", "none");
  await shop.ok("config", "test", "true");
  await shop.add("Some day", "--art", "autonomous", "--approve");
  await shop.run("dispatch");
  await shop.ok("resume");
  await shop.ok("schedule", "install", "--keep-key");
  await runTick();
  expect(readFileSync(log, "utf8")).toBe("key=\nkey=sk-ant-dummy\n");
});

test("doctor and the briefing report missing dependencies and missed ticks", async () => {
  const { environment, shop, tools, runTick } = await createMachine("crontab");
  await shop.ok("config", "test", "CI=1 rare-tool check");
  await shop.ok("config", "setup", "none");
  expect(await shop.ok("schedule", "install")).toMatch(/cannot find .*rare-tool, a Claude Code login/);
  expect(await shop.ok("brief")).not.toContain("schedule");
  expect(await shop.ok("brief", { env: getClockOffsetEnv(HOUR_MS) })).toContain("No scheduled tick has run since");

  writeFiles(environment.home, { ".claude/.credentials.json": '{"claudeAiOauth":{}}' });
  await runTick();
  const { out } = await shop.run("doctor");
  expect(out).toMatch(/ok: Scheduled .* reached node, git, .*a login \(Claude Code's own\)/);
  expect(out).toMatch(/problem: The last tick could not reach .*rare-tool\./);
  expect(await shop.ok("brief")).toMatch(/could not reach .*rare-tool/);

  // A manual tick does not count as a scheduled one.
  await shop.ok("dispatch", { env: getClockOffsetEnv(2 * HOUR_MS) });
  expect(await shop.ok("brief", { env: getClockOffsetEnv(2 * HOUR_MS) })).toContain(
    "ticks have stopped: the last was 2 h ago",
  );
  writeFiles(tools.path, { table: "" });
  expect(await shop.ok("schedule", "status", { env: getClockOffsetEnv(2 * HOUR_MS) })).toMatch(
    /cron no longer has the job.*ticks have stopped/s,
  );
});

test("a goal that fails in a scheduled tick is a recorded problem until a tick succeeds", async () => {
  const { shop, runTick } = await createMachine("crontab");
  await shop.ok("schedule", "install");
  // The piece's commit is on the default branch, and a duplicate id prevents recording that.
  const piece = `## ORDER piece Title\nstatus: done\ngoal: goal-abc\nlanded: ${runGit(shop.root, "rev-parse", "HEAD")} on mithra/goal-abc\n`;
  writeFiles(shop.folder, { "ARCHIVE.md": `## ORDER piece Duplicate\nstatus: done\n\n${piece}` });
  await runTick();
  expect(await shop.ok("schedule", "status")).toMatch(/The last tick failed: goal-abc in shop: .*another order/);
  expect(await shop.ok("brief")).toContain("The last scheduled tick failed");
  writeFiles(shop.folder, { "ARCHIVE.md": piece });
  await runTick();
  expect((await shop.json("schedule", "status")).lastTick.failure).toBeUndefined();
});

test("ticks survive a plugin update, and exit silently if the plugin or the home directory is deleted", async () => {
  const { environment, runTick } = await createMachine("crontab");
  const plugins = join(createTempDirectory(), "plugins");
  const install = (version) => {
    const installPath = join(plugins, "cache/mithra/mithra", version);
    rmSync(plugins, { recursive: true, force: true });
    for (const part of ["bin", "dist"]) cpSync(join(PLUGIN, part), join(installPath, part), { recursive: true });
    writeFiles(plugins, {
      "installed_plugins.json": JSON.stringify({ plugins: { "mithra@mithra": [{ installPath }] } }, null, 2),
    });
    return join(installPath, "bin/mithra");
  };
  await runProcess(process.execPath, [install("1.0.0"), "schedule", "install"], {
    cwd: environment.home,
    env: environment.env,
  });
  install("1.1.0");
  await runTick();
  expect(readFileSync(join(environment.mithra, "run/schedule/tick.log"), "utf8")).toBe("Nothing to run.\n");
  for (const directory of [plugins, environment.mithra]) {
    rmSync(directory, { recursive: true });
    expect(await runTick()).toEqual({ code: 0, out: "", err: "" });
  }
});

test.runIf(process.platform === "linux")(
  "systemd is chosen unless it would stop at logout, and a change leaves one job",
  async () => {
    const { shop, tools } = await createMachine("systemctl", "loginctl");
    expect(await shop.ok("schedule", "install")).toMatch(/through systemd.*loginctl enable-linger/s);
    await shop.ok("schedule", "remove");
    installStubPrograms(tools.path, "crontab");
    expect(await shop.ok("schedule", "install")).toContain("through cron");
    await shop.ok("schedule", "install", "--with", "systemd");
    expect([tools.read("table"), (await shop.json("schedule", "status")).problems]).toEqual(["", []]);
    await shop.ok("schedule", "remove");
    tools.write("loginctl", "echo Linger=yes");
    expect(await shop.ok("schedule", "install")).toContain("through systemd");
  },
);

test("without a scheduler, install fails and saves no key", async () => {
  const { environment, shop } = await createMachine();
  expect(await shop.run("schedule", "install")).toMatchObject({
    code: 1,
    err: expect.stringMatching(/crontab is not on the PATH/),
  });
  expect(existsSync(join(environment.mithra, "run/schedule"))).toBe(false);
  expect(await shop.ok("schedule", "status")).toMatch(/^No schedule is installed/);
});
