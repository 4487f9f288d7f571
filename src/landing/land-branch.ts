// The landing loop that runs, goals and `land` share, and its manual variant, which has no reviewer and no zones.

import { assertNotWorker } from "../actors/authorization";
import type { Context } from "../actors/context";
import type { DeliveryMode } from "../config/schema";
import { getPatch } from "../git/diff";
import { containsCommit, resolveCommit, runGit } from "../git/exec";
import { getBranchTip } from "../git/refs";
import { getRepository, type Project } from "../projects/registry";
import { getStatePath, getWorktreesPath } from "../storage/home";
import { MithraError } from "../system/errors";
import { encodeFileName } from "../system/records";
import { removeScratchDirectory } from "../system/temp-directory";
import { formatList, joinLines } from "../system/text";
import { listHistoryOnlyPaths } from "./classify-diff";
import type { CommitRange } from "./landed-changes";
import { deliverPullRequest, type PullRequestResult, type PullRequestSubject } from "./pull-request";
import {
  type CheckReport,
  type CheckSummary,
  findRegressions,
  getOutputTail,
  runChecksAgainstBase,
  summarizeChecks,
} from "./run-checks";
import { createTrialMerge, getBaseCommit, type TrialMerge } from "./trial-merge";
import { findLandingBlocker, updateTarget, withLandingLock } from "./update-target";
import { fetchUpstream } from "./upstream";
import { findDeliveryBlocker, getDeliveryMode, InfrastructureError, type Workspace } from "./workspace";

const MAX_MERGE_ATTEMPTS = 3;

export const BRANCH_DELIVERY_REASON = "it passed its checks and waits on its branch (delivery is branch)";

export function describeOpenPullRequest(url: string): string {
  return `its pull request is open: ${url}`;
}

/** `Rejection` is the caller's own description of why `verify` or `deliver` stopped the landing. */
export type LandingResult<Rejection> =
  | { code: "landed"; merged: TrialMerge }
  | { code: "already-merged" }
  | { code: "conflict"; conflicts: string[] }
  | { code: "kept-on-branch" }
  | PullRequestResult
  | { code: "rejected"; rejection: Rejection };

/** `target-moved` makes the loop merge and verify again. */
export type DeliveryResult<Rejection> = LandingResult<Rejection> | { code: "target-moved" };

export interface LandingRequest<Rejection> {
  target: string;
  tip: string;
  /** The message of the merge commit, if one is needed. */
  message: string;
  /** Creates a merge commit even if `tip` could be fast-forwarded. */
  alwaysMerge?: boolean;
  /** Default: `local`. The other modes do not move `target`, so its checkout and its divergence do not block them. */
  mode?: DeliveryMode;
  /** A merge that passed `verify` earlier. It is reused while neither `target` nor its upstream has moved. */
  verified?: TrialMerge;
  /** Returns undefined if `merged` may be delivered. */
  verify(merged: TrialMerge): Promise<Rejection | undefined>;
  deliver(merged: TrialMerge): Promise<DeliveryResult<Rejection>>;
}

/** Fast-forwards `target` in the user's repository to `merged`. It is the `deliver` step of a local landing. */
export async function deliverLocally(
  workspace: Workspace,
  target: string,
  merged: TrialMerge,
): Promise<DeliveryResult<never>> {
  const result = await updateTarget(workspace, target, merged);
  if ("message" in result) return { code: "blocked", message: result.message };
  return result.code === "landed" ? { code: "landed", merged } : { code: "target-moved" };
}

