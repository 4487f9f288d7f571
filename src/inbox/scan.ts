// Reads the pending files of the drop box, within the size limits.
import { closeSync, lstatSync, openSync, readSync } from "node:fs";
import type { Home } from "../storage/home";
import { getErrorCode, getErrorMessage, MithraError } from "../system/errors";
import { getFileFingerprint, ignoreMissingFile } from "../system/files";
import { hashTexts } from "../system/text";
import { getNoteFingerprint, isErrorReport } from "./error-reports";
import { LIMITS } from "./limits";
import { isRawMessage, parseNote } from "./parse";
import {
  type Entry,
  findSavedEntry,
  getInboxPath,
  getNoteId,
  listPendingFiles,
  parseNoteLabel,
  saveEntry,
} from "./store";

function readLeadingBytes(file: string, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const descriptor = openSync(file, "r");
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, 0));
  } finally {
    closeSync(descriptor);
  }
}

async function parseContent(bytes: Buffer, isMessage: boolean): Promise<Pick<Entry, "content" | "oversized">> {
  const { findDestructiveVerb } = await import("../orders/destructive-verbs/detect");
  const fullNote = await parseNote(bytes, isMessage);
  const note = { ...fullNote, text: fullNote.text.slice(0, LIMITS.textCharacters) };
  const truncationMarker = fullNote.text.length > LIMITS.orderCharacters ? "\n[cut; the rest is in the original]" : "";
  return {
    oversized: fullNote.text.length > LIMITS.textCharacters,
    content: {
      note: { ...note, text: note.text.slice(0, LIMITS.orderCharacters) + truncationMarker },
      fingerprint: getNoteFingerprint(note),
      isReport: isErrorReport(note),
      teeth: findDestructiveVerb(`${note.subject}.\n${note.text}`),
    },
  };
}

/** Parses the file `name`. Returns undefined if it was deleted, and an entry with `unreadable` if parsing fails. */
async function readEntry(ctx: Home, name: string): Promise<Entry | undefined> {
  const file = getInboxPath(ctx, name);
  const stats = ignoreMissingFile(() => lstatSync(file));
  if (!stats) return undefined;
  const label = parseNoteLabel(name);
  const arrivalKey = `${name} ${stats.ino} ${stats.mtimeMs}`;
  const tooLarge = stats.size > LIMITS.messageBytes;
  const entry: Entry = {
    name,
    stamp: getFileFingerprint(file),
    id: label?.id ?? hashTexts(arrivalKey),
    arrived: stats.mtimeMs,
  };
  try {
    if (!stats.isFile())
      throw new MithraError("it is a directory or a symbolic link; put regular files into the drop box");
    const bytes = readLeadingBytes(file, tooLarge ? LIMITS.startBytes : stats.size);
    const isMessage =
      isRawMessage(bytes) ||
      (/\.eml$/i.test(name) && (!!label || /^(from|subject):/im.test(bytes.toString("latin1", 0, 1000))));
    if (!label && isMessage) entry.id = getNoteId(bytes, arrivalKey);
    Object.assign(entry, await parseContent(bytes, isMessage));
  } catch (error) {
    entry.unreadable =
      error instanceof MithraError ? getErrorMessage(error) : `it can't be read (${getErrorCode(error) ?? "damaged"})`;
  }
  return { ...entry, oversized: entry.oversized || tooLarge || label?.cut };
}

/** Returns the pending notes, oldest first. At most `notesPerSort` new files are parsed; `unread` counts the rest. */
export async function scanInbox(ctx: Home): Promise<{ entries: Entry[]; unread: number }> {
  const entries: Entry[] = [];
  let newFileCount = 0;
  for (const name of listPendingFiles(ctx)) {
    const saved = findSavedEntry(ctx, name);
    const entry = saved ?? (newFileCount++ < LIMITS.notesPerSort ? await readEntry(ctx, name) : undefined);
    if (entry) entries.push(entry);
    if (entry && !saved && !ctx.readOnly) saveEntry(ctx, entry);
  }
  return {
    entries: entries.sort((a, b) => a.arrived - b.arrived),
    unread: Math.max(0, newFileCount - LIMITS.notesPerSort),
  };
}
