// Parses Task Master's `tasks.json`, with or without tags.
import { getErrorMessage, MithraError } from "../../system/errors";
import { createItemCounter, type ItemCounter } from "../limits";
import { parseCriteria } from "./criteria";
import {
  findClosedReason,
  formatMetadata,
  formatSection,
  getRecordTitle,
  type Item,
  isBlockedStatus,
  joinParagraphs,
  normalizeKeys,
  type ParseResult,
  parsePriority,
  toList,
  toText,
} from "./item";

interface ParserState extends ParseResult {
  countItem: ItemCounter;
}

const normalizeId = (value: unknown): string => toText(value).replace(/(^|\.)0+(?=\d)/g, "$1");

function addTasks(tasks: unknown[], tag: string, state: ParserState, parent?: Item): void {
  const keyPrefix = parent ? `${parent.key}.` : `${tag}/`;
  let siblingIds: Set<string> | undefined;
  const getDependencyKey = (id: string): string => {
    siblingIds ??= new Set(tasks.map((task) => normalizeId(normalizeKeys(task)?.id)));
    return siblingIds.has(id) && !id.includes(".") ? keyPrefix + id : `${tag}/${id}`;
  };
  for (const [index, entry] of tasks.entries()) {
    const task = typeof entry === "string" ? { title: entry } : normalizeKeys(entry);
    const closedReason = findClosedReason(task?.status);
    state.countItem(task !== undefined && !closedReason && !parent?.closedReason);
    if (!task) {
      state.problems.push({ where: `entry ${index + 1} of ${parent?.key ?? tag}`, message: "the entry is not a task" });
      continue;
    }
    const id = normalizeId(task.id) || `#${index + 1}`;
    // A subtask's id may already include its parent's id.
    const key = parent && `${tag}/${id}`.startsWith(keyPrefix) ? `${tag}/${id}` : keyPrefix + id;
    const acceptanceCriteria = parseCriteria(task.acceptancecriteria);
    const hasCriteria = acceptanceCriteria.open.length + acceptanceCriteria.met.length > 0;
    const criteria = hasCriteria ? acceptanceCriteria : parseCriteria(task.teststrategy);
    const item: Item = {
      key,
      location: key,
      title: getRecordTitle(task),
      closedReason,
      priority: parsePriority(task.priority, key, closedReason ? [] : state.problems),
      dependencyKeys: toList(task.dependencies).map(normalizeId).map(getDependencyKey),
      isBlocked: isBlockedStatus(task.status),
      parentKey: parent?.key,
      isInline: parent !== undefined,
      doneWhen: criteria.open,
      body: joinParagraphs(
        toText(task.description),
        toText(task.details),
        hasCriteria ? formatSection("Test strategy", toText(task.teststrategy)) : acceptanceCriteria.bodyText,
        criteria.bodyText,
        formatMetadata({ "Task Master": key, status: task.status, labels: task.tags, assignee: task.assignee }),
      ),
    };
    state.items.push(item);
    if (Array.isArray(task.subtasks)) addTasks(task.subtasks, tag, state, item);
    else if (task.subtasks) state.problems.push({ where: key, message: "subtasks is not an array and was ignored" });
  }
}

export function parseTaskMaster(text: string): ParseResult {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new MithraError(`not valid JSON (${getErrorMessage(error)}). Fix the file and import it again.`);
  }
  const state: ParserState = { items: [], problems: [], countItem: createItemCounter() };
  const untaggedTasks = Array.isArray(json) ? json : normalizeKeys(json)?.tasks;
  let hasTaskList = Array.isArray(untaggedTasks);
  if (Array.isArray(untaggedTasks)) addTasks(untaggedTasks, "master", state);
  for (const [tag, value] of Object.entries(normalizeKeys(json) ? (json as object) : {})) {
    const tagFields = normalizeKeys(value);
    if (Array.isArray(tagFields?.tasks)) {
      addTasks(tagFields.tasks, tag.trim(), state);
      hasTaskList = true;
    } else if (tagFields && !/^(meta|metadata)$/i.test(tag)) {
      state.problems.push({ where: tag, message: "the tag has no tasks array" });
    }
  }
  if (!hasTaskList) throw new MithraError(`no "tasks" list, so this is not a Task Master file.`);
  return { items: state.items, problems: state.problems };
}
