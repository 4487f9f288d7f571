import { expect, test } from "vitest";
import { readSuspensions, recordBackoff } from "../../src/runs/suspensions";
import { DAY_MS, MINUTE_MS } from "../../src/system/clock";
import { createTempDirectory } from "../support/scratch";

test("a back-off recorded by a clock that was one day ahead is ignored", () => {
  const now = Date.UTC(2027, 0, 4);
  const ctx = { home: createTempDirectory(), now: () => now };
  recordBackoff(ctx, "an outage", now + DAY_MS);
  expect(readSuspensions(ctx)).toEqual([]);
  recordBackoff(ctx, "a rate limit", now);
  expect(readSuspensions(ctx)).toMatchObject([{ why: "a rate limit", until: now + 20 * MINUTE_MS }]);
});
