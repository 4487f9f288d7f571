// The `deliver` step of `delivery: pr`: pushes a branch, and opens or updates its one pull request.
// Every step can be repeated, so the next delivery completes an interrupted one.
import { containsCommit, tryRunGit } from "../git/exec";
import { findUpstream } from "../git/refs";
import { describeRemoteFailure } from "../git/remote-errors";
import { withOrderTransaction } from "../orders/transaction";
import { getRepository } from "../projects/registry";
import type { Run } from "../runs/run";
import { MINUTE_MS } from "../system/clock";
import { MithraError } from "../system/errors";
import { getOrderBranchName } from "../team/checkouts";
import {
  type GitHubClient,
  getRemoteRepository,
  getUserId,
  listComments,
  listPullRequests,
  type PullRequest,
  writePullRequest,
} from "./github-api";
import { readPullRequestRecord, withPullRequestLock, writePullRequestRecord } from "./pull-request-records";
import { buildPullRequestText, type PublishedOrder } from "./pull-request-text";
import { findPushRemote } from "./push";
import type { Workspace } from "./workspace";

const PUSH_TIMEOUT_MS = 10 * MINUTE_MS;
/** GitHub returns these statuses for a request that would fail again. */
const PERMANENT_HTTP_ERROR = /\(HTTP (404|422)\)/;

export interface PullRequestSubject {
  /** The order, or a goal in the same shape. */
  order: PublishedOrder;
  /** For a goal, the ids of the pieces on its branch. */
  pieces?: string[];
  /** The approval fingerprint of the order as it was checked. */
  fingerprint?: string;
  review?: string;
}

export interface PullRequestDelivery extends PullRequestSubject, Pick<Run, "checks"> {
  target: string;
  /** The upstream commit onto which `tip` was merged for the checks. */
  base: string;
  tip: string;
}

/** After `blocked` a later delivery may succeed. After `refused` the user has to act. */
export type PullRequestResult =
  { code: "pull-request"; url: string } | { code: "blocked" | "refused"; message: string };

/** Returns the reason for not pushing `tip`, if it contains commits of the local `target` that are not upstream. */
async function findUnpushedCommitBlocker(
  root: string,
  { target, base, tip }: PullRequestDelivery,
): Promise<string | undefined> {
  const mergeBase = (await tryRunGit(root, ["merge-base", `refs/heads/${target}`, tip])).out.trim();
  if (!mergeBase || (await containsCommit(root, base, mergeBase))) return undefined;
  return `its branch contains unpushed commits of ${target}, such as ${mergeBase.slice(0, 10)}. Push ${target}, or run on the branch: git rebase --onto ${base.slice(0, 10)} ${target}`;
}

/**
 * Returns the remote branch for order `id` and its pull request, if one exists. A merged pull request cannot be reused,
 * so an order that is worked on again after its merge gets a numbered branch. `isCurrent` exempts one from that rule.
 * A closed pull request is ignored unless it satisfies `isOwn`.
 */
async function findRemoteBranch(
  client: GitHubClient,
  owner: string,
  id: string,
  isCurrent: (pullRequest: PullRequest) => boolean,
  isOwn: (pullRequest: PullRequest) => Promise<boolean>,
): Promise<{ branch: string; pullRequest?: PullRequest }> {
  for (let index = 1; ; index++) {
    const branch = getOrderBranchName(index === 1 ? id : `${id}-${index}`);
    const pullRequests = await listPullRequests(client, `${owner}:${branch}`);
    let pullRequest = pullRequests.find(({ state }) => state === "open");
    for (const candidate of pullRequests) if (!pullRequest && (await isOwn(candidate))) pullRequest = candidate;
    if (!pullRequest?.merged_at || isCurrent(pullRequest)) return { branch, pullRequest };
  }
}

/** Fast-forwards or creates `branch` on `remote`. Returns the reason for a refusal, and throws if `remote` is unreachable. */
async function pushBranch(root: string, remote: string, branch: string, tip: string): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  const listing = await tryRunGit(root, ["ls-remote", "--", remote, ref], { timeout: MINUTE_MS });
  if (listing.code !== 0) throw new MithraError(`${remote} is unreachable: ${describeRemoteFailure(listing.err)}`);
  const [remoteTip] =
    listing.out
      .split("\n")
      .find((line) => line.endsWith(`\t${ref}`))
      ?.split("\t") ?? [];
  if (remoteTip === tip) return undefined;
  if (remoteTip && !(await containsCommit(root, tip, remoteTip)))
    return `${remote}/${branch} has commits that the local branch lacks, so nothing was pushed. Fetch and merge them into the local branch`;
  const args = ["push", "--quiet", "--no-follow-tags", "--recurse-submodules=check", "--", remote, `${tip}:${ref}`];
  const { code, out, err } = await tryRunGit(root, args, { hooks: true, timeout: PUSH_TIMEOUT_MS });
  if (code === 0) return undefined;
  const output = describeRemoteFailure(`${out}${err}`.replace(/^error: failed to push.*/m, ""));
  return `the push to ${remote}/${branch} was rejected: ${output || "the pre-push hook failed"}`;
}

