// Manual control of runs: start, stop, pause and resume.
import { setTimeout as sleep } from "node:timers/promises";
import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { getOrder } from "../orders/find";
import { withOrderTransaction } from "../orders/transaction";
import type { Project } from "../projects/registry";
import { findLatestRun, listOpenRuns } from "../runs/attempts";
import { type Run, readRun } from "../runs/run";
import { clearSuspension, readSuspensions, type Suspension, setPause } from "../runs/suspensions";
import { clearRefusedUsage } from "../runs/usage";
import { ensureHome } from "../storage/home";
import { MithraError } from "../system/errors";
import { describeAgent } from "../team/claims";
import type { StartBlocker } from "./admission";
import type { DispatchOptions } from "./dispatcher";
import { isRunAbandoned, recoverRuns } from "./recover";
import { executeRun, requestStop } from "./runner";
import { admitRun, applySyncedApprovals, resumeRun } from "./start";

/** The blockers that `mithra approve` removes. */
const APPROVABLE_CODES: StartBlocker["code"][] = ["not-approved", "not-autonomous", "attempts-exhausted"];
const STOP_POLL_MS = 100;
const MAX_STOP_POLLS = 200;

/** Runs one attempt of the order `idPrefix`, ignoring `hours` and back-offs. Throws if another blocker applies. */
export async function runOrderNow(
  ctx: Context,
  project: Project,
  idPrefix: string,
  { signal, onStart }: DispatchOptions = {},
): Promise<Run> {
  assertNotWorker(ctx, "start a run");
  assertProjectAccess(ctx, project);
  await recoverRuns(ctx);
  await applySyncedApprovals(ctx);
  const { id, status, art } = getOrder(ctx, project, idPrefix);
  const latestRun = findLatestRun(ctx, { projectId: project.id, order: id });
  const started = await (latestRun?.state === "waiting" && status === "approved"
    ? resumeRun(ctx, project, latestRun.id, true)
    : admitRun(ctx, project, id, true));
  if ("code" in started) {
    const isApprovable = APPROVABLE_CODES.includes(started.code);
    const hint = `. To allow it: mithra approve ${id}${art === "autonomous" ? "" : " --art autonomous"}`;
    throw new MithraError(`${id} can't run: ${started.message}${isApprovable ? hint : ""}`);
  }
  onStart?.(started.run);
  return executeRun(ctx, started, signal);
}

/** Prevents starts and landings until `resume`. Active workers continue. Any session may call it. */
export function pauseRuns(ctx: Context, project?: Project, action = "paused"): void {
  assertNotWorker(ctx, "pause the runs");
  ensureHome(ctx);
  // An existing pause may name an interrupted landing, so its reason is preserved.
  if (readSuspensions(ctx).some((suspension) => suspension.kind === "pause" && suspension.project === project?.id))
    return;
  const actorName = ctx.actor.kind === "person" ? describeAgent(ctx, "person") : "a session";
  setPause(ctx, `${actorName} ${action} them`, ctx.now(), project?.id);
}

/**
 * Clears and returns the suspensions of `project`, or all suspensions and the usage limits that refused a request.
 * With `onlyKind`, it clears just that suspension of `project` or of the machine.
 */
export function resumeRuns(ctx: Context, project?: Project, onlyKind?: Suspension["kind"]): Suspension[] {
  assertNotWorker(ctx, "resume the runs");
  const suspensions = readSuspensions(ctx).filter((suspension) =>
    onlyKind
      ? suspension.kind === onlyKind && suspension.project === project?.id
      : !project || suspension.project === project.id,
  );
  for (const suspension of suspensions) clearSuspension(ctx, suspension.kind, suspension.project);
  if (!project && !onlyKind) clearRefusedUsage(ctx);
  return suspensions;
}

/**
 * Stops runs and saves their work. To prevent a restart by the next tick, the order `idPrefix`
 * becomes `proposed`. Without `idPrefix`, `project` or the machine is paused.
 */
export async function stopOrders(ctx: Context, project?: Project, idPrefix?: string): Promise<Run[]> {
  assertNotWorker(ctx, "stop a run");
  const id = project && idPrefix ? getOrder(ctx, project, idPrefix).id : undefined;
  if (!id) pauseRuns(ctx, project, "stopped");
  const isSelected = (run: Run): boolean => (!project || run.projectId === project.id) && (!id || run.order === id);
  const runs = listOpenRuns(ctx).filter((run) => run.state === "running" && isSelected(run));
  if (project && id) {
    assertProjectAccess(ctx, project);
    if (!runs.length) throw new MithraError(`${id} is not running. See mithra runs.`);
    await withOrderTransaction(
      ctx,
      project,
      (transaction) =>
        transaction.queue.get(id) && transaction.patch(id, { status: "proposed", reason: "its run was stopped" }),
    );
  }
  return stopRuns(ctx, runs);
}

/** Requests that `runs` stop, waits up to 20 seconds, and returns their current records. */
export async function stopRuns(ctx: Context, runs: Run[]): Promise<Run[]> {
  for (const run of runs) requestStop(ctx, run);
  const readRuns = (): Run[] => runs.map((run) => readRun(ctx, run.id) ?? run);
  const isActive = (run: Run): boolean => run.state === "running" && !isRunAbandoned(ctx, run);
  for (let pollCount = 0; pollCount < MAX_STOP_POLLS && readRuns().some(isActive); pollCount++)
    await sleep(STOP_POLL_MS);
  await recoverRuns(ctx);
  return readRuns();
}
