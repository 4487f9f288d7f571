import { expect, test } from "vitest";
import { isReusableResult } from "../../src/landing/baseline";
import { hashTexts } from "../../src/system/text";

test.for([
  ["typecheck", false, "a.ts: new type error", false],
  ["typecheck", false, "tsc: not found", true],
  ["typecheck", true, "a.ts: new type error", true],
  ["test", false, "1 failed", true],
])("a recorded %s (passed: %s) is reusable for the output %j: %s", ([name, passed, output, expected]) => {
  const recorded = { name, passed, outputHash: hashTexts("tsc: not found") };
  expect(isReusableResult(recorded, { name, output })).toBe(expected);
  expect(isReusableResult(recorded, { name: "lint", output })).toBe(false);
});
