// Journals each written order until the board is committed, so that an editor saving a stale copy cannot lose it.

import { appendFileSync } from "node:fs";
import * as z from "zod/mini";
import { listProjects, type Project } from "../projects/registry";
import { commitBoardChanges } from "../storage/board-history";
import { getStatePath, type Home, withBoardLock } from "../storage/home";
import { ensureDirectory, removePath, statPath } from "../system/files";
import { readLog, writeLog } from "../system/records";
import { readQueue } from "./queue";

const EntrySchema = z.object({ id: z.string(), text: z.string() });
export type JournalEntry = z.infer<typeof EntrySchema>;

function getJournalPath(ctx: Home, project: Project): string {
  return getStatePath(ctx, "journal", `${project.id}.jsonl`);
}

export function appendJournalEntries(ctx: Home, project: Project, entries: JournalEntry[]): void {
  ensureDirectory(getStatePath(ctx, "journal"));
  // Each entry starts with a newline, in case the previous write was interrupted.
  appendFileSync(getJournalPath(ctx, project), entries.map((entry) => `\n${JSON.stringify(entry)}`).join(""));
}

/** Returns the latest journal entry of each order. */
export function readJournal(ctx: Home, project: Project): JournalEntry[] {
  return [...new Map(readLog(getJournalPath(ctx, project), EntrySchema).map((entry) => [entry.id, entry])).values()];
}

function filterJournal(ctx: Home, project: Project, predicate: (id: string) => boolean): void {
  const entries = readJournal(ctx, project).filter(({ id }) => predicate(id));
  if (entries.length) writeLog(getJournalPath(ctx, project), entries);
  else removePath(getJournalPath(ctx, project));
}

/**
 * Commits the board and prunes the journals to the missing orders. Returns whether the board changed. The caller must
 * hold the board lock.
 */
export async function commitLockedBoard(ctx: Home, message: string): Promise<boolean> {
  const changed = await commitBoardChanges(ctx, message);
  for (const project of listProjects(ctx).filter((candidate) => statPath(getJournalPath(ctx, candidate)))) {
    filterJournal(ctx, project, (id) => !readQueue(ctx, project).statusOf(id));
  }
  return changed;
}

export function commitBoard(ctx: Home, message: string, timeoutMs?: number): Promise<boolean> {
  return withBoardLock(ctx, () => commitLockedBoard(ctx, message), timeoutMs);
}
