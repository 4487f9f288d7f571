// Creates, edits and splits orders.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { MithraError, UsageError } from "../system/errors";
import { listDependencies, validateDependencies } from "./dependencies";
import { findDestructiveVerb } from "./destructive-verbs/detect";
import { type OrderInput, parseOrderInput } from "./input";
import type { OrderPatch } from "./markdown/patch";
import { type Fields, isUntrusted, normalizeId, type Order, REAPPROVAL_FLAG, WAS_DECISION } from "./order";
import { getFirstStart } from "./recurrence";
import { type OrderTransaction, withOrderTransaction } from "./transaction";
import { assertOrderVersion } from "./version";

export interface OrderWriteResult {
  order: Order;
  /** Messages that describe how the result differs from the request. */
  notes: string[];
}

function resolveLinks(transaction: OrderTransaction, change: OrderPatch): OrderPatch {
  const resolved = { ...change };
  if (change.after) resolved.after = [...new Set(change.after.map((id) => transaction.resolveId(id)))];
  if (change.epic) resolved.epic = transaction.resolveId(change.epic);
  return resolved;
}

/** Validates the recurrence, dependencies, epic and done-when items that `change` adds to `previous`. */
function validateChange(transaction: OrderTransaction, order: Order, change: OrderPatch, previous?: Order): void {
  if (change.repeat && isUntrusted(order))
    throw new MithraError(
      `Cannot set repeat: the order's origin is ${order.origin}. Add your own: mithra add --repeat`,
    );
  const hasNewDoneWhen = (change.doneWhen || change.body) && order.doneWhen.length > (previous?.doneWhen.length ?? 0);
  const after = change.after?.filter((id) => !previous?.after.map(normalizeId).includes(normalizeId(id)));
  const epic = normalizeId(change.epic ?? "") === normalizeId(previous?.epic ?? "") ? undefined : change.epic;
  if (!after?.length && !epic && !hasNewDoneWhen) return;
  const doneOrders = [...transaction.archived.values(), ...transaction.inFile].filter(
    (entry) => entry.status === "done",
  );
  const doneChildren = epic
    ? doneOrders.filter((entry) => normalizeId(entry.epic ?? "") === normalizeId(epic)).length
    : 0;
  validateDependencies(transaction.queue, order, { after, epic, doneWhen: hasNewDoneWhen }, doneChildren);
}

/** Changes an `autonomous` order to `dialogue` if its origin is untrusted or its text contains a destructive verb. */
function restrictAutonomy(transaction: OrderTransaction, order: Order): OrderWriteResult {
  if (order.art !== "autonomous") return { order, notes: [] };
  const destructiveVerb = findDestructiveVerb(`${order.title}\n${order.body}`);
  if (!destructiveVerb && !isUntrusted(order)) return { order, notes: [] };
  const note = isUntrusted(order)
    ? `It is dialogue, not autonomous: it has the untrusted origin ${order.origin}, so it never runs unattended.`
    : `It is dialogue, not autonomous: "${destructiveVerb}" is a destructive verb (it may delete, pay or cancel something real). The user can override that: mithra approve ${order.id} --art autonomous`;
  return { order: transaction.patch(order.id, { art: "dialogue" }), notes: [note] };
}

/**
 * Validates `input` and adds the order to `transaction`. `fields` are those that no input can set, such as `origin`.
 */
export function createOrder(
  transaction: OrderTransaction,
  input: OrderInput,
  fields: Partial<Fields> = {},
): OrderWriteResult {
  const change = resolveLinks(transaction, parseOrderInput({ title: "", ...input }, transaction.ctx.now()));
  if (change.repeat) change.start ??= getFirstStart(change.repeat, transaction.ctx.now());
  const epic = change.epic ? transaction.queue.get(change.epic) : undefined;
  const origin = epic && isUntrusted(epic) ? epic.origin : (fields.origin ?? transaction.ctx.actor.kind);
  const order = transaction.add({
    status: "proposed",
    art: "dialogue",
    priority: epic?.priority ?? 3,
    ...change,
    ...fields,
    origin,
  });
  validateChange(transaction, order, change);
  return restrictAutonomy(transaction, order);
}

/** Returns a fingerprint of the fields that an approval covers. Priority and due date only affect the sort order. */
export function getApprovalFingerprint({ title, body, art, files, after, awaits, epic, start, repeat }: Order): string {
  return JSON.stringify([title, body, art, files, after, awaits, epic, start, repeat]);
}

