// Approves, closes and reopens orders.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { formatLocalDate } from "../system/clock";
import { MithraError } from "../system/errors";
import { formatList, joinLines } from "../system/text";
import { isDecision, recordDecision } from "./decisions";
import { getOrder, matchId, OrderNotFoundError } from "./find";
import { assertMaxLength, LIMITS, parseInputValue } from "./input";
import { assertNotLanding } from "./landing-marker";
import type { OrderPatch } from "./markdown/patch";
import { isClosed, isUntrusted, normalizeId, type Order, REAPPROVAL_FLAG, WAS_DECISION } from "./order";
import { listMissingOrders } from "./recovery";
import { addSuccessor, withdrawSuccessorApproval } from "./successor";
import { type OrderTransaction, withOrderTransaction } from "./transaction";
import { assertOrderVersion, listApprovedChildren } from "./version";

/** Approves the orders `ids` atomically. Approving an epic also approves its proposed orders. */
export async function approveOrders(
  ctx: Context,
  project: Project,
  ids: string[],
  rawArt?: string,
  expectedVersion?: string,
): Promise<Order[]> {
  assertNotWorker(ctx, "approve an order");
  assertProjectAccess(ctx, project);
  const art = rawArt === undefined ? undefined : parseInputValue("art", rawArt);
  return withOrderTransaction(ctx, project, (transaction) => {
    const requested = ids.map((id) => assertOrderVersion(transaction.queue, transaction.open(id), expectedVersion));
    const children = requested.flatMap((order) => listApprovedChildren(transaction.queue, order));
    return [...new Set([...requested, ...children])].map((order) => {
      // `--art` overrides the destructive-verb check, so it applies only to the orders in `ids`.
      const artPatch = art && requested.includes(order) ? { art } : {};
      if (artPatch.art === "autonomous" && isUntrusted(order)) {
        throw new MithraError(
          `${order.id} has the untrusted origin ${order.origin}, so it can't be autonomous. Approve it as it is, or file your own order.`,
        );
      }
      return transaction.patch(order.id, {
        status: "approved",
        reason: undefined,
        ...(order.flags === REAPPROVAL_FLAG && { flags: undefined }),
        ...artPatch,
      });
    });
  });
}

const REVERT_SOURCE = /^revert:(\S+)$/;

/** Returns the `source` of an order that reverts the order `id`. */
export function formatRevertSource(id: string): string {
  return `revert:${id}`;
}

/**
 * Closes the order `id`, and its epic if no other order of the epic is open. Returns the closed orders. A repeating
 * order that is done gets its successor.
 */
export function closeOrderInTransaction(
  transaction: OrderTransaction,
  id: string,
  change: OrderPatch & { status: "done" | "dropped" },
): Order[] {
  const children = transaction.queue.childrenOf(id).map((child) => child.id);
  if (children.length)
    throw new MithraError(
      `${id} is an epic, and closes with its orders. Close these first: ${formatList(children, 5)}`,
    );
  if (change.status === "done") addSuccessor(transaction, id);
  const order = transaction.archive(id, { reason: undefined, ...change });
  const revertedId = change.status === "done" && order.source?.match(REVERT_SOURCE)?.[1];
  if (revertedId) reopenRevertedOrder(transaction, revertedId, `by ${order.id}.`);
  const epic = order.epic && transaction.queue.get(order.epic);
  // An imported parent task can contain work of its own, so it stays open as a plain order.
  if (
    !epic ||
    epic.origin === "import" ||
    epic.source?.startsWith("github:") ||
    transaction.queue.childrenOf(epic.id).length
  )
    return [order];
  const siblings = [...transaction.archived.values(), ...transaction.inFile].filter(
    (entry) => normalizeId(entry.epic ?? "") === normalizeId(epic.id),
  );
  const epicStatus = siblings.some(({ status }) => status === "done") ? "done" : "dropped";
  if (epicStatus === "done") addSuccessor(transaction, epic.id);
  return [order, transaction.archive(epic.id, { status: epicStatus })];
}

/** Runs `change` in a transaction. If `partialId` matches only a missing order, restores that order and retries. */
async function withMissingOrderRecovery<T>(
  ctx: Context,
  project: Project,
  partialId: string,
  change: (transaction: OrderTransaction, recovered: boolean) => T,
): Promise<T> {
  try {
    return await withOrderTransaction(ctx, project, (transaction) => change(transaction, false));
  } catch (error) {
    if (!(error instanceof OrderNotFoundError)) throw error;
    const missingOrders = await listMissingOrders(ctx, project);
    const key = matchId(
      partialId,
      missingOrders.map(({ order }) => order.id),
    );
    const missing = missingOrders.find(({ order }) => normalizeId(order.id) === key);
    if (!missing) throw error;
    return withOrderTransaction(ctx, project, (transaction) => {
      if (!transaction.queue.statusOf(missing.order.id)) transaction.insert(missing.text);
      return change(transaction, true);
    });
  }
}

