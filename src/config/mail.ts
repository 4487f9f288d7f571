// The `mail` setting: the mailbox to fetch, and the senders whose mail may become orders.

import { expandPath } from "../storage/home";
import { MithraError } from "../system/errors";
import { splitList } from "../system/globs";

export interface MailSetting {
  host?: string;
  port?: string;
  user?: string;
  passwordCommand?: string;
  folder?: string;
  ca?: string;
  starttls?: string;
  senders?: string[];
}

const FIELD_PATTERNS: Record<keyof MailSetting, RegExp> = {
  host: /^[\w.:-]+$/,
  port: /^[1-9]\d{0,4}$/,
  user: /\S/,
  passwordCommand: /\S/,
  folder: /\S/,
  ca: /\S/,
  starttls: /^(true|false)$/,
  senders: /^[^\s@<>]*@[^\s@<>*]+$/,
};

export const MAIL_KEYS = Object.keys(FIELD_PATTERNS) as (keyof MailSetting)[];

export const MAIL_SETTING_DESCRIPTION =
  "a map of host, port (a number), user, passwordCommand, folder, ca, starttls (true or false) " +
  "and senders (addresses, or @domain), and never a password; set one part with mithra config mail.<part> <value>";

export function findMailKey(input: string): keyof MailSetting | undefined {
  const normalizedKey = input.toLowerCase().replace(/[-_ ]/g, "");
  return MAIL_KEYS.find((field) => field.toLowerCase() === normalizedKey);
}

/** Normalizes `Sam <sam@example.com>` to its address, and `example.com` or `*@example.com` to `@example.com`. */
function parseSender(input: string): string {
  const address = (input.match(/<(.+)>/)?.[1] ?? input).trim().toLowerCase();
  return /^[^@\s]+\.\w+$/.test(address) ? `@${address}` : address.replace(/^\*@/, "@");
}

export function parseMailSetting(raw: unknown): MailSetting | undefined {
  if (typeof raw !== "object" || raw === null || Array.isArray(raw)) return undefined;
  const mail: Record<string, string | string[]> = {};
  for (const [input, value] of Object.entries(raw)) {
    const field = findMailKey(input);
    if (value === null || value === undefined) continue;
    const items: unknown[] = field === "senders" ? [value].flat() : [value];
    if (!field || !items.every((item) => typeof item === "string")) return undefined;
    const parsed = field === "senders" ? items.flatMap((item) => splitList(item)).map(parseSender) : `${value}`.trim();
    if (![parsed].flat().every((item) => FIELD_PATTERNS[field].test(item))) return undefined;
    mail[field] = parsed;
  }
  return mail;
}

export function hasMailbox(mail: MailSetting): boolean {
  return (mail.host ?? mail.user ?? mail.passwordCommand) !== undefined;
}

export function getMailAccount(mail: MailSetting, userHome: string): MailAccount {
  const { host, user, passwordCommand, folder } = mail;
  if (!host || !user || !passwordCommand) {
    const missingKey = !host ? "host" : !user ? "user" : "passwordCommand";
    throw new MithraError(`mail.${missingKey} is not set. Run: mithra config mail.${missingKey} <value>`);
  }
  // There is no default: INBOX of a personal mailbox would copy private mail to a directory that agents can read.
  if (!folder) {
    throw new MithraError(
      "mail.folder is not set, and all mail in it would be copied into the drop box. For a dedicated address, run: mithra config mail.folder INBOX. For a personal mailbox, set it to a folder that a mail filter fills.",
    );
  }
  const starttls = mail.starttls ? mail.starttls === "true" : mail.port === "143";
  const port = Number(mail.port ?? (starttls ? 143 : 993));
  return { host, port, user, passwordCommand, folder, starttls, ca: mail.ca && expandPath(mail.ca, userHome) };
}

/** Returns the mailbox's own addresses. An iCloud login may omit the domain, and is valid at all of Apple's domains. */
export function listOwnAddresses({ host = "", user = "" }: MailSetting): string[] {
  const login = user.toLowerCase();
  if (login.includes("@")) return [login];
  const isICloud = /(^|\.)mail\.(me|icloud)\.com$/i.test(host);
  return login && isICloud ? ["icloud.com", "me.com", "mac.com"].map((domain) => `${login}@${domain}`) : [];
}

/**
 * Returns whether `from` is in `mail.senders` or is the mailbox's own address. Without a mailbox and a sender list,
 * every sender is listed, because only a local user can then add mail to the drop box.
 */
export function isListedSender(mail: MailSetting, from: string): boolean {
  if (!mail.senders?.length && !hasMailbox(mail)) return true;
  const address = from.toLowerCase();
  const variants = [address, address.replace(/\+[^@]*@/, "@"), address.replace(/^.*@/, "@")];
  return [...(mail.senders ?? []), ...listOwnAddresses(mail)].some(
    (listed) => listed.includes("@") && variants.includes(listed),
  );
}

export interface MailAccount {
  host: string;
  port: number;
  user: string;
  /** A shell command that prints the password on its first line. */
  passwordCommand: string;
  folder: string;
  /** The path of a private certificate authority's certificate. */
  ca?: string;
  /** Whether to upgrade a plaintext connection. The connection fails if the server does not support STARTTLS. */
  starttls: boolean;
}