export async function editOrder(
  ctx: Context,
  project: Project,
  id: string,
  input: OrderInput,
  expectedVersion?: string,
): Promise<OrderWriteResult> {
  assertNotWorker(ctx, "edit an order");
  assertProjectAccess(ctx, project);
  const requestedPatch = parseOrderInput(input, ctx.now());
  if (!Object.keys(requestedPatch).length)
    throw new UsageError(
      "Cannot edit the order: no field was specified. Pass an option such as --title, --body or --priority.",
    );
  return withOrderTransaction(ctx, project, (transaction) => {
    const previous = assertOrderVersion(transaction.queue, transaction.open(id), expectedVersion);
    // A caller that passes `expectedVersion` has edited a copy of the whole text.
    const change: OrderPatch = {
      ...resolveLinks(transaction, requestedPatch),
      isWholeBody: expectedVersion !== undefined,
    };
    if (change.after?.length === 0) change.awaits = [];
    if (change.repeat && !previous.start && !("start" in change))
      change.start = getFirstStart(change.repeat, ctx.now());
    if (change.art === "autonomous" && isUntrusted(previous)) {
      throw new MithraError(
        `${previous.id} has the untrusted origin ${previous.origin}, so it can't be autonomous. Work on it in a session, or file your own order.`,
      );
    }
    // A title that was only the body's first line must not change with the body.
    const patched = transaction.patch(previous.id, change);
    const order =
      patched.title !== previous.title && !change.title && previous.title
        ? transaction.patch(previous.id, { title: previous.title })
        : patched;
    validateChange(transaction, order, change, previous);
    const isRewritten = order.title !== previous.title || order.body !== previous.body || order.art !== previous.art;
    const filed = isRewritten ? restrictAutonomy(transaction, order) : { order, notes: [] };
    // An epic without orders was approved as a container, not as a task.
    const previousEpic = previous.epic && transaction.queue.get(previous.epic);
    if (previousEpic && previousEpic.status === "approved" && !transaction.queue.childrenOf(previousEpic.id).length) {
      transaction.patch(previousEpic.id, { status: "proposed" });
      filed.notes.push(`${previousEpic.id} has no open orders left, and is proposed again.`);
    }
    // Fixing an ambiguous field changes the order's meaning.
    const isEquivalent =
      getApprovalFingerprint(filed.order) === getApprovalFingerprint(previous) &&
      transaction.open(previous.id).doubt === previous.doubt;
    if (ctx.actor.kind === "person" || isEquivalent) return filed;
    if (order.repeat && (order.status === "review" || order.status === "incomplete") && !order.flags)
      transaction.patch(order.id, { flags: REAPPROVAL_FLAG });
    // An epic's orders inherit its `after` and `start`, so changing those also changes them.
    const affectsChildren = previous.after.join() !== order.after.join() || previous.start !== order.start;
    const children = affectsChildren ? transaction.queue.childrenOf(previous.id) : [];
    // Only the user closes a decision, and its dependents were approved on that condition.
    const isDependent = (other: Order): boolean =>
      listDependencies(transaction.queue, other).some((id) => normalizeId(id) === normalizeId(previous.id));
    const wasDecision = previous.art === "decision" && order.art !== "decision";
    if (wasDecision) transaction.patch(previous.id, { reason: WAS_DECISION });
    const dependents = wasDecision ? transaction.queue.orders.filter(isDependent) : [];
    const withdrawnIds = [previous, ...children, ...dependents]
      .filter(({ status }) => status === "approved")
      .map((affected) => transaction.patch(affected.id, { status: "proposed" }).id);
    if (withdrawnIds.length)
      filed.notes.push(
        `Proposed again, since the approval was for the old text: mithra approve ${withdrawnIds.join(" ")}`,
      );
    return { ...filed, order: transaction.open(previous.id) };
  });
}

/** Converts the order `id` to an epic, and creates one order in it for each of `pieces`. */
export async function splitOrder(
  ctx: Context,
  project: Project,
  id: string,
  pieces: OrderInput[],
): Promise<{ epic: Order; filed: OrderWriteResult[] }> {
  assertNotWorker(ctx, "split an order");
  assertProjectAccess(ctx, project);
  return withOrderTransaction(ctx, project, (transaction) => {
    const previous = transaction.open(id);
    if (previous.epic)
      throw new MithraError(
        `${previous.id} is part of ${previous.epic}, and epics don't nest. Narrow it with mithra edit, and add the rest with --epic ${previous.epic}.`,
      );
    if (pieces.length + transaction.queue.childrenOf(previous.id).length < 2)
      throw new UsageError("Name at least two pieces.");
    const filed = pieces.map((piece) =>
      createOrder(transaction, { art: previous.art, due: previous.due, ...piece, epic: previous.id }),
    );
    return { epic: transaction.patch(previous.id, { status: "proposed" }), filed };
  });
}