export function formatDatedNote(ctx: Context, label: string, note: string | undefined): string | undefined {
  return note?.trim()
    ? `${label} ${formatLocalDate(ctx.now())}: ${assertMaxLength("note", note, LIMITS.body).trim()}`
    : undefined;
}

export interface CloseOptions {
  status: "done" | "dropped";
  force?: boolean;
  note?: string;
  landed?: string;
  /** The version that the user read. An order with another version is not closed. */
  expectedVersion?: string;
  /** Called under the board lock. It throws to prevent the order from closing. */
  check?(order: Order): void;
}

export async function closeOrder(
  ctx: Context,
  project: Project,
  id: string,
  { status, force, note, landed, expectedVersion, check }: CloseOptions,
): Promise<Order[]> {
  assertNotWorker(ctx, "close an order");
  assertProjectAccess(ctx, project);
  return withMissingOrderRecovery(ctx, project, id, (transaction) => {
    const order = assertOrderVersion(transaction.queue, transaction.open(id), expectedVersion);
    assertNotLanding(ctx, project, order.id);
    const assertMayCloseDecision = (closing: Order): void => {
      const { id } = closing;
      if (!isDecision(closing) || ctx.actor.kind === "person" || force) return;
      throw new MithraError(
        `${id} is a decision for the user${id === order.id ? "" : `, and would close with ${order.id}`}. Once they have made it: mithra ${status === "done" ? "done" : "drop"} ${order.id} --force`,
      );
    };
    assertMayCloseDecision(order);
    check?.(order);
    const closed = closeOrderInTransaction(transaction, order.id, {
      status,
      note: formatDatedNote(ctx, "Closed", note),
      ...(landed && { landed }),
    });
    closed.forEach(assertMayCloseDecision);
    // Closing clears `reason`, so `isDecision` is evaluated on the order as it was before.
    for (const decision of [order, ...closed.slice(1)].filter(isDecision)) {
      // A goal's red piece is manual work. Without a note, closing it only reports that the work is done.
      if (status !== "done" || (decision.goal && !note?.trim())) continue;
      const label = `Decision ${decision.id}${isUntrusted(decision) ? "" : ` (${decision.title})`}`;
      recordDecision(transaction, decision, formatDatedNote(ctx, label, note?.trim() || "closed without an answer."));
    }
    return closed;
  });
}

function reopenInTransaction(transaction: OrderTransaction, id: string, note?: string): Order {
  if (transaction.archived.has(normalizeId(id))) transaction.unarchive(id);
  const { reason, landed } = transaction.inFile.find((order) => normalizeId(order.id) === normalizeId(id)) ?? {};
  return transaction.patch(id, {
    status: "proposed",
    closed: undefined,
    reason: reason === WAS_DECISION ? reason : undefined,
    // The field describes a closed order, so the commit is recorded in the text instead.
    landed: undefined,
    ...(landed && { pr: undefined }),
    note: joinLines(note, landed && `Landed before it was reopened: ${landed}`),
  });
}

function reopenClosedEpic(transaction: OrderTransaction, { epic }: Order): void {
  const status = epic && transaction.queue.statusOf(epic);
  if (epic && status && isClosed({ status })) reopenInTransaction(transaction, epic);
}

/** Makes the order `id` and the next order of its series `proposed` after a revert. `detail` completes the note. */
export function reopenRevertedOrder(transaction: OrderTransaction, id: string, detail: string): void {
  if (!transaction.queue.statusOf(id)) return;
  reopenInTransaction(transaction, id, formatDatedNote(transaction.ctx, "Reverted", detail));
  reopenClosedEpic(transaction, transaction.patch(id, { commits: undefined }));
  withdrawSuccessorApproval(transaction, id);
}

/** Sets the status of a closed, missing, reviewed or incomplete order to `proposed`. */
export async function reopenOrder(
  ctx: Context,
  project: Project,
  partialId: string,
  note?: string,
  expectedVersion?: string,
): Promise<Order> {
  assertNotWorker(ctx, "reopen an order");
  assertProjectAccess(ctx, project);
  return withMissingOrderRecovery(ctx, project, partialId, (transaction, recovered) => {
    const id = transaction.resolveId(partialId);
    assertNotLanding(ctx, project, id);
    if (expectedVersion) assertOrderVersion(transaction.queue, getOrder(ctx, project, id), expectedVersion);
    const isOpen = transaction.queue.statusOf(id) === "proposed" && !transaction.archived.has(normalizeId(id));
    if (isOpen && !recovered && !note) throw new MithraError(`${id} is open already.`);
    const order = reopenInTransaction(transaction, id, formatDatedNote(ctx, "Reopened", note));
    reopenClosedEpic(transaction, order);
    return order;
  });
}
