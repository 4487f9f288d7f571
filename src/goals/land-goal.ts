// Implements `land <goal>`. Every project's merge is tested before any default branch is updated.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { recoverRuns } from "../dispatch/recover";
import { getDefaultBranch } from "../git/repository";
import { createGoalBranch, findGoalTip, listUnlandedPieces } from "../landing/goal-branch";
import {
  type BranchDiff,
  getBranchDiff,
  landBranch,
  type ManualLandingResult,
  NothingLandedError,
} from "../landing/land-branch";
import { getPublicTitle } from "../landing/pull-request-text";
import { formatLandingMessage } from "../landing/trailers";
import { findFetchWarning } from "../landing/upstream";
import { getGoalBranchName } from "../landing/workspace";
import { writeLandingMarker } from "../orders/landing-marker";
import { normalizeId } from "../orders/order";
import { listClosedOrders, readQueue } from "../orders/queue";
import { getRepository, type Project } from "../projects/registry";
import { withBoardLock } from "../storage/home";
import { getErrorMessage, MithraError } from "../system/errors";
import { describeRemotePiece, findMissingPiece, recordGoalLanding } from "./reconcile";
import { computeGoalStatus, type GoalStatus } from "./status";
import { findGoal, type Goal, listGoalProjects } from "./store";

interface ProjectLanding {
  project: Project;
  diff: BranchDiff;
  pieces: string[];
}

export interface GoalLandingPreview {
  status: GoalStatus;
  diffs: (BranchDiff & { project: string })[];
}

export interface GoalLandingResult {
  status: GoalStatus;
  landed: (ManualLandingResult & { project: string; target: string; fetchWarning?: string })[];
}

async function listProjectLandings(ctx: Context, goal: Goal, onlyProject?: Project): Promise<ProjectLanding[]> {
  const landings: ProjectLanding[] = [];
  for (const project of listGoalProjects(ctx, goal).filter(({ id }) => !onlyProject || id === onlyProject.id)) {
    const pieces = listUnlandedPieces(ctx, project, goal.id);
    const tip = pieces.length > 0 && (await findGoalTip(ctx, project, goal.id));
    if (!tip) continue;
    await createGoalBranch(project, goal.id, tip);
    const remotePieceWarning = await describeRemotePiece(ctx, project, pieces);
    if (remotePieceWarning) throw new MithraError(`Nothing landed. ${remotePieceWarning}, or land the goal there.`);
    const diff = await getBranchDiff(
      ctx,
      project,
      getGoalBranchName(goal.id),
      getDefaultBranch(getRepository(project)),
    );
    const missingPiece = !diff.stat && (await findMissingPiece(project, pieces.toReversed(), tip));
    if (missingPiece) {
      throw new MithraError(
        `${diff.branch} of ${project.name} no longer contains ${missingPiece.id}. Restore it (git branch -f ${diff.branch} ${missingPiece.commit}), or: mithra goal drop ${goal.id}`,
      );
    }
    landings.push({ project, diff, pieces: pieces.map(({ id }) => id) });
  }
  if (landings.length) return landings;
  throw new MithraError(
    `${goal.id} has nothing to land${onlyProject ? ` in ${onlyProject.name}` : ""}. See: mithra goal status ${goal.id}`,
  );
}

/** Returns the diffs that `landGoal` would land, in all projects or only in `onlyProject`. */
export async function previewGoalLanding(
  ctx: Context,
  idPrefix: string,
  onlyProject?: Project,
): Promise<GoalLandingPreview> {
  const goal = findGoal(ctx, idPrefix);
  const landings = await listProjectLandings(ctx, goal, onlyProject);
  return {
    status: computeGoalStatus(ctx, goal),
    diffs: landings.map(({ project, diff }) => ({ project: project.name, ...diff })),
  };
}

class GoalLandingError extends MithraError {}

/** The state that the landings of one goal's projects share. */
interface GoalLandingState {
  goal: Goal;
  landings: ProjectLanding[];
  landed: GoalLandingResult["landed"];
  force?: boolean;
  /** Deletes the landing markers. */
  cleanup: DisposableStack;
}

