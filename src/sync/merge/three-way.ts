// Generic three-way merge functions.
import { detectLineEnding } from "../../orders/markdown/patch";

/** `ours` is the local version, `theirs` the remote version, and `base` their common ancestor. */
export interface MergeInputs<T> {
  base: T;
  ours: T;
  theirs: T;
}

export function mapSides<T, U>({ base, ours, theirs }: MergeInputs<T>, transform: (side: T) => U): MergeInputs<U> {
  return { base: transform(base), ours: transform(ours), theirs: transform(theirs) };
}

/** Returns the side that contains every change, or undefined if the sides conflict. */
export function findChangedSide<T>({ base, ours, theirs }: MergeInputs<T>): "ours" | "theirs" | undefined {
  return ours === theirs || theirs === base ? "ours" : ours === base ? "theirs" : undefined;
}

/** Returns `items` by key, in their order. A repeated key gets a newline and its occurrence number as a suffix. */
export function indexByKey<T>(items: T[], getKey: (item: T) => string): Map<string, T> {
  const occurrences = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const key = getKey(item);
      const previousCount = occurrences.get(key) ?? 0;
      occurrences.set(key, previousCount + 1);
      return [previousCount ? `${key}\n${previousCount}` : key, item];
    }),
  );
}

/**
 * Returns the keys of both sides, ordered as on the side that reordered them. New keys of the other side follow their
 * predecessors.
 */
function mergeKeys({ base, ours, theirs }: MergeInputs<Map<string, unknown>>): string[] {
  const commonKeys = [...base.keys()].filter((key) => ours.has(key));
  const isReordered = [...ours.keys()].filter((key) => base.has(key)).some((key, index) => key !== commonKeys[index]);
  const [first, second] = isReordered ? [ours, theirs] : [theirs, ours];
  let newKeys: string[] = [];
  let pendingKeys = newKeys;
  const followers = new Map<string, string[]>();
  for (const key of second.keys()) {
    if (first.has(key)) {
      newKeys = [];
      followers.set(key, newKeys);
    } else newKeys.push(key);
  }
  const keys: string[][] = [];
  for (const key of first.keys()) {
    if (second.has(key)) {
      keys.push(pendingKeys);
      pendingKeys = followers.get(key) ?? [];
    }
    keys.push([key]);
  }
  return [...keys, pendingKeys].flat();
}

/** Calls `merge` for each key of either side, and returns the results. A result of undefined omits the key. */
export function mergeByKey<T, U>(
  sides: MergeInputs<Map<string, T>>,
  merge: (versions: MergeInputs<T | undefined>, key: string) => U | undefined,
): Map<string, U> {
  const merged = new Map<string, U>();
  for (const key of mergeKeys(sides)) {
    const value = merge(
      mapSides(sides, (side) => side.get(key)),
      key,
    );
    if (value !== undefined) merged.set(key, value);
  }
  return merged;
}

/**
 * Returns the changed version. In a conflict, a modification wins over a deletion, and the remote over the local
 * version.
 */
export function selectChangedVersion<T>(versions: MergeInputs<T | undefined>): T | undefined {
  const side = findChangedSide(versions);
  return side ? versions[side] : (versions.theirs ?? versions.ours);
}

/** Returns the lines that either side added or kept, without those that either side removed. */
export function mergeLines(texts: MergeInputs<string>, getKey = (line: string): string => line.trim()): string {
  const side = findChangedSide(texts);
  if (side) return texts[side];
  const lines = mapSides(texts, (text) => indexByKey(text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [], getKey));
  const merged = [...mergeByKey(lines, selectChangedVersion).values()];
  const eol = detectLineEnding(texts.ours || texts.theirs);
  return merged.map((line, index) => (index < merged.length - 1 && !/[\r\n]$/.test(line) ? line + eol : line)).join("");
}
