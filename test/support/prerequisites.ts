import { existsSync } from "node:fs";
import { join } from "node:path";

export function findProgram(name) {
  return [...(process.env.PATH ?? "").split(":"), "/usr/sbin"]
    .map((directory) => join(directory, name))
    .find(existsSync);
}

/** In CI the test fails instead. */
export function skipTest(context, why) {
  if (process.env.CI) throw new Error(why);
  context.skip(why);
}

/** Skips the test, saying why, when a system program is missing. */
export function requirePrograms(context, ...programs) {
  const missing = programs.filter((name) => !findProgram(name));
  if (missing.length) skipTest(context, `needs ${missing.join(", ")}`);
}
