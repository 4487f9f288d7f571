import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseShellExports } from "../../src/system/shell-exports";
import { requirePrograms } from "../support/prerequisites";

const FRAGMENTS = [..."'\"\\$` \n\t\r\x01\x1b\x7f!7nà…Ё🦔\u2028", "$'", "\nexport INJECTED='1'\n"];

test.for([
  ["dash", "C"],
  ["bash --posix", "C"],
  ["bash --posix", "C.UTF-8"],
  ["bash", "C.UTF-8"],
])("parses the variables that %s prints in the locale %s", async ([shell, locale], context) => {
  const [program, ...args] = shell.split(" ");
  requirePrograms(context, program);
  const arbitrary = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 6 }).map((parts) => parts.join(""));
  const values = await fc.sample(arbitrary, { seed: 3, numRuns: 300 });
  const env = Object.fromEntries(values.map((value, index) => [`VALUE_${index}`, value]));
  const output = execFileSync(program, [...args, "-c", "export -p"], {
    env: { ...env, LC_ALL: locale, PATH: "/usr/bin:/bin" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const parsed = parseShellExports(output);
  expect(parsed).toMatchObject(env);
  expect(parsed).not.toHaveProperty("INJECTED");
});
