// Returns the whole change of an order or goal, whether it has landed or is still on its branch.
import type { Context } from "../actors/context";
import { getPatch } from "../git/diff";
import { runGit } from "../git/exec";
import { getBranchTip } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { findGoal, listGoalProjects } from "../goals/store";
import { findGoalTip, listUnlandedPieces } from "../landing/goal-branch";
import { type CommitRange, createUnknownCommitsError, listLandedRanges } from "../landing/landed-changes";
import { getBaseCommit } from "../landing/trial-merge";
import { getGoalBranchName } from "../landing/workspace";
import { normalizeId, type Order } from "../orders/order";
import { listClosedOrders } from "../orders/queue";
import { getRepository, type Project } from "../projects/registry";
import { MithraError } from "../system/errors";
import { findLandingBranch, resolveLandingOrder } from "./land-order";

export interface Change extends CommitRange {
  project: string;
  /** The id of the order, or of the goal if the change is on the goal's branch. */
  id: string;
  /** The branch that contains the change. Undefined once it has landed. */
  branch?: string;
  stat: string;
  patch: string;
}

export interface ChangeSet {
  id: string;
  /** Oldest first. An order that has landed more than once has several. */
  changes: Change[];
}

async function readChange(project: Project, id: string, range: CommitRange, branch?: string): Promise<Change> {
  const { root } = getRepository(project);
  const [stat, patch] = await Promise.all([
    runGit(root, ["diff-tree", "-r", "-M", "--stat=100", range.base, range.commit]),
    getPatch(root, range.base, range.commit),
  ]);
  return { project: project.name, id, branch, ...range, stat, patch };
}

async function listLandedChanges(ctx: Context, project: Project, order: Order): Promise<Change[]> {
  const repository = getRepository(project);
  const targetTip = await getBaseCommit({ ctx, project }, getDefaultBranch(repository));
  const ranges = await listLandedRanges(repository.root, order, targetTip);
  return Promise.all(ranges.map((range) => readChange(project, order.id, range)));
}

/** Returns the change of `tip` since it left `target`, or an empty array if there is none. */
async function listBranchChanges(
  ctx: Context,
  project: Project,
  id: string,
  { branch, target, tip }: { branch: string; target: string; tip: string },
): Promise<Change[]> {
  const targetTip = await getBaseCommit({ ctx, project }, target);
  const base = await runGit(getRepository(project).root, ["merge-base", targetTip, tip]);
  return base === tip ? [] : [await readChange(project, id, { base, commit: tip }, branch)];
}

export async function getOrderChanges(ctx: Context, project: Project, idPrefix: string): Promise<ChangeSet> {
  const order = resolveLandingOrder(ctx, project, idPrefix);
  const changes = await listLandedChanges(ctx, project, order);
  // After a squash merge, a remaining branch would repeat the landed change.
  const location = !(order.status === "done" && changes.length) && (await findLandingBranch(ctx, project, order));
  const tip = location && (await getBranchTip(getRepository(project).root, location.branch));
  if (location && tip) changes.push(...(await listBranchChanges(ctx, project, order.id, { ...location, tip })));
  if (changes.length) return { id: order.id, changes };
  if (order.landed) throw createUnknownCommitsError(order, "show the diff of");
  const hint = order.pr ? `See ${order.pr}` : `See: mithra show ${order.id}`;
  throw new MithraError(`${order.id} has no landed commit, and no branch with changes on this machine. ${hint}`);
}

/** Returns the changes of the goal's landed pieces and of its branches, in all projects or only in `onlyProject`. */
export async function getGoalChanges(ctx: Context, idPrefix: string, onlyProject?: Project): Promise<ChangeSet> {
  const goal = findGoal(ctx, idPrefix);
  const changes: Change[] = [];
  for (const project of listGoalProjects(ctx, goal).filter(({ id }) => !onlyProject || id === onlyProject.id)) {
    const unlandedIds = listUnlandedPieces(ctx, project, goal.id).map(({ id }) => id);
    for (const order of listClosedOrders(project).toReversed()) {
      if (order.goal === goal.id && order.status === "done" && !unlandedIds.includes(normalizeId(order.id)))
        changes.push(...(await listLandedChanges(ctx, project, order)));
    }
    const tip = await findGoalTip(ctx, project, goal.id);
    const location = { branch: getGoalBranchName(goal.id), target: getDefaultBranch(getRepository(project)) };
    if (tip) changes.push(...(await listBranchChanges(ctx, project, goal.id, { ...location, tip })));
  }
  if (!changes.length)
    throw new MithraError(`${goal.id} has no finished piece yet. See: mithra goal status ${goal.id}`);
  return { id: goal.id, changes };
}
