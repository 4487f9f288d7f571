// Installs, removes and inspects the job that makes the operating system call `mithra dispatch`.
import { dirname, join } from "node:path";
import { assertNotWorker } from "../actors/authorization";
import type { Context } from "../actors/context";
import { ensureLauncher } from "../actors/launcher";
import { formatTimeAgo } from "../system/clock";
import { MithraError } from "../system/errors";
import { ensureDirectory, removePath, resolveRealPath } from "../system/files";
import { writeRecord } from "../system/records";
import { hashTexts } from "../system/text";
import { cron } from "./cron";
import { checkDependencies, getEnvironmentFilePath, saveEnvironment } from "./environment";
import { launchd } from "./launchd";
import {
  describeMissedTicks,
  getSchedulePath,
  readLastScheduledTick,
  readSchedule,
  SCHEDULER_NAMES,
  type Schedule,
  type ScheduledTick,
  type Scheduler,
  TICK_MINUTES,
} from "./state";
import { stopsAtLogout, systemd } from "./systemd";

type SchedulerName = Schedule["scheduler"];
const SCHEDULERS: Record<SchedulerName, Scheduler> = { launchd, systemd, cron };

// Exits silently if the home directory was deleted, since cron would mail every error.
const TICK_SCRIPT =
  '[ -x "$0" ] || exit 0; PATH="$2:$PATH" MITHRA_HOME="$1" exec "$0" dispatch --scheduled >"$1/run/schedule/tick.log" 2>&1';

/** Returns a job name that is unique to the home directory. */
function getJobName({ home, userHome }: Context): string {
  return home === resolveRealPath(join(userHome, ".mithra")) ? "mithra-tick" : `mithra-tick-${hashTexts(home)}`;
}

function selectScheduler(requested?: SchedulerName): SchedulerName {
  // cron is preferred where systemd stops the user's timers at logout.
  const listPreferredSchedulers = (): SchedulerName[] =>
    process.platform === "darwin" ? ["launchd", "cron"] : stopsAtLogout() ? ["cron", "systemd"] : ["systemd", "cron"];
  const reasons: string[] = [];
  for (const name of requested ? [requested] : listPreferredSchedulers()) {
    const reason = SCHEDULERS[name].findUnavailableReason();
    if (!reason) return name;
    reasons.push(reason);
  }
  throw new MithraError(
    `No schedule was installed: ${reasons.join(", and ")}. Install cron, or run mithra dispatch manually.`,
  );
}

export interface InstallResult {
  scheduler: SchedulerName;
  /** The names of the secrets that were saved in `file`. */
  secrets: string[];
  file: string;
  /** The shell has an API key, but ticks use Claude Code's own login. */
  keyLeftOut: boolean;
  missed: string[];
  stopsAtLogout: boolean;
}

export function installSchedule(ctx: Context, requested?: SchedulerName, { keepKey = false } = {}): InstallResult {
  assertNotWorker(ctx, "install a schedule");
  if (/\p{Cc}/u.test(ctx.home))
    throw new MithraError(
      "Cannot install a schedule: the home path contains a line break or another control character. Use another MITHRA_HOME.",
    );
  const previous = readSchedule(ctx)?.scheduler;
  const scheduler = selectScheduler(
    requested ?? (previous && !SCHEDULERS[previous].findUnavailableReason() ? previous : undefined),
  );
  const launcher = ensureLauncher(ctx);
  ensureDirectory(getSchedulePath(ctx));
  SCHEDULERS[scheduler].install(getJobName(ctx), [
    "/bin/sh",
    "-c",
    TICK_SCRIPT,
    launcher,
    ctx.home,
    dirname(process.execPath),
  ]);
  const savedEnv = saveEnvironment(ctx, keepKey);
  writeRecord(getSchedulePath(ctx, "installed.json"), { scheduler, since: ctx.now() });
  removePath(getSchedulePath(ctx, "tick.json"));
  if (previous && previous !== scheduler) SCHEDULERS[previous].remove(getJobName(ctx));
  const { missed } = checkDependencies(ctx);
  return {
    scheduler,
    ...savedEnv,
    file: getEnvironmentFilePath(ctx),
    missed,
    stopsAtLogout: scheduler === "systemd" && stopsAtLogout(),
  };
}

/** Removes the job and returns the schedulers that had it. Without a schedule record, it tries every scheduler. */
export function removeSchedule(ctx: Context): SchedulerName[] {
  assertNotWorker(ctx, "remove the schedule");
  const recorded = readSchedule(ctx)?.scheduler;
  const removedFrom = (recorded ? [recorded] : SCHEDULER_NAMES).filter((name) =>
    SCHEDULERS[name].remove(getJobName(ctx)),
  );
  removePath(getSchedulePath(ctx));
  return removedFrom;
}

export interface ScheduleStatus {
  scheduler: SchedulerName | null;
  lastTick: ScheduledTick | null;
  /** Each message includes a hint for the fix. */
  problems: string[];
}

export function getScheduleStatus(ctx: Context): ScheduleStatus {
  const scheduler = readSchedule(ctx)?.scheduler;
  if (!scheduler) return { scheduler: null, lastTick: null, problems: [] };
  const tick = readLastScheduledTick(ctx);
  const missedTicks = describeMissedTicks(ctx, ctx.now());
  const installCommand = "mithra schedule install";
  const problems = [
    !SCHEDULERS[scheduler].isActive(getJobName(ctx)) && `${scheduler} no longer has the job. Run: ${installCommand}`,
    missedTicks &&
      `${missedTicks} Unless the machine was asleep, check that ${scheduler} is running, and read ${getSchedulePath(ctx, "tick.log")}`,
    tick?.missed.length &&
      `The last tick could not reach ${tick.missed.join(", ")}. From a shell that can, run: ${installCommand}`,
    tick?.failure && `The last tick failed: ${tick.failure}`,
  ];
  return { scheduler, lastTick: tick ?? null, problems: problems.filter((line) => typeof line === "string") };
}

export function describeSchedule({ scheduler, lastTick }: ScheduleStatus, now: number): string {
  if (!scheduler) return "No schedule is installed, so nothing runs unattended. Run: mithra schedule install";
  const lastTickText = lastTick
    ? `The last tick, ${formatTimeAgo(lastTick.at, now)}, reached ${lastTick.reached.join(", ") || "nothing"}.`
    : "No tick has run yet.";
  return `Scheduled every ${TICK_MINUTES} minutes through ${scheduler}. ${lastTickText}`;
}
