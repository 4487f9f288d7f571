// The landing stages of a run: merge, test, classify the diff, review and fast-forward the target.

import { getProjectSettings } from "../config/settings";
import { listFileChanges } from "../git/diff";
import { containsCommit } from "../git/exec";
import { getBranchTip } from "../git/refs";
import { getCheckSettingsFingerprint } from "../landing/baseline";
import { classifyDiff } from "../landing/classify-diff";
import { doesPiecePassAlone } from "../landing/goal-branch";
import {
  BRANCH_DELIVERY_REASON,
  type DeliveryResult,
  deliverLocally,
  describeOpenPullRequest,
  type LandingResult,
  runLandingLoop,
} from "../landing/land-branch";
import { deliverPullRequest } from "../landing/pull-request";
import {
  type CheckResult,
  findRegressions,
  findReviewCauses,
  runChecksAgainstBase,
  summarizeChecks,
} from "../landing/run-checks";
import { formatLandingMessage } from "../landing/trailers";
import { createTrialMerge, getBaseCommit, type TrialMerge } from "../landing/trial-merge";
import { withLandingLock } from "../landing/update-target";
import { getDeliveryMode, type Job } from "../landing/workspace";
import { getApprovalFingerprint } from "../orders/edit";
import { writeLandingMarker } from "../orders/landing-marker";
import type { Order } from "../orders/order";
import { readQueue } from "../orders/queue";
import { getRepository } from "../projects/registry";
import { readAttempts } from "../runs/attempts";
import { releaseLandingReservation, reserveLanding } from "../runs/budget";
import type { Outcome } from "../runs/run";
import { describeSuspension, findPause } from "../runs/suspensions";
import { enterStage, recordCheck } from "../runs/transitions";
import { withBoardLock } from "../storage/home";
import { compactTexts, formatList, hashTexts, joinLines } from "../system/text";
import { reviewCommit } from "./agent";
import { describeUnfiltered, findMissingLfsFiles, findUnfilteredFiles } from "./clean-filters";
import { describeDiscardedCommits } from "./discarded-commits";
import { findWithdrawalReason } from "./job";
import { buildReviewerPrompt } from "./prompts";

function describeFailure({ name, command }: CheckResult): string {
  return `the ${name === "test" ? "tests" : `${name} step`} failed (${command})`;
}

function describeFailures(failures: CheckResult[]): string {
  return joinLines(failures.map((failure) => `${describeFailure(failure)}:\n${failure.output}`));
}

/** Returns a hash of the settings on which the result of `verifyMerge` depends. */
function getVerificationFingerprint({ ctx, project }: Job): string {
  const { green, yellow, red } = getProjectSettings(ctx, project);
  return hashTexts(JSON.stringify([getCheckSettingsFingerprint(ctx, project), green, yellow, red]));
}

/** Returns the merge that the run has verified, unless the settings have changed since. */
function findVerifiedMerge(job: Job): TrialMerge | undefined {
  return job.run.verifiedSettings === getVerificationFingerprint(job) ? job.run.checked : undefined;
}

