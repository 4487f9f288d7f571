// Lands a reviewed branch or a session's worktree on its target branch, and closes its order.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { closeLandedOrder } from "../dispatch/finalize";
import { isRunAbandoned, recoverRuns } from "../dispatch/recover";
import { containsCommit } from "../git/exec";
import { deleteBranch, findBranchCheckout, getBranchTip, isMithraBranch, listUncommittedPaths } from "../git/refs";
import {
  BRANCH_DELIVERY_REASON,
  type BranchDiff,
  describeOpenPullRequest,
  getBranchDiff,
  landBranch,
  type ManualLandingResult,
} from "../landing/land-branch";
import { keepLandedCommit } from "../landing/landed-refs";
import { getPublicTitle } from "../landing/pull-request-text";
import { formatLandingMessage, listOrderCommits } from "../landing/trailers";
import { findFetchWarning } from "../landing/upstream";
import { getDeliveryMode, getGoalBranchName, getTargetBranch } from "../landing/workspace";
import { getApprovalFingerprint } from "../orders/edit";
import { getOrder } from "../orders/find";
import { writeLandingMarker } from "../orders/landing-marker";
import { isClosed, type Order, REAPPROVAL_FLAG } from "../orders/order";
import { readQueue } from "../orders/queue";
import { describeSuccessors } from "../orders/successor";
import { withOrderTransaction } from "../orders/transaction";
import { assertOrderVersion, getOrderVersion } from "../orders/version";
import { getRepository, type Project } from "../projects/registry";
import { deleteAttempts, findLatestRun } from "../runs/attempts";
import { endRun } from "../runs/transitions";
import { withBoardLock } from "../storage/home";
import { buildLandedField } from "../sync/landed-commits";
import { MithraError } from "../system/errors";
import { isWithin, resolveRealPath, statPath } from "../system/files";
import { compactTexts, formatList } from "../system/text";
import { getOrderBranchName, readOrderCheckout } from "../team/checkouts";
import { deleteClaim, describeHolder, findOrderClaim, listActiveClaims, listStoredClaims } from "../team/claims";
import { pruneWorktrees } from "./prune-worktrees";
import { recordClaimBranch } from "./release";

export interface LandingPreview extends BranchDiff {
  order: Order;
  /** The id of its last run, whose logs contain the test output. */
  run?: string;
}

/** Returns the id of the order whose conflict a merge order resolves, or undefined for any other order. */
function findConflictedOrderId({ origin, source }: Order): string | undefined {
  return origin === "merge" ? source?.match(/^merge:(.+)/)?.[1] : undefined;
}

