import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod/mini";
import { callModel } from "../../src/system/claude";
import { getClientEnv } from "../support/client";
import { callTool, scriptReplies, sendReport, startModel } from "../support/model";
import { createTempDirectory, PLUGIN, writeFiles } from "../support/scratch";

async function callScriptedModel(script, options = {}, arrange = () => {}) {
  const home = createTempDirectory();
  const model = await startModel(script);
  const originalEnv = process.env;
  process.env = getClientEnv(home, model);
  onTestFinished(() => {
    process.env = originalEnv;
    vi.useRealTimers();
  });
  arrange(home);
  const outcome = await callModel({
    cwd: home,
    log: join(home, "log"),
    plugin: PLUGIN,
    agent: "mithra:reviewer",
    model: "sonnet",
    prompt: "Say a word",
    schema: z.object({ word: z.string() }),
    usd: 1,
    minutes: 1,
    ...options,
  });
  return { ...outcome, requests: model.requests };
}

const DELAYED_REPLY = { delay: 600_000 };
const GLOB_CALL = callTool("Glob", { pattern: "*" });

test("returns the answer with its cost, and enables no tool by default", async () => {
  const outcome = await callScriptedModel(scriptReplies(GLOB_CALL, sendReport({ word: "hello" })));
  expect(outcome).toMatchObject({ ending: "answered", answer: { word: "hello" }, tokens: 2200 });
  expect(outcome.usd).toBeGreaterThan(0);
  expect(outcome.requests[1].results).toMatchObject([{ isError: true }]);
});

test.for([
  [429, /rate limit/],
  [500, /could not be reached/],
  [401, /not logged in/],
])("API error %i is reported as unavailable, at no cost", async ([status, reasonPattern]) => {
  expect(await callScriptedModel(() => ({ status }))).toMatchObject({
    ending: "unavailable",
    why: expect.stringMatching(reasonPattern),
    usd: 0,
  });
});

test("a missing login is reported as unavailable", async () => {
  const loggedOut = await callScriptedModel(scriptReplies(), {}, () => delete process.env.ANTHROPIC_API_KEY);
  expect(loggedOut).toMatchObject({ ending: "unavailable", why: expect.stringContaining("not logged in") });
});

test("a login in the user's settings is used", async () => {
  const outcome = await callScriptedModel(scriptReplies(sendReport({ word: "in" })), {}, (home) => {
    delete process.env.ANTHROPIC_API_KEY;
    writeFiles(home, { ".claude/settings.json": JSON.stringify({ apiKeyHelper: "echo sk-ant-dummy" }) });
  });
  expect(outcome.ending).toBe("answered");
});

test("a reply without a report fails, and so does an exhausted budget", async () => {
  expect((await callScriptedModel(scriptReplies())).ending).toBe("failed");
  const expensiveOutcome = await callScriptedModel(() => ({ ...GLOB_CALL, usage: { output: 900_000 } }), {
    tools: ["Glob"],
  });
  expect(expensiveOutcome).toMatchObject({ ending: "failed", why: "it exceeded its budget" });
});

test("a call that is stopped still reports its cost", async () => {
  const controller = new AbortController();
  const outcome = await callScriptedModel(
    scriptReplies(GLOB_CALL, () => controller.abort() ?? DELAYED_REPLY),
    { tools: ["Glob"], signal: controller.signal },
  );
  expect(outcome.ending).toBe("stopped");
  expect(outcome.usd).toBeGreaterThan(0);
});

test("a failure after a system suspend is reported as unavailable", async () => {
  const simulateSuspend = () => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
    return "No report.";
  };
  expect(await callScriptedModel(scriptReplies(simulateSuspend))).toMatchObject({
    ending: "unavailable",
    why: "the machine was suspended during the run",
  });
});
