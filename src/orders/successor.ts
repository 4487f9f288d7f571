// Creates the next order of a repeating series when one closes as done.

import type { Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { formatTimestamp } from "../system/clock";
import { hashTexts } from "../system/text";
import { patchBlock, replaceBlockId, resetBlockProgress } from "./markdown/patch";
import {
  getSuccessorSource,
  isBlockedByRun,
  isUntrusted,
  listOpenQuestions,
  normalizeId,
  type Order,
  type Queue,
  REAPPROVAL_FLAG,
  WAS_DECISION,
} from "./order";
import { readQueue } from "./queue";
import { getNextSchedule } from "./recurrence";
import type { OrderTransaction } from "./transaction";

const LINE_ENDING = /(?:\r?\n|\r(?!\n))/.source;
/** The first words of the notes that describe one order of a series. A decision's answer applies to every order. */
const PROGRESS_NOTE_PREFIX =
  /(?:Requested in review|Blocked|Reopened|Reverted|Landed|Closed|Nothing to change) \d{4}-\d\d-\d\d|Landed before it was reopened/
    .source;
/** Matches such a note with the blank line before it and all of its quoted lines. */
const PROGRESS_NOTE = new RegExp(
  `${LINE_ENDING}{2}> (?:${PROGRESS_NOTE_PREFIX}): [^\\r\\n]*(?:${LINE_ENDING}>[^\\r\\n]*)*`,
  "g",
);

/** Returns the id of the open or closed order that directly follows the order `id`. */
function findSuccessorId(transaction: OrderTransaction, id: string): string | undefined {
  const source = getSuccessorSource(id);
  return (
    transaction.inFile.find((order) => order.source === source)?.id ??
    transaction.archived.entries().find(([, entry]) => entry.source === source)?.[0]
  );
}

/** Derives an unused id from `id`, so that two machines that close the same order create the same successor. */
function createSuccessorId(queue: Queue, id: string): string {
  for (let attempt = 0; ; attempt++) {
    const hash = Number.parseInt(hashTexts(normalizeId(id), `${attempt}`), 16).toString(36);
    const successorId = `${id.replace(/-\w{5}$/, "")}-${hash.slice(-5)}`;
    if (!queue.statusOf(successorId)) return successorId;
  }
}

/** Returns whether the user's approval covers the current text of `order`, as a task of its own. */
function hasCurrentApproval(queue: Queue, order: Order): boolean {
  if (order.doubt || order.goal || queue.hadChildren(order.id) || isBlockedByRun(order)) return false;
  // An order reaches these two statuses only after an approval, or else with `REAPPROVAL_FLAG`.
  const hasRun = order.status === "review" || order.status === "incomplete";
  return order.status === "approved" || (hasRun && !order.flags && !listOpenQuestions(order).length);
}

/** Adds the successor of the open order `id` if it repeats and has none yet. Call it before closing the order. */
export function addSuccessor(transaction: OrderTransaction, id: string): void {
  const { queue, ctx } = transaction;
  const order = queue.get(id);
  const schedule = order && !isUntrusted(order) && getNextSchedule(order, ctx.now());
  if (!schedule || findSuccessorId(transaction, order.id)) return;
  const copy = replaceBlockId(transaction.getBlock(order.id), order.id, createSuccessorId(queue, order.id));
  const block = patchBlock(resetBlockProgress(copy.replace(PROGRESS_NOTE, "")), {
    ...schedule,
    status: hasCurrentApproval(queue, order) ? "approved" : "proposed",
    created: formatTimestamp(ctx.now()),
    source: getSuccessorSource(order.id),
    ...(isBlockedByRun(order) && { art: "autonomous" }),
    ...(order.reason !== WAS_DECISION && { reason: undefined }),
    ...(order.flags === REAPPROVAL_FLAG && { flags: undefined }),
    epic: undefined,
    goal: undefined,
    zone: undefined,
    awaits: undefined,
    closed: undefined,
    landed: undefined,
    commits: undefined,
    pr: undefined,
    recommendation: undefined,
  });
  transaction.addBlock(block);
}

/** Sets the open order that continues the series of the order `id` to `proposed`. Returns it if it was approved. */
export function withdrawSuccessorApproval(transaction: OrderTransaction, id: string): Order | undefined {
  // A manual edit of `source` can form a cycle. A set visits each id once, including those added during iteration.
  const seriesIds = new Set([id]);
  for (const seriesId of seriesIds) {
    const successorId = findSuccessorId(transaction, seriesId);
    if (successorId) seriesIds.add(successorId);
  }
  const successor = transaction.queue.get([...seriesIds].slice(1).at(-1) ?? "");
  if (successor?.status === "approved") return transaction.patch(successor.id, { status: "proposed" });
  // An order that has already run keeps its status, and the flag withholds the approval from its own successor.
  if (successor && successor.status !== "proposed" && !successor.flags)
    transaction.patch(successor.id, { flags: REAPPROVAL_FLAG });
  return undefined;
}

/** Returns a line for each open order that directly follows one of the orders `closedIds`. */
export function describeSuccessors(ctx: Home, project: Project, closedIds: string[]): string[] {
  const sources = closedIds.map(getSuccessorSource);
  return readQueue(ctx, project)
    .orders.filter(({ source = "" }) => sources.includes(source))
    .map(({ id, status, start }) => {
      const hint = status === "proposed" ? ` To approve it: mithra approve ${id}` : "";
      return `It repeats as ${id} (${status})${start ? `, which starts at ${start}` : ""}.${hint}`;
    });
}
