// Parses a Markdown file into headings, list entries and paragraph lines.

import { createItemCounter } from "../limits";
import { type ImportProblem, normalizeWord } from "./item";
import { iterateLines } from "./source-file";

export interface Heading {
  lineNumber: number;
  level: number;
  text: string;
  parent?: Heading;
  /** A thematic break (`***`) directly precedes the heading. */
  followsBreak: boolean;
  /** The first paragraph line of the section, if it precedes every list. */
  leadLine?: string;
  /** The lines up to the next heading of any level, without comments. */
  lines: string[];
}

export interface TextLine {
  lineNumber: number;
  text: string;
  indent: number;
  /** The enclosing headings, outermost first. */
  headings: Heading[];
}

export interface ListEntry extends TextLine {
  /** The number of an entry in an ordered list. */
  listNumber?: string;
  /** The text between the brackets, or undefined if the entry has no checkbox. */
  checkbox?: string;
  /** The entry's continuation lines, without nested entries. */
  notes: string[];
  parent?: ListEntry;
  /** The line that introduces the list, if it is bold or ends with a colon. */
  label?: string;
}

export interface Outline {
  headings: Heading[];
  entries: ListEntry[];
  /** The lines of paragraphs and tables. */
  textLines: TextLine[];
  problems: ImportProblem[];
}

