// The operations on individual notes: add, list, show, file and drop.

import { assertNotWorker } from "../actors/authorization";
import type { Context } from "../actors/context";
import { isListedSender } from "../config/mail";
import { getMachineSettings } from "../config/settings";
import { fenceUntrustedText } from "../orders/format";
import { listProjects, type Project } from "../projects/registry";
import { ensureHome } from "../storage/home";
import { formatTimestamp } from "../system/clock";
import { getErrorMessage, MithraError } from "../system/errors";
import { createRandomId, matchesPartialId } from "../system/text";
import {
  createOrderFromNote,
  describeNote,
  type FiledNote,
  type ParsedEntry,
  recordDuplicateNote,
} from "./create-order";
import { LIMITS } from "./limits";
import { parseNote, truncateLine } from "./parse";
import { getEntryRoute } from "./route";
import { scanInbox } from "./scan";
import { getPendingReason } from "./status";
import {
  archiveNote,
  type DeferralReason,
  deleteOrphanedEntries,
  type Entry,
  formatArchiveName,
  getInboxPath,
  getNoteId,
  listArchivedNotes,
  listKnownNoteIds,
  withInboxLock,
  writeNote,
} from "./store";

/** A pending note. `subject`, `from` and `file` are untrusted text. */
export interface WaitingNote {
  id: string;
  untrusted: true;
  origin: "mail" | "inbox";
  subject: string;
  from: string;
  file: string;
  arrived: string;
  /** The project that the note is routed to. */
  project?: string;
  held?: DeferralReason;
  why: string;
}

export interface AddNoteResult {
  id: string;
  /** True if a message with the same id was received before. */
  known: boolean;
  listed: boolean;
}

export async function addNote(ctx: Context, bytes: Buffer, project?: Project): Promise<AddNoteResult> {
  assertNotWorker(ctx, "leave a note");
  if (bytes.length > LIMITS.messageBytes) {
    throw new MithraError(`The note is larger than ${LIMITS.messageBytes / 1e6} MB. Send it without its attachments.`);
  }
  const { kind, from } = await parseNote(bytes).catch((error) => {
    throw new MithraError(`The note was not added: ${getErrorMessage(error)}.`);
  });
  const id = getNoteId(bytes, createRandomId(16));
  const isKnown = listKnownNoteIds(ctx).has(id);
  ensureHome(ctx);
  if (!isKnown) writeNote(ctx, { id, project: project?.name }, kind === "mail" ? "eml" : "txt", bytes);
  return { id, known: isKnown, listed: kind === "text" || isListedSender(getMachineSettings(ctx).mail ?? {}, from) };
}

function toWaitingNote(ctx: Context, entry: Entry, projects: Project[]): WaitingNote {
  const note = entry.content?.note;
  return {
    id: entry.id,
    untrusted: true,
    origin: note?.kind === "mail" ? "mail" : "inbox",
    subject: note?.subject ?? truncateLine(entry.name, 100),
    from: note?.from ?? "",
    file: getInboxPath(ctx, entry.name),
    arrived: formatTimestamp(entry.arrived),
    project: note && getEntryRoute(entry as ParsedEntry, projects).project?.name,
    held: entry.held,
    why: getPendingReason(entry),
  };
}

/** Returns the pending notes, oldest first and unlisted senders last. `unread` counts the files beyond the scan limit. */
export async function listNotes(ctx: Context): Promise<{ notes: WaitingNote[]; unread: number }> {
  assertNotWorker(ctx, "read the drop box");
  const { entries, unread } = await scanInbox(ctx);
  const projects = listProjects(ctx);
  const notes = entries.map((entry) => toWaitingNote(ctx, entry, projects));
  return { notes: notes.sort((a, b) => Number(a.held === "stranger") - Number(b.held === "stranger")), unread };
}

