// Commits and pushes for the user exactly the changes that were previewed, excluding files in the red zone.

import type { Context } from "../actors/context";
import { runGit, runGitList, tryRunGit } from "../git/exec";
import { pushCommit } from "../landing/push";
import type { Project } from "../projects/registry";
import { MINUTE_MS } from "../system/clock";
import { MithraError, UsageError } from "../system/errors";
import { resetToHead, type StagedChanges, withStagedChanges } from "./stage-changes";

/** Commits `tree` with `message` and returns the commit id. Git hooks run and may reject the commit, but may not change it. */
async function createCommit(
  { checkout: { root }, branch, head, tree, env }: StagedChanges,
  message: string,
): Promise<string> {
  if (!message.trim()) throw new UsageError("A commit needs a message.");
  const { code, out, err } = await tryRunGit(root, ["commit", "-q", "--cleanup=whitespace", "-F", "-"], {
    env,
    input: message,
    hooks: true,
    timeout: 10 * MINUTE_MS,
  });
  if (code !== 0) {
    const hookOutput = `${out}${err}`.trim().split("\n").slice(-15).join("\n");
    throw new MithraError(
      `Nothing was committed${hookOutput ? `:\n${hookOutput}` : ": a git hook refused, and gave no reason."}`,
    );
  }
  const revisionRange = head ? `${head}..HEAD` : "HEAD";
  const log = await runGit(root, [
    "log",
    "--first-parent",
    "--no-show-signature",
    "--format=%H %T %P",
    revisionRange,
    "--",
  ]);
  const commits = log.split("\n").map((line) => line.split(" "));
  // A hook may have added its own commit on top. That commit is preserved but not pushed.
  const [newCommit = "", newTree, parent] = commits.at(-1) ?? [];
  if (newTree !== tree || (parent || undefined) !== head) {
    const ref = `refs/heads/${branch}`;
    const [tip = "", , tipParent] = commits[0] ?? [];
    await runGit(root, tipParent ? ["update-ref", ref, tipParent, tip] : ["update-ref", "-d", ref, tip]);
    throw new MithraError(
      "Nothing was committed: a git hook or another program changed the commit. Look at the changes again.",
    );
  }
  await resetToHead(
    root,
    await runGitList(root, [
      "log",
      "-z",
      "--format=",
      "--name-only",
      "--no-renames",
      "--root",
      "--no-show-signature",
      revisionRange,
      "--",
    ]),
  );
  return newCommit;
}

export interface CommitResult {
  /** Undefined if there were only earlier commits to push. */
  commit?: string;
  pushedTo?: string;
}

/** Commits the changes that `request.shown` identifies, and pushes if `request.push`. A failed push does not undo the commit. */
export function commitAndPush(
  ctx: Context,
  project: Project,
  request: { shown: string; message: string; push: boolean },
): Promise<CommitResult> {
  return withStagedChanges(ctx, project, async (staged) => {
    const { checkout, branch, files, head = "" } = staged;
    const push = request.push ? staged.push : undefined;
    if (staged.shown !== request.shown)
      throw new MithraError(`${project.name} has changed since its diff was shown. Look at it again.`);
    if (push?.refused) throw new MithraError(push.refused);
    if (!files.length && !push?.earlier.length) throw new MithraError("There is nothing to commit or to push.");
    const newCommit = files.length ? await createCommit(staged, request.message) : undefined;
    if (!push) return { commit: newCommit };
    const failure = await pushCommit(checkout.root, push.remote, branch, newCommit ?? head);
    if (failure === undefined) return { commit: newCommit, pushedTo: `${push.remote}/${branch}` };
    throw new MithraError(
      `${newCommit ? `Committed ${newCommit.slice(0, 7)}, but the` : "The"} push to ${push.remote} failed: ${failure}`,
    );
  });
}
