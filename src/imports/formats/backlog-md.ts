// Reads the task files of Backlog.md.
import { basename, dirname, join, relative } from "node:path";
import { getErrorMessage, MithraError } from "../../system/errors";
import { listDirectory, statPath } from "../../system/files";
import { createItemCounter } from "../limits";
import { parseCriteria } from "./criteria";
import {
  DRAFT_REASON,
  findClosedReason,
  formatMetadata,
  type ImportProblem,
  type Item,
  isBlockedStatus,
  joinParagraphs,
  normalizeWord,
  type ParseResult,
  parseDueDate,
  parsePriority,
  toList,
  toText,
} from "./item";
import { parseLooseFields, parseLooseFrontMatter } from "./lenient-yaml";
import { readSourceFile } from "./source-file";

/** The closed reason of each task directory. It overrides the status, because an archived task keeps "To Do". */
const DIRECTORY_CLOSED_REASONS = new Map([
  ["tasks", undefined],
  ["completed", "done"],
  ["drafts", DRAFT_REASON],
  ["archive", "archived"],
]);
const OPEN_STATUS =
  /block|hold|defer|review|wait|progress|doing|todo|backlog|later|someday|icebox|test|pending|paused|open|qa/;
const SECTION_MARKER = /<!--\s*([A-Z_:]+):(BEGIN|END)\s*-->/gi;
const MAX_DIRECTORY_DEPTH = 3;

type BacklogConfig = Record<string, unknown>;

/** Reads the first of `files` that exists. */
export function readBacklogConfig(...files: string[]): BacklogConfig {
  const file = files.find((path) => statPath(path)?.isFile());
  return file ? parseLooseFields(readSourceFile(file).split("\n")) : {};
}

/** Normalizes `task-007`, `TASK-7` and `7` to the same id. */
function normalizeId(value: string, prefix: string): string {
  const id = value.toLowerCase().replace(/(^|[-.])0+(?=\d)/g, "$1");
  return /^[\d.]+$/.test(id) ? `${prefix}-${id}` : id;
}

/** Converts the DD-MM-YY dates of early versions to YYYY-MM-DD. */
function normalizeDate(value: unknown): string {
  return toText(value).replace(/^(\d\d)-(\d\d)-(\d\d)$/, "20$3-$2-$1");
}

/** If no configured status means "done", as in another language, the last status does, as in Backlog.md itself. */
function findStatusClosedReason(status: unknown, config: BacklogConfig): string | undefined {
  const word = normalizeWord(status);
  const statuses = toList(config.statuses).map(normalizeWord);
  const hasDoneStatus = statuses.some((name) => findClosedReason(name) === "done");
  const isFinalStatus = statuses.length > 1 && word === statuses.at(-1) && !hasDoneStatus && !OPEN_STATUS.test(word);
  return findClosedReason(status) ?? (isFinalStatus ? `done ("${toText(status)}")` : undefined);
}

