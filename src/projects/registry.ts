// Looks up the board's projects and the locations of their repositories on this machine, without spawning a process.

import { join } from "node:path";
import * as z from "zod/mini";
import { type Checkout, isValidBranchName, type Repository } from "../git/repository";
import { memoizeByFiles } from "../storage/cache";
import { readDocument } from "../storage/documents";
import { getBoardPath, getStatePath, type Home } from "../storage/home";
import { getAcceptedValue, InvalidPendingSettings, readPendingSettings } from "../storage/pending-settings";
import { MithraError } from "../system/errors";
import { listDirectory, statPath } from "../system/files";
import { readRecord, writeRecord } from "../system/records";
import { formatList, quoteShellWord } from "../system/text";

export interface Project {
  name: string;
  /** A random, stable id. This machine's state is keyed by it, because the name can change. */
  id: string;
  /** The project's directory on the board. */
  folder: string;
  /** The main checkout, if the repository is on this machine. */
  root?: string;
  commonDir?: string;
  /** The effective `defaultBranch` setting on this machine. */
  defaultBranch?: string;
}

const LocationSchema = z.object({
  id: z.string(),
  /** The project's name at the last registration. It speeds up lookups, and is verified against `id`. */
  name: z.string(),
  root: z.string(),
  commonDir: z.string(),
  /** Stays the same after a move, and distinguishes a new repository from an earlier one at the same path. */
  inode: z.string(),
  /** The fingerprint of git's config file when the remote and root commit were last read. Empty before the first commit. */
  seen: z.string(),
  /** The normalized remote at that time, or empty without one. Records of 0.10.0 lack it. */
  remote: z.optional(z.string()),
  /** Set if this clone left another project by getting its own remote: that project's id, and its open orders then. */
  splitFrom: z.optional(z.object({ id: z.string(), orders: z.array(z.string()) })),
});
const LocationsSchema = z.array(LocationSchema);
export type Location = z.infer<typeof LocationSchema>;

export function readLocations(ctx: Home): Location[] {
  const file = getStatePath(ctx, "projects.json");
  return memoizeByFiles("locations", [file], () => readRecord(file, LocationsSchema) ?? []);
}

/** The caller must hold the board lock. */
export function writeLocations(ctx: Home, locations: Location[]): void {
  writeRecord(getStatePath(ctx, "projects.json"), locations);
}

export function getInode(commonDir: string): string {
  const stats = statPath(commonDir);
  // File systems without a birth time report the change time instead, so use a directory that rarely changes.
  return stats ? `${stats.ino}:${statPath(join(commonDir, "objects", "info"))?.birthtimeMs}` : "";
}

export function isPresent(location: Location): boolean {
  return statPath(location.commonDir) !== undefined;
}

export function getProjectFilePath({ folder: directory }: Pick<Project, "folder">): string {
  return join(directory, "project.md");
}

/** Returns the `id` of a project.md, followed by the project's former ids from merged boards. */
export function parseProjectIds({ id, formerly }: Record<string, unknown>): string[] {
  return [id, formerly].flat().filter((value): value is string => typeof value === "string" && /^[\w-]+$/.test(value));
}

export function listProjectIds(ctx: Home, project: Pick<Project, "folder">): string[] {
  return parseProjectIds(readDocument(ctx, getProjectFilePath(project)).data);
}

/** Returns the project's location on this machine. Its `id` is used locally, even if other machines use another. */
export function findLocationByIds(ctx: Home, ids: string[], name: string): Location | undefined {
  // If project.md is invalid, match by name, so that the repository's orders stay accessible.
  const matches = readLocations(ctx).filter((location) =>
    ids.length ? ids.includes(location.id) : location.name === name,
  );
  return matches.length > 1 ? (matches.find(isPresent) ?? matches[0]) : matches[0];
}

/** Returns the locations that still contain a clone of the project, the one that registered first at index 0. */
export function listClones(ctx: Home, projectId: string): Location[] {
  return readLocations(ctx).filter(({ id, commonDir, inode }) => id === projectId && getInode(commonDir) === inode);
}

