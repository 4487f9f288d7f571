// Fast-forwards the target branch, and its working tree if it is checked out. A journal entry exists during the
// update, so that a later tick can detect an interrupted landing.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { runGitList, tryRunGit } from "../git/exec";
import { findBranchCheckout, getBranchTip, LOCAL_FETCH_ARGS } from "../git/refs";
import { findCheckout, findOperationInProgress } from "../git/repository";
import { getRepository, type Project } from "../projects/registry";
import { recordManualLanding } from "../runs/manual-landings";
import { setPause } from "../runs/suspensions";
import { getStatePath } from "../storage/home";
import { isProcessAlive, registerProcess } from "../storage/liveness";
import { removePath, resolveRealPath, statPath } from "../system/files";
import { LockTimeoutError, withLock } from "../system/lock";
import { encodeFileName, readRecords, writeRecord } from "../system/records";
import { collapseWhitespace, formatList } from "../system/text";
import { describeAgent } from "../team/claims";
import { findLeaseHolder } from "../team/leases";
import type { TrialMerge } from "./trial-merge";
import { findDivergence } from "./upstream";
import type { Workspace } from "./workspace";

export interface FastForward {
  root: string;
  branch: string;
  /** The branch tip when the merge was created. */
  from: string;
  /** The tested commit. */
  to: string;
}

export type FastForwardResult = { code: "landed" | "moved" } | { code: "waiting" | "interrupted"; message: string };

/** Returns a description of the git operation that is active in `checkout`, if any. */
function findActiveOperation(checkout: string): string | undefined {
  const gitDir = findCheckout(checkout)?.gitDir;
  if (!gitDir) return undefined;
  const operation = findOperationInProgress({ gitDir });
  return operation ? `a ${operation}` : statPath(join(gitDir, "index.lock")) && "another git command";
}

/** Returns the files that the fast-forward changes and that have uncommitted changes in `checkout`. */
async function listConflictingFiles(checkout: string, { from, to }: FastForward): Promise<string[]> {
  const [changedPaths, status] = await Promise.all([
    runGitList(checkout, ["diff-tree", "-r", "-z", "--name-only", from, to]),
    runGitList(checkout, [
      "status",
      "--porcelain",
      "-z",
      "--no-renames",
      "--untracked-files=all",
      "--ignore-submodules",
    ]),
  ]);
  const dirtyPaths = new Set(status.map((entry) => entry.slice(3)));
  return changedPaths.filter((path) => dirtyPaths.has(path));
}

/** Returns the reason why `checkout`, which has the branch checked out, cannot be fast-forwarded now. */
async function findCheckoutBlocker(checkout: string, step: FastForward): Promise<string | undefined> {
  if (!statPath(checkout))
    return `${step.branch} is checked out in ${checkout}, which is missing. Run: git worktree prune`;
  const operation = findActiveOperation(checkout);
  if (operation) return `${operation} is in progress in ${checkout}`;
  const files = await listConflictingFiles(checkout, step);
  return files.length ? `uncommitted changes in ${checkout} would be overwritten: ${formatList(files, 3)}` : undefined;
}

/** Performs `step`. Calls `beforeCheckoutUpdate` before changing a working tree; a string that it returns cancels the step. */
export async function fastForwardBranch(
  step: FastForward,
  beforeCheckoutUpdate: (checkout: string) => string | undefined,
): Promise<FastForwardResult> {
  const { root, branch, from, to } = step;
  const checkout = await findBranchCheckout(root, branch);
  const checkoutBlocker = checkout && (await findCheckoutBlocker(checkout, step));
  if ((await getBranchTip(root, branch)) !== from) return { code: "moved" };
  const blocker = checkoutBlocker || (checkout && beforeCheckoutUpdate(checkout));
  if (blocker) return { code: "waiting", message: blocker };
  if (checkout !== (await findBranchCheckout(root, branch))) return { code: "moved" };
  const { code: exitCode, err } = checkout
    ? await tryRunGit(checkout, [
        "merge",
        "--quiet",
        "--ff-only",
        "--no-squash",
        "--no-overwrite-ignore",
        "--no-autostash",
        to,
      ])
    : // Unlike update-ref, this refuses a branch that is being rebased.
      await tryRunGit(root, [...LOCAL_FETCH_ARGS, ".", `${to}:refs/heads/${branch}`]);
  const newTip = await getBranchTip(root, branch);
  if (newTip !== from) return { code: exitCode === 0 || newTip === to ? "landed" : "moved" };
  const gitError = collapseWhitespace(err).replace(/^(error|fatal): /, "");
  if (checkout && (await listConflictingFiles(checkout, step)).length)
    return { code: "interrupted", message: gitError };
  return {
    code: "waiting",
    message: /refusing to fetch/.test(gitError) ? `${branch} is being rebased or bisected` : gitError,
  };
}