/** Separates the criteria from the description by headings and by markers, which may be absent, nested or unclosed. */
function splitBody(content: string): { description: string; criteriaText: string } {
  const descriptionLines: string[] = [];
  const criteriaLines: string[] = [];
  let isInCriteria = false;
  let isFenced = false;
  for (const rawLine of content.split("\n")) {
    if (/^\s*(```|~~~)/.test(rawLine)) isFenced = !isFenced;
    const markers = [...rawLine.matchAll(SECTION_MARKER)];
    const line = rawLine.replace(SECTION_MARKER, "").trimEnd();
    for (const [, name = "", boundary = ""] of markers) {
      isInCriteria = /^(AC|DOD)$/i.test(name) && /begin/i.test(boundary);
      isFenced = false;
    }
    const [, hashes, headingText] = (isFenced ? undefined : line.match(/^ {0,3}(#{1,6})\s(.*)/)) ?? [];
    if (/^(acceptancecriteria|definitionofdone)(optional)?$/.test(normalizeWord(headingText))) {
      isInCriteria = true;
    } else if (hashes && hashes.length <= 2) {
      isInCriteria = false;
      if (normalizeWord(headingText) !== "description") descriptionLines.push(`**${headingText?.trim()}**`);
    } else if (isInCriteria) {
      criteriaLines.push(line);
    } else if (!markers.length || line) {
      descriptionLines.push(line);
    }
  }
  const description = descriptionLines.join("\n").replace(/\n{3,}/g, "\n\n");
  return { description: description.trim(), criteriaText: criteriaLines.join("\n") };
}

function readTask(file: string, location: string, config: BacklogConfig, problems: ImportProblem[]): Item {
  const text = readSourceFile(file);
  const { fields, content } = parseLooseFrontMatter(text);
  if (!Object.keys(fields).length && !/[\p{L}\p{N}]/u.test(content))
    throw new MithraError("the task file is empty and was ignored");
  const [, fileNameId, fileNameTitle = ""] =
    basename(file).match(/^(?:(\p{L}+-[\d.]+)(?: - |(?=\.md$)))?(.*)\.md$/iu) ?? [];
  const id = toText(fields.id) || fileNameId || fileNameTitle;
  const prefix = id.match(/^(.+)-[\d.]+$/)?.[1]?.toLowerCase() ?? (normalizeWord(config.taskprefix) || "task");
  const directoryReason = DIRECTORY_CLOSED_REASONS.get(location.toLowerCase().split("/", 1)[0] ?? "");
  const closedReason = directoryReason ?? findStatusClosedReason(fields.status, config);
  const openItemProblems = closedReason ? [] : problems;
  if (!directoryReason && /^<{7} /m.test(text)) {
    problems.push({
      where: location,
      message: "the file contains a merge conflict; the fields of the first side were used",
    });
  }
  if (!toText(fields.title)) {
    openItemProblems.push({ where: location, message: "the front matter has no title, so the file name was used" });
  }
  const { description, criteriaText } = splitBody(content);
  const criteria = parseCriteria(criteriaText);
  const parentId = toText(fields.parenttaskid ?? fields.parent);
  return {
    key: normalizeId(id, prefix),
    createdDate: normalizeDate(fields.createddate).slice(0, 10).replace(/\D/g, ""),
    location,
    title: toText(fields.title) || fileNameTitle.replaceAll("-", " ").trim(),
    closedReason,
    priority: parsePriority(fields.priority, location, openItemProblems, toList(config.priorities)),
    due: parseDueDate(normalizeDate(fields.duedate), location, openItemProblems),
    dependencyKeys: toList(fields.dependencies).map((dependencyId) => normalizeId(dependencyId, prefix)),
    isBlocked: isBlockedStatus(fields.status),
    parentKey: parentId ? normalizeId(parentId, prefix) : undefined,
    doneWhen: criteria.open,
    body: joinParagraphs(
      description,
      criteria.bodyText,
      formatMetadata({
        "Backlog.md": id,
        status: fields.status,
        type: fields.type,
        labels: fields.labels,
        assignee: fields.assignee,
        milestone: fields.milestone,
        references: fields.references,
      }),
    ),
  };
}

function listTaskFiles(directory: string, depth = 0): string[] {
  return listDirectory(directory)
    .filter((name) => !/^(\.|readme\b|milestones$|docs$|decisions$)/i.test(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .flatMap((name) => {
      if (/\.md$/i.test(name)) return join(directory, name);
      return depth < MAX_DIRECTORY_DEPTH ? listTaskFiles(join(directory, name), depth + 1) : [];
    });
}

/** Reads a Backlog.md directory or a single task file. */
export function readBacklogMd(path: string): ParseResult {
  const isSingleFile = statPath(path)?.isFile();
  const directory = isSingleFile ? dirname(dirname(path)).replace(/\/archive$/, "") : path;
  const config = readBacklogConfig(
    join(directory, "config.yml"),
    join(directory, "config.yaml"),
    join(dirname(directory), "backlog.config.yml"),
  );
  // Reverse alphabetical order reads `tasks` first.
  const taskDirectories = listDirectory(directory)
    .filter((name) => DIRECTORY_CLOSED_REASONS.has(name.toLowerCase()))
    .sort()
    .reverse();
  const files = isSingleFile ? [path] : taskDirectories.flatMap((name) => listTaskFiles(join(directory, name)));
  const result: ParseResult = { items: [], problems: [] };
  const countItem = createItemCounter();
  for (const file of files) {
    const location = relative(directory, file);
    let item: Item;
    try {
      item = readTask(file, location, config, result.problems);
    } catch (error) {
      result.problems.push({ where: location, message: getErrorMessage(error) });
      continue;
    }
    countItem(!item.closedReason);
    result.items.push(item);
  }
  return result;
}
