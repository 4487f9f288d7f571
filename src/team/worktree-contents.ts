// Finds the files and commits that exist only in a worktree, and that removing it would delete.

import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type GitResult, runGitList, tryRunGit } from "../git/exec";
import { listUncommittedPaths } from "../git/refs";
import { findCheckout } from "../git/repository";
import { listDirectory, readText, resolveRealPath, statPath } from "../system/files";

/** Ignored paths that an install or a tool recreates, whatever they contain. */
const DEPENDENCY_OR_CACHE =
  /(^|\/)(node_modules|vendor|deps|coverage|__pycache__|[^/]+\.egg-info|\.(venv|tox|next|nuxt|turbo|cache|gradle|svelte-kit|\w+_cache))\/$|\.(pyc|tsbuildinfo)$|(^|\/)(\.DS_Store|\.eslintcache|\.coverage)$/;

/** Scripts write their results to output directories too, so only a build tool's file types and subdirectories count. */
const BUILD_OUTPUT = [
  /(^|\/)(dist|build|out|target)\/(.*\/)?([^/]+\.([cm]?js|map|d\.[cm]?ts|css|class|jar|o|a|so|wasm|whl)|index\.html)$/,
  /(^|\/)(dist\/assets|out\/_next|_build\/(dev|test|prod|default))\//,
  /(^|\/)(build|target)\/(classes|test-classes|resources|generated[\w-]*|maven-\w+|surefire-reports|test-results|reports\/tests|tmp)\//,
];

function isSameFile(left: string, right: string): boolean {
  const leftStat = statPath(left);
  const rightStat = statPath(right);
  if (!leftStat?.isFile() || !rightStat?.isFile() || leftStat.size !== rightStat.size) return false;
  return readFileSync(left).equals(readFileSync(right));
}

/** Returns the paths of the initialized submodules of `checkout`, nested ones included. */
async function listSubmodules(checkout: string): Promise<string[]> {
  const entries = await runGitList(checkout, ["ls-files", "-z", "--stage"]);
  const paths = entries
    .filter((entry) => entry.startsWith("160000 "))
    .map((entry) => entry.slice(entry.indexOf("\t") + 1))
    .filter((path) => statPath(join(checkout, path, ".git")));
  const withNested = async (path: string): Promise<string[]> => [
    path,
    ...(await listSubmodules(join(checkout, path))).map((nested) => join(path, nested)),
  ];
  return (await Promise.all(paths.map(withNested))).flat();
}

async function listIgnoredFiles(checkout: string): Promise<string[]> {
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const ignored = await runGitList(checkout, args);
  const isParent = (path: string): boolean =>
    path.endsWith("/") && ignored.some((inner) => inner !== path && inner.startsWith(path));
  const isCache = (path: string): boolean =>
    DEPENDENCY_OR_CACHE.test(path) || !!statPath(join(checkout, path, "CACHEDIR.TAG"));
  const paths = ignored.filter((path) => !isCache(path) && !isParent(path));
  return paths.length
    ? runGitList(checkout, ["--literal-pathspecs", "ls-files", "-z", "--others", "--", ...paths])
    : [];
}

/** Returns the uncommitted and ignored files in `checkout` and its submodules, except build output and copies of files in `mainCheckout`. */
export async function listUniqueFiles(mainCheckout: string, checkout: string): Promise<string[]> {
  const files: string[] = [];
  for (const prefix of ["", ...(await listSubmodules(checkout))]) {
    const directory = join(checkout, prefix);
    const isUnique = (path: string): boolean =>
      !DEPENDENCY_OR_CACHE.test(path) &&
      !BUILD_OUTPUT.some((pattern) => pattern.test(path)) &&
      !isSameFile(join(mainCheckout, prefix, path), join(directory, path));
    const paths = [...(await listUncommittedPaths(directory)), ...(await listIgnoredFiles(directory)).filter(isUnique)];
    for (const path of paths) files.push(join(prefix, path));
  }
  return files;
}

/** Returns the repositories under a `modules` directory, which outlast `git submodule deinit` and a deleted checkout. */
function listModuleGitDirs(directory: string): string[] {
  if (statPath(join(directory, "HEAD"))?.isFile()) return [directory, ...listModuleGitDirs(join(directory, "modules"))];
  return statPath(directory)?.isDirectory()
    ? listDirectory(directory).flatMap((name) => listModuleGitDirs(join(directory, name)))
    : [];
}

function findWorktreeGitDir(commonDir: string, checkout: string): string | undefined {
  return listDirectory(join(commonDir, "worktrees"))
    .map((name) => join(commonDir, "worktrees", name))
    .find(
      (gitDir) =>
        dirname(resolve(gitDir, readText(join(gitDir, "gitdir"))?.trim() ?? "")) === resolveRealPath(checkout),
    );
}

/** Overrides `core.worktree`, which may name a deleted directory. */
function runInGitDir(gitDir: string, args: string[]): Promise<GitResult> {
  return tryRunGit(gitDir, args, { env: { GIT_DIR: gitDir, GIT_WORK_TREE: gitDir } });
}

async function isReachableIn(gitDir: string, commit: string): Promise<boolean> {
  if (!statPath(join(gitDir, "HEAD"))) return false;
  const { code, out } = await runInGitDir(gitDir, ["rev-list", "-1", commit, "--not", "--all"]);
  return code === 0 && !out.trim();
}

/** Returns a commit in a submodule of the worktree `checkout` that neither its remote nor the main checkout's submodule has. */
export async function findUniqueSubmoduleCommit(
  commonDir: string,
  checkout: string,
): Promise<{ submodule: string; commit: string } | undefined> {
  const worktreeGitDir = findWorktreeGitDir(commonDir, checkout);
  if (!worktreeGitDir) return undefined;
  const modules = join(worktreeGitDir, "modules");
  const namesByGitDir = new Map(listModuleGitDirs(modules).map((gitDir) => [gitDir, relative(modules, gitDir)]));
  for (const path of statPath(checkout) ? await listSubmodules(checkout) : []) {
    const gitDir = findCheckout(join(checkout, path))?.gitDir;
    if (gitDir && !namesByGitDir.has(gitDir)) namesByGitDir.set(gitDir, path);
  }
  for (const [gitDir, submodule] of namesByGitDir) {
    const args = ["rev-list", "--ignore-missing", "HEAD", "refs/stash", "--branches", "--not", "--remotes", "--"];
    const { code, out, err } = await runInGitDir(gitDir, args);
    if (code) throw new Error(`Cannot list the commits of its submodule ${submodule}: ${err.trim()}`);
    for (const commit of out.split("\n").filter(Boolean))
      if (!(await isReachableIn(join(commonDir, "modules", submodule), commit))) return { submodule, commit };
  }
  return undefined;
}
