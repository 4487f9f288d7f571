// Admission control: decides which orders may start. The dispatcher, `run`, `--dry-run` and goals share these checks.

import type { Context } from "../actors/context";
import { getMachineSettings, isSandboxEnabled, type MachineSettings, readProjectSettings } from "../config/settings";
import { findBranchPrefixConflict } from "../git/refs";
import { findDefaultBranch, NO_DEFAULT_BRANCH } from "../git/repository";
import { findBaselineBlocker } from "../landing/baseline";
import { findDiskFullReason } from "../landing/workspace";
import { compareOrders, type Order, type Queue } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findRunBlocker, type OrderBlocker } from "../orders/runnable";
import { getQueueSummary } from "../orders/summary";
import { findOwnershipBlocker, findRepository, listProjects, type Project } from "../projects/registry";
import { listOpenRuns, readAttempts } from "../runs/attempts";
import {
  findBudgetBlocker,
  findLandingLimitBlocker,
  findSettingsBlocker,
  findUnsatisfiableLimit,
  getTodaysSpend,
  type LimitBlocker,
  type Spend,
} from "../runs/budget";
import type { Run } from "../runs/run";
import { describeSuspension, readSuspensions, type Suspension } from "../runs/suspensions";
import { findUsageBlocker, readUsage, type UsageBlocker, type UsageReading } from "../runs/usage";
import { isScheduled } from "../scheduler/state";
import { isProcessAlive } from "../storage/liveness";
import { findDispatcherBlocker, findStaleBoardReason } from "../sync/ownership";
import { isOnPath } from "../system/exec";
import { doGlobsOverlap } from "../system/globs";
import { describeMissingSandboxPrograms } from "../system/sandbox";
import { findClaimBlocker, listActiveClaims } from "../team/claims";
import { describeUncommittedWork } from "../team/uncommitted-work";
import { selectReviewModel, selectWorkerModel } from "./models";

export interface AdmissionState {
  now: number;
  settings: MachineSettings;
  spend: Spend;
  usage: UsageReading[];
  suspensions: Suspension[];
  openRuns: Run[];
  runningCount: number;
  machineBlocker?: StartBlocker;
  /** The user requested this run, so `hours` and back-offs do not apply. */
  isManual: boolean;
}

/** A condition that prevents a run from starting or resuming. */
export interface StartBlocker {
  code:
    | LimitBlocker["code"]
    | UsageBlocker["code"]
    | Suspension["kind"]
    | OrderBlocker["code"]
    | "client-missing"
    | "sandbox-missing"
    | "disk-full"
    | "repository-missing"
    | "remote-dispatcher"
    | "stale-board"
    | "resting"
    | "no-default-branch"
    | "preflight"
    | "branch-conflict"
    | "outside-hours"
    | "concurrency"
    | "unsatisfiable-limit"
    | "daily-runs"
    | "running"
    | "waiting-to-land"
    | "wrong-repository"
    | "missing-dependency"
    | "state-changed";
  message: string;
}

export interface Candidate {
  project: Project;
  order: Order;
  /** The message of the blocker that prevents the order from starting. */
  why?: string;
}

/** Returns a blocker with `code`, or undefined if there is no `message`. */
export function toBlocker(code: StartBlocker["code"], message: string | undefined): StartBlocker | undefined {
  return message ? { code, message } : undefined;
}

/** Returns a blocker if `project` uses the sandbox and one of its programs is missing. */
export function findSandboxBlocker(ctx: Context, project: Project): StartBlocker | undefined {
  return isSandboxEnabled(ctx, project) ? toBlocker("sandbox-missing", describeMissingSandboxPrograms()) : undefined;
}

/** Returns the first condition that prevents every run on this machine. */
export function findMachineBlocker(ctx: Context): StartBlocker | undefined {
  if (!isOnPath("claude")) {
    // A schedule uses the PATH with which it was installed.
    const hint = isScheduled(ctx) ? "run mithra schedule install again" : "add its directory to PATH";
    return {
      code: "client-missing",
      message: `claude is not on PATH. Install Claude Code; if it is installed, ${hint}`,
    };
  }
  return findSettingsBlocker(ctx) ?? toBlocker("disk-full", findDiskFullReason(ctx.home));
}

