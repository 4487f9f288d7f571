// The only writer of a project's orders: reads under the board lock, changes in memory, and writes atomically.

import type { Context } from "../actors/context";
import { loadProject, type Project } from "../projects/registry";
import { recordEvent } from "../storage/events";
import { raiseBoardFormat, withBoardLock } from "../storage/home";
import { formatTimestamp } from "../system/clock";
import { MithraError } from "../system/errors";
import { getFileFingerprint, readText, statPath, writeAtomic } from "../system/files";
import { createRandomId } from "../system/text";
import { createOrderNotFoundError, matchId } from "./find";
import { appendJournalEntries } from "./journal";
import { appendBlock, buildDocument, joinParts, normalizeBlock, type Part, parseOrders } from "./markdown/document";
import { parseOrderBlock } from "./markdown/parse-order";
import { createBlock, detectLineEnding, getBlockSeparator, type OrderPatch, patchBlock } from "./markdown/patch";
import { normalizeId, type Order, type Queue, type Status } from "./order";
import {
  buildOutline,
  createQueue,
  getArchivePath,
  getOrdersPath,
  type OrderIndexEntry,
  readArchiveIndex,
  readOrdersFile,
  readOutline,
  readParts,
  toIndexEntry,
} from "./queue";
import { isScheduled } from "./runnable";

type OrderPart = Required<Part>;

/** Throws if `text` lacks one of the orders in `keys`. A new `-->` can close an earlier `<!--` and comment them out. */
function assertNoOrderCommentedOut(file: string, text: string, keys: Iterable<string>): void {
  if (!text.includes("<!--") || !text.includes("-->")) return;
  const parsedKeys = new Set(parseOrders(text).orders.map(({ id }) => normalizeId(id)));
  if ([...keys].every((key) => parsedKeys.has(key))) return;
  const problem = readOrdersFile(file).problems.find(({ code }) => code === "unclosed-block");
  const location = problem ? `${file}:${problem.line}` : file;
  throw new MithraError(
    `${location} opens a comment that is never closed, and the new text would comment out orders. Close it with -->`,
  );
}

/** A set of changes to a project's orders. Authorization is the caller's job (edit.ts and lifecycle.ts). */
export class OrderTransaction {
  /** The closed orders of ARCHIVE.md, by normalized id. */
  readonly archived: Map<string, OrderIndexEntry>;
  private parts: Part[];
  private readonly eol: string;
  private readonly fingerprint: string;
  private isClean: boolean;
  private readonly writtenBlocks = new Map<string, string>();
  /** The status of each written order before and after this transaction. A new order has no `previousStatus`. */
  private readonly transitions = new Map<string, { previousStatus?: Status; status: Status }>();
  private readonly blocksToArchive: string[] = [];
  private readonly unarchivedParts = new Set<Part>();
  private cachedQueue?: Queue;
  /**
   * The indexes in `parts` of each normalized id. An import changes thousands of orders, so a linear search is too
   * slow.
   */
  private partIndexes?: Map<string, number[]>;

  constructor(
    readonly ctx: Context,
    readonly project: Project,
  ) {
    // After a sync, the directory can belong to another project.
    if (!statPath(project.folder) || loadProject(ctx, project.name).id !== project.id)
      throw new MithraError(`The project ${project.name} has just been renamed or removed. Try again.`);
    this.fingerprint = getFileFingerprint(getOrdersPath(project));
    const { problems } = readOutline(ctx, project);
    const parts = readParts(ctx, project);
    this.parts = parts.length ? parts : [{ text: `# Orders for ${project.name}\n` }];
    this.isClean = !problems.length;
    this.eol = detectLineEnding(parts.find(({ text }) => /[\r\n]/.test(text))?.text ?? "");
    this.archived = new Map(readArchiveIndex(ctx, project));
  }

  /** Every order in ORDERS.md, in file order. */
  get inFile(): Order[] {
    return this.parts.map(({ order }) => order).filter((order) => order !== undefined);
  }

  /** The queue, including the changes of this transaction. */
  get queue(): Queue {
    this.cachedQueue ??= createQueue(this.project, this.inFile, this.archived, [], this.ctx.now);
    return this.cachedQueue;
  }

  /** Returns the full id of the open or closed order that matches `partialId`, or throws. */
  resolveId(partialId: string): string {
    const ids = this.inFile.map(({ id }) => id);
    const key = matchId(
      partialId,
      this.queue.orders.map(({ id }) => id),
      [...ids, ...this.archived.keys()],
    );
    if (!key) throw createOrderNotFoundError(partialId, this.project);
    return ids.find((id) => normalizeId(id) === key) ?? key;
  }