/** Returns the order for `name`, an id or a branch name. A worktree without an order is represented by a placeholder. */
export function resolveLandingOrder(ctx: Context, project: Project, name: string): Order {
  const idPrefix = name.replace(/^mithra\//, "");
  const orderCheckout = readOrderCheckout(ctx, project, idPrefix);
  if (!orderCheckout?.worktree || readQueue(ctx, project).statusOf(idPrefix)) return getOrder(ctx, project, idPrefix);
  const fields = { status: "proposed", art: "dialogue", origin: "session", priority: 3, line: 0, body: "" } as const;
  return {
    ...fields,
    id: orderCheckout.id,
    title: "A session's worktree",
    files: [],
    after: [],
    doneWhen: [],
    questions: [],
  };
}

function formatCleanupCommand(ctx: Context, project: Project, { id }: Order): string {
  return readQueue(ctx, project).get(id) ? `mithra done ${id}` : "mithra tidy";
}

/** Returns the local branch with the work on `order` and the branch that it lands on, or undefined if it has none. */
export async function findLandingBranch(
  ctx: Context,
  project: Project,
  order: Order,
): Promise<{ branch: string; target: string } | undefined> {
  const { root } = getRepository(project);
  const claim = findOrderClaim(listActiveClaims(ctx, project.id), order.id);
  if (claim?.holder === ctx.actor.key) recordClaimBranch(ctx, project, claim);
  const original = readQueue(ctx, project).get(findConflictedOrderId(order) ?? "");
  const { goal } = original ?? order;
  // If the goal's branch does not exist locally, the piece targets the default branch.
  const target = getTargetBranch(project, goal && (await getBranchTip(root, getGoalBranchName(goal))) && goal);
  const orderCheckout = readOrderCheckout(ctx, project, order.id);
  // A claim in the main checkout records any branch that was checked out, so a worker's branch takes precedence.
  const candidateBranches = [
    orderCheckout?.worktree && orderCheckout.branch,
    getOrderBranchName(order.id),
    original && getOrderBranchName(original.id),
    orderCheckout?.branch,
  ];
  for (const branch of candidateBranches.filter((name) => name && name !== target) as string[]) {
    if (await getBranchTip(root, branch)) return { branch, target };
  }
  return undefined;
}

/** Returns the branch, target and diff that `landOrder` would land for `idPrefix`. */
export async function previewLanding(
  ctx: Context,
  project: Project,
  idPrefix: string,
  keepOnBranch = false,
): Promise<LandingPreview> {
  const order = resolveLandingOrder(ctx, project, idPrefix);
  const location = await findLandingBranch(ctx, project, order);
  if (location) {
    const { branch, target } = location;
    const diff = await getBranchDiff(ctx, project, branch, target);
    const run = findLatestRun(ctx, { projectId: project.id, order: order.id })?.id;
    const isUnreviewedSessionWork = ctx.actor.kind === "session" && order.status !== "review";
    const staysOnBranch =
      (keepOnBranch || isUnreviewedSessionWork) && getDeliveryMode(ctx, project, target) === "branch";
    return { ...diff, delivery: staysOnBranch ? "branch" : diff.delivery, order, run };
  }
  const target = getTargetBranch(project, undefined);
  throw new MithraError(
    isClosed(order)
      ? `${order.id} is ${order.status}, and has no branch left to land.`
      : `${order.id} has no branch to land. If its work is on ${target} already: ${formatCleanupCommand(ctx, project, order)}`,
  );
}

async function assertOrderIdle(ctx: Context, project: Project, { order, branch }: LandingPreview): Promise<void> {
  const key = { projectId: project.id, order: order.id };
  const latestRun = findLatestRun(ctx, key);
  if (latestRun && isRunAbandoned(ctx, latestRun)) await recoverRuns(ctx);
  if (findLatestRun(ctx, key)?.state === "running")
    throw new MithraError(`${order.id} is running. Wait for it, or: mithra stop ${order.id}`);
  const claim = findOrderClaim(listActiveClaims(ctx, project.id), order.id);
  if (claim && ctx.actor.kind !== "person" && ![ctx.actor.key, "person"].includes(claim.holder)) {
    throw new MithraError(
      `${order.id} is claimed by ${describeHolder(ctx, claim)}. Leave it to them, or: mithra release ${order.id} --force`,
    );
  }
  const branchCheckout = await findBranchCheckout(getRepository(project).root, branch);
  const uncommittedPaths = branchCheckout && statPath(branchCheckout) ? await listUncommittedPaths(branchCheckout) : [];
  if (uncommittedPaths.length)
    throw new MithraError(
      `${branchCheckout} has uncommitted changes (${formatList(uncommittedPaths, 3)}). Commit or remove them, then land.`,
    );
}

/** Removes a landed order's attempts, claims, worktree and branch. Returns a message for each worktree examined. */
export async function cleanUpLandedOrder(
  ctx: Context,
  project: Project,
  id: string,
  commit: string,
): Promise<string[]> {
  const { root } = getRepository(project);
  const key = { projectId: project.id, order: id };
  const run = findLatestRun(ctx, key);
  if (run && run.state !== "running") {
    // A run that failed, was blocked or was stopped keeps that outcome.
    if (run.state === "review" || run.state === "waiting")
      endRun(ctx, run, { state: "landed", why: "the user landed it" }, ctx.now());
    deleteAttempts(ctx, key);
  }
  for (const claim of listStoredClaims(ctx, project.id).filter(({ order }) => order === id)) deleteClaim(ctx, claim);
  const orderCheckout = readOrderCheckout(ctx, project, id);
  const isRemovable = orderCheckout?.worktree && !isWithin(resolveRealPath(ctx.cwd), orderCheckout.checkout);
  const pruneResults = isRemovable ? await pruneWorktrees(ctx, project, { only: id }) : [];
  const tip = await getBranchTip(root, getOrderBranchName(id));
  if (tip && (await containsCommit(root, commit, tip))) await deleteBranch(root, getOrderBranchName(id), tip);
  return pruneResults.map(({ checkout, kept: retentionReason }) =>
    retentionReason
      ? `Kept ${checkout}: ${retentionReason}`
      : `Removed ${checkout}, with any dependencies, caches and build output.`,
  );
}

/** Returns the current version of order `id`. Throws if the order is dropped, or its version is not `expectedVersion`. */
function assertLandable(ctx: Context, project: Project, id: string, expectedVersion?: string): string {
  const order = resolveLandingOrder(ctx, project, id);
  const queue = readQueue(ctx, project);
  if (order.status === "dropped")
    throw new MithraError(
      `Cannot land ${order.id}: it is dropped. To land its branch, first run: mithra reopen ${order.id}`,
    );
  return getOrderVersion(queue, assertOrderVersion(queue, order, expectedVersion));
}

/** Puts the orders `ids` in `review` after a delivery that did not move the target, and releases their claims. */
async function markInReview(ctx: Context, project: Project, ids: string[], pr: string | undefined): Promise<void> {
  const reason = pr ? describeOpenPullRequest(pr) : BRANCH_DELIVERY_REASON;
  await withOrderTransaction(ctx, project, (transaction) => {
    for (const order of ids.flatMap((id) => transaction.queue.get(id) ?? [])) {
      // Otherwise the next order of a series would count `review` as an approval.
      const needsApproval = order.status === "proposed" && order.repeat && !order.flags;
      transaction.patch(order.id, { status: "review", reason, ...(needsApproval && { flags: REAPPROVAL_FLAG }) });
    }
    for (const claim of listStoredClaims(ctx, project.id)) if (ids.includes(claim.order)) deleteClaim(ctx, claim);
  });
}

/** Returns the orders whose work is at `tip`: `order`, preceded by the order whose conflict it resolves. */
async function listLandingOrders(ctx: Context, project: Project, { order, tip }: LandingPreview): Promise<Order[]> {
  const { root } = getRepository(project);
  const original = readQueue(ctx, project).get(findConflictedOrderId(order) ?? "");
  const originalTip = original && (await getBranchTip(root, getOrderBranchName(original.id)));
  return original && originalTip && (await containsCommit(root, tip, originalTip)) ? [original, order] : [order];
}

interface LandOrderOptions {
  tip?: string;
  version?: string;
  force?: boolean;
  /** With `delivery: branch`, only checks the branch, whoever the actor is. */
  keepOnBranch?: boolean;
}

/**
 * `expected` has the branch tip and the order version that the user read; a landing is refused if either differs.
 * It is also cancelled if the order changes while the merge is tested.
 */
export async function landOrder(
  ctx: Context,
  project: Project,
  idPrefix: string,
  { force, keepOnBranch, ...expected }: LandOrderOptions = {},
  onMerge?: () => void,
): Promise<LandingPreview & ManualLandingResult & { closed: string[]; notes: string[] }> {
  assertNotWorker(ctx, "land an order");
  assertProjectAccess(ctx, project);
  const landing = await previewLanding(ctx, project, idPrefix, keepOnBranch);
  const { order, branch, target, tip } = landing;
  if (expected.tip && expected.tip !== tip)
    throw new MithraError(
      `${branch} has changed since its diff was shown. Look again: mithra land ${order.id} --dry-run`,
    );
  await assertOrderIdle(ctx, project, landing);
  const version = assertLandable(ctx, project, order.id, expected.version);
  const { root } = getRepository(project);
  // The branch of an unmodified worktree is also an ancestor of the target, but must not close its order.
  if (
    !landing.stat &&
    !findLatestRun(ctx, { projectId: project.id, order: order.id })?.tip &&
    !findConflictedOrderId(order)
  ) {
    throw new MithraError(
      `${branch} contains no change that ${target} lacks. If the work is merged: ${formatCleanupCommand(ctx, project, order)}`,
    );
  }
  onMerge?.();
  const orders = await listLandingOrders(ctx, project, landing);
  const [subjectOrder = order] = orders;
  const ids = orders.map(({ id }) => id);
  const run = findLatestRun(ctx, { projectId: project.id, order: subjectOrder.id });
  const review = run?.tip === tip ? run.review : undefined;
  // A session's commits are not rewritten, so a merge commit carries their order's trailer.
  const alwaysMerge =
    !!readQueue(ctx, project).statusOf(order.id) &&
    !(await listOrderCommits(root, `refs/heads/${target}..${tip}`, subjectOrder.id)).length;
  using cleanup = new DisposableStack();
  const beforeMove = (): Promise<void> =>
    withBoardLock(ctx, () => {
      assertLandable(ctx, project, order.id, version);
      cleanup.defer(writeLandingMarker(ctx, project, order.id));
    });
  const landed = await landBranch(ctx, project, landing, {
    message: formatLandingMessage(subjectOrder.id, getPublicTitle(subjectOrder)),
    subject: { order: subjectOrder, fingerprint: getApprovalFingerprint(subjectOrder), review },
    alwaysMerge,
    force,
    beforeMove,
  });
  const notes = compactTexts(findFetchWarning(ctx, project));
  if (landed.delivery !== "local") {
    await markInReview(ctx, project, ids, landed.pr);
    return { ...landing, ...landed, closed: [], notes };
  }
  if (!isMithraBranch(target)) await keepLandedCommit(ctx, project, order.id, landed.commit);
  const landedField = await buildLandedField(ctx, project, landed.commit, target);
  const closed = await withOrderTransaction(ctx, project, (transaction) =>
    ids.flatMap((id) => closeLandedOrder(transaction, id, { landed: landedField, range: landed.range })),
  );
  notes.push(...describeSuccessors(ctx, project, closed));
  for (const id of new Set([...ids, ...closed]))
    notes.push(...(await cleanUpLandedOrder(ctx, project, id, landed.commit)));
  return { ...landing, ...landed, closed, notes };
}
