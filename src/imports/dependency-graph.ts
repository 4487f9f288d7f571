// Maps a hierarchy of any depth with its dependencies onto `epic` and `after`, so that every blocked item stays blocked.
// Epics do not nest: all descendants join the root's epic, and an intermediate parent depends on its children.
import { DRAFT_REASON, type ImportProblem, type Item } from "./formats/item";
import type { ItemTree } from "./tree";

export interface ItemLinks {
  /** The root item, if this item can be a member of its epic. */
  epic?: Item;
  /** The items to wait for, apart from `epicDependencies`. */
  dependencies: Item[];
  /** The dependencies that the item inherits from `epic`. */
  epicDependencies: Item[];
  /** Describes the blockers of the item and its ancestors that are not imported with it. */
  externalBlockers: string[];
}

interface Node {
  item: Item;
  parent?: Node;
  children: Node[];
  /** The item's own dependencies and predecessors. */
  dependencies: Set<Node>;
  /** Every node that must be done first, including children and inherited dependencies. */
  edges: Set<Node>;
  externalBlockers: string[];
}

function isReachable(start: Node, target: Node): boolean {
  const visited = new Set([start]);
  // The loop also visits the nodes that it adds.
  for (const node of visited) {
    if (node === target) return true;
    for (const next of node.edges) visited.add(next);
  }
  return false;
}

/** Adds an edge unless it would close a cycle. Returns whether it was added. */
function tryAddEdge(from: Node, to: Node): boolean {
  if (isReachable(to, from)) return false;
  from.edges.add(to);
  return true;
}

function listAncestors(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) ancestors.push(ancestor);
  return ancestors;
}

function addDeclaredDependencies(node: Node, nodes: Map<Item, Node>, tree: ItemTree): void {
  const { item } = node;
  for (const key of new Set(item.dependencyKeys)) {
    const target = tree.findItem(key);
    const targetNode = target && nodes.get(target);
    if (target === item) continue;
    if (targetNode) {
      node.dependencies.add(targetNode);
      node.edges.add(targetNode);
    } else if (!target) {
      node.externalBlockers.push(key);
    } else if (!tree.findSkipReason(target) || target.closedReason === DRAFT_REASON) {
      node.externalBlockers.push(target.title);
    }
  }
  if (item.isBlocked && !node.dependencies.size && !node.externalBlockers.length) {
    node.externalBlockers.push("an unnamed blocker");
  }
}

function getLinks(node: Node): ItemLinks {
  const ancestors = listAncestors(node);
  const root = ancestors.at(-1);
  // A dependency on a descendant is already implied by the hierarchy, and must not be inherited.
  const listOutsideDependencies = (owner: Node): Node[] =>
    [...owner.dependencies].filter((dependency) => !listAncestors(dependency).includes(owner));
  const dependencies = new Set([...listOutsideDependencies(node), ...(root ? node.children : [])]);
  const epicDependencies: Node[] = [];
  let canJoinEpic = root !== undefined;
  for (const ancestor of ancestors) {
    for (const dependency of listOutsideDependencies(ancestor)) {
      const isInherited = tryAddEdge(node, dependency);
      if (isInherited && ancestor === root) epicDependencies.push(dependency);
      else if (isInherited) dependencies.add(dependency);
      else if (ancestor === root) canJoinEpic = false;
    }
  }
  return {
    epic: canJoinEpic ? root?.item : undefined,
    dependencies: [...dependencies].map(({ item }) => item),
    epicDependencies: epicDependencies.map(({ item }) => item),
    externalBlockers: [...new Set([node, ...ancestors].flatMap(({ externalBlockers }) => externalBlockers))],
  };
}

/** Returns the links of each of the open `items`. It adds no cycle, and keeps every cycle that the source declares. */
export function resolveLinks(items: Item[], tree: ItemTree, problems: ImportProblem[]): Map<Item, ItemLinks> {
  const nodes = new Map<Item, Node>();
  for (const item of items) {
    const externalBlockers = [...(item.externalBlockers ?? [])];
    nodes.set(item, { item, children: [], dependencies: new Set(), edges: new Set(), externalBlockers });
  }
  for (const node of nodes.values()) addDeclaredDependencies(node, nodes, tree);

  for (const node of nodes.values()) {
    let ancestor = tree.findParent(node.item);
    while (ancestor && !nodes.has(ancestor)) ancestor = tree.findParent(ancestor);
    const parent = ancestor && nodes.get(ancestor);
    if (!parent) continue;
    if (tryAddEdge(parent, node)) {
      node.parent = parent;
      parent.children.push(node);
    } else {
      problems.push({
        where: node.item.location,
        message: "the item depends on its parent, so it is not in the parent's epic",
      });
    }
  }

  // In reverse order, a predecessor has few edges yet, which keeps the cycle check short.
  for (const node of [...nodes.values()].reverse()) {
    for (const key of node.item.predecessorKeys ?? []) {
      const target = tree.findItem(key);
      const predecessor = target && nodes.get(target);
      if (predecessor && tryAddEdge(node, predecessor)) node.dependencies.add(predecessor);
    }
  }
  return new Map([...nodes].map(([item, node]) => [item, getLinks(node)]));
}
