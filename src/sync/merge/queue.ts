// Merges a project's ORDERS.md and ARCHIVE.md together, since closing moves an order from one to the other.
import { joinParts, parseOrders } from "../../orders/markdown/document";
import { createBlock, detectLineEnding, patchBlock } from "../../orders/markdown/patch";
import { isClosed, normalizeId, type Order } from "../../orders/order";
import {
  type Entry,
  formatEntries,
  getUniqueId,
  isFirstWithId,
  parseEntries,
  type QueueFiles,
  replaceEntryText,
  replaceIds,
  resolveIdCollisions,
} from "./entries";
import { getApprovedText, mergeOrder, parseOrder } from "./order";
import { findChangedSide, type MergeInputs, mapSides, mergeByKey, mergeLines, selectChangedVersion } from "./three-way";

type Entries = Map<string, Entry>;
type Versions = MergeInputs<Entry | undefined>;

/** Returns the text of `entry` with LF line endings and without trailing whitespace. */
function getNormalizedText(entry: Entry | undefined): string {
  return entry?.text.replace(/\r\n?/g, "\n").trimEnd() ?? "";
}

function isOpen(entry: Entry | undefined): boolean {
  return entry?.order !== undefined && entry.file === "orders" && !isClosed(entry.order);
}

/** Returns the side that contains every change. Bytes are compared first, so whitespace-only changes also propagate. */
function findChangedEntrySide(versions: Versions): "ours" | "theirs" | undefined {
  const compareBy = (getText: (entry: Entry) => string): ReturnType<typeof findChangedEntrySide> =>
    findChangedSide(mapSides(versions, (entry) => entry && `${entry.file} ${getText(entry)}`));
  return compareBy(({ text }) => text) ?? compareBy(getNormalizedText);
}

/** Returns whether `side` contains the order under an id that `base` lacks. */
function hasUnderNewId(side: Entries, base: Entries, { title, body, created }: Order): boolean {
  return [...side].some(
    ([key, { order }]) => order?.title === title && order.body === body && order.created === created && !base.has(key),
  );
}

/** Returns `text` with each approval withdrawn that no side granted for the merged order text. */
function withdrawStaleApprovals(text: string, { ours, theirs }: MergeInputs<Entries>): string {
  const approved = [...ours.values(), ...theirs.values()].filter(
    (entry) => entry.order?.status === "approved" && isOpen(entry),
  );
  const approvedBlocks = new Set(approved.map((entry) => entry.text.trimEnd()));
  const isApproved = (block: string, { id }: Order): boolean =>
    approvedBlocks.has(block.trimEnd()) ||
    approved.some(
      (entry) =>
        normalizeId(entry.order?.id ?? "") === normalizeId(id) &&
        getApprovedText(entry.text) === getApprovedText(block),
    );
  const withdrawn = { status: "proposed", reason: "it was changed on one machine while approved on another" } as const;
  return joinParts(
    parseOrders(text).parts.map(({ text: block, order }) => ({
      text: order?.status === "approved" && !isApproved(block, order) ? patchBlock(block, withdrawn) : block,
    })),
  );
}

export interface MergedQueue extends QueueFiles {
  /** The ids of the orders to which the merge added a question. */
  asked: string[];
  /** The ids of the local orders that the remote side approved, or approved with a new text. */
  approved: string[];
}

