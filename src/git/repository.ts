// Reads git's metadata files directly, so that hooks can locate the repository without spawning git.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { MithraError } from "../system/errors";
import { ignoreMissingFile, listDirectory, resolveRealPath, statPath } from "../system/files";

export interface Checkout {
  /** The root of this working tree. */
  root: string;
  gitDir: string;
  /** The git directory that all worktrees of the repository share. */
  commonDir: string;
}

function readGitFile(...path: string[]): string | undefined {
  const file = path.join("/");
  return statPath(file)?.isFile() ? ignoreMissingFile(() => readFileSync(file, "utf8").trim()) : undefined;
}

/** Runs git to read refs that are stored in a reftable. Returns undefined for other ref formats. */
function queryReftable(gitDir: string, ...args: string[]): string | undefined {
  if (!statPath(join(gitDir, "reftable"))) return undefined;
  const { spawnSync } = require("node:child_process") as typeof import("node:child_process");
  const options = { encoding: "utf8", env: { PATH: process.env.PATH }, cwd: gitDir } as const;
  return spawnSync("git", [`--git-dir=${gitDir}`, ...args], options).stdout?.trim() || undefined;
}

/** Returns the target of the symbolic ref `name` without `prefix`, or undefined if it has another prefix. */
function readSymbolicRef(gitDir: string, name: string, prefix: string): string | undefined {
  const storedRef = readGitFile(gitDir, name)?.match(/^ref: (.+)/)?.[1];
  const ref =
    storedRef && storedRef !== "refs/heads/.invalid" ? storedRef : queryReftable(gitDir, "symbolic-ref", "-q", name);
  return ref?.startsWith(prefix) ? ref.slice(prefix.length) : undefined;
}

/** Returns the working tree that contains `path`. The path does not have to exist. */
export function findCheckout(path: string): Checkout | undefined {
  for (let root = resolveRealPath(path); ; root = dirname(root)) {
    const gitDirLink = readGitFile(root, ".git")?.match(/^gitdir: (.+)/)?.[1];
    const gitDir = gitDirLink ? resolveRealPath(resolve(root, gitDirLink)) : join(root, ".git");
    if (statPath(`${gitDir}/HEAD`)) {
      const relativeCommonDir = readGitFile(gitDir, "commondir");
      return {
        root,
        gitDir,
        commonDir: resolveRealPath(relativeCommonDir ? resolve(gitDir, relativeCommonDir) : gitDir),
      };
    }
    if (dirname(root) === root) return undefined;
  }
}

/** Returns the checked-out branch, or undefined for a detached HEAD. */
export function findCurrentBranch({ gitDir }: Pick<Checkout, "gitDir">): string | undefined {
  return readSymbolicRef(gitDir, "HEAD", "refs/heads/");
}

/** Returns the commit id of `ref`, a full name such as `refs/heads/main`. */
export function readRef({ commonDir }: Pick<Checkout, "commonDir">, ref: string): string | undefined {
  const findPackedRef = (): string | undefined =>
    readGitFile(commonDir, "packed-refs")
      ?.split("\n")
      .find((line) => line.endsWith(` ${ref}`))
      ?.split(" ")[0];
  return (
    readGitFile(commonDir, ref) ?? findPackedRef() ?? queryReftable(commonDir, "show-ref", "--verify", "--hash", ref)
  );
}

/** Returns false if no ref starts with `prefix`. True does not guarantee one. */
export function mayHaveRefs({ commonDir }: Pick<Checkout, "commonDir">, prefix: string): boolean {
  if (statPath(join(commonDir, "reftable")) || listDirectory(join(commonDir, prefix)).length) return true;
  return readGitFile(commonDir, "packed-refs")?.includes(` ${prefix}/`) ?? false;
}

export function isValidBranchName(name: string): boolean {
  return /^(?![-/.]|HEAD$|refs\/|.*(\.\.|\/[/.]|@\{|[/.]$|\.lock$))[^\s\p{Cc}~^:?*[\\]+$/u.test(name);
}

/** A repository, with the `defaultBranch` setting of its project if that is set. */
export interface BranchSource {
  commonDir: string;
  defaultBranch?: string;
}

/** Spawns git, because the value may come from any configuration file or include. */
function readInitDefaultBranch(commonDir: string): string | undefined {
  const { spawnSync } = require("node:child_process") as typeof import("node:child_process");
  const args = [`--git-dir=${commonDir}`, "config", "--get", "init.defaultBranch"];
  return spawnSync("git", args, { encoding: "utf8", timeout: 3000 }).stdout?.trim() || undefined;
}

/**
 * Returns the branch that work lands on: the `defaultBranch` setting, else `origin/HEAD`, else the first existing branch
 * among `init.defaultBranch` and the conventional names. Being checked out counts only before the first commit.
 */
export function findDefaultBranch(repository: BranchSource): string | undefined {
  if (repository.defaultBranch) return repository.defaultBranch;
  const { commonDir } = repository;
  const isBranch = (name?: string): boolean => !!name && !!readRef(repository, `refs/heads/${name}`);
  const originHead = readSymbolicRef(commonDir, "refs/remotes/origin/HEAD", "refs/remotes/origin/");
  // After master is renamed to main, origin/HEAD can still point at the deleted branch.
  if (originHead && (isBranch(originHead) || readRef(repository, `refs/remotes/origin/${originHead}`)))
    return originHead;
  const existing = [readInitDefaultBranch(commonDir), "main", "master", "trunk", "develop"].find(isBranch);
  if (existing) return existing;
  const checkedOut = findCurrentBranch({ gitDir: commonDir });
  return isBranch(checkedOut) ? undefined : checkedOut;
}

export const NO_DEFAULT_BRANCH =
  "the default branch is unknown: there is no origin/HEAD, main, master, trunk or develop. Set it: mithra config defaultBranch <branch>";

/** Like `findDefaultBranch`, but throws if there is none. */
export function getDefaultBranch(repository: BranchSource): string {
  const branch = findDefaultBranch(repository);
  if (!branch) throw new MithraError(`In ${repository.commonDir.replace(/\/\.git$/, "")} ${NO_DEFAULT_BRANCH}`);
  return branch;
}

/** Like `findDefaultBranch`, but falls back to the main checkout's branch. Never use it as the target of a landing. */
export function guessDefaultBranch(repository: BranchSource): string {
  return findDefaultBranch(repository) ?? findCurrentBranch({ gitDir: repository.commonDir }) ?? "main";
}

/** Returns the branches that `checkout` committed to after `time` and then switched away from, most recent first. */
export function listPreviousBranches(checkout: Checkout, time: number): string[] {
  const log = readGitFile(checkout.gitDir, "logs", "HEAD") ?? "";
  return [...log.matchAll(/> (\d+) \S+\tcommit.*\n.*\tcheckout: moving from (\S+)/g)]
    .flatMap(([, commitSeconds, branch = ""]) =>
      Number(commitSeconds) >= Math.floor(time / 1000) && readRef(checkout, `refs/heads/${branch}`) ? branch : [],
    )
    .reverse();
}

/** Maps files in a git directory to the operation that they indicate. */
const OPERATION_FILES = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  sequencer: "cherry-pick or revert",
  BISECT_LOG: "bisection",
};

/** Returns the name of the multi-step git operation that is in progress in a checkout, if any. */
export function findOperationInProgress({ gitDir }: Pick<Checkout, "gitDir">): string | undefined {
  return Object.entries(OPERATION_FILES).find(([file]) => statPath(join(gitDir, file)))?.[1];
}

export interface Repository extends BranchSource {
  root: string;
}
