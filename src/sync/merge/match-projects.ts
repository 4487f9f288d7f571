// Pairs the local projects with the remote ones. Where names and ids differ, the repository identifies a project.

import type { Identity } from "../../projects/register";
import { parseProjectIds } from "../../projects/registry";
import { getErrorMessage } from "../../system/errors";
import { isText } from "../../system/files";
import { parseFrontMatter } from "../../system/front-matter";
import { getUniqueName } from "../../system/text";
import { getSubtree, type Snapshot } from "./snapshot";
import { type MergeInputs, mapSides, selectChangedVersion } from "./three-way";

export const QUEUE_FILES = { orders: "ORDERS.md", archive: "ARCHIVE.md" };
/** The files of a project that a merge parses. */
export const PROJECT_FILES = [QUEUE_FILES.orders, QUEUE_FILES.archive, "project.md"];

export interface ProjectDirectory {
  name: string;
  /** Its current id, followed by its ids from before the boards were merged. */
  ids: string[];
  /** The front matter of its project.md. */
  data: Record<string, unknown> & Identity;
  files: Snapshot;
  /** The reason that it cannot be merged, starting with a board-relative path. */
  broken?: string;
}

export interface ProjectMatch extends MergeInputs<ProjectDirectory | undefined> {
  /** The project's name after the merge. */
  name: string;
}

export function parseProjectName(path: string): string | undefined {
  return /^projects\/([^/]+)\//.exec(path)?.[1];
}

function parseProjectDirectory(name: string, files: Snapshot): ProjectDirectory {
  const nonTextFile = PROJECT_FILES.find((path) => files.has(path) && !isText(files.get(path) as Buffer));
  const broken = nonTextFile && `projects/${name}/${nonTextFile} is not UTF-8. Save it as UTF-8.`;
  try {
    const { data } = parseFrontMatter(`${files.get("project.md") ?? ""}`);
    return { name, ids: parseProjectIds(data), data, files, broken };
  } catch (error) {
    return {
      name,
      ids: [],
      data: {},
      files,
      broken: broken ?? `projects/${name}/project.md: ${getErrorMessage(error)}.`,
    };
  }
}

export function listProjectDirectories(snapshot: Snapshot): ProjectDirectory[] {
  const names = new Set([...snapshot.keys()].flatMap((path) => parseProjectName(path) ?? []));
  return [...names].map((name) => parseProjectDirectory(name, getSubtree(snapshot, `projects/${name}`)));
}

export function isBroken({ ours, theirs }: ProjectMatch): boolean {
  return !!(ours?.broken ?? theirs?.broken);
}

type ProjectMatcher = (a: ProjectDirectory, b: ProjectDirectory) => boolean;

const hasSameName: ProjectMatcher = (a, b) => a.name === b.name;
const hasSameId: ProjectMatcher = (a, b) => a.ids.some((id) => b.ids.includes(id));
const hasSameRemote: ProjectMatcher = ({ data: a }, { data: b }) =>
  !!a.remote && a.remote === b.remote && !hasDifferentRoots(a, b);

/** A path is a remote only on its own machine, so two machines can have different repositories at one path. */
function hasDifferentRoots(a: Identity, b: Identity): boolean {
  return `${a.remote}`.startsWith("/") && !!a.root && !!b.root && a.root !== b.root;
}

/** A fork or a copy of a template shares the root commit, and is distinguished by its remote URL. */
const hasSameHistory: ProjectMatcher = ({ data: a }, { data: b }) =>
  !!a.root && a.root === b.root && ![a, b].every(({ remote }) => remote && !`${remote}`.startsWith("/"));

const requireSameName =
  (matcher: ProjectMatcher): ProjectMatcher =>
  (a, b) =>
    hasSameName(a, b) && matcher(a, b);

/** Matchers in descending order of reliability. */
const BY_ID: ProjectMatcher[] = [
  requireSameName(hasSameId),
  hasSameId,
  requireSameName((a, b) => !a.ids.length || !b.ids.length),
];
const BY_REPOSITORY: ProjectMatcher[] = [
  requireSameName(hasSameRemote),
  hasSameRemote,
  requireSameName(hasSameHistory),
  hasSameHistory,
];

function pairDirectories(
  sources: ProjectDirectory[],
  targets: ProjectDirectory[],
  matchers: ProjectMatcher[],
): Map<ProjectDirectory, ProjectDirectory> {
  const pairs = new Map<ProjectDirectory, ProjectDirectory>();
  const unpaired = new Set(targets);
  for (const matcher of matchers) {
    for (const source of sources.filter((directory) => !pairs.has(directory))) {
      const other = [...unpaired].find((directory) => matcher(source, directory));
      if (other && unpaired.delete(other)) pairs.set(source, other);
    }
  }
  return pairs;
}

export function matchProjects({ base, ours, theirs }: MergeInputs<ProjectDirectory[]>): ProjectMatch[] {
  const ourBase = pairDirectories(ours, base, BY_ID);
  const theirBase = pairDirectories(theirs, base, BY_ID);
  const hasSameBase: ProjectMatcher = (a, b) => theirBase.has(a) && theirBase.get(a) === ourBase.get(b);
  const localByRemote = pairDirectories(theirs, ours, [hasSameBase, ...BY_ID, ...BY_REPOSITORY]);
  const paired = new Set(localByRemote.values());
  const groups = [
    // A recreated directory has no common ancestor with the other side's.
    ...theirs.map((directory) => {
      const local = localByRemote.get(directory);
      return {
        base: !local || hasSameBase(directory, local) ? theirBase.get(directory) : undefined,
        ours: local,
        theirs: directory,
      };
    }),
    ...ours
      .filter((local) => !paired.has(local))
      .map((local) => ({ base: ourBase.get(local), ours: local, theirs: undefined })),
  ];
  const namedMatches = groups.map((group) => {
    const names = mapSides<ProjectDirectory | undefined, string | undefined>(group, (directory) => directory?.name);
    return { ...group, name: selectChangedVersion(names) ?? names.theirs ?? (names.ours as string) };
  });
  // If two projects request one name, the project that has it on the remote keeps it.
  const isPublished = (match: ProjectMatch): number => Number(match.name === match.theirs?.name);
  const assignedNames = new Set<string>();
  const requestedNames = new Set(namedMatches.map(({ name }) => name.toLowerCase()));
  return namedMatches
    .sort((a, b) => isPublished(b) - isPublished(a))
    .map((match) => {
      const isTaken = (name: string): boolean =>
        assignedNames.has(name.toLowerCase()) || (name !== match.name && requestedNames.has(name.toLowerCase()));
      const name = getUniqueName(match.name, isTaken);
      assignedNames.add(name.toLowerCase());
      return { ...match, name };
    });
}
