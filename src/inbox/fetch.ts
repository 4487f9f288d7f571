// Downloads new mail into the drop box. A message is written to disk before its UID leaves `pending`.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getMailAccount, isListedSender, type MailSetting } from "../config/mail";
import { getStatePath, type Home } from "../storage/home";
import { DAY_MS } from "../system/clock";
import { getErrorMessage } from "../system/errors";
import { ignoreInvalid, readRecord, writeRecord } from "../system/records";
import { type Mailbox, withMailbox } from "./imap";
import { LIMITS } from "./limits";
import { getNoteId, listKnownNoteIds, listPendingFiles, writeNote } from "./store";

const MailboxStateSchema = z.object({
  /** Identifies the mailbox: user, host and IMAP folder. */
  address: z.string(),
  /** Messages older than this timestamp are never fetched. */
  since: z.number(),
  validity: z.optional(z.string()),
  /** The lowest UID that has not been seen. */
  next: z.number(),
  /** UIDs that were seen and not yet fetched. */
  pending: z.array(z.number()),
  checked: z.number(),
  problem: z.optional(z.string()),
});
export type MailboxState = z.infer<typeof MailboxStateSchema>;

const getMailboxStatePath = (ctx: Home): string => getStatePath(ctx, "inbox", "mailbox.json");
const formatMailboxAddress = ({ user, host, folder }: MailSetting): string => `${user} ${host} ${folder}`;

/** Returns the stored state of the last fetch from `mail`, or undefined before the first fetch. */
export function readMailboxState(ctx: Home, mail: MailSetting): MailboxState | undefined {
  const state = readRecord(getMailboxStatePath(ctx), MailboxStateSchema, ignoreInvalid);
  return state?.address === formatMailboxAddress(mail) ? state : undefined;
}

async function enqueueNewUids(mailbox: Mailbox, state: MailboxState): Promise<void> {
  const hasValidityChanged = state.validity !== mailbox.validity;
  const newUids = await (hasValidityChanged
    ? mailbox.listUidsSince(new Date(state.since))
    : mailbox.listUidsFrom(state.next));
  state.pending = [...(hasValidityChanged ? [] : state.pending), ...newUids];
  state.next = newUids.reduce((next, uid) => Math.max(next, uid + 1), mailbox.next || 1);
  state.validity = mailbox.validity;
}

async function fetchPending(ctx: Home, mailbox: Mailbox, mail: MailSetting, state: MailboxState): Promise<void> {
  const summaries = await mailbox.list(state.pending);
  const pending = new Set(summaries.map(({ uid }) => uid));
  const knownIds = listKnownNoteIds(ctx);
  const pendingFileCount = listPendingFiles(ctx).length;
  const fetched = { notes: 0, bytes: 0 };
  try {
    // Listed senders are fetched first, so that mail from unlisted senders cannot exhaust the limits.
    for (const isListed of [true, false]) {
      const maxNotes = Math.min(
        LIMITS.notesPerSort,
        (isListed ? LIMITS.waitingNotes : LIMITS.waitingNotesForStrangers) - pendingFileCount,
      );
      for (const { uid, size, arrived } of summaries.filter(({ from }) => isListedSender(mail, from) === isListed)) {
        if (fetched.notes >= maxNotes || fetched.bytes >= LIMITS.fetchedBytesPerSort) break;
        const isTruncated = size > LIMITS.messageBytes;
        const bytes = await mailbox.read(uid, isTruncated ? LIMITS.startBytes : LIMITS.messageBytes * 2);
        if (!bytes) continue;
        const id = getNoteId(bytes, arrived);
        if (!knownIds.has(id)) {
          writeNote(ctx, { id, cut: isTruncated }, "eml", bytes);
          knownIds.add(id);
          fetched.notes++;
          fetched.bytes += bytes.length;
        }
        pending.delete(uid);
      }
    }
  } finally {
    state.pending = [...pending];
  }
}

/** Fetches new mail. An error is stored in the returned state's `problem`. The caller must hold the inbox lock. */
export async function fetchMail(ctx: Context, mail: MailSetting): Promise<MailboxState> {
  const since = ctx.now() - LIMITS.firstFetchDays * DAY_MS;
  const previousState = readMailboxState(ctx, mail) ?? {
    address: formatMailboxAddress(mail),
    since,
    next: 1,
    pending: [],
  };
  const state: MailboxState = { ...previousState, checked: ctx.now(), problem: undefined };
  try {
    await withMailbox(getMailAccount(mail, ctx.userHome), async (mailbox) => {
      await enqueueNewUids(mailbox, state);
      if (state.pending.length) await fetchPending(ctx, mailbox, mail, state);
    });
  } catch (error) {
    state.problem = getErrorMessage(error);
  }
  writeRecord(getMailboxStatePath(ctx), state);
  return state;
}
