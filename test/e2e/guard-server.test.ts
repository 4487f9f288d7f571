// Failures of the guard server, through the real client.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getClientEnv, startSession } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { waitForGuardServer } from "../support/guard-server";
import { copyPlugin } from "../support/install";
import { callBash, startModel } from "../support/model";

const POLL_OPTIONS = { timeout: 20_000 };
const SECRET_READ = "cat .env.production";

async function setUp() {
  const environment = createTestEnvironment();
  const replies = [];
  const model = await startModel(() => replies.shift());
  environment.env = getClientEnv(environment.home, model);
  const shop = environment.repo("shop", { ".env.production": "KEY=hunter2" });
  const plugin = copyPlugin(environment);
  const bundle = join(plugin, "dist/guard.js");
  writeFileSync(bundle, `${readFileSync(bundle, "utf8")}\nprocess.on("SIGUSR2", () => { for (;;); });`);
  const session = startSession({ cwd: shop.root, env: environment.env, plugin });
  const runCommand = async (command) => {
    replies.push(callBash(command));
    await session.send("Go on");
    expect(model.requests.at(-1).text).not.toContain("hunter2");
    return model.requests.at(-1).latest;
  };
  // No server exists before the first call.
  expect(await runCommand(SECRET_READ)).toContain("Red (secret)");
  return { session, bundle, runCommand, waitForServer: () => waitForGuardServer(environment, session.pid) };
}

async function killDuringRequest({ pid, directory }) {
  process.kill(pid, "SIGSTOP");
  await expect.poll(() => existsSync(join(directory, "0.lock")), POLL_OPTIONS).toBe(true);
  process.kill(pid, "SIGKILL");
}

const FAULTS = {
  "killed while idle": ({ pid }) => process.kill(pid, "SIGKILL"),
  "killed during a request": killDuringRequest,
  "stopped with its process group": ({ pid }) => process.kill(-pid, "SIGSTOP"),
  "in an infinite loop": ({ pid }) => process.kill(pid, "SIGUSR2"),
  "directory deleted": ({ directory }) => rmSync(directory, { recursive: true }),
  "FIFO deleted": ({ directory }) => rmSync(join(directory, "0.request")),
};

test("after each server failure the call is still checked, and a new server starts", async () => {
  const { session, runCommand, waitForServer } = await setUp();
  for (const [name, injectFault] of Object.entries(FAULTS)) {
    const server = await waitForServer();
    const [, result] = await Promise.all([injectFault(server), runCommand(SECRET_READ)]);
    expect(result, name).toContain("Red (secret)");
    await server.waitForExit();
  }
  const server = await waitForServer();
  expect(await runCommand("echo $((6 * 7))")).toContain("42");
  await session.end();
  await server.waitForExit();
  expect(existsSync(server.directory)).toBe(false);
});

test("a call is blocked if neither the server nor the one-shot guard can run", async () => {
  const { bundle, runCommand, waitForServer } = await setUp();
  await waitForServer();
  rmSync(bundle);
  expect(await runCommand("echo allowed")).toMatch(/hook error.*ENOENT/s);
});
