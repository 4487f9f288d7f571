import type { Command } from "commander";
import { getMachineSettings } from "../config/settings";
import {
  addNote,
  describeFiledNote,
  dropNotes,
  fileNote,
  listNotes,
  showNote,
  type WaitingNote,
} from "../inbox/commands";
import { LIMITS } from "../inbox/limits";
import { describeFiledNotes, describeInbox, formatAddSenderHint, getMailboxProblems } from "../inbox/status";
import { triageInbox } from "../inbox/triage";
import { formatTitle } from "../orders/format";
import { isScheduled } from "../scheduler/state";
import { MINUTE_MS } from "../system/clock";
import { UsageError } from "../system/errors";
import { formatCount, joinLines } from "../system/text";
import { defineCommand } from "./command";

const MAX_LISTED_NOTES = 20;

/** Returns standard input. Stops reading after `LIMITS.messageBytes`, so that an unbounded input is rejected too. */
async function readStandardInput(): Promise<Buffer> {
  if (process.stdin.isTTY)
    throw new UsageError('Pass the note as an argument or on standard input: mithra inbox add "shop: …"');
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount > LIMITS.messageBytes) break;
  }
  return Buffer.concat(chunks);
}

function describePendingNote({ id, origin, subject, from, why: reason }: WaitingNote): string {
  return `${id} ${reason}: ${formatTitle({ origin, title: from ? `${from}: ${subject}` : subject }, 120)}`;
}

export function registerCommands(program: Command): void {
  const inbox = program.command("inbox").description("The drop box: add, list, show, sort, file, drop");

  defineCommand(
    inbox,
    "add [text...]",
    "Add a note, or a raw message from standard input",
    async ({ ctx, args, options, maybeProject }) => {
      const text = args.join(" ");
      const bytes = args.length && text !== "-" ? Buffer.from(text) : await readStandardInput();
      const project = await maybeProject();
      const added = await addNote(ctx, bytes, options.project ? project : undefined);
      const nextStep = !added.listed
        ? `Its sender is not in mail.senders, so it stays unfiled until the user runs: mithra inbox file ${added.id}`
        : isScheduled(ctx)
          ? "The next tick files it, or: mithra inbox sort"
          : "Next: mithra inbox sort";
      return {
        json: added,
        text: added.known
          ? `This message is a duplicate of ${added.id}.`
          : `Note ${added.id} is in the drop box. ${nextStep}`,
      };
    },
  );

  defineCommand<{ all?: boolean }>(
    inbox,
    "list",
    "List the pending notes and the reason for each",
    async ({ ctx, options }) => {
      const { notes, unread } = await listNotes(ctx);
      const mailboxProblems = getMailboxProblems(ctx, ctx.now());
      const listedNotes = options.all ? notes : notes.slice(0, MAX_LISTED_NOTES);
      const omittedCount = notes.length - listedNotes.length + unread;
      const text = joinLines(
        listedNotes.map(describePendingNote),
        omittedCount && `… ${omittedCount} more: mithra inbox list --all`,
        notes.length
          ? "Next: mithra inbox file <id> --project <name>, or mithra inbox drop <id>"
          : "The drop box is empty.",
        notes.some(({ held }) => held === "stranger") &&
          `To file a sender's mail from now on: ${formatAddSenderHint(getMachineSettings(ctx).mail)}. To archive the rest: mithra inbox drop --strangers`,
        Object.values(mailboxProblems),
      );
      return { json: { notes, unread, ...mailboxProblems }, text };
    },
  ).option("--all", `list all notes (default: the first ${MAX_LISTED_NOTES})`);

  defineCommand(inbox, "show <id>", "Show a pending note", async ({ ctx, args: [id = ""] }) => {
    const note = await showNote(ctx, id);
    return { json: note, text: joinLines(`${note.id} ${note.why}`, note.text) };
  });

  defineCommand(inbox, "sort", "Fetch mail, and file the notes as proposed orders", async ({ ctx, maybeProject }) => {
    // Registers the current repository as a project if necessary.
    await maybeProject();
    const filed = await triageInbox(ctx, 2 * MINUTE_MS);
    const pendingSummary = describeInbox(ctx);
    const mailboxProblems = getMailboxProblems(ctx, ctx.now());
    const text =
      joinLines(describeFiledNotes(filed), pendingSummary, Object.values(mailboxProblems)) || "The drop box is empty.";
    return {
      json: { filed, waiting: pendingSummary, ...mailboxProblems },
      text,
      failed: mailboxProblems.problem !== undefined,
    };
  });

  defineCommand(
    inbox,
    "file <id>",
    "File a pending note in --project, the project that it names, or the current project",
    async ({ ctx, args: [id = ""], options, maybeProject }) => {
      const project = await maybeProject();
      const filed = await fileNote(ctx, id, options.project ? project : undefined, project);
      return { json: filed, text: describeFiledNote(filed) };
    },
  );

  defineCommand<{ strangers?: boolean }>(
    inbox,
    "drop [id...]",
    "Archive notes without filing them",
    async ({ ctx, args, options }) => {
      if (!args.length && !options.strangers)
        throw new UsageError("mithra inbox drop requires note ids or --strangers.");
      const dropped = await dropNotes(ctx, args, options);
      return { json: { dropped }, text: `Moved ${formatCount(dropped.length, "note")} to inbox/dropped/.` };
    },
  ).option("--strangers", "all mail from unlisted senders");
}