function findEntry(entries: Entry[], idPrefix: string): Entry {
  const matches = entries.filter(({ id, name }) => matchesPartialId(id, idPrefix) || name === idPrefix);
  const [entry] = matches;
  if (!entry) throw new MithraError(`No note ${idPrefix} is in the drop box. See: mithra inbox list`);
  if (matches.some(({ id }) => id !== entry.id))
    throw new MithraError(`${idPrefix} matches several notes. Use a longer id prefix.`);
  return entry;
}

/** Returns the note that matches `idPrefix`, with its `text` fenced as untrusted. */
export async function showNote(ctx: Context, idPrefix: string): Promise<WaitingNote & { text: string }> {
  assertNotWorker(ctx, "read the drop box");
  const entry = findEntry((await scanInbox(ctx)).entries, idPrefix);
  const view = toWaitingNote(ctx, entry, listProjects(ctx));
  return { ...view, text: fenceUntrustedText(entry.content ? describeNote(entry.content) : view.subject, view.origin) };
}

/** `duplicate` is set if the order existed already. */
type FilingResult = FiledNote & { duplicate?: true };

/**
 * Creates an order from the note that matches `idPrefix`, ignoring its deferral reason, and archives its duplicates.
 * The project is `requestedProject`, else the one that the note names, else `currentProject`.
 */
export function fileNote(
  ctx: Context,
  idPrefix: string,
  requestedProject?: Project,
  currentProject?: Project,
): Promise<FilingResult> {
  assertNotWorker(ctx, "file a note");
  return withInboxLock(ctx, async () => {
    const { entries } = await scanInbox(ctx);
    const found = findEntry(entries, idPrefix);
    if (!found.content)
      throw new MithraError(`${found.id} can't be filed: ${found.unreadable}. Or run: mithra inbox drop ${found.id}`);
    const entry = found as ParsedEntry;
    const archiveIndex = listArchivedNotes(ctx);
    const route = getEntryRoute(entry, listProjects(ctx));
    const project = requestedProject ?? route.project ?? currentProject;
    if (!project)
      throw new MithraError(`${entry.id} names no project. Run: mithra inbox file ${entry.id} --project <name>`);
    const duplicate = await recordDuplicateNote(ctx, entry, [project], archiveIndex);
    let filed = duplicate ?? (await createOrderFromNote(ctx, entry, project, route.subject, archiveIndex));
    const isDuplicate = (other: Entry): other is ParsedEntry =>
      other !== entry &&
      other.content?.fingerprint === entry.content.fingerprint &&
      other.content.note.from === entry.content.note.from &&
      getEntryRoute(other as ParsedEntry, listProjects(ctx)).project?.id === route.project?.id;
    for (const copy of entries.filter(isDuplicate))
      filed = (await recordDuplicateNote(ctx, copy, [project], archiveIndex)) ?? filed;
    deleteOrphanedEntries(ctx);
    return { ...filed, note: entry.id, ...(duplicate && { duplicate: true }) };
  });
}

export function describeFiledNote({ order, copies, duplicate }: FilingResult): string {
  const copyCount = copies ? ` (${copies} copies)` : "";
  return duplicate
    ? `Counted as a duplicate of ${order}${copyCount}. No order was created.`
    : `Filed ${order}${copyCount}. It is proposed, and never runs unattended.`;
}

/** Moves the notes that match `idPrefixes` to inbox/dropped/ and returns their ids. `strangers` adds unlisted senders' notes. */
export function dropNotes(ctx: Context, idPrefixes: string[], { strangers = false } = {}): Promise<string[]> {
  assertNotWorker(ctx, "drop a note");
  return withInboxLock(ctx, async () => {
    const { entries } = await scanInbox(ctx);
    const requestedIds = idPrefixes.map((idPrefix) => findEntry(entries, idPrefix).id);
    const selected = entries.filter(({ id, held }) => requestedIds.includes(id) || (strangers && held === "stranger"));
    for (const { id, name } of selected) archiveNote(ctx, name, "dropped", formatArchiveName(id, id, name));
    deleteOrphanedEntries(ctx);
    return selected.map(({ id }) => id);
  });
}
