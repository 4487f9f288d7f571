// Working memory: a few lines in every session's briefing. It is updated by line, so sessions don't overwrite each
// other.

import { assertNotWorker } from "../actors/authorization";
import type { Context } from "../actors/context";
import { getBoardPath, type Home, withBoardLock } from "../storage/home";
import { MithraError, UsageError } from "../system/errors";
import { readText, writeAtomic } from "../system/files";
import { collapseWhitespace, truncateText } from "../system/text";

const MAX_WORKING_MEMORY_LENGTH = 2000;

export interface WorkingMemory {
  text: string;
  size: number;
  limit: number;
  warning?: string;
}

function getWorkingMemoryPath(ctx: Home): string {
  return getBoardPath(ctx, "WORKING_MEMORY.md");
}

function parseWorkingMemory(raw: string): WorkingMemory {
  const text = raw.replace(/\r\n?/g, "\n").trim();
  const size = [...text].length;
  const warning = `Working memory is ${Math.floor((size / MAX_WORKING_MEMORY_LENGTH) * 100)}% full. Save permanent notes with mithra remember, and remove the others with mithra note --drop.`;
  return {
    text,
    size,
    limit: MAX_WORKING_MEMORY_LENGTH,
    warning: size >= MAX_WORKING_MEMORY_LENGTH * 0.8 ? warning : undefined,
  };
}

export function exceedsSizeLimit(text: string): boolean {
  return parseWorkingMemory(text).size > MAX_WORKING_MEMORY_LENGTH;
}

export function readWorkingMemory(ctx: Home): WorkingMemory {
  return parseWorkingMemory(readText(getWorkingMemoryPath(ctx)) ?? "");
}

function getNoteText(line: string): string {
  return line.trim().replace(/^[-*+] +/, "");
}

function removeMatchingNote(lines: string[], words: string): string[] {
  const query = getNoteText(words);
  const matchers: ((note: string, query: string) => boolean)[] = [
    (note, text) => note === text,
    (note, text) => note.includes(text),
    (note, text) => text.split(/\s+/).every((word) => note.includes(word)),
  ];
  const matches = matchers
    .map((matcher) => lines.filter((line) => query && matcher(getNoteText(line).toLowerCase(), query.toLowerCase())))
    .find((hits) => hits.length);
  // Letter case decides only between notes that differ in nothing else.
  const differOnlyInCase = new Set(matches?.map((line) => getNoteText(line).toLowerCase())).size === 1;
  const caseMatches = matches?.filter((line) => matchers.some((matcher) => matcher(getNoteText(line), query)));
  const exactMatches = caseMatches?.filter((line) => getNoteText(line) === query);
  const selectedLines = (differOnlyInCase && [exactMatches, caseMatches].find((hits) => hits?.length)) || matches;
  if (!selectedLines)
    throw new MithraError(`No note has the words "${truncateText(words, 60)}". See them all with mithra note.`);
  if (new Set(selectedLines.map(getNoteText)).size > 1) {
    throw new MithraError(
      `${selectedLines.length} notes match the search terms: ${selectedLines
        .slice(0, 3)
        .map((line) => `"${truncateText(getNoteText(line), 50)}"`)
        .join(", ")}. Use more specific words.`,
    );
  }
  return lines.filter((line) => !selectedLines.includes(line));
}

/** Atomically removes the notes that match `drop` and appends `line`. */
export async function updateWorkingMemory(
  ctx: Context,
  { line, drop = [] }: { line?: string; drop?: string[] },
): Promise<WorkingMemory> {
  assertNotWorker(ctx, "change working memory");
  const note = line === undefined ? undefined : getNoteText(collapseWhitespace(line));
  if (note === "") throw new UsageError("A note needs some text.");
  return withBoardLock(ctx, () => {
    const previousText = readText(getWorkingMemoryPath(ctx)) ?? "";
    const eol = previousText.includes("\r\n") ? "\r\n" : "\n";
    const remainingLines = drop.reduce(removeMatchingNote, previousText.split(/(?<=\n)/));
    let text = remainingLines.join("");
    if (note && !remainingLines.some((other) => getNoteText(other) === note))
      text += `${/(^|\n)$/.test(text) ? "" : eol}- ${note}${eol}`;
    const memory = parseWorkingMemory(text);
    if (memory.size > MAX_WORKING_MEMORY_LENGTH && memory.size > parseWorkingMemory(previousText).size) {
      throw new MithraError(
        `That would be ${memory.size} of working memory's ${MAX_WORKING_MEMORY_LENGTH} characters. Remove a note with mithra note --drop <words>, or keep it as a fact: mithra remember`,
      );
    }
    writeAtomic(getWorkingMemoryPath(ctx), text);
    return memory;
  });
}
