// Queries commits and branches in the user's repository.

import { quoteShellWord } from "../system/text";
import { BOARD_GIT, containsCommit, resolveCommit, runGit, runGitList, tryRunGit } from "./exec";
import { getDefaultBranch, type Repository, readRef } from "./repository";
import { listWorktrees } from "./worktree-list";

export const LOCAL_FETCH_ARGS = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--no-auto-gc",
  "--no-prune",
];

export function getBranchTip(root: string, branch: string): Promise<string | undefined> {
  return resolveCommit(root, `refs/heads/${branch}`);
}

/** Returns whether `branch` is an order's or a goal's. */
export function isMithraBranch(branch: string): boolean {
  return branch.startsWith("mithra/");
}

/** Returns an error message if a branch named `mithra` exists, since git then cannot create `mithra/<id>`. */
export function findBranchPrefixConflict(repository: Repository): string | undefined {
  if (!readRef(repository, "refs/heads/mithra")) return undefined;
  const command = `git -C ${quoteShellWord(repository.root)} branch -m mithra mithra-work`;
  return `git cannot create mithra/<id> while a branch named mithra exists. Rename it: ${command}`;
}

export interface Upstream {
  /** The remote's name, or "." for a local branch. */
  remote: string;
  /** The full name of the branch on the remote, and of its remote-tracking ref here. */
  remoteRef: string;
  ref: string;
  /** The short form of `ref`, such as origin/main. */
  name: string;
}

/** Returns the configured upstream of `branch`, else origin's branch of that name if it was ever fetched or pushed. */
export async function findUpstream(root: string, branch: string): Promise<Upstream | undefined> {
  const localRef = `refs/heads/${branch}`;
  const originRef = `refs/remotes/origin/${branch}`;
  const format = "--format=%(refname) %(upstream:remotename) %(upstream:remoteref) %(upstream) %(upstream:short)";
  const { out } = await tryRunGit(root, ["for-each-ref", format, localRef, originRef]);
  const rows = out.split("\n").map((line) => line.split(" "));
  const [, remote, remoteRef, ref, name] = rows.find(([refName]) => refName === localRef) ?? [];
  if (remote && remoteRef && ref && name) return { remote, remoteRef, ref, name };
  if (isMithraBranch(branch) || !rows.some(([refName]) => refName === originRef)) return undefined;
  return { remote: "origin", remoteRef: localRef, ref: originRef, name: `origin/${branch}` };
}

/** Returns the tip of the upstream of `branch` if `branch` can fast-forward to it, else the tip of `branch`. */
export async function findUpToDateTip(root: string, branch: string): Promise<string | undefined> {
  const [tip, upstream] = await Promise.all([getBranchTip(root, branch), findUpstream(root, branch)]);
  const upstreamTip = upstream && (await resolveCommit(root, upstream.ref));
  return tip && upstreamTip && (await containsCommit(root, upstreamTip, tip)) ? upstreamTip : tip;
}

/** Returns the path of the working tree in which `branch` is checked out. */
export async function findBranchCheckout(root: string, branch: string): Promise<string | undefined> {
  return (await listWorktrees(root)).find((worktree) => worktree.branch === branch)?.path;
}

/** Deletes `branch`, unless it is checked out or no longer points at `tip`. */
export async function deleteBranch(root: string, branch: string, tip: string): Promise<void> {
  if (!(await findBranchCheckout(root, branch)))
    await tryRunGit(root, ["update-ref", "-d", `refs/heads/${branch}`, tip]);
}

/** Returns the committer identity of `root`, including repository-level values, which a clone does not inherit. */
export async function getGitIdentity(root: string): Promise<{ name: string; email: string }> {
  const { out } = await tryRunGit(root, ["config", "--get-regexp", "^user\\.(name|email)$"]);
  const findLastValue = (key: string): string | undefined =>
    [...out.matchAll(new RegExp(`^user.${key} (.+)`, "gm"))].at(-1)?.[1];
  return { name: findLastValue("name") ?? "Mithra", email: findLastValue("email") ?? "mithra@localhost" };
}

/** Returns the keys of repository-level filters other than LFS. Their commands may run scripts that a worker changed. */
export async function listFilterSettings(root: string): Promise<string[]> {
  const { out } = await tryRunGit(root, [
    "config",
    "--local",
    "--includes",
    "--name-only",
    "--get-regexp",
    "^filter[.]",
  ]);
  return out.split("\n").filter((key) => key && !key.startsWith("filter.lfs."));
}

/** Returns whether `target` contains the changes of `tip`, a full commit id, through a merge, squash or rebase. */
export async function containsChanges(root: string, target: string, tip: string): Promise<boolean> {
  const base = (await tryRunGit(root, ["merge-base", target, tip])).out.trim();
  if (!base || base === tip) return base === tip;
  // After a squash or rebase, merging `tip` produces the tree of `target`.
  const merged = await tryRunGit(root, ["merge-tree", "--write-tree", target, tip]);
  if (merged.code === 0 && merged.out.trim() === (await runGit(root, ["rev-parse", `${target}^{tree}`]))) return true;
  // If those lines changed again later, compare patch ids, both squashed and per commit.
  const squashCommit = await runGit(
    root,
    ["commit-tree", "--no-gpg-sign", "-p", base, "-m", "squashed", `${tip}^{tree}`],
    BOARD_GIT,
  );
  const hasMerges = (await runGit(root, ["rev-list", "--merges", "-1", `${base}..${tip}`])) !== "";
  for (const commit of hasMerges ? [squashCommit] : [squashCommit, tip])
    if (!(await runGit(root, ["cherry", target, commit])).includes("+")) return true;
  return false;
}

/** Returns whether the commit `tip` is merged into the default branch, locally or on origin. */
export async function isMerged(repository: Repository, tip: string): Promise<boolean> {
  const name = getDefaultBranch(repository);
  for (const target of new Set([
    readRef(repository, `refs/heads/${name}`),
    readRef(repository, `refs/remotes/origin/${name}`),
  ])) {
    if (target && (await containsChanges(repository.root, target, tip))) return true;
  }
  return false;
}

/** Returns the modified and untracked paths of `checkout`, without ignored files. */
export async function listUncommittedPaths(checkout: string): Promise<string[]> {
  const entries = await runGitList(
    checkout,
    ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal"],
    {
      timeout: 20_000,
    },
  ).catch(async (error) => {
    // The parent directory of a bare repository and its worktrees is not a working tree.
    if ((await tryRunGit(checkout, ["rev-parse", "--is-bare-repository"])).out.trim() === "true") return [];
    throw error;
  });
  return entries.map((entry) => entry.slice(3));
}
