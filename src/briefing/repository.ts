// Problems with the current project's default branch.

import type { Context } from "../actors/context";
import { findDefaultBranch, NO_DEFAULT_BRANCH } from "../git/repository";
import { describeLostWork } from "../landing/landed-refs";
import { findFetchWarning } from "../landing/upstream";
import { getQueueSummary } from "../orders/summary";
import { findRepository, type Project } from "../projects/registry";
import { compactTexts } from "../system/text";
import type { Block } from "./render";

/** Starts git once if the project has refs of landed work, and more often only if one of them is off the branch. */
export async function getRepositoryBlock(ctx: Context, project: Project | undefined): Promise<Block | undefined> {
  const repository = project && findRepository(project);
  if (!project || !repository) return undefined;
  const areRunsBlocked = getQueueSummary(ctx, project).runnable > 0 && !findDefaultBranch(repository);
  const lines = compactTexts(
    areRunsBlocked && `Approved orders can't run: ${NO_DEFAULT_BRANCH}`,
    await describeLostWork(ctx, project),
    findFetchWarning(ctx, project),
  );
  return { lines, detailsCommand: "mithra doctor" };
}
