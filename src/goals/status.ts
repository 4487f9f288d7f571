// Computes a goal's status from its orders, runs and branches.
import type { Context } from "../actors/context";
import { type AdmissionState, readAdmissionState } from "../dispatch/admission";
import { findDefaultBranch, readRef } from "../git/repository";
import { listPullRequestRecords } from "../landing/pull-request-records";
import { getGoalBranchName } from "../landing/workspace";
import { searchFacts } from "../memory/facts";
import { readQueue } from "../orders/queue";
import { listProjects, type Project } from "../projects/registry";
import { getTotalCost, listRecentDays, listRunsByDays, type Run } from "../runs/run";
import { describeMissedTicks, isScheduled } from "../scheduler/state";
import { isProcessAlive } from "../storage/liveness";
import { findRemoteDispatcher } from "../sync/ownership";
import { DAY_MS } from "../system/clock";
import { statPath } from "../system/files";
import { compactTexts, formatList } from "../system/text";
import { DROPPED, listPieceStatuses, type PieceStatus, STARTS_NEXT } from "./piece-status";
import { findGoal, type Goal, getGoalPath, listGoalIds, listGoalProjects, listOpenGoals, readGoal } from "./store";

const MAX_HISTORY_DAYS = 366;
const BRANCH_NOT_LOCAL = "it is not on this machine";

export interface BranchStatus {
  project: string;
  branch: string;
  target?: string;
  /** The keys of the pieces that the branch contains. */
  pieces: string[];
  /** The test result at the branch tip; `untested` if the tip has changed since a run tested it. */
  tests: "passed" | "failed" | "none" | "untested";
  /** The reason why the branch cannot be landed. */
  withheld?: string;
}

export interface GoalStatus {
  id: string;
  title: string;
  created: number;
  /** `ready`: all pieces are done and the goal can be landed. `yours`: progress requires user action. */
  state: "running" | "queued" | "ready" | "yours" | "landed" | "dropped";
  pieces: PieceStatus[];
  /** The goal branches that contain unlanded commits. */
  branches: BranchStatus[];
  /** True if a branch has unlanded commits, nothing is running, and no branch has a `withheld` reason. */
  landable: boolean;
  cost: { usd: number; reserved: number; runs: number };
  /** The facts that the goal's workers added to project memory. */
  learned: { project: string; key: string; fact: string }[];
  next: string[];
}

function getBranchStatus(
  ctx: Context,
  goal: Goal,
  project: Project,
  pieces: PieceStatus[],
  runs: Run[],
): BranchStatus | [] {
  const unlanded = readQueue(ctx, project).unlanded.filter((piece) => piece.goal === goal.id);
  if (!unlanded.length) return [];
  const branch = getGoalBranchName(goal.id);
  const { commonDir } = project;
  const tip = commonDir && readRef({ commonDir }, `refs/heads/${branch}`);
  const testResult = runs.find((run) => run.state === "landed" && tip && run.checked?.commit === tip)?.tests;
  const tests = testResult === "clash" ? "failed" : (testResult ?? "untested");
  const keys = pieces
    .filter(({ order }) => unlanded.some(({ id }) => id === order.toLowerCase()))
    .map(({ key }) => key);
  const incompatiblePiece = pieces.find((piece) => piece.clash && piece.project === project.name);
  const withheld = [
    !tip && BRANCH_NOT_LOCAL,
    incompatiblePiece && `${incompatiblePiece.key} passes alone, and fails together with ${formatList(keys, 4)}`,
    tests === "failed" && "the tests fail on it",
  ].find((reason) => typeof reason === "string");
  const target = commonDir && findDefaultBranch({ ...project, commonDir });
  return { project: project.name, branch, target, pieces: keys, tests, withheld };
}

/** Returns a hint that explains how `pendingPieces` will start once they are unblocked. */
function getSchedulingHint(ctx: Context, pendingPieces: PieceStatus[]): string {
  const machines = listProjects(ctx)
    .filter(({ name }) => pendingPieces.some(({ project }) => project === name))
    .map((project) => findRemoteDispatcher(ctx, project));
  if (machines.length && machines.every(Boolean))
    return `The other pieces start with a tick on ${[...new Set(machines)].join(", ")}. To update the status: mithra sync`;
  if (!isScheduled(ctx)) {
    return "No schedule is installed, so the other pieces don't start automatically. Once they can: mithra dispatch (or: mithra schedule install)";
  }
  return (
    describeMissedTicks(ctx, ctx.now()) ??
    "The other pieces start automatically, on the first tick after they are unblocked"
  );
}

function findLandingBlockerHint({ id, pieces, branches }: Omit<GoalStatus, "next">): string | undefined {
  if (branches.some(({ withheld }) => withheld === BRANCH_NOT_LOCAL))
    return "Land it on the machine that ran it, or fetch its branch from there";
  const incompatiblePiece = pieces.find(({ clash }) => clash);
  if (incompatiblePiece) return `See how they fail together: mithra runs ${incompatiblePiece.order}`;
  const key = branches.find(({ withheld }) => withheld)?.pieces.at(-1);
  const order = pieces.find((piece) => piece.key === key)?.order;
  return (
    order &&
    `See what fails: mithra runs ${order}. If only new dependencies are missing, mithra land ${id} installs them and tests again`
  );
}

