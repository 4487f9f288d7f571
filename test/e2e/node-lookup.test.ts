// Entry points find Node 26 when it is not first on PATH, and explain what to do where they cannot run.
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { engines } from "../../package.json";
import { getClientEnv, runClient } from "../support/client";
import { createTestEnvironment, MITHRA, runProcess } from "../support/environment";
import { callBash, scriptReplies, startModel } from "../support/model";
import { linkPrograms } from "../support/schedulers";
import { PLUGIN } from "../support/scratch";

const MIN_VERSION = Number(engines.node.slice(2));

function linkNode(path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(process.execPath, path);
}

function writeOldNode(path) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n[ "$1" = --version ] && echo v${MIN_VERSION - 2}.1.0`, { mode: 0o755 });
}

/** Creates a machine whose PATH contains only an old Node. */
function setUp() {
  const environment = createTestEnvironment();
  const bin = linkPrograms(join(environment.dir, "bin"), "sh", "cat", "readlink");
  writeOldNode(join(bin, "node"));
  const run = (program, args, { input, ...env } = {}) =>
    runProcess(program, args, { cwd: environment.home, env: { HOME: environment.home, PATH: bin, ...env }, input });
  return { environment, bin, run };
}

test("hooks, the MCP server and the CLI use nvm's Node when an older one is first on PATH", async () => {
  const { environment, bin } = setUp();
  const model = await startModel(scriptReplies(callBash("mithra add Works"), callBash("cat .env.production")));
  const shop = environment.repo("shop", { ".env.production": "KEY=hunter2" });
  writeOldNode(join(environment.home, ".nvm/versions/node/v20.1.0/bin/node"));
  linkNode(join(environment.home, ".nvm/versions/node/v26.1.0/bin/node"));
  const env = { ...getClientEnv(environment.home, model), PATH: `${bin}:/usr/bin:/bin` };
  const { events } = await runClient("Go on", { cwd: shop.root, env });
  expect(model.requests[0].text).toContain("Mithra: shop");
  expect(model.requests.at(-1).latest).toContain("Red (secret)");
  expect(shop.orders()).toContain("Works");
  expect(events.find(({ subtype }) => subtype === "init").mcp_servers).toMatchObject([{ status: "connected" }]);
});

test.for([
  ".local/share/fnm/node-versions/v26.1.0/installation/bin/node",
  "Library/Application Support/fnm/node-versions/v26.1.0/installation/bin/node",
  ".volta/tools/image/node/26.1.0/bin/node",
  ".local/share/mise/installs/node/26.1.0/bin/node",
  ".asdf/installs/nodejs/26.1.0/bin/node",
  ".nodenv/versions/26.1.0/bin/node",
])("a link to bin/mithra runs with ~/%s", async (path) => {
  const { environment, bin, run } = setUp();
  linkNode(join(environment.home, path));
  symlinkSync(MITHRA, join(bin, "mithra"));
  expect(await run(join(bin, "mithra"), ["--version"])).toMatchObject({ code: 0, err: "" });
});

test("the Node of the last session is used while it works, and without any the guard blocks", async () => {
  const { environment, run } = setUp();
  await environment.repo().session();
  const input = JSON.stringify({ cwd: environment.home, tool_name: "Bash", tool_input: { command: "ls" } });
  const runGuard = () => run("/bin/sh", [join(PLUGIN, "hooks/guard.sh")], { input });
  expect(await runGuard()).toEqual({ code: 0, out: "", err: "" });
  rmSync(join(environment.mithra, "run/node"));
  writeOldNode(join(environment.mithra, "run/node"));
  expect(await runGuard()).toMatchObject({ code: 2, err: expect.stringContaining(`nvm install ${MIN_VERSION}`) });
});

test("with the environment of native Windows, the session's start names WSL 2 and calls are blocked", async () => {
  const environment = createTestEnvironment();
  const model = await startModel(scriptReplies(callBash("ls")));
  const env = { ...getClientEnv(environment.home, model), OS: "Windows_NT" };
  const { events } = await runClient("Go on", { cwd: environment.repo().root, env });
  expect(events).toContainEqual(
    expect.objectContaining({ hook_event: "SessionStart", exit_code: 2, stderr: expect.stringContaining("WSL 2") }),
  );
  expect(model.requests.at(-1).results).toEqual([{ isError: true, text: expect.stringContaining("WSL 2") }]);
});
