// Manages the branch onto which a goal's pieces are merged in one project.

import { BOARD_GIT, containsCommit, resolveCommit, runGit, tryRunGit } from "../git/exec";
import { getBranchTip, LOCAL_FETCH_ARGS } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import type { UnlandedPiece } from "../orders/order";
import { readQueue } from "../orders/queue";
import { getRepository, type Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { MithraError } from "../system/errors";
import { createClone } from "./clone";
import { type CheckResult, runChecks } from "./run-checks";
import { getBaseCommit, type TrialMerge } from "./trial-merge";
import { getGoalBranchName, type Workspace } from "./workspace";

export function listUnlandedPieces(ctx: Home, project: Project, goal: string): UnlandedPiece[] {
  return readQueue(ctx, project).unlanded.filter((piece) => piece.goal === goal);
}

/** Returns the tip of the branch of `goal` or, if that branch was deleted, the commit of its latest unlanded piece. */
export async function findGoalTip(ctx: Home, project: Project, goal: string): Promise<string | undefined> {
  const { root } = getRepository(project);
  const tip = await getBranchTip(root, getGoalBranchName(goal));
  if (tip) return tip;
  let latest: string | undefined;
  for (const piece of listUnlandedPieces(ctx, project, goal)) {
    const commit = await resolveCommit(root, piece.commit);
    if (!commit) {
      throw new MithraError(
        `Cannot find ${getGoalBranchName(goal)} or the commit of its piece ${piece.id} in ${project.name}. Fetch the branch from the machine that ran it, or run: mithra goal drop ${goal}`,
      );
    }
    if (!latest || (await containsCommit(root, commit, latest))) latest = commit;
  }
  return latest;
}

/** Creates the branch of `goal` at `commit`, unless it exists. */
export async function createGoalBranch(project: Project, goal: string, commit: string): Promise<void> {
  await tryRunGit(getRepository(project).root, [
    "update-ref",
    "--create-reflog",
    `refs/heads/${getGoalBranchName(goal)}`,
    commit,
    "",
  ]);
}

/** Returns whether the checks in `failures` pass when the piece is applied without the goal's other pieces. */
export async function doesPiecePassAlone(
  workspace: Workspace,
  { base, commit }: TrialMerge,
  failures: CheckResult[],
): Promise<boolean> {
  const repository = getRepository(workspace.project);
  const { root } = repository;
  const mergeBase = await runGit(root, [
    "merge-base",
    await getBaseCommit(workspace, getDefaultBranch(repository)),
    base,
  ]);
  if (mergeBase === base) return false;
  const squashedPiece = await runGit(
    root,
    ["commit-tree", "--no-gpg-sign", "-p", base, "-m", "The piece alone", `${commit}^{tree}`],
    BOARD_GIT,
  );
  await createClone(root, workspace.scratch, mergeBase);
  if ((await tryRunGit(workspace.scratch, ["cherry-pick", squashedPiece])).code !== 0) return false;
  await runGit(root, [...LOCAL_FETCH_ARGS, workspace.scratch, "HEAD"]);
  const only = failures.map(({ name }) => name);
  const isolatedCommit = await runGit(workspace.scratch, ["rev-parse", "HEAD"]);
  const { results } = await runChecks(workspace, isolatedCommit, { logSuffix: "-alone", only });
  return results.every(({ name, passed }) => passed || !only.includes(name));
}
