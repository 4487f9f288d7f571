// Parses manually written field lines: any letter case and spacing, as list items or in bold.
import { formatTimestamp, parseDate } from "../../system/clock";
import { splitList } from "../../system/globs";
import { ARTS, type Fields, ORIGINS, STATUSES } from "../order";
import { formatRepeat, parseRepeat } from "../recurrence";
import { formatStart, parseStart } from "../start-time";

export type FieldName = keyof Fields;

interface FieldParser<T> {
  read(value: string): T | undefined;
  /** Describes the valid values. Error messages print it after "must be". */
  expects: string;
}

/** Returns `value` without surrounding quotes, emphasis markers and trailing periods. */
function stripDecoration(value: string): string {
  return value.replace(/^["'`*_“„]+/, "").replace(/(?<!["'`*_”“.])["'`*_”“.]+$/, "");
}

function createEnumParser<T extends string>(values: readonly T[]): FieldParser<T> {
  return {
    read: (value) =>
      values.find((candidate) => candidate === value) ??
      values.find((candidate) => candidate === stripDecoration(value).toLowerCase()),
    expects: `one of ${values.join(", ")}`,
  };
}

const PRIORITY_WORDS = ["p0|0|now|urgent|critical|highest", "high", "medium|normal", "low|lowest|some ?day"];

function parsePriority(value: string): number | undefined {
  if (/^[1-4]$/.test(value)) return Number(value);
  const word = stripDecoration(value.replace(/ \([^()]*\)$/, ""));
  return (
    PRIORITY_WORDS.findIndex((words, index) => new RegExp(`^(p? ?${index + 1}(\\.0)?|${words})$`, "i").test(word)) +
      1 || undefined
  );
}

function parseTimestamp(value: string): string | undefined {
  if (/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.test(value)) return value;
  const [, day = stripDecoration(value), time = "00:00", zone = "Z"] =
    stripDecoration(value).match(/^(.+?)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?(?:UTC)?$/i) ?? [];
  const parsed = Date.parse(`${parseDate(day)}T${time}${zone.toUpperCase()}`);
  return Number.isNaN(parsed) ? undefined : formatTimestamp(parsed);
}

export function isEmptyValue(value: string): boolean {
  return /^(|-|–|—|none|n\/a|null|\[\])$/i.test(value);
}

function parseItems(value: string): string[] {
  const items = splitList(value.replace(/^\[([^[\]]*)\]$/, "$1"));
  return items.map((item) => item.replace(/^(["'`])(.*)\1$/, "$2"));
}