export function readAdmissionState(ctx: Context, isManual = false): AdmissionState {
  const openRuns = listOpenRuns(ctx);
  const activeRuns = openRuns.filter(
    ({ state, owner, child }) =>
      state === "running" && (isProcessAlive(ctx, owner) || (child && isProcessAlive(ctx, child))),
  );
  return {
    now: ctx.now(),
    settings: getMachineSettings(ctx),
    spend: getTodaysSpend(ctx),
    usage: readUsage(ctx),
    suspensions: readSuspensions(ctx),
    openRuns,
    runningCount: activeRuns.length,
    machineBlocker: findMachineBlocker(ctx),
    isManual,
  };
}

/** Updates `admission` in memory as if one more run had started. */
export function simulateRunStart(admission: AdmissionState): void {
  admission.runningCount++;
  admission.spend.runs++;
  admission.spend.reserved += admission.settings.runUsd;
}

/** Returns whether `now` is within `hours`, a range of local time that may span midnight. */
export function isWithinHours(hours: string | undefined, now: number): boolean {
  if (!hours || hours === "always") return true;
  const [start = 0, end = 0] = [...hours.matchAll(/(\d+)(?::(\d+))?/g)].map(
    ([, hour, minute = 0]) => (Number(hour) % 24) * 60 + Number(minute),
  );
  const minuteOfDay = new Date(now).getHours() * 60 + new Date(now).getMinutes();
  return start < end ? minuteOfDay >= start && minuteOfDay < end : minuteOfDay >= start || minuteOfDay < end;
}

/** Returns the first condition that prevents all work in `project`, including the landing of a finished run. */
export function findProjectBlocker(
  ctx: Context,
  { suspensions, now, isManual, settings, machineBlocker }: AdmissionState,
  project: Project,
): StartBlocker | undefined {
  const suspension = suspensions.find(
    ({ project: id, until }) => (!id || id === project.id) && (!until || (until > now && !isManual)),
  );
  if (suspension) {
    const hint = suspension.kind === "pause" ? ". To continue: mithra resume" : "";
    return { code: suspension.kind, message: describeSuspension(suspension) + hint };
  }
  const repository = findRepository(project);
  if (!repository) return { code: "repository-missing", message: "its repository is not on this machine" };
  const syncBlocker =
    toBlocker("remote-dispatcher", findDispatcherBlocker(ctx, project)) ??
    // A manual run syncs before it starts.
    (isManual ? undefined : toBlocker("stale-board", findStaleBoardReason(ctx)));
  if (syncBlocker) return syncBlocker;
  const { values, problems } = readProjectSettings(ctx, project);
  if (values.resting && !isManual)
    return { code: "resting", message: `it is resting. To reactivate it: mithra projects wake ${project.name}` };
  if (problems[0]) return { code: "invalid-settings", message: `the project's settings are invalid: ${problems[0]}` };
  if (!findDefaultBranch(repository))
    return { code: "no-default-branch", message: `${NO_DEFAULT_BRANCH} --project ${project.name}` };
  const environmentBlocker =
    machineBlocker ??
    findSandboxBlocker(ctx, project) ??
    toBlocker("branch-conflict", findBranchPrefixConflict(repository));
  if (environmentBlocker) return environmentBlocker;
  if (isManual || isWithinHours(settings.hours, now)) return undefined;
  return { code: "outside-hours", message: `it is outside the hours ${settings.hours}` };
}

function findConcurrencyBlocker({ runningCount, settings }: AdmissionState): StartBlocker | undefined {
  if (runningCount < settings.concurrent) return undefined;
  return { code: "concurrency", message: `${runningCount} of ${settings.concurrent} runs are active (concurrent)` };
}

/** Returns the first condition that prevents the waiting `run` from continuing. */
export function findResumeBlocker(
  ctx: Context,
  admission: AdmissionState,
  project: Project,
  run: Run,
): StartBlocker | undefined {
  const { usage, settings, now } = admission;
  // Without this check, every tick until the reset would repeat the merge and its tests.
  const reviewModel = run.review === undefined ? selectReviewModel(usage, settings, run, now) : undefined;
  const usageBlocker = typeof reviewModel === "string" ? undefined : reviewModel;
  return findProjectBlocker(ctx, admission, project) ?? usageBlocker ?? findConcurrencyBlocker(admission);
}