/** Checks, classifies and reviews `merged`. Returns the run's outcome, or undefined if it may land. */
async function verifyMerge(job: Job, order: Order, merged: TrialMerge): Promise<Outcome | undefined> {
  const { ctx, project, run } = job;
  const { root } = getRepository(project);
  if (!(await listFileChanges(root, merged.base, merged.commit)).length) {
    return { state: "failed", why: `the worker reported done, but its work changes nothing on ${run.target}` };
  }
  enterStage(ctx, run, "test");
  const settingsFingerprint = getCheckSettingsFingerprint(ctx, project);
  const verifiedSettings = getVerificationFingerprint(job);
  const report = await runChecksAgainstBase(job, merged);
  const testResult = report.results.find(({ name }) => name === "test");
  recordCheck(ctx, run, {
    tests: !testResult ? "none" : testResult.passed ? "passed" : "failed",
    checks: summarizeChecks(report),
    checkSettings: undefined,
  });
  const commands = Object.fromEntries(report.results.map(({ name, command }) => [name, command]));
  const { green, yellow, red } = getProjectSettings(ctx, project);
  const classification = await classifyDiff(root, merged.base, merged.commit, { green, yellow, red, ...commands });
  const regressions = findRegressions(report);
  if (regressions.length && !classification.dependencies) {
    if (run.goal && (await doesPiecePassAlone(job, merged, regressions))) recordCheck(ctx, run, { tests: "clash" });
    const clashPrefix = run.tests === "clash" ? "it passes alone, but together with the goal's other pieces " : "";
    return { state: "failed", why: clashPrefix + describeFailures(regressions) };
  }
  const unfiltered = await findUnfilteredFiles(root, merged.base, merged.commit);
  const missingLfsFiles = await findMissingLfsFiles(getRepository(project), merged.base, merged.commit);
  classification.causes.push(
    ...regressions.map(
      (result) => `${describeFailure(result)}, perhaps because the new dependencies are not installed`,
    ),
    ...findReviewCauses(report),
    ...compactTexts(
      run.hookError,
      unfiltered.length > 0 && describeUnfiltered(unfiltered),
      missingLfsFiles.length > 0 && `the Git LFS object is missing for ${formatList(missingLfsFiles, 3)}`,
      run.kept && `its branch lacks part of the work, such as a submodule change or a stash, which is in ${run.kept}`,
    ),
  );
  if (run.review === undefined) {
    enterStage(ctx, run, "review");
    const prompt = buildReviewerPrompt(
      readQueue(ctx, project).get(order.id) ?? order,
      run,
      classification,
      report,
      readAttempts(ctx, run)?.why,
    );
    const { verdict, summary } = await reviewCommit(job, merged.commit, prompt);
    if (verdict === "fail") return { state: "failed", why: `the review failed: ${summary}` };
    if (verdict === "later") return { state: "waiting", why: `its review has to wait: ${summary}` };
    if (verdict === "none") classification.causes.push(`the reviewer gave no verdict: ${summary}`);
    else recordCheck(ctx, run, { review: summary });
  }
  const { causes, changesYellowPath } = classification;
  const checkCauseCount = findReviewCauses(report).length;
  const needsOnlyChecks = checkCauseCount > 0 && checkCauseCount === causes.length;
  const checkSettings = needsOnlyChecks ? settingsFingerprint : undefined;
  recordCheck(ctx, run, { checked: merged, verifiedSettings, causes, changesYellowPath, checkSettings });
  // The user reviews a goal's whole branch before it lands.
  return causes.length && !run.goal ? { state: "review", why: formatList(causes, 4) } : undefined;
}

/** Returns the outcome that ends the run if its order was closed, edited or paused since the run started. */
function findLandingCancellation(job: Job): Outcome | undefined {
  const { ctx, project, run } = job;
  const queue = readQueue(ctx, project);
  const order = queue.get(run.order);
  if (!order && !queue.statusOf(run.order))
    return { state: "waiting", why: `its order can't be found in ${queue.file}` };
  const reason = order ? findWithdrawalReason(job, order) : `its order is ${queue.statusOf(run.order)}`;
  if (reason) return { state: "stopped", why: reason };
  const pause = findPause(ctx, project.id);
  return pause && { state: "waiting", why: describeSuspension(pause) };
}

/** Returns the outcome that ends the run if landing it on `base` would restore commits that the target has discarded. */
async function findDiscardedHistory({ project, run }: Job, base: string): Promise<Outcome | undefined> {
  const reason = await describeDiscardedCommits(getRepository(project).root, run, base);
  return reason ? { state: "review", why: reason } : undefined;
}

async function fastForwardTarget(job: Job, merged: TrialMerge): Promise<DeliveryResult<Outcome>> {
  const { ctx, run } = job;
  const limitBlocker = !run.goal && (await reserveLanding(ctx, run.id));
  if (limitBlocker) return { code: "blocked", message: limitBlocker.message };
  enterStage(ctx, run, "land");
  const result = await deliverLocally(job, run.target, merged);
  if (result.code !== "landed") releaseLandingReservation(ctx, run.id);
  return result;
}

