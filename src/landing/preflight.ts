// The preflight: runs `setup` and the checks on the default branch in the sandbox, and records the baseline.
import { getDefaultBranch } from "../git/repository";
import { getRepository } from "../projects/registry";
import { ensureDirectory } from "../system/files";
import { removeScratchDirectory } from "../system/temp-directory";
import {
  type Baseline,
  getCheckSettingsFingerprint,
  hasBaselineFailure,
  isBaselineCurrent,
  readBaseline,
  writeBaseline,
} from "./baseline";
import { runChecks } from "./run-checks";
import { getBaseCommit, SetupError } from "./trial-merge";
import { withLandingLock } from "./update-target";
import type { Workspace } from "./workspace";

/** Not a valid branch name, so no landing shares this lock. */
const LOCK_NAME = ":preflight";

function getDefaultCommit(workspace: Workspace): Promise<string> {
  return getBaseCommit(workspace, getDefaultBranch(getRepository(workspace.project)));
}

async function recordBaseline(workspace: Workspace, logSuffix?: string): Promise<Baseline> {
  const { ctx, project } = workspace;
  const fields = { commit: await getDefaultCommit(workspace), settings: getCheckSettingsFingerprint(ctx, project) };
  ensureDirectory(workspace.logs);
  try {
    const { results } = await runChecks(workspace, fields.commit, { logSuffix, diagnose: true });
    return writeBaseline(ctx, project, fields, results);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return writeBaseline(ctx, project, { ...fields, setupError: error.message }, []);
  } finally {
    await removeScratchDirectory(workspace.scratch);
  }
}

export function runPreflight(workspace: Workspace): Promise<Baseline> {
  return withLandingLock(workspace, LOCK_NAME, () => recordBaseline(workspace));
}

/** Returns whether a run needs a new baseline. A failure is checked again once the default branch has moved. */
async function isPreflightDue(workspace: Workspace): Promise<boolean> {
  const { ctx, project } = workspace;
  const baseline = readBaseline(ctx, project);
  if (!baseline || baseline.setupError) return true;
  if (!hasBaselineFailure(baseline)) return false;
  return !isBaselineCurrent(project, baseline) || baseline.commit !== (await getDefaultCommit(workspace));
}

/** Runs the preflight if it is due, and then returns the new baseline. Concurrent runs share one preflight. */
export async function runPreflightIfDue(workspace: Workspace): Promise<Baseline | undefined> {
  if (!(await isPreflightDue(workspace))) return undefined;
  return withLandingLock(workspace, LOCK_NAME, async () =>
    (await isPreflightDue(workspace)) ? recordBaseline(workspace, "-before") : undefined,
  );
}
