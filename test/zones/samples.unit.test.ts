import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { isWithin } from "../../src/system/files";
import { RULES } from "../../src/zones/policy";
import { buildFixture, readSampleRows } from "./fixture";

const fixture = buildFixture();
afterAll(fixture.remove);

const sampleFiles = readdirSync(join(__dirname, "samples")).filter((name) => name.startsWith("calls"));

test.each(sampleFiles)("every model-labelled call in %s has the expected decision and write flag", (name) => {
  const mismatches = readSampleRows(name).filter(({ tool, input, branch, zone, rule, writes }) => {
    const classification = fixture.call(tool, input, { branch });
    const hasExpectedDecision =
      RULES[classification.findings[0]?.rule] === (zone === "green" ? undefined : RULES[rule]);
    return !hasExpectedDecision || writes === !classification.writes.some((path) => isWithin(path, fixture.repo));
  });
  expect(mismatches).toEqual([]);
});
