import { expect, test } from "vitest";
import { createContext, USER_ACTOR } from "../../src/actors/context";
import { createTempDirectory, writeFiles } from "../support/scratch";

test("a descendant of a session with an invalid record is not identified as the user", () => {
  const home = createTempDirectory();
  const env = { HOME: home, MITHRA_HOME: home };
  writeFiles(home, { [`run/sessions/s${process.pid}/agent.json`]: "{}" });
  expect(createContext({ env }).actor).toBe(USER_ACTOR);
  writeFiles(home, { [`run/sessions/s${process.ppid}/agent.json`]: "{}" });
  expect(() => createContext({ env })).toThrow(/agent\.json is invalid/);
});
