// Finds the structure of lists without checkboxes: section labels, groups, indented lines and wrapped paragraphs.
import { IMPERATIVE_PREFIX, isCategoryName, isSectionName } from "./heading-tasks";
import type { ListEntry, Outline, TextLine } from "./markdown-list";
import { parseFieldLine, stripEmphasis } from "./task-fields";

export const MIN_WRAPPED_LENGTH = 55;
const MAX_WRAPPED_LENGTH = 120;
/** Manual wrapping may break a line this many characters before the margin. */
const WRAP_TOLERANCE = 10;
const SENTENCE_END = /[.!?]$/;
const UNFINISHED_CLAUSE = /(,| (a|an|the|and|or|of|that|which|with|is|are))$/;
const DECORATED_LABEL = /^(\/\/|={2,}) ?\p{L}+( \p{L}+){0,2}[ =]*$/u;

/** Returns whether `lines` are one paragraph that is wrapped at a margin. */
export function isWrappedParagraph(lines: string[]): boolean {
  const width = lines.reduce((max, line) => Math.max(max, line.length), 0);
  const wrappedLines = lines.slice(0, -1);
  const reachesMargin = (line: string, index: number): boolean =>
    `${line} ${lines[index + 1]?.split(" ", 1)[0]}`.length > Math.max(MIN_WRAPPED_LENGTH, width - WRAP_TOLERANCE);
  return (
    width <= MAX_WRAPPED_LENGTH &&
    wrappedLines.every(reachesMargin) &&
    wrappedLines.some((line, index) => !SENTENCE_END.test(line) && /^\p{Ll}/u.test(lines[index + 1] ?? "")) &&
    (SENTENCE_END.test(lines.at(-1) ?? "") || wrappedLines.some((line) => UNFINISHED_CLAUSE.test(line)))
  );
}

/** Returns whether the unindented line `text` names the section that follows it. */
export function isLabelLine(text: string): boolean {
  return text.endsWith(":") || DECORATED_LABEL.test(text) || isSectionName(text);
}

/** Returns an entry for each line, or for each wrapped paragraph, whose first sentence is then the entry's text. */
function unwrapParagraphs(textLines: TextLine[]): ListEntry[] {
  const blocks: TextLine[][] = [];
  for (const line of textLines) {
    const previous = blocks.at(-1)?.at(-1);
    if (previous?.lineNumber === line.lineNumber - 1 && !isLabelLine(previous.text)) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  return blocks.flatMap((block): ListEntry[] => {
    const texts = block.map(({ text }) => text);
    if (!block[0] || !isWrappedParagraph(texts)) return block.map((line) => ({ ...line, notes: [] }));
    const [text = "", ...sentences] = texts.join(" ").split(/(?<=[.!?]) (?=\p{Lu})/u);
    return [{ ...block[0], text, notes: [sentences.join(" ")] }];
  });
}

/** Returns the list entries of `outline`, and an entry for each text line that is not a label, nested by indent. */
export function listLineEntries({ textLines, entries: listEntries }: Outline): ListEntry[] {
  const lineEntries = unwrapParagraphs(textLines.filter(({ text }) => !/^[|><]/.test(text)));
  const entries: ListEntry[] = [];
  let ancestors: ListEntry[] = [];
  let labelEntry: ListEntry | undefined;
  const listEntrySet = new Set(listEntries);
  for (const entry of [...listEntries, ...lineEntries].sort((a, b) => a.lineNumber - b.lineNumber)) {
    const isInSameSection = (other: ListEntry): boolean => other.headings === entry.headings;
    const label = labelEntry && isInSameSection(labelEntry) ? labelEntry.text : undefined;
    if (listEntrySet.has(entry)) {
      entry.label ??= label;
      entries.push(entry);
      continue;
    }
    ancestors = ancestors.filter((ancestor) => isInSameSection(ancestor) && ancestor.indent + 1 < entry.indent);
    const isTopLevel = ancestors.length === 0 && entry.indent <= (labelEntry?.indent ?? entry.indent);
    if ((isTopLevel && isLabelLine(entry.text)) || (ancestors.length === 0 && isSectionName(entry.text))) {
      labelEntry = entry;
    } else {
      const nestedEntry = { ...entry, label, parent: ancestors.at(-1) };
      entries.push(nestedEntry);
      ancestors.push(nestedEntry);
    }
  }
  return entries;
}

/** Removes the top-level entries that name a section, such as "- Done", and makes each the label of its entries. */
export function convertSectionEntries(entries: ListEntry[]): ListEntry[] {
  const parents = new Set(entries.map(({ parent }) => parent));
  const sections = new Set<ListEntry | undefined>();
  let flatSection: ListEntry | undefined;
  for (const entry of entries) {
    const isCandidate = !entry.parent && entry.checkbox === undefined;
    if (flatSection?.headings !== entry.headings || flatSection.label !== entry.label) flatSection = undefined;
    if (isCandidate && parents.has(entry) && (isSectionName(entry.text) || isCategoryName(entry.text))) {
      sections.add(entry);
      flatSection = undefined;
    } else if (isCandidate && /(:|\*\*)$/.test(entry.text) && isSectionName(entry.text)) {
      sections.add(entry);
      flatSection = entry;
    } else if (sections.has(entry.parent)) {
      entry.label = entry.parent?.text;
      entry.parent = undefined;
    } else if (flatSection) {
      entry.label = flatSection.text;
    }
  }
  return entries.filter((entry) => !sections.has(entry));
}

/** Returns a predicate for the members of `entries` that are items. The other entries are notes of their parents. */
export function createBulletPredicate(entries: ListEntry[]): (entry: ListEntry) => boolean {
  const isImperative = ({ text }: ListEntry): boolean => IMPERATIVE_PREFIX.test(text);
  // A group only names a topic, such as "Frontend:", so its children are subtasks.
  const groups = new Set<ListEntry>();
  for (const [parent, children] of Map.groupBy(entries, (entry) => entry.parent)) {
    if (!parent || parent.parent || parent.checkbox !== undefined) continue;
    const isShort = stripEmphasis(parent.text).split(" ").length <= 2;
    const isTopic = /:\**$|^\*\*[^*]+\*\*$/.test(parent.text) && !isImperative(parent);
    if (isShort || (isTopic && children.filter(isImperative).length * 2 >= children.length)) groups.add(parent);
  }
  return ({ checkbox, text, parent }) => {
    if (checkbox !== undefined) return true;
    const isAnchorLink = /^\[[^\]]*\]\(#[^)]*\)$/.test(text);
    return !isAnchorLink && parseFieldLine(text).length === 0 && (!parent || groups.has(parent));
  };
}