async function publishBranch({ ctx, project }: Workspace, delivery: PullRequestDelivery): Promise<PullRequestResult> {
  const { order, pieces, fingerprint, target, tip } = delivery;
  const { root } = getRepository(project);
  const upstream = await findUpstream(root, target);
  if (!upstream) throw new MithraError(`${target} has no upstream branch`);
  const unpushedCommitBlocker = await findUnpushedCommitBlocker(root, delivery);
  if (unpushedCommitBlocker) return { code: "refused", message: unpushedCommitBlocker };

  const pushRemote = (await findPushRemote(root, target)) ?? upstream.remote;
  const repository = await getRemoteRepository(root, upstream.remote);
  const { owner } = pushRemote === upstream.remote ? repository : await getRemoteRepository(root, pushRemote);
  const client = { ...repository, cwd: root, env: ctx.env };
  const key = { projectId: project.id, id: order.id };
  const record = readPullRequestRecord(ctx, key);
  const isCurrent = ({ number, head }: PullRequest): boolean => number === record?.number || head.sha === tip;
  const baseBranch = upstream.remoteRef.replace("refs/heads/", "");
  const isOwn = async ({ number, base, user }: PullRequest): Promise<boolean> =>
    number === record?.number || (base.ref === baseBranch && user?.id === (await getUserId(client)));
  const { branch, pullRequest: existing } = await findRemoteBranch(client, owner, order.id, isCurrent, isOwn);
  if (existing?.state === "open" && !(await isOwn(existing))) {
    const message = `${existing.html_url} uses the branch ${branch}, but has another author or a base other than ${baseBranch}, so nothing was pushed. Close that pull request`;
    return { code: "refused", message };
  }
  // A tick deletes the record when it processes the closure. Only a delivery after that may reopen the pull request.
  if (existing?.state === "closed" && !existing.merged_at && existing.number === record?.number)
    return {
      code: "blocked",
      message: `${existing.html_url} was closed, and the next tick records that (mithra dispatch)`,
    };
  // Comments from before this machine followed the pull request are not instructions for this delivery.
  const earlierComments =
    existing && existing.number !== record?.number && (await listComments(client, existing.number));
  const lastCommentId = (earlierComments ? earlierComments.at(-1)?.id : record?.lastCommentId) ?? 0;
  if (existing?.merged_at) {
    const { number, html_url: url, head } = existing;
    writePullRequestRecord(
      ctx,
      record ?? { ...key, pieces, repository, number, url, pushedCommit: head.sha, lastCommentId },
    );
    return { code: "blocked", message: `${url} is merged already, and the next tick records that (mithra dispatch)` };
  }

  const refusal = await pushBranch(root, pushRemote, branch, tip);
  if (refusal) return { code: "refused", message: refusal };
  const location = {
    head: `${owner}:${branch}`.replace("{owner}:", ""),
    base: baseBranch,
  };
  const fields = { ...buildPullRequestText(order, delivery), ...(existing ? { state: "open" } : location) };
  const { number, html_url: url } = await writePullRequest(client, existing?.number, fields);
  await withOrderTransaction(ctx, project, (transaction) => {
    const ids = pieces ?? [order.id];
    for (const id of ids.filter((candidate) => transaction.queue.get(candidate))) transaction.patch(id, { pr: url });
    for (const { id } of transaction.queue.unlanded.filter((piece) => ids.includes(piece.id)))
      transaction.archive(transaction.unarchive(id).id, { status: "done", pr: url });
    writePullRequestRecord(ctx, {
      ...key,
      pieces,
      repository,
      number,
      url,
      pushedCommit: tip,
      lastCommentId,
      fingerprint,
    });
  });
  return { code: "pull-request", url };
}

/** Pushes `delivery.tip` and opens or updates its pull request. Never merges, force-pushes or pushes the target branch. */
export async function deliverPullRequest(
  workspace: Workspace,
  delivery: PullRequestDelivery,
): Promise<PullRequestResult> {
  const key = { projectId: workspace.project.id, id: delivery.order.id };
  try {
    return await withPullRequestLock(workspace.ctx, key, () => publishBranch(workspace, delivery), PUSH_TIMEOUT_MS);
  } catch (error) {
    if (!(error instanceof MithraError)) throw error;
    return {
      code: PERMANENT_HTTP_ERROR.test(error.message) ? "refused" : "blocked",
      message: error.message.replace(/\.$/, ""),
    };
  }
}
