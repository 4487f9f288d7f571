// The tick step that reads the state of each pull request that this machine opened, and updates its order or goal.
import type { Context } from "../actors/context";
import { closeLandedOrder } from "../dispatch/finalize";
import { containsCommit, resolveCommit, tryRunGit } from "../git/exec";
import { findUpstream, LOCAL_FETCH_ARGS } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { recordGoalLanding } from "../goals/reconcile";
import { getPullRequest } from "../landing/github-api";
import type { CommitRange } from "../landing/landed-changes";
import {
  deletePullRequestRecord,
  type PullRequestRecord,
  readPullRequestRecord,
  withPullRequestLock,
} from "../landing/pull-request-records";
import { fetchUpstream, findFetchWarning } from "../landing/upstream";
import { formatDatedNote } from "../orders/lifecycle";
import { formatLanded } from "../orders/order";
import { readQueue } from "../orders/queue";
import { withOrderTransaction } from "../orders/transaction";
import { findProjectById, findRepository, getRepository, type Project } from "../projects/registry";
import { MINUTE_MS } from "../system/clock";
import { getErrorMessage, MithraError } from "../system/errors";
import { LockTimeoutError } from "../system/lock";
import { readOrderCheckout } from "../team/checkouts";
import { cleanUpLandedOrder } from "./land-order";
import { applyFeedback, type FollowedPullRequest } from "./pull-request-feedback";

/** Returns whether the order, goal or worktree of `record` is still open. */
function isSubjectOpen(ctx: Context, project: Project, { id, pieces }: PullRequestRecord): boolean {
  const queue = readQueue(ctx, project);
  if (pieces) return queue.unlanded.some((piece) => pieces.includes(piece.id));
  return queue.statusOf(id) ? !!queue.get(id) : !!readOrderCheckout(ctx, project, id);
}

/** Returns the change that was merged as `mergeCommit`. It is the same for a merge, a squash and a rebase. */
async function findMergedRange(
  root: string,
  target: string,
  head: string,
  mergeCommit: string,
): Promise<CommitRange | undefined> {
  const remote = !(await resolveCommit(root, head)) && (await findUpstream(root, target))?.remote;
  if (remote) await tryRunGit(root, [...LOCAL_FETCH_ARGS, "--", remote, head], { timeout: MINUTE_MS });
  const base = (await tryRunGit(root, ["merge-base", `${mergeCommit}^`, head])).out.trim();
  return base && base !== head ? { base, commit: head } : undefined;
}

async function applyMerge({ ctx, project, record, pullRequest }: FollowedPullRequest): Promise<string> {
  const repository = getRepository(project);
  const { root } = repository;
  const target = getDefaultBranch(repository);
  const head = pullRequest.head.sha;
  const commit = pullRequest.merge_commit_sha ?? head;
  // Orders that come after this one start from the fetched upstream, so it must contain the merge first.
  await fetchUpstream(ctx, project, target);
  const upstream = await findUpstream(root, target);
  if (!upstream || !(await containsCommit(root, upstream.ref, commit))) {
    const hint = findFetchWarning(ctx, project) ?? `To close it anyway: mithra done ${record.id} --force`;
    throw new MithraError(`it is merged as ${commit.slice(0, 10)}, which the upstream of ${target} lacks. ${hint}`);
  }
  const landed = formatLanded({ commit, branch: target });
  if (record.pieces) {
    const { id: goal, pieces, pushedCommit: tip } = record;
    await recordGoalLanding(ctx, project, { goal, pieces, tip, commit, landed });
  } else {
    const range = await findMergedRange(root, target, head, commit);
    const closedIds = await withOrderTransaction(ctx, project, (transaction) =>
      closeLandedOrder(transaction, record.id, { landed, range }),
    );
    for (const id of new Set([record.id, ...closedIds]))
      await cleanUpLandedOrder(ctx, project, id, range?.commit ?? record.pushedCommit);
  }
  return `${record.id} is done: ${record.url} was merged`;
}

/** The branch stays, so the next delivery reopens the same pull request. */
async function applyClosure({ ctx, project, record }: FollowedPullRequest): Promise<string> {
  const cause = `${record.url} was closed without a merge`;
  const change = {
    status: "proposed",
    reason: undefined,
    note: formatDatedNote(ctx, "Reopened", `${cause}.`),
  } as const;
  const order = await withOrderTransaction(
    ctx,
    project,
    (transaction) => transaction.queue.get(record.id) && transaction.patch(record.id, change),
  );
  return `${record.id}${order ? " is proposed" : ""}: ${cause}`;
}

/** Returns a message if the order or goal changed. The caller must hold the lock of `key`. */
async function followPullRequest(ctx: Context, key: PullRequestRecord): Promise<string | undefined> {
  const record = readPullRequestRecord(ctx, key);
  const project = findProjectById(ctx, key.projectId);
  if (!record || !project || !isSubjectOpen(ctx, project, record)) return void deletePullRequestRecord(ctx, key);
  const repository = findRepository(project);
  if (!repository) return undefined;
  const client = { ...record.repository, cwd: repository.root, env: ctx.env };
  const pullRequest = await getPullRequest(client, record.number);
  const followed = { ctx, project, client, record, pullRequest };
  if (pullRequest.state === "open") return applyFeedback(followed);
  const message = await (pullRequest.merged_at ? applyMerge(followed) : applyClosure(followed));
  deletePullRequestRecord(ctx, record);
  return message;
}

/** Follows each of `records`. One that fails is reported in `problems`, and does not stop the others. */
export async function followPullRequests(
  ctx: Context,
  records: PullRequestRecord[],
): Promise<{ messages: string[]; problems: string[] }> {
  const messages: string[] = [];
  const problems: string[] = [];
  for (const record of records) {
    try {
      const message = await withPullRequestLock(ctx, record, () => followPullRequest(ctx, record), 0);
      if (message) messages.push(message);
    } catch (error) {
      // Another tick or a delivery holds the lock.
      if (!(error instanceof LockTimeoutError))
        problems.push(`${record.id}: cannot follow ${record.url}: ${getErrorMessage(error)}`);
    }
  }
  return { messages, problems };
}
