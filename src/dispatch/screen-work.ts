// Decides which of a worker's commits are added to its order's branch. The others are saved on a ref that never lands.

import { containsCommit, resolveCommit, runGit } from "../git/exec";
import { listAuthoredCommits, replayCommits } from "../landing/commit-hooks";
import type { Job } from "../landing/workspace";
import { getRepository } from "../projects/registry";
import type { Run } from "../runs/run";
import { collapseWhitespace, truncateText } from "../system/text";
import { describeUnfiltered, findUnfilteredFiles } from "./clean-filters";
import { type CollectedCommits, fetchHead } from "./collect-commits";

export interface ScreenedWork extends Pick<Run, "rejected" | "hookError"> {
  /** The commit for the order's branch. */
  tip: string;
}

function getRejectedRefPrefix(order: string): string {
  return `refs/mithra/rejected/${order}/`;
}

/** Returns the commit of the latest rejected work on `order`, or "" if there is none. */
export function findRejectedCommit(root: string, order: string): Promise<string> {
  const options = ["--count=1", "--sort=-committerdate", "--format=%(objectname)"];
  return runGit(root, ["for-each-ref", ...options, getRejectedRefPrefix(order)]);
}

/** Checks the commits against clean filters and commit hooks. `base` is the target's commit, and `initialState` describes `checkout` before the worker ran. */
export async function screenWork(
  job: Job,
  checkout: string,
  base: string,
  initialState: NonNullable<Run["given"]>,
  { tip, leftovers }: CollectedCommits,
): Promise<ScreenedWork> {
  const { run } = job;
  const { root } = getRepository(job.project);
  const startCommit = initialState.commits[0] as string;
  const ref = getRejectedRefPrefix(run.order) + run.id;
  const rejectWork = async (state: "failed" | "blocked", cause: string, detail = ""): Promise<Run["rejected"]> => {
    await runGit(root, ["update-ref", ref, tip]);
    return { state, why: `${cause}. The work is saved on ${ref}, which never lands${detail}` };
  };
  // Earlier commits on the branch were screened by their own run, or are the user's.
  const unfiltered = (await findUnfilteredFiles(root, base, tip, startCommit)).filter(({ required }) => required);
  if (unfiltered.length)
    return { tip: startCommit, rejected: await rejectWork("blocked", describeUnfiltered(unfiltered)) };

  const commits = initialState.hooks?.length ? await listAuthoredCommits(root, base, tip) : [];
  if (!initialState.hooks || !commits.length) return { tip };
  const result = await replayCommits(job, checkout, initialState.hooks, tip, commits);
  if (result.code === "passed") {
    if (!leftovers) return { tip };
    // A hook may have formatted the uncommitted files.
    const rewritten = await fetchHead(root, checkout);
    const [expectedParent, parent] = await Promise.all(
      [tip, rewritten].map((commit) => resolveCommit(root, `${commit}^`)),
    );
    return { tip: parent === expectedParent ? rewritten : tip };
  }
  const detail = `${truncateText(collapseWhitespace(result.output), 160)} (see ${result.log})`;
  if (result.code === "unavailable") return { tip, hookError: `a commit hook cannot run in the sandbox: ${detail}` };
  if (await containsCommit(root, startCommit, result.commit))
    return { tip, hookError: `a commit hook rejects ${result.commit.slice(0, 10)}, an earlier commit: ${detail}` };
  const parent = (await resolveCommit(root, `${result.commit}^`)) as string;
  return {
    tip: (await containsCommit(root, parent, startCommit)) ? parent : startCommit,
    rejected: await rejectWork("failed", "a commit hook rejected it", `. The hook's output:\n${result.output}`),
  };
}
