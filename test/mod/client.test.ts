// Tests the mod in the real client.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { registerWaitingCall } from "../../src/guard/worker-state";
import { getClientEnv } from "../support/client";
import { createTestEnvironment, runProcess } from "../support/environment";
import { copyPlugin } from "../support/install";
import { INTERACTIVE_PROGRAMS, startInteractiveSession } from "../support/interactive";
import { callBash, startModel } from "../support/model";
import { requirePrograms } from "../support/prerequisites";
import { commitFiles, runGit, writeFiles } from "../support/scratch";

const PUSH = "git push -q origin main";

async function setUp() {
  const environment = createTestEnvironment();
  const replies = [];
  const model = await startModel(({ body }) => (body.tools?.length ? replies.shift() : "Title"));
  environment.env = getClientEnv(environment.home, model);
  const shop = environment.repo();
  const remote = join(environment.dir, "remote.git");
  runGit(environment.dir, "clone", "-q", "--bare", shop.root, remote);
  runGit(shop.root, "remote", "add", "origin", remote);
  await shop.writeOrders("## ORDER a Export the cart\nstatus: approved\n");
  await shop.ok("ask", "a", "Which format?", "--recommend", "CSV");
  const isPushed = () => runGit(remote, "rev-parse", "main") === runGit(shop.root, "rev-parse", "main");
  return { environment, model, replies, shop, isPushed };
}

/** Presses `key` until the dialog that contains `text` closes. The client ignores keys just after it opens one. */
async function answerDialog(client, text, key) {
  await client.waitForText(text);
  const pressKeyIfOpen = () => {
    const isOpen = client.readScreen().includes(text);
    if (isOpen) client.pressKey(key);
    return isOpen;
  };
  await expect.poll(pressKeyIfOpen, { timeout: 20_000, interval: 600 }).toBe(false);
}

test("the mod passes claude plugin validate --strict and claude plugin test", async () => {
  const environment = createTestEnvironment();
  const env = getClientEnv(environment.home, await startModel());
  const plugin = copyPlugin(environment);
  const runPluginCommand = (...args) => runProcess("claude", ["plugin", ...args], { cwd: plugin, env });
  const validation = await runPluginCommand("validate", "--strict", ".claude-plugin/plugin.json");
  expect(validation.code, validation.out).toBe(0);
  expect(validation.out).toContain("dist/mod/main.tsx hooks:");
  cpSync(join(__dirname, "mod.kit.ts"), join(plugin, "tests/mod.test.ts"));
  const { code, out, err } = await runPluginCommand("test");
  expect(code, out + err).toBe(0);
  expect(out + err).toContain("8 pass");
});

test("the interactive client shows the line, a toast, the pane and the four choices", async (context) => {
  requirePrograms(context, ...INTERACTIVE_PROGRAMS);
  const { environment, model, replies, shop, isPushed } = await setUp();
  const settings = { permissions: { ask: ["Bash(touch confirmed)"] } };
  writeFiles(environment.env.CLAUDE_CONFIG_DIR, { "settings.json": JSON.stringify(settings) });
  const client = await startInteractiveSession(environment, shop.root);
  await client.waitForText("Mithra: 1 question · /waiting");
  await client.waitForText("1 for you");
  const unregisterCall = registerWaitingCall(shop.ctx(), { project: "shop", order: "a", question: "a.9", until: 1 });
  await client.waitForText("The worker on a waits");
  unregisterCall();

  await client.submit("/waiting");
  await client.waitForText("1: CSV (recommended)");
  client.pressKey("1");
  await client.waitForText("Nothing waits for you.");
  expect(await shop.json("show", "a")).toMatchObject({ questions: [{ answer: "CSV" }] });
  client.pressKey("Escape");
  await expect.poll(client.readScreen, { timeout: 20_000 }).toMatch(/\d:\d\d · \$0\.00 today/);
  expect(client.readScreen()).not.toContain("· /waiting");
  expect(model.requests).toEqual([]);

  const startPush = async (name, command = PUSH) => {
    commitFiles(shop.root, { [name]: name });
    replies.push(callBash(command), `Ended ${name}.`);
    await client.submit(`Push ${name}`);
  };
  await startPush("first");
  await client.waitForText("Allow this call?");
  expect(client.readScreen()).toMatch(/default-branch[\s\S]*1\. No\s+2\. Once\s+3\. This session\s+4\. Always/);
  await answerDialog(client, "Allow this call?", "2");
  await client.waitForText("Ended first.");
  expect(isPushed()).toBe(true);

  await startPush("second", `${PUSH} && touch confirmed`);
  await answerDialog(client, "Allow this call?", "3");
  await client.waitForText("says to ask");
  expect(isPushed()).toBe(false);
  await answerDialog(client, "says to ask", "Enter");
  await client.waitForText("Ended second.");

  await startPush("third");
  await client.waitForText("Ended third.");
  expect(isPushed()).toBe(true);
});

test("the line and the guard's prompt remain if the mod fails to load", async (context) => {
  requirePrograms(context, ...INTERACTIVE_PROGRAMS);
  const { environment, replies, shop } = await setUp();
  const plugin = copyPlugin(environment);
  writeFiles(plugin, { "dist/mod/main.tsx": "syntax error" });
  const client = await startInteractiveSession(environment, shop.root, [], plugin);
  await client.waitForText("Mithra: 1 question");
  replies.push(callBash(PUSH));
  await client.submit("Push");
  await client.waitForText("Do you want to proceed?");
  expect(client.readScreen()).toContain("Red (default-branch)");
});
