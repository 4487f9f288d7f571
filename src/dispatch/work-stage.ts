// The work stage of a run: create a checkout, call the worker and save its commits on the order's branch.

import * as z from "zod/mini";
import { getMachineSettings, isSandboxEnabled } from "../config/settings";
import { containsCommit, runGit } from "../git/exec";
import { findBranchCheckout, getBranchTip } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { findBaselineBlocker } from "../landing/baseline";
import { createClone, mergeCommit } from "../landing/clone";
import { findCommitHooks } from "../landing/commit-hooks";
import { createGoalBranch, findGoalTip, listUnlandedPieces } from "../landing/goal-branch";
import { deliverLocally, runLandingLoop } from "../landing/land-branch";
import { runPreflightIfDue } from "../landing/preflight";
import { discardCheckout, hasSetupSnapshot } from "../landing/setup-snapshot";
import { addOrderTrailer } from "../landing/trailers";
import { getBaseCommit, setUpCheckout } from "../landing/trial-merge";
import { withLandingLock } from "../landing/update-target";
import { InfrastructureError, type Job, throwIfDiskFull } from "../landing/workspace";
import { searchFacts } from "../memory/facts";
import { listOpenQuestions, normalizeId, type Order } from "../orders/order";
import { readQueue } from "../orders/queue";
import { withOrderTransaction } from "../orders/transaction";
import { getRepository } from "../projects/registry";
import { getWorkerCheckoutPath, readAttempts } from "../runs/attempts";
import { LOGS, type Outcome } from "../runs/run";
import { enterStage, recordWork } from "../runs/transitions";
import { getSandboxPolicy } from "../sandbox/policy";
import { getErrorMessage } from "../system/errors";
import { statPath } from "../system/files";
import { probeSandbox } from "../system/sandbox";
import { removeScratchDirectory } from "../system/temp-directory";
import { collapseWhitespace, formatList, truncateText } from "../system/text";
import { readOrderHandoff } from "../team/handoffs";
import { callAgent, REVIEW_SHARE } from "./agent";
import { collectWorkerCommits } from "./collect-commits";
import { findWithdrawalReason } from "./job";
import { buildWorkerPrompt } from "./prompts";
import { findRejectedCommit, screenWork } from "./screen-work";

const ReportSchema = z.object({ status: z.enum(["done", "blocked", "needs-answer", "failed"]), summary: z.string() });
const WORKER_TOOLS = ["Bash", "Read", "Edit", "Write", "Glob", "Grep"];

/** Saves the checkout's work on the run's branch, and removes the checkout unless it contains additional work. */
export async function saveWorkerBranch(job: Job): Promise<void> {
  const { ctx, project, run } = job;
  const checkout = getWorkerCheckoutPath(ctx, run);
  if (run.given && statPath(checkout)) {
    const { given } = run;
    const { commits, branchAt = "" } = given;
    // This throws while the repository is moved or unmounted. A later tick then recovers the run.
    if (readQueue(ctx, project).get(run.order)) getRepository(project);
    try {
      const repository = getRepository(project);
      const { root } = repository;
      // Most commit-msg hooks require the Conventional Commits format.
      const subjectPrefix = given.hooks?.some((path) => path.endsWith("/commit-msg")) ? "chore: keep" : "Keep";
      const collected =
        given.harvest ??
        (await collectWorkerCommits(
          repository,
          checkout,
          commits,
          `${subjectPrefix} uncommitted work on ${run.order}`,
        ));
      if (given.hooks?.length) recordWork(ctx, run, { given: { ...given, harvest: collected } });
      const base = await getBaseCommit(job, run.target);
      const { rejected, hookError, ...screened } = await screenWork(job, checkout, base, given, collected);
      const tip = await addOrderTrailer(root, screened.tip, run.order, run.baseCommits);
      const isEmpty = await containsCommit(root, base, tip);
      if (!isEmpty && (await getBranchTip(root, run.branch)) !== tip) {
        if (await findBranchCheckout(root, run.branch)) throw new Error(`${run.branch} was checked out meanwhile`);
        await runGit(root, [
          "update-ref",
          "--create-reflog",
          "-m",
          `Run ${run.id}`,
          `refs/heads/${run.branch}`,
          tip,
          branchAt,
        ]);
      }
      recordWork(ctx, run, {
        tip: isEmpty ? undefined : tip,
        kept: collected.more ? checkout : undefined,
        given: undefined,
        rejected,
        hookError,
        // The commits before the rejected one are only part of the finished work.
        ...(rejected && run.finished && { finished: false, outcome: rejected }),
      });
    } catch (error) {
      // The run and its checkout then remain until disk space is available.
      throwIfDiskFull(checkout, project.root ?? checkout);
      const reason = `its work could not be saved on ${run.branch}, and is in ${checkout}: ${getErrorMessage(error)}`;
      recordWork(ctx, run, {
        kept: checkout,
        given: undefined,
        finished: false,
        outcome: { state: "blocked", why: reason },
      });
    }
  }
  if (run.kept) return;
  if (run.finished && hasSetupSnapshot(job.scratch)) await discardCheckout(job.scratch, checkout, "worker");
  else await removeScratchDirectory(checkout);
}

