// Read-only IMAP access: the IMAP folder is opened with EXAMINE, and bodies are fetched with PEEK.

import { readFileSync } from "node:fs";
import type { ImapFlow } from "imapflow";
import type { MailAccount } from "../config/mail";
import { getErrorCode, getErrorMessage, MithraError } from "../system/errors";

export interface MessageSummary {
  uid: number;
  size: number;
  from: string;
  /** The time at which the server received the message. */
  arrived: string;
}

export interface Mailbox {
  /** The UIDVALIDITY value. Stored UIDs are invalid once it changes. */
  validity: string;
  /** The UIDNEXT value, which is greater than every existing UID. */
  next: number;
  listUidsSince(day: Date): Promise<number[]>;
  listUidsFrom(uid: number): Promise<number[]>;
  /** Returns the summaries of the messages in `uids` that still exist. */
  list(uids: number[]): Promise<MessageSummary[]>;
  /** Returns the first `maxBytes` bytes of message `uid`, or undefined if it was deleted. */
  read(uid: number, maxBytes: number): Promise<Buffer | undefined>;
}

async function runPasswordCommand(command: string, timeoutMs: number): Promise<string> {
  const { spawnSync } = await import("node:child_process");
  const { status, stdout, error } = spawnSync("/bin/sh", ["-c", command], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    timeout: timeoutMs,
    killSignal: "SIGKILL",
  });
  const password = stdout?.split(/\r?\n/)[0];
  if (status === 0 && password) return password;
  // The error omits the command and its output, because either may contain the password.
  const failure = error ? "timed out" : status === 0 ? "printed nothing" : `failed (exit ${status})`;
  throw new MithraError(
    `The command in mail.passwordCommand ${failure}. It must print the password without prompting.`,
  );
}

const MICROSOFT_HOST = /(^|\.)(office365|office|outlook|hotmail|live)\.(com|us)$/i;

/** Describes a rejected login. `responseCode` is the server's response code as in RFC 5530. */
export function describeLoginFailure(
  responseCode: unknown,
  { host, user }: Pick<MailAccount, "host" | "user">,
): string {
  if (["UNAVAILABLE", "INUSE", "LIMIT", "SERVERBUG"].includes(`${responseCode}`)) {
    return `${host} cannot process the login at the moment (${responseCode}). The next fetch tries again.`;
  }
  if (MICROSOFT_HOST.test(host)) {
    return `${host} requires OAuth, which Mithra does not support. Forward the mail to a mailbox that accepts a password.`;
  }
  if (responseCode === "EXPIRED")
    return `The password for ${user} at ${host} has expired. Renew it with your provider.`;
  if (responseCode === "CONTACTADMIN") return `${host} refused the login of ${user}. Contact its administrator.`;
  return `${host} refused the password for ${user}. Check mail.user and mail.passwordCommand.`;
}

/** Describes `error` without the server's response text, which is untrusted and would reach the briefing. */
function describeError(error: unknown, { host, port, user, folder }: MailAccount): string {
  const code = getErrorCode(error) ?? "";
  const { authenticationFailed, serverResponseCode, mailboxMissing, tlsFailed } = error as Record<string, unknown>;
  if (authenticationFailed) return describeLoginFailure(serverResponseCode, { host, user });
  if (mailboxMissing) return `${host} has no folder ${folder}. Check mail.folder.`;
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
    return `The certificate of ${host} can't be trusted (${code}). For a private authority, name its file in mail.ca.`;
  }
  if (tlsFailed || code.startsWith("ERR_SSL")) return `${host}:${port} offers no TLS. Check mail.port.`;
  return `${host}:${port} returned no valid response (${code || "connection lost"}). Check mail.host, mail.port and the network.`;
}

async function openMailbox(client: ImapFlow, folder: string): Promise<Mailbox> {
  await client.connect();
  const { uidValidity, uidNext } = await client.mailboxOpen(folder, { readOnly: true });
  const searchUids = async (query: object): Promise<number[]> => {
    const uids = await client.search(query, { uid: true });
    if (!Array.isArray(uids)) throw new Error("the search failed");
    return uids;
  };
  // imapflow returns no messages on a closed connection, which is indistinguishable from deleted messages.
  const fetchMessages: ImapFlow["fetchAll"] = async (...args) => {
    const found = await client.fetchAll(...args);
    if (!client.usable) throw new Error("the connection was lost");
    return found;
  };
  return {
    validity: `${uidValidity}`,
    next: uidNext,
    listUidsSince: (since) => searchUids({ since }),
    // `n:*` always includes the last message, even when its UID is below n.
    listUidsFrom: async (first) => (await searchUids({ uid: `${first}:*` })).filter((uid) => uid >= first),
    async list(uids) {
      const summaries: MessageSummary[] = [];
      for (let start = 0; start < uids.length; start += 500) {
        const query = { envelope: true, size: true, internalDate: true };
        for (const found of await fetchMessages(uids.slice(start, start + 500), query, { uid: true })) {
          const from = found.envelope?.from?.[0]?.address ?? "";
          summaries.push({ uid: found.uid, size: found.size ?? 0, from, arrived: `${Number(found.internalDate)}` });
        }
      }
      return summaries;
    },
    read: async (uid, maxLength) =>
      (await fetchMessages([uid], { source: { start: 0, maxLength } }, { uid: true })).find(({ source }) => source)
        ?.source,
  };
}

/** Connects over TLS and runs `callback`. Each response times out after `timeoutMs`, the session after ten times that. */
export async function withMailbox<T>(
  account: MailAccount,
  callback: (mailbox: Mailbox) => Promise<T>,
  timeoutMs = 20_000,
): Promise<T> {
  let ca: Buffer | undefined;
  try {
    ca = account.ca ? readFileSync(account.ca) : undefined;
  } catch (error) {
    throw new MithraError(`The file in mail.ca can't be read: ${getErrorMessage(error)}`);
  }
  const password = await runPasswordCommand(account.passwordCommand, timeoutMs);
  const { ImapFlow } = await import("imapflow");
  const client = new ImapFlow({
    host: account.host,
    port: account.port,
    secure: !account.starttls,
    doSTARTTLS: account.starttls || undefined,
    // Set explicitly, so that NODE_TLS_REJECT_UNAUTHORIZED cannot disable certificate verification.
    tls: { ca, rejectUnauthorized: true },
    auth: { user: account.user, pass: password },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
  // The pending command also rejects, and reports the error.
  client.on("error", () => {});
  const deadline = setTimeout(() => client.close(), timeoutMs * 10);
  try {
    return await callback(await openMailbox(client, account.folder));
  } catch (error) {
    const isLocal =
      error instanceof MithraError ||
      getErrorCode(error) === "ENOSPC" ||
      (error as NodeJS.ErrnoException).path !== undefined;
    throw isLocal ? error : new MithraError(describeError(error, account));
  } finally {
    if (client.usable) await client.logout().catch(() => {});
    clearTimeout(deadline);
    client.close();
  }
}
