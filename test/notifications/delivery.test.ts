import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { collectOutbox } from "../../src/notifications/collect";
import { readSendFailure } from "../../src/notifications/store";
import { identifyProcess, isRunning } from "../../src/system/processes";
import { createTestEnvironment, MITHRA } from "../support/environment";
import { createGoalFixture, createPiece } from "../support/goals";
import { callBash, scriptReplies } from "../support/model";
import { requirePrograms } from "../support/prerequisites";
import { createDeferredReply, DONE_REPORT, SHOP, waitUntil } from "../support/run-fixture";
import { PLUGIN, writeFiles } from "../support/scratch";
import { startReceiver } from "./receiver";

const HOSTILE_TITLE = "$(touch injected) `touch injected` <!channel> & 'é' \"q\"";

const isSending = ({ mithra }) => existsSync(join(mithra, "run/locks/notifications"));
const waitUntilSent = (environment, shop) =>
  waitUntil(() => !collectOutbox(shop.ctx()).hasChanges && !isSending(environment));

async function createNotifyFixture(context) {
  requirePrograms(context, "curl");
  const environment = createTestEnvironment();
  return { environment, shop: environment.repo(), receiver: await startReceiver() };
}

test("the documented ntfy and Slack recipes deliver the test message, and a title as text", async (context) => {
  requirePrograms(context, "jq");
  const { environment, shop, receiver } = await createNotifyFixture(context);
  const manual = readFileSync(join(PLUGIN, "docs/notifications.md"), "utf8");
  const [ntfy, slack] = [...manual.matchAll(/^mithra config notify '(.*)'$/gm)].map(([, command]) => command);
  const localNtfy = ntfy.replace(/https:\S+/, receiver.url);
  expect(await shop.ok("config", "notify", localNtfy)).toContain("Sent a test message.");
  expect(receiver.messages).toEqual([{ body: "Mithra: notifications work\n" }]);

  writeFiles(environment.home, { ".slack-webhook": `${receiver.url}\n` });
  await shop.ok("config", "notify", slack);
  await shop.ok("ask", await shop.add(HOSTILE_TITLE), "Which?", "--recommend", "this");
  await waitUntilSent(environment, shop);
  expect(JSON.parse(receiver.messages[2].body).text).toBe(
    "shop: question: $(touch injected) `touch injected` &lt;!channel&gt; &amp; 'é' \"q\" (mithra questions)\n",
  );
  expect(existsSync(join(environment.home, "injected"))).toBe(false);
});

test("a session cannot set notify without the user's permission", async (context) => {
  const { environment, shop, receiver } = await createNotifyFixture(context);
  const session = await shop.session();
  expect((await session.bash("mithra config notify true")).permission).toBe("ask");
  expect((await session.runWithoutGrant("config", "notify", receiver.command)).err).toContain("has no grant");
  expect((await session.edit(join(environment.mithra, "config.md"))).permission).toMatch(/ask|deny/);
  expect(receiver.messages).toEqual([]);
});

test("doctor shows a failed send, and overlapping ticks retry it once", async (context) => {
  const { environment, shop, receiver } = await createNotifyFixture(context);
  receiver.respond = () => 503;
  await shop.ok("inbox", "add", "shop: TypeError: cart is undefined");
  await shop.ok("inbox", "add", "ERROR: the backup failed");
  expect(await shop.ok("config", "notify", receiver.command)).toMatch(/test message failed.*status 22.*503/);
  await shop.ok("dispatch");
  await waitUntil(() => receiver.messages.length === 2 && !isSending(environment));
  expect((await shop.run("doctor")).out).toMatch(/last notification failed.*status 22/);

  receiver.respond = () => 200;
  await Promise.all([shop.ok("dispatch"), shop.ok("dispatch"), shop.ok("dispatch")]);
  await waitUntilSent(environment, shop);
  await shop.ok("notify");
  const [, failed, retried, ...others] = receiver.messages;
  expect(others).toEqual([]);
  expect(retried).toEqual(failed);
  expect(retried.event).toMatchObject({ type: "report", count: 2, events: [{ untrusted: true }, { untrusted: true }] });
  expect(retried.body).toContain('shop: priority 1 report: [untrusted inbox] "TypeError: cart is undefined"');
  expect(readSendFailure(shop.ctx())).toBeUndefined();
});

test("a hanging command blocks no tick, gets no credentials, and is terminated", async (context) => {
  const { environment, shop } = await createNotifyFixture(context);
  await shop.ok("pause");
  writeFiles(environment.mithra, { "config.md": "---\nnotify: env > env; echo $$ > pid; exec sleep 600\n---\n" });
  await shop.ok("dispatch", { env: { ANTHROPIC_API_KEY: "dummy-key" } });
  const pidFile = join(environment.home, "pid");
  const command = identifyProcess(await waitUntil(() => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8"))));
  await shop.ok("dispatch");
  expect(isRunning(command)).toBe(true);
  expect(readFileSync(join(environment.home, "env"), "utf8")).not.toContain("dummy-key");
  expect((await waitUntil(() => readSendFailure(shop.ctx()))).message).toContain("timed out");
  expect(isRunning(command)).toBe(false);
  await waitUntil(() => !isSending(environment));
});

test("a waiting yellow call, a landing of a killed tick and a finished goal are each sent once", async (context) => {
  requirePrograms(context, "curl");
  const fixture = await createGoalFixture(context, { ...SHOP, Makefile: `${SHOP.Makefile}migrate:\n\t@true\n` });
  const { environment, shop } = fixture;
  const receiver = await startReceiver();
  await shop.ok("config", "notify", receiver.command);
  await shop.ok("config", "concurrent", "1");
  await shop.session();
  const secondRun = createDeferredReply(DONE_REPORT);
  fixture.scripts.a = scriptReplies(callBash("make migrate"), callBash("touch a.txt"), DONE_REPORT);
  fixture.scripts.b = scriptReplies(secondRun.step);
  const firstId = await fixture.approved("First", "--body", "Piece <a>.", "--priority", "1");
  const secondId = await fixture.approved("Second", "--body", "Piece <b>.");

  const tick = spawn(process.execPath, [MITHRA, "dispatch"], { cwd: shop.root, env: environment.env, stdio: "ignore" });
  context.onTestFinished(() => void tick.kill());
  await waitUntil(() => receiver.messages.length === 2);
  await shop.ok("answer", firstId, "yes");
  await secondRun.reached;
  tick.kill("SIGKILL");
  await once(tick, "exit");
  await shop.ok("drop", secondId, "--force");
  await fixture.tick();
  await waitUntilSent(environment, shop);

  const { id: goalId } = await fixture.finish(createPiece("c"));
  await waitUntilSent(environment, shop);
  await fixture.tick();
  await shop.ok("notify");
  expect(receiver.messages.slice(1).map(({ body }) => body)).toEqual([
    "shop: a yellow call needs approval: First (mithra questions)\n",
    "shop: landed: First\n",
    `shop: goal is ready to land: Take notes (mithra goal status ${goalId})\n`,
  ]);
});
