// Formats the status of the drop box. The output never includes untrusted note text, senders or file names.

import { hasMailbox, type MailSetting } from "../config/mail";
import { getMachineSettings } from "../config/settings";
import type { Home } from "../storage/home";
import { formatTimeAgo } from "../system/clock";
import { formatCount, quoteShellWord } from "../system/text";
import type { FiledNote } from "./create-order";
import { readMailboxState } from "./fetch";
import { LIMITS } from "./limits";
import { type DeferralReason, type Entry, findSavedEntry, listPendingFiles } from "./store";

const REASON_DESCRIPTIONS: Record<DeferralReason, string> = {
  stranger: "from a sender who is not in mail.senders",
  homeless: "with no project",
  "no-model": "waiting for the classifier",
  flood: `deferred until tomorrow (${LIMITS.ordersPerDay} new orders a day is the limit)`,
  oversized: `too large (over ${LIMITS.messageBytes / 1e6} MB, or ${LIMITS.textCharacters / 1000},000 characters)`,
  unreadable: "unreadable",
  failed: "not filed",
};

export function getPendingReason(entry: Pick<Entry, "held" | "detail"> | undefined): string {
  if (!entry?.held) return "not sorted yet";
  return REASON_DESCRIPTIONS[entry.held] + (entry.detail ? ` (${entry.detail})` : "");
}

/** Returns a one-line summary of the pending notes, or undefined if there are none. */
export function describeInbox(ctx: Home): string | undefined {
  const files = listPendingFiles(ctx);
  if (!files.length) return undefined;
  const countsByReason = new Map<string, number>();
  for (const [index, name] of files.entries()) {
    const reason = index < LIMITS.waitingNotes ? getPendingReason(findSavedEntry(ctx, name)) : "more";
    countsByReason.set(reason, (countsByReason.get(reason) ?? 0) + 1);
  }
  const subcommand = countsByReason.has(getPendingReason(undefined)) ? "sort" : "list";
  const parts = [...countsByReason].map(([reason, noteCount]) => `${noteCount} ${reason}`);
  return `${formatCount(files.length, "note")} in the drop box: ${parts.join("; ")}. Next: mithra inbox ${subcommand}`;
}

/** Returns the command that adds a sender. It repeats the current `senders`, because setting a list replaces it. */
export function formatAddSenderHint({ senders = [] }: MailSetting = {}): string {
  return `mithra config mail.senders ${quoteShellWord([...senders, "<address>"].join(", "))}`;
}

/** Returns the last fetch's error as `problem`, or a message about unfetched mail as `left`. */
export function getMailboxProblems(ctx: Home, now: number): { problem?: string; left?: string } {
  const { mail } = getMachineSettings(ctx);
  const state = mail && hasMailbox(mail) ? readMailboxState(ctx, mail) : undefined;
  if (state?.problem)
    return { problem: `Mail could not be fetched (${formatTimeAgo(state.checked, now)}): ${state.problem}` };
  if (!state?.pending.length) return {};
  return {
    left: `${formatCount(state.pending.length, "more message")} left on the server until the drop box is below its limit (mithra inbox drop --strangers).`,
  };
}

/** Returns one line per order. The lines contain only ids, because sessions also read a tick's output. */
export function describeFiledNotes(filed: FiledNote[]): string[] {
  const createdOrders = new Set(filed.filter(({ copies }) => !copies).map(({ order }) => order));
  return [...new Map(filed.map(({ order, copies }) => [order, copies]))].map(
    ([order, copies]) =>
      `${createdOrders.has(order) ? "Filed" : "Counted on"} ${order}${copies ? ` (${copies} copies)` : ""}`,
  );
}
