// Merges two board snapshots into one, without I/O.
import { dirname } from "node:path";
import { parseOrders } from "../../orders/markdown/document";
import { isClosed } from "../../orders/order";
import { MithraError } from "../../system/errors";
import { isText } from "../../system/files";
import { formatList } from "../../system/text";
import { getFileVersions, type MergeContext, mergeFiles, mergeWorkingMemory } from "./files";
import {
  isBroken,
  listProjectDirectories,
  matchProjects,
  PROJECT_FILES,
  type ProjectMatch,
  parseProjectName,
  QUEUE_FILES,
} from "./match-projects";
import { mergeQueue } from "./queue";
import { mergeSettings } from "./settings";
import type { Snapshot } from "./snapshot";
import { type MergeInputs, mapSides, mergeByKey, selectChangedVersion } from "./three-way";

const WORKING_MEMORY_FILE = "WORKING_MEMORY.md";

function filterPaths(snapshot: Snapshot | undefined, predicate: (path: string) => boolean): Snapshot {
  return new Map([...(snapshot ?? [])].filter(([path]) => predicate(path)));
}

/** Sets the file `path` to `text`. An empty file is created only if both sides have it. */
function setText(files: Snapshot, sides: MergeInputs<Snapshot | undefined>, path: string, text: string): void {
  if (text || (sides.ours?.has(path) && sides.theirs?.has(path))) files.set(path, Buffer.from(text));
}

/**
 * Returns the files of a project that only one side has, or undefined if the other side removed it and it has no open
 * orders or new changes.
 */
function mergeOneSidedProject(
  { base, ours, theirs, name }: ProjectMatch,
  { notice }: MergeContext,
): Snapshot | undefined {
  const files = (ours ?? theirs)?.files ?? new Map<string, Buffer>();
  if (!base) return files;
  const unchanged = [...files].every(([path, content]) => base.files.get(path) === content);
  if (unchanged && parseOrders(`${files.get(QUEUE_FILES.orders) ?? ""}`).orders.every(isClosed)) return undefined;
  notice(`The project ${name} was removed on one machine, and is back since it has open orders or new changes.`);
  return files;
}

function mergeProject(match: ProjectMatch, mergeContext: MergeContext): Snapshot | undefined {
  const { base, ours, theirs, name } = match;
  if (ours && ours.name !== name) {
    const cause = theirs?.name === name ? "as on the other machines" : "since another project has that name";
    mergeContext.notice(`The project ${ours.name} is now called ${name}, ${cause}.`);
  }
  if (isBroken(match)) return ours?.files;
  if (!ours || !theirs) return mergeOneSidedProject(match, mergeContext);
  const sides = { base: base?.files, ours: ours.files, theirs: theirs.files };
  const otherFiles = mapSides(sides, (files) => filterPaths(files, (path) => !PROJECT_FILES.includes(path)));
  const merged = mergeFiles(otherFiles, `projects/${name}/`, mergeContext);
  setText(merged, sides, "project.md", mergeSettings({ base, ours, theirs }, name, mergeContext));
  const queues = mapSides(sides, (files) => ({
    orders: `${files?.get(QUEUE_FILES.orders) ?? ""}`,
    archive: `${files?.get(QUEUE_FILES.archive) ?? ""}`,
  }));
  const hasLocalQueue = (side: Snapshot | undefined): boolean =>
    Object.values(QUEUE_FILES).every((path) => side?.get(path) === ours.files.get(path));
  const queue = hasLocalQueue(theirs.files)
    ? { ...queues.ours, asked: [], approved: [] }
    : mergeQueue(queues, mergeContext.machine);
  // Files are written in insertion order. With the archive first, a concurrent reader never misses a closed order.
  setText(merged, sides, QUEUE_FILES.archive, queue.archive);
  setText(merged, sides, QUEUE_FILES.orders, queue.orders);
  mergeContext.approved.set(name, queue.approved);
  if (queue.asked.length)
    mergeContext.notice(
      `Merging left a question on ${formatList(queue.asked, 5)}. See: mithra questions --project ${name}`,
    );
  return merged;
}

function assertNoPathConflicts(board: Snapshot): void {
  for (const path of board.keys()) {
    for (let directory = dirname(path); directory !== "."; directory = dirname(directory)) {
      if (board.has(directory))
        throw new MithraError(
          `${directory} is a file on one board and a directory on the other. Rename it here, and sync again.`,
        );
    }
  }
}

export interface MergedBoard extends Pick<MergeContext, "approved"> {
  board: Snapshot;
  projects: ProjectMatch[];
  notices: string[];
}

/**
 * Returns the three-way merge of `sides`. A project that is invalid on either side keeps its local files. `machine` is
 * this machine's name.
 */
export function mergeBoard(sides: MergeInputs<Snapshot>, machine: string): MergedBoard {
  const notices: string[] = [];
  const mergeContext: MergeContext = { machine, notice: (line) => notices.push(line), approved: new Map() };
  // Each machine writes only its own record there, and writes it again after every merge.
  const isRecord = (path: string): boolean => path === "FORMAT" || path.startsWith("machines/");
  const canMergeByLine = [sides.ours, sides.theirs].every((side) =>
    isText(side.get(WORKING_MEMORY_FILE) ?? Buffer.alloc(0)),
  );
  const isOpaqueFile = (path: string): boolean =>
    path === WORKING_MEMORY_FILE ? !canMergeByLine : !isRecord(path) && !parseProjectName(path);
  const filterSides = (predicate: (path: string) => boolean): MergeInputs<Snapshot> =>
    mapSides(sides, (side) => filterPaths(side, predicate));
  const board = new Map([
    ...mergeByKey(filterSides(isRecord), selectChangedVersion),
    ...mergeFiles(filterSides(isOpaqueFile), "", mergeContext),
  ]);
  if (canMergeByLine)
    setText(
      board,
      sides,
      WORKING_MEMORY_FILE,
      mergeWorkingMemory(getFileVersions(sides, WORKING_MEMORY_FILE), board, mergeContext),
    );
  const projects = matchProjects(mapSides(sides, listProjectDirectories));
  for (const match of projects) {
    for (const [path, content] of mergeProject(match, mergeContext) ?? [])
      board.set(`projects/${match.name}/${path}`, content);
  }
  assertNoPathConflicts(board);
  return { board, projects, notices, approved: mergeContext.approved };
}