const BULLET = /^(?:[-*+•–]|(\d{1,9})[.)])(?:\s+|$|(?=\[[ xX]?\]))|^-(?=\p{L})/u;
export const CHECKBOX = /^\\?\[(\s{0,3}[xX✓✔✅]?\s{0,3}|[-/><?!*~])\\?\](?![(:]|\[[^[])\s*|^([☐☑☒])\ufe0f?\s*/;
const ATX_HEADING = /^(#{1,6})(?:\s+|$)(.*)|^(#{2,6})(\p{L}.*)/u;
/** Matches a bold title and the text after it, but not a label such as `**Priority:**`. */
export const BOLD_TITLE = /^\*\*([^*]{2,200}[^*:])\*\*(?!:)(.*)/;
export const BOLD_TITLE_LEVEL = 7;
const ARCHIVE_HEADING = /^(archived?|archives|archiv|archivo|archivado)(tasks|items|done|old)?[q\d]*$/;

export function isArchiveHeading({ text }: Heading): boolean {
  return ARCHIVE_HEADING.test(normalizeWord(text.split(/[(:–—]| - /, 1)[0]));
}

/** Removes comments from `line`. `initialCloser` and the returned `closer` are the delimiter that ends an open comment. */
function stripComments(line: string, initialCloser: string | undefined): { text: string; closer?: string } {
  let closer = initialCloser;
  let text = "";
  let start = 0;
  for (const { 0: delimiter, index } of line.matchAll(closer ? /<!--|-->|%%/g : /`[^`]*`|<!--|-->|%%/g)) {
    if (closer === delimiter) {
      closer = undefined;
      start = index + delimiter.length;
    } else if (!closer && (delimiter === "<!--" || delimiter === "%%")) {
      const expectedCloser = delimiter === "%%" ? delimiter : "-->";
      // An opening delimiter in the middle of a line is literal text unless the same line closes it.
      if (index > line.search(/\S/) && line.lastIndexOf(expectedCloser) <= index) break;
      text += line.slice(start, index);
      closer = expectedCloser;
    }
  }
  return { text: closer ? text : text + line.slice(start), closer };
}

export function getIndentWidth(line: string): number {
  const whitespace = line.match(/^\s*/)?.[0] ?? "";
  return [...whitespace].reduce((width, character) => (character === "\t" ? width + 4 - (width % 4) : width + 1), 0);
}

/**
 * Parses `text`, which starts after `lineOffset` lines of its file. Throws `ItemLimitError` as soon as a limit is exceeded.
 * With `promoteBoldTitles`, the bold start of a paragraph is a heading of `BOLD_TITLE_LEVEL`.
 */
export function parseOutline(text: string, lineOffset: number, { promoteBoldTitles = false } = {}): Outline {
  const outline: Outline = { headings: [], entries: [], textLines: [], problems: [] };
  const countEntry = createItemCounter();
  let headings: Heading[] = [];
  let entryStack: ListEntry[] = [];
  let fence: { delimiter: string; lineNumber: number; owner?: ListEntry } | undefined;
  let comment: { closer: string; lineNumber: number } | undefined;
  let label: string | undefined;
  let followsBreak = false;
  let previousLine = "";
  let lastBulletLineNumber = 0;

  const addHeading = (lineNumber: number, level: number, title: string): void => {
    countEntry(false);
    headings.at(-1)?.lines.pop();
    const ancestors = headings.filter((ancestor) => ancestor.level < level);
    const text = title.replace(/\s#+$/, "").trim();
    const heading = { lineNumber, level, text, parent: ancestors.at(-1), followsBreak, lines: [] };
    outline.headings.push(heading);
    headings = [...ancestors, heading];
    entryStack = [];
    label = undefined;
  };

  const addTextLine = (lineNumber: number, content: string, indent: number): void => {
    countEntry(false);
    const heading = headings.at(-1);
    if (heading && outline.entries.at(-1)?.headings.at(-1) !== heading) heading.leadLine ??= content;
    if (/(^|\s)\[ \]/.test(content) && !content.startsWith("|")) {
      outline.problems.push({ where: `line ${lineNumber}`, message: "the checkbox is not in a list and was ignored" });
    }
    outline.textLines.push({ lineNumber, text: content, indent, headings });
    label = content.length <= 60 && /:[*_]*$|^\*\*[^*]+\*\*$/.test(content) ? content : undefined;
    entryStack = [];
  };

  for (const { line, lineNumber: relativeLineNumber, nextOffset } of iterateLines(text)) {
    const lineNumber = lineOffset + relativeLineNumber;
    const followsText = previousLine.trim() !== "";
    const startsWithBullet = BULLET.test(line.trim());
    previousLine = line;
    if (startsWithBullet) lastBulletLineNumber = lineNumber;
    // A code block inside a list entry ends with that entry.
    if (fence?.owner && startsWithBullet && getIndentWidth(line) <= fence.owner.indent) fence = undefined;
    if (fence) {
      fence.owner?.notes.push(line);
      headings.at(-1)?.lines.push(line);
      if (line.trim().startsWith(fence.delimiter) && /^(`+|~+)$/.test(line.trim())) fence = undefined;
      continue;
    }
    const visible = stripComments(line, comment?.closer);
    comment = visible.closer ? { closer: visible.closer, lineNumber: comment?.lineNumber ?? lineNumber } : undefined;
    const unquoted = visible.text.replace(/^ {0,3}>(?: ?>){0,9} ?(?=\s*(?:[-*+]|\d+[.)]) +\[)/, "");
    const content = unquoted.trim();
    headings.at(-1)?.lines.push(unquoted.trimEnd());
    if (!content) {
      if (!line.trim()) entryStack.at(-1)?.notes.push("");
      continue;
    }
    const indent = getIndentWidth(unquoted);
    const owner = entryStack.findLast((entry) => entry.indent < indent);
    const [bullet = "", listNumber] = content.match(BULLET) ?? [];
    const checkboxMatch = content.slice(bullet.length).match(CHECKBOX);
    const atxMatch = owner ? undefined : content.match(ATX_HEADING);
    const fenceDelimiter = content.match(/^(`{3,}(?=[^`]*$)|~{3,})/)?.[0];
    const isBreak = !owner && /^([-*_=])\1+$/.test(content.replaceAll(" ", ""));
    const nextLineStart = text.slice(nextOffset, nextOffset + 300);
    const underline =
      owner || bullet || checkboxMatch ? undefined : nextLineStart.match(/^ {0,3}(={2,}|-{2,})[ \t]*(\n|$)/)?.[1];

    if (fenceDelimiter) {
      fence = { delimiter: fenceDelimiter, lineNumber, owner };
      owner?.notes.push(line);
    } else if (atxMatch) {
      addHeading(lineNumber, (atxMatch[1] ?? atxMatch[3] ?? "").length, atxMatch[2] ?? atxMatch[4] ?? "");
    } else if (isBreak) {
      headings.at(-1)?.lines.pop();
      entryStack = [];
      label = undefined;
    } else if (underline && !/^\*\*[^*]{1,30}(:\*\*|\*\*:)/.test(content)) {
      addHeading(lineNumber, underline.startsWith("=") ? 1 : 2, content);
    } else if (bullet || checkboxMatch) {
      // An indent of one space does not nest.
      entryStack = entryStack.filter((entry) => entry.indent + 1 < indent);
      const entry: ListEntry = {
        lineNumber,
        indent,
        listNumber,
        checkbox: checkboxMatch ? (checkboxMatch[1] ?? checkboxMatch[2] ?? "").trim() : undefined,
        text: content.slice(bullet.length + (checkboxMatch?.[0].length ?? 0)),
        notes: [],
        parent: entryStack.at(-1),
        headings,
        label,
      };
      countEntry(entry.checkbox === "" && !entry.parent && !headings.some(isArchiveHeading));
      outline.entries.push(entry);
      entryStack.push(entry);
    } else if (owner) {
      owner.notes.push(visible.text);
    } else if (entryStack.length && followsText && !/^(\*\*|\|)|^[\p{L} ]{1,30}:$/u.test(content)) {
      entryStack.at(-1)?.notes.push(content);
    } else if (promoteBoldTitles && !followsText && BOLD_TITLE.test(content)) {
      const [, title = "", rest = ""] = content.match(BOLD_TITLE) ?? [];
      addHeading(lineNumber, BOLD_TITLE_LEVEL, title);
      headings.at(-1)?.lines.push(rest.trim());
    } else {
      addTextLine(lineNumber, content, indent);
    }
    followsBreak = isBreak;
  }
  const unclosed = fence ?? comment;
  if (unclosed && lastBulletLineNumber > unclosed.lineNumber) {
    outline.problems.push({
      where: `line ${unclosed.lineNumber}`,
      message: `the ${fence ? "code block" : "comment"} is never closed, so the rest of the file was ignored`,
    });
  }
  return outline;
}
