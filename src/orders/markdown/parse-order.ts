// Parses one order's text into its fields and sections.

import type { Order, Problem, Question } from "../order";
import { normalizeText, unescapeText } from "./escape";
import { FIELD_PARSERS, type FieldLine, type FieldName, isEmptyValue, PROSE_KEYS, parseFieldLine } from "./fields";
import { DONE_WHEN, listBlockEnds, listStructuralLines, parseHeading, QUESTIONS } from "./scan";

/** A field at lines `from` to `to`, exclusive. A list value can continue in bullets on the following lines. */
export interface FieldRange extends FieldLine {
  from: number;
  to: number;
}

export interface Section {
  from: number;
  to: number;
}

export interface Layout {
  /** The lines of the order, without line endings. */
  lines: string[];
  fields: FieldRange[];
  bodyFrom: number;
  doneWhen?: Section;
  questions?: Section;
}

const BULLET = /^\s*(?:[-*+•]|\d+[.)])\s+/;

function parseFieldParagraph(lines: string[], start: number): FieldRange[] {
  const fields: FieldRange[] = [];
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] as string;
    const field = parseFieldLine(line);
    const list = fields.at(-1);
    const acceptsItems = (list?.name === "files" || list?.name === "after") && (!list.value || list.to > list.from + 1);
    if (list && acceptsItems && !field?.name && BULLET.test(line)) {
      const item = line.replace(BULLET, "").trim();
      list.value += list.value && item ? `, ${item}` : item;
      list.to = index + 1;
    } else if (field && !DONE_WHEN.test(field.key)) {
      // An object spread here would account for a third of the time to parse a queue.
      const { name, key, value, before, after } = field;
      fields.push({ name, key, value, before, after, from: index, to: index + 1 });
    } else break;
  }
  return fields;
}

const METADATA_FIELDS: (FieldName | undefined)[] = [
  "goal",
  "source",
  "zone",
  "reason",
  "landed",
  "commits",
  "pr",
  "flags",
  "count",
  "recommendation",
];

/** Returns whether the field identifies its paragraph as fields. "Goal: make it faster" alone is body text. */
function isFieldParagraphMarker({ name, value }: FieldRange): boolean {
  return name !== undefined && !(METADATA_FIELDS.includes(name) && /\s/.test(value));
}

/** Returns the fields of the paragraphs after the heading, up to the first that has no known field or repeats one. */
function findFields(lines: string[]): FieldRange[] {
  const fields: FieldRange[] = [];
  for (let index = 1; ;) {
    while (index < lines.length && !lines[index]?.trim()) index++;
    const paragraph = parseFieldParagraph(lines, index);
    if (
      !paragraph.some(isFieldParagraphMarker) ||
      fields.some(({ name }) => name && paragraph.some((field) => field.name === name))
    )
      return fields;
    fields.push(...paragraph);
    index = paragraph.at(-1)?.to as number;
  }
}

