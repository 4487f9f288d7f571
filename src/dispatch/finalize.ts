// Applies a run's outcome to its order and records. Every step is idempotent, because recovery repeats them.

import { getWorkerKey } from "../actors/agents";
import type { Context } from "../actors/context";
import { getMachineSettings } from "../config/settings";
import { containsCommit } from "../git/exec";
import { deleteBranch } from "../git/refs";
import { type CommitRange, formatCommitRange } from "../landing/landed-changes";
import { keepLandedCommit } from "../landing/landed-refs";
import { deleteSetupSnapshot } from "../landing/setup-snapshot";
import { findFetchWarning } from "../landing/upstream";
import type { Job } from "../landing/workspace";
import { closeOrderInTransaction, formatDatedNote } from "../orders/lifecycle";
import type { Order } from "../orders/order";
import { type OrderTransaction, withOrderTransaction } from "../orders/transaction";
import { getRepository, type Project } from "../projects/registry";
import { deleteAttempts, readAttempts, writeAttempts } from "../runs/attempts";
import { type Outcome, type Run, readCostFromLogs } from "../runs/run";
import { endRun, recordOutcome } from "../runs/transitions";
import { buildLandedField } from "../sync/landed-commits";
import { removeScratchDirectory } from "../system/temp-directory";
import { collapseWhitespace, compactTexts, formatCount, formatList, joinLines, truncateText } from "../system/text";
import { removeAgent } from "../team/heartbeat";

function formatReason(text = ""): string {
  return truncateText(collapseWhitespace(text), 400);
}

/** Returns the open order for resolving the merge conflict of the order `id`. */
export function findConflictOrder(transaction: OrderTransaction, id: string): Order | undefined {
  return transaction.queue.orders.find(({ origin, source }) => origin === "merge" && source === `merge:${id}`);
}

interface Landing {
  /** The value of the `landed` field. */
  landed: string;
  /** Undefined if the branch was merged outside Mithra. */
  range?: CommitRange;
}

/** Closes the landed order `id` and its conflict order, if any. Returns the ids of the closed orders. */
export function closeLandedOrder(
  transaction: OrderTransaction,
  id: string,
  { landed, range }: Landing,
  note?: string,
): string[] {
  const openOrders = [transaction.queue.get(id), findConflictOrder(transaction, id)].filter(
    (order) => order !== undefined,
  );
  return openOrders
    .flatMap((order) => {
      const commits = compactTexts(order.commits, range && formatCommitRange(range)).join(", ");
      return closeOrderInTransaction(transaction, order.id, { status: "done", landed, commits, note });
    })
    .map((order) => order.id);
}

function addConflictOrder(
  transaction: OrderTransaction,
  order: Order,
  { branch, target }: Run,
  conflicts: string[],
): Order {
  const body = joinLines(
    `The branch ${branch} contains the finished work on ${order.id}. It conflicts with ${target} in:`,
    conflicts.slice(0, 50).map((path) => `- ${collapseWhitespace(path)}`),
    `\nMerge ${target} into ${branch} in a checkout of your own, then: mithra land ${order.id}. Landing closes both orders.`,
  );
  const fields = {
    status: "proposed",
    art: "dialogue",
    origin: "merge",
    source: `merge:${order.id}`,
    priority: order.priority,
  } as const;
  return (
    findConflictOrder(transaction, order.id) ??
    transaction.add({ ...fields, title: `Resolve the conflict of ${branch} with ${target}`, body })
  );
}

function applyOutcomeToOrder(
  transaction: OrderTransaction,
  run: Run,
  { state, why, conflicts }: Outcome,
  failureCount: number,
  landing?: Landing,
): string | undefined {
  const { ctx } = transaction;
  const order = transaction.queue.get(run.order);
  if (order && landing) {
    const reviewNote = run.causes.length ? ` Read before landing the goal: ${formatList(run.causes, 6)}.` : "";
    closeLandedOrder(
      transaction,
      order.id,
      landing,
      formatDatedNote(ctx, "Landed", `${formatReason(run.summary)}${reviewNote}`),
    );
  }
  // A change to the order's status or art during the run takes precedence over the outcome.
  if (order?.status !== "approved" || order.art !== "autonomous") return undefined;
  if (state === "unchanged") {
    const note = formatDatedNote(ctx, "Nothing to change", formatReason(run.summary));
    closeOrderInTransaction(transaction, order.id, { status: "done", note });
  }
  if (state === "review") transaction.patch(order.id, { status: "review", reason: formatReason(why) });
  if (state === "blocked") {
    transaction.patch(order.id, {
      art: "dialogue",
      reason: `blocked: ${formatReason(why)}`,
      note: formatDatedNote(ctx, "Blocked", collapseWhitespace(why ?? "")),
    });
  }
  if (state === "failed" && failureCount >= getMachineSettings(ctx).attempts) {
    transaction.patch(order.id, {
      status: "incomplete",
      reason: `after ${formatCount(failureCount, "attempt")}: ${formatReason(why)}`,
    });
  }
  return conflicts && addConflictOrder(transaction, order, run, conflicts).id;
}

/** Creates a ref to the landed commit, and returns the values for the order's fields. */
async function recordLanding(
  ctx: Context,
  project: Project,
  { order, goal, target, checked, tip = "" }: Run,
): Promise<Landing> {
  // If the user merged the branch, the checked merge commit is not on the target.
  const isOnTarget =
    checked && (await containsCommit(getRepository(project).root, `refs/heads/${target}`, checked.commit));
  const commit = isOnTarget ? checked.commit : tip;
  if (!goal) await keepLandedCommit(ctx, project, order, commit);
  return { landed: await buildLandedField(ctx, project, commit, target), range: isOnTarget ? checked : undefined };
}

export async function finalizeRun({ ctx, project, run, scratch }: Job, outcome: Outcome): Promise<Run> {
  const { state, why } = outcome;
  recordOutcome(ctx, run, outcome, {
    fetchWarning: findFetchWarning(ctx, project),
    ...(run.usd === undefined && readCostFromLogs(ctx, run)),
  });
  const attempts = readAttempts(ctx, run);
  const failures = attempts?.failures.filter((failure) => failure !== run.id) ?? [];
  if (state === "failed") failures.push(run.id);
  if (attempts)
    writeAttempts(ctx, {
      ...attempts,
      failures,
      why: state === "failed" ? why : run.finished ? undefined : attempts.why,
    });
  const landing = state === "landed" ? await recordLanding(ctx, project, run) : undefined;
  const mergeOrder = await withOrderTransaction(ctx, project, (transaction) =>
    applyOutcomeToOrder(transaction, run, outcome, failures.length, landing),
  );
  if (state === "landed" && run.tip) await deleteBranch(getRepository(project).root, run.branch, run.tip);
  await Promise.all([removeScratchDirectory(scratch), deleteSetupSnapshot(scratch)]);
  removeAgent(ctx, getWorkerKey(run.id));
  endRun(ctx, run, outcome, ctx.now(), { mergeOrder: mergeOrder ?? run.mergeOrder });
  if (state === "landed" || state === "unchanged") deleteAttempts(ctx, run);
  return run;
}
