// Patches one order's text. Each change rewrites only the affected lines.
import { collapseWhitespace } from "../../system/text";
import type { Fields, Question } from "../order";
import { escapeText, normalizeText, unescapeText } from "./escape";
import { FIELD_PARSERS, type FieldName, formatFieldValue, getFieldKey, parseFieldLine } from "./fields";
import { getItemText, type Layout, parseLayout, parseQuestions, readDoneWhen, type Section } from "./parse-order";

/** A change to an order. A field that is set to undefined or to an empty list is removed. */
export interface OrderPatch extends Partial<Fields> {
  /** Replaces the text. Done-when items stay unless the new text has its own; questions always stay. */
  body?: string;
  /** `body` is an edited copy of the whole text: sections that it lacks are removed, and its questions replace the stored ones. */
  isWholeBody?: boolean;
  /** A paragraph to add to the text. */
  note?: string;
  doneWhen?: string[];
  ask?: Question;
  /** Answers the question at this index. */
  answer?: { index: number; text: string };
}

export function detectLineEnding(text: string): string {
  return text.match(/\r\n?|\n/)?.[0] ?? "\n";
}

function splitLinesWithEndings(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

/** Replaces lines `from` to `to`, exclusive. */
function spliceLines(text: string, from: number, to: number, newLines: string[], eol: string): string {
  const lines = splitLinesWithEndings(text);
  const head = lines.slice(0, from).join("");
  const lastLineEnding = to > from ? (lines[to - 1]?.match(/[\r\n]*$/)?.[0] ?? eol) : eol;
  const middle = newLines.length ? (/[\r\n]$/.test(head) ? "" : eol) + newLines.join(eol) + lastLineEnding : "";
  return head + middle + lines.slice(to).join("");
}

/** Returns the index after the last non-blank line before `limit`. */
function findTextEnd({ lines }: Layout, limit = lines.length): number {
  return lines.slice(0, limit).findLastIndex((line) => line.trim()) + 1;
}

function getHeadingLevel(text: string): number {
  return text.match(/#+/)?.[0].length ?? 2;
}

function setField(text: string, name: FieldName, value: Fields[FieldName], eol: string): string {
  const { fields, lines, bodyFrom } = parseLayout(text);
  const formatted = value === undefined ? "" : collapseWhitespace(formatFieldValue(value));
  const [first, ...duplicates] = fields.filter((field) => field.name === name);
  if (!first) {
    // A blank line prevents a first body line such as "Bug: it stutters" from being parsed as a field.
    const separator = !fields.length && lines[1]?.trim() ? [""] : [];
    return formatted
      ? spliceLines(text, bodyFrom, bodyFrom, [`${getFieldKey(name)}: ${formatted}`, ...separator], eol)
      : text;
  }
  const { from, to, before, value: previous, after } = first;
  const remainingLines = splitLinesWithEndings(text);
  for (const duplicate of duplicates) remainingLines.fill("", duplicate.from, duplicate.to);
  const line = /\s$|[:=]$/.test(before) && previous && to === from + 1 ? before : `${before.trimEnd()} `;
  return spliceLines(remainingLines.join(""), from, to, formatted ? [line + formatted + after] : [], eol);
}

/** Replaces the whole text below the fields with `body`. A line that is unchanged keeps its bytes, so its sections stay sections. */
function replaceBody(text: string, body: string, eol: string): string {
  const layout = parseLayout(text);
  const end = Math.max(layout.bodyFrom, findTextEnd(layout));
  const start = layout.lines.findIndex((line, index) => index >= layout.bodyFrom && line.trim());
  const escapeLines = (source: string): string[] =>
    source.trim() ? escapeText(source, getHeadingLevel(text)).split("\n") : [];
  const storedLines = start < 0 ? [] : layout.lines.slice(start, end);
  // Both versions are compared escaped, so a line that the edit moved into or out of a code fence counts as changed.
  const oldLines = escapeLines(unescapeText(storedLines.join("\n")));
  const newLines = escapeLines(body);
  if (!newLines.length) return spliceLines(text, layout.bodyFrom, end, [], eol);
  if (start < 0) return spliceLines(text, layout.bodyFrom, end, ["", ...newLines], eol);
  const storedByEscaped = Map.groupBy(storedLines, (_, index) => oldLines[index]);
  const restoredLines = newLines.map((line, index) =>
    // An escape on the first line prevents its paragraph from being read as fields.
    index === 0 && line.startsWith("\\") && parseFieldLine(line.slice(1))
      ? line
      : (storedByEscaped.get(line)?.shift() ?? line),
  );
  return spliceLines(
    text,
    start,
    end,
    start === layout.bodyFrom && newLines[0] !== oldLines[0] ? ["", ...restoredLines] : restoredLines,
    eol,
  );
}

function setBody(text: string, body: string, eol: string): string {
  const layout = parseLayout(text);
  const getSectionLines = (section?: Section): string[] =>
    section ? layout.lines.slice(section.from, section.to) : [];
  if (layout.questions) {
    // A body that still contains the stored questions keeps its section order.
    const replaced = replaceBody(text, body, eol);
    const newLayout = parseLayout(replaced);
    const [oldQuestions, newQuestions] = [layout, newLayout].map((version) =>
      JSON.stringify(parseQuestions(version).map(({ question }) => question)),
    );
    if (newLayout.questions && oldQuestions === newQuestions) {
      const index = findTextEnd(newLayout, newLayout.questions.from);
      const keptItems = layout.doneWhen && !newLayout.doneWhen ? ["", ...getSectionLines(layout.doneWhen)] : [];
      return spliceLines(replaced, index, index, keptItems, eol);
    }
  }
  // A body copied from `mithra show` can contain the questions section.
  const escapedBody = escapeText(
    normalizeText(body).replace(unescapeText(getSectionLines(layout.questions).join("\n")), ""),
    getHeadingLevel(text),
  );
  const keepsItems = !parseLayout(`## ORDER\n\n${escapedBody}`).doneWhen;
  const parts = [
    escapedBody ? escapedBody.split("\n") : [],
    keepsItems ? getSectionLines(layout.doneWhen) : [],
    getSectionLines(layout.questions),
  ];
  const newLines = parts.flatMap((part) => (part.length ? ["", ...part] : []));
  return spliceLines(text, layout.bodyFrom, Math.max(layout.bodyFrom, findTextEnd(layout)), newLines, eol);
}

function addNote(text: string, note: string, eol: string): string {
  const layout = parseLayout(text);
  const index = findTextEnd(layout, Math.min(layout.doneWhen?.from ?? Infinity, layout.questions?.from ?? Infinity));
  // Quoted, so that no line of it can be a field, a heading or a fence.
  return spliceLines(
    text,
    index,
    index,
    [
      "",
      ...normalizeText(note)
        .split("\n")
        .map((line) => `> ${line}`.trimEnd()),
    ],
    eol,
  );
}

function setDoneWhen(text: string, items: string[], eol: string): string {
  const layout = parseLayout(text);
  const { lines, doneWhen } = layout;
  const previous = doneWhen ? lines.slice(doneWhen.from + 1, doneWhen.to) : [];
  const bullets = items
    .map(collapseWhitespace)
    .map((item) => previous.find((line) => getItemText(line) === item) ?? `- [ ] ${item}`);
  if (doneWhen)
    return spliceLines(
      text,
      items.length ? doneWhen.from + 1 : findTextEnd(layout, doneWhen.from),
      doneWhen.to,
      bullets,
      eol,
    );
  const index = findTextEnd(layout, layout.questions?.from);
  return items.length ? spliceLines(text, index, index, ["", "### Done when", ...bullets], eol) : text;
}

/** Appends those of `items` that the done-when section of `text` lacks. The section must exist. */
function appendDoneWhen(text: string, items: string[], eol: string): string {
  const layout = parseLayout(text);
  const existing = readDoneWhen(layout);
  const end = layout.doneWhen?.to as number;
  const bullets = items.map(collapseWhitespace).flatMap((item) => (existing.includes(item) ? [] : `- [ ] ${item}`));
  return spliceLines(text, end, end, bullets, eol);
}

/** Returns whether `after` has a done-when item that `before` lacks. */
function hasNewDoneWhen(before: string, after: string): boolean {
  const oldItems = readDoneWhen(parseLayout(before));
  return readDoneWhen(parseLayout(after)).some((item) => !oldItems.includes(item));
}

function addQuestion(text: string, { question, recommend, options, answer }: Question, eol: string): string {
  const layout = parseLayout(text);
  const details = [
    recommend && `recommended: ${recommend}`,
    ...options.map((option) => `option: ${option}`),
    answer && `answer: ${answer}`,
  ];
  const newLines = [
    `- Q: ${collapseWhitespace(question)}`,
    ...details.flatMap((detail) => (detail ? `  - ${collapseWhitespace(detail)}` : [])),
  ];
  const index = layout.questions?.to ?? findTextEnd(layout);
  return spliceLines(text, index, index, layout.questions ? newLines : ["", "### Questions", ...newLines], eol);
}

export function patchBlock(block: string, change: OrderPatch, eol = detectLineEnding(block)): string {
  let text = block;
  for (const name of Object.keys(FIELD_PARSERS) as FieldName[])
    if (name in change) text = setField(text, name, change[name], eol);
  if (change.body !== undefined) text = (change.isWholeBody ? replaceBody : setBody)(text, change.body, eol);
  if (change.note) text = addNote(text, change.note, eol);
  if (change.doneWhen) {
    // Items that the same change wrote into the body are kept.
    const shouldAppend = change.body !== undefined && hasNewDoneWhen(block, text);
    text = (shouldAppend ? appendDoneWhen : setDoneWhen)(text, change.doneWhen, eol);
  }
  if (change.ask) text = addQuestion(text, change.ask, eol);
  const index = change.answer && parseQuestions(parseLayout(text))[change.answer.index]?.to;
  return index
    ? spliceLines(text, index, index, [`  - answer: ${collapseWhitespace(change.answer?.text ?? "")}`], eol)
    : text;
}

/** Returns `block` with `id` in its heading. */
export function replaceBlockId(block: string, oldId: string, id: string): string {
  const index = block.indexOf(oldId, block.search(/order/i) + "order".length);
  return block.slice(0, index) + id + block.slice(index + oldId.length);
}

/** Returns `block` without its questions, and with its done-when items unchecked. */
export function resetBlockProgress(block: string): string {
  const layout = parseLayout(block);
  const { doneWhen, questions } = layout;
  const unchecked = splitLinesWithEndings(block)
    .map((line, index) =>
      doneWhen && index > doneWhen.from && index < doneWhen.to ? line.replace(/^(\s*\S+\s+)\[x\]/i, "$1[ ]") : line,
    )
    .join("");
  if (!questions) return unchecked;
  return spliceLines(unchecked, findTextEnd(layout, questions.from), questions.to, [], detectLineEnding(block));
}

export function createBlock(id: string, change: OrderPatch, eol = "\n"): string {
  return patchBlock(`## ORDER ${id}${eol}`, change, eol);
}

/** Returns the line endings to append to `text` so that it ends with a blank line. */
export function getBlockSeparator(text: string, eol: string): string {
  const end = text.slice(-4).replace(/\r\n?/g, "\n");
  return !text.replace("\uFEFF", "") || end.endsWith("\n\n") ? "" : end.endsWith("\n") ? eol : eol + eol;
}
