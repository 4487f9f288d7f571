// Finds the headings of a Markdown file that are tasks, and converts them to items.
import { findCheckboxClosedReason } from "./card";
import { parseCriteria } from "./criteria";
import { getTitleKey, type ImportProblem, type Item, normalizeWord } from "./item";
import { CHECKBOX, type Heading, type Outline } from "./markdown-list";
import {
  applyTaskFields,
  findClosedSectionName,
  findFieldName,
  findSectionClosedReason,
  findSectionPriority,
  findStatusClosedReason,
  findTitleClosedReason,
  isStruckThrough,
  type MarkdownTask,
  parseFieldLine,
  parseTaskFields,
  stripEmphasis,
} from "./task-fields";

const DOCUMENTATION_SECTION =
  /^((status|priority)?(legend|key)|(tableof)?contents|toc|overview|summary|about|intro(duction)?|background|context|(general|technical|implementation|development)?notes?(.{0,3}decisions(log)?)?|references?|resources|links|conventions|format|(task)?template|howto(use|read|contribute).*|usage|contributing|rules|guidelines|principles|glossary|(release|suggested|recommended|execution|implementation)order|licen[cs]e|current(state|status)|(tech)?stack|decisions?(log)?|definitionof(done|ready)|priorit(y(levels|definitions)))$/;
const STATUS_REPORT_SECTION =
  /^((project|overall|current|build|implementation)?(status|progress)(summary|report|overview|update|tracking)?|(executive|project|session)(summary|overview)|what(works|isworking|sworking)(now|today)?|(currently)?working(features|now)|test(results|status)|statistics|lastupdated?|recent(changes|updates|progress)|(key)?(achievements|accomplishments)|lessonslearned|conclusion)$/;
const TASK_DETAIL_SECTION =
  /^(description|details?|problem|(proposed)?solution|proposal|goals?|why|what|how|scope|steps|(sub)?tasks|implementation(steps|plan|details)?|requirements|files(to\w+)?|tests?|testing|rationale|motivation|approach|impact|benefits|risks|userstory)$/;
const CATEGORY_SECTION =
  /^((open|known|new|planned|future|other|minor|major|small|current|active|general)?(todos?|backlog|tasks|bugs|issues|features|ideas|improvements|enhancements|work|items|fixes)|now|next(up|steps)?|upnext|later|soon|someday|future|planned|inprogress|doing|pending|remaining|blocked|misc(ellaneous)?|other|icebox|(tech|technical)debt|(short|medium|long)term|(phase|batch|wave|week|sprint|milestone|stage|version|release|v)\d.*)$/;
