// Escapes user text. A line that would be parsed as file structure is prefixed with a backslash, as in Markdown.
import { parseFieldLine } from "./fields";
import { DONE_WHEN, listBlockEnds, listStructuralLines, parseHeading, QUESTIONS } from "./scan";

function isStructural(line: string): boolean {
  return /^ {0,3}(#|```|~~~|<!--)/.test(line) || parseFieldLine(line) !== undefined;
}

function mapLines(text: string, transform: (line: string) => string): string {
  return text.split("\n").map(transform).join("\n");
}

function isEscaped(line: string): boolean {
  return line.startsWith("\\") && isStructural(line.replace(/^\\+/, ""));
}

/** Returns `text` with LF line endings, and without surrounding blank lines, byte-order marks and NUL characters. */
export function normalizeText(text: string): string {
  const cleaned = text.replace(/\r\n?/g, "\n").replace(/[\0\uFEFF]/g, "");
  const first = cleaned.search(/\S/);
  return first < 0 ? "" : cleaned.slice(cleaned.lastIndexOf("\n", first) + 1).trimEnd();
}

/**
 * Returns `input` with its structural lines escaped. `level` is the order's heading level. `unescapeText` is the
 * inverse.
 */
export function escapeText(input: string, level = 2): string {
  const text = mapLines(normalizeText(input), (line) => (isEscaped(line) ? `\\${line}` : line));
  const structuralLines = listStructuralLines(text);
  const ends = listBlockEnds(text, structuralLines);
  const firstParagraph = text.split(/\n\s*\n/, 1)[0]?.split("\n") ?? [];
  const setsField =
    parseFieldLine(firstParagraph[0] ?? "") && firstParagraph.some((line) => parseFieldLine(line)?.name);
  const escapes = setsField ? [0] : [];
  let fencedTo = 0;
  structuralLines.forEach(({ start, marker, rest }, index) => {
    // Order headings are also escaped inside a fence, because an unclosed fence above would invert the fenced ranges.
    if (marker[0] === "#" && parseHeading(rest)) escapes.push(start);
    else if (start < fencedTo) return;
    else if (marker[0] !== "#" && (ends[index] as number) >= 0) fencedTo = ends[index] as number;
    else if (marker[0] !== "#" || QUESTIONS.test(rest) || (marker.length <= level && !DONE_WHEN.test(rest)))
      escapes.push(start);
  });
  return [0, ...escapes].map((from, index) => text.slice(from, escapes[index])).join("\\");
}

export function unescapeText(text: string): string {
  return text.includes("\\") ? mapLines(text, (line) => (isEscaped(line) ? line.slice(1) : line)) : text;
}
