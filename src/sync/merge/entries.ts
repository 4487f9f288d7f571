// Converts a project's two orders files to and from one list of entries, and resolves id collisions.
import { joinParts, normalizeBlock, type Part, parseOrders } from "../../orders/markdown/document";
import { detectLineEnding, getBlockSeparator, patchBlock, replaceBlockId } from "../../orders/markdown/patch";
import { haveSamePredecessor, normalizeId, type Order } from "../../orders/order";
import { getUniqueName } from "../../system/text";
import { indexByKey, type MergeInputs } from "./three-way";

export interface QueueFiles {
  orders: string;
  archive: string;
}

/** An order, or the text between orders. */
export interface Entry extends Part {
  file: keyof QueueFiles;
  /** The line ending of its source file. */
  eol: string;
  /** Whether it was the last entry of that file, and so may lack a trailing blank line. */
  last: boolean;
}

const FILES = ["archive", "orders"] as const;

function getEntryKey({ order, text, file }: Entry, isFirstInFile: boolean): string {
  if (order) return order.id ? `order ${normalizeId(order.id)}` : `nameless ${order.title}`;
  return isFirstInFile ? `top ${file}` : `text ${file} ${text.split(/[\r\n]/, 1)[0]?.trim()}`;
}

/** Returns the entries of `files` by key. If an id occurs in both files, the archived order gets the unnumbered key. */
export function parseEntries(files: QueueFiles): Map<string, Entry> {
  const firstEntries = new Set<Entry | undefined>();
  const entries = FILES.flatMap((file) => {
    const { parts } = parseOrders(files[file]);
    const eol = detectLineEnding(files[file]);
    const fileEntries = parts.map((part, index): Entry => ({ ...part, file, eol, last: index === parts.length - 1 }));
    firstEntries.add(fileEntries[0]);
    return fileEntries;
  });
  return indexByKey(entries, (entry) => getEntryKey(entry, firstEntries.has(entry)));
}

/** Returns whether `key` belongs to the first order with its id. */
export function isFirstWithId(key: string): boolean {
  return /^order .*$/.test(key);
}

export function formatEntries(entries: Map<string, Entry>, file: keyof QueueFiles, eol: string): string {
  const firstEntry = entries.get(`top ${file}`);
  const fileEntries = [
    ...(firstEntry ? [firstEntry] : []),
    ...[...entries.values()].filter((candidate) => candidate.file === file && candidate !== firstEntry),
  ];
  const texts = fileEntries.map((entry, index) => {
    const text = entry.eol === eol ? entry.text : entry.text.replace(/\r\n?|\n/g, eol);
    return entry.last && index < fileEntries.length - 1 ? text + getBlockSeparator(text, eol) : text;
  });
  return texts.join("");
}

/** Returns a copy of `entry` that contains `text`, with LF line endings. */
export function replaceEntryText(entry: Entry, text: string): Entry {
  return { ...entry, text: normalizeBlock(text, "\n"), eol: "\n", last: true };
}

/** Returns whether `a` and `b` are one order. The creation time identifies an order only if its id is generated. */
function isSameOrder(a: Order, b: Order): boolean {
  return (
    a.title === b.title ||
    haveSamePredecessor(a, b) ||
    (/-\w{5}$/.test(a.id) && a.created !== undefined && a.created === b.created)
  );
}

/** Returns `preferredId`, with a numeric suffix if one of `sides` already contains it. */
export function getUniqueId(preferredId: string, ...sides: Map<string, unknown>[]): string {
  return getUniqueName(preferredId, (id) => sides.some((side) => side.has(`order ${normalizeId(id)}`)));
}

/** Returns new ids for the local orders whose id a different remote order has, by normalized old id. */
export function resolveIdCollisions(
  { base, ours, theirs }: MergeInputs<Map<string, Entry>>,
  machine: string,
): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [key, { order }] of ours) {
    const other = theirs.get(key)?.order;
    if (order && other && isFirstWithId(key) && !base.has(key) && !isSameOrder(order, other))
      ids.set(normalizeId(order.id), getUniqueId(`${order.id}-${machine}`, base, ours, theirs));
  }
  return ids;
}

/** Returns `files` with `ids` replaced in headings and in the `after` and `epic` fields. */
export function replaceIds(files: QueueFiles, ids: Map<string, string>): QueueFiles {
  const getNewId = (id: string): string => ids.get(normalizeId(id)) ?? id;
  const replaceInOrder = (text: string, { id, after, epic }: Order): string => {
    const withNewHeading = replaceBlockId(text, id, getNewId(id));
    return patchBlock(withNewHeading, {
      ...(after.some((other) => ids.has(normalizeId(other))) && { after: after.map(getNewId) }),
      ...(epic && ids.has(normalizeId(epic)) && { epic: getNewId(epic) }),
    });
  };
  const replaceInFile = (file: string): string =>
    joinParts(parseOrders(file).parts.map(({ text, order }) => ({ text: order ? replaceInOrder(text, order) : text })));
  return { orders: replaceInFile(files.orders), archive: replaceInFile(files.archive) };
}