function listNextSteps(ctx: Context, status: Omit<GoalStatus, "next">): string[] {
  const { id, state, pieces, landable } = status;
  const pendingPieces = pieces.filter((piece) => piece.state === "queued" || piece.state === "blocked");
  const logPath = getGoalPath(ctx, id, "log");
  const isStalled = state === "queued" || state === "yours";
  const pullRequests = landable ? listPullRequestRecords(ctx).filter((record) => record.id === id) : [];
  return compactTexts(
    state === "running" && `Wait for it: mithra goal status ${id} --wait`,
    isStalled && !!statPath(logPath)?.size && `Its background process reported a problem: see ${logPath}`,
    ...pieces.map(({ key, next }) => next && `${key}: ${next}`),
    state !== "running" && pendingPieces.length > 0 && getSchedulingHint(ctx, pendingPieces),
    pullRequests.map(({ url }) => `Its pull request is open: ${url}. To push later pieces: mithra land ${id}`),
    landable &&
      !pullRequests.length &&
      `Read ${state === "ready" ? "it" : "what is done"} (mithra land ${id} --dry-run), then land it: mithra land ${id}`,
    state !== "running" && findLandingBlockerHint(status),
    state === "yours" && pieces.some((piece) => piece.state === "failed") && `Or drop the goal: mithra goal drop ${id}`,
  );
}

function getGoalState(
  pieces: PieceStatus[],
  { isOpen, isActive, landable }: Record<string, boolean>,
): GoalStatus["state"] {
  const hasPieceInState = (state: PieceStatus["state"]): boolean => pieces.some((piece) => piece.state === state);
  const allClosed = pieces.every(({ state, reason }) => state === "done" || reason === DROPPED);
  if (allClosed && !isOpen) return hasPieceInState("done") ? "landed" : "dropped";
  if (isActive) return "running";
  if (hasPieceInState("queued")) return "queued";
  return landable && allClosed ? "ready" : "yours";
}

/** Returns the status of `goal`. With `starting`, it assumes that a driver is about to start. */
export function computeGoalStatus(ctx: Context, goal: Goal, { starting = false } = {}): GoalStatus {
  const { id, title, created, driver } = goal;
  // Checked first: once the driver has exited, all of its writes are on disk.
  const isDriverAlive = !!driver && isProcessAlive(ctx, driver);
  const dayCount = Math.min(Math.max(Math.ceil((ctx.now() - created) / DAY_MS), 0) + 1, MAX_HISTORY_DAYS);
  const runs = listRunsByDays(ctx, listRecentDays(ctx.now(), dayCount)).filter((run) => run.goal === id);
  let admission: AdmissionState | undefined;
  const pieces = listPieceStatuses(ctx, {
    goal,
    runs,
    getAdmissionState: () => (admission ??= readAdmissionState(ctx, isDriverAlive || starting)),
  });
  const projects = listGoalProjects(ctx, goal);
  const branches = projects.flatMap((project) => getBranchStatus(ctx, goal, project, pieces, runs));
  const isActive =
    isDriverAlive || pieces.some(({ state, reason }) => state === "running" || (starting && reason === STARTS_NEXT));
  const landable = branches.length > 0 && !isActive && !branches.some(({ withheld }) => withheld);
  const state = getGoalState(pieces, { isOpen: listOpenGoals(ctx).has(id), isActive, landable });
  const sumRuns = (getAmount: (run: Run) => number): number => runs.reduce((total, run) => total + getAmount(run), 0);
  const cost = {
    usd: sumRuns((run) => getTotalCost(run).usd ?? 0),
    reserved: sumRuns(({ usd, cap }) => (usd === undefined ? cap : 0)),
    runs: runs.length,
  };
  const learned = projects.flatMap((project) =>
    searchFacts(ctx, project)
      .facts.filter(({ author }) => pieces.some(({ order }) => author === `worker on ${order}`))
      .map(({ key, fact }) => ({ project: project.name, key, fact })),
  );
  const status = { id, title, created, state, pieces, branches, landable, cost, learned };
  return { ...status, next: listNextSteps(ctx, status) };
}

/** Returns the statuses of the open goals, or of all goals with `all`, newest first. */
export function listGoals(ctx: Context, { project, all }: { project?: Project; all?: boolean } = {}): GoalStatus[] {
  return (all ? listGoalIds(ctx) : [...listOpenGoals(ctx).keys()])
    .map((id) => readGoal(ctx, id))
    .filter(({ pieces }) => !project || pieces.some((piece) => piece.project === project.id))
    .sort((a, b) => b.created - a.created)
    .map((goal) => computeGoalStatus(ctx, goal));
}

export function getGoalStatus(ctx: Context, idPrefix: string): GoalStatus {
  return computeGoalStatus(ctx, findGoal(ctx, idPrefix));
}
