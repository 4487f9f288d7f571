// Parses a Markdown or plain-text backlog, whose items may be checkboxes, bullets, headings, table rows or lines.

import { assertOpenItemCount } from "../limits";
import { type Card, DEFAULT_CARD_SYNTAX, findStatusConflicts, parseCards } from "./card";
import {
  areMostlyTasks,
  findAllTaskHeadings,
  findHeadingsWithFields,
  findStepsWithoutCheckboxes,
  findTitleHeading,
  isCategoryName,
  isDocumentationSection,
  parseHeadingTasks,
} from "./heading-tasks";
import {
  formatMetadata,
  type ImportProblem,
  joinParagraphs,
  type Layout,
  normalizeWord,
  type ParseResult,
} from "./item";
import { parseLooseFrontMatter } from "./lenient-yaml";
import {
  BOLD_TITLE,
  BOLD_TITLE_LEVEL,
  type Heading,
  isArchiveHeading,
  type ListEntry,
  type Outline,
  parseOutline,
} from "./markdown-list";
import { convertSectionEntries, createBulletPredicate, listLineEntries, MIN_WRAPPED_LENGTH } from "./plain-lists";
import { resolveDependencies } from "./references";
import { parseTableTasks } from "./table-tasks";
import {
  findSectionClosedReason,
  findSectionPriority,
  findStatusClosedReason,
  type MarkdownTask,
  parseFieldLine,
  parseTaskFields,
  stripEmphasis,
} from "./task-fields";

type Task = MarkdownTask & Partial<Pick<Card, "entry">>;

const MAX_UNWRAPPED_LENGTH = 200;

const hasCheckbox = (entry: ListEntry): boolean => entry.checkbox !== undefined;

