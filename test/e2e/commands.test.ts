import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getClientEnv, startSession } from "../support/client";
import { createTestEnvironment } from "../support/environment";
import { callTool, startModel } from "../support/model";
import { PLUGIN } from "../support/scratch";

const SKILLS = readdirSync(join(PLUGIN, "skills"));

test("a slash command's first request contains its skill, and the model can load every skill without a prompt", async () => {
  const environment = createTestEnvironment();
  const model = await startModel();
  const session = startSession({
    cwd: environment.repo().root,
    env: getClientEnv(environment.home, model),
    mode: "default",
    allow: [],
  });
  for (const [command, heading] of [
    ["/order the upload box stutters", "# File orders"],
    ["/questions", "# Settle the queue's questions"],
    ["/handoff", "# Write a handoff"],
    ["/portfolio", "# The single most important thing"],
    ["/mithra take notes", "# Run a goal"],
  ]) {
    const requestIndex = model.requests.length;
    await session.send(command);
    expect(model.requests[requestIndex].latest).toContain(heading);
  }
  const [{ text }] = model.requests;
  expect(text).toMatch(/SKILL.md"\s+the upload box stutters/);
  for (const skill of SKILLS) expect(text).toContain(`mithra:${skill}: Use `);

  const replies = SKILLS.map((skill) => callTool("Skill", { skill: `mithra:${skill}` }));
  model.script = () => replies.shift();
  expect((await session.send("Load the skills")).permission_denials).toEqual([]);
  expect(model.requests.at(-1).results.map(({ isError }) => isError)).toEqual(SKILLS.map(() => false));
});

test("all skills state the same rule about chaining mithra calls", () => {
  const rules = SKILLS.map(
    (skill) => readFileSync(join(PLUGIN, "skills", skill, "SKILL.md"), "utf8").match(/^.*\bchain\b.*$/gim) ?? [],
  );
  expect(rules).toEqual(SKILLS.map(() => [rules[0][0]]));
});
