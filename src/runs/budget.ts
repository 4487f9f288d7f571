// Computes the daily spend, checks it against the limits and reserves budget under the admission lock.

import type { Context } from "../actors/context";
import { type MachineSettings, readMachineSettings } from "../config/settings";
import { ensureHome, getStatePath, type Home } from "../storage/home";
import { isProcessAlive, registerProcess } from "../storage/liveness";
import { DAY_MS, formatLocalDate, formatTimestamp } from "../system/clock";
import { listDirectory, readText, removePath, writeAtomic } from "../system/files";
import { withLock } from "../system/lock";
import { InvalidRecord, writeRecord } from "../system/records";
import { validateOpenRuns } from "./attempts";
import {
  type Charge,
  createRunId,
  getDayDirectory,
  getRunFilePath,
  LOGS,
  listDailyCharges,
  type Run,
  readCostFromLogs,
  validateCharges,
} from "./run";
import { recordCheck } from "./transitions";

export interface LimitBlocker {
  code: "daily-usd" | "daily-tokens" | "daily-landings" | "invalid-settings";
  message: string;
}

export interface Spend {
  day: string;
  usd: number;
  /** The sum of the cost caps of active runs and model calls, in dollars. */
  reserved: number;
  runs: number;
  tokens: number;
  landings: number;
}

export function formatDollars(usd: number): string {
  return usd > 0 && usd < 0.005 ? "<$0.01" : `$${usd.toFixed(2)}`;
}

function listLandings(ctx: Home, day: string): string[] {
  return listDirectory(getDayDirectory(ctx, day, "landings")).filter((name) => !name.startsWith("."));
}

/** Returns the spend recorded under `day`. Use `getTodaysSpend` to check a limit. */
export function getDailySpend(ctx: Home, day: string): Spend {
  return sumSpend(ctx, day, listDailyCharges(ctx, day), listLandings(ctx, day).length);
}

/** Time zones differ by up to 26 hours, so one instant can have dates two days apart. */
const NEARBY_DAY_OFFSETS = [-2, -1, 1, 2];

/** Returns today's spend, including records that were stored under another date before a time zone change. */
export function getTodaysSpend(ctx: Context): Spend {
  const today = formatLocalDate(ctx.now());
  const charges = listDailyCharges(ctx, today);
  let landingCount = listLandings(ctx, today).length;
  for (const offset of NEARBY_DAY_OFFSETS) {
    const day = formatTimestamp(Date.parse(today) + offset * DAY_MS).slice(0, 10);
    charges.push(...listDailyCharges(ctx, day).filter(({ began }) => formatLocalDate(began) === today));
    landingCount += listLandings(ctx, day).filter(
      (run) => formatLocalDate(Number(readText(getDayDirectory(ctx, day, "landings", run))) || 0) === today,
    ).length;
  }
  return sumSpend(ctx, today, charges, landingCount);
}

function sumSpend(ctx: Home, day: string, charges: Charge[], landings: number): Spend {
  const spend = { day, usd: 0, reserved: 0, runs: 0, tokens: 0, landings };
  for (const charge of charges) {
    // Recovery records the cost of an abandoned run. The cost of an abandoned model call is read from its log.
    const isAbandoned = charge.usd === undefined && charge.kind !== "run" && !isProcessAlive(ctx, charge.owner);
    const { usd, tokens } = isAbandoned ? readCostFromLogs(ctx, charge) : charge;
    if (usd === undefined) spend.reserved += charge.cap;
    spend.usd += usd ?? 0;
    spend.tokens += tokens;
    if (charge.kind === "run" && (usd !== 0 || tokens > 0 || charge.answered)) spend.runs++;
  }
  return spend;
}

/** Returns the daily limit that prevents a model call that may cost `cap` dollars, or undefined if there is none. */
export function findBudgetBlocker(spend: Spend, settings: MachineSettings, cap: number): LimitBlocker | undefined {
  const { dailyUsd, dailyTokens } = settings;
  const remainingUsd = Math.max(0, dailyUsd - spend.usd - spend.reserved);
  if (cap > remainingUsd + 1e-9) {
    const message = `it may cost ${formatDollars(cap)}, and ${formatDollars(remainingUsd)} of today's ${formatDollars(dailyUsd)} is left (dailyUsd)`;
    return { code: "daily-usd", message };
  }
  if (spend.tokens < dailyTokens) return undefined;
  return { code: "daily-tokens", message: `today's ${dailyTokens} tokens are used up (dailyTokens)` };
}

const REQUIRED_LIMITS = ["runUsd", "runMinutes", "dailyUsd", "dailyRuns", "dailyTokens", "dailyLandings"] as const;

