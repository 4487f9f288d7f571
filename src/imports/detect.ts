// Finds the backlogs at a path and detects their formats.
import { basename, dirname, join, resolve } from "node:path";
import { getErrorMessage, MithraError } from "../system/errors";
import { isWithin, listDirectory, statPath } from "../system/files";
import { parseJson } from "../system/records";
import { readBacklogConfig, readBacklogMd } from "./formats/backlog-md";
import { parseBeads } from "./formats/beads";
import { parseChecklist } from "./formats/checklist";
import { isGitHubIssue, parseGitHubExport } from "./formats/github";
import { type Layout, normalizeKeys, type ParseResult, toText } from "./formats/item";
import { parseLooseFrontMatter } from "./formats/lenient-yaml";
import { parseObsidianBoard } from "./formats/obsidian";
import { readSourceFile } from "./formats/source-file";
import { parseKiroPlan, parseSpecKitPlan } from "./formats/spec-plans";
import { parseTaskMaster } from "./formats/task-master";
import { isTodoTxt, parseTodoTxt } from "./formats/todo-txt";
import { assertOpenItemCount } from "./limits";
import { buildItemTree } from "./tree";

const getSpecName = (file: string): string => basename(dirname(file));

export const FORMATS = {
  backlog: { name: "Backlog.md", read: readBacklogMd },
  beads: { name: "Beads", read: (file) => parseBeads(readSourceFile(file)) },
  taskmaster: { name: "Task Master", read: (file) => parseTaskMaster(readSourceFile(file)) },
  kanban: { name: "Obsidian Kanban", read: (file) => parseObsidianBoard(readSourceFile(file)) },
  checklist: { name: "checklist", read: (file, layout) => parseChecklist(readSourceFile(file), layout) },
  todotxt: { name: "todo.txt", read: (file) => parseTodoTxt(readSourceFile(file)) },
  kiro: { name: "Kiro", read: (file) => parseKiroPlan(readSourceFile(file), getSpecName(file)) },
  speckit: { name: "spec-kit", read: (file) => parseSpecKitPlan(readSourceFile(file), getSpecName(file)) },
  github: { name: "GitHub issues", read: (file) => parseGitHubExport(readSourceFile(file)) },
} satisfies Record<string, { name: string; read(path: string, layout?: Layout): ParseResult }>;

export interface Source {
  format: keyof typeof FORMATS;
  path: string;
}

