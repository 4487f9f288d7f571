// Parses the fields, statuses and priorities that Markdown backlogs write as free text.
import {
  DRAFT_REASON,
  findClosedReason,
  findPriority,
  type ImportProblem,
  type Item,
  isBlockedStatus,
  normalizeWord,
  parseDueDate,
  parsePriority,
} from "./item";
import { getIndentWidth, type Heading } from "./markdown-list";

const FIELD_PATTERNS = {
  id: /^(task|ticket|story)?id$/,
  status: /^(status|state|estado|statut|stato|статус|状态)$/,
  priority: /^(priority|prio|pri|severity|prioridade?|priorität|priorité|приоритет|优先级)$/,
  due: /^(due|duedate|deadline)$/,
  dependencies:
    /^(depends(on)?|dependenc(y|ies)|deps?|blocked(by|on)|blockers?|requires|prerequisites?|prereqs?|after)$/,
  blocks: /^blocks$/,
  criteria: /^(acceptance(criteria)?|ac|donewhen|definitionofdone|dod|(success|pass)criteria)$/,
  effort: /^((estimated)?effort|estimate|estimatedtime|timeestimate|size|complexity|(story)?points)$/,
  assignee: /^(assignee|assignedto|owner)$/,
};

export type FieldName = keyof typeof FIELD_PATTERNS;
export type TaskFields = Partial<Record<FieldName, string>>;

/** An item with the Markdown context that its dependencies are resolved from. */
export interface MarkdownTask {
  item: Item;
  headings: Heading[];
  fields: TaskFields;
  /** The item's title line and description, as written. */
  text: string;
  listNumber?: string;
}

const MAX_SCANNED_LENGTH = 2000;
const LIST_MARKER = /^\s*(?:>\s*)?(?:[-*+•]|\d+[.)])\s+/;
const FIELD_SEPARATOR = /\s[|·•]\s|\s(?=\*\*[^*]{2,25}(?::\*\*|\*\*:))/;

/** Returns the start of `text` without emphasis and code markers. */
export function stripEmphasis(text: string): string {
  return text
    .slice(0, MAX_SCANNED_LENGTH)
    .replace(/[*`]|(?<!\w)_+|_+(?!\w)/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function findFieldName(label: string): FieldName | undefined {
  const word = normalizeWord(label.replace(/\(.*/, ""));
  return (Object.keys(FIELD_PATTERNS) as FieldName[]).find((name) => FIELD_PATTERNS[name].test(word));
}

/** Returns the fields in `line`, which may be a list item, a two-column table row or a bold label without a value. */
export function parseFieldLine(line: string): [FieldName, string][] {
  const text = line
    .slice(0, MAX_SCANNED_LENGTH)
    .replace(LIST_MARKER, "")
    .trim()
    .replace(/^\|([^|:]+):?\**\s?\|([^|]*)\|$/, "$1:$2")
    .replace(/^\*\*([^*:]+)\*\*$/, "$1:");
  return text.split(FIELD_SEPARATOR).flatMap((segment): [FieldName, string][] => {
    const [, label = "", value = ""] = segment.match(/^([^:：[]{2,40})[:：](?:\*\*|[*_](?=\s|$))?(.*)$/) ?? [];
    const name = findFieldName(label);
    return name ? [[name, value.trim()]] : [];
  });
}

/** Returns the list or paragraph after `lines[labelIndex]`, which is the value of a field that has only a label. */
function getBlockValue(lines: string[], labelIndex: number): string {
  const labelLine = lines[labelIndex] ?? "";
  const minIndent = LIST_MARKER.test(labelLine) ? getIndentWidth(labelLine) + 1 : 0;
  const valueLines: string[] = [];
  for (let index = labelIndex + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (!line.trim()) continue;
    const isNextParagraph =
      valueLines.length > 0 && !LIST_MARKER.test(line) && !/^(\s|```)/.test(line) && !lines[index - 1];
    if (getIndentWidth(line) < minIndent || isNextParagraph || line.startsWith("**") || parseFieldLine(line).length)
      break;
    valueLines.push(line.slice(minIndent ? minIndent + 1 : 0));
  }
  return valueLines.join("\n");
}

