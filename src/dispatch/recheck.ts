// Resumes runs that are in review only because their checks could not run, once the project's settings have changed.
import type { Context } from "../actors/context";
import { readRef } from "../git/repository";
import { getCheckSettingsFingerprint } from "../landing/baseline";
import type { Queue } from "../orders/order";
import { readQueue } from "../orders/queue";
import { withOrderTransaction } from "../orders/transaction";
import { findRepository, type Project } from "../projects/registry";
import { findLatestRun, listOpenRuns } from "../runs/attempts";
import { withAdmissionLock } from "../runs/budget";
import type { Run } from "../runs/run";
import { requeueForChecks } from "../runs/transitions";
import { findOrderClaim, listActiveClaims } from "../team/claims";
import { getTaskFingerprint } from "./job";

/** Returns whether the settings have changed, while the order and its branch are as `run` left them. */
function isRecheckDue(ctx: Context, project: Project, run: Run, queue: Queue): boolean {
  const order = queue.get(run.order);
  const repository = findRepository(project);
  return (
    !!run.checkSettings &&
    run.checkSettings !== getCheckSettingsFingerprint(ctx, project) &&
    order?.status === "review" &&
    order.art === "autonomous" &&
    run.task === getTaskFingerprint(order) &&
    !!repository &&
    readRef(repository, `refs/heads/${run.branch}`) === run.tip &&
    !findOrderClaim(listActiveClaims(ctx, project.id), order.id)
  );
}

/** Makes each such run of `projects` a waiting run, which the dispatcher then checks and lands without a worker. */
export async function requeueUncheckedRuns(ctx: Context, projects: Project[]): Promise<void> {
  for (const run of listOpenRuns(ctx).filter(({ state, checkSettings }) => state === "review" && checkSettings)) {
    const project = projects.find(({ id }) => id === run.projectId);
    if (!project || !isRecheckDue(ctx, project, run, readQueue(ctx, project))) continue;
    await withAdmissionLock(ctx, () =>
      withOrderTransaction(ctx, project, (transaction) => {
        const latestRun = findLatestRun(ctx, run);
        if (latestRun?.id !== run.id || !isRecheckDue(ctx, project, latestRun, transaction.queue)) return;
        // The run changes first: an approved order without a waiting run would get a second worker.
        if (latestRun.state === "review") requeueForChecks(ctx, latestRun);
        transaction.patch(run.order, { status: "approved", reason: undefined });
      }),
    );
  }
}
