// Detects error reports, and computes fingerprints that are equal for duplicates of one report.
import { hashTexts } from "../system/text";
import type { Note } from "./parse";

type NoteText = Pick<Note, "subject" | "text" | "from" | "automatic" | "attachments">;

/** Matches a stack frame. */
const STACK_FRAME =
  /^[ \t>]*(at .{1,300}(:\d+\)?|\(Native Method\))$|file ".{1,300}", line \d|\S{1,300}\.rb:\d+:in )/im;
const TRACE_PATTERNS = [
  STACK_FRAME,
  /: (command not found|No such file or directory|Permission denied|No space left on device)$/m,
  /Traceback \(most recent call last\)|^panic: |panicked at |Segmentation fault|Unhandled(Promise)?Rejection/m,
  /\b[A-Z]\w{1,60}(Error|Exception)(:| in | at )/,
  /^.{0,60}\b(ERROR|FATAL|CRITICAL)\b/m,
  /^(error|fatal( error)?|uncaught \w+|exception):/im,
];
const ALERT_PATTERNS = [
  /\b[A-Z]\w{1,60}(Error|Exception)\b|\b(ALERT|ALARM|FIRING|DOWN|FAILED)\b/,
  /(^|: |\] |\[)(error( report)?|exception|alert|fatal|critical|crash( report)?|incident|fehler)\s?[:\]]/i,
  /\b(is|are|went) down\b|\b(run|build|job|backup|deploy(ment)?|check|pipeline) (has )?failed\b/i,
  /\b(http|error|status|returns?) 5\d\d\b|\b5\d\d (errors?|internal|bad gateway|service unavailable)\b/i,
];
const FAILURE_KEYWORDS =
  /\b(errors?|exceptions?|fail(ed|ing|ures?)|crash(ed)?|down|timed out|timeout|unreachable|alerts?)\b/i;
const RECOVERY = /^\W*(resolved|recovered|fixed|ok)\b|\b(is (back )?up|back to normal|no errors|0 errors)\b/i;
const AUTOMATED_SENDER = /^(no-?reply|do-?not-?reply|alerts?|notifications?|monitor(ing)?|sentry|errors?|cron|root)\b/;
const REQUEST =
  /^([^:]{1,40}: )?(please|pls|can you|could you|fix|add|make|show|change|improve|remove|rename|handle|log|refund|cancel|delete|resend|retry|look|investigate|write|document|update|bitte|por favor)\b/i;

function getLeadingText({ subject, text }: NoteText): string {
  return `${subject}\n${text.slice(0, 20_000)}`;
}

export function isErrorReport(note: NoteText): boolean {
  if (RECOVERY.test(note.subject)) return false;
  if (REQUEST.test(note.subject))
    return TRACE_PATTERNS.some((trace) => trace.test(note.text.slice(0, 20_000).replace(note.subject, "")));
  if ((note.automatic || AUTOMATED_SENDER.test(note.from)) && FAILURE_KEYWORDS.test(note.subject)) return true;
  return (
    ALERT_PATTERNS.some((pattern) => pattern.test(note.subject)) ||
    TRACE_PATTERNS.some((trace) => trace.test(getLeadingText(note)))
  );
}

/** Matches numbers that identify an error: an HTTP status, an exit or error code, or a source line. */
const IDENTIFYING_NUMBERS =
  /\b(?:http|status|code|errno|error|exit|signal|sqlstate|returned|line)[ :=]{1,3}\d{1,5}\b(?![-:.]\d)|\b[45]\d\d (?:internal|bad|not found|forbidden|unauthorized|service|gateway|too many)|\.[a-z]{1,5}:\d+|\b(?:ts|ora-|e|cs)\d{3,5}\b/g;

/** Matches host names such as db1 and web-2, whose digits must not be masked in a subject. */
const HOST_NAMES = /\b(?![0-9a-f]{6})[a-z]{2,12}-?\d{1,2}\b/g;

/** Matches values that vary between duplicates of one report, such as dates, ids and counters. */
const VARIABLE_PATTERNS = [
  /\b(mon|tue|wed|thu|fri|sat|sun)(day|sday|nesday|rsday|urday)?\b/g,
  /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?(?= \d)/g,
  /\b[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{1,100}/g,
  /(?<=https?:\/\/[^\s?]{1,300})\?\S+/g,
  /\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g,
  /(?<=(?:\b|_)(?:id|requestid|traceid|token|commit)"? ?[:=] ?"?)[\w-]+/g,
  /(?<=\()[a-f]{7}(?=\))|\b(?=[a-f]{0,40}\d)(0x)?[0-9a-f]{6,}\b|\b(?=(?:[a-z_]{0,40}\d){2})\w{10,}/g,
  /\d+( ?[ap]\.?m\b\.?|st\b|nd\b|rd\b|th\b)?/g,
  /(?<=# )(new )?(time|event|error|user|occurrence|second|minute|hour|day)s?\b/g,
];

/** Matches request metadata lines (user, host, URL). They are ignored in a report that has a stack trace. */
const REQUEST_METADATA =
  /^[ \t>*•-]{0,12}(browser|user(name)?|user[ _-]agent|client|device|os|ip|geo|locale|url|uri|path|referr?er|request|transaction|release|revision|server(_name)?|host(name)?|http_\w{1,40}|remote_\w{1,20}|query_string|path_info)([._ ]\w{1,20})? ?[:=] .*/gm;

function maskVariableParts(report: string): string {
  const [subject = "", ...body] = report.split("\n");
  const text = STACK_FRAME.test(report) ? `${subject}\n${body.join("\n").replace(REQUEST_METADATA, "")}` : report;
  const masked = VARIABLE_PATTERNS.reduce((rest, pattern) => rest.replace(pattern, "#"), text).replace(
    /#[#\s.,:/+-]*/g,
    "#",
  );
  return `${masked}\n${text.match(IDENTIFYING_NUMBERS) ?? ""}\n${text.split("\n", 1)[0]?.match(HOST_NAMES) ?? ""}`;
}

/** Returns a hash that is equal for duplicates of one error report. Other notes are hashed with their numbers unmasked. */
export function getNoteFingerprint(note: NoteText): string {
  const shouldMask = isErrorReport(note) && !REQUEST.test(note.subject);
  const text = `${note.subject}\n${note.text}\n${note.attachments.join()}`.toLowerCase();
  return hashTexts((shouldMask ? maskVariableParts(text) : text).replace(/\s+/g, " "));
}
