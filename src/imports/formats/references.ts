// Resolves the dependencies that Markdown tasks state in fields or prose to the keys of other tasks.
import { normalizeWord } from "./item";
import { type MarkdownTask, stripEmphasis } from "./task-fields";

const ID = String.raw`(?:[A-Za-z]{1,10}(?:-[A-Za-z]{1,10})?-?)?\d+(?:\.\d+)*[a-z]?`;
const ID_PREFIX = "(?:(?:task|step|story|issue|item|ticket)s? )?#?";
const LEADING_ID = new RegExp(String.raw`^[^\p{L}\p{N}]{0,6}${ID_PREFIX}(${ID})(?![\p{L}\p{N}])`, "iu");
const ID_RANGE = new RegExp(String.raw`^${ID_PREFIX}(${ID}) ?(?:[–—-]|\.\.|through|to) ?#?(${ID})$`, "i");
const SECTION_REFERENCE = /^\P{L}*(?:all (?:of )?)?(phase|milestone|sprint|epic|stage) (\d+(?:\.\d+)*)/iu;
const INLINE_DEPENDENCY =
  /(?<!not |n't |no longer )\b(?:(blocked (?:by|on))|depends?(?: on|:)|deps?:|requires|needs|after):? ?((?:[^()\n;.]|\.\d){1,200})/gi;
const NO_DEPENDENCY = /^\W*$|^\W*(none|no|nothing|nil|n\/a|ninguna|keine|aucune|无)(?![\p{L}])/iu;
const MIN_TITLE_MATCH_LENGTH = 6;

function normalizeId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^task-?|-/g, "")
    .replace(/(?<!\d)0+(?=\d)/g, "");
}

/** Returns the normalized id at the start of `text`, such as `t12` for "T012 Add the model". */
export function findLeadingId(text: string): string | undefined {
  const id = stripEmphasis(text).match(LEADING_ID)?.[1];
  return id && normalizeId(id);
}

function findTaskId({ item, fields, text, listNumber }: MarkdownTask): string | undefined {
  const declaredId = text.match(/🆔 ?([\w-]+)/u)?.[1] ?? stripEmphasis(fields.id ?? "");
  return declaredId
    ? (findLeadingId(declaredId) ?? declaredId.toLowerCase())
    : (findLeadingId(item.title) ?? listNumber);
}

function findSectionId(text: string): string | undefined {
  return stripEmphasis(text).match(SECTION_REFERENCE)?.slice(1).join(" ").toLowerCase();
}

/** Splits a dependency list into references, without their explanations in parentheses. */
function splitReferences(value: string): string[] {
  return value
    .split("\n")
    .map((line) => stripEmphasis(line.replace(/^\s*[-*+] (\[ \] )?/, "")))
    .filter((line) => !NO_DEPENDENCY.test(line))
    .flatMap((line) => line.split(/(?:[,;&+]| and )(?![^()]*\))/))
    .map((reference) => reference.trim().replace(/\.$/, ""))
    .filter(Boolean);
}

/** Returns a function that finds the tasks that `reference` names by title, section, id range or id. */
function createResolver(tasks: MarkdownTask[]): (reference: string, from: MarkdownTask) => MarkdownTask[] {
  const tasksById = Map.groupBy(tasks, findTaskId);
  const titles = tasks.map((task) => ({
    task,
    title: normalizeWord(stripEmphasis(task.item.title).replace(LEADING_ID, "")),
  }));
  const titlesByText = Map.groupBy(titles, ({ title }) => title);
  const tasksBySection = new Map<string, MarkdownTask[]>();
  for (const task of tasks) {
    for (const name of [task.item.title, ...task.headings.map(({ text }) => text)]) {
      const sectionId = findSectionId(name);
      if (sectionId) tasksBySection.getOrInsert(sectionId, []).push(task);
    }
  }

  // Numbering can restart in each section, so a task in the same section takes precedence.
  const findById = (id: string, from: MarkdownTask): MarkdownTask | undefined => {
    const candidates = tasksById.get(id) ?? tasksById.get(`t${id}`) ?? [];
    return candidates.find(({ headings }) => headings.at(-1) === from.headings.at(-1)) ?? candidates[0];
  };

  return (reference, from) => {
    const name = reference.replace(/ ?\([^()]*\)/g, "") || reference;
    const title = normalizeWord(name);
    const sameTitle = title ? titlesByText.get(title) : undefined;
    if (sameTitle) return sameTitle.map(({ task }) => task);
    const sectionId = findSectionId(name);
    if (sectionId) return tasksBySection.get(sectionId) ?? [];
    const [first, last] = (name.match(ID_RANGE)?.slice(1) ?? []).map((id) => findById(normalizeId(id), from));
    if (first && last) return tasks.slice(tasks.indexOf(first), tasks.indexOf(last) + 1);
    // Inside a sentence, only a token such as T12 or #12 is an id, because a bare number may be a quantity.
    const ids = [...reference.matchAll(new RegExp(String.raw`#\d+|\b(?=[A-Z])${ID}\b`, "g"))].map(([id]) => id);
    const isQuantity = /^\d+ \p{Ll}/u.test(name);
    const byId = [isQuantity ? "" : name, ...ids].flatMap(
      (id) => findById(findLeadingId(id) ?? id.toLowerCase(), from) ?? [],
    );
    if (byId.length || title.length < MIN_TITLE_MATCH_LENGTH) return byId;
    const partialMatches = titles.filter((other) => other.task !== from && other.title.startsWith(title));
    return partialMatches.length === 1 ? partialMatches.map(({ task }) => task) : [];
  };
}

/** Adds each task's dependencies to its item. A declared dependency that names no task becomes an external blocker. */
export function resolveDependencies(tasks: MarkdownTask[]): void {
  const resolveReference = createResolver(tasks);
  for (const task of tasks.filter(({ item }) => !item.closedReason)) {
    const { item, fields, text } = task;
    const addDependencies = (value: string, isDeclared: boolean): void => {
      for (const reference of splitReferences(value)) {
        const targets = resolveReference(reference, task);
        item.dependencyKeys.push(...targets.filter((target) => target !== task).map((target) => target.item.key));
        if (targets.length || !isDeclared || /[✅✓✔]|\[x\]|~~|\((done|completed?)\)/i.test(reference)) continue;
        item.externalBlockers = [...(item.externalBlockers ?? []), reference];
      }
    };
    addDependencies(fields.dependencies ?? "", true);
    addDependencies(text.match(/⛔\ufe0f? ?([\w,-]+)/u)?.[1] ?? "", false);
    for (const [, blockedKeyword, value = ""] of text.replace(/[*`]/g, "").matchAll(INLINE_DEPENDENCY)) {
      const isDeclared = blockedKeyword !== undefined || /^#\d+$|^[A-Z]+-?\d{2,}$/.test(value.trim());
      addDependencies(value, isDeclared && fields.dependencies === undefined);
    }
    for (const reference of splitReferences(fields.blocks ?? "")) {
      for (const target of resolveReference(reference, task)) {
        if (target !== task) target.item.dependencyKeys.push(item.key);
      }
    }
  }
}
