// Copies a worker's commits into the user's repository. The worker could have changed anything in its clone, so git
// never runs there: the commits are fetched, and uncommitted files are read with the user's git settings.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { containsCommit, type GitOptions, runGit, runGitList } from "../git/exec";
import { importLfsObjects } from "../git/lfs";
import { getGitIdentity, LOCAL_FETCH_ARGS } from "../git/refs";
import type { Repository } from "../git/repository";
import { findSubmoduleCommit, listSubmodules } from "../git/submodules";
import { GIT_TIMEOUT_MS, listModifiedFiles, toNulSeparated, withTemporaryIndex } from "../git/work-tree";
import { throwIfDiskFull } from "../landing/workspace";
import { listDirectory, removePath, resolveRealPath, statPath } from "../system/files";

export interface CollectedCommits {
  /** The worker's last commit, or a child commit that contains its uncommitted files. */
  tip: string;
  /** The clone contains work that `tip` lacks, such as a stash or a second branch. */
  more: boolean;
  /** `tip` is the commit of the uncommitted files. */
  leftovers?: boolean;
}

async function commitUncommittedFiles(
  repository: Repository,
  checkout: string,
  head: string,
  message: string,
): Promise<CollectedCommits> {
  const { root } = repository;
  const excludeFile = join(checkout, ".git/info/exclude");
  const commitFiles = async (options: GitOptions): Promise<CollectedCommits> => {
    // Not `git add`, which would start git inside any repository that the worker nested here.
    const listArgs = ["ls-files", "-z", "--modified", "--others", "--exclude-standard"];
    const paths = await runGitList(
      checkout,
      statPath(excludeFile)?.isFile() ? [...listArgs, `--exclude-from=${excludeFile}`] : listArgs,
      options,
    );
    const files = paths.filter((path) => !path.endsWith("/"));
    const more = files.length < paths.length;
    if (!files.length) return { tip: head, more };
    const input = toNulSeparated(files);
    await runGit(checkout, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { ...options, input });
    const tree = await runGit(checkout, ["write-tree"], options);
    const { name, email } = await getGitIdentity(root);
    const env = {
      GIT_AUTHOR_NAME: name,
      GIT_AUTHOR_EMAIL: email,
      GIT_COMMITTER_NAME: name,
      GIT_COMMITTER_EMAIL: email,
    };
    const tip = await runGit(root, ["commit-tree", "--no-gpg-sign", "-p", head, "-m", message, tree], { env });
    return { tip, more, leftovers: true };
  };
  try {
    return await withTemporaryIndex(repository, checkout, head, commitFiles);
  } catch {
    throwIfDiskFull(checkout, root);
    return { tip: head, more: true };
  }
}

/** Fetches the HEAD of the clone at `checkout` into `root`, and returns its commit. */
export async function fetchHead(root: string, checkout: string): Promise<string> {
  const source = join(checkout, ".git");
  await runGit(root, [...LOCAL_FETCH_ARGS, source, "HEAD"], { timeout: GIT_TIMEOUT_MS });
  return (await runGit(root, ["ls-remote", source, "HEAD"], { timeout: GIT_TIMEOUT_MS })).split("\t")[0] as string;
}

/** Rewrites the clone's alternates file if its path no longer exists, as after a move of the user's repository. */
function repairAlternates({ commonDir }: Repository, checkout: string): void {
  const file = join(resolveRealPath(checkout), ".git/objects/info/alternates");
  if (resolveRealPath(file) !== file || !statPath(file)?.isFile() || statPath(readFileSync(file, "utf8").trim()))
    return;
  removePath(file);
  writeFileSync(file, `${join(commonDir, "objects")}\n`, { flag: "wx" });
}

/** Returns whether a submodule in `checkout` has modified files, or a commit that the user's copy lacks. */
async function hasSubmoduleChanges(root: string, checkout: string, commit: string): Promise<boolean> {
  for (const { path, repository } of await listSubmodules(root)) {
    const directory = join(resolveRealPath(checkout), path);
    const submoduleCommit = await findSubmoduleCommit(root, commit, path);
    if (!repository || !submoduleCommit || resolveRealPath(directory) !== directory) continue;
    if (!listDirectory(directory).length) continue;
    const modifiedFiles = await listModifiedFiles(repository, directory, submoduleCommit).catch(() => undefined);
    if (modifiedFiles?.length !== 0 || (await hasSubmoduleChanges(repository.root, directory, submoduleCommit)))
      return true;
  }
  return false;
}

/** Fetches the work in `checkout`, which was created with `initialCommits`. Updates no branch. */
export async function collectWorkerCommits(
  repository: Repository,
  checkout: string,
  initialCommits: string[],
  message: string,
): Promise<CollectedCommits> {
  const { root } = repository;
  const source = join(checkout, ".git");
  repairAlternates(repository, checkout);
  const refListing = await runGit(root, ["ls-remote", source, "HEAD", "refs/heads/*", "refs/stash"], {
    timeout: GIT_TIMEOUT_MS,
  });
  const refs = refListing.split("\n").map((line) => line.split("\t") as [commit: string, name: string]);
  const head = refs.find(([, name]) => name === "HEAD")?.[0];
  if (!head) return { tip: initialCommits[0] as string, more: true };
  await runGit(root, [...LOCAL_FETCH_ARGS, source, "HEAD"], { timeout: GIT_TIMEOUT_MS });
  await importLfsObjects(repository, checkout);
  const collected = await commitUncommittedFiles(repository, checkout, head, message);
  if (await hasSubmoduleChanges(root, checkout, collected.tip)) return { ...collected, more: true };
  for (const [commit] of refs) {
    if (!initialCommits.includes(commit) && !(await containsCommit(root, head, commit)))
      return { ...collected, more: true };
  }
  return collected;
}