/** Returns the fields in the unindented lines outside code blocks. Repeated dependency fields are joined. */
export function parseTaskFields(lines: string[]): TaskFields {
  const fields: TaskFields = {};
  let isFenced = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*(```|~~~)/.test(line)) isFenced = !isFenced;
    if (isFenced || getIndentWidth(line) > 1) continue;
    for (const [name, inlineValue] of parseFieldLine(line)) {
      const value = inlineValue || getBlockValue(lines, index);
      if (name === "dependencies" && fields.dependencies) fields.dependencies += `\n${value}`;
      else fields[name] ??= value;
    }
  }
  return fields;
}

const DONE_WORDS = "done|completed?|finished|fixed|resolved|shipped|implemented|merged|released";
const DONE_SYMBOL = /[✅✔✓☑]/;
const PARTIAL = /\b(partial(ly)?|partly|mostly|except|but|remain(s|ing)?|pending|not|in.progress)\b/i;

/** Returns the reason why the free-text `status`, such as "✅ Done (2027-01-04)", counts as closed. */
export function findStatusClosedReason(status: string): string | undefined {
  const text = stripEmphasis(status);
  const phrase = text.split(/[(,;.:–—]|\s-\s|\s\d/, 1)[0] ?? "";
  const firstWord = phrase.match(/\p{L}+/u)?.[0] ?? "";
  const reason = findClosedReason(phrase);
  if (reason && reason !== "done") return reason === DRAFT_REASON ? undefined : reason;
  const firstSentence = text.split(/\. |\s[–—]\s/, 1)[0] ?? "";
  if (PARTIAL.test(firstSentence) || /^(ready|todo|to|open|planned|approved)$/i.test(firstWord)) return undefined;
  if (/^(superseded|obsolete|duplicate|declined|removed)$/i.test(firstWord)) return "cancelled";
  return reason || new RegExp(`^(${DONE_WORDS}|x)$`, "i").test(firstWord) || DONE_SYMBOL.test(phrase)
    ? "done"
    : undefined;
}

/** Returns whether `title` starts with struck-through text that is not merely a corrected word. */
export function isStruckThrough(title: string): boolean {
  const pattern = /^(?:[^\p{L}~<]{0,12}|\S{1,12}\d[:.]? )(?:~~(.+?)~~|<(?:s|del|strike)>(.+?)<\/\w+>)(.*)$/u;
  const [, tildeText, tagText, rest = ""] = stripEmphasis(title).match(pattern) ?? [];
  const struckText = tildeText ?? tagText;
  if (struckText === undefined) return false;
  return struckText.length >= rest.length || new RegExp(`^ ?([^\\p{L} ]|${DONE_WORDS})`, "iu").test(rest);
}

const DONE_MARKERS = [
  /^[^\p{L}]{0,8}[✅✔✓☑]|[✅✔✓☑]\ufe0f? ?(\([^()]*\)|[\d-]+)?$/u,
  new RegExp(`[[(✅] ?(${DONE_WORDS})( (in|on) [^()]{1,30}|[ ,:]+v?\\d[^()]{0,30})?[!.]?([\\])]|$)`, "i"),
  new RegExp(`^(${DONE_WORDS}) ?(:|[–—-] )|( [–—·-]+|:|->) (${DONE_WORDS})[!.]?( \\(?v?\\d.{0,30})?$`, "i"),
  /^(DONE|FIXED)\b|\b(DONE|FIXED|COMPLETED?|SHIPPED)[!.]?$/,
];

/** Returns the reason why a title without a checkbox is marked as closed. */
export function findTitleClosedReason(title: string): string | undefined {
  if (isStruckThrough(title)) return "struck through";
  const text = stripEmphasis(title);
  if (/[[(](cancell?ed|won'?t ?(do|fix)|dropped|rejected)[\])]/i.test(text)) return "cancelled";
  if (/\b(not|half|partially|partly|mostly|almost|when) (done|fixed|complete)/i.test(text)) return undefined;
  return DONE_MARKERS.some((marker) => marker.test(text)) ? "done" : undefined;
}

const TRANSLATED_DONE_WORDS = [
  "(erledigt|fertig|abgeschlossen|umgesetzt)e?",
  "hech[oa]s?|(completad|terminad|finalizad|implementad|realizad)[oa]s?|conclu[ií]d[oa]s?|feit[oa]s?",
  "faite?s?|(termin|réalis)ée?s?|fatt[oi]|completat[oaie]",
  "gedaan|afgerond|klart|zrobione|ukończone|hotovo|kész|tamamlan(dı|an|anlar)|selesai|(đã)?hoànthành",
  "готово|сделано|выполнен(о|ные)|завершено|реализовано|зроблено|виконано",
  "已完成|已实现|完成|完了(済み)?|実装済み|완료됨?",
].join("|");
const DONE_SECTION = new RegExp(
  `^(recently|already|whats|tareas|tarefas|tâches)?(${DONE_WORDS}|added|closed|changelog|${TRANSLATED_DONE_WORDS})(tasks|items|features|work|bugs|issues|recently|sofar|log|aufgaben|задачи|功能|任务|タスク)?v?\\d*$`,
);
const CANCELLED_SECTION =
  /^(cancell?ed|wontdo|wontfix|dropped|rejected|abandoned|outofscope|nongoals|notplanned)(ideas|tasks|items)?$/;

/** Returns the closed reason if the whole of `name` is a closed status, such as "Recently completed". */
export function findClosedSectionName(name: string): string | undefined {
  const word = normalizeWord(name);
  if (DONE_SECTION.test(word)) return "done";
  return CANCELLED_SECTION.test(word) ? "cancelled" : undefined;
}

/** Returns the reason why everything under the heading or list label `text` is closed. */
export function findSectionClosedReason(text: string): string | undefined {
  const name = text.replace(/^[/\s]+/, "").split(/[(:：（–—/]| - | in | on /, 1)[0] ?? "";
  const reason = findClosedSectionName(name);
  if (reason) return reason;
  const word = normalizeWord(name);
  // A leading check mark is decoration in headings such as "✅ Tasks".
  return /todo|tasks|backlog|next|checklist|criteria/.test(word) && !/done|complete/i.test(text)
    ? undefined
    : findTitleClosedReason(text);
}

const PRIORITY_NAMES = "critical|urgent|highest|high|medium|med|normal|lowest|low";
const TITLE_PRIORITIES = [
  /(?:^|[[(] ?|[·|—–-] )(P[0-4])(?=$|[\]):,]| [·|—–-]|(?<=^P\d) )/,
  new RegExp(`[[(](${PRIORITY_NAMES})(?:[ -]prio(?:rity)?)?[\\])]`, "i"),
  new RegExp(`\\bprio(?:rity)?(?::|=) ?\\W{0,3}(${PRIORITY_NAMES}|P?[0-4])\\b`, "i"),
];
const SECTION_PRIORITIES = [
  /\b(P[0-4])\b/,
  new RegExp(`\\b(${PRIORITY_NAMES})[ -]prio`, "i"),
  new RegExp(`\\bprio(?:rity)?\\W{1,4}(${PRIORITY_NAMES}|[0-4])\\b`, "i"),
  new RegExp(`^\\P{L}*(${PRIORITY_NAMES})(?: (?:bugs|issues|fixes|tasks))? ?(?:$|[^\\p{L} -]|- )`, "iu"),
];

function matchPriority(text: string, patterns: RegExp[]): number | undefined {
  const plainText = stripEmphasis(text);
  return patterns.map((pattern) => findPriority(plainText.match(pattern)?.[1])).find(Boolean);
}

/** Returns the priority that the innermost of `sectionNames` states. */
export function findSectionPriority(sectionNames: string[]): number | undefined {
  return sectionNames
    .map((name) => matchPriority(name, SECTION_PRIORITIES) ?? (/nice.to.have|some ?day/i.test(name) ? 4 : undefined))
    .findLast(Boolean);
}

/** Sets the priority, due date and blocked state of `item` from `fields` and from the markers in its title. */
export function applyTaskFields(item: Item, fields: TaskFields, problems: ImportProblem[]): void {
  const openItemProblems = item.closedReason ? [] : problems;
  const priorityWord = stripEmphasis(fields.priority ?? "").match(/[\p{L}\p{N}]+/u)?.[0];
  item.priority ??=
    parsePriority(priorityWord, item.location, openItemProblems) ?? matchPriority(item.title, TITLE_PRIORITIES);
  item.due ??= parseDueDate(stripEmphasis(fields.due ?? "").replace(/^[-–—]$/, ""), item.location, openItemProblems);
  item.isBlocked ||= isBlockedStatus(fields.status) || /[[(]blocked[\]):]|\bBLOCKED\b/.test(stripEmphasis(item.title));
}
