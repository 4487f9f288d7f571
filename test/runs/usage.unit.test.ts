import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeAgent } from "../../src/actors/agents";
import {
  createUsageRecorder,
  findExhaustedLimit,
  findUsageBlocker,
  parseRateLimitInfo,
  readUsage,
  recordSessionUsage,
} from "../../src/runs/usage";
import { followRateLimitEvents } from "../../src/system/claude-usage";
import { DAY_MS, HOUR_MS } from "../../src/system/clock";
import { createTempDirectory, writeFiles } from "../support/scratch";

const NOW = Date.UTC(2027, 0, 4, 12);
const DEFAULTS = { fiveHourPercent: 80, weeklyPercent: 80, overage: false };
const UNLIMITED = { fiveHourPercent: 100, weeklyPercent: 100, overage: true };
const IN_ONE_HOUR = (NOW + HOUR_MS) / 1000;
const IN_ONE_DAY = (NOW + DAY_MS) / 1000;

const createInfo = (fiveHour, weekly, fields = {}) => ({
  status: "allowed",
  rateLimitType: "five_hour",
  resetsAt: IN_ONE_HOUR,
  unifiedWindows: {
    five_hour: { utilization: fiveHour, resetsAt: IN_ONE_HOUR },
    seven_day: { utilization: weekly, resetsAt: IN_ONE_DAY },
  },
  ...fields,
});

/** Returns a context whose Claude Code has no login, whatever this process's environment contains. */
function createIsolatedContext() {
  const home = createTempDirectory();
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of Object.keys(process.env))
    if (/^(ANTHROPIC|CLAUDE|XDG|MITHRA)_/.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", home);
  return { home, now: () => NOW };
}

function logIn({ home }, accountUuid) {
  writeFiles(home, {
    ".claude.json": JSON.stringify({ oauthAccount: { accountUuid, organizationUuid: "org" } }),
    ".claude/.credentials.json": '{"claudeAiOauth":{}}',
  });
}

const listPercentages = (ctx) => readUsage(ctx).map(({ percent }) => percent);

test.for([
  ["below both thresholds", createInfo(0.799, 0.5), DEFAULTS, undefined],
  ["at fiveHourPercent", createInfo(0.8, 0.5), DEFAULTS, /^5-hour usage is 80%.*fiveHourPercent/],
  ["at a threshold that floating point misses", createInfo(0, 0.29), { ...DEFAULTS, weeklyPercent: 29 }, /^weekly/],
  ["above both thresholds", createInfo(0.9, 0.85), DEFAULTS, /^weekly usage is 85%/],
  ["refused", createInfo(0.99, 0.5, { status: "rejected" }), UNLIMITED, /^5-hour usage is 100%/],
  ["in permitted overage", createInfo(1, 0.5, { status: "rejected", isUsingOverage: true }), UNLIMITED, undefined],
  ["in overage above a threshold", createInfo(1, 0.5), { ...DEFAULTS, overage: true }, /fiveHourPercent/],
  ["in overage below every limit", createInfo(0, 0, { overageInUse: true }), DEFAULTS, /^opus.*overage is false/],
  ["refused without a reset time", { status: "rejected" }, DEFAULTS, undefined],
  ["malformed", { unifiedWindows: { five_hour: { utilization: "x" }, seven_day: null } }, DEFAULTS, undefined],
])("the blocker for an event that is %s", ([, info, settings, expected]) => {
  const blocker = findUsageBlocker(parseRateLimitInfo(info, "opus", NOW), settings, "opus", NOW);
  expect(blocker?.message).toEqual(expected && expect.stringMatching(expected));
});

test.for([
  { status: "rejected", rateLimitType: "overage", resetsAt: (NOW + 20 * DAY_MS) / 1000, isUsingOverage: true },
  { overageInUse: true },
  createInfo(0.1, 0.1, { rateLimitType: "overage", isUsingOverage: true }),
])("overage without an exhausted window blocks its model for five hours, unless it is permitted: %j", (info) => {
  const readings = parseRateLimitInfo(info, "opus", NOW);
  expect(readings.at(-1)).toMatchObject({ model: "opus", resetTime: NOW + 5 * HOUR_MS });
  expect(findExhaustedLimit(readings, DEFAULTS, "opus", NOW)?.message).toContain("overage is false");
  expect(findUsageBlocker(readings, UNLIMITED, "opus", NOW)).toBeUndefined();
});

