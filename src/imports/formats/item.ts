// The format-independent item that every parser returns, and the field parsers that they share.
import { formatLocalDate, parseDate } from "../../system/clock";

export interface Item {
  /** The item's id in the source. Merges can duplicate an id, so it is not necessarily unique. */
  key: string;
  /** Distinguishes two items that received the same id at different times. */
  createdDate?: string;
  /** The file, line or id that locates the item in the source. */
  location: string;
  title: string;
  body: string;
  /** The reason why the item is not open, such as "done". */
  closedReason?: string;
  priority?: number;
  due?: string;
  /** The keys of the items that this item depends on. */
  dependencyKeys: string[];
  /** The keys of the items that precede this item in a plan. Unlike a dependency, one that closes a cycle is ignored. */
  predecessorKeys?: string[];
  /** Describes blockers that are not items of the source. */
  externalBlockers?: string[];
  /** The source marks the item as blocked, with or without naming a blocker. */
  isBlocked?: boolean;
  parentKey?: string;
  /** The item exists only inside its parent, as a nested checkbox does, and closes with it. */
  isInline?: boolean;
  doneWhen: string[];
  isUserOnly?: boolean;
  /** The heading above the item, which may name a project. */
  heading?: string;
}

/** A value or line that could not be parsed with certainty. The property names are keys of the JSON output. */
export interface ImportProblem {
  where: string;
  message: string;
}

/** The Markdown elements that can represent items. */
export const LAYOUTS = ["checkboxes", "bullets", "headings", "paragraphs", "tables", "lines"] as const;
export type Layout = (typeof LAYOUTS)[number];

export interface ParseResult {
  items: Item[];
  problems: ImportProblem[];
  /** The layout that a Markdown file was parsed with. */
  layout?: Layout;
  /** The other layouts that produce different items. */
  alternativeLayouts?: Layout[];
}

/** Returns a string or number as trimmed text, and any other value as an empty string. */
export function toText(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? `${value}`.replace(/\r\n?/g, "\n").trim() : "";
}

/** Returns an array, a single value or a comma-separated string as an array of non-empty strings. */
export function toList(value: unknown): string[] {
  return (Array.isArray(value) ? value : toText(value).split(",")).map(toText).filter(Boolean);
}

/** Returns the record's title, or the first line of its description if it has none. */
export function getRecordTitle({ title, description }: Record<string, unknown>): string {
  return toText(title) || (toText(description).split("\n", 1)[0] ?? "");
}

/** Returns a copy of an object with lowercase keys without separators (`duedate`), or undefined for other values. */
export function normalizeKeys(value: unknown): Record<string, unknown> | undefined {
  if (!value || typeof value !== "object" || Array.isArray(value)) return undefined;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name.toLowerCase().replace(/(?!^_)[\s_-]/g, ""), field]),
  );
}

/** Returns the objects in the array `value` with normalized keys. */
export function listRecords(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.map(normalizeKeys).filter((record) => record !== undefined) : [];
}

/** Returns only the letters and digits of `value`, in lowercase. */
export function normalizeWord(value: unknown): string {
  return toText(value)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Returns the key of an item that has no id. It is hashed into `source` fields, so it must not change. */
export function getTitleKey(title: string): string {
  return title.normalize("NFC").toLowerCase().replace(/\s+/g, " ").slice(0, 500);
}

export const DRAFT_REASON = "a draft";

const CLOSED_STATUSES: [reason: string, pattern: RegExp][] = [
  ["done", /^(done|completed?|closed|finished|resolved)$/],
  ["cancelled", /^(cancell?ed|wontdo|wontfix|dropped|rejected|abandoned)$/],
  ["deleted", /^(deleted|tombstone)$/],
  ["archived", /^archived$/],
  [DRAFT_REASON, /^draft$/],
];

/** Returns the reason why `status` counts as closed. An unknown status is open. */
export function findClosedReason(status: unknown): string | undefined {
  const word = normalizeWord(status);
  return CLOSED_STATUSES.find(([, pattern]) => pattern.test(word))?.[0];
}

export function isBlockedStatus(status: unknown): boolean {
  return normalizeWord(status).startsWith("blocked");
}

const PRIORITY_PATTERNS = [
  /^(critical|urgent|highest|blocker|p?0)$/,
  /^(high|p?1)$/,
  /^(medium|med|normal|p?2)$/,
  /^(low|lowest|p?[34])$/,
];

/** Converts a priority name to 1–4. Other tools number their priorities from 0. */
export function findPriority(name: unknown): number | undefined {
  const word = normalizeWord(name);
  return PRIORITY_PATTERNS.findIndex((pattern) => pattern.test(word)) + 1 || undefined;
}

/** Parses a priority and adds an unknown one to `problems`. `scale` lists the source's priorities, highest first. */
export function parsePriority(
  value: unknown,
  where: string,
  problems: ImportProblem[],
  scale: string[] = [],
): number | undefined {
  const word = normalizeWord(value);
  if (!word || word === "none") return undefined;
  const names = scale.map(normalizeWord);
  const index = names.indexOf(word);
  if (index >= 0 && !names.every((name) => findPriority(name) && !/\d/.test(name))) {
    return 1 + Math.round((3 * index) / Math.max(1, names.length - 1));
  }
  const priority = findPriority(word);
  if (!priority) problems.push({ where, message: `priority "${toText(value)}" is unknown and was not set` });
  return priority;
}

/** Parses a due date as YYYY-MM-DD and adds an invalid or ambiguous one to `problems`. */
export function parseDueDate(value: unknown, where: string, problems: ImportProblem[]): string | undefined {
  const text = toText(value);
  // A UTC timestamp is converted to the local date, unless it is a date with midnight appended.
  const timeMs = /T(?!00:00)[\d:.]+Z$/.test(text) ? Date.parse(text) : Number.NaN;
  const due = Number.isNaN(timeMs) ? parseDate(text) : formatLocalDate(timeMs);
  if (text && !due) {
    problems.push({ where, message: `due date "${text}" is invalid or ambiguous and was not set; use YYYY-MM-DD` });
  }
  return due;
}

/** Formats `content` under a bold label. Returns an empty string if there is no content. */
export function formatSection(name: string, content: string | string[]): string {
  const text = Array.isArray(content) ? content.map((entry) => `- ${entry}`).join("\n") : content;
  return text && `**${name}**\n\n${text}`;
}

/** Formats the non-empty source fields that have no equivalent in an order as one line. */
export function formatMetadata(fields: Record<string, unknown>): string {
  return Object.entries(fields)
    .filter(([, value]) => toList(value).length)
    .map(([name, value]) => `${name}: ${toList(value).join(", ")}`)
    .join(" · ");
}

export function joinParagraphs(...paragraphs: (string | undefined)[]): string {
  return paragraphs.filter(Boolean).join("\n\n");
}
