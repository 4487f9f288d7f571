// Fetches mail and creates orders from pending notes. Each deferred note has its reason recorded.

import { assertNotWorker } from "../actors/authorization";
import type { Context } from "../actors/context";
import { hasMailbox, isListedSender, type MailSetting } from "../config/mail";
import { readMachineSettings } from "../config/settings";
import { listProjects, type Project } from "../projects/registry";
import { getErrorMessage, MithraError } from "../system/errors";
import {
  type ArchiveIndex,
  createOrderFromNote,
  type FiledNote,
  type ParsedEntry,
  recordDuplicateNote,
} from "./create-order";
import { fetchMail } from "./fetch";
import { isQuotaExhausted, recordQuotaUse } from "./limits";
import { getEntryRoute } from "./route";
import { scanInbox } from "./scan";
import {
  archiveNote,
  type DeferralReason,
  deleteOrphanedEntries,
  type Entry,
  formatArchiveName,
  listArchivedNotes,
  saveEntry,
  withInboxLock,
} from "./store";

interface TriagePass {
  ctx: Context;
  mail: MailSetting;
  projects: Project[];
  entries: Entry[];
  getArchiveIndex(): ArchiveIndex;
  /** Set once the model is unavailable; it is not called again in this pass. */
  unavailableReason?: string;
}

type Deferral = { held: DeferralReason; detail?: string };

/** Sets the verdict of `entry`. Duplicates reuse a verdict, and a failed classification is not retried. */
async function classifyEntry(pass: TriagePass, entry: ParsedEntry, candidates: Project[]): Promise<void> {
  if (entry.verdict || entry.sorterFailed) return;
  const classifiedDuplicate = pass.entries.find(
    (other) => other.content?.fingerprint === entry.content.fingerprint && (other.verdict || other.sorterFailed),
  );
  if (classifiedDuplicate)
    Object.assign(entry, { verdict: classifiedDuplicate.verdict, sorterFailed: classifiedDuplicate.sorterFailed });
  else if (pass.unavailableReason) return;
  else {
    const classification = await (await import("./classifier")).classifyNote(pass.ctx, entry.content, candidates);
    if ("unavailable" in classification) pass.unavailableReason = classification.unavailable;
    else Object.assign(entry, "verdict" in classification ? classification : { sorterFailed: true });
  }
  saveEntry(pass.ctx, entry);
}

async function triageEntry(pass: TriagePass, rawEntry: Entry): Promise<FiledNote | Deferral | undefined> {
  const { ctx, projects } = pass;
  const note = rawEntry.content?.note;
  if (note?.kind === "mail" && !isListedSender(pass.mail, note.from)) return { held: "stranger" };
  if (rawEntry.oversized) return { held: "oversized" };
  if (!note) return { held: "unreadable", detail: rawEntry.unreadable };
  const entry = rawEntry as ParsedEntry;
  const { project: routedProject, subject } = getEntryRoute(entry, projects);
  if (!routedProject && (!projects.length || (entry.held === "homeless" && (entry.verdict || entry.sorterFailed))))
    return { held: "homeless" };

  const originalId = pass.getArchiveIndex().get(entry.id);
  // A message with the same id was already filed from another source.
  if (originalId)
    return void archiveNote(ctx, entry.name, "filed", formatArchiveName(originalId, entry.id, entry.name));
  const candidates = routedProject ? [routedProject] : projects;
  const duplicate = await recordDuplicateNote(ctx, entry, candidates, pass.getArchiveIndex());
  if (duplicate) return duplicate;

  const kind = entry.content.isReport ? "reports" : "requests";
  if (isQuotaExhausted(ctx, kind)) return { held: "flood" };
  await classifyEntry(pass, entry, candidates);
  const project =
    routedProject ?? projects.find(({ name }) => name.toLowerCase() === entry.verdict?.project?.toLowerCase());
  if (!project)
    return entry.verdict || entry.sorterFailed
      ? { held: "homeless" }
      : { held: "no-model", detail: pass.unavailableReason };
  const filed = await createOrderFromNote(ctx, entry, project, subject, pass.getArchiveIndex());
  recordQuotaUse(ctx, kind);
  return filed;
}

async function triageLockedInbox(ctx: Context, mail: MailSetting): Promise<FiledNote[]> {
  if (hasMailbox(mail)) await fetchMail(ctx, mail);
  const { entries } = await scanInbox(ctx);
  let archiveIndex: ArchiveIndex | undefined;
  const pass: TriagePass = {
    ctx,
    mail,
    entries,
    projects: listProjects(ctx),
    getArchiveIndex: () => (archiveIndex ??= listArchivedNotes(ctx)),
  };
  const filed: FiledNote[] = [];
  for (const entry of entries) {
    const result = await triageEntry(pass, entry).catch(
      (error): Deferral => ({ held: "failed", detail: getErrorMessage(error) }),
    );
    if (result && "order" in result) filed.push(result);
    else if (result && (result.held !== entry.held || result.detail !== entry.detail)) {
      saveEntry(ctx, { ...entry, detail: undefined, ...result });
    }
  }
  deleteOrphanedEntries(ctx);
  return filed;
}

/** Triages the drop box and returns the filed notes. Project scope does not apply, because the caller does not author the orders. */
export async function triageInbox(ctx: Context, timeoutMs?: number): Promise<FiledNote[]> {
  assertNotWorker(ctx, "sort the drop box");
  const { values, problems } = readMachineSettings(ctx);
  // An unreadable `mail.senders` list must not be treated as absent.
  if (problems.length && !values.mail)
    throw new MithraError(`Cannot sort the drop box until the settings are fixed: ${problems[0]}`);
  return withInboxLock(ctx, () => triageLockedInbox(ctx, values.mail ?? {}), timeoutMs);
}