const ID_PREFIX =
  /^[^\p{L}\p{N}]{0,6}([A-Z]{1,10}(-[A-Z]{1,10})?-\d+|[A-OQ-UW-Z][A-Z]{0,3}\d+|#\d+|(Task|Story|Issue|Bug|Feature|Item) #?\d+)\b/u;
const STEP_PREFIX = /^\P{L}*step \d/iu;
export const IMPERATIVE_PREFIX =
  /^\P{L}*(add|fix|implement|create|make|remove|replace|refactor|improve|update|allow|write|migrate|move|rename|investigate|convert|enable|use) \S/iu;
const CHECKBOX_LINE = /^\s*(?:[-*+]|\d+[.)])\s*\[[ xX]?\](?!\()/;

function normalizeSectionName(name: string): string {
  return normalizeWord(name.replace(/\(.*|^[\d. ]+/g, ""));
}

/** Returns whether the heading or list label `name` introduces documentation, such as a legend, instead of work. */
export function isDocumentationSection(name: string): boolean {
  const word = normalizeSectionName(name);
  return DOCUMENTATION_SECTION.test(word) || STATUS_REPORT_SECTION.test(word);
}

/** Returns whether `name` is a type of work or a time frame, such as "Bugs" or "Phase 2". */
export function isCategoryName(name: string): boolean {
  return CATEGORY_SECTION.test(normalizeSectionName(name));
}

/** Returns whether the whole of `text` is a category, status or priority, so that it cannot be a task's title. */
export function isSectionName(text: string): boolean {
  const word = normalizeWord(text);
  return (
    (CATEGORY_SECTION.test(word) && !/\d/.test(word)) ||
    findClosedSectionName(text) !== undefined ||
    /^(critical|urgent|high|medium|low)(prio(rity)?)?$/.test(word)
  );
}

function isDetailHeading({ text }: Heading): boolean {
  return (
    findFieldName(text) !== undefined ||
    TASK_DETAIL_SECTION.test(normalizeSectionName(text)) ||
    isDocumentationSection(text)
  );
}

/** Returns whether `heading` groups tasks by type, status or priority. */
function isCategoryHeading({ text }: Heading): boolean {
  const name = text.split(/[(:–—]| - /, 1)[0] ?? "";
  if (isCategoryName(text)) return true;
  if (ID_PREFIX.test(text) || IMPERATIVE_PREFIX.test(text) || isStruckThrough(text)) return false;
  const isShort = (name.match(/[\p{L}\p{N}]+/gu) ?? []).length <= 3;
  const isStatus = findSectionClosedReason(name.replace(/[✅✔✓☑]/g, "")) !== undefined;
  return isShort && (isStatus || findSectionPriority([name]) !== undefined);
}

/** Returns the document's title: its first heading, if every other heading has a deeper level. */
export function findTitleHeading({ headings }: Outline): Heading | undefined {
  const [first, ...rest] = headings;
  return first && rest.every(({ level }) => level > first.level) && (first.level === 1 || rest.length > 0)
    ? first
    : undefined;
}

function listAncestors(heading: Heading): Heading[] {
  return heading.parent ? [...listAncestors(heading.parent), heading.parent] : [];
}

function listCandidates(outline: Outline): Heading[] {
  const title = findTitleHeading(outline);
  return outline.headings.filter(
    (heading) =>
      heading !== title &&
      heading.text !== "" &&
      !isDetailHeading(heading) &&
      !listAncestors(heading).some((ancestor) => ancestor !== title && isDocumentationSection(ancestor.text)),
  );
}

/** Returns the headings that have a checkbox or a task's fields, either as lines or as subheadings, and their peers with an id. */
export function findHeadingsWithFields(outline: Outline): Set<Heading> {
  const children = Map.groupBy(outline.headings, ({ parent }) => parent);
  const hasFields = (heading: Heading): boolean => {
    if (CHECKBOX.test(heading.text)) return true;
    const hasFieldHeading = children.get(heading)?.some(({ text }) => findFieldName(text)) ?? false;
    // A field directly below a checkbox belongs to that checkbox, even without an indent.
    const lines = heading.lines.filter(
      (line, index) => line.startsWith("**") || !CHECKBOX_LINE.test(heading.lines[index - 1] ?? ""),
    );
    // Phases and other categories often have a status or an estimate too.
    return !isCategoryHeading(heading) && (hasFieldHeading || Object.keys(parseTaskFields(lines)).length > 0);
  };
  const candidates = listCandidates(outline);
  const withFields = new Set(candidates.filter(hasFields));
  const hasId = ({ text }: Heading): boolean => ID_PREFIX.test(stripEmphasis(text));
  const levelsWithIds = new Set([...withFields].filter(hasId).map(({ level }) => level));
  return new Set(
    candidates.filter((heading) => withFields.has(heading) || (hasId(heading) && levelsWithIds.has(heading.level))),
  );
}

/** Returns the headings with fields, and the innermost headings that are not categories or inside another task. */
export function findAllTaskHeadings(outline: Outline): Set<Heading> {
  const candidates = listCandidates(outline);
  const tasks = findHeadingsWithFields(outline);
  for (const heading of candidates) if (ID_PREFIX.test(stripEmphasis(heading.text))) tasks.add(heading);
  const groups = new Set(candidates.flatMap(listAncestors));
  for (const heading of candidates) {
    const isInsideTask = listAncestors(heading).some((ancestor) => tasks.has(ancestor));
    if (!groups.has(heading) && !isInsideTask && !isCategoryHeading(heading)) tasks.add(heading);
  }
  return tasks;
}

/** Returns the numbered steps that have no checkbox, in a plan whose other steps have checkboxes. */
export function findStepsWithoutCheckboxes(outline: Outline): Set<Heading> {
  const withCheckboxes = new Set(
    outline.entries.filter(({ checkbox }) => checkbox !== undefined).flatMap(({ headings }) => headings),
  );
  const steps = listCandidates(outline).filter(
    ({ text }) => STEP_PREFIX.test(text) || ID_PREFIX.test(stripEmphasis(text)),
  );
  const levels = new Set(steps.filter((step) => withCheckboxes.has(step)).map(({ level }) => level));
  return new Set(steps.filter((step) => levels.has(step.level) && !withCheckboxes.has(step)));
}

/** Returns whether most of `headings` look like tasks: by their fields, their titles or a description in prose. */
export function areMostlyTasks(headings: Set<Heading>, outline: Outline): boolean {
  const withFields = findHeadingsWithFields(outline);
  const title = findTitleHeading(outline);
  const textLines = Map.groupBy(outline.textLines, (line) => line.headings.at(-1));
  const entries = Map.groupBy(outline.entries, (entry) => entry.headings.at(-1));
  const isTask = (heading: Heading): boolean => {
    const text = stripEmphasis(heading.text);
    if (withFields.has(heading) || ID_PREFIX.test(text) || IMPERATIVE_PREFIX.test(text) || isStruckThrough(text))
      return true;
    const isInSection = heading.parent !== undefined && heading.parent !== title;
    if (/^\d+[.)] /.test(text) && (isInSection || text.split(" ").length > 3)) return true;
    // A description may be shorter than its labelled lists of details, such as "Examples:".
    const hasOnlyDetails = (entries.get(heading) ?? []).every(
      ({ label }) => label !== undefined && !/to.?do|tasks|remaining|planned|next|done/i.test(label),
    );
    if (hasOnlyDetails && heading.leadLine?.endsWith(".")) return true;
    const proseLength = (textLines.get(heading) ?? []).reduce((sum, line) => sum + line.text.length, 0);
    return proseLength * 2 > heading.lines.join("").length || (heading.lines.join("") === "" && headings.size > 2);
  };
  return headings.size > 0 && [...headings].filter(isTask).length * 2 >= headings.size;
}

/** Returns the checkboxes in `lines`, each joined with the indented lines that it wraps onto. */
function listSteps(lines: string[]): string[] {
  const steps: string[] = [];
  let isInStep = false;
  for (const line of lines) {
    const isContinuation: boolean =
      isInStep && /^\s+(?![-*+] |\d+[.)] |```|~~~)\S/.test(line) && !parseFieldLine(line).length;
    isInStep = isContinuation || CHECKBOX_LINE.test(line);
    if (isContinuation) steps.push(`${steps.pop()} ${line.trim()}`);
    else if (isInStep) steps.push(line.trim());
  }
  return steps.map((step) => step.replace(/:(\**)$/, "$1"));
}

function findHeadingClosedReason(
  heading: Heading,
  status: string | undefined,
  steps: { open: string[]; met: string[] },
): string | undefined {
  const checkboxMatch = heading.text.match(CHECKBOX);
  if (checkboxMatch) return findCheckboxClosedReason(checkboxMatch[1] ?? checkboxMatch[2] ?? "");
  const markedReason = findTitleClosedReason(heading.text) ?? findStatusClosedReason(status ?? "");
  if (markedReason || status) return markedReason;
  return steps.met.length > 0 && steps.open.length === 0 ? "done" : undefined;
}

/** Converts `taskHeadings` to tasks. A task's checkboxes and acceptance criteria become its done-when items. */
export function parseHeadingTasks(
  outline: Outline,
  taskHeadings: Set<Heading>,
  problems: ImportProblem[],
): MarkdownTask[] {
  const bodyLines = new Map<Heading, string[]>();
  for (const heading of outline.headings) {
    const owner = listAncestors(heading).findLast((ancestor) => taskHeadings.has(ancestor));
    if (taskHeadings.has(heading)) bodyLines.set(heading, heading.lines);
    else if (owner)
      bodyLines.set(owner, (bodyLines.get(owner) ?? []).concat(`**${stripEmphasis(heading.text)}**`, heading.lines));
  }
  const items = new Map<Heading, Item>();
  return [...bodyLines].map(([heading, lines]) => {
    const ancestors = listAncestors(heading);
    const parent = ancestors.map((ancestor) => items.get(ancestor)).findLast(Boolean);
    const fields = parseTaskFields(lines);
    const steps = parseCriteria(listSteps(lines).join("\n"));
    const criteria = parseCriteria(fields.criteria);
    const title = heading.text.replace(CHECKBOX, "");
    const body = lines.join("\n").trim();
    const item: Item = {
      key: `${parent ? `${parent.key} > ` : ""}${getTitleKey(title)}`,
      location: `line ${heading.lineNumber}`,
      title,
      body,
      closedReason: findHeadingClosedReason(heading, fields.status, steps),
      dependencyKeys: [],
      parentKey: parent?.key,
      isInline: parent !== undefined,
      // A criterion with a checkbox is in both `steps` and `criteria`.
      doneWhen: [...steps.open.filter((step) => !criteria.open.some((text) => text.includes(step))), ...criteria.open],
    };
    applyTaskFields(item, fields, problems);
    items.set(heading, item);
    return { item, fields, headings: ancestors, text: `${title}\n${body}` };
  });
}
