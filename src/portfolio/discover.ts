// Discovers the portfolio's repositories: registered projects, and repositories under the configured roots.

import { dirname, join } from "node:path";
import type { Context } from "../actors/context";
import { getMachineSettings } from "../config/settings";
import { findCheckout } from "../git/repository";
import { getMainCheckoutRoot, getUniqueProjectName } from "../projects/register";
import { getInode, getProjectByName, isPresent, listProjects, type Project, readLocations } from "../projects/registry";
import { expandPath, getBoardPath } from "../storage/home";
import { getErrorMessage } from "../system/errors";
import { isWithin, listDirectory, resolveRealPath, statPath } from "../system/files";

/** The search depth, which is sufficient for `host/owner/repository` under a root. */
const MAX_SEARCH_DEPTH = 3;
const MAX_DIRECTORIES = 5000;

interface RepositoryLocation {
  root: string;
  commonDir: string;
}

export interface Discovery {
  projects: Project[];
  /** The subset of `projects` that has no directory on the board yet. */
  unregistered: Set<Project>;
  problems: string[];
}

/**
 * Returns the repository at `root`, null for a linked worktree, or undefined if `root` has no `.git`.
 * A corrupt repository is returned too, so that its error is reported.
 */
function findRepositoryAt(root: string): RepositoryLocation | null | undefined {
  const dotGit = statPath(join(root, ".git"));
  if (!dotGit) return undefined;
  const checkout = dotGit.isDirectory() ? undefined : findCheckout(root);
  if (!dotGit.isDirectory() && (checkout?.root !== resolveRealPath(root) || checkout.gitDir !== checkout.commonDir))
    return null;
  return { root: resolveRealPath(root), commonDir: checkout?.commonDir ?? resolveRealPath(join(root, ".git")) };
}

function searchDirectory(
  start: string,
  depth: number,
  skippedRoots: Set<string>,
  problems: string[],
): RepositoryLocation[] {
  const found: RepositoryLocation[] = [];
  const queue = [{ directory: start, remainingDepth: depth }];
  for (const [index, { directory, remainingDepth }] of queue.entries()) {
    if (index === MAX_DIRECTORIES) {
      problems.push(
        `${start} contains over ${MAX_DIRECTORIES} directories, and not all were searched. Set narrower roots: mithra config roots <directories>`,
      );
      break;
    }
    try {
      const repository = skippedRoots.has(directory) ? null : findRepositoryAt(directory);
      if (repository) found.push(repository);
      // A root is searched even if it is a repository itself, such as a home directory with versioned dotfiles.
      if (!remainingDepth || (repository !== undefined && directory !== start)) continue;
      const names = listDirectory(directory).filter((name) => !/^(\.|node_modules$)/.test(name));
      for (const name of names) queue.push({ directory: join(directory, name), remainingDepth: remainingDepth - 1 });
    } catch (error) {
      // Errors below the root are ignored, because sibling directories often belong to other users.
      if (directory === start) problems.push(`Cannot search ${start}: ${getErrorMessage(error)}`);
    }
  }
  return found;
}

function findRepositories(ctx: Context, skippedRoots: Set<string>, problems: string[]): RepositoryLocation[] {
  const roots = getMachineSettings(ctx).roots.map((root) => resolveRealPath(expandPath(root, ctx.userHome)));
  for (const root of roots)
    if (!statPath(root)?.isDirectory())
      problems.push(`The root ${root} is not a directory. Change it: mithra config roots <directories>`);
  if (roots.length) return roots.flatMap((root) => searchDirectory(root, MAX_SEARCH_DEPTH, skippedRoots, problems));
  const checkout = findCheckout(ctx.cwd);
  return searchDirectory(
    checkout ? dirname(getMainCheckoutRoot(checkout)) : resolveRealPath(ctx.cwd),
    1,
    skippedRoots,
    problems,
  );
}

/** Returns the registered and the discovered projects, without writing to disk. */
export function discoverProjects(ctx: Context): Discovery {
  const projects = listProjects(ctx);
  const ids = new Set(projects.map(({ id }) => id));
  const locations = readLocations(ctx).filter(({ id }) => ids.has(id));
  const knownGitDirectories = new Set(locations.map(({ commonDir }) => commonDir));
  const names = new Set(projects.map(({ name }) => name.toLowerCase()));
  const discovery: Discovery = { projects, unregistered: new Set(), problems: [] };
  let missingLocations: typeof locations | undefined;
  for (const found of findRepositories(ctx, new Set(locations.map(({ root }) => root)), discovery.problems)) {
    if (knownGitDirectories.has(found.commonDir) || isWithin(found.commonDir, ctx.home)) continue;
    knownGitDirectories.add(found.commonDir);
    missingLocations ??= locations.filter((location) => !isPresent(location));
    const moved = missingLocations.find(({ inode }) => inode === getInode(found.commonDir));
    let project = projects.find(({ id }) => id === moved?.id);
    if (!project) {
      const name = getUniqueProjectName(found.root, names);
      names.add(name);
      project = { name, id: found.commonDir, folder: getBoardPath(ctx, "projects", name) };
      projects.push(project);
    }
    discovery.unregistered.add(Object.assign(project, found));
  }
  return discovery;
}

/** Returns the canonical project name for `inputName`, which may name an unregistered repository. */
export function findPortfolioName(ctx: Context, inputName: string | undefined): string | undefined {
  if (!inputName) return undefined;
  const found = discoverProjects(ctx).projects.find(({ name }) => name === inputName.toLowerCase());
  return (found ?? getProjectByName(ctx, inputName)).name;
}