  open(partialId: string): Order {
    const id = this.resolveId(partialId);
    const order = this.queue.get(id);
    if (!order)
      throw new MithraError(`${id} is ${this.queue.statusOf(id)} already. To work on it again: mithra reopen ${id}`);
    return order;
  }

  add(change: OrderPatch): Order {
    let id: string;
    const hasId = (order?: Order): boolean => order?.id === id;
    do id = `${this.project.name}-${createRandomId(5)}`;
    while (this.archived.has(id) || this.parts.some(({ order }) => hasId(order)));
    return this.addBlock(createBlock(id, { created: formatTimestamp(this.ctx.now()), ...change }));
  }

  /** Adds a new order whose text is `block`. */
  addBlock(block: string): Order {
    const order = this.insert(block);
    this.transitions.set(order.id, { status: order.status });
    return order;
  }

  /** Returns the Markdown text of the order `id` in ORDERS.md. */
  getBlock(id: string): string {
    return (this.parts[this.findPartIndex(id)] as OrderPart).text;
  }

  /** Appends the order text `block` to the file. */
  insert(block: string): Order {
    const last = this.parts.at(-1) ?? { text: "" };
    this.parts.splice(-1, 1, { ...last, text: last.text + getBlockSeparator(last.text, this.eol) });
    this.partIndexes = undefined;
    return this.setPart(this.parts.length, normalizeBlock(block, this.eol), this.getNextLineNumber());
  }

  patch(id: string, change: OrderPatch): Order {
    const index = this.findPartIndex(id);
    const { text, order } = this.parts[index] as OrderPart;
    return this.setPart(index, patchBlock(text, change, this.eol), order.line);
  }

  /** Closes an order and moves it to the archive. */
  archive(id: string, change: OrderPatch & { status: "done" | "dropped" }): Order {
    const order = this.mergeArchivedCopies(this.patch(id, { ...change, closed: formatTimestamp(this.ctx.now()) }));
    const [part] = this.parts.splice(this.findPartIndex(id), 1) as [OrderPart];
    this.partIndexes = undefined;
    this.blocksToArchive.push(part.text);
    this.archived.set(...toIndexEntry(order));
    this.cachedQueue = undefined;
    return order;
  }

  /**
   * Moves the order `id` from the archive to ORDERS.md without changing its status. An existing copy there is
   * preferred.
   */
  unarchive(id: string): Order {
    const copies = this.listArchivedCopies(id);
    const existing = this.inFile.find((order) => normalizeId(order.id) === normalizeId(id));
    const order = existing ?? this.insert((copies.at(-1) as OrderPart).text);
    if (!copies.every((copy) => copy.order.title === order.title)) {
      throw new MithraError(`ARCHIVE.md has another order with the id ${id}. Give one of them a new id: mithra open`);
    }
    const merged = this.mergeArchivedCopies(order);
    this.archived.delete(normalizeId(id));
    this.cachedQueue = undefined;
    return merged;
  }

  /**
   * Writes both files, and returns false if ORDERS.md changed since it was read. A moved order is written to its
   * destination first, so a crash duplicates it instead of losing it.
   */
  save(): boolean {
    if (!this.writtenBlocks.size) return true;
    const orders = getOrdersPath(this.project);
    const archive = getArchivePath(this.project);
    if (getFileFingerprint(orders) !== this.fingerprint) return false;
    const text = joinParts(this.parts);
    const listKeys = (): string[] => this.inFile.map(({ id }) => normalizeId(id));
    if (!this.isClean) assertNoOrderCommentedOut(orders, text, listKeys());
    const writeArchive = (): void => {
      const archiveText = this.unarchivedParts.size
        ? joinParts(readOrdersFile(archive).parts.filter((part) => !this.unarchivedParts.has(part)))
        : readText(archive);
      const newArchiveText = this.blocksToArchive.reduce(
        appendBlock,
        archiveText ?? `# Closed orders of ${this.project.name}\n`,
      );
      if (this.blocksToArchive.some((block) => block.includes("-->")))
        assertNoOrderCommentedOut(archive, newArchiveText, this.archived.keys());
      writeAtomic(archive, newArchiveText);
      readArchiveIndex(this.ctx, this.project, () => [...this.archived]);
    };
    if (this.inFile.some((order) => this.writtenBlocks.has(order.id) && isScheduled(order, this.ctx.now())))
      raiseBoardFormat(this.ctx);
    if (this.blocksToArchive.length) writeArchive();
    const stats = writeAtomic(orders, text);
    this.recordEvents();
    if (!this.blocksToArchive.length && this.unarchivedParts.size) writeArchive();
    try {
      appendJournalEntries(
        this.ctx,
        this.project,
        [...this.writtenBlocks].map(([id, text]) => ({ id, text })),
      );
    } catch {
      // The change is already saved, so a failed journal write must not fail the operation.
    }
    // Without parse problems, the in-memory parts equal a fresh parse and can populate the cache.
    const isUnchangedSinceWrite = (): boolean =>
      statPath(orders)?.ino === stats.ino && statPath(orders)?.mtimeMs === stats.mtimeMs;
    if (this.isClean)
      readOutline(this.ctx, this.project, () =>
        isUnchangedSinceWrite() ? buildOutline(buildDocument(this.parts)) : undefined,
      );
    return true;
  }