/** Creates and sets up the worker's checkout. Returns the worker's prompt. */
async function prepareCheckout(job: Job, order: Order): Promise<string> {
  const { ctx, project, run } = job;
  const { root } = getRepository(project);
  const checkout = getWorkerCheckoutPath(ctx, run);
  const [base, branchAt] = await Promise.all([getBaseCommit(job, run.target), getBranchTip(root, run.branch)]);
  await createClone(root, checkout, branchAt ?? base);
  const merged = branchAt && (await mergeCommit(checkout, base, `Merge ${run.target} into ${run.branch}`));
  const head = merged && "commit" in merged ? merged.commit : (branchAt ?? base);
  const { commands } = await setUpCheckout(job, checkout, head, run.branch);
  const branchTips = (await runGit(checkout, ["for-each-ref", "--format=%(objectname)", "refs/heads"])).split("\n");
  const hooks = await findCommitHooks(checkout);
  enterStage(ctx, run, "work");
  const baseCommits = [...new Set(branchAt ? run.baseCommits : []).add(base)];
  recordWork(ctx, run, { baseCommits, given: { commits: [head, ...branchTips], branchAt, hooks } });
  const failure = readAttempts(ctx, run)?.why;
  return buildWorkerPrompt(order, run, {
    commands,
    base,
    hasWork: head !== base,
    conflicts: merged && "conflicts" in merged ? merged.conflicts : [],
    minutes: getMachineSettings(ctx).runMinutes,
    failure,
    hasHooks: hooks.length > 0,
    rejectedCommit: await findRejectedCommit(root, run.order),
    handoff: readOrderHandoff(project, order.id),
    memory: searchFacts(ctx, project).facts,
  });
}

