// Decides whether an order may be worked on. The functions are pure, so every caller reports the same blocker.

import { findBlockingGoal, listDependencies } from "./dependencies";
import { isClosed, isUntrusted, listOpenQuestions, type Order, type Queue } from "./order";
import { getOrderStartMs } from "./start-time";

export type OrderBlockerCode =
  | "ambiguous-text"
  | "epic"
  | "open-question"
  | "dependency"
  | "before-start"
  | "untrusted-origin"
  | "not-approved"
  | "in-review"
  | "not-autonomous"
  | "red-zone"
  | "completed-epic"
  | "claimed"
  | "attempts-exhausted";

export interface OrderBlocker {
  code: OrderBlockerCode;
  message: string;
}

/** Returns a description of the first unmet dependency of `order`, or undefined if there is none. */
function describeUnmetDependency(queue: Queue, order: Order): string | undefined {
  const [id] = listDependencies(queue, order);
  if (id === undefined) return order.awaits?.[0] && `${order.awaits[0]} in another project`;
  const goal = findBlockingGoal(queue, order, id);
  if (goal) return `${id}, whose goal has not landed (mithra land ${goal})`;
  const status = queue.statusOf(id);
  if (!status) return `${id}, which doesn't exist`;
  return status === "dropped" ? `${id}, which was dropped` : id;
}

/** Returns the first condition that prevents any agent from starting `order`, or undefined if there is none. */
export function findOrderBlocker(queue: Queue, order: Order): OrderBlocker | undefined {
  if (order.doubt) return { code: "ambiguous-text", message: order.doubt };
  if (queue.childrenOf(order.id).length) return { code: "epic", message: "it is an epic, and closes with its orders" };
  if (listOpenQuestions(order).length) return { code: "open-question", message: "it waits for an answer" };
  const dependency = describeUnmetDependency(queue, order);
  if (dependency) return { code: "dependency", message: `it waits for ${dependency}` };
  const delayed = [order, order.epic ? queue.get(order.epic) : undefined].find(
    (candidate) => candidate?.start && getOrderStartMs(candidate) > queue.now(),
  );
  return delayed && { code: "before-start", message: `it starts at ${delayed.start}` };
}

/** Returns whether `order` is open and either repeats or starts after `now`. Such an order requires board format 2. */
export function isScheduled(order: Order, now: number): boolean {
  return !isClosed(order) && (order.repeat !== undefined || getOrderStartMs(order) > now);
}

export interface RunState {
  queue: Queue;
  /** Describes a claim that conflicts with the order or with its files. */
  claimed?: string;
  attempts?: number;
  maxAttempts?: number;
}

/** Returns the first condition that prevents `order` from running unattended, or undefined if there is none. */
export function findRunBlocker(
  order: Order,
  { queue, claimed, attempts = 0, maxAttempts = Infinity }: RunState,
): OrderBlocker | undefined {
  if (isUntrusted(order))
    return {
      code: "untrusted-origin",
      message: `it has the untrusted origin ${order.origin}, so it never runs unattended`,
    };
  if (order.status === "review") return { code: "in-review", message: "it is in review" };
  if (order.status !== "approved") return { code: "not-approved", message: `it is ${order.status}` };
  if (order.art !== "autonomous") return { code: "not-autonomous", message: `it is a ${order.art} order` };
  if (order.zone === "red") return { code: "red-zone", message: "it is a red piece of a goal, which no worker gets" };
  const blocker = findOrderBlocker(queue, order);
  if (blocker) return blocker;
  // An imported parent task can contain work of its own.
  if (order.origin !== "import" && queue.hadChildren(order.id))
    return { code: "completed-epic", message: `it is an epic whose orders are closed (mithra done ${order.id})` };
  if (claimed) return { code: "claimed", message: claimed };
  if (attempts >= maxAttempts)
    return { code: "attempts-exhausted", message: `it has used its ${maxAttempts} attempts` };
  return undefined;
}
