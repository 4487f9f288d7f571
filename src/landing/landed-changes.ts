// Finds the commit ranges that an order has landed, and creates the commit that reverts them.
import { BOARD_GIT, resolveCommit, runGit, runGitList, tryRunGit } from "../git/exec";
import { LOCAL_FETCH_ARGS } from "../git/refs";
import { type Order, parseLanded } from "../orders/order";
import { getRepository } from "../projects/registry";
import { MithraError } from "../system/errors";
import { createClone } from "./clone";
import { listOrderCommits } from "./trailers";
import type { Workspace } from "./workspace";

/** The change from the tree of `base` to the tree of `commit`. */
export interface CommitRange {
  base: string;
  commit: string;
}

/** Returns an entry of an order's `commits` field. */
export function formatCommitRange({ base, commit }: CommitRange): string {
  return `${base.slice(0, 12)}..${commit.slice(0, 12)}`;
}

async function resolveCommitRange(root: string, entry: string): Promise<CommitRange | undefined> {
  const [base, commit] = await Promise.all(entry.split("..").map((name) => resolveCommit(root, name)));
  return base && commit ? { base, commit } : undefined;
}

/**
 * Returns the ranges that `order` has landed, oldest first. The source is its `commits` field or, if git no longer has
 * those commits, the trailers in the history of `targetTip`. Returns an empty array if neither identifies them.
 */
export async function listLandedRanges(root: string, order: Order, targetTip: string): Promise<CommitRange[]> {
  const entries = order.commits?.match(/\b[\da-f]{7,64}\.\.[\da-f]{7,64}\b/g) ?? [];
  const recorded = await Promise.all(entries.map((entry) => resolveCommitRange(root, entry)));
  if (recorded.length && recorded.every((range) => range !== undefined)) return recorded;
  const commits = (await listOrderCommits(root, targetTip, order.id)).toReversed();
  const nonMerges = commits.filter(({ parents }) => parents.length === 1);
  // A session's commits have no trailer. The merge commit that landed them has.
  const ranges = (nonMerges.length ? nonMerges : commits).flatMap(({ commit, parents: [base] }) =>
    base ? { base, commit } : [],
  );
  if (ranges.length) return ranges;
  // Version 0.10.0 wrote neither, but its merge commits name their order.
  const commit = await resolveCommit(root, parseLanded(order.landed)?.commit ?? "");
  if (!commit) return [];
  const summary = await runGit(root, ["log", "-1", "--no-show-signature", "--format=%P%n%s", commit]);
  const [base] = summary.split(" ");
  return base && summary.includes(`\nLand ${order.id}: `) ? [{ base, commit }] : [];
}

/** Returns the error for an order whose landed ranges are unknown. `operation` completes "Cannot …". */
export function createUnknownCommitsError({ id, landed }: Order, operation: string): MithraError {
  const commit = parseLanded(landed)?.commit;
  return new MithraError(
    commit
      ? `Cannot ${operation} ${id}: it landed as ${landed}, but this repository has no record of its commits. If it landed on another machine, pull first. Otherwise use: git log ${commit}`
      : `Cannot ${operation} ${id}: Mithra has landed no commit for it. See: mithra show ${id}`,
  );
}

export type RevertCommitResult =
  { code: "created"; commit: string } | { code: "conflict"; conflicts: string[] } | { code: "already-reverted" };

/** Creates one commit on top of `parent` that reverts `ranges`. Adds objects to the user's repository, and changes no ref. */
export async function createRevertCommit(
  { project, scratch }: Pick<Workspace, "project" | "scratch">,
  parent: string,
  ranges: CommitRange[],
  message: string,
): Promise<RevertCommitResult> {
  const { root } = getRepository(project);
  await createClone(root, scratch, parent);
  for (const { base, commit } of ranges.toReversed()) {
    const squashArgs = ["commit-tree", "--no-gpg-sign", "-p", base, "-m", "Squashed range", `${commit}^{tree}`];
    const squashedCommit = await runGit(root, squashArgs, BOARD_GIT);
    const { code, err } = await tryRunGit(scratch, ["revert", "--no-commit", "--no-rerere-autoupdate", squashedCommit]);
    if (code === 0) continue;
    const conflicts = await runGitList(scratch, ["diff", "-z", "--name-only", "--diff-filter=U"]);
    if (!conflicts.length) throw new MithraError(`git revert failed in ${scratch}: ${err.trim()}`);
    return { code: "conflict", conflicts };
  }
  if ((await tryRunGit(scratch, ["diff", "--cached", "--quiet"])).code === 0) return { code: "already-reverted" };
  await runGit(scratch, ["commit", "--quiet", "--cleanup=whitespace", "-m", message]);
  await runGit(root, [...LOCAL_FETCH_ARGS, scratch, "HEAD"]);
  return { code: "created", commit: await runGit(scratch, ["rev-parse", "HEAD"]) };
}
