// Splits an orders file into orders and the text between them. Concatenated, the segments equal the file byte for byte.

import type { Problem } from "../order";
import { parseFieldLine } from "./fields";

export interface Segment {
  text: string;
  line: number;
  isOrder: boolean;
}

/** A line that affects the file's structure: a heading, a code fence or the start of a comment. */
export interface StructuralLine {
  start: number;
  end: number;
  marker: string;
  rest: string;
}

export interface Heading {
  id: string;
  /** The text after the id. */
  title: string;
}

export function listStructuralLines(text: string): StructuralLine[] {
  const structuralLines: StructuralLine[] = [];
  for (const match of text.matchAll(/^(\uFEFF?) {0,3}(#{1,6}(?!#)|`{3,}|~{3,}|<!--)([^\r\n]*)/gm)) {
    const [fullMatch, byteOrderMark = "", marker = "", rest = ""] = match;
    // `^` also matches after U+2028 and U+2029, which end no line here.
    if (match.index > 0 && (byteOrderMark || !"\r\n".includes(text.charAt(match.index - 1)))) continue;
    if (marker.startsWith("`") && rest.includes("`")) continue;
    structuralLines.push({
      start: match.index + byteOrderMark.length,
      end: match.index + fullMatch.length,
      marker,
      rest,
    });
  }
  return structuralLines;
}

/** Parses `rest`, the text after the `#` characters. Returns undefined if it cannot be an order heading. */
export function parseHeading(rest: string): Heading | undefined {
  const [, id, title] = /^\s*(?:\*\*)?order(?![\w-])[\s:#*]*([^\s:*]*)[\s:*.–—-]*(.*)$/is.exec(rest) ?? [];
  return id === undefined
    ? undefined
    : { id: id.replace(/[.,]$/, ""), title: (title ?? "").trim().replace(/\s#+$|\*\*$/, "") };
}

export const DONE_WHEN = /^\s*done[ -]when:?\s*$/i;
export const QUESTIONS = /^\s*questions:?\s*$/i;

/** Returns whether the line starts an order. `## ORDER x` always does; "## Order of play" only if fields follow it. */
function startsOrder(text: string, structuralLine: StructuralLine): boolean {
  const heading = structuralLine.marker[0] === "#" && parseHeading(structuralLine.rest);
  if (!heading) return false;
  if (structuralLine.marker === "##" && structuralLine.rest.includes("ORDER")) return true;
  const next = text.slice(structuralLine.end, structuralLine.end + 400).match(/[^\r\n]*\S[^\r\n]*/)?.[0] ?? "";
  return parseFieldLine(next)?.name !== undefined || (structuralLine.marker !== "#" && /\d/.test(heading.id));
}

/**
 * Returns, for each line that opens a fence or a comment, the offset at which Markdown closes it, or -1 if it is
 * unclosed.
 */
export function listBlockEnds(text: string, structuralLines: StructuralLine[]): number[] {
  const ends = structuralLines.map(() => -1);
  // Iterates backwards. Each fence type has a stack of the closers that no nearer and longer closer shadows.
  const closers: Record<string, StructuralLine[]> = { "`": [], "~": [] };
  let commentEnd = -1;
  let searchedFrom = text.length;
  for (let index = structuralLines.length - 1; index >= 0; index--) {
    const structuralLine = structuralLines[index] as StructuralLine;
    const stack = closers[structuralLine.marker[0] ?? ""];
    if (structuralLine.marker === "<!--") {
      const match = text.slice(structuralLine.start, searchedFrom).indexOf("-->");
      if (match >= 0) commentEnd = structuralLine.start + match + 3;
      searchedFrom = structuralLine.start;
      ends[index] = commentEnd;
    } else if (stack) {
      ends[index] = stack.findLast(({ marker }) => marker.length >= structuralLine.marker.length)?.end ?? -1;
      if (structuralLine.rest.trim()) continue;
      while (stack.length && (stack.at(-1) as StructuralLine).marker.length <= structuralLine.marker.length)
        stack.pop();
      stack.push(structuralLine);
    }
  }
  return ends;
}

/**
 * Returns whether the fence or comment at `index` is intended to end where Markdown ends it. An accidentally unclosed
 * fence pairs with a fence of a later order, and would enclose the orders in between.
 */
function isIntentionallyClosed(
  text: string,
  structuralLines: StructuralLine[],
  ends: number[],
  index: number,
): boolean {
  const opener = structuralLines[index] as StructuralLine;
  const end = ends[index] as number;
  let enclosedHeading: StructuralLine | undefined;
  let next = index + 1;
  for (
    let structuralLine = structuralLines[next];
    structuralLine && structuralLine.end < end;
    structuralLine = structuralLines[++next]
  ) {
    if (enclosedHeading && structuralLine.marker === opener.marker) return false;
    if (!enclosedHeading && startsOrder(text, structuralLine)) enclosedHeading = structuralLine;
  }
  if (!enclosedHeading) return true;
  if (opener.marker === "<!--")
    return !text.slice(enclosedHeading.start, end).includes("<!--") && /^ *([\r\n]|$)/.test(text.slice(end, end + 20));
  // An example starts on its fence's first line. An order that Mithra wrote has a blank line above it, and a time stamp.
  const isExample = (fence: StructuralLine, heading: StructuralLine): boolean =>
    /^(\r\n?|\n)$/.test(text.slice(fence.end, heading.start));
  if (isExample(opener, enclosedHeading)) return true;
  if (/^created: \S+Z\s/m.test(text.slice(enclosedHeading.end, end))) return false;
  // If the closer really opened a block, the rest of its order is left with a fence that doesn't close there.
  let openBlockEnd = 0;
  for (
    let structuralLine = structuralLines[++next];
    structuralLine && !startsOrder(text, structuralLine);
    structuralLine = structuralLines[++next]
  ) {
    if (structuralLine.start < openBlockEnd || !/[`~]/.test(structuralLine.marker)) continue;
    openBlockEnd = ends[next] as number;
    if (openBlockEnd < 0) return false;
  }
  const following = structuralLines[next];
  if (!following || openBlockEnd < following.start) return true;
  // A block may extend past the next heading only if it is another example, whose opener must not be a closing fence.
  const last = structuralLines[next - 1] as StructuralLine;
  const isOpener =
    last.rest.trim() !== "" || /(\r?\n){2}$|(```|~~~)\s+$/.test(text.slice(Math.max(last.start - 6, 0), last.start));
  return isOpener && isExample(last, following);
}

export function countLines(text: string): number {
  const end = text.includes("\n") ? "\n" : "\r";
  let count = 0;
  for (let index = text.indexOf(end); index >= 0; index = text.indexOf(end, index + 1)) count++;
  return count;
}

export function scanDocument(text: string): { segments: Segment[]; problems: Problem[] } {
  const structuralLines = listStructuralLines(text);
  const ends = listBlockEnds(text, structuralLines);
  const segments: Segment[] = [];
  const problems: Problem[] = [];
  let line = 1;
  let countedOffset = 0;
  const getLineNumber = (offset: number): number => {
    line += countLines(text.slice(countedOffset, offset));
    countedOffset = offset;
    return line;
  };
  let segment = { start: 0, line: 1, level: 0 };
  const startSegment = (start: number, level: number): void => {
    if (start > segment.start)
      segments.push({ text: text.slice(segment.start, start), line: segment.line, isOrder: segment.level > 0 });
    segment = { start, line: getLineNumber(start), level };
  };
  // Caches the result for openers that share a closer and a following order, which avoids quadratic time.
  const rejectedUpTo = new Map<string, number>();
  const isClosed = (index: number): boolean => {
    const key = `${structuralLines[index]?.marker}${ends[index]}`;
    if ((ends[index] as number) < 0 || index + 1 < (rejectedUpTo.get(key) ?? 0)) return false;
    if (isIntentionallyClosed(text, structuralLines, ends, index)) return true;
    let next = index + 1;
    while (next < structuralLines.length && !startsOrder(text, structuralLines[next] as StructuralLine)) next++;
    rejectedUpTo.set(key, next);
    return false;
  };
  let skipTo = 0;
  structuralLines.forEach((structuralLine, index) => {
    if (structuralLine.start < skipTo) return;
    if (structuralLine.marker[0] !== "#") {
      if (isClosed(index)) skipTo = ends[index] as number;
      else
        problems.push({
          code: "unclosed-block",
          line: getLineNumber(structuralLine.start),
          message: `this ${structuralLine.marker === "<!--" ? "comment" : "code fence"} is never closed`,
        });
    } else if (startsOrder(text, structuralLine)) startSegment(structuralLine.start, structuralLine.marker.length);
    else if (
      structuralLine.marker.length <= segment.level &&
      /^\s/.test(structuralLine.rest) &&
      !DONE_WHEN.test(structuralLine.rest) &&
      !QUESTIONS.test(structuralLine.rest)
    ) {
      startSegment(structuralLine.start, 0);
    }
  });
  startSegment(text.length, 0);
  return { segments, problems };
}