/** Merges `tip` onto `target`, verifies the merge and delivers it. The caller holds the target's lock (`withLandingLock`). */
export async function runLandingLoop<Rejection>(
  workspace: Workspace,
  { target, tip, message, alwaysMerge, mode = "local", verified, verify, deliver }: LandingRequest<Rejection>,
): Promise<LandingResult<Rejection>> {
  const { root } = getRepository(workspace.project);
  await fetchUpstream(workspace.ctx, workspace.project, target, workspace.signal);
  for (let attempt = 0; attempt < MAX_MERGE_ATTEMPTS; attempt++) {
    const targetTip = await getBranchTip(root, target);
    if (targetTip && (await containsCommit(root, targetTip, tip))) return { code: "already-merged" };
    // An unreferenced merge commit may have been garbage-collected since it was verified.
    const isReusable =
      verified &&
      verified.from === targetTip &&
      verified.base === (await getBaseCommit(workspace, target)) &&
      (await resolveCommit(root, verified.commit));
    const merged = isReusable ? verified : await createTrialMerge(workspace, target, tip, message, alwaysMerge);
    if ("conflicts" in merged) return { code: "conflict", conflicts: merged.conflicts };
    if (!isReusable) {
      const blocker =
        findDeliveryBlocker(workspace, target) ??
        (mode === "local" &&
          (await findLandingBlocker(workspace.ctx, workspace.project, target, merged, workspace.accepted)));
      if (blocker) return { code: "blocked", message: blocker };
      const rejection = await verify(merged);
      if (rejection !== undefined) return { code: "rejected", rejection };
    }
    // A sync may have changed `delivery` since `merged` was verified.
    const deliveryBlocker = findDeliveryBlocker(workspace, target);
    if (deliveryBlocker) return { code: "blocked", message: deliveryBlocker };
    const result = await deliver(merged);
    if (result.code !== "target-moved") return result;
  }
  return {
    code: "blocked",
    message: `${target} moved during each of ${MAX_MERGE_ATTEMPTS} attempts to test the merge`,
  };
}

export interface BranchDiff {
  branch: string;
  target: string;
  /** The branch tip that `patch` describes. `landBranch` lands this commit. */
  tip: string;
  stat: string;
  patch: string;
  /** Files that the commits contain although `patch` does not show them. */
  historyOnlyPaths: string[];
  /** What `landBranch` does after the checks. */
  delivery: DeliveryMode;
}

/** A manual landing that failed before the target branch was updated. */
export class NothingLandedError extends MithraError {
  constructor(readonly reason: string) {
    super(`Nothing landed: ${reason}`);
  }
}

export interface ManualLandingResult {
  commit: string;
  tests: "passed" | "none" | "fail without the change too" | "not run, as it was merged already";
  checks: CheckSummary[];
  /** With `local` the target has `commit`. Otherwise `commit` is the branch tip, and the target has not moved. */
  delivery: DeliveryMode;
  /** The change that the target gained. */
  range?: CommitRange;
  /** The URL of the pull request. */
  pr?: string;
}

export interface LandOptions {
  /** The message of the merge commit. */
  message: string;
  alwaysMerge?: boolean;
  /** Required with `delivery: pr`. */
  subject?: PullRequestSubject;
  /** The command that error messages tell the user to repeat. Default: `land`. */
  command?: "land" | "revert";
  /** Lands although the tests fail both with and without the change. */
  force?: boolean;
  /** Called once nothing blocks the landing. Throwing cancels it. */
  beforeMove?: () => Promise<void>;
}

type LandingSource = Pick<BranchDiff, "branch" | "target" | "tip" | "delivery">;

/** Returns the changes that merging `branch` would add to `target`. */
export async function getBranchDiff(
  ctx: Context,
  project: Project,
  branch: string,
  target: string,
): Promise<BranchDiff> {
  const { root } = getRepository(project);
  const tip = await getBranchTip(root, branch);
  if (!tip) throw new MithraError(`${project.name} has no branch ${branch}, so there is nothing to land.`);
  const mergeBase = await runGit(root, ["merge-base", await getBaseCommit({ ctx, project }, target), tip]);
  const [stat, patch, historyOnlyPaths] = await Promise.all([
    runGit(root, ["diff-tree", "-r", "-M", "--stat=100", mergeBase, tip]),
    getPatch(root, mergeBase, tip),
    listHistoryOnlyPaths(root, mergeBase, tip),
  ]);
  // With `delivery: branch`, work waits for the user's `land`, which then merges it locally.
  const delivery = getDeliveryMode(ctx, project, target) === "pr" ? "pr" : "local";
  return { branch, target, tip, stat, patch, historyOnlyPaths, delivery };
}

