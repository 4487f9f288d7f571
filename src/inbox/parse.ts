// Parses a raw mail message or a text file into a plain-text note.

import * as z from "zod/mini";
import { MithraError } from "../system/errors";
import { isText } from "../system/files";
import { removeInvisibleCharacters } from "../system/invisible-characters";
import { collapseWhitespace, truncateText } from "../system/text";

/** A decoded message whose fields are not yet sanitized or validated. */
export interface Mail {
  subject: string;
  from: string;
  recipients: string[];
  text: string;
  attachments: string[];
  /** True if the headers mark the message as automatically generated. */
  automatic: boolean;
  /** Messages that were forwarded as attachments. */
  forwarded: Mail[];
}

const PARSER_OPTIONS = {
  skipTextToHtml: true,
  skipImageLinks: true,
  keepCidLinks: true,
  maxHtmlLengthToParse: 2_000_000,
};
const RECIPIENT_HEADERS = new Set(["to", "cc", "delivered-to", "x-original-to"]);
const MAX_FORWARD_DEPTH = 2;

async function parseMail(raw: Buffer, depth = 0): Promise<Mail> {
  const { simpleParser } = await import("mailparser");
  const mail = await simpleParser(raw, PARSER_OPTIONS);
  // mailparser converts HTML to text only if it is the entire message, not if there is also an attachment.
  const body =
    mail.text?.trim() || !mail.html
      ? mail
      : await simpleParser(`Content-Type: text/html; charset=utf-8\n\n${mail.html}`, PARSER_OPTIONS);
  if (body.textConversionError) throw body.textConversionError;
  const getHeader = (name: string): string => mail.headerLines.find(({ key }) => key === name)?.line ?? "";
  const messages = mail.attachments.filter(({ contentType }) => contentType === "message/rfc822").slice(0, 5);
  return {
    subject: mail.subject ?? "",
    from: mail.from?.value[0]?.address ?? "",
    recipients: mail.headerLines
      .filter(({ key }) => RECIPIENT_HEADERS.has(key))
      .flatMap(({ line }) => line.split(/[\s<>,;:"]+/).filter((word) => word.includes("@"))),
    text: body.text ?? "",
    attachments: mail.attachments.map(
      ({ filename, contentType, size }) => `${filename ?? contentType} (${size} bytes)`,
    ),
    automatic: /:\s*auto-/i.test(getHeader("auto-submitted")) || getHeader("x-cron-env") !== "",
    forwarded:
      depth < MAX_FORWARD_DEPTH ? await Promise.all(messages.map(({ content }) => parseMail(content, depth + 1))) : [],
  };
}

export const NoteSchema = z.object({
  kind: z.enum(["mail", "text"]),
  /** The subject, or the first line of a note without one. */
  subject: z.string(),
  text: z.string(),
  from: z.string(),
  recipients: z.array(z.string()),
  attachments: z.array(z.string()),
  automatic: z.boolean(),
});
export type Note = z.infer<typeof NoteSchema>;

const TRANSPORT_HEADER = /^(received: from |return-path:|delivered-to:|message-id:\s*<|mime-version:)/im;
const REPLY_PREFIXES = /^((re|fwd?|wg|aw|rv|tr)\s?:\s*)+/i;
const NO_SUBJECT = /^[([<](no subject|kein betreff|ohne betreff|sin asunto)[)\]>]$/i;
const FORWARD_SEPARATOR =
  /^[-_> ]*(begin forwarded message|forwarded message|original message|weitergeleitete nachricht)/im;
const DEVICE =
  "(iphone|ipad|android|galaxy|samsung|pixel|huawei|blackberry|outlook|mail|gmail|yahoo|proton|(smart|mobile )?phone)";
const PHONE_SIGNATURE = new RegExp(
  `^(sent (from|with|via) (my )?${DEVICE}.{0,40}|get outlook for .{0,60}|von meinem .{0,40} gesendet\\.?|enviado desde mi .{0,30}|envoyé de mon .{0,30})$`,
  "i",
);

export function truncateLine(text: string, maxLength: number): string {
  return truncateText(collapseWhitespace(removeInvisibleCharacters(text.slice(0, maxLength * 20))), maxLength);
}

/** Returns true if `bytes` starts with mail headers, even without From or with a malformed line, so mail is never treated as a local note. */
export function isRawMessage(bytes: Buffer): boolean {
  const start = bytes.toString("utf8", 0, 65_536).replace(/^\ufeff?(From [^\s:].*\r?\n)?/, "");
  const [headers = ""] = start.split(/\r?\n\r?\n/, 1);
  return (
    /^[!-9;-~]+:/.test(headers) &&
    (TRANSPORT_HEADER.test(headers) || (/^from:.*@/im.test(headers) && /^(to|subject|date):/im.test(headers)))
  );
}

function removeSignature(text: string): string {
  const lines = text.split("\n").filter((line) => !PHONE_SIGNATURE.test(line.trim()));
  const delimiterIndex = lines.lastIndexOf("-- ");
  const trailingText = lines
    .slice(delimiterIndex + 1)
    .join("\n")
    .trim();
  // Some mail clients insert the signature above a forwarded message, which must be preserved.
  const isSignature =
    delimiterIndex >= 0 && trailingText.split("\n").length <= 8 && !FORWARD_SEPARATOR.test(trailingText);
  return (isSignature ? lines.slice(0, delimiterIndex) : lines).join("\n");
}

function normalizeBlankLines(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function getMailText(mail: Mail): string {
  const forwarded = mail.forwarded.map(
    (inner) =>
      `Forwarded message\nFrom: ${truncateLine(inner.from, 200)}\nSubject: ${truncateLine(inner.subject, 300)}\n\n${getMailText(inner)}`,
  );
  return normalizeBlankLines([removeSignature(removeInvisibleCharacters(mail.text)), ...forwarded].join("\n\n"));
}

function extractSubjectLine(text: string): string {
  const [line = ""] = text.split("\n", 1);
  return FORWARD_SEPARATOR.test(line)
    ? (text.match(/^[> ]*(?:subject|betreff): (.+)/im)?.[1] ?? line)
    : line.replace(/^(#+|subject:) /i, "");
}

async function parseMailNote(bytes: Buffer): Promise<Note> {
  const raw = bytes.subarray(bytes.toString("utf8", 0, 3) === "\ufeff" ? 3 : 0);
  const mail = await parseMail(raw).catch(() => {
    throw new MithraError("it is malformed, or too deeply nested to be read as mail");
  });
  const text = getMailText(mail);
  const attachments = mail.attachments.slice(0, 20).map((name) => truncateLine(name, 150));
  const subjects = [mail.subject, extractSubjectLine(text), attachments.join(", ")];
  return {
    kind: "mail",
    subject:
      subjects
        .map((line) => truncateLine(line, 300).replace(REPLY_PREFIXES, "").replace(NO_SUBJECT, ""))
        .find(Boolean) ?? "",
    text,
    from: truncateLine(mail.from, 200).toLowerCase(),
    recipients: mail.recipients.slice(0, 50),
    attachments,
    automatic: mail.automatic,
  };
}

function parseTextNote(bytes: Buffer): Note {
  if (!isText(bytes) || /^(\{\\rtf|%PDF-)/.test(bytes.toString("latin1", 0, 5))) {
    throw new MithraError("it is not plain UTF-8 text; convert it to UTF-8 text");
  }
  const text = normalizeBlankLines(removeInvisibleCharacters(bytes.toString()));
  const subject = truncateLine(extractSubjectLine(text), 300);
  return { kind: "text", subject, text, from: "", recipients: [], attachments: [], automatic: false };
}

/** Parses `bytes` as a note. Throws a `MithraError` if the content is empty, binary or malformed. */
export async function parseNote(bytes: Buffer, isMessage = isRawMessage(bytes)): Promise<Note> {
  const note = isMessage ? await parseMailNote(bytes) : parseTextNote(bytes);
  if (!note.subject) throw new MithraError("it is empty");
  return note;
}
