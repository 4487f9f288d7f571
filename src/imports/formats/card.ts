// Converts list entries to items. Kanban cards and checklist entries use the same inline markers.
import { parseCriteria } from "./criteria";
import {
  findClosedReason,
  formatMetadata,
  getTitleKey,
  type ImportProblem,
  type Item,
  joinParagraphs,
  parseDueDate,
} from "./item";
import type { ListEntry } from "./markdown-list";
import {
  applyTaskFields,
  findTitleClosedReason,
  isStruckThrough,
  type MarkdownTask,
  parseTaskFields,
} from "./task-fields";

export interface CardSyntax {
  dateTrigger: string;
  timeTrigger: string;
  /** A moment.js format, such as DD/MM/YYYY. */
  dateFormat: string;
}

export interface Card extends MarkdownTask {
  entry: ListEntry;
}

export const DEFAULT_CARD_SYNTAX: CardSyntax = { dateTrigger: "@", timeTrigger: "@@", dateFormat: "YYYY-MM-DD" };

const PRIORITY_SYMBOLS: Record<string, number> = { "🔺": 1, "⏫": 2, "🔼": 3, "🔽": 4, "⏬": 4 };
const USER_ONLY_MARKER = /\s?(?:\*\*|[*_])?\(\s?you\s?\)(?:\*\*|[*_])?:?/gi;
const DATE = String.raw`\ufe0f? ?(\d[\d./-]{5,9})`;

function createMarkerPatterns({ dateTrigger, timeTrigger }: CardSyntax): { anyMarker: RegExp; dueMarker: RegExp } {
  const time = String.raw`${RegExp.escape(timeTrigger)}\{[^{}]{1,40}\}`;
  const date = String.raw`${RegExp.escape(dateTrigger)}(?:\{([^{}]{1,40})\}|\[\[([^\[\]]{1,80})\]\]|\[([^\[\]]{1,40})\]\([^()]{1,200}\))`;
  // "#12" is a reference, not a tag.
  const tag = String.raw`(?<!\S)#(?!\d+(?!\S))[\p{L}\p{M}\p{N}\p{Extended_Pictographic}_/-]+`;
  return {
    anyMarker: new RegExp(
      String.raw`${time}|${date}|${tag}|[📅📆🗓⏳🛫✅➕❌]${DATE}|[🔺⏫🔼🔽⏬]\ufe0f?|(?<!\S)\^[a-zA-Z\d-]+$|(?<!\S)@\d{4}-\d\d-\d\d`,
      "gu",
    ),
    dueMarker: new RegExp(String.raw`^(?:(?!${time})${date}|[📅📆🗓]${DATE}|@(\d.*))$`, "u"),
  };
}

/** Converts a numeric `date` in `format` to ISO order. Returns `date` unchanged if it does not match `format`. */
function convertToIsoOrder(date: string, format: string): string {
  const parts = date.match(/^(\d+)\D(\d+)\D(\d+)$/)?.slice(1) ?? [];
  const tokens = format.match(/^(Y+|M+|D+)\W(Y+|M+|D+)\W(Y+|M+|D+)$/)?.slice(1) ?? [];
  const getPart = (unit: string): string => parts[tokens.findIndex((token) => token.startsWith(unit))] ?? "";
  const year = getPart("Y");
  const matchesFormat = year.length === tokens.find((token) => token.startsWith("Y"))?.length;
  return matchesFormat ? `${year.padStart(4, "20")}-${getPart("M")}-${getPart("D")}` : date;
}

function removeIndent(lines: string[]): string {
  const minIndent = lines.reduce((min, line) => (line.trim() ? Math.min(min, line.search(/\S/)) : min), Infinity);
  return lines
    .map((line) => line.slice(minIndent).trimEnd())
    .join("\n")
    .trim();
}

export function findCheckboxClosedReason(checkbox: string): string | undefined {
  if (/[x✓✔☑✅]/i.test(checkbox)) return "done";
  return /[-☒]/.test(checkbox) ? "cancelled" : undefined;
}

