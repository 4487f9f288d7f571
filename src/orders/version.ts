// Optimistic concurrency control: rejects an action on an order that changed after the user read it.
import { MithraError } from "../system/errors";
import type { Order, Queue } from "./order";

/** Returns the proposed orders that are approved together with the epic `id`. */
export function listApprovedChildren(queue: Queue, { id }: Order): Order[] {
  return queue.childrenOf(id).filter(({ status }) => status === "proposed");
}

export function getOrderVersion(queue: Queue, order: Order): string {
  const texts = [order, ...listApprovedChildren(queue, order)].map(({ line: _, ...text }) => text);
  // `hashTexts` is too short to resist a deliberate collision.
  const { createHash } = require("node:crypto") as typeof import("node:crypto");
  return createHash("sha256").update(JSON.stringify(texts)).digest("base64url");
}

/** Returns `order`, or throws if `expectedVersion` is defined and differs from its version. */
export function assertOrderVersion(queue: Queue, order: Order, expectedVersion: string | undefined): Order {
  if (expectedVersion === undefined || expectedVersion === getOrderVersion(queue, order)) return order;
  const status = order.landed ? `${order.status}, landed as ${order.landed}` : order.status;
  throw new MithraError(`${order.id} has changed since it was shown (status: ${status}). Read it again, then retry.`);
}
