// Resolves and validates dependencies and epics.
import { MithraError } from "../system/errors";
import { normalizeId, type Order, type Problem, type Queue } from "./order";

export const CAPS = { chain: 2, children: 5, doneWhen: 5 };

/** Returns the goal whose unlanded branch contains the done piece or epic `id`, unless `order` belongs to that goal. */
export function findBlockingGoal({ unlanded }: Queue, order: Order, id: string): string | undefined {
  return unlanded.find((piece) => piece.goal !== order.goal && [piece.id, piece.epic].includes(normalizeId(id)))?.goal;
}

/** Returns the ids of the unmet dependencies of `order`, including those inherited from its epic. */
export function listDependencies(queue: Queue, order: Order): string[] {
  const inherited = order.epic ? (queue.get(order.epic)?.after ?? []) : [];
  return [...order.after, ...inherited].filter(
    (id) => queue.statusOf(id) !== "done" || findBlockingGoal(queue, order, id),
  );
}

function listPrerequisites(queue: Queue, order: Order): Order[] {
  return [...listDependencies(queue, order).flatMap((id) => queue.get(id) ?? []), ...queue.childrenOf(order.id)];
}

/** Returns the dependency cycles that are reachable from `starts`, each truncated to `maxLength` orders. */
export function findCycles(queue: Queue, starts: Order[], maxLength = Infinity): Order[][] {
  const cycles: Order[][] = [];
  /** Each order's index in the current path, or -1 once it is fully visited. */
  const pathIndexes = new Map<Order, number>();
  for (const start of starts) {
    // An explicit stack, because a manually written chain can overflow the call stack.
    const path = pathIndexes.has(start) ? [] : [{ order: start, next: listPrerequisites(queue, start) }];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.next.pop();
      pathIndexes.set(step.order, next ? path.length - 1 : -1);
      const pathIndex = next && pathIndexes.get(next);
      if (!next) path.pop();
      else if (pathIndex === undefined) path.push({ order: next, next: listPrerequisites(queue, next) });
      else if (pathIndex >= 0) cycles.push(path.slice(pathIndex, pathIndex + maxLength).map(({ order }) => order));
    }
  }
  return cycles;
}

export const MAX_LISTED_ORDERS = 8;

function formatChain(orders: Order[]): string {
  return orders
    .slice(0, MAX_LISTED_ORDERS)
    .map(({ id }) => id)
    .join(" → ");
}

/** Returns the unknown ids and dependency cycles in `queue`, which manual edits can introduce. */
export function listDependencyProblems(queue: Queue): Problem[] {
  const linked = queue.orders.filter(({ after, epic }) => after.length || epic);
  const unknown = linked.flatMap(({ id, line, after, epic }) =>
    [...after, ...(epic ? [epic] : [])]
      .filter((other) => !queue.statusOf(other))
      .map((other) => ({ line, message: `${id}: there is no order ${other}` })),
  );
  const cycleProblems = findCycles(queue, linked, MAX_LISTED_ORDERS).map((cycle) => {
    const first = cycle[0] as Order;
    return {
      line: first.line,
      message: `${first.id}: these orders form a dependency cycle: ${formatChain([...cycle, first])}`,
    };
  });
  return [...unknown, ...cycleProblems];
}

/** Returns the longest chain that starts at `order`, following at most `maxLinks` links. */
function findLongestChain(order: Order, listNext: (order: Order) => Order[], maxLinks = CAPS.chain + 1): Order[] {
  const chains = maxLinks ? listNext(order).map((next) => findLongestChain(next, listNext, maxLinks - 1)) : [];
  return [order, ...chains.reduce((longest, chain) => (chain.length > longest.length ? chain : longest), [])];
}

/** Throws if a chain through one of `addedIds`, the new dependencies of `order`, exceeds the cap. */
function assertChainLength(queue: Queue, order: Order, addedIds: string[]): void {
  const dependents = new Map<string, Order[]>();
  for (const other of queue.orders)
    for (const id of other.after) dependents.getOrInsert(normalizeId(id), []).push(other);
  const dependencyChain = findLongestChain({ ...order, after: addedIds }, ({ after }) =>
    after.flatMap((id) => queue.get(id) ?? []),
  );
  const dependentChain = findLongestChain(order, ({ id }) => dependents.get(normalizeId(id)) ?? []);
  const chain = [...dependentChain.slice(1).reverse(), ...dependencyChain];
  if (chain.length - 1 <= CAPS.chain) return;
  throw new MithraError(
    `That makes a chain more than ${CAPS.chain} deep (${formatChain(chain)}). Merge two of these steps into one order, or file the last when the first is done.`,
  );
}

function assertEpicAccepts(queue: Queue, order: Order, epicId: string, doneChildren: number): void {
  const epic = queue.get(epicId);
  if (!epic) throw new MithraError(`The epic ${epicId} is closed. Reopen it, or file this order without --epic.`);
  if (epic.epic || queue.childrenOf(order.id).length) {
    throw new MithraError(
      `Epics don't nest, and ${epic.epic ? `${epic.id} is part of ${epic.epic}` : `${order.id} is one`}. Link them with --after instead.`,
    );
  }
  if (queue.childrenOf(epicId).length + doneChildren > CAPS.children) {
    throw new MithraError(
      `An epic contains ${CAPS.children} orders at most, and ${epic.id} is full. Merge two of them, or start a second epic for the next stage.`,
    );
  }
}

/**
 * Throws if a change to `order` exceeds a cap or closes a cycle. Only additions are checked (`changed.after` lists the
 * added ids), so an order that was imported or edited manually beyond a cap stays editable.
 */
export function validateDependencies(
  queue: Queue,
  order: Order,
  changed: { after?: string[]; epic?: unknown; doneWhen?: unknown },
  doneChildren: number,
): void {
  if (changed.doneWhen && order.doneWhen.length > CAPS.doneWhen) {
    throw new MithraError(
      `An order has ${CAPS.doneWhen} done-when items at most, not ${order.doneWhen.length}. Keep those that decide, or split it into an epic.`,
    );
  }
  if (!changed.after?.length && !changed.epic) return;
  const cycle = findCycles(queue, [order]).find(
    (orders) => orders.includes(order) || orders.some(({ epic }) => epic === order.id),
  );
  if (cycle)
    throw new MithraError(
      `These orders would form a dependency cycle: ${formatChain([...cycle, cycle[0] as Order])}. Remove one dependency, or merge them into one order.`,
    );
  if (changed.after?.length) assertChainLength(queue, order, changed.after);
  if (changed.epic && order.epic) assertEpicAccepts(queue, order, order.epic, doneChildren);
}