test("a threshold does not block a review, and a model's limit does not block another model", () => {
  const info = createInfo(0.9, 0.9, { status: "rejected", rateLimitType: "seven_day_opus" });
  const readings = parseRateLimitInfo(info, "opus", NOW);
  expect(findExhaustedLimit(readings, DEFAULTS, "opus", NOW)?.code).toBe("usage-exhausted");
  expect(findExhaustedLimit(readings, DEFAULTS, "sonnet", NOW)).toBeUndefined();
});

test("a reading expires at its reset, and is ignored after the clock is set back", () => {
  const ctx = createIsolatedContext();
  createUsageRecorder(ctx, "haiku")(createInfo(0.9, 0.5));
  const listAt = (offsetMs) => listPercentages({ ...ctx, now: () => NOW + offsetMs });
  expect([HOUR_MS - 1, HOUR_MS, DAY_MS, -30 * DAY_MS].map(listAt)).toEqual([[90, 50], [50], [], []]);
});

test("readings apply only to their own login, and store no token", () => {
  const ctx = createIsolatedContext();
  logIn(ctx, "work");
  createUsageRecorder(ctx, "haiku")(createInfo(0.9, 0.5));
  logIn(ctx, "personal");
  expect(listPercentages(ctx)).toEqual([]);
  logIn(ctx, "work");
  expect(listPercentages(ctx)).toEqual([90, 50]);
  vi.stubEnv("CLAUDE_CODE_OAUTH_TOKEN", "sk-ant-oat01-dummy");
  expect(listPercentages(ctx)).toEqual([]);
  createUsageRecorder(ctx, "haiku")(createInfo(0.1, 0.2));
  expect(listPercentages(ctx)).toEqual([10, 20]);
  const directory = join(ctx.home, "run/usage");
  for (const name of readdirSync(directory))
    expect(name + readFileSync(join(directory, name), "utf8")).not.toContain("dummy");
  vi.stubEnv("ANTHROPIC_API_KEY", "sk-ant-dummy");
  vi.stubEnv("MITHRA_KEEP_KEY", "1");
  expect(listPercentages(ctx)).toEqual([]);
});

test("a session's figures are stored when they change, and not when an idle session repeats them", () => {
  const ctx = { ...createIsolatedContext(), actor: { key: "s1" } };
  logIn(ctx, "work");
  writeAgent(ctx, { key: "s1", kind: "session", pid: 1, started: "", since: NOW, cwd: "/" }, NOW);
  const reportUsage = (percent) =>
    recordSessionUsage(ctx, { five_hour: { used_percentage: percent, resets_at: IN_ONE_HOUR } });
  reportUsage(40);
  expect(listPercentages(ctx)).toEqual([40]);
  createUsageRecorder(ctx, "haiku")(createInfo(0.9, 0.5));
  reportUsage(40);
  expect(listPercentages(ctx)).toEqual([90, 50]);
  reportUsage(91);
  expect(listPercentages(ctx)).toEqual([91, 50]);
});

test("the log follower joins a partly written line, and ignores an event quoted in tool output", async () => {
  const log = join(createTempDirectory(), "worker.jsonl");
  const formatEvent = (status) => `${JSON.stringify({ type: "rate_limit_event", rate_limit_info: { status } })}\n`;
  const quoted = JSON.stringify({ type: "user", content: formatEvent("quoted") });
  writeFileSync(log, `${quoted}\n${formatEvent("allowed")}${formatEvent("rejected").slice(0, 30)}`);
  const statuses = [];
  const stopFollowing = followRateLimitEvents(log, ({ status }) => statuses.push(status));
  await vi.waitUntil(() => statuses.length, { timeout: 30_000 });
  appendFileSync(log, formatEvent("rejected").slice(30));
  stopFollowing();
  expect(statuses).toEqual(["allowed", "rejected"]);
});
