import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestEnvironment } from "../support/environment";

test("demo prints its steps and leaves no files", async () => {
  const environment = createTestEnvironment();
  const tempDirectory = join(environment.dir, "temp");
  mkdirSync(tempDirectory);
  const output = await environment
    .at(environment.home)
    .ok("demo", { env: { TMPDIR: tempDirectory, MITHRA_HOME: join(environment.home, "mine") } });
  for (const expected of [
    "Upload box stutters",
    "is a destructive verb",
    "red (production)",
    "2 ahead",
    "1 behind",
    "41 days",
    "Translate the checkout",
  ])
    expect(output).toContain(expected);
  expect(output).not.toContain("not on PATH");
  expect([readdirSync(environment.home), readdirSync(tempDirectory)]).toEqual([[], []]);
});