const JournalEntrySchema = z.object({
  project: z.string(),
  /** The path of the checkout. */
  folder: z.string(),
  step: z.object({ root: z.string(), branch: z.string(), from: z.string(), to: z.string() }),
  owner: z.object({ pid: z.number(), started: z.string() }),
});
type JournalEntry = z.infer<typeof JournalEntrySchema>;

function getJournalPath(ctx: Context, project: string, branch: string): string {
  return getStatePath(ctx, "landings", `${encodeFileName(`${project}.${branch}`)}.json`);
}

function findLeaseBlocker(ctx: Context, checkout: string, accepted?: boolean): string | undefined {
  const holder = findLeaseHolder(ctx, resolveRealPath(checkout));
  // The lease of the session that runs `land` does not block that landing.
  if (!holder || (accepted && holder.key === ctx.actor.key)) return undefined;
  return `${describeAgent(ctx, holder.key)} is working in ${checkout}`;
}

function pauseAfterInterruption(ctx: Context, { project, folder: checkout, step }: JournalEntry): void {
  const message = `a landing on ${step.branch} was interrupted in ${checkout}. Run git status there; the work is safe in commit ${step.to.slice(0, 10)}`;
  setPause(ctx, message, ctx.now(), project);
}

/** Runs `callback` while holding the landing lock of `branch`. Waits for the lock until the workspace's signal aborts. */
export async function withLandingLock<T>(
  { ctx, project, signal }: Workspace,
  branch: string,
  callback: () => Promise<T>,
): Promise<T> {
  const lock = getStatePath(ctx, "locks", encodeFileName(`land.${project.id}.${branch}`));
  for (let isAcquired = false; ; await sleep(50, undefined, { signal })) {
    try {
      return await withLock(
        lock,
        () => {
          isAcquired = true;
          return callback();
        },
        0,
      );
    } catch (error) {
      if (isAcquired || !(error instanceof LockTimeoutError)) throw error;
    }
  }
}

/** Returns the reason why `branch` cannot be updated now. Call it before the checks, to avoid running them needlessly. */
export async function findLandingBlocker(
  ctx: Context,
  project: Project,
  branch: string,
  { base, commit }: TrialMerge,
  accepted?: boolean,
): Promise<string | undefined> {
  const { root } = getRepository(project);
  const divergence = await findDivergence(root, branch);
  if (divergence) return divergence;
  const checkout = await findBranchCheckout(root, branch);
  return (
    checkout &&
    (findLeaseBlocker(ctx, checkout, accepted) ??
      (await findCheckoutBlocker(checkout, { root, branch, from: base, to: commit })))
  );
}

/** Fast-forwards `branch` to the tested commit. The caller must hold the landing lock. */
export async function updateTarget(
  { ctx, project, accepted }: Workspace,
  branch: string,
  { from, commit }: TrialMerge,
): Promise<FastForwardResult> {
  await recoverLandings(ctx);
  const step = { root: getRepository(project).root, branch, from, to: commit };
  const divergence = await findDivergence(step.root, branch);
  if (divergence) return { code: "waiting", message: divergence };
  const file = getJournalPath(ctx, project.id, branch);
  let entry: JournalEntry | undefined;
  const result = await fastForwardBranch(step, (checkout) => {
    const leaseBlocker = findLeaseBlocker(ctx, checkout, accepted);
    if (leaseBlocker) return leaseBlocker;
    entry = { project: project.id, folder: checkout, step, owner: registerProcess(ctx) };
    writeRecord(file, entry);
    return undefined;
  });
  if (entry && result.code === "interrupted") pauseAfterInterruption(ctx, entry);
  removePath(file);
  if (accepted && result.code === "landed") recordManualLanding(ctx, commit);
  return result;
}

/** Pauses each project in whose checkout a terminated process left a partial fast-forward. */
export async function recoverLandings(ctx: Context): Promise<void> {
  for (const entry of readRecords(getStatePath(ctx, "landings"), JournalEntrySchema).filter(
    ({ owner }) => !isProcessAlive(ctx, owner),
  )) {
    const { folder: checkout, step } = entry;
    const gitDir = findCheckout(checkout)?.gitDir;
    const isIncomplete = gitDir && (await getBranchTip(checkout, step.branch)) === step.from;
    if (isIncomplete && (statPath(join(gitDir, "index.lock")) || (await listConflictingFiles(checkout, step)).length))
      pauseAfterInterruption(ctx, entry);
    removePath(getJournalPath(ctx, entry.project, step.branch));
  }
}
