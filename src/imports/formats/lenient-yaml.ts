// Parses front matter that may be invalid YAML, such as `title: a: b` or `assignee: @x`.
import { parseFrontMatter } from "../../system/front-matter";
import { normalizeKeys } from "./item";

export interface LooseFrontMatter {
  fields: Record<string, unknown>;
  content: string;
  /** The number of lines before `content`. */
  lineOffset: number;
}

const KEY_LINE = /^ ?([A-Za-z][\w -]{0,40}):(.*)$/;
const CLOSING_LINE = /^(---+|\.\.\.)\s*$/;
const MAX_FRONT_MATTER_LINES = 5000;

function stripQuotes(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/, "$2");
}

function parseInvalidYamlValue(firstLine: string, continuationLines: string[]): unknown {
  const rest = continuationLines.map((line) => line.trim()).filter(Boolean);
  if (firstLine.startsWith("[")) {
    const listText = [firstLine, ...rest].join(" ").replace(/^\[|\]$/g, "");
    return listText.split(",").map(stripQuotes);
  }
  if (!firstLine && rest[0]?.startsWith("-")) return rest.map((line) => stripQuotes(line.slice(1)));
  return stripQuotes([firstLine.replace(/^[>|][+-]?$/, ""), ...rest].join(" "));
}

function parseValue(key: string, [rawFirstLine = "", ...continuationLines]: string[]): unknown {
  const firstLine = rawFirstLine.trim();
  // An unquoted title is literal text: "Fix #12" contains no comment, and "[WIP]" is not a list.
  if (/^title$/i.test(key) && /^[^"'>|]/.test(firstLine)) {
    return [firstLine, ...continuationLines.map((line) => line.trim())].join(" ");
  }
  try {
    const { value } = parseFrontMatter(`---\nvalue: ${[firstLine, ...continuationLines].join("\n")}\n---\n`).data;
    return value === "null" || value === "~" ? undefined : value;
  } catch {
    return parseInvalidYamlValue(firstLine, continuationLines);
  }
}

/** Parses each key separately, so that an invalid line affects no other key. Of duplicate keys, the first is used. */
export function parseLooseFields(lines: string[]): Record<string, unknown> {
  const entries: [key: string, valueLines: string[]][] = [];
  for (const line of lines) {
    const [, key, value = ""] = line.match(KEY_LINE) ?? [];
    if (key) entries.push([key.trim(), [value]]);
    else if (/^(\s|- )/.test(line)) entries.at(-1)?.[1].push(line);
  }
  const parsedEntries = entries.toReversed().map(([key, valueLines]) => [key, parseValue(key, valueLines)]);
  return normalizeKeys(Object.fromEntries(parsedEntries)) ?? {};
}

export function parseLooseFrontMatter(text: string): LooseFrontMatter {
  const rawLines = text.split("\n", MAX_FRONT_MATTER_LINES);
  const lines = rawLines.map((line) => line.trimEnd());
  const startIndex = lines.findIndex((line) => line.trim());
  const hasOpeningLine = /^---+\s*(ya?ml)?$/.test(lines[startIndex]?.trim() ?? "");
  // Without an opening line, a leading `#` starts a heading and not a YAML comment.
  const firstKeyIndex = hasOpeningLine
    ? lines.findIndex((line, index) => index > startIndex && /^\s*[^\s#]/.test(line))
    : startIndex;
  const firstKeyPattern = hasOpeningLine ? KEY_LINE : /^(id|title|status):/i;
  if (!firstKeyPattern.test(lines[firstKeyIndex] ?? "")) return { fields: {}, content: text, lineOffset: 0 };

  // Without a closing line, the front matter ends at the first heading or paragraph.
  const startsBody = (line: string, index: number): boolean =>
    line.startsWith("## ") || (!lines[index - 1] && /^[^\s#-]/.test(line) && !KEY_LINE.test(line));
  const foundIndex = lines.findIndex(
    (line, index) => index > firstKeyIndex && (CLOSING_LINE.test(line) || startsBody(line, index)),
  );
  const endIndex = foundIndex < 0 ? lines.length : foundIndex;
  const lineOffset = CLOSING_LINE.test(lines[endIndex] ?? "") ? endIndex + 1 : endIndex;
  return {
    fields: parseLooseFields(lines.slice(firstKeyIndex, endIndex)),
    content: text.slice(rawLines.slice(0, lineOffset).join("\n").length + 1),
    lineOffset,
  };
}
