// Sends an order back when its open pull request gets a `/mithra` comment from the user, fails CI or conflicts.
import type { Context } from "../actors/context";
import { getMachineSettings } from "../config/settings";
import {
  type Comment,
  findCiFailure,
  type GitHubClient,
  getUserId,
  listComments,
  type PullRequest,
} from "../landing/github-api";
import { type PullRequestRecord, writePullRequestRecord } from "../landing/pull-request-records";
import { getApprovalFingerprint } from "../orders/edit";
import { formatDatedNote } from "../orders/lifecycle";
import type { Order } from "../orders/order";
import { readQueue } from "../orders/queue";
import { type OrderTransaction, withOrderTransaction } from "../orders/transaction";
import type { Project } from "../projects/registry";
import { readAttempts, resetAttempts, writeAttempts } from "../runs/attempts";
import { withAdmissionLock } from "../runs/budget";
import { formatCount, stripControlCharacters, truncateText } from "../system/text";

/** The guard's `classifyCommentText` must flag every comment that this matches. */
const COMMAND_PREFIX = /^\/mithra(\s+|:\s*|$)/;
const MAX_NOTE_LENGTH = 10_000;

/** What a tick needs to follow one pull request. The caller holds the lock of `record`. */
export interface FollowedPullRequest {
  ctx: Context;
  project: Project;
  client: GitHubClient;
  record: PullRequestRecord;
  pullRequest: PullRequest;
}

/** Returns the `/mithra` comments after `lastCommentId`. Edited ones are omitted: a maintainer can edit anyone's comment. */
export function listCommandComments(comments: Comment[], lastCommentId: number): Comment[] {
  return comments.filter(
    ({ id, body, created_at, updated_at }) =>
      id > lastCommentId && COMMAND_PREFIX.test(body ?? "") && created_at === updated_at,
  );
}

/** Runs `change` if the order is in `review` or `incomplete`, and returns its message. */
function changeIdleOrder(
  { ctx, project, record }: FollowedPullRequest,
  change: (transaction: OrderTransaction, order: Order) => string | undefined,
): Promise<string | undefined> {
  return withAdmissionLock(ctx, () =>
    withOrderTransaction(ctx, project, (transaction) => {
      const order = transaction.queue.get(record.id);
      return order && isIdle(order) ? change(transaction, order) : undefined;
    }),
  );
}

function isIdle({ status }: Order): boolean {
  return status === "review" || status === "incomplete";
}

/** Sets the order's `reason`, and returns a message unless it had that reason already. */
function updateReason(transaction: OrderTransaction, order: Order, reason: string): string | undefined {
  if (order.reason === reason) return undefined;
  transaction.patch(order.id, { reason });
  return `${order.id}: ${reason}`;
}

async function applyComments(followed: FollowedPullRequest): Promise<string | undefined> {
  const { ctx, project, client, record } = followed;
  const commands = listCommandComments(await listComments(client, record.number), record.lastCommentId);
  const userId = commands.length > 0 && (await getUserId(client));
  const ownCommands = commands.filter(({ user }) => user?.id === userId);
  if (!ownCommands.length) return undefined;
  const text = ownCommands.map(({ body }) => body?.replace(COMMAND_PREFIX, "")).join("\n\n");
  const note = truncateText(stripControlCharacters(text), MAX_NOTE_LENGTH).trim() || "(no text)";
  let { fingerprint } = record;
  const message = await changeIdleOrder(followed, (transaction, order) => {
    // The comment approves only the text that the pull request was made for.
    const status = getApprovalFingerprint(order) === record.fingerprint ? "approved" : "proposed";
    const change = { status, reason: undefined, note: formatDatedNote(ctx, "Requested in review", note) } as const;
    const changedOrder = transaction.patch(order.id, change);
    if (status === "approved") fingerprint = getApprovalFingerprint(changedOrder);
    resetAttempts(ctx, { projectId: project.id, order: order.id });
    return `${order.id} is ${status}: your comment on ${record.url} sent it back`;
  });
  const lastCommentId = Math.max(...ownCommands.map(({ id }) => id));
  if (message) writePullRequestRecord(ctx, { ...record, lastCommentId, fingerprint, isSentBack: true });
  return message;
}

/** Counts the order's last run as a failed attempt, and approves the order again if an attempt is left. */
async function applyFailure(followed: FollowedPullRequest, cause: string, detail: string): Promise<string | undefined> {
  const { ctx, project, record } = followed;
  const message = await changeIdleOrder(followed, (transaction, order) => {
    const attempts = readAttempts(ctx, { projectId: project.id, order: order.id });
    // Without a run, or after an edit, the user has approved no unattended work on this text.
    if (!attempts || order.art !== "autonomous" || getApprovalFingerprint(order) !== record.fingerprint)
      return updateReason(transaction, order, cause);
    const failures = [...new Set([...attempts.failures, attempts.run])];
    writeAttempts(ctx, { ...attempts, failures, why: `${cause}\n${detail}` });
    const isExhausted = failures.length >= getMachineSettings(ctx).attempts;
    const reason = isExhausted ? `after ${formatCount(failures.length, "attempt")}: ${cause}` : undefined;
    transaction.patch(order.id, { status: isExhausted ? "incomplete" : "approved", reason });
    return `${order.id} ${isExhausted ? "is incomplete" : "gets another attempt"}: ${cause}`;
  });
  if (message) writePullRequestRecord(ctx, { ...record, isSentBack: true });
  return message;
}

/** Applies the feedback on an open pull request to its order. Returns a message if the order changed. */
export async function applyFeedback(followed: FollowedPullRequest): Promise<string | undefined> {
  const { ctx, project, client, record, pullRequest } = followed;
  const order = readQueue(ctx, project).get(record.id);
  if (!order || !isIdle(order)) return undefined;
  if (pullRequest.head.sha !== record.pushedCommit) {
    const reason = `someone else has pushed to ${record.url}, so Mithra does not change its branch`;
    return order.reason === reason
      ? undefined
      : changeIdleOrder(followed, (transaction, current) => updateReason(transaction, current, reason));
  }
  const commentMessage = await applyComments(followed);
  if (commentMessage || record.isSentBack) return commentMessage;
  if (pullRequest.mergeable === false)
    return applyFailure(
      followed,
      `${record.url} conflicts with its base branch`,
      "Merge the base branch and resolve the conflict.",
    );
  const failure = await findCiFailure(client, record.pushedCommit);
  // The names of checks come from the branch's own files, so only the fenced log contains them.
  return failure === undefined ? undefined : applyFailure(followed, `CI failed on ${record.url}`, failure);
}
