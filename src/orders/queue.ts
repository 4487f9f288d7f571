// Reads a project's orders. Readers take no lock, because the files are replaced atomically.

import { join } from "node:path";
import type { Project } from "../projects/registry";
import { cacheByFiles, memoizeByFiles } from "../storage/cache";
import type { Home } from "../storage/home";
import { getErrorMessage } from "../system/errors";
import { readText } from "../system/files";
import { listDependencyProblems } from "./dependencies";
import { type OrdersDocument, type Part, parseOrders } from "./markdown/document";
import {
  compareOrders,
  isClosed,
  normalizeId,
  type Order,
  type Problem,
  parseLanded,
  type Queue,
  type UnlandedPiece,
} from "./order";

/** The fields that the queue needs from a closed order. */
export type OrderIndexEntry = Pick<Order, "status" | "epic" | "source"> & { onGoal?: { goal: string; commit: string } };

export function getOrdersPath(project: Project): string {
  return join(project.folder, "ORDERS.md");
}

export function getArchivePath(project: Project): string {
  return join(project.folder, "ARCHIVE.md");
}

/** Returns the parsed `file`, memoized. Callers must not mutate the result. Throws if the file is unreadable. */
export function readOrdersFile(file: string): OrdersDocument {
  return memoizeByFiles("orders", [file], () => parseOrders(readText(file) ?? ""));
}

/** The cached form of ORDERS.md: its orders, and the length of each part. Text between orders has a negative length. */
export interface Outline extends Omit<OrdersDocument, "parts"> {
  lengths: number[];
}

export function buildOutline({ parts, orders, problems }: OrdersDocument): Outline {
  return { orders, problems, lengths: parts.map(({ text, order }) => (order ? text.length : -text.length)) };
}

/**
 * Returns the cached outline of ORDERS.md, or throws if the file is unreadable. A writer passes `computeOutline` to
 * skip parsing.
 */
export function readOutline(ctx: Home, project: Project, computeOutline?: () => Outline | undefined): Outline {
  const file = getOrdersPath(project);
  return cacheByFiles(ctx, "outline", [file], () => computeOutline?.() ?? buildOutline(readOrdersFile(file)));
}

/** Returns the parts of ORDERS.md, using the cached outline instead of parsing. */
export function readParts(ctx: Home, project: Project): Part[] {
  const { orders, lengths } = readOutline(ctx, project);
  const text = readText(getOrdersPath(project)) ?? "";
  let offset = 0;
  let orderIndex = 0;
  return lengths.map((length) => {
    offset += Math.abs(length);
    return {
      text: text.slice(offset - Math.abs(length), offset),
      order: length > 0 ? orders[orderIndex++] : undefined,
    };
  });
}

export type ArchiveIndex = [id: string, computeOutline: OrderIndexEntry][];

export function toIndexEntry({ id, status, epic, source, goal, landed }: Order): ArchiveIndex[number] {
  const landing = parseLanded(landed);
  const commit = status === "done" && landing?.branch.startsWith("mithra/goal-") && landing.commit;
  const onGoal = goal && commit ? { goal, commit } : undefined;
  // An archived order is closed regardless of its status field.
  return [normalizeId(id), { status: status === "done" ? "done" : "dropped", epic, source, onGoal }];
}

/** Returns the cached index of ARCHIVE.md. A writer passes `compute` to skip parsing. */
export function readArchiveIndex(ctx: Home, project: Project, compute?: () => ArchiveIndex): ArchiveIndex {
  const file = getArchivePath(project);
  return cacheByFiles(ctx, "archive", [file], compute ?? (() => readOrdersFile(file).orders.map(toIndexEntry)));
}

export function createQueue(
  project: Project,
  fileOrders: Order[],
  archive: Map<string, OrderIndexEntry>,
  parseProblems: Problem[] = [],
  now = Date.now,
): Queue {
  const problems = [...parseProblems];
  const ordersById = new Map<string, Order>();
  const openOrders: Order[] = [];
  for (const order of fileOrders) {
    const key = normalizeId(order.id);
    if (isClosed(order)) {
      if (!ordersById.has(key)) ordersById.set(key, order);
      continue;
    }
    const isArchived = archive.has(key);
    if (isArchived)
      problems.push({
        line: order.line,
        message: `${order.id}: this id is closed in ARCHIVE.md; close it again, reopen it, or give it a new id`,
      });
    openOrders.push(isArchived ? { ...order, doubt: "its id is closed in ARCHIVE.md" } : order);
    ordersById.set(key, openOrders[openOrders.length - 1] as Order);
  }
  openOrders.sort(compareOrders);
  const children = Map.groupBy(
    openOrders.filter(({ epic }) => epic),
    ({ epic = "" }) => normalizeId(epic),
  );
  const unlanded: UnlandedPiece[] = [];
  for (const [id, { epic, onGoal }] of archive) if (onGoal) unlanded.push({ id, epic, ...onGoal });
  let epicsWithClosedOrders: Set<string> | undefined;
  const queue: Queue = {
    project,
    file: getOrdersPath(project),
    orders: openOrders,
    problems,
    unlanded,
    now,
    get: (id) => [ordersById.get(normalizeId(id))].find((order) => order && !isClosed(order)),
    statusOf: (id) => (ordersById.get(normalizeId(id)) ?? archive.get(normalizeId(id)))?.status,
    childrenOf: (id) => children.get(normalizeId(id)) ?? [],
    hadChildren(id) {
      epicsWithClosedOrders ??= new Set(
        [...archive.values(), ...fileOrders.filter(isClosed)].map(({ epic = "" }) => normalizeId(epic)),
      );
      return epicsWithClosedOrders.has(normalizeId(id));
    },
  };
  queue.problems = [...problems, ...listDependencyProblems(queue)].sort((a, b) => a.line - b.line);
  return queue;
}

/** Returns the queue of `project`. A read error is reported in `problems` instead of being thrown. */
export function readQueue(ctx: Home, project: Project): Queue {
  const queue = memoizeByFiles("queue", [getOrdersPath(project), getArchivePath(project)], () => {
    let fileOrders: Order[] = [];
    try {
      const { orders, problems } = readOutline(ctx, project);
      fileOrders = orders;
      return createQueue(project, orders, new Map(readArchiveIndex(ctx, project)), problems);
    } catch (error) {
      const ambiguousOrders = fileOrders.map((order) => ({ ...order, doubt: "ARCHIVE.md can't be read" }));
      return createQueue(project, ambiguousOrders, new Map(), [{ line: 1, message: getErrorMessage(error) }]);
    }
  });
  return { ...queue, now: ctx.now };
}

/** Returns the closed orders of `project`, newest first. */
export function listClosedOrders(project: Project): Order[] {
  const manuallyClosed = readOrdersFile(getOrdersPath(project)).orders.filter(isClosed);
  return [...readOrdersFile(getArchivePath(project)).orders, ...manuallyClosed].reverse();
}
