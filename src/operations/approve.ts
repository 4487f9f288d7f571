// Approves orders, resets their attempts, and reports what would prevent them from starting or landing unattended.

import type { Context } from "../actors/context";
import { getProjectCommands } from "../config/infer-commands";
import { getProjectSettings } from "../config/settings";
import { findCapacityBlocker, findProjectBlocker, readAdmissionState } from "../dispatch/admission";
import { resetOrderAttempts } from "../dispatch/start";
import { describeBaseline, readBaseline } from "../landing/baseline";
import { listReviewReasons } from "../landing/classify-diff";
import { listDependencies } from "../orders/dependencies";
import { getOrder } from "../orders/find";
import { approveOrders } from "../orders/lifecycle";
import { isUntrusted, type Order, type Queue } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findRunBlocker, type OrderBlocker } from "../orders/runnable";
import type { Project } from "../projects/registry";
import { withAdmissionLock } from "../runs/budget";
import { isScheduled } from "../scheduler/state";
import { findRemoteDispatcher } from "../sync/ownership";
import { compactTexts, quoteShellWord } from "../system/text";
import { findClaimBlocker, listActiveClaims } from "../team/claims";

function isUnattended(order: Order): boolean {
  return order.art === "autonomous" && !isUntrusted(order);
}

/** Returns the command that makes runnable those of `orders` that lack only the user's approval. */
function formatApproveCommand(orders: Order[]): string | undefined {
  const needsOnlyApproval = (order: Order): boolean =>
    order.status === "approved" ? order.art === "dialogue" : order.status === "proposed" && order.art !== "decision";
  const ids = orders
    .filter((order) => needsOnlyApproval(order) && !isUntrusted(order))
    .map(({ id }) => quoteShellWord(id));
  return ids.length ? `mithra approve ${ids.join(" ")} --art autonomous` : undefined;
}

function findEpicWarning({ id }: Order, children: Order[]): string | undefined {
  const command = formatApproveCommand(children);
  if (command) return `${id} is an epic, so only its orders can run. To let them: ${command}`;
  return children.some(isUnattended) ? undefined : `${id} is an epic, and none of its orders can run unattended.`;
}

function findBlockerHint(queue: Queue, order: Order, { code }: OrderBlocker): string | undefined {
  const id = quoteShellWord(order.id);
  if (code === "open-question") return `See mithra questions, then: mithra answer ${id}`;
  const [dependencyId] = listDependencies(queue, order);
  if (dependencyId === undefined || order.doubt || queue.statusOf(dependencyId) === "done") return undefined;
  const dependency = queue.get(dependencyId);
  if (!dependency) {
    const dependent = order.after.includes(dependencyId) ? order : queue.get(order.epic ?? "");
    const remainingIds = dependent?.after.filter((other) => other !== dependencyId).join() || "none";
    return `To continue without it: mithra edit ${quoteShellWord(dependent?.id ?? order.id)} --after ${quoteShellWord(remainingIds)}`;
  }
  if (dependency.status === "review") return `Land that first: mithra land ${quoteShellWord(dependency.id)}`;
  const children = queue.childrenOf(dependency.id);
  const command = formatApproveCommand(children.length ? children : [dependency]);
  return command && `To let that run too: ${command}`;
}

function listReviewWarnings(ctx: Context, project: Project, orders: Order[]): string[] {
  const settings = getProjectSettings(ctx, project);
  const hasTests = getProjectCommands(ctx, project).test !== undefined;
  const notes = orders.flatMap(({ id, files }) => {
    const [cause] = hasTests
      ? listReviewReasons(files, settings)
      : [`${project.name} has no test command (mithra config test "<command>")`];
    return cause ? [`${id} can only reach review, where you land it: ${cause}.`] : [];
  });
  const baseline = readBaseline(ctx, project);
  return compactTexts(notes, baseline && describeBaseline(ctx, project, baseline));
}

/** Returns warnings about this machine's limits and schedule. `hasRunnableOrder` is true if any order has no blocker. */
function listMachineWarnings(ctx: Context, project: Project, order: Order, hasRunnableOrder: boolean): string[] {
  const admission = readAdmissionState(ctx);
  const projectBlocker = findProjectBlocker(ctx, admission, project)?.message;
  // This machine's limits and schedule do not apply to a project that another machine dispatches.
  if (findRemoteDispatcher(ctx, project))
    return compactTexts(projectBlocker && `Nothing starts on this machine: ${projectBlocker}`);
  const causes = [
    ...new Set(
      compactTexts(projectBlocker, findCapacityBlocker(admission, order)?.message, admission.machineBlocker?.message),
    ),
  ];
  const hintPrefix = hasRunnableOrder && !causes.length ? "Run mithra dispatch now, or once" : "For later, run once";
  return compactTexts(
    causes.map((reason) => `Nothing can start yet: ${reason}`),
    !isScheduled(ctx) && `No schedule would start it. ${hintPrefix}: mithra schedule install`,
  );
}

export function listApprovalWarnings(ctx: Context, project: Project, approved: Order[]): string[] {
  const unattended = approved.filter(isUnattended);
  if (!unattended.length) return [];
  const queue = readQueue(ctx, project);
  const claims = listActiveClaims(ctx, project.id);
  const isEpic = ({ id }: Order): boolean => queue.childrenOf(id).length > 0;
  const epicWarnings = unattended
    .filter(isEpic)
    .flatMap((epic) => findEpicWarning(epic, queue.childrenOf(epic.id)) ?? []);
  const orders = unattended.filter((order) => !isEpic(order));
  if (!orders[0]) return epicWarnings;
  const blockerWarnings = orders.flatMap((order) => {
    const blocker = findRunBlocker(order, { queue, claimed: findClaimBlocker(ctx, claims, order) });
    return blocker
      ? compactTexts(`${order.id} can't start yet: ${blocker.message}.`, findBlockerHint(queue, order, blocker)).join(
          " ",
        )
      : [];
  });
  return [
    ...epicWarnings,
    ...blockerWarnings,
    ...listReviewWarnings(ctx, project, orders),
    ...listMachineWarnings(ctx, project, orders[0], blockerWarnings.length < orders.length),
  ];
}

export async function approveAndResetAttempts(
  ctx: Context,
  project: Project,
  ids: string[],
  art?: string,
  expectedVersion?: string,
): Promise<Order[]> {
  const alreadyApproved = ids.map((id) => getOrder(ctx, project, id)).filter(({ status }) => status === "approved");
  return withAdmissionLock(ctx, async () => {
    const orders = await approveOrders(ctx, project, ids, art, expectedVersion);
    for (const { id } of orders)
      resetOrderAttempts(ctx, { projectId: project.id, order: id }, !alreadyApproved.some((order) => order.id === id));
    return orders;
  });
}
