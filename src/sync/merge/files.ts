// Merges facts, handoffs, working memory and other files that contain no orders.

import { exceedsSizeLimit } from "../../memory/working";
import { isText } from "../../system/files";
import { patchFrontMatter } from "../../system/front-matter";
import { getUniqueName } from "../../system/text";
import type { Snapshot } from "./snapshot";
import { findChangedSide, type MergeInputs, mapSides, mergeByKey, mergeLines } from "./three-way";

export interface MergeContext {
  /** This machine's name. */
  machine: string;
  /** Records a message for the user about a conflict outside the orders. */
  notice(line: string): void;
  /** Receives the ids of the orders that the remote side approved, by project name. */
  approved: Map<string, string[]>;
}

export function getFileVersions(sides: MergeInputs<Snapshot | undefined>, path: string): MergeInputs<string> {
  return mapSides(sides, (files) => `${files?.get(path) ?? ""}`);
}

/** Adds `content` to `files` under an unused name derived from `path` and `suffix`, and returns that name. */
function addSiblingFile(files: Snapshot, path: string, suffix: string, content: Buffer): string {
  const getSuffixedPath = (candidate: string): string => path.replace(/(\.[^./]*)?$/, `-${candidate}$1`);
  const siblingPath = getSuffixedPath(
    getUniqueName(suffix, (candidate) => files.get(getSuffixedPath(candidate))?.equals(content) === false),
  );
  files.set(siblingPath, content);
  return siblingPath;
}

/** Returns the text of a fact without its `author` and `date`. */
function getFactContent(content: Buffer | undefined): string | undefined {
  const text = content?.toString(isText(content) ? "utf8" : "hex");
  return text && patchFrontMatter(text, { author: undefined, date: undefined });
}

/** Merges whole files. In a conflict, the remote version keeps the path and the local version gets a suffixed path. */
export function mergeFiles(
  sides: MergeInputs<Snapshot>,
  directory: string,
  { machine, notice }: MergeContext,
): Snapshot {
  const conflictingFiles: [string, Buffer][] = [];
  const merged = mergeByKey(sides, (versions, path) => {
    const { ours, theirs } = versions;
    const side = findChangedSide(versions) ?? findChangedSide(mapSides(versions, getFactContent));
    if (side) return versions[side];
    if (ours && theirs) conflictingFiles.push([path, ours]);
    else notice(`${directory}${path} was removed on one machine and changed on another, so it stays.`);
    return theirs ?? ours;
  });
  for (const [path, content] of conflictingFiles) {
    const copy = addSiblingFile(merged, path, machine, content);
    notice(`Two machines changed ${directory}${path}. The version from ${machine} is now ${copy}; keep the right one.`);
  }
  return merged;
}

/** Returns the line merge of `texts`. Trailing lines beyond the size limit are added to `board` as a global fact. */
export function mergeWorkingMemory(texts: MergeInputs<string>, board: Snapshot, { notice }: MergeContext): string {
  const lines = mergeLines(texts).split(/(?<=\n)/);
  const overflowLines: string[] = [];
  if (!exceedsSizeLimit(texts.ours) && !exceedsSizeLimit(texts.theirs))
    while (exceedsSizeLimit(lines.join(""))) overflowLines.unshift(lines.pop() as string);
  if (overflowLines.length) {
    const fact = `${patchFrontMatter("", { author: "sync" })}${overflowLines.join("").trimEnd()}\n`;
    const key = addSiblingFile(board, "memory/working-memory.md", "overflow", Buffer.from(fact)).slice(7, -3);
    notice(`Two machines' notes did not fit into working memory together. See the rest with: mithra recall ${key}`);
  }
  return lines.join("");
}