function publishPullRequest(job: Job, { base }: TrialMerge): Promise<DeliveryResult<Outcome>> {
  const { ctx, project, run } = job;
  const { target, checks, review } = run;
  const order = readQueue(ctx, project).get(run.order) as Order;
  enterStage(ctx, run, "land");
  const fingerprint = getApprovalFingerprint(order);
  return deliverPullRequest(job, { order, fingerprint, target, base, tip: run.tip as string, checks, review });
}

/** Runs `deliver` unless the landing is cancelled. A landing marker prevents closing or reopening the order meanwhile. */
async function deliverWithMarker(
  job: Job,
  deliver: () => Promise<DeliveryResult<Outcome>>,
): Promise<DeliveryResult<Outcome>> {
  const { ctx, project, run } = job;
  using marker = new DisposableStack();
  const cancellation = await withBoardLock(ctx, () => {
    marker.defer(writeLandingMarker(ctx, project, run.order));
    return findLandingCancellation(job);
  });
  if (cancellation) return { code: "rejected", rejection: cancellation };
  job.signal?.throwIfAborted();
  const result = await deliver();
  // The order is closed only when the run is finalized.
  if (result.code === "landed") job.cleanup?.use(marker.move());
  return result;
}

function toOutcome(result: LandingResult<Outcome>, target: string): Outcome {
  switch (result.code) {
    case "landed":
    case "already-merged":
      return { state: "landed" };
    case "conflict": {
      const { conflicts } = result;
      return { state: "review", why: `it conflicts with ${target} in ${formatList(conflicts, 5)}`, conflicts };
    }
    case "pull-request":
      return { state: "review", why: describeOpenPullRequest(result.url) };
    case "kept-on-branch":
      return { state: "review", why: BRANCH_DELIVERY_REASON };
    case "refused":
      return { state: "review", why: result.message };
    case "blocked":
      return { state: "waiting", why: result.message };
    case "rejected":
      return result.rejection;
  }
}

export async function runLandStage(job: Job, order: Order): Promise<Outcome> {
  const { ctx, project, run } = job;
  const { root } = getRepository(project);
  const { target } = run;
  const tip = run.tip as string;
  const [targetTip, branchTip] = await Promise.all([getBranchTip(root, target), getBranchTip(root, run.branch)]);
  // It landed just before a crash, or the user merged it.
  if (targetTip && (await containsCommit(root, targetTip, tip))) return { state: "landed" };
  if (branchTip !== tip) return { state: "review", why: `${run.branch} was changed after the worker had finished` };
  const cancellation = findLandingCancellation(job);
  if (cancellation) return cancellation;
  const discardedHistory = await findDiscardedHistory(job, await getBaseCommit(job, target));
  if (discardedHistory) return discardedHistory;
  const message = formatLandingMessage(run.order, run.title);
  const verify = (merged: TrialMerge): Promise<Outcome | undefined> => verifyMerge(job, order, merged);
  // The first verification takes no lock, so runs that finish together are checked and reviewed concurrently.
  if (!findVerifiedMerge(job)) {
    enterStage(ctx, run, "merge");
    const merged = await createTrialMerge(job, target, tip, message);
    if ("conflicts" in merged) return toOutcome({ code: "conflict", conflicts: merged.conflicts }, target);
    const rejection = await verify(merged);
    if (rejection) return rejection;
  }
  if (run.causes.length && !run.goal) return { state: "review", why: formatList(run.causes, 4) };
  const mode = getDeliveryMode(ctx, project, target);
  if (mode === "branch") return toOutcome({ code: "kept-on-branch" }, target);
  const deliver = async (merged: TrialMerge): Promise<DeliveryResult<Outcome>> => {
    // The target may have been reset during the checks.
    const rejection = await findDiscardedHistory(job, merged.base);
    if (rejection) return { code: "rejected", rejection };
    return deliverWithMarker(job, () =>
      mode === "pr" ? publishPullRequest(job, merged) : fastForwardTarget(job, merged),
    );
  };
  const result = await withLandingLock(job, target, () =>
    runLandingLoop(job, { target, tip, message, mode, verified: findVerifiedMerge(job), verify, deliver }),
  );
  return toOutcome(result, target);
}
