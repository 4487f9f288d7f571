// Finds commits that a run's branch inherited from its target, and that a reset, amend or rebase has since removed there.
import { resolveCommit, runGit, tryRunGit } from "../git/exec";
import { findUpstream } from "../git/refs";
import type { Run } from "../runs/run";
import { formatCount, formatList } from "../system/text";

/** Returns the reason why `run` must not land on `base`, the current commit of its target, or undefined. */
export async function describeDiscardedCommits(
  root: string,
  { target, tip, baseCommits = [] }: Pick<Run, "target" | "tip" | "baseCommits">,
  base: string,
): Promise<string | undefined> {
  const previousBases = baseCommits.filter((commit) => commit !== base);
  // A previous base may have been garbage-collected, if the branch was rebased.
  const resolvedBases = await Promise.all(previousBases.map((commit) => resolveCommit(root, commit)));
  const existingBases = resolvedBases.filter((commit) => commit !== undefined);
  if (!tip || !existingBases.length) return undefined;
  const mergeBases = (await tryRunGit(root, ["merge-base", "--all", tip, ...existingBases])).out.match(/\w+/g);
  if (!mergeBases) return undefined;
  // While `target` has diverged, `base` lacks the commits of its upstream, although they were not discarded.
  const upstream = await findUpstream(root, target);
  const excludedCommits = upstream ? [base, upstream.ref] : [base];
  const args = ["rev-list", "--ignore-missing", "--abbrev-commit", ...mergeBases, "--not", ...excludedCommits, "--"];
  const commits = (await runGit(root, args)).match(/\w+/g);
  if (!commits) return undefined;
  return `its branch contains ${formatCount(commits.length, "commit")} that ${target} no longer has (${formatList(commits, 3)}), as after a reset, amend or rebase. Landing would restore that history; to avoid it, rebase only the order's commits onto ${target} first`;
}