/** Joins an entry's first line with the lines that it wraps onto. */
function unwrapEntry(entry: ListEntry): void {
  let lastLine = entry.text;
  while (
    lastLine.length >= MIN_WRAPPED_LENGTH &&
    !/[.!?:]\**$/.test(lastLine) &&
    entry.text.length < MAX_UNWRAPPED_LENGTH
  ) {
    lastLine = entry.notes[0]?.trim() ?? "";
    if (!lastLine || /^(```|~~~)/.test(lastLine) || parseFieldLine(lastLine).length) return;
    entry.text += ` ${lastLine}`;
    entry.notes = entry.notes.slice(1);
  }
}

/** Returns the tasks of `outline` in `layout`. `taskHeadings` are tasks too, and own the entries below them. */
function parseTasks(outline: Outline, layout: Layout, taskHeadings: Set<Heading>, problems: ImportProblem[]): Task[] {
  if (layout === "tables") return parseTableTasks(outline.textLines, problems);
  const isCheckboxList = layout === "checkboxes" || (layout === "headings" && outline.entries.some(hasCheckbox));
  const unownedEntries = (layout === "lines" ? listLineEntries(outline) : outline.entries).filter(
    ({ headings }) => !headings.some((heading) => taskHeadings.has(heading)),
  );
  const entries = isCheckboxList ? unownedEntries : convertSectionEntries(unownedEntries);
  const isItem = isCheckboxList ? hasCheckbox : createBulletPredicate(entries);
  if (layout !== "lines") for (const entry of entries) if (!hasCheckbox(entry) && isItem(entry)) unwrapEntry(entry);
  const tasks = [
    ...parseHeadingTasks(outline, taskHeadings, problems),
    ...parseCards(entries, isItem, DEFAULT_CARD_SYNTAX, problems),
  ];
  return tasks.sort((a, b) => a.item.location.localeCompare(b.item.location, "en", { numeric: true }));
}

/** Applies the status and priority of the enclosing sections to `task`, and records the sections in its body. */
function applySections({ item, headings, entry, fields }: Task, titleHeading: Heading | undefined): void {
  const sectionNames = headings.filter((heading) => heading !== titleHeading).map(({ text }) => text);
  if (entry?.label) sectionNames.push(entry.label);
  if (headings.some(isArchiveHeading)) item.closedReason ??= "archived";
  // A checkbox states its own status.
  if (entry?.checkbox === undefined) {
    if (entry) item.closedReason ??= findStatusClosedReason(fields.status ?? "");
    if (!fields.status) item.closedReason ??= sectionNames.map(findSectionClosedReason).find(Boolean);
    // A category such as "To do" contains work, even inside a status report.
    if (sectionNames.findLastIndex(isDocumentationSection) > sectionNames.findLastIndex(isCategoryName))
      item.closedReason ??= "in a section of notes";
  }
  item.isBlocked ||= sectionNames.some((name) => /^blocked(tasks|items)?$/.test(normalizeWord(name)));
  item.heading = (headings.find(({ level }) => level === 3) ?? headings.at(-1))?.text;
  if (item.parentKey) return;
  item.priority ??= findSectionPriority(sectionNames);
  const path = headings.filter(({ level }) => level > 1).map(({ text }) => text);
  if (entry?.label && entry.checkbox === undefined) path.push(stripEmphasis(entry.label).replace(/:$/, ""));
  item.body = joinParagraphs(item.body, formatMetadata({ Section: [path.join(" > ")] }));
}

/** Gives each task the dependencies that its enclosing sections declare. */
function inheritSectionDependencies(tasks: Task[], titleHeading: Heading | undefined): void {
  const sectionDependencies = new Map<Heading, string | undefined>();
  const parseDependencies = ({ lines }: Heading): string | undefined => {
    const firstCheckboxIndex = lines.findIndex((line) => /^\s*\S+ \[.?\]/.test(line));
    return firstCheckboxIndex < 0 ? undefined : parseTaskFields(lines.slice(0, firstCheckboxIndex)).dependencies;
  };
  for (const task of tasks.filter(({ item, entry }) => entry && !item.parentKey)) {
    for (const heading of task.headings.filter((heading) => heading !== titleHeading)) {
      const value = sectionDependencies.getOrInsertComputed(heading, parseDependencies);
      if (value) task.fields.dependencies = `${task.fields.dependencies ?? ""}\n${value}`;
    }
  }
}

/** Counts the paragraphs that start with a bold title and continue with a description. */
function countTitledParagraphs({ textLines }: Outline): number {
  return textLines.filter(({ text, lineNumber }, index) => {
    const rest = text.match(BOLD_TITLE)?.[2];
    return rest !== undefined && (rest !== "" || textLines[index + 1]?.lineNumber === lineNumber + 1);
  }).length;
}

/** Returns whether most text lines are sentences, wrapped text or table rows, and so not one task each. */
function isProse({ textLines }: Outline): boolean {
  return textLines.filter(({ text }) => /[.,;。，]$|\. |^\|/.test(text)).length * 2 > textLines.length;
}

interface LayoutChoice {
  layout: Layout;
  taskHeadings: Set<Heading>;
  alternativeLayouts: Layout[];
}

/** Selects the layout that fits `outline`, unless `requestedLayout` is given, and lists the other plausible ones. */
function chooseLayout(outline: Outline, requestedLayout: Layout | undefined): LayoutChoice {
  const checkboxCount = outline.entries.filter((entry) => hasCheckbox(entry) && !entry.parent).length;
  const hasCheckboxes = outline.entries.some(hasCheckbox);
  const isBulletItem = createBulletPredicate(outline.entries);
  const bulletCount = outline.entries.filter(
    (entry) => !hasCheckbox(entry) && !entry.parent && isBulletItem(entry),
  ).length;
  const rowCount = parseTableTasks(outline.textLines, []).length;
  const lineCount = listLineEntries(outline).length - outline.entries.length;
  const paragraphCount = countTitledParagraphs(outline);
  const headingsWithFields = findHeadingsWithFields(outline);
  const allTaskHeadings = findAllTaskHeadings(outline);
  const areHeadingsTasks = areMostlyTasks(allTaskHeadings, outline);
  const detectedHeadings = !hasCheckboxes && areHeadingsTasks ? allTaskHeadings : headingsWithFields;

  const detectLayout = (): Layout => {
    const otherItemCount = detectedHeadings.size || (hasCheckboxes ? checkboxCount : bulletCount / 4);
    if (rowCount > 2 * otherItemCount) return "tables";
    const hasOtherTasks = hasCheckboxes || headingsWithFields.size > 0;
    if (!hasOtherTasks && paragraphCount > Math.max(2, bulletCount, 1.5 * detectedHeadings.size)) return "paragraphs";
    if (detectedHeadings.size) return "headings";
    if (hasCheckboxes) return "checkboxes";
    if (lineCount > 0 && outline.headings.length + outline.entries.length === 0) return "lines";
    return lineCount > 2 * outline.entries.length && !isProse(outline) ? "lines" : "bullets";
  };
  const layout = requestedLayout ?? detectLayout();
  const isPlausible: Record<Layout, boolean> = {
    checkboxes: hasCheckboxes,
    bullets: bulletCount > 0,
    headings: headingsWithFields.size > 0 || (allTaskHeadings.size > 0 && (areHeadingsTasks || !hasCheckboxes)),
    paragraphs: paragraphCount > 2 && !hasCheckboxes,
    tables: rowCount > 0,
    lines: lineCount > outline.entries.length && rowCount === 0 && !hasCheckboxes,
  };
  let taskHeadings = new Set<Heading>();
  if (layout === "headings") taskHeadings = requestedLayout ? allTaskHeadings : detectedHeadings;
  else if (layout === "checkboxes" && !requestedLayout) taskHeadings = findStepsWithoutCheckboxes(outline);
  return {
    layout,
    taskHeadings,
    alternativeLayouts: (Object.keys(isPlausible) as Layout[]).filter(
      (other) => other !== layout && isPlausible[other],
    ),
  };
}

/** Reports the headings that are next to task headings but produced no item. */
function findIgnoredHeadings(outline: Outline, taskHeadings: Set<Heading>, tasks: Task[]): ImportProblem[] {
  if (!taskHeadings.size) return [];
  const taskParents = new Set([...taskHeadings].map(({ parent }) => parent));
  const usedHeadings = new Set([...taskHeadings, ...tasks.flatMap(({ headings }) => headings)]);
  return [...findAllTaskHeadings(outline)]
    .filter((heading) => taskParents.has(heading.parent) && !usedHeadings.has(heading))
    .map(({ lineNumber, text }) => ({
      where: `line ${lineNumber}`,
      message: `heading "${text}" has no task fields and was ignored; --as headings imports it`,
    }));
}

/** Applies a legend such as "[-] in progress, [!] blocked" in `text`, which overrides the default meaning of a checkbox. */
function applyLegend(text: string, tasks: Task[]): void {
  const legend = text.matchAll(
    /\[([-~!?>])\][`* =:|–—-]{1,8}(in.progress|wip|doing|started|partial|blocked)\b(?! [a-z]{3})/gi,
  );
  const meanings = new Map([...legend].map(([, checkbox, meaning = ""]) => [checkbox, meaning.toLowerCase()]));
  for (const { item, entry } of tasks) {
    const meaning = meanings.get(entry?.checkbox);
    if (meaning && item.closedReason === "cancelled") item.closedReason = undefined;
    item.isBlocked ||= meaning === "blocked";
  }
}

export function parseChecklist(text: string, requestedLayout?: Layout): ParseResult {
  const { content, lineOffset } = parseLooseFrontMatter(text);
  let outline = parseOutline(content, lineOffset);
  let { layout, taskHeadings, alternativeLayouts } = chooseLayout(outline, requestedLayout);
  if (layout === "paragraphs") {
    outline = parseOutline(content, lineOffset, { promoteBoldTitles: true });
    taskHeadings = new Set(outline.headings.filter(({ level }) => level === BOLD_TITLE_LEVEL));
  }
  const problems = [...outline.problems];
  const tasks = parseTasks(outline, layout, taskHeadings, problems);
  const titleHeading = findTitleHeading(outline);
  applyLegend(content, tasks);
  for (const task of tasks) applySections(task, titleHeading);
  assertOpenItemCount(tasks.filter(({ item }) => !item.closedReason && !item.parentKey).length);
  inheritSectionDependencies(tasks, titleHeading);
  resolveDependencies(tasks);
  return {
    items: tasks.map(({ item }) => item),
    problems: [
      ...problems,
      ...findStatusConflicts(tasks.filter((task): task is Card => task.entry !== undefined)),
      ...findIgnoredHeadings(outline, taskHeadings, tasks),
    ],
    layout,
    alternativeLayouts,
  };
}
