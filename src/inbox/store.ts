// Stores notes in inbox/. A top-level file is pending; a processed file moves unchanged to filed/ or dropped/.
// Each pending file's parsed entry is cached, so a tick does not load the mail parser for deferred notes.

import { renameSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { ensureHome, getStatePath, type Home } from "../storage/home";
import { ensureDirectory, getFileFingerprint, listDirectory, removePath, writeAtomic } from "../system/files";
import { withLock } from "../system/lock";
import { encodeFileName, ignoreInvalid, readRecord, writeRecord } from "../system/records";
import { hashTexts } from "../system/text";
import { NoteSchema } from "./parse";

type ArchiveDirectory = "filed" | "dropped";

/** The metadata encoded in the file name of a note that Mithra wrote. */
export interface NoteLabel {
  id: string;
  /** The project that the caller named. */
  project?: string;
  /** True if the file contains only the start of an oversized message. */
  cut?: boolean;
}

export function getInboxPath({ home }: Home, ...path: string[]): string {
  return join(home, "inbox", ...path);
}

/** Returns the names of the pending files, excluding hidden files and temporary files of editors and downloads. */
export function listPendingFiles(ctx: Home): string[] {
  const ignoredNames = /^\.|^(filed|dropped|Thumbs\.db|#.*#)$|(~|\.(tmp|swp|part|crdownload))$/;
  return listDirectory(getInboxPath(ctx)).filter((name) => !ignoredNames.test(name));
}

/**
 * Returns a note's id. A message with a Message-ID has the same id regardless of transport headers.
 * Any other note has a different id for each `arrivalKey`.
 */
export function getNoteId(bytes: Buffer, arrivalKey: string): string {
  const text = bytes.toString("latin1").replaceAll("\r\n", "\n");
  const [headers = ""] = text.split("\n\n", 1);
  const [messageId, subject = ""] = [/^message-id:\s*(\S+)/im, /^subject:(.*)/im].map(
    (line) => headers.match(line)?.[1],
  );
  return messageId ? hashTexts(messageId, subject, text.slice(headers.length).trim()) : hashTexts(text, arrivalKey);
}

export function parseNoteLabel(name: string): NoteLabel | undefined {
  const [, id, project, isTruncated] = name.match(/^note-([0-9a-f]{12})(?:@(.+?))?(\.cut)?\.(?:eml|txt)$/) ?? [];
  return id ? { id, project, cut: isTruncated !== undefined } : undefined;
}

export function writeNote(
  ctx: Home,
  { id, project, cut: isTruncated }: NoteLabel,
  extension: "eml" | "txt",
  bytes: Buffer,
): void {
  const name = `note-${id}${project ? `@${project}` : ""}${isTruncated ? ".cut" : ""}.${extension}`;
  writeAtomic(getInboxPath(ctx, name), bytes, { mode: 0o600 });
}

/** Returns the archive file name of note `id`. Duplicates share `originalId`, the id of the note that created the order. */
export function formatArchiveName(originalId: string, id: string, name: string): string {
  return `${originalId}-${id}${name.match(/\.[a-z]{2,4}$/i)?.[0] ?? ".txt"}`;
}

export function archiveNote(ctx: Home, name: string, archive: ArchiveDirectory, archiveName: string): void {
  ensureDirectory(getInboxPath(ctx, archive));
  renameSync(getInboxPath(ctx, name), getInboxPath(ctx, archive, archiveName));
}

/** Returns a map from the id of each note in `archive` to the id of the original that it duplicates, or its own. */
export function listArchivedNotes(ctx: Home, archive: ArchiveDirectory = "filed"): Map<string, string> {
  return new Map(listDirectory(getInboxPath(ctx, archive)).map((name) => [name.slice(13, 25), name.slice(0, 12)]));
}

/** Returns the ids of all notes that were fetched or added before. */
export function listKnownNoteIds(ctx: Home): Set<string> {
  // Pending notes are listed first, so a note that is archived concurrently is listed twice instead of missed.
  const pendingIds = listPendingFiles(ctx).flatMap((name) => parseNoteLabel(name)?.id ?? []);
  return new Set([...pendingIds, ...listArchivedNotes(ctx).keys(), ...listArchivedNotes(ctx, "dropped").keys()]);
}

export function withInboxLock<T>(ctx: Context, callback: () => Promise<T>, timeoutMs?: number): Promise<T> {
  ensureHome(ctx);
  return withLock(getStatePath(ctx, "locks", "inbox"), callback, timeoutMs);
}

export const VerdictSchema = z.object({
  project: z.nullable(z.string()),
  title: z.string(),
  priority: z.int().check(z.gte(1), z.lte(4)),
  makesSense: z.boolean(),
});
export type Verdict = z.infer<typeof VerdictSchema>;

const EntrySchema = z.object({
  name: z.string(),
  stamp: z.string(),
  id: z.string(),
  arrived: z.number(),
  /** The parsed note, with its text truncated to `LIMITS.orderCharacters`. */
  content: z.optional(
    z.object({
      note: NoteSchema,
      fingerprint: z.string(),
      isReport: z.boolean(),
      teeth: z.optional(z.string()),
    }),
  ),
  unreadable: z.optional(z.string()),
  oversized: z.optional(z.boolean()),
  verdict: z.optional(VerdictSchema),
  sorterFailed: z.optional(z.boolean()),
  /** The reason why the last `inbox sort` deferred the note. */
  held: z.optional(z.enum(["unreadable", "oversized", "stranger", "homeless", "no-model", "flood", "failed"])),
  detail: z.optional(z.string()),
});
export type Entry = z.infer<typeof EntrySchema>;
export type Content = NonNullable<Entry["content"]>;
export type DeferralReason = NonNullable<Entry["held"]>;

const getEntryDirectory = (ctx: Home): string => getStatePath(ctx, "inbox", "notes");
const getRecordName = (name: string): string => `${encodeFileName(name)}.json`;

export function saveEntry(ctx: Home, entry: Entry): void {
  writeRecord(`${getEntryDirectory(ctx)}/${getRecordName(entry.name)}`, entry, { durable: false });
}

/** Returns the cached entry for the file `name`, or undefined if the file changed since it was parsed. */
export function findSavedEntry(ctx: Home, name: string): Entry | undefined {
  const entry = readRecord(`${getEntryDirectory(ctx)}/${getRecordName(name)}`, EntrySchema, ignoreInvalid);
  return entry?.stamp === getFileFingerprint(getInboxPath(ctx, name)) ? entry : undefined;
}

export function deleteOrphanedEntries(ctx: Home): void {
  const expectedNames = new Set(listPendingFiles(ctx).map(getRecordName));
  for (const name of listDirectory(getEntryDirectory(ctx)))
    if (!expectedNames.has(name)) removePath(`${getEntryDirectory(ctx)}/${name}`);
}
