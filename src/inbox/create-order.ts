// Creates an order from a note. Neither the note nor the classifier can set its origin, status or art.

import type { Context } from "../actors/context";
import { createOrder } from "../orders/edit";
import type { Order } from "../orders/order";
import { listClosedOrders, readArchiveIndex, readQueue } from "../orders/queue";
import { withOrderTransaction } from "../orders/transaction";
import type { Project } from "../projects/registry";
import { DAY_MS } from "../system/clock";
import { joinLines } from "../system/text";
import { LIMITS } from "./limits";
import { truncateLine } from "./parse";
import type { Content, Entry } from "./store";
import { archiveNote, formatArchiveName } from "./store";

export type ParsedEntry = Entry & { content: Content };

export interface FiledNote {
  note: string;
  project: string;
  order: string;
  /** The number of duplicates, if the note was counted on an existing order. */
  copies?: number;
}

/** The result of `listArchivedNotes`. It is updated in place, so that the archive directory is listed only once. */
export type ArchiveIndex = Map<string, string>;

const formatSource = ({ id, content }: ParsedEntry): string => `note:${content.fingerprint}:${id}`;

export function describeNote({ note }: Content): string {
  const header = joinLines(
    note.kind === "mail" && [`From: ${note.from}`, `Subject: ${note.subject}`],
    note.attachments.length > 0 && `Attached: ${note.attachments.join(", ")}`,
  );
  return [header, note.text].filter(Boolean).join("\n\n");
}

/** Returns the order body for `entry`. The text is block-quoted, so no line parses as a heading, field or done-when item. */
function formatOrderBody(entry: ParsedEntry): string {
  const quoted = describeNote(entry.content).replace(/^/gm, "> ").replace(/ $/gm, "");
  return `From outside, and untrusted. The original is inbox/filed/${formatArchiveName(entry.id, entry.id, entry.name)}\n\n${quoted}`;
}

function formatOrderFlags({ content, verdict, oversized }: ParsedEntry): string {
  const flags = [
    content.teeth && `has teeth (${truncateLine(content.teeth, 30)})`,
    verdict?.makesSense === false && "failed the sense check",
    oversized && "oversized, so only its start was read",
  ];
  return flags.filter(Boolean).join("; ");
}

function archiveEntry(ctx: Context, entry: Entry, originalId: string, archiveIndex: ArchiveIndex): void {
  archiveNote(ctx, entry.name, "filed", formatArchiveName(originalId, entry.id, entry.name));
  archiveIndex.set(entry.id, originalId);
}

/** Creates the order, then archives the note. After a crash in between, `recordDuplicateNote` finds the order by `source`. */
export async function createOrderFromNote(
  ctx: Context,
  entry: ParsedEntry,
  project: Project,
  subject: string,
  archiveIndex: ArchiveIndex,
): Promise<FiledNote> {
  const { content, verdict } = entry;
  const input = {
    title: truncateLine(verdict?.title ?? "", 120) || truncateLine(subject, 120) || "(no title)",
    body: formatOrderBody(entry),
    priority: content.isReport ? 1 : (verdict?.priority ?? 3),
  };
  const origin = content.note.kind === "mail" ? "mail" : "inbox";
  const fields = {
    origin,
    status: "proposed",
    art: "dialogue",
    source: formatSource(entry),
    flags: formatOrderFlags(entry),
  } as const;
  const { order } = await withOrderTransaction(ctx, project, (transaction) => createOrder(transaction, input, fields));
  archiveEntry(ctx, entry, entry.id, archiveIndex);
  return { note: entry.id, project: project.name, order: order.id };
}

/**
 * Returns the order that `entry` duplicates: an open order with the same fingerprint, an order created from
 * `entry` itself, or an error report that was dropped within `droppedReportDays`.
 */
function findDuplicateOrder(ctx: Context, entry: ParsedEntry, project: Project): Order | undefined {
  const hasSameFingerprint = ({ source }: Pick<Order, "source">): boolean =>
    !!source?.startsWith(`note:${entry.content.fingerprint}:`);
  const openOrder = readQueue(ctx, project).orders.find(hasSameFingerprint);
  if (openOrder || !readArchiveIndex(ctx, project).some(([, archived]) => hasSameFingerprint(archived)))
    return openOrder;
  const isSuppressed = ({ status, closed = "" }: Order): boolean =>
    entry.content.isReport &&
    status === "dropped" &&
    ctx.now() - Date.parse(closed) < LIMITS.droppedReportDays * DAY_MS;
  return listClosedOrders(project).find(
    (order) => order.source === formatSource(entry) || (hasSameFingerprint(order) && isSuppressed(order)),
  );
}

/** If an order in `projects` has the fingerprint of `entry`, updates its `count` and archives the note. */
export async function recordDuplicateNote(
  ctx: Context,
  entry: ParsedEntry,
  projects: Project[],
  archiveIndex: ArchiveIndex,
): Promise<FiledNote | undefined> {
  for (const project of projects) {
    // An unreadable project is skipped, so that it does not block the notes of other projects.
    const order =
      readQueue(ctx, project).problems.length && !readQueue(ctx, project).orders.length
        ? undefined
        : findDuplicateOrder(ctx, entry, project);
    if (!order) continue;
    const originalId = order.source?.split(":")[2]?.match(/^[0-9a-f]{12}$/)?.[0] ?? entry.id;
    // The count is derived from the archived files, so a retry after a crash is idempotent.
    const duplicateIds = [...archiveIndex].flatMap(([id, groupId]) => (groupId === originalId ? id : []));
    const copies = Math.max(order.count ?? 1, new Set([...duplicateIds, originalId, entry.id]).size);
    if (copies > 1)
      await withOrderTransaction(
        ctx,
        project,
        (transaction) => transaction.queue.get(order.id) && transaction.patch(order.id, { count: copies }),
      );
    archiveEntry(ctx, entry, originalId, archiveIndex);
    return { note: entry.id, project: project.name, order: order.id, copies: copies > 1 ? copies : undefined };
  }
  return undefined;
}
