// Registers a repository as a project on first use, and matches it to its project after a move or a new clone.

import { basename, dirname, join } from "node:path";
import { tryRunGit } from "../git/exec";
import { type Checkout, findCheckout, findCurrentBranch, guessDefaultBranch, readRef } from "../git/repository";
import { listWorktrees } from "../git/worktree-list";
import { patchDocument, readDocument } from "../storage/documents";
import { getBoardPath, getWorktreesPath, type Home, withBoardLock } from "../storage/home";
import { ensureDirectory, getFileFingerprint, isWithin, readText, resolveRealPath, statPath } from "../system/files";
import { createRandomId, createSlug, getUniqueName } from "../system/text";
import {
  findCheckoutLocation,
  findProjectById,
  findRegisteredProject,
  getInode,
  getProjectFilePath,
  isPresent,
  type Location,
  listClones,
  listProjectNames,
  listProjects,
  loadProject,
  type Project,
  readLocations,
  writeLocations,
} from "./registry";

export interface Identity {
  remote?: string;
  /** The root commit. */
  root?: string;
}

/** Returns the canonical form of an HTTPS, SSH or scp-style remote `url`, without credentials. */
export function normalizeRemote(url: string): string {
  const path = url.trim().replace(/(\.git)?\/*$/, "");
  const [, host, rest] =
    path.match(/^\w[\w+]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?\/(.*)$/) ??
    path.match(/^(?:[^/]*@)?([^/:]+):\/?(.*)$/) ??
    [];
  return rest === undefined ? path : host ? `${host}/${rest}`.toLowerCase() : `/${rest}`;
}

/** Returns the normalized URL of `origin`, else of the first remote. */
async function readRemote(commonDir: string): Promise<string | undefined> {
  const { out } = await tryRunGit(commonDir, ["config", "--get-regexp", "^remote\\..*\\.url$"], {
    env: { GIT_DIR: commonDir },
  });
  const url = (out.match(/^remote\.origin\.url (.+)/m) ?? out.match(/^\S+ (.+)/))?.[1];
  return url && normalizeRemote(url);
}

async function readIdentity({ root, commonDir }: Checkout): Promise<Identity> {
  const [remote, roots] = await Promise.all([
    readRemote(commonDir),
    tryRunGit(root, ["rev-list", "--max-parents=0", "--first-parent", "HEAD", "--"]),
  ]);
  return { remote, root: roots.out.trim() || undefined };
}

/** Returns the root of the main checkout. If the git directory is outside any checkout, as in a submodule, returns `root`. */
export function getMainCheckoutRoot({ root, commonDir }: Checkout): string {
  return basename(commonDir) === ".git" ? dirname(commonDir) : root;
}

/** Returns the repository's main checkout, or a linked one if it is bare, and the path that its name is derived from. */
async function locateMainCheckout(checkout: Checkout): Promise<{ root: string; namePath: string }> {
  const { commonDir } = checkout;
  const [main, ...linked] = await listWorktrees(checkout.root).catch(() => []);
  if (!main?.isBare) {
    const root = getMainCheckoutRoot(checkout);
    return { root, namePath: root };
  }
  const defaultBranch = guessDefaultBranch(checkout);
  const defaultWorktree = linked.find(({ path, branch }) => branch === defaultBranch && statPath(path));
  return {
    root: defaultWorktree ? resolveRealPath(defaultWorktree.path) : checkout.root,
    namePath: basename(commonDir).startsWith(".") ? dirname(commonDir) : commonDir.replace(/\.git$/, ""),
  };
}

function getStoredIdentity(ctx: Home, project: Project): Identity {
  return readDocument(ctx, getProjectFilePath(project)).data as Identity;
}

function findCandidateProject(
  ctx: Home,
  projects: Project[],
  current: Omit<Location, "id" | "name">,
  identity: Identity,
  namePath: string,
): Project | undefined {
  const locations = readLocations(ctx);
  const existsAtOtherPath = (location: Location): boolean =>
    location.commonDir !== current.commonDir && isPresent(location) && getInode(location.commonDir) === location.inode;
  const sameInodeLocation = locations.find(
    (location) => location.inode === current.inode && !existsAtOtherPath(location),
  );
  const hasSameRemote = (project: Project): boolean =>
    !!identity.remote && getStoredIdentity(ctx, project).remote === identity.remote;
  // Forks and copies of a template share a root commit, so match it only if the project has no other clone.
  const hasSameRootCommit = (project: Project): boolean => {
    const { root, remote } = getStoredIdentity(ctx, project);
    const hasOtherClone = locations.some((location) => location.id === project.id && existsAtOtherPath(location));
    return !!root && root === identity.root && !(remote && identity.remote) && !hasOtherClone;
  };
  const rootCommitMatches = projects.filter(hasSameRootCommit);
  const sameNameProject = projects.find(({ name }) => name === createSlug(basename(namePath)));
  // A project without a location, a root commit or a remote can be matched only by name.
  const isUnidentified = (project: Project): boolean =>
    !locations.some(({ id }) => id === project.id) &&
    !getStoredIdentity(ctx, project).root &&
    !getStoredIdentity(ctx, project).remote;
  return (
    projects.find((project) => project.id === sameInodeLocation?.id) ??
    projects.find(hasSameRemote) ??
    rootCommitMatches.find((project) => project.root && basename(project.root) === basename(current.root)) ??
    rootCommitMatches.find((project) => project === sameNameProject) ??
    rootCommitMatches[0] ??
    (sameNameProject && isUnidentified(sameNameProject) ? sameNameProject : undefined)
  );
}

/** Returns the project of the repository `current`. An additional clone matches only if it has the first clone's remote. */
async function findMatchingProject(
  ctx: Home,
  current: Omit<Location, "id" | "name">,
  identity: Identity,
  namePath: string,
  projects = listProjects(ctx),
): Promise<Project | undefined> {
  const candidate = findCandidateProject(ctx, projects, current, identity, namePath);
  const [first] = candidate ? listClones(ctx, candidate.id) : [];
  if (!first || first.commonDir === current.commonDir || (await readRemote(first.commonDir)) === identity.remote)
    return candidate;
  const others = projects.filter((project) => project !== candidate);
  return findMatchingProject(ctx, current, identity, namePath, others);
}

/** Returns the `splitFrom` field for a repository that was registered as `previous` and now belongs to `project`. */
function getSplitRecord(ctx: Home, previous: Location | undefined, project: Project): Location["splitFrom"] {
  if (!previous) return undefined;
  if (previous.id === project.id) return previous.splitFrom;
  const former = findProjectById(ctx, previous.id);
  const queueText = (former && readText(join(former.folder, "ORDERS.md"))) ?? "";
  const orders = [...queueText.matchAll(/^#+\W*ORDER\W+(\S+)/gim)].map(([, id = ""]) => id.toLowerCase());
  return { id: previous.id, orders };
}

/** Returns a name for the repository at `root` that is not in `usedNames`, a set of lower-case names. */
export function getUniqueProjectName(root: string, usedNames: Set<string>): string {
  const base = createSlug(basename(root)) || "project";
  const preferredName = [base, createSlug(`${basename(dirname(root))} ${base}`)].find((name) => !usedNames.has(name));
  return preferredName ?? getUniqueName(base, (name) => usedNames.has(name));
}

function createProject(ctx: Home, root: string): Project {
  const name = getUniqueProjectName(
    root,
    new Set(listProjectNames(ctx).map((projectName) => projectName.toLowerCase())),
  );
  const directory = getBoardPath(ctx, "projects", name);
  ensureDirectory(directory);
  patchDocument(ctx, getProjectFilePath({ folder: directory }), { id: createRandomId(12) });
  return loadProject(ctx, name);
}

function getConfigFingerprint(checkout: Checkout): string {
  const branch = findCurrentBranch(checkout);
  return !branch || readRef(checkout, `refs/heads/${branch}`) ? getFileFingerprint(`${checkout.commonDir}/config`) : "";
}

/** Registers the repository of `checkout` with `requestedProject`, else with a matching project, else with a new one. */
export async function registerProject(ctx: Home, checkout: Checkout, requestedProject?: Project): Promise<Project> {
  const { commonDir } = checkout;
  const state = { inode: getInode(commonDir), seen: getConfigFingerprint(checkout) };
  const [identity, { root, namePath }] = await Promise.all([readIdentity(checkout), locateMainCheckout(checkout)]);
  const current = { root, commonDir, ...state, remote: identity.remote ?? "" };
  return withBoardLock(ctx, async () => {
    const project =
      requestedProject ?? (await findMatchingProject(ctx, current, identity, namePath)) ?? createProject(ctx, namePath);
    const previous = readLocations(ctx).find(({ inode }) => inode === current.inode);
    const splitFrom = requestedProject ? undefined : getSplitRecord(ctx, previous, project);
    // After a move, worktrees refer to the old path. Do not repair them for a copy, because they belong to the original.
    const previousLocations = readLocations(ctx).filter(({ id }) => id === project.id);
    const hasMoved = previousLocations.some(
      (old) => !isPresent(old) && (old.inode === current.inode || !previousLocations.some(isPresent)),
    );
    if (hasMoved && statPath(getWorktreesPath(ctx))) await tryRunGit(root, ["worktree", "repair"]);
    const stored = getStoredIdentity(ctx, project);
    const changes = {
      remote: identity.remote ?? stored.remote,
      root: (requestedProject && identity.root) ?? stored.root ?? identity.root,
    };
    const hasChanged = changes.remote !== stored.remote || changes.root !== stored.root;
    if (hasChanged && !readDocument(ctx, getProjectFilePath(project)).problem)
      patchDocument(ctx, getProjectFilePath(project), changes);
    // An earlier repository at this path may have moved, so keep its inode and clear its path.
    const locations = readLocations(ctx)
      // A relink confirms that the project's orders belong to this repository.
      .map((location) =>
        requestedProject && location.splitFrom?.id === requestedProject.id
          ? { ...location, splitFrom: { id: requestedProject.id, orders: [] } }
          : location,
      )
      .map((location) =>
        location.commonDir === commonDir && location.id !== project.id ? { ...location, commonDir: "" } : location,
      )
      .filter((location) => (location.id === project.id ? isPresent(location) : location.inode !== current.inode));
    const index = locations.findIndex((location) => location.commonDir === commonDir);
    locations.splice(index < 0 ? locations.length : index, 1, {
      id: project.id,
      name: project.name,
      ...current,
      splitFrom,
    });
    writeLocations(ctx, locations);
    return { ...project, root, commonDir };
  });
}

/** Registers all clones of a project again if the configuration of any has changed, which separates those with another remote. */
export async function refreshClones(ctx: Home, projectId: string): Promise<void> {
  if (ctx.readOnly || readLocations(ctx).filter(({ id }) => id === projectId).length < 2) return;
  const clones = listClones(ctx, projectId).flatMap((location) => {
    const checkout = findCheckout(location.root);
    return checkout?.commonDir === location.commonDir ? { location, checkout } : [];
  });
  if (
    clones.every(
      ({ location, checkout }) => location.remote !== undefined && location.seen === getConfigFingerprint(checkout),
    )
  )
    return;
  for (const { checkout } of clones) await registerProject(ctx, checkout);
}

/** Returns the project of `checkout`, and registers it if necessary. Repositories in Mithra's home directory are not projects. */
export async function resolveCheckoutProject(ctx: Home, checkout: Checkout): Promise<Project | undefined> {
  if (isWithin(checkout.commonDir, ctx.home)) return undefined;
  await refreshClones(ctx, findCheckoutLocation(ctx, checkout)?.id ?? "");
  const stored = findRegisteredProject(ctx, checkout);
  const location = findCheckoutLocation(ctx, checkout);
  const hasSameInode = stored && location?.inode === getInode(checkout.commonDir);
  if (ctx.readOnly || (hasSameInode && location.seen === getConfigFingerprint(checkout) && statPath(location.root)))
    return stored;
  // Recording a changed remote can be retried later, so its failure must not fail a read.
  return hasSameInode ? registerProject(ctx, checkout).catch(() => stored) : registerProject(ctx, checkout);
}