/** Returns the three-way merge of `files`. `machine` is this machine's name. */
export function mergeQueue(files: MergeInputs<QueueFiles>, machine: string): MergedQueue {
  const sides = mapSides(files, parseEntries);
  const ids = resolveIdCollisions(sides, machine);
  if (ids.size) sides.ours = parseEntries(replaceIds(files.ours, ids));
  const questions = new Map<string, string>();
  for (const [previousId, id] of ids)
    questions.set(
      `order ${normalizeId(id)}`,
      `Another machine had an order ${previousId} too, so this one is now ${id}.`,
    );

  // Saving a stale copy in an editor deletes orders, so a deletion without closing is reverted.
  function restoreMissingOrder(versions: Versions, key: string): Entry | undefined {
    const remaining = versions.ours ?? versions.theirs;
    const sideWithoutOrder = versions.ours ? sides.theirs : sides.ours;
    const unchanged = getNormalizedText(remaining) === getNormalizedText(versions.base);
    if (unchanged && (!isFirstWithId(key) || hasUnderNewId(sideWithoutOrder, sides.base, remaining?.order as Order)))
      return undefined;
    if (!remaining || !isOpen(remaining)) return remaining;
    questions.set(key, "This order vanished on one machine without being closed, and was put back from another.");
    // The deletion may have been meant to stop the order, so answering the question must not make it runnable.
    return remaining.order?.status === "approved"
      ? replaceEntryText(remaining, patchBlock(getNormalizedText(remaining), { status: "proposed" }))
      : remaining;
  }

  function mergeConflictingOrder(versions: Versions, ours: Entry, theirs: Entry, key: string): Entry {
    const { text, conflicts } = mergeOrder(mapSides(versions, getNormalizedText), machine);
    const archived = ours.file === "archive" || theirs.file === "archive";
    const targetFile = selectChangedVersion(mapSides(versions, (entry) => entry?.file)) ?? "archive";
    const order = parseOrder(text);
    const merged = {
      ...replaceEntryText(ours, text),
      order,
      file: archived && isClosed(order) ? "archive" : targetFile,
    } as const;
    const openEntry = [ours, theirs].find(isOpen);
    const baseEntry = versions.base ?? (openEntry === ours ? theirs : ours);
    if (conflicts.length) questions.set(key, `Two machines changed ${conflicts.join(", and ")}.`);
    else if (openEntry && !isOpen(merged) && getApprovedText(openEntry.text) !== getApprovedText(baseEntry.text))
      questions.set(key, "It was closed on one machine while its text was changed on another. It has the new text.");
    return merged;
  }

  function mergeEntry(versions: Versions, key: string): Entry | undefined {
    const { base, ours, theirs } = versions;
    if (base?.order && !(ours && theirs)) return restoreMissingOrder(versions, key);
    // Prefers the version that is followed by another entry, since it includes the separating blank lines.
    if (ours?.last && ours.text === theirs?.text && ours.file === theirs.file) return theirs;
    const side = findChangedEntrySide(versions);
    if (side || !ours || !theirs) return side ? versions[side] : (ours ?? theirs);
    if (ours.order) return mergeConflictingOrder(versions, ours, theirs, key);
    // Each machine created the file with its local project name in the heading.
    if (!base && /^# (Orders for|Closed orders of) \S+$/.test(getNormalizedText(ours))) return theirs;
    return replaceEntryText(
      ours,
      mergeLines(mapSides(versions, (entry) => (entry ? `${getNormalizedText(entry)}\n` : ""))),
    );
  }

  const merged = mergeByKey(sides, mergeEntry);
  const asked = [...questions].map(([key, description]) => {
    const entry = merged.get(key) as Required<Entry>;
    const { id } = entry.order;
    if (isOpen(entry)) {
      const ask = { question: `${description} Is it right as it stands?`, recommend: "yes", options: [] };
      const isAsked = entry.order.questions.some(({ question, answer }) => question === ask.question && !answer);
      if (!isAsked) merged.set(key, replaceEntryText(entry, patchBlock(getNormalizedText(entry), { ask })));
      return id;
    }
    // The questions of a closed order are never displayed, so this one is stored in a new decision order.
    const decisionId = getUniqueId(`${id}-sync`, merged);
    const text = createBlock(decisionId, {
      title: `Check ${id}, which two machines changed`,
      status: "proposed",
      art: "decision",
      origin: "merge",
      body: `See it with: mithra show ${id}\nIf work is left: mithra reopen ${id}`,
      ask: { question: `${id}: ${description} Can it stay closed?`, recommend: "yes", options: [] },
    });
    merged.set(`order ${normalizeId(decisionId)}`, replaceEntryText({ ...entry, file: "orders" }, text));
    return decisionId;
  });
  const formatFile = (file: keyof QueueFiles): string => {
    const eols = mapSides(files, (side) => (side[file] ? detectLineEnding(side[file]) : undefined));
    return formatEntries(merged, file, selectChangedVersion(eols) ?? "\n");
  };
  const approved = [...merged].flatMap(([key, { text, order }]) => {
    const localEntry = sides.ours.get(key);
    if (order?.status !== "approved" || !localEntry || localEntry.text === text) return [];
    return localEntry.order?.status === "approved" && getApprovedText(localEntry.text) === getApprovedText(text)
      ? []
      : order.id;
  });
  return {
    orders: withdrawStaleApprovals(formatFile("orders"), sides),
    archive: formatFile("archive"),
    asked,
    approved,
  };
}
