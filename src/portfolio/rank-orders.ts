// Ranks the open orders of all projects by priority, then by project rank. Within a priority, blocked orders sort last.

import type { Context } from "../actors/context";
import type { Order, Problem } from "../orders/order";
import { readQueue } from "../orders/queue";
import { toOrderLine } from "../orders/summary";
import { describeHolder, findOrderClaim, listActiveClaims } from "../team/claims";
import { rankProjects } from "./rank-projects";
import { findRequiredUserAction } from "./score";

export interface RankedOrder extends Order {
  project: string;
  /** The explanation of the order's rank. */
  why: string;
  /** The action that the order requires from the user. */
  yours?: string;
  blocked?: string;
  claimedBy?: string;
}

export interface OrderRanking {
  orders: RankedOrder[];
  /** `line` is 0 for a problem outside ORDERS.md. */
  problems: (Problem & { project?: string })[];
  /** The descriptions of the active agents, by project name. */
  atWork: Record<string, string[]>;
}

function isUnactionable({ blocked, yours }: Pick<RankedOrder, "blocked" | "yours">): boolean {
  return !!blocked && !yours;
}

/** Ranks the open orders, optionally only those of `projectName`. A resting project contributes only priority 1 orders. */
export async function rankOrders(ctx: Context, projectName?: string): Promise<OrderRanking> {
  const { projects, problems, getProject } = await rankProjects(ctx);
  const ranking: OrderRanking = { orders: [], problems: problems.map((message) => ({ line: 0, message })), atWork: {} };
  for (const [index, { name, reason, resting, error, atWork }] of projects.entries()) {
    if (projectName && projectName !== name) continue;
    const includesAllOrders = !resting || projectName;
    const queue = readQueue(ctx, getProject(name));
    const claims = queue.orders.length ? listActiveClaims(ctx, queue.project.id) : [];
    for (const order of queue.orders.filter(({ priority }) => includesAllOrders || priority === 1)) {
      const line = toOrderLine(queue, order);
      const claim = findOrderClaim(claims, order.id);
      const state = { yours: findRequiredUserAction(line), blocked: line.blocked };
      const explanation = `priority ${order.priority}, ${isUnactionable(state) ? "after those that can be worked on, " : ""}then ${name} ranks ${index + 1} (${reason})`;
      ranking.orders.push({
        ...order,
        project: name,
        why: explanation,
        ...state,
        claimedBy: claim && describeHolder(ctx, claim),
      });
    }
    const projectProblems = [...(error && includesAllOrders ? [{ line: 0, message: error }] : []), ...queue.problems];
    for (const problem of projectProblems) ranking.problems.push({ project: name, ...problem });
    if (atWork.length) ranking.atWork[name] = atWork;
  }
  ranking.orders.sort((a, b) => a.priority - b.priority || Number(isUnactionable(a)) - Number(isUnactionable(b)));
  return ranking;
}