function findEntryClosedReason({ checkbox }: ListEntry, title: string): string | undefined {
  if (checkbox === undefined) return findTitleClosedReason(title);
  return findCheckboxClosedReason(checkbox) ?? (isStruckThrough(title) ? "struck through" : undefined);
}

/** Reports the open cards that are under a heading such as "Done". */
export function findStatusConflicts(cards: Card[]): ImportProblem[] {
  return cards.flatMap(({ headings, item }) => {
    if (item.closedReason || item.parentKey) return [];
    const heading = headings.findLast(({ text }) => findClosedReason(text.replace(/\(.*/, "")));
    return heading
      ? { where: item.location, message: `the item is under "${heading.text}" but unchecked, so it counts as open` }
      : [];
  });
}

/** Returns a card for each entry that satisfies `isItem`. Other entries are appended to the body of their parent. */
export function parseCards(
  entries: ListEntry[],
  isItem: (entry: ListEntry) => boolean,
  syntax: CardSyntax,
  problems: ImportProblem[],
): Card[] {
  const { anyMarker, dueMarker } = createMarkerPatterns(syntax);
  const cards: { entry: ListEntry; item: Item; trailingMarkers: string }[] = [];
  const owners = new Map<ListEntry | undefined, { item: Item; depth: number }>();
  for (const entry of entries) {
    const owner = owners.get(entry.parent);
    const parent = owner?.item;
    const line = entry.text.replace(USER_ONLY_MARKER, "").trim();
    const markers = [...line.matchAll(anyMarker)];
    let title = line;
    for (const marker of markers.toReversed()) {
      if (marker.index + marker[0].length === title.length) title = title.slice(0, marker.index).trimEnd();
    }
    const location = `line ${entry.lineNumber}`;
    const notes = removeIndent(entry.notes);
    if (!isItem(entry) || !title) {
      if (owner) {
        owners.set(entry, { item: owner.item, depth: owner.depth + 1 });
        const indent = "  ".repeat(owner.depth);
        for (const part of [entry.text && `${indent}- ${entry.text}`, notes.replace(/^(?=.)/gm, `${indent}  `)]) {
          if (part) owner.item.body += owner.item.body ? `\n${part}` : part;
        }
      } else if (isItem(entry) && (line || notes)) {
        problems.push({ where: location, message: "the item has no title and was ignored" });
      }
      continue;
    }
    const closedReason = findEntryClosedReason(entry, title);
    // The Kanban plugin appends a selected date to the card's last line.
    const date = [...markers, ...notes.matchAll(anyMarker)]
      .map(([marker]) => marker.match(dueMarker)?.slice(1).find(Boolean))
      .find(Boolean);
    const isoDate = date && convertToIsoOrder(date.replace(/^.*\|/, ""), syntax.dateFormat);
    const item: Item = {
      key: `${parent ? `${parent.key} > ` : ""}${getTitleKey(title)}`,
      location,
      title,
      body: joinParagraphs(!parent && entry.parent?.text ? `Under: ${entry.parent.text}` : "", notes),
      closedReason,
      priority: markers.map(([marker]) => PRIORITY_SYMBOLS[marker.replace("\ufe0f", "")]).find(Boolean),
      due: parseDueDate(isoDate, location, closedReason ? [] : problems),
      dependencyKeys: [],
      parentKey: parent?.key,
      isInline: parent !== undefined,
      doneWhen: [],
      isUserOnly: line !== entry.text.trim(),
    };
    cards.push({ entry, item, trailingMarkers: line.slice(title.length).trim() });
    owners.set(entry, { item, depth: 0 });
  }
  return cards.map(({ entry, item, trailingMarkers }) => {
    const text = `${entry.text}\n${item.body}`;
    const fields = parseTaskFields(item.body.split("\n"));
    applyTaskFields(item, fields, problems);
    item.doneWhen = parseCriteria(fields.criteria).open;
    item.body = joinParagraphs(item.body, formatMetadata({ Marks: trailingMarkers }));
    return { entry, item, fields, text, headings: entry.headings, listNumber: entry.listNumber };
  });
}