/** Throws if a piece was dropped or reopened during the checks. Otherwise writes the marker that `goal drop` respects. */
function markLanding(ctx: Context, { goal, landings, cleanup }: GoalLandingState, project: Project): Promise<void> {
  return withBoardLock(ctx, () => {
    for (const landing of landings) {
      const queue = readQueue(ctx, landing.project);
      const changedPiece = landing.pieces.find((id) => queue.statusOf(id) !== "done");
      if (changedPiece)
        throw new NothingLandedError(
          `${changedPiece} became ${queue.statusOf(changedPiece)} during the checks. See: mithra goal status ${goal.id}`,
        );
    }
    cleanup.defer(writeLandingMarker(ctx, project, goal.id));
  });
}

/** Returns the list of `pieces` for the description of a goal's pull request. */
function describePieces(project: Project, pieces: string[]): string {
  const orders = listClosedOrders(project).filter(({ id }) => pieces.includes(normalizeId(id)));
  return orders
    .toReversed()
    .map((order) => `- ${order.id}: ${getPublicTitle(order)}`)
    .join("\n");
}

/** Tests the first merge, recursively tests and lands the remaining ones, and then updates the first target branch. */
async function landProjects(
  ctx: Context,
  state: GoalLandingState,
  [landing, ...remaining]: ProjectLanding[],
): Promise<void> {
  if (!landing) return;
  const { goal, landed, force } = state;
  const { project, diff, pieces } = landing;
  let remainingLanding: Promise<void> | undefined;
  const landRemaining = (): Promise<void> => (remainingLanding ??= landProjects(ctx, state, remaining));
  const result = await landBranch(ctx, project, diff, {
    message: formatLandingMessage(goal.id, goal.title),
    subject: {
      order: { id: goal.id, title: goal.title, origin: "goal", body: describePieces(project, pieces) },
      pieces,
    },
    force,
    async beforeMove() {
      await landRemaining();
      await markLanding(ctx, state, project);
    },
  }).catch((error) => {
    if (error instanceof GoalLandingError) throw error;
    const messagePrefix = landed.length
      ? `Landed in ${landed.map((entry) => entry.project).join(", ")}, but not in`
      : "Nothing landed. In";
    const reason = error instanceof NothingLandedError ? error.reason : getErrorMessage(error);
    throw new GoalLandingError(`${messagePrefix} ${project.name}: ${reason}`);
  });
  if (result.delivery === "local")
    await recordGoalLanding(ctx, project, { goal: goal.id, pieces, tip: diff.tip, commit: result.commit });
  landed.push({ project: project.name, target: diff.target, ...result, fetchWarning: findFetchWarning(ctx, project) });
  // `landBranch` does not call `beforeMove` for a branch that is already merged.
  await landRemaining();
}

/** Lands the goal that matches `idPrefix`. `shown` maps project names to the reviewed tips; throws if a tip has changed. */
export async function landGoal(
  ctx: Context,
  idPrefix: string,
  {
    project: onlyProject,
    shown: expectedTips,
    force,
  }: { project?: Project; shown?: Record<string, string>; force?: boolean } = {},
): Promise<GoalLandingResult> {
  assertNotWorker(ctx, "land a goal");
  const goal = findGoal(ctx, idPrefix);
  await recoverRuns(ctx);
  const landings = await listProjectLandings(ctx, goal, onlyProject);
  const { pieces } = computeGoalStatus(ctx, goal);
  for (const { project, diff } of landings) {
    assertProjectAccess(ctx, project);
    const running = pieces.find(
      (piece) => piece.state === "running" && (!onlyProject || piece.project === onlyProject.name),
    );
    if (running) {
      throw new MithraError(
        `${running.key} is still running. Wait (mithra goal status ${goal.id} --wait), or: mithra stop ${running.order}`,
      );
    }
    if (expectedTips && expectedTips[project.name] !== diff.tip) {
      throw new MithraError(
        `${diff.branch} of ${project.name} has changed since it was shown. Review the new diff: mithra land ${goal.id} --dry-run`,
      );
    }
  }
  const landed: GoalLandingResult["landed"] = [];
  using cleanup = new DisposableStack();
  // Each landing holds its project's landing lock while the next is tested, so a fixed order prevents deadlock.
  await landProjects(
    ctx,
    { goal, landings, landed, force, cleanup },
    landings.toSorted((a, b) => (a.project.name < b.project.name ? 1 : -1)),
  );
  return { status: computeGoalStatus(ctx, goal), landed };
}
