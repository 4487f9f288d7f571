import { expect, test } from "vitest";
import { getClientEnv, startSession } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { callBash, startModel } from "../support/model";
import { measureAddedContext } from "../support/tokens";

test("the plugin adds under 1,000 tokens to a typical session", async () => {
  const { tokens } = await measureAddedContext();
  expect(tokens).toBeLessThan(1000);
});

test("a grant for a yellow command lasts for the session, even if the command fails", async () => {
  const environment = createTestEnvironment();
  const model = await startModel();
  environment.env = getClientEnv(environment.home, model);
  const session = startSession({ cwd: environment.repo().root, env: environment.env, saysYes: true });
  const countPrompts = () => session.events.filter(({ type }) => type === "control_request").length;
  for (const [command, expectedPromptCount] of [
    ["echo A=1 > .env.local", 1],
    ["cat .env.local", 1],
    ["cat .env.staging", 2],
    ["cat .env.staging", 2],
  ]) {
    const replies = [callBash(command)];
    model.script = () => replies.shift();
    await session.send("Go on");
    expect(countPrompts(), command).toBe(expectedPromptCount);
  }
});
