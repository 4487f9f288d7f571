// Converts the rows of Markdown task tables to items.
import { findCheckboxClosedReason } from "./card";
import { parseCriteria } from "./criteria";
import { getTitleKey, type ImportProblem, type Item, normalizeWord } from "./item";
import { CHECKBOX, type TextLine } from "./markdown-list";
import {
  applyTaskFields,
  findFieldName,
  findStatusClosedReason,
  findTitleClosedReason,
  type MarkdownTask,
  type TaskFields,
} from "./task-fields";

const DELIMITER_ROW = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
/** The names of the title column, in order of precedence. */
const TITLE_COLUMNS = [
  /^(title|task(name)?|todo)$/,
  /^(feature|item|(user)?story|bug|idea|name|summary)$/,
  /^(issue|what|description)$/,
];

function splitRow(row: string): string[] {
  return row
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** Returns the index of the title column, or undefined if `columns` are not those of a task table. */
function findTitleColumn(columns: string[]): number | undefined {
  if (!columns.some((name) => name === "#" || findFieldName(name))) return undefined;
  return TITLE_COLUMNS.map((pattern) => columns.findIndex((name) => pattern.test(normalizeWord(name)))).find(
    (index) => index >= 0,
  );
}

function parseRow(row: TextLine, columns: string[], titleIndex: number, problems: ImportProblem[]): MarkdownTask {
  const cells = splitRow(row.text);
  const fields: TaskFields = {};
  const details: string[] = [];
  for (const [index, column] of columns.entries()) {
    const cell = cells[index];
    if (!cell || index === titleIndex) continue;
    const name = column === "#" ? "id" : findFieldName(column);
    if (name) fields[name] ??= cell;
    details.push(`${column}: ${cell}`);
  }
  const title = cells[titleIndex] ?? "";
  const checkbox = cells.map((cell) => cell.match(CHECKBOX)?.[1]).find((state) => state !== undefined);
  const item: Item = {
    key: getTitleKey(title),
    location: `line ${row.lineNumber}`,
    title: title.replace(CHECKBOX, ""),
    body: details.join("\n"),
    closedReason:
      findCheckboxClosedReason(checkbox ?? "") ??
      findStatusClosedReason(fields.status ?? fields.priority ?? "") ??
      findTitleClosedReason(title) ??
      findTitleClosedReason(fields.id ?? ""),
    dependencyKeys: [],
    doneWhen: parseCriteria(fields.criteria?.replace(/<br ?\/?>/gi, "\n")).open,
  };
  applyTaskFields(item, fields, problems);
  return { item, fields, headings: row.headings, text: `${title}\n${item.body}` };
}

/** Returns a task for each row of the tables that have a title column and a column such as Status or Priority. */
export function parseTableTasks(textLines: TextLine[], problems: ImportProblem[]): MarkdownTask[] {
  const tasks: MarkdownTask[] = [];
  let columns: string[] = [];
  let titleIndex: number | undefined;
  for (const [index, line] of textLines.entries()) {
    if (DELIMITER_ROW.test(textLines[index + 1]?.text ?? "")) {
      columns = splitRow(line.text);
      titleIndex = findTitleColumn(columns);
    } else if (!line.text.includes("|")) {
      titleIndex = undefined;
    } else if (titleIndex !== undefined && !DELIMITER_ROW.test(line.text)) {
      tasks.push(parseRow(line, columns, titleIndex, problems));
    }
  }
  return tasks;
}