/** Returns the reason why `report` forbids landing `branch`, or undefined. */
function findCheckBlocker(
  report: CheckReport,
  branch: string,
  { force, command = "land" }: LandOptions,
): string | undefined {
  const [regression] = findRegressions(report);
  if (regression) {
    const summary = `${regression.command} fails with ${branch} merged, and passes without. See ${regression.log}`;
    return joinLines(summary, getOutputTail(regression, 15));
  }
  const failedTest = report.results.find(({ name, passed }) => name === "test" && !passed);
  if (!failedTest || force) return undefined;
  return joinLines(
    `${failedTest.command} fails both with and without ${branch}, which could hide a new failure. See ${failedTest.log}`,
    getOutputTail(failedTest, 15),
    `If none of these failures is new, run mithra ${command} again with --force.`,
  );
}

async function landManually(
  workspace: Workspace,
  { branch, target, tip, delivery }: LandingSource,
  options: LandOptions,
): Promise<ManualLandingResult> {
  const { message, alwaysMerge, subject, beforeMove, command = "land" } = options;
  let checks: CheckSummary[] = [];
  const result = await runLandingLoop<string>(workspace, {
    target,
    tip,
    message,
    alwaysMerge: alwaysMerge && delivery === "local",
    mode: delivery,
    async verify(merged) {
      const report = await runChecksAgainstBase(workspace, merged);
      checks = summarizeChecks(report);
      return findCheckBlocker(report, branch, options);
    },
    async deliver(merged) {
      if (beforeMove) {
        const blocker =
          delivery === "local" && (await findLandingBlocker(workspace.ctx, workspace.project, target, merged, true));
        if (blocker) return { code: "blocked", message: blocker };
        await beforeMove();
      }
      if (delivery === "local") return deliverLocally(workspace, target, merged);
      if (delivery === "branch" || !subject) return { code: "kept-on-branch" };
      return deliverPullRequest(workspace, { ...subject, target, base: merged.base, tip, checks });
    },
  });
  const status = checks.find(({ name }) => name === "test")?.status;
  const tests = !status ? "none" : status === "passed" ? status : "fail without the change too";
  switch (result.code) {
    case "landed": {
      const { base, commit } = result.merged;
      return { commit, tests, checks, delivery: "local", range: { base, commit } };
    }
    case "pull-request":
      return { commit: tip, tests, checks, delivery: "pr", pr: result.url };
    case "kept-on-branch":
      return { commit: tip, tests, checks, delivery: "branch" };
    case "already-merged":
      return { commit: tip, tests: "not run, as it was merged already", checks: [], delivery: "local" };
    case "conflict":
      throw new MithraError(
        `${branch} conflicts with ${target} in ${formatList(result.conflicts, 5)}. Merge ${target} into it, then land again.`,
      );
    case "blocked":
    case "refused":
      throw new NothingLandedError(`${result.message}. Resolve that, then run mithra ${command} again.`);
    case "rejected":
      throw new NothingLandedError(result.rejection);
  }
}

/** Merges, runs `setup` and the checks on the merge outside the sandbox, and delivers it. Closes no order. */
export function landBranch(
  ctx: Context,
  project: Project,
  diff: LandingSource,
  options: LandOptions,
): Promise<ManualLandingResult> {
  assertNotWorker(ctx, "land a branch");
  // The name depends only on the target, so the next landing removes the checkout of a killed one.
  const name = encodeFileName(`${project.name}.${diff.target}`);
  const workspace = {
    ctx,
    project,
    scratch: getWorktreesPath(ctx, `merge-${name}`),
    logs: getStatePath(ctx, "landed", name),
    accepted: true,
  };
  return withLandingLock(workspace, diff.target, async () => {
    try {
      return await landManually(workspace, diff, options);
    } catch (error) {
      throw error instanceof InfrastructureError ? new NothingLandedError(error.message) : error;
    } finally {
      await removeScratchDirectory(workspace.scratch);
    }
  });
}