/** Describes a setting that prevents every run. With `isPiece`, `dailyLandings` is ignored. */
export function findUnsatisfiableLimit(settings: MachineSettings, isPiece = false): string | undefined {
  const { runUsd, dailyUsd, models } = settings;
  const zeroKey = REQUIRED_LIMITS.find((key) => !settings[key] && !(isPiece && key === "dailyLandings"));
  if (zeroKey || !models.length)
    return `${zeroKey ? `${zeroKey} is 0` : "models is empty"}. For the default: mithra config ${zeroKey ?? "models"} --unset`;
  if (runUsd <= dailyUsd) return undefined;
  return `runUsd (${formatDollars(runUsd)}) exceeds dailyUsd (${formatDollars(dailyUsd)}). Lower it, or: mithra config dailyUsd ${runUsd}`;
}

/** Describes the first invalid record among those from which spend, concurrency and attempts are computed. */
export function findInvalidRunRecord(ctx: Context): string | undefined {
  try {
    validateCharges(ctx, formatLocalDate(ctx.now()));
    validateOpenRuns(ctx);
    return undefined;
  } catch (error) {
    if (error instanceof InvalidRecord) return error.message;
    throw error;
  }
}

/** Returns a blocker if a machine setting or a run record is invalid: a default limit may exceed the intended one. */
export function findSettingsBlocker(ctx: Context): LimitBlocker | undefined {
  const problem = readMachineSettings(ctx).problems[0] ?? findInvalidRunRecord(ctx);
  return problem ? { code: "invalid-settings", message: `the limits cannot be enforced: ${problem}` } : undefined;
}

/** Runs `callback` under the lock that serializes decisions to start or land. Acquire it before the board lock. */
export function withAdmissionLock<T>(ctx: Home, callback: () => T | Promise<T>): Promise<T> {
  ensureHome(ctx);
  return withLock(getStatePath(ctx, "locks", "brakes"), callback);
}

export function createCharge(ctx: Home, kind: string, cap: number, now: number): Charge {
  return { id: createRunId(now), kind, began: now, owner: registerProcess(ctx), cap, tokens: 0 };
}

/**
 * Reserves `cap` dollars for one model call outside a run's reservation, and charges the cost in the call's log.
 * With `run`, that cost is also recorded as part of the run's total.
 */
export async function withBudget<T>(
  ctx: Context,
  kind: "sorter" | "review",
  cap: number,
  call: (log: string) => Promise<T>,
  run?: Run,
): Promise<{ value: T } | { refused: string }> {
  const charge = createCharge(ctx, kind, cap, ctx.now());
  const chargeFile = getRunFilePath(ctx, charge.id, "run.json");
  const blocker = await withAdmissionLock(ctx, () => {
    const limit =
      findSettingsBlocker(ctx) ?? findBudgetBlocker(getTodaysSpend(ctx), readMachineSettings(ctx).values, cap);
    if (!limit) writeRecord(chargeFile, charge);
    return limit;
  });
  if (blocker) return { refused: blocker.message };
  try {
    return { value: await call(getRunFilePath(ctx, charge.id, LOGS.review)) };
  } finally {
    const cost = readCostFromLogs(ctx, charge);
    writeRecord(chargeFile, { ...charge, ...cost });
    if (run) {
      const { usd = 0, tokens = 0 } = run.deferredCost ?? {};
      recordCheck(ctx, run, { deferredCost: { usd: usd + cost.usd, tokens: tokens + cost.tokens } });
    }
  }
}

export function findLandingLimitBlocker(spend: Spend, { dailyLandings }: MachineSettings): LimitBlocker | undefined {
  if (spend.landings < dailyLandings) return undefined;
  return { code: "daily-landings", message: `today's ${dailyLandings} landings are used up (dailyLandings)` };
}

/** Reserves one of today's landings for `runId`. Returns a blocker if `dailyLandings` is reached. */
export function reserveLanding(ctx: Context, runId: string): Promise<LimitBlocker | undefined> {
  return withAdmissionLock(ctx, () => {
    releaseLandingReservation(ctx, runId);
    const day = formatLocalDate(ctx.now());
    const blocker = findLandingLimitBlocker(getTodaysSpend(ctx), readMachineSettings(ctx).values);
    if (!blocker) writeAtomic(getDayDirectory(ctx, day, "landings", runId), `${ctx.now()}`, { durable: false });
    return blocker;
  });
}

export function releaseLandingReservation(ctx: Context, runId: string): void {
  removePath(getDayDirectory(ctx, formatLocalDate(ctx.now()), "landings", runId));
}
