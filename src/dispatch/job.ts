// Detects that an order was edited, closed or unclaimed while its run was active or waiting to land.

import { getWorkerKey } from "../actors/agents";
import type { Job } from "../landing/workspace";
import { isClosed, type Order } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findRunBlocker } from "../orders/runnable";
import { hashTexts } from "../system/text";
import { findOrderClaim, listStoredClaims } from "../team/claims";

const QUESTION_LINE = /^\W*(questions\W*$|(q|question|recommended|option|a|answer)\W*:).*/gim;

/** Returns a hash of the order's title and body, ignoring questions, checkbox states and whitespace. */
export function getTaskFingerprint({ title, body }: Order): string {
  const taskLines = body.split("\n").map((line) => line.replace(QUESTION_LINE, "").replace(/\[[ x]\]/i, ""));
  return hashTexts(title, taskLines.join("").replace(/\s/g, ""));
}

/** Returns a reason to abort the run immediately: its order is closed or its claim was revoked. */
export function findCancellationReason({ ctx, project, run }: Job): string | undefined {
  const status = readQueue(ctx, project).statusOf(run.order);
  if (status && isClosed({ status })) return `its order is ${status}`;
  const workerClaims = listStoredClaims(ctx, project.id).filter(({ holder }) => holder === getWorkerKey(run.id));
  return findOrderClaim(workerClaims, run.order) ? undefined : "its claim was revoked";
}

/** Returns a reason why the run must not land even if it passed every check. */
export function findWithdrawalReason(job: Job, order: Order): string | undefined {
  const blocker = findRunBlocker(order, { queue: readQueue(job.ctx, job.project) });
  if (blocker) return `its order changed meanwhile: ${blocker.message}`;
  if (job.run.task !== getTaskFingerprint(order))
    return "its order was edited meanwhile. The next run continues from its branch";
  return findCancellationReason(job);
}