/** Returns the line range of the heading at `from` and the list below it. */
function parseSection(lines: string[], from: number): Section {
  let to = from + 1;
  for (let index = to; index < lines.length && /^(\s|$|[-*+•]\s|\d+[.)]\s)/.test(lines[index] as string); index++) {
    if (/^\s*(```|~~~|<!--|#)/.test(lines[index] as string)) break;
    if (lines[index]?.trim()) to = index + 1;
  }
  return { from, to };
}

function findSections(lines: string[], bodyFrom: number): Pick<Layout, "doneWhen" | "questions"> {
  const sections: Pick<Layout, "doneWhen" | "questions"> = {};
  const body = lines.slice(bodyFrom).join("\n");
  if (!/done[ -]when|questions/i.test(body)) return sections;
  const structuralLines = listStructuralLines(body);
  const ends = new Map(listBlockEnds(body, structuralLines).map((end, index) => [structuralLines[index]?.start, end]));
  for (
    let index = bodyFrom, offset = 0, fencedTo = 0;
    index < lines.length;
    offset += (lines[index++] as string).length + 1
  ) {
    if (offset < fencedTo) continue;
    fencedTo = ends.get(offset) ?? 0;
    const line = lines[index] as string;
    if (line.length > 40) continue;
    if (DONE_WHEN.test(line.replace(/^ {0,3}#+|\*\*/g, ""))) sections.doneWhen ??= parseSection(lines, index);
    else if (/^ {0,3}#/.test(line) && QUESTIONS.test(line.replace(/^ {0,3}#+/, "")))
      sections.questions ??= parseSection(lines, index);
  }
  return sections;
}

export function parseLayout(text: string): Layout {
  const lines = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
  const fields = findFields(lines);
  const bodyFrom = fields.at(-1)?.to ?? 1;
  return { lines, fields, bodyFrom, ...findSections(lines, bodyFrom) };
}

export function getItemText(line: string): string {
  return line
    .replace(BULLET, "")
    .replace(/^\[[ xX]?\]\s*/, "")
    .trim();
}

function getSectionLines({ lines }: Layout, section: Section | undefined): string[] {
  return section ? lines.slice(section.from + 1, section.to) : [];
}

export function readDoneWhen(layout: Layout): string[] {
  const bullets = getSectionLines(layout, layout.doneWhen).filter((line) => BULLET.test(line));
  const indent = bullets[0]?.search(/\S/) ?? 0;
  return bullets
    .filter((line) => line.search(/\S/) <= indent)
    .map(getItemText)
    .filter(Boolean);
}

/** Returns each question with the index of the line after it. */
export function parseQuestions(layout: Layout): { question: Question; to: number }[] {
  const questions: { question: Question; to: number }[] = [];
  getSectionLines(layout, layout.questions).forEach((line, index) => {
    if (!line.trim()) return;
    const [, key, value = ""] =
      /^\**(q|question|recommended|option|a|answer)\**\s*:(?:\*\*(?=\s))?\s*(.*)$/is.exec(getItemText(line)) ?? [];
    const kind = key?.[0]?.toLowerCase() ?? (/^\S/.test(line) ? "q" : "");
    if (kind === "q") questions.push({ question: { question: key ? value : getItemText(line), options: [] }, to: 0 });
    const last = questions.at(-1);
    if (!last) return;
    last.to = (layout.questions as Section).from + index + 2;
    if (kind === "r") last.question.recommend = value;
    if (kind === "o") last.question.options.push(value);
    if (kind === "a" && value) last.question.answer = value;
  });
  return questions;
}

/** The values of unparsable fields, where they differ from the default. */
const INVALID_FIELD_FALLBACKS: Partial<Order> = { origin: "mail" };
const SCHEDULING_FIELDS: FieldName[] = ["status", "art", "priority", "origin", "after", "start"];

function readFields(order: Order, layout: Layout, reportProblem: (line: number, message: string) => void): void {
  const initial = { ...order };
  const seen = new Map<FieldName, string>();
  for (const { name, key, value, from } of layout.fields) {
    if (!name) {
      order.extra ??= {};
      order.extra[key] = value;
      continue;
    }
    const isDuplicate = seen.has(name) && seen.get(name) !== value;
    seen.set(name, value);
    if (!isDuplicate && (name === "title" ? !value : isEmptyValue(value))) continue;
    const parsed = isDuplicate ? undefined : FIELD_PARSERS[name].read(value);
    (order as Record<FieldName, unknown>)[name] = parsed ?? INVALID_FIELD_FALLBACKS[name] ?? initial[name];
    if (parsed !== undefined) continue;
    const message = isDuplicate ? "is given twice" : `"${value.slice(0, 40)}" must be ${FIELD_PARSERS[name].expects}`;
    reportProblem(
      from,
      `${name} ${message}${SCHEDULING_FIELDS.includes(name) && name !== "after" && name !== "start" ? `; read as ${order[name]}` : ""}`,
    );
    if (isDuplicate) order.doubt = `its ${name} is given twice`;
  }
  for (const name of PROSE_KEYS) {
    const invalid = !order[name] && layout.fields.find((field) => !field.name && field.key.toLowerCase() === name);
    if (!invalid || isEmptyValue(invalid.value)) continue;
    const { expects } = FIELD_PARSERS[name];
    reportProblem(
      invalid.from,
      `${name} "${invalid.value.slice(0, 40)}" must be ${expects}; correct it or rename the field`,
    );
    if (name === "start") order.doubt = "its start is not a valid date or time";
  }
  // Mithra always writes these fields, so only a manually written order can have a misplaced one.
  if (seen.has("created") && seen.has("status") && seen.has("origin")) return;
  for (
    let index = layout.bodyFrom;
    index < layout.lines.length && !/^ {0,3}(```|~~~)/.test(layout.lines[index] as string);
    index++
  ) {
    const { name } = parseFieldLine(layout.lines[index] as string) ?? {};
    if (!name || seen.has(name) || !SCHEDULING_FIELDS.includes(name)) continue;
    reportProblem(index, `${name} is below the body text, where it is not parsed; move it directly under the heading`);
    order.doubt = `its ${name} is below the body text`;
  }
}

/** Parses the order `text`, whose heading is at `line` of its file, and appends parse errors to `problems`. */
export function parseOrderBlock(text: string, line: number, problems: Problem[]): Order {
  const layout = parseLayout(text);
  const { id = "", title = "" } = parseHeading(layout.lines[0]?.replace(/^ *#+/, "") ?? "") ?? {};
  const order: Order = {
    id,
    title,
    status: "proposed",
    art: "dialogue",
    priority: 3,
    origin: "person",
    files: [],
    after: [],
    body: unescapeText(normalizeText(layout.lines.slice(layout.bodyFrom).join("\n"))),
    doneWhen: layout.doneWhen ? readDoneWhen(layout) : [],
    questions: layout.questions ? parseQuestions(layout).map(({ question }) => question) : [],
    line,
  };
  readFields(order, layout, (index, message) =>
    problems.push({ line: line + index, message: `${id || "order"}: ${message}` }),
  );
  order.title ||=
    order.body
      .split("\n", 1)[0]
      ?.replace(/^\s*#+\s/, "")
      .trim() ||
    Object.entries(order.extra ?? {})[0]?.join(": ") ||
    "";
  if (!id) {
    problems.push({ line, message: "this order has no id; write any word after ORDER" });
    order.doubt = "it has no id";
  }
  return order;
}
