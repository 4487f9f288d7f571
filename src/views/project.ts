// The views of one project: board, order, review, team and memory.

import type { Context } from "../actors/context";
import { listWaitingCalls } from "../guard/worker-state";
import { type FactSearchResult, searchFacts } from "../memory/facts";
import { readWorkingMemory, type WorkingMemory } from "../memory/working";
import { type LandingPreview, previewLanding } from "../operations/land-order";
import { createWordFilter, getOrder } from "../orders/find";
import { isClosed, type Order, type Problem } from "../orders/order";
import { listOrderQuestions } from "../orders/questions";
import { listClosedOrders, readQueue } from "../orders/queue";
import { getOrderVersion } from "../orders/version";
import type { Project } from "../projects/registry";
import { findRun, type RunView, readRunLogs } from "../runs/report";
import { getErrorMessage } from "../system/errors";
import { type AgentActivity, listAgentActivity } from "../team/activity";
import { describeHolder, findOrderClaim, listActiveClaims } from "../team/claims";
import { readHandoffs } from "../team/handoffs";
import { type Line, readRoom } from "../team/room";
import { type Card, type TruncatedList, toCard, truncateList } from "./cards";
import { getQuestionCard, isGoalWork, type QuestionCard } from "./waiting";

export type Column = "proposed" | "approved" | "working" | "review" | "closed";
export type ClaimedCard = Card & { heldBy?: string };

export interface Board {
  columns: Record<Column, TruncatedList<ClaimedCard>>;
  problems: Problem[];
}

export function getBoardView(ctx: Context, project: Project, search: string, maxItems: number): Board {
  const queue = readQueue(ctx, project);
  const claims = listActiveClaims(ctx, project.id);
  const getColumn = ({ id, status }: Order): Column =>
    findOrderClaim(claims, id) ? "working" : status === "proposed" || status === "approved" ? status : "review";
  const listCards = (orders: Order[]): TruncatedList<ClaimedCard> =>
    truncateList(orders.filter(createWordFilter(search)), maxItems, (order) => {
      const claim = findOrderClaim(claims, order.id);
      return { ...toCard(queue, order), heldBy: claim && describeHolder(ctx, claim) };
    });
  const listColumnCards = (column: Column): TruncatedList<ClaimedCard> =>
    listCards(queue.orders.filter((order) => getColumn(order) === column));
  const problems = [...queue.problems];
  let closed: Order[] = [];
  try {
    closed = listClosedOrders(project);
  } catch (error) {
    if (!problems.length) problems.push({ line: 1, message: getErrorMessage(error) });
  }
  return {
    columns: {
      proposed: listColumnCards("proposed"),
      approved: listColumnCards("approved"),
      working: listColumnCards("working"),
      review: listColumnCards("review"),
      closed: listCards(closed),
    },
    problems: problems.slice(0, 10),
  };
}

export type OrderView = ClaimedCard & Order & { children: Card[]; openQuestions: QuestionCard[]; isWork: boolean };

export function getOrderView(ctx: Context, project: Project, id: string): OrderView {
  const order = getOrder(ctx, project, id);
  const queue = readQueue(ctx, project);
  const claim = findOrderClaim(listActiveClaims(ctx, project.id), order.id);
  const children = queue.childrenOf(order.id).map((child) => toCard(queue, child));
  const calls = listWaitingCalls(ctx);
  const openQuestions = isClosed(order)
    ? []
    : listOrderQuestions(order).map((question) => getQuestionCard(queue, question, calls));
  const heldBy = claim && describeHolder(ctx, claim);
  return { ...toCard(queue, order), ...order, heldBy, children, openQuestions, isWork: isGoalWork(order) };
}

interface Review extends Omit<LandingPreview, "run"> {
  version: string;
  /** The order's last run and its test output, if that run ended at the branch's current tip. */
  run?: RunView;
  tests?: string;
  /** The tip at which the last run ended, if the branch has moved since. */
  outdatedTip?: string;
}

export async function getReviewView(ctx: Context, project: Project, id: string): Promise<Review> {
  const { run: runId, ...landing } = await previewLanding(ctx, project, id);
  const version = getOrderVersion(readQueue(ctx, project), landing.order);
  const run = runId === undefined ? undefined : findRun(ctx, runId);
  if (run?.tip !== landing.tip) return { ...landing, version, outdatedTip: run?.tip };
  return { ...landing, version, run, tests: readRunLogs(ctx, run.id).test };
}

export function getTeamView(
  ctx: Context,
  project: Project,
): { atWork: AgentActivity[]; room: Line[]; handoffs: string[] } {
  return {
    atWork: listAgentActivity(ctx, project),
    room: readRoom(ctx, project).slice(-50),
    handoffs: readHandoffs(project, 10).map(({ text }) => text),
  };
}

export function getMemoryView(ctx: Context, project: Project): FactSearchResult & { working: WorkingMemory } {
  return { working: readWorkingMemory(ctx), ...searchFacts(ctx, project) };
}