/** Returns why `orderId` may belong to another repository, if it was filed while that one shared the project's queue. */
export function findOwnershipBlocker(ctx: Home, project: Project, orderId: string): string | undefined {
  const formerClone = readLocations(ctx).find(
    ({ splitFrom }) => splitFrom?.id === project.id && splitFrom.orders.includes(orderId.toLowerCase()),
  );
  return (
    formerClone &&
    `it was filed while ${formerClone.root} shared this queue, and may belong there. Drop the orders that do, then: mithra projects relink ${project.name} ${quoteShellWord(project.root ?? "")}`
  );
}

function readDefaultBranchSetting(ctx: Home, id: string, directory: string): string | undefined {
  const entries = Object.entries(readDocument(ctx, getProjectFilePath({ folder: directory })).data);
  const raw = entries.findLast(([key]) => /^default[-_ ]?branch$/i.test(key))?.[1];
  const storedValue = typeof raw === "string" && isValidBranchName(raw.trim()) ? raw.trim() : undefined;
  try {
    return getAcceptedValue(readPendingSettings(ctx, id), "defaultBranch", storedValue);
  } catch (error) {
    // `readProjectSettings` reports the invalid record, which blocks the project's runs.
    if (error instanceof InvalidPendingSettings) return undefined;
    throw error;
  }
}

export function loadProject(ctx: Home, name: string): Project {
  const directory = getBoardPath(ctx, "projects", name);
  const ids = listProjectIds(ctx, { folder: directory });
  const location = findLocationByIds(ctx, ids, name);
  const id = location?.id ?? ids[0] ?? name;
  const defaultBranch = readDefaultBranchSetting(ctx, id, directory);
  return {
    name,
    id,
    folder: directory,
    ...(defaultBranch && { defaultBranch }),
    ...(location?.commonDir && { root: location.root, commonDir: location.commonDir }),
  };
}

export function listProjectNames(ctx: Home): string[] {
  const names = listDirectory(getBoardPath(ctx, "projects"));
  return names.filter((name) => !name.startsWith(".") && statPath(getBoardPath(ctx, "projects", name))?.isDirectory());
}

export function listProjects(ctx: Home): Project[] {
  return listProjectNames(ctx).map((name) => loadProject(ctx, name));
}

export function getProjectByName(ctx: Home, name: string): Project {
  const names = listProjectNames(ctx);
  const match = names.find((candidate) => candidate.toLowerCase() === name.normalize("NFC").toLowerCase());
  if (match) return loadProject(ctx, match);
  const knownNames = names.length ? ` There are: ${formatList(names, 20)}.` : "";
  throw new MithraError(
    `There is no project named ${name}.${knownNames} To register a repository, run mithra list in it, or mithra projects beside it.`,
  );
}

export function findProjectById(ctx: Home, id: string | undefined): Project | undefined {
  if (!id) return undefined;
  const name = readLocations(ctx).find((location) => location.id === id)?.name;
  const cachedProject = name && statPath(getBoardPath(ctx, "projects", name)) && loadProject(ctx, name);
  return cachedProject && cachedProject.id === id
    ? cachedProject
    : listProjects(ctx).find((project) => project.id === id);
}

export function findCheckoutLocation(ctx: Home, { commonDir }: Checkout): Location | undefined {
  return readLocations(ctx).find((location) => location.commonDir === commonDir);
}

/** Returns the project of `checkout`, if it is registered. */
export function findRegisteredProject(ctx: Home, checkout: Checkout): Project | undefined {
  const project = findProjectById(ctx, findCheckoutLocation(ctx, checkout)?.id);
  // If the project has several clones, use the one that contains `checkout`.
  return project && { ...project, root: findCheckoutLocation(ctx, checkout)?.root, commonDir: checkout.commonDir };
}

/** Returns the project's repository, if it is on this machine. */
export function findRepository({ root, commonDir, defaultBranch }: Project): Repository | undefined {
  return root && commonDir && statPath(commonDir) ? { root, commonDir, defaultBranch } : undefined;
}

/** Returns the project's repository. Throws if it is not on this machine. */
export function getRepository(project: Project): Repository {
  const repository = findRepository(project);
  if (repository) return repository;
  const cause = project.root ? `is no longer at ${project.root}` : "is not on this machine";
  throw new MithraError(`The repository of ${project.name} ${cause}. Run mithra list inside a clone of it.`);
}