  private recordEvents(): void {
    for (const [order, { previousStatus, status }] of this.transitions) {
      const event = { project: this.project.id, order, status };
      recordEvent(
        this.ctx,
        previousStatus ? { type: "order-changed", ...event, previousStatus } : { type: "order-added", ...event },
      );
    }
  }

  /** Returns the number of the line after the last part. */
  private getNextLineNumber(): number {
    const index = Math.max(
      this.parts.findLastIndex(({ order }) => order),
      0,
    );
    return (this.parts[index]?.order?.line ?? 1) + joinParts(this.parts.slice(index)).split(/\r\n?|\n/).length - 1;
  }

  private listArchivedCopies(id: string): OrderPart[] {
    if (!this.archived.has(normalizeId(id))) return [];
    return readOrdersFile(getArchivePath(this.project)).parts.filter(
      (part): part is OrderPart => normalizeId(part.order?.id ?? "") === normalizeId(id),
    );
  }

  /** Removes the archived copies of `order`, and appends the lines that only they contain as a note. */
  private mergeArchivedCopies(order: Order): Order {
    const copies = this.listArchivedCopies(order.id).filter((copy) => copy.order.title === order.title);
    for (const copy of copies) this.unarchivedParts.add(copy);
    const archiveOnlyLines = copies
      .flatMap((copy) => copy.order.body.split("\n"))
      .filter((line) => !order.body.includes(line));
    return archiveOnlyLines.length
      ? this.patch(order.id, { note: ["From its earlier copy in ARCHIVE.md:", ...archiveOnlyLines].join("\n") })
      : order;
  }

  private findPartIndex(id: string): number {
    if (!this.partIndexes) {
      this.partIndexes = new Map();
      for (const [index, { order }] of this.parts.entries())
        if (order) this.partIndexes.getOrInsert(normalizeId(order.id), []).push(index);
    }
    const [first, last] = this.partIndexes.get(normalizeId(id)) ?? [];
    if (first === undefined) throw createOrderNotFoundError(id, this.project);
    if (last === undefined) return first;
    const location = [first, last].map((index) => this.parts[index]?.order?.line).join(" and ");
    throw new MithraError(`The id ${id} is used twice, at lines ${location}. Change one of them: mithra open`);
  }

  private setPart(index: number, text: string, line: number): Order {
    const { parts, problems } = parseOrders(text);
    const order = parseOrderBlock(text, line, []);
    this.isClean &&= !problems.length && parts.length === 1 && !!parts[0]?.order;
    const { status } = order;
    const { previousStatus } = this.transitions.get(order.id) ?? {
      previousStatus: this.parts[index]?.order?.status ?? status,
    };
    this.transitions.set(order.id, { previousStatus, status });
    this.parts[index] = { text, order };
    this.writtenBlocks.set(order.id, text);
    this.cachedQueue = undefined;
    return order;
  }
}

/**
 * Runs `change` in a transaction under the board lock. It is retried if an editor saves the file concurrently. If it
 * throws, nothing is written.
 */
export function withOrderTransaction<T>(
  ctx: Context,
  project: Project,
  change: (transaction: OrderTransaction) => T,
): Promise<T> {
  return withBoardLock(ctx, () => withLockedOrderTransaction(ctx, project, change));
}

/** Runs `change` like `withOrderTransaction`. The caller must hold the board lock. */
export function withLockedOrderTransaction<T>(
  ctx: Context,
  project: Project,
  change: (transaction: OrderTransaction) => T,
): T {
  for (;;) {
    const transaction = new OrderTransaction(ctx, project);
    const result = change(transaction);
    if (transaction.save()) return result;
  }
}
