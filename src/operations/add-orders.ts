// Adds one order or a batch of orders in one transaction, and reports likely duplicates.
import * as z from "zod/mini";
import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { listDuplicates } from "../orders/duplicates";
import { createOrder, type OrderWriteResult } from "../orders/edit";
import { formatTitle } from "../orders/format";
import { type OrderInput, OrderInputSchema } from "../orders/input";
import { type OrderTransaction, withOrderTransaction } from "../orders/transaction";
import type { Project } from "../projects/registry";
import { getErrorMessage, MithraError, UsageError } from "../system/errors";
import { watchBoardFormat } from "./board-format";

const MAX_BATCH_SIZE = 100;

/** `key` names an entry for the `after` and `epic` fields of later entries. */
type BatchEntry = OrderInput & { key?: string };

/** Parses `json`, an array of orders. `defaults` supplies the fields that an entry omits. */
export function parseOrderBatch(json: string, defaults: OrderInput): BatchEntry[] {
  let entries: unknown;
  try {
    entries = JSON.parse(json);
  } catch (error) {
    throw new UsageError(`--batch is not valid JSON: ${getErrorMessage(error)}`);
  }
  if (!Array.isArray(entries) || !entries.length || entries.length > MAX_BATCH_SIZE)
    throw new UsageError(`--batch must be a JSON array of 1 to ${MAX_BATCH_SIZE} orders, such as [{"title": "…"}].`);
  const shape = { ...OrderInputSchema.shape, key: z.optional(z.string()) };
  const schema = z.strictObject(shape);
  const keys = new Set<string>();
  return entries.map((entry, index) => {
    const { data, error } = schema.safeParse(entry);
    const createEntryError = (message: string): UsageError => new UsageError(`--batch entry ${index + 1}: ${message}`);
    if (!data) {
      const [issue] = error.issues;
      if (issue?.code === "unrecognized_keys")
        throw createEntryError(`unknown field ${issue.keys[0]}. The fields are ${Object.keys(shape).join(", ")}.`);
      const expectedType = issue?.code === "invalid_type" ? issue.expected : "string";
      throw createEntryError(`${issue?.path.join(".") || "the entry"} must be a JSON ${expectedType}.`);
    }
    if (data.key && keys.has(data.key)) throw createEntryError(`key ${data.key} is used twice.`);
    if (data.key) keys.add(data.key);
    return { ...defaults, ...data };
  });
}

function createOrders(transaction: OrderTransaction, entries: BatchEntry[], approve: boolean): OrderWriteResult[] {
  const idsByKey = new Map<string, string>();
  const resolveKey = (reference: string): string => {
    const id = idsByKey.get(reference);
    // An unresolved key could otherwise match the partial id of an unrelated order.
    if (!id && entries.some(({ key }) => key === reference))
      throw new UsageError(`key ${reference} must belong to an earlier entry.`);
    return id ?? reference;
  };
  return entries.map(({ key, after, epic, ...input }, index) => {
    try {
      const links = { after: after?.map(resolveKey), epic: epic && resolveKey(epic) };
      const result = createOrder(transaction, { ...input, ...links }, approve ? { status: "approved" } : {});
      if (key) idsByKey.set(key, result.order.id);
      return result;
    } catch (error) {
      if (entries.length > 1 && error instanceof MithraError)
        error.message = `No order was filed. --batch entry ${index + 1}: ${error.message}`;
      throw error;
    }
  });
}

/** Files all of `entries` or none. Returns each order with its notes: likely duplicates, and what prevents it from running. */
export async function addOrders(
  ctx: Context,
  project: Project,
  entries: BatchEntry[],
  { approve = false } = {},
): Promise<OrderWriteResult[]> {
  assertProjectAccess(ctx, project);
  if (approve) assertNotWorker(ctx, "approve an order");
  // A new child keeps its epic open, which blocks the epic's dependents.
  if (entries.some(({ epic }) => epic)) assertNotWorker(ctx, "add to an epic");
  const listFormatWarnings = watchBoardFormat(ctx);
  const { results, openOrders } = await withOrderTransaction(ctx, project, (transaction) => ({
    results: createOrders(transaction, entries, approve),
    openOrders: transaction.queue.orders,
  }));
  for (const { order, notes } of results) {
    for (const duplicate of listDuplicates(order, openOrders))
      notes.push(`It may duplicate ${duplicate.id}: ${formatTitle(duplicate)}`);
    // A session offers one approval for all the orders that it has filed.
    if (!approve && order.art === "autonomous" && ctx.actor.kind === "person")
      notes.push(`To let it run: mithra approve ${order.id}`);
  }
  results.at(-1)?.notes.push(...listFormatWarnings());
  if (approve) {
    const { listApprovalWarnings } = await import("./approve");
    const orders = results.map(({ order }) => order);
    results.at(-1)?.notes.push(...listApprovalWarnings(ctx, project, orders));
  }
  return results;
}
