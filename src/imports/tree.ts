// The parent-child hierarchy of a source's items.
import type { Item } from "./formats/item";

export interface ItemTree {
  /** Returns the item with `key`. If several have it, an open one takes precedence. */
  findItem(key: string): Item | undefined;
  findParent(item: Item): Item | undefined;
  listChildren(item: Item): Item[];
  /** Returns the item's outermost open ancestor, or the item itself. */
  getRoot(item: Item): Item;
  /** Returns the reason why the item is not imported. */
  findSkipReason(item: Item): string | undefined;
}

export function buildItemTree(items: Item[]): ItemTree {
  const itemsByKey = new Map<string, Item>();
  for (const item of items) {
    const existing = itemsByKey.get(item.key);
    if (!existing || existing.closedReason) itemsByKey.set(item.key, item);
  }

  const parents = new Map<Item, Item>();
  const children = new Map<Item, Item[]>();
  const latestByKey = new Map<string, Item>();
  const isAncestor = (item: Item, descendant: Item): boolean => {
    let ancestor: Item | undefined = children.has(item) ? descendant : undefined;
    while (ancestor && ancestor !== item) ancestor = parents.get(ancestor);
    return ancestor === item;
  };
  for (const item of items) {
    const candidates = item.isInline ? latestByKey : itemsByKey;
    const parent = item.parentKey === undefined ? undefined : candidates.get(item.parentKey);
    latestByKey.set(item.key, item);
    if (!parent || parent === item || isAncestor(item, parent)) continue;
    parents.set(item, parent);
    children.getOrInsert(parent, []).push(item);
  }

  const skipReasons = new Map<Item, string | undefined>();
  const roots = new Map<Item, Item>();
  const queue: { item: Item; root?: Item; ancestorClosedReason?: string }[] = items
    .filter((item) => !parents.has(item))
    .map((item) => ({ item }));
  // Breadth-first traversal: the loop also visits the entries that it appends.
  for (const { item, root, ancestorClosedReason } of queue) {
    const inheritedReason =
      item.isInline && ancestorClosedReason ? `part of a task that is ${ancestorClosedReason}` : undefined;
    const skipReason = item.closedReason ?? inheritedReason ?? (item.title ? undefined : "without a title");
    skipReasons.set(item, skipReason);
    roots.set(item, root ?? item);
    for (const child of children.get(item) ?? []) {
      queue.push({
        item: child,
        root: root ?? (skipReason ? undefined : item),
        ancestorClosedReason: item.closedReason ?? ancestorClosedReason,
      });
    }
  }
  return {
    findItem: (key) => itemsByKey.get(key),
    findParent: (item) => parents.get(item),
    listChildren: (item) => children.get(item) ?? [],
    getRoot: (item) => roots.get(item) ?? item,
    findSkipReason: (item) => skipReasons.get(item),
  };
}
