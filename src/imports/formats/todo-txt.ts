// Parses the todo.txt format: one task per line.

import { createItemCounter } from "../limits";
import { formatMetadata, getTitleKey, type Item, joinParagraphs, type ParseResult, parseDueDate } from "./item";
import { isLabelLine, isWrappedParagraph } from "./plain-lists";
import { iterateLines } from "./source-file";

const TASK_PREFIX =
  /^(x\s+|X\s+(?=\d{4}-))?(?:\(([A-Za-z])\)\s+)?(?:\d{4}-\d\d-\d\d\s+){0,2}(?:\(([A-Z])\)\s+(?:\d{4}-\d\d-\d\d\s+)?)?/;
const TAG = /(?<!\S)(due|t|pri|rec|h|id|p|dep|after):(\S+)/gi;
const MAX_SAMPLED_LINES = 200;

/** Returns whether most lines use todo.txt syntax. A file named todo.txt only has to be free of other structure. */
export function isTodoTxt(text: string, fileName: string): boolean {
  const sampledLines = text.split("\n", MAX_SAMPLED_LINES).map((line) => line.trimEnd());
  const lines = sampledLines.filter(Boolean);
  const syntaxCount = lines.filter((line) =>
    /^(x |\([A-Z]\) |\d{4}-\d\d-\d\d )|\s(due:\d|[+@]\p{L})/u.test(line),
  ).length;
  const markdownCount = lines.filter((line) => /^\s*([-*+•#=]|\d+[.)]\s|\[.?\])|:\s*$/.test(line)).length;
  const paragraphs = sampledLines
    .join("\n")
    .trim()
    .split(/\n{2,}/);
  const isFreeText =
    syntaxCount === 0 &&
    (lines.some(isLabelLine) || paragraphs.some((paragraph) => isWrappedParagraph(paragraph.split("\n"))));
  if (markdownCount === 0 && !isFreeText && /(^|\.)todo\.txt$/i.test(fileName)) return true;
  return /\.txt$/i.test(fileName) && syntaxCount > markdownCount && syntaxCount * 2 >= lines.length;
}

export function parseTodoTxt(text: string): ParseResult {
  const result: ParseResult = { items: [], problems: [] };
  const countItem = createItemCounter();
  const itemsById = new Map<string, Item>();
  const links: { item: Item; name: string; id: string }[] = [];
  for (const { line, lineNumber } of iterateLines(text)) {
    const content = line.trim();
    if (!content || content.startsWith("#")) continue;
    const [prefix = "", doneMarker, letter, letterAfterDate] = content.match(TASK_PREFIX) ?? [];
    const previous = result.items.at(-1);
    if (previous && !prefix && /^(\t| {2})/.test(line)) {
      previous.body = joinParagraphs(previous.body, content);
      continue;
    }
    const description = content.slice(prefix.length);
    const tags = [...description.matchAll(TAG)].map(([, name = "", value = ""]) => ({
      name: name.toLowerCase(),
      value,
    }));
    const findTag = (name: string): string | undefined => tags.find((tag) => tag.name === name)?.value;
    const title = description.replace(TAG, "").replace(/\s+/g, " ").trim();
    const location = `line ${lineNumber}`;
    const hiddenReason = findTag("h") === "1" ? "hidden" : undefined;
    const closedReason = doneMarker ? "done" : hiddenReason;
    const priorityLetter = (letter ?? letterAfterDate ?? findTag("pri"))?.toUpperCase();
    countItem(!closedReason);
    const item: Item = {
      key: getTitleKey(title),
      location,
      title,
      body: title === content ? "" : formatMetadata({ "todo.txt": [content] }),
      closedReason,
      priority: priorityLetter ? ["A", "B", "C"].indexOf(priorityLetter) + 1 || 4 : undefined,
      due: parseDueDate(findTag("due"), location, closedReason ? [] : result.problems),
      dependencyKeys: [],
      doneWhen: [],
    };
    result.items.push(item);
    for (const { name, value } of tags) {
      if (name === "id") itemsById.set(value, item);
      else if (["p", "dep", "after"].includes(name)) links.push(...value.split(",").map((id) => ({ item, name, id })));
    }
  }
  for (const { item, name, id } of links) {
    const target = itemsById.get(id);
    // `p:1` names the task that waits for this one.
    if (name === "p") target?.dependencyKeys.push(item.key);
    else item.dependencyKeys.push(target?.key ?? `id:${id}`);
  }
  return result;
}