const LIST_FILE_NAME = /^(tasks?|to-?dos?|backlog|roadmap|checklist)(\.(md|markdown|txt))?$/i;
const KANBAN_MARKER = /^\s*["']?kanban-plugin["']?\s*:|^%% ?kanban:settings/im;
const SPEC_DIRECTORIES = [".kiro/specs", "specs", ".specify/specs"];
const DETECTION_SAMPLE_LENGTH = 100_000;

const isFile = (path: string): boolean => statPath(path)?.isFile() ?? false;

function isKanbanBoard(text: string): boolean {
  const { fields, content } = parseLooseFrontMatter(text);
  // The marker tests detect a board whose front matter is invalid.
  return (
    "kanbanplugin" in fields ||
    KANBAN_MARKER.test(content.slice(0, 40)) ||
    /^%% ?kanban:settings/m.test(content.slice(-4000))
  );
}

function detectJsonFormat(text: string): Source["format"] {
  const json = parseJson(text);
  const firstRecord = normalizeKeys(
    Array.isArray(json) ? json[0] : (json ?? parseJson(text.trimStart().split("\n", 1)[0])),
  );
  if (!firstRecord) return "taskmaster";
  if (json && isGitHubIssue(firstRecord)) return "github";
  return (Array.isArray(json) ? "issuetype" : "id") in firstRecord ? "beads" : "taskmaster";
}

function detectListFormat(file: string, text: string): Source["format"] {
  const sample = text.slice(0, DETECTION_SAMPLE_LENGTH);
  if (isKanbanBoard(text)) return "kanban";
  if (isTodoTxt(text, basename(file))) return "todotxt";
  if (!/^tasks\.md$/i.test(basename(file)) || !/^[ \t]*[-*] \[.\]/m.test(sample)) return "checklist";
  const hasSpecKitIds = /^[-*] \[.\] \W{0,2}T\d{3}/m.test(sample);
  if (hasSpecKitIds && (file.includes("/specs/") || /\[(P|US\d+)\]/.test(sample))) return "speckit";
  return file.includes("/.kiro/specs/") || /^[ \t]*- _Requirements: \d/m.test(sample) ? "kiro" : "checklist";
}

function detectFileFormat(file: string): Source["format"] {
  if (/\.(jsonl|ndjson)$/i.test(file)) return "beads";
  const text = readSourceFile(file);
  if (/\.json$/i.test(file) || /^\s*(\{|\[\s*\{)/.test(text)) return detectJsonFormat(text);
  const format = detectListFormat(file, text);
  const { fields } = parseLooseFrontMatter(text);
  const isTaskFile = /^\p{L}+-[\d.]+ - /u.test(basename(file)) || (fields.id && fields.title && fields.status);
  return isTaskFile && format !== "kanban" ? "backlog" : format;
}

function isBacklogDirectory(directory: string): boolean {
  const tasksName = listDirectory(directory).find((name) => /^tasks$/i.test(name));
  if (!tasksName) return false;
  const taskFilePattern = /^\.?backlog$/i.test(basename(directory)) ? /\.md$/i : /^\p{L}+-[\d.]+ - .*\.md$/iu;
  return listDirectory(join(directory, tasksName)).some((name) => taskFilePattern.test(name));
}

function listBacklogDirectories(directory: string): string[] {
  const configured = resolve(
    directory,
    toText(readBacklogConfig(join(directory, "backlog.config.yml")).backlogdirectory),
  );
  const defaultNames = listDirectory(directory).filter((name) => /^\.?backlog$/i.test(name));
  const candidates = new Set([directory, ...defaultNames.map((name) => join(directory, name))]);
  if (isWithin(configured, directory)) candidates.add(configured);
  return [...candidates].filter(isBacklogDirectory);
}

/** Returns the tasks.md of each spec. `directory` is a repository, its `.kiro` directory or a `specs` directory. */
function listSpecFiles(directory: string): string[] {
  const specDirectories = basename(directory) === "specs" ? ["."] : SPEC_DIRECTORIES;
  return specDirectories.flatMap((specDirectory) =>
    listDirectory(join(directory, specDirectory))
      .sort()
      .map((name) => join(directory, specDirectory, name, "tasks.md")),
  );
}

/** Returns the backlogs at their default paths in `directory`. Other Markdown files count only if they are Kanban boards. */
export function findSources(directory: string): Source[] {
  const findFirstFile = (format: Source["format"], ...relativePaths: string[]): Source[] =>
    relativePaths
      .map((relativePath) => ({ format, path: join(directory, relativePath) }))
      .filter(({ path }) => isFile(path))
      .slice(0, 1);
  const textFiles = listDirectory(directory)
    .filter((name) => LIST_FILE_NAME.test(name) || /\.md$/i.test(name))
    .sort()
    .map((name) => join(directory, name));
  const lists = [...textFiles, ...listSpecFiles(directory)].filter(isFile).flatMap((path): Source[] => {
    let format: Source["format"] = "checklist";
    try {
      format = detectListFormat(path, readSourceFile(path));
    } catch {
      // An unreadable list is reported when it is imported.
    }
    return format === "kanban" || LIST_FILE_NAME.test(basename(path)) ? [{ format, path }] : [];
  });
  // Editors use the name `tasks.json` too, so it counts only inside a `tasks` directory.
  const localTaskFiles = basename(directory) === "tasks" ? ["tasks.json"] : [];
  return [
    ...listBacklogDirectories(directory).map((path): Source => ({ format: "backlog", path })),
    ...findFirstFile("beads", ".beads/issues.jsonl", ".beads/beads.jsonl", "issues.jsonl"),
    ...findFirstFile("taskmaster", ".taskmaster/tasks/tasks.json", "tasks/tasks.json", ...localTaskFiles),
    ...lists,
  ];
}

/** Returns the sources at the file or directory `path`. Throws if there are none. */
export function resolveSources(path: string): Source[] {
  const stats = statPath(path);
  if (!stats) throw new MithraError(`${path} does not exist. Pass a backlog file, or the directory that contains one.`);
  if (!stats.isDirectory()) return [{ format: detectFileFormat(path), path }];
  if (/^tasks$/i.test(basename(path)) && isBacklogDirectory(dirname(path)))
    return [{ format: "backlog", path: dirname(path) }];
  const sources = findSources(path);
  if (sources.length) return sources;
  if (basename(path) === ".beads" || statPath(join(path, ".beads"))) {
    throw new MithraError(
      "Beads has no issues.jsonl here. Create it with `bd export -o .beads/issues.jsonl`, then import again.",
    );
  }
  throw new MithraError(
    `${path} contains no Backlog.md, Beads, Task Master, Kiro or spec-kit backlog, Kanban board, TODO.md or todo.txt. Pass the path of the file to import.`,
  );
}

/** Reads `source`. `layout` overrides the detected layout of a checklist. Errors name the source's path. */
export function readSource({ format, path }: Source, layout?: Layout): ParseResult {
  try {
    const result = FORMATS[format].read(path, layout);
    const tree = buildItemTree(result.items);
    assertOpenItemCount(result.items.filter((item) => !tree.findSkipReason(item)).length);
    return result;
  } catch (error) {
    throw new MithraError(
      getErrorMessage(error).includes(path) ? getErrorMessage(error) : `${path}: ${getErrorMessage(error)}`,
    );
  }
}