/** Returns the first usage limit or daily limit that prevents a run of `order` after `failureCount` failed runs. */
export function findCapacityBlocker(
  { spend, usage, settings, now }: AdmissionState,
  order: Order,
  failureCount = 0,
): StartBlocker | undefined {
  const unsatisfiable = findUnsatisfiableLimit(settings, !!order.goal);
  if (unsatisfiable) return { code: "unsatisfiable-limit", message: unsatisfiable };
  const usageBlocker = findUsageBlocker(usage, settings, selectWorkerModel(settings, failureCount), now);
  if (usageBlocker) return usageBlocker;
  if (spend.runs >= settings.dailyRuns)
    return { code: "daily-runs", message: `today's ${settings.dailyRuns} runs are used up (dailyRuns)` };
  const landingBlocker = order.goal ? undefined : findLandingLimitBlocker(spend, settings);
  return findBudgetBlocker(spend, settings, settings.runUsd) ?? landingBlocker;
}

/** Describes a waiting run whose `files` overlap those of `order`, since a new run would conflict with it. */
function describeWaitingOverlap(ctx: Context, openRuns: Run[], project: Project, order: Order): string | undefined {
  const hasOverlap = (orderId: string): boolean =>
    !!readQueue(ctx, project)
      .get(orderId)
      ?.files.some((otherGlob) => order.files.some((glob) => doGlobsOverlap(glob, otherGlob)));
  const run = openRuns.find(
    ({ state, projectId, order: orderId }) => state === "waiting" && projectId === project.id && hasOverlap(orderId),
  );
  return run && `it shares files with ${run.order}, which waits to land`;
}

function describeUncommittedOrder(ctx: Context, project: Project, { id }: Order): string | undefined {
  const work = describeUncommittedWork(ctx, project.id, id);
  return work && `it has ${work}. Commit or discard that, or continue the work: mithra claim ${id}`;
}

/** Returns the first condition that prevents a new run of `order`, or undefined if it may start. */
export function findStartBlocker(
  ctx: Context,
  admission: AdmissionState,
  project: Project,
  order: Order,
  queue = readQueue(ctx, project),
): StartBlocker | undefined {
  const latestRun = admission.openRuns.find((run) => run.projectId === project.id && run.order === order.id);
  if (latestRun?.state === "running") return { code: "running", message: "it is running" };
  if (latestRun?.state === "waiting" && order.status === "approved")
    return { code: "waiting-to-land", message: `its work is finished and waits to land: ${latestRun.why}` };
  // This check reads no files, and rejects most orders.
  const orderBlocker =
    findRunBlocker(order, { queue }) ?? toBlocker("wrong-repository", findOwnershipBlocker(ctx, project, order.id));
  if (orderBlocker) return orderBlocker;
  const runState = {
    queue,
    claimed:
      findClaimBlocker(ctx, listActiveClaims(ctx, project.id), order) ??
      describeUncommittedOrder(ctx, project, order) ??
      describeWaitingOverlap(ctx, admission.openRuns, project, order),
    attempts: readAttempts(ctx, { projectId: project.id, order: order.id })?.failures.length,
    maxAttempts: admission.settings.attempts,
  };
  return (
    findRunBlocker(order, runState) ??
    findProjectBlocker(ctx, admission, project) ??
    toBlocker("preflight", findBaselineBlocker(ctx, project)) ??
    findCapacityBlocker(admission, order, runState.attempts) ??
    findConcurrencyBlocker(admission)
  );
}

function listSortedOrders(ctx: Context, projects: Project[]): (Candidate & { queue: Queue })[] {
  const candidates = projects.flatMap((project) => {
    const queue = readQueue(ctx, project);
    return queue.orders.map((order) => ({ project, order, queue }));
  });
  return candidates.sort((a, b) => compareOrders(a.order, b.order));
}

/** Returns the orders that only a claim, the attempt count or a limit can block. Parses no queue without such an order. */
export function listCandidates(ctx: Context, projects = listProjects(ctx)): Candidate[] {
  const runnableProjects = projects.filter((project) => getQueueSummary(ctx, project).runnable > 0);
  return listSortedOrders(ctx, runnableProjects).filter(({ order, queue }) => !findRunBlocker(order, { queue }));
}

/** Returns every open order of `projects`, with the reason why a tick would not start it now. Writes nothing. */
export function planTick(ctx: Context, projects = listProjects(ctx)): Candidate[] {
  const admission = readAdmissionState(ctx);
  return listSortedOrders(ctx, projects).map(({ project, order, queue }) => {
    const blocker = findStartBlocker(ctx, admission, project, order, queue);
    if (blocker) return { project, order, why: blocker.message };
    simulateRunStart(admission);
    return { project, order };
  });
}
