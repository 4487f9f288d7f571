// The `source` field by which a later import recognizes an order: `<format>:<id>#<path hash>.<title hash>`.
import { createHash } from "node:crypto";
import { relative } from "node:path";
import type { Project } from "../projects/registry";
import { isWithin } from "../system/files";
import { collapseWhitespace } from "../system/text";
import type { Source } from "./detect";
import type { Item } from "./formats/item";

export interface SourceIdentity {
  getSourceField(item: Item): string;
  /** An item with the same id and title in another file is a different item. */
  isPathSpecific: boolean;
}

export interface ImportedOrder {
  id: string;
  isRetitled: boolean;
}

function hashText(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

export function getSourceIdentity({ format, path }: Source, { root }: Project): SourceIdentity {
  // A relative path stays the same when the repository is moved or cloned.
  const pathHash = hashText(root && isWithin(path, root) ? relative(root, path) : path, 4);
  // Plans repeat tasks such as "Final checkpoint" in every spec. Existing orders store their format as "checklist".
  const isPlan = format === "kiro" || format === "speckit";
  const getSourceField = ({ key, createdDate, title }: Item): string => {
    const id = `${/^[\w./-]{1,60}$/.test(key) ? key : hashText(key, 10)}${createdDate ? `@${createdDate}` : ""}`;
    const titleHash = hashText(collapseWhitespace(title).normalize("NFC").toLowerCase(), 6);
    // An issue's key includes its repository, so it is the same in every export.
    const isGlobalKey = format === "github" && /\/\d+$/.test(key);
    return `${isPlan ? "checklist" : format}:${id}#${isGlobalKey ? "0000" : pathHash}.${titleHash}`;
  };
  return { getSourceField, isPathSpecific: isPlan };
}

/**
 * Returns the existing order of each item that has one. The id alone is insufficient, because every Task Master file
 * has a task 1: the title or the path must match too. An order matches at most one item.
 */
export function findImportedOrders(
  items: Item[],
  { getSourceField, isPathSpecific }: SourceIdentity,
  orders: (readonly [id: string, { source?: string }])[],
): Map<Item, ImportedOrder> {
  const matches = new Map<Item, ImportedOrder>();
  const matchedIds = new Set<string>();
  const passes = [
    { getMatchKey: (field: string) => (isPathSpecific ? field : field.replace(/#\w+/, "")), isRetitled: false },
    { getMatchKey: (field: string) => field.replace(/\.\w+$/, ""), isRetitled: true },
  ];
  for (const { getMatchKey, isRetitled } of passes) {
    const candidateIds = new Map<string, string[]>();
    for (const [id, { source }] of orders) {
      if (source && !matchedIds.has(id)) candidateIds.getOrInsert(getMatchKey(source), []).push(id);
    }
    for (const item of items.filter((item) => !matches.has(item))) {
      const id = candidateIds.get(getMatchKey(getSourceField(item)))?.shift();
      if (!id) continue;
      matches.set(item, { id, isRetitled });
      matchedIds.add(id);
    }
  }
  return matches;
}
