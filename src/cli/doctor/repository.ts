// Checks that work can land on a project's default branch, and that landed commits are still reachable.
import type { Context } from "../../actors/context";
import { findDefaultBranch, NO_DEFAULT_BRANCH } from "../../git/repository";
import { describeLostWork, pruneLandedRefs } from "../../landing/landed-refs";
import { findDivergence, findFetchWarning } from "../../landing/upstream";
import { getDeliveryMode } from "../../landing/workspace";
import { findRepository, type Project } from "../../projects/registry";
import { type Diagnosis, reportNotes, reportProblems } from "./checks";

export async function checkRepository(ctx: Context, project: Project): Promise<Diagnosis[]> {
  const repository = findRepository(project);
  if (!repository) return [];
  const branch = findDefaultBranch(repository);
  if (!branch)
    return reportNotes(`Nothing can land in ${project.name}: ${NO_DEFAULT_BRANCH} --project ${project.name}`);
  await pruneLandedRefs(ctx, project);
  const divergence = getDeliveryMode(ctx, project, branch) !== "pr" && (await findDivergence(repository.root, branch));
  const fetchWarning = findFetchWarning(ctx, project);
  return [
    ...reportProblems(await describeLostWork(ctx, project)),
    ...reportNotes(
      divergence && `Nothing can land in ${project.name}: ${divergence}`,
      fetchWarning && `${project.name}: ${fetchWarning}`,
    ),
  ];
}