/** Runs the worker. Returns the run's outcome, or undefined if the run continues with the landing stages. */
export async function runWorkStage(job: Job, order: Order): Promise<Outcome | undefined> {
  const { ctx, project, run } = job;
  const cwd = getWorkerCheckoutPath(ctx, run);
  const branchCheckout = await findBranchCheckout(getRepository(project).root, run.branch);
  if (branchCheckout) return { state: "blocked", why: `its branch ${run.branch} is checked out in ${branchCheckout}` };
  const goalBranchError = run.goal && (await prepareGoalBranch(job, order, run.goal));
  if (goalBranchError) return { state: "blocked", why: goalBranchError };
  const baseline = await runPreflightIfDue(job);
  if (baseline?.setupError) throw new InfrastructureError(baseline.setupError, true);
  const baselineBlocker = findBaselineBlocker(ctx, project);
  if (baselineBlocker) return { state: "postponed", why: baselineBlocker };
  // If the sandbox cannot start, every command fails, which must not count as a failed attempt.
  const needsProbe = !baseline?.checks.length && isSandboxEnabled(ctx, project);
  const sandboxProbe = needsProbe ? probeSandbox(ctx.pluginRoot).catch(getErrorMessage) : undefined;
  const prompt = await prepareCheckout(job, order);
  const sandboxError = await sandboxProbe;
  // The back-off is limited to this project, since others may have the sandbox disabled.
  if (sandboxError) throw new InfrastructureError(sandboxError, true);
  const result = await callAgent(job, {
    agent: "mithra:worker",
    prompt,
    schema: ReportSchema,
    tools: WORKER_TOOLS,
    model: run.model,
    cwd,
    log: LOGS.worker,
    usd: run.cap * (1 - REVIEW_SHARE),
    minutes: getMachineSettings(ctx).runMinutes,
    sandbox: await getSandboxPolicy(ctx, project, cwd),
  });
  const { status, summary } = result.ending === "answered" ? result.answer : { status: "failed", summary: result.why };
  const [question] = listOpenQuestions(readQueue(ctx, project).get(order.id) ?? order);
  const pendingQuestion = result.parked ?? question?.question;
  recordWork(ctx, run, { summary: truncateText(summary, 2000), finished: status === "done" && !pendingQuestion });
  await saveWorkerBranch(job);
  if (pendingQuestion) return { state: "parked", why: `it waits for an answer: ${pendingQuestion}` };
  if (status === "needs-answer") {
    const hadAnswer = (readQueue(ctx, project).get(order.id)?.questions.length ?? 0) > order.questions.length;
    const ask = {
      question: truncateText(collapseWhitespace(summary), 1000) || "How should the worker continue?",
      recommend: "Do what you think best",
      options: [],
    };
    if (!hadAnswer)
      await withOrderTransaction(
        ctx,
        project,
        (transaction) => transaction.queue.get(order.id) && transaction.patch(order.id, { ask }),
      );
    return { state: "parked", why: `it waits for an answer: ${ask.question}` };
  }
  if (run.rejected) return run.rejected;
  // The worker could not commit, which no further attempt would change.
  if (run.hookError && run.tip && status !== "done" && result.ending === "answered")
    return { state: "review", why: `${run.hookError}. The worker reported ${status}` };
  // Checked after the checkout is removed, so a worker that fills the disk uses an attempt.
  if (status !== "done" || !run.tip) throwIfDiskFull(ctx.home);
  if (status === "done" && !run.tip && !run.kept && order.repeat) {
    const currentOrder = readQueue(ctx, project).get(order.id);
    const withdrawalReason = currentOrder ? findWithdrawalReason(job, currentOrder) : "its order is closed";
    return withdrawalReason ? { state: "stopped", why: withdrawalReason } : { state: "unchanged" };
  }
  if (status === "done")
    return run.tip ? undefined : { state: "failed", why: "the worker reported done, but changed nothing" };
  return { state: status === "blocked" ? "blocked" : "failed", why: run.summary };
}

/** Creates or updates the branch of `goal` for the piece `order`. Returns an error message if that fails. */
async function prepareGoalBranch(job: Job, order: Order, goal: string): Promise<string | undefined> {
  const { ctx, project, run } = job;
  const repository = getRepository(project);
  const defaultBranch = getDefaultBranch(repository);
  const [tip, defaultTip] = await Promise.all([findGoalTip(ctx, project, goal), getBaseCommit(job, defaultBranch)]);
  await createGoalBranch(project, goal, tip ?? defaultTip);
  // Dependencies that the user completed manually, or that have landed, are on the default branch.
  const unlandedIds = listUnlandedPieces(ctx, project, goal).map(({ id }) => id);
  const externalDependency = order.after.find((id) => !unlandedIds.includes(normalizeId(id)));
  if (!externalDependency) return undefined;
  return withLandingLock(job, run.target, async () => {
    if (await containsCommit(repository.root, await getBaseCommit(job, run.target), defaultTip)) return undefined;
    const result = await runLandingLoop<never>(job, {
      target: run.target,
      tip: defaultTip,
      message: `Merge ${defaultBranch} into ${run.target}`,
      // The piece's own landing checks this merge.
      verify: async () => undefined,
      deliver: (merged) => deliverLocally(job, run.target, merged),
    });
    const requirement = `it needs ${externalDependency} from ${defaultBranch}`;
    if (result.code === "conflict") {
      return `${requirement}, which conflicts with ${run.target} in ${formatList(result.conflicts, 5)}. Merge ${defaultBranch} into that branch`;
    }
    return result.code === "blocked" ? `${requirement}, but ${result.message}` : undefined;
  });
}
