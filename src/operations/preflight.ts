// Runs a project's preflight on request.
import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { readProjectSettings } from "../config/settings";
import { findBranchPrefixConflict } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { type Baseline, getBaselinePath } from "../landing/baseline";
import { runPreflight } from "../landing/preflight";
import { fetchUpstream } from "../landing/upstream";
import { InfrastructureError, type Workspace } from "../landing/workspace";
import { getRepository, type Project } from "../projects/registry";
import { clearSuspension } from "../runs/suspensions";
import { getWorktreesPath } from "../storage/home";
import { MithraError } from "../system/errors";
import { encodeFileName } from "../system/records";

/** Runs the preflight even if its last result is still valid, since the user may have started a server meanwhile. */
export async function preflightProject(
  ctx: Context,
  project: Project,
  options: Pick<Workspace, "signal" | "onStep">,
): Promise<Baseline> {
  assertNotWorker(ctx, "run the preflight");
  assertProjectAccess(ctx, project);
  const problem = readProjectSettings(ctx, project).problems[0] ?? findBranchPrefixConflict(getRepository(project));
  if (problem) throw new MithraError(`Cannot run the preflight: ${problem}`);
  const scratch = getWorktreesPath(ctx, `preflight-${encodeFileName(project.id)}`);
  try {
    await fetchUpstream(ctx, project, getDefaultBranch(getRepository(project)), options.signal);
    const baseline = await runPreflight({ ctx, project, scratch, logs: getBaselinePath(ctx, project), ...options });
    if (!baseline.setupError) clearSuspension(ctx, "backoff", project.id);
    return baseline;
  } catch (error) {
    if (options.signal?.aborted) throw new MithraError("The preflight was interrupted.");
    throw error instanceof InfrastructureError ? new MithraError(`Cannot run the preflight: ${error.message}`) : error;
  }
}
