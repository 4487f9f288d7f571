// A small cached summary of a queue, for views that span every project.

import type { Project } from "../projects/registry";
import { cacheByFiles } from "../storage/cache";
import type { Home } from "../storage/home";
import { truncateText } from "../system/text";
import { isBlockedByRun, listOpenQuestions, type Order, type Problem, type Queue } from "./order";
import { getArchivePath, getOrdersPath, readQueue } from "./queue";
import { findOrderBlocker, findRunBlocker, isScheduled, type OrderBlockerCode } from "./runnable";
import { getOrderStartMs } from "./start-time";

const MAX_SUMMARY_ORDERS = 12;

export type OrderLine = Pick<
  Order,
  "id" | "title" | "status" | "art" | "priority" | "origin" | "due" | "repeat" | "created" | "epic" | "reason" | "flags"
> & {
  blocked?: string;
  blockerCode?: OrderBlockerCode;
};

export interface Summary {
  open: number;
  /** The number of orders that can run unattended, ignoring claims and attempts. */
  runnable: number;
  /** The number of orders that can run unattended once their `start` has passed. */
  beforeStart: number;
  urgent: number;
  /** Counts of the items that need the user. `toApprove` counts proposed autonomous orders. */
  waiting: {
    review: number;
    incomplete: number;
    blocked: number;
    questions: number;
    decisions: number;
    toApprove: number;
  };
  top: OrderLine[];
  /** The top orders that are in review, incomplete or blocked. */
  returned: OrderLine[];
  /** The orders with the earliest due dates. `dueOn` maps each date to its order count. */
  due: OrderLine[];
  dueOn: Record<string, number>;
  /** The goals that have an open piece here, or work that has not landed. */
  goals: string[];
  problems: number;
  firstProblem?: Problem;
  /** Whether an order repeats or has a future `start`. */
  hasScheduledOrders: boolean;
  /** The latest past and the earliest future `start`. The summary is valid only between these times. */
  validFrom: number;
  validUntil: number;
}

export function toOrderLine(queue: Queue, order: Order): OrderLine {
  const { id, title, status, art, priority, origin, due, repeat, created, epic, reason, flags } = order;
  const blocker = findOrderBlocker(queue, order);
  return {
    id,
    title: truncateText(title, 200),
    status,
    art,
    priority,
    origin,
    due,
    repeat,
    created,
    epic,
    reason,
    flags,
    blocked: blocker?.message,
    blockerCode: blocker?.code,
  };
}

function buildSummary(queue: Queue): Summary {
  const { orders, problems } = queue;
  const countOrders = (predicate: (order: Order) => unknown): number => orders.filter(predicate).length;
  const toTopLines = (subset: Order[]): OrderLine[] =>
    subset.slice(0, MAX_SUMMARY_ORDERS).map((order) => toOrderLine(queue, order));
  const ordersByDueDate = orders
    .filter(({ due }) => due)
    .sort((a, b) => Date.parse(a.due ?? "") - Date.parse(b.due ?? ""));
  const pieces = orders.filter(({ id, goal }) => goal && !queue.childrenOf(id).length);
  const now = queue.now();
  const startTimes = orders.map(getOrderStartMs).sort((a, b) => a - b);
  const dueOn: Record<string, number> = {};
  for (const { due = "" } of ordersByDueDate) dueOn[due] = (dueOn[due] ?? 0) + 1;
  return {
    open: orders.length,
    runnable: countOrders((order) => !findRunBlocker(order, { queue })),
    beforeStart: countOrders((order) => findRunBlocker(order, { queue })?.code === "before-start"),
    urgent: countOrders(({ priority }) => priority === 1),
    waiting: {
      review: countOrders(({ status }) => status === "review"),
      incomplete: countOrders(({ status }) => status === "incomplete"),
      blocked: countOrders(isBlockedByRun),
      questions: orders.flatMap(listOpenQuestions).length,
      decisions: countOrders(({ art }) => art === "decision"),
      toApprove: countOrders(({ status, art }) => status === "proposed" && art === "autonomous"),
    },
    top: toTopLines(orders),
    returned: toTopLines(
      orders.filter((order) => order.status === "review" || order.status === "incomplete" || isBlockedByRun(order)),
    ),
    due: toTopLines(ordersByDueDate),
    dueOn,
    goals: [...new Set([...pieces, ...queue.unlanded].flatMap(({ goal }) => goal ?? []))],
    problems: problems.length,
    firstProblem: problems[0],
    hasScheduledOrders: orders.some((order) => isScheduled(order, now)),
    validFrom: startTimes.findLast((time) => time <= now) ?? 0,
    validUntil: startTimes.find((time) => time > now) ?? Number.MAX_SAFE_INTEGER,
  };
}

export function getQueueSummary(ctx: Home, project: Project): Summary {
  return cacheByFiles(
    ctx,
    "summary",
    [getOrdersPath(project), getArchivePath(project)],
    () => buildSummary(readQueue(ctx, project)),
    ({ validFrom, validUntil }) => validFrom <= ctx.now() && ctx.now() < validUntil,
  );
}

/** Returns the first parse problem of each of `projects`, so that a report doesn't silently omit unreadable orders. */
export function listQueueErrors(ctx: Home, projects: Project[]): string[] {
  return projects.flatMap((project) => {
    const { firstProblem } = getQueueSummary(ctx, project);
    return firstProblem ? `${project.name}: ORDERS.md line ${firstProblem.line}: ${firstProblem.message}` : [];
  });
}

export function countDueOrders({ dueOn }: Summary, day: string): number {
  return Object.entries(dueOn).reduce((sum, [due, orderCount]) => (due <= day ? sum + orderCount : sum), 0);
}
