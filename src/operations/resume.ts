// Clears suspensions, and restarts the work that a pause interrupted.

import type { Context } from "../actors/context";
import { resumeRuns } from "../dispatch/control";
import { restartPausedGoals } from "../goals/driver";
import type { Project } from "../projects/registry";
import { listOpenRuns } from "../runs/attempts";
import { withAdmissionLock } from "../runs/budget";
import { describeSuspension, findPause, type Suspension } from "../runs/suspensions";
import { updateWaitReason } from "../runs/transitions";

/** `project` and `kind` select suspensions as in `resumeRuns`. Returns the cleared suspensions and the ids of the restarted goals. */
export async function resumeWork(
  ctx: Context,
  project?: Project,
  kind?: Suspension["kind"],
): Promise<{ lifted: Suspension[]; goals: string[] }> {
  const cleared = resumeRuns(ctx, project, kind);
  if (!cleared.length) return { lifted: cleared, goals: [] };
  const obsoleteReasons = new Set<string | undefined>(cleared.map(describeSuspension));
  await withAdmissionLock(ctx, () => {
    for (const run of listOpenRuns(ctx).filter(({ state, why }) => state === "waiting" && obsoleteReasons.has(why))) {
      const pause = findPause(ctx, run.projectId);
      updateWaitReason(
        ctx,
        run,
        pause ? describeSuspension(pause) : "it finished during a pause, which has been lifted",
      );
    }
  });
  return { lifted: cleared, goals: await restartPausedGoals(ctx) };
}
