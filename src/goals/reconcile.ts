// Updates a goal's orders after its branch has been merged into the default branch.

import type { Context } from "../actors/context";
import { containsCommit, resolveCommit } from "../git/exec";
import { deleteBranch, findUpToDateTip, isMerged } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { createGoalBranch, findGoalTip, listUnlandedPieces } from "../landing/goal-branch";
import { keepLandedCommit } from "../landing/landed-refs";
import { getGoalBranchName } from "../landing/workspace";
import type { UnlandedPiece } from "../orders/order";
import { normalizeId } from "../orders/order";
import { type OrderTransaction, withOrderTransaction } from "../orders/transaction";
import { findRepository, getRepository, type Project } from "../projects/registry";
import { listOpenRuns } from "../runs/attempts";
import { withAdmissionLock } from "../runs/budget";
import { buildLandedField, describeRemoteLandings } from "../sync/landed-commits";
import { getErrorMessage } from "../system/errors";
import { removeSatisfiedDependencies } from "./driver";
import { listOpenGoals, persistGoal } from "./store";

export function updateClosedOrder(
  transaction: OrderTransaction,
  id: string,
  change: Parameters<OrderTransaction["archive"]>[1],
): void {
  transaction.archive(transaction.unarchive(id).id, change);
}

/** Deletes the goal branch unless a running or waiting run needs it. A later run recreates the branch. */
function deleteUnusedGoalBranch(ctx: Context, project: Project, goal: string, tip: string): Promise<void> {
  return withAdmissionLock(ctx, async () => {
    const runs = listOpenRuns(ctx).filter((run) => run.goal === goal && run.projectId === project.id);
    if (runs.some(({ state }) => state === "running" || state === "waiting")) return;
    await deleteBranch(getRepository(project).root, getGoalBranchName(goal), tip);
  });
}

interface GoalLanding {
  goal: string;
  /** The orders that were on the branch at `tip`. */
  pieces: string[];
  tip: string;
  /** The commit on the default branch that contains the pieces. */
  commit: string;
  /** The value of the pieces' `landed` field, if `commit` is upstream already and needs no ref. */
  landed?: string;
}

/** Marks `pieces` as landed at `commit`, which unblocks dependent orders outside the goal. */
export async function recordGoalLanding(
  ctx: Context,
  project: Project,
  { goal, pieces, tip, commit, landed: upstreamLanding }: GoalLanding,
): Promise<void> {
  if (!upstreamLanding) await keepLandedCommit(ctx, project, goal, commit);
  const landed =
    upstreamLanding ?? (await buildLandedField(ctx, project, commit, getDefaultBranch(getRepository(project))));
  await persistGoal(ctx, goal);
  await withOrderTransaction(ctx, project, (transaction) => {
    for (const { id } of transaction.queue.unlanded)
      if (pieces.includes(id)) updateClosedOrder(transaction, id, { status: "done", landed });
  });
  await deleteUnusedGoalBranch(ctx, project, goal, tip);
}

/** Returns the first of `pieces` whose commit is in neither `tip` nor the default branch, for example after a reset. */
export async function findMissingPiece(
  project: Project,
  pieces: UnlandedPiece[],
  tip: string,
): Promise<UnlandedPiece | undefined> {
  const repository = getRepository(project);
  for (const piece of pieces) {
    const commit = await resolveCommit(repository.root, piece.commit);
    if (commit && !(await containsCommit(repository.root, tip, commit)) && !(await isMerged(repository, commit)))
      return piece;
  }
  return undefined;
}

/** Returns a warning if another machine added one of `pieces` to the goal branch and the local branch lacks it. */
export async function describeRemotePiece(
  ctx: Context,
  project: Project,
  pieces: UnlandedPiece[],
): Promise<string | undefined> {
  return (
    await describeRemoteLandings(ctx, project, (order) => pieces.some(({ id }) => id === normalizeId(order.id)))
  )[0];
}

export async function reconcileGoal(ctx: Context, project: Project, goal: string): Promise<void> {
  await removeSatisfiedDependencies(ctx, project);
  const repository = findRepository(project);
  if (!repository) return;
  // The pieces are read before the tip, so that the tip contains all of them.
  const pieces = listUnlandedPieces(ctx, project, goal);
  // The branch may be on the machine that ran the pieces.
  const tip = await findGoalTip(ctx, project, goal).catch(() => undefined);
  if (!tip) return;
  // Recreating a deleted branch prevents git from pruning its commits.
  if (!(await isMerged(repository, tip))) return createGoalBranch(project, goal, tip);
  if ((await describeRemotePiece(ctx, project, pieces)) || (await findMissingPiece(project, pieces, tip))) return;
  const commit = (await findUpToDateTip(repository.root, getDefaultBranch(repository))) ?? tip;
  await recordGoalLanding(ctx, project, { goal, pieces: pieces.map(({ id }) => id), tip, commit });
}

/** Records goal branches that were merged outside Mithra, for example by a pull request. Returns the error messages. */
export async function reconcileGoals(ctx: Context): Promise<string[]> {
  const problems: string[] = [];
  for (const [goal, projects] of listOpenGoals(ctx)) {
    for (const project of projects)
      await reconcileGoal(ctx, project, goal).catch((error) =>
        problems.push(`${goal} in ${project.name}: ${getErrorMessage(error)}`),
      );
  }
  return problems;
}
