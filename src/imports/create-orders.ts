// Creates the orders for one source's open items in one project. The caps on chains, epics and criteria do not apply.

import { findCycles, MAX_LISTED_ORDERS } from "../orders/dependencies";
import { LIMITS } from "../orders/input";
import { type Order, type Origin, USER_ONLY_FLAG } from "../orders/order";
import type { OrderTransaction } from "../orders/transaction";
import { collapseWhitespace, truncateText } from "../system/text";
import { type ItemLinks, resolveLinks } from "./dependency-graph";
import { formatSection, type ImportProblem, type Item, joinParagraphs } from "./formats/item";
import { findImportedOrders, type ImportedOrder, type SourceIdentity } from "./source-key";
import type { ItemTree } from "./tree";

export interface CreationResult {
  orders: Order[];
  /** The items that an earlier import created orders for. */
  alreadyImported: Map<Item, ImportedOrder>;
  problems: ImportProblem[];
}

export interface CreationOptions {
  tree: ItemTree;
  identity: SourceIdentity;
  origin: Origin;
}

const MAX_BLOCKER_LENGTH = 200;

function formatBody(item: Item, epic: Item | undefined, tree: ItemTree): string {
  const title = collapseWhitespace(item.title);
  const parent = tree.findParent(item);
  const closedChildren = tree.listChildren(item).filter((child) => child.closedReason);
  return joinParagraphs(
    title.length > LIMITS.title ? title : "",
    // A list under a "Done when" heading would be parsed as the order's done-when items, and replaced.
    item.doneWhen.length ? item.body.replace(/^([#* ]*)done([ -]when\W*)$/gim, "$1Finished$2") : item.body,
    parent && parent !== epic ? `Part of "${collapseWhitespace(parent.title)}".` : "",
    formatSection(
      "Long criteria",
      item.doneWhen.filter((criterion) => criterion.length > LIMITS.line),
    ),
    formatSection(
      "Closed subtasks",
      closedChildren.map((child) => `${collapseWhitespace(child.title)} (${child.closedReason})`),
    ),
  );
}

export function createOrders(
  draft: OrderTransaction,
  items: Item[],
  { tree, identity, origin }: CreationOptions,
): CreationResult {
  const alreadyImported = findImportedOrders(items, identity, [
    ...draft.archived,
    ...draft.inFile.map((order) => [order.id, order] as const),
  ]);
  const initialQueue = draft.queue;
  const orderIds = new Map([...alreadyImported].map(([item, { id }]) => [item, id]));
  const linkProblems: ImportProblem[] = [];
  const links = resolveLinks(items, tree, linkProblems);
  const newItems = items.filter((item) => !alreadyImported.has(item));
  const newLocations = new Set(newItems.map(({ location }) => location));
  const problems = linkProblems.filter(({ where }) => newLocations.has(where));

  /** Returns the item's epic, unless an earlier import's order for it is closed or has joined another epic. */
  const findEpic = (item: Item): Item | undefined => {
    const epic = links.get(item)?.epic;
    const existingId = epic && alreadyImported.get(epic)?.id;
    if (!existingId) return epic;
    const existingOrder = initialQueue.get(existingId);
    return existingOrder && !existingOrder.epic ? epic : undefined;
  };

  const orders = new Map<Item, Order>();
  // An epic needs its id before its members do, and a source may list it after them.
  for (const item of new Set(newItems.flatMap((item) => [findEpic(item) ?? item, item]))) {
    if (orderIds.has(item)) continue;
    const epic = findEpic(item);
    const body = formatBody(item, epic, tree);
    const blockers = truncateText(
      (links.get(item) as ItemLinks).externalBlockers.map(collapseWhitespace).join(", "),
      MAX_BLOCKER_LENGTH,
    );
    if (body.length > LIMITS.body) {
      problems.push({ where: item.location, message: `the body was truncated to ${LIMITS.body} characters` });
    }
    if (blockers) {
      problems.push({
        where: item.location,
        message: `the item is blocked by ${blockers}, which is not imported with it; the order waits for an answer`,
      });
    }
    const order = draft.add({
      title: truncateText(collapseWhitespace(item.title), LIMITS.title),
      status: "proposed",
      art: "dialogue",
      flags: item.isUserOnly ? USER_ONLY_FLAG : undefined,
      priority: item.priority ?? tree.getRoot(item).priority ?? 3,
      origin,
      due: item.due,
      epic: epic && orderIds.get(epic),
      source: identity.getSourceField(item),
      body: truncateText(body, LIMITS.body),
      doneWhen: item.doneWhen.map((criterion) => truncateText(criterion, LIMITS.line)),
      ask: blockers
        ? { question: `The source lists this as blocked by ${blockers}. Is that resolved?`, options: [] }
        : undefined,
    });
    orderIds.set(item, order.id);
    orders.set(item, order);
  }

  for (const [item, order] of orders) {
    const { dependencies, epicDependencies } = links.get(item) as ItemLinks;
    const epic = findEpic(item);
    // The `after` of an epic from an earlier import may differ from the source.
    const inherited = epic && orders.has(epic) ? [] : epicDependencies;
    const after = [...new Set([...dependencies, ...inherited])]
      .flatMap((dependency) => orderIds.get(dependency) ?? [])
      .filter((id) => initialQueue.statusOf(id) !== "done");
    if (after.length) orders.set(item, draft.patch(order.id, { after }));
  }

  const locations = new Map([...orders].map(([item, { id }]) => [id, item.location]));
  const newOrders = [...locations.keys()].flatMap((id) => draft.queue.get(id) ?? []);
  for (const cycle of findCycles(draft.queue, newOrders, MAX_LISTED_ORDERS)) {
    const names = cycle.map(({ id }) => locations.get(id) ?? id);
    problems.push({
      where: names[0] ?? "",
      message: `dependency cycle (${[...names, names[0]].join(" → ")}); these orders stay blocked until mithra edit <id> --after removes a link`,
    });
  }
  return { orders: [...orders.values()], alreadyImported, problems };
}