function parseId(value: string): string {
  return stripDecoration(value).replace(/^(order\s+)?#?/i, "");
}

const textParser: FieldParser<string> = { read: (value) => value, expects: "text" };
const idListParser: FieldParser<string[]> = {
  read: (value) => parseItems(value.replaceAll(";", ",")).flatMap((id) => parseId(id).split(/\s+(?:and\s+)?#?/)),
  expects: "ids",
};
const timestampParser: FieldParser<string> = { read: parseTimestamp, expects: "a time such as 2027-01-04T09:12:40Z" };

/** The parser of each field, in serialization order. */
export const FIELD_PARSERS: { [Name in FieldName]-?: FieldParser<NonNullable<Fields[Name]>> } = {
  title: textParser,
  status: createEnumParser(STATUSES),
  art: createEnumParser(ARTS),
  priority: { read: parsePriority, expects: "1 (now) to 4 (some day)" },
  origin: createEnumParser(ORIGINS),
  created: timestampParser,
  closed: timestampParser,
  due: { read: (value) => parseDate(stripDecoration(value)), expects: "a date such as 2027-01-31" },
  start: {
    read: (value) => {
      const start = parseStart(stripDecoration(value));
      return start && formatStart(start);
    },
    expects: "a date or time such as 2027-01-31 or 2027-01-31 22:00",
  },
  repeat: {
    read: (value) => {
      const recurrence = parseRepeat(stripDecoration(value));
      return recurrence && formatRepeat(recurrence);
    },
    expects: "daily, weekly, monthly, a weekday, or a number of days such as 3d",
  },
  files: { read: parseItems, expects: "globs" },
  after: idListParser,
  awaits: idListParser,
  epic: { read: parseId, expects: "an id" },
  // A manually written "Goal: make it faster" must not be parsed as a goal id.
  goal: { read: (value) => value.match(/^[\w-]+$/)?.[0], expects: "a goal's id; write other text below an empty line" },
  source: textParser,
  zone: textParser,
  reason: textParser,
  landed: textParser,
  commits: textParser,
  pr: textParser,
  flags: textParser,
  count: { read: (value) => (/^\d+$/.test(value) ? Number(value) : undefined), expects: "a number" },
  recommendation: textParser,
};

/** Keys that differ from their field's name, so that a user's own `reason:` or `recommendation:` line is never overwritten. */
const STORED_KEYS: Partial<Record<FieldName, string>> = { reason: "held", recommendation: "skip-recommendation" };

/** Returns the key of the field `name` in the file. */
export function getFieldKey(name: FieldName): string {
  return STORED_KEYS[name] ?? name;
}

const FIELD_NAMES_BY_KEY = new Map<string, FieldName>([
  ...(Object.keys(FIELD_PARSERS) as FieldName[]).map((name): [string, FieldName] => [getFieldKey(name), name]),
  ["prio", "priority"],
  ["deadline", "due"],
  ["duedate", "due"],
  ["dependson", "after"],
  ["blockedby", "after"],
]);

/** The fields whose keys also begin ordinary sentences, as in "Start: with the header". */
export const PROSE_KEYS = ["start", "repeat"] as const satisfies FieldName[];

/** Returns whether a line with the key `name` is the user's own text, which no patch may overwrite. */
function isProseValue(name: FieldName, value: string): boolean {
  return PROSE_KEYS.some((key) => key === name) && !FIELD_PARSERS[name].read(value);
}

export interface FieldLine {
  /** Undefined for an unrecognized field. */
  name?: FieldName;
  key: string;
  /** The line is `before + value + after`. */
  before: string;
  value: string;
  after: string;
}

const FIELD_LINE =
  /^(\s{0,8}(?:[-*+•]\s{1,8})?(\*\*|__|[*_`])?([^\s\d:：=*_`#>[\]<(\\"'|~-][^:：=*`/.,!?]{0,23}?)(\2)?\s{0,16}[:：=])(.*)$/s;

/** Returns the parts of `line`, or undefined if it is not a field line. `line` must not include its line ending. */
export function parseFieldLine(line: string): FieldLine | undefined {
  const [, start, emphasis, rawKey, closingEmphasis, rest] = FIELD_LINE.exec(line) ?? [];
  if (start === undefined || rawKey === undefined || rest === undefined) return undefined;
  const key = rawKey.trim();
  // Bold closes after the colon (**key:** value) or at the end (**key: value**).
  const openEmphasis = emphasis && !closingEmphasis ? emphasis : "";
  const inner = openEmphasis && rest.startsWith(openEmphasis) ? rest.slice(openEmphasis.length) : rest;
  const trimmed = inner.trim();
  const value =
    openEmphasis && inner === rest && trimmed.endsWith(openEmphasis)
      ? trimmed.slice(0, -openEmphasis.length).trim()
      : trimmed;
  const keyName = FIELD_NAMES_BY_KEY.get(key) ?? FIELD_NAMES_BY_KEY.get(key.toLowerCase().replace(/[\s_-]/g, ""));
  const name = keyName && !isProseValue(keyName, value) ? keyName : undefined;
  if (!name && (/^[^\s*_`]/.test(rest) || key.split(" ").length > 3)) return undefined;
  const index = line.length - inner.trimStart().length;
  return { name, key, before: line.slice(0, index), value, after: line.slice(index + value.length) };
}

export function formatFieldValue(value: string | number | string[]): string {
  const formatted = Array.isArray(value) ? value.join(", ") : `${value}`;
  // A list in brackets would be parsed as a YAML sequence and lose its brackets.
  return Array.isArray(value) && /^\[[^[\]]*\]$/.test(formatted) ? `\`${value.join("`, `")}\`` : formatted;
}
