// Converts orders to the cards that the dashboard lists.
import type { Order, Queue } from "../orders/order";
import { type OrderLine, toOrderLine } from "../orders/summary";
import { getOrderVersion, listApprovedChildren } from "../orders/version";

export interface Card extends OrderLine {
  project: string;
  /** The order version that an action on this card expects. */
  shown: string;
  /** The number of child orders that are approved together with this order. */
  brings: number;
}

/** The first items of a list, and the list's total length. */
export interface TruncatedList<T> {
  items: T[];
  total: number;
}

export function toCard(queue: Queue, order: Order): Card {
  return {
    ...toOrderLine(queue, order),
    project: queue.project.name,
    shown: getOrderVersion(queue, order),
    brings: listApprovedChildren(queue, order).length,
  };
}

export function truncateList<T, Mapped>(
  items: T[],
  maxItems: number,
  mapItem: (item: T) => Mapped,
): TruncatedList<Mapped> {
  return { items: items.slice(0, maxItems).map(mapItem), total: items.length };
}
