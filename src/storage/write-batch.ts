// Writes several files as one transaction. A journal is written first, so the next lock holder completes it after a crash.
import { readFileSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { getFileFingerprint, isWithin, listDirectory, removePath, statPath, writeAtomic } from "../system/files";
import { readRecord, writeRecord } from "../system/records";

const BatchWriteSchema = z.object({
  file: z.string(),
  /** The file's fingerprint when the batch was created. */
  stamp: z.string(),
  /** The new content in base64. If undefined, the file is removed. */
  content: z.optional(z.string()),
});
export type BatchWrite = z.infer<typeof BatchWriteSchema>;

function getJournalPath(home: string): string {
  return join(home, "run", "batch.json");
}

export function createBatchWrite(file: string, content: Buffer | string | undefined): BatchWrite {
  return {
    file,
    stamp: getFileFingerprint(file),
    content: content === undefined ? content : Buffer.from(content).toString("base64"),
  };
}

function removeFileAndEmptyParents(file: string, home: string): void {
  removePath(file);
  const board = join(home, "board");
  for (
    let directory = dirname(file);
    directory !== board && isWithin(directory, board);
    directory = dirname(directory)
  ) {
    if (listDirectory(directory).length) return;
    if (statPath(directory)) rmdirSync(directory);
  }
}

/** Returns whether all `writes` were applied. Stops at the first file that was modified after the batch was created. */
function applyWrites(home: string, writes: BatchWrite[]): boolean {
  try {
    for (const { file, stamp, content } of writes) {
      const bytes = content === undefined ? undefined : Buffer.from(content, "base64");
      const isApplied = (): boolean => (statPath(file) ? !!bytes?.equals(readFileSync(file)) : !bytes);
      if (getFileFingerprint(file) !== stamp && !isApplied()) return false;
      if (bytes) writeAtomic(file, bytes);
      else removeFileAndEmptyParents(file, home);
    }
    return true;
  } finally {
    // Otherwise every later lock holder would retry a failing write, and fail too.
    removePath(getJournalPath(home));
  }
}

/** Applies `writes` in order. Returns false if it stopped at a concurrently modified file. The caller must hold the board lock. */
export function writeBatch(home: string, writes: BatchWrite[]): boolean {
  writeRecord(getJournalPath(home), writes);
  return applyWrites(home, writes);
}

export function completeBatch(home: string): void {
  if (statPath(getJournalPath(home)))
    applyWrites(home, readRecord(getJournalPath(home), z.array(BatchWriteSchema)) ?? []);
}
