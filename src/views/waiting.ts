// The view of all items that require user action, across projects.

import type { Context } from "../actors/context";
import { type GoalStatus, listGoals } from "../goals/status";
import { listWaitingCalls, parseCallQuestion, type WaitingCall } from "../guard/worker-state";
import { listNotes, type WaitingNote } from "../inbox/commands";
import { getMailboxProblems } from "../inbox/status";
import { listPendingFiles } from "../inbox/store";
import { findWaitDeadline } from "../operations/orders";
import { compareOrders, isBlockedByRun, type Order, type Queue } from "../orders/order";
import { listUnansweredQuestions, type OrderQuestion } from "../orders/questions";
import { readQueue } from "../orders/queue";
import { listProjects, type Project } from "../projects/registry";
import { readSuspensions } from "../runs/suspensions";
import { describeMissedTicks } from "../scheduler/state";
import { getSyncStatus, type SyncStatus } from "../sync/status";
import { getErrorMessage } from "../system/errors";
import { compactTexts } from "../system/text";
import { type Card, type TruncatedList, toCard, truncateList } from "./cards";
import { countWorkingRuns } from "./runs";

type Category = "review" | "incomplete" | "blocked" | "decisions" | "proposed";
type QueuedOrder = { queue: Queue; order: Order };
type WaitingGroups = Record<Category, QueuedOrder[]> & { questions: (OrderQuestion & QueuedOrder)[] };

export interface QuestionCard extends Omit<OrderQuestion, "order"> {
  order: Card;
  /** Set while a worker is blocked on this call: the time at which the wait expires and the order is parked. */
  until?: number;
  /** Set if the question is a yellow call. */
  call?: ReturnType<typeof parseCallQuestion>;
}

export interface OrderCard extends Card {
  body: string;
  files: string[];
  /** True for a goal's piece. A red piece has the art `decision`, but approving it does not implement it. */
  isWork: boolean;
}

export interface WaitingView extends Record<Category, TruncatedList<OrderCard>> {
  calls: TruncatedList<QuestionCard>;
  questions: TruncatedList<QuestionCard>;
  goals: TruncatedList<GoalStatus>;
  mail: TruncatedList<WaitingNote>;
  problems: string[];
  sync: SyncStatus;
}

export interface Overview {
  waiting: number;
  running: number;
  paused: boolean;
  projects: { name: string; open: number }[];
}

export function isGoalWork({ goal }: Order): boolean {
  return goal !== undefined;
}

export function getQuestionCard(
  queue: Queue,
  { order, ...question }: OrderQuestion,
  calls: WaitingCall[],
): QuestionCard {
  const until = findWaitDeadline(calls, queue.project, question.id);
  return { ...question, order: toCard(queue, order), until, call: parseCallQuestion(question.question) };
}

function findCategory(order: Order): Category | undefined {
  const { status, art } = order;
  if (isBlockedByRun(order)) return "blocked";
  if (status === "review" || status === "incomplete") return status;
  return art === "decision" ? "decisions" : status === "proposed" ? "proposed" : undefined;
}

/** Sorts autonomous orders before those that require an interactive session. */
function compareQueuedOrders({ order: a }: QueuedOrder, { order: b }: QueuedOrder): number {
  return Number(b.art === "autonomous") - Number(a.art === "autonomous") || compareOrders(a, b);
}

let cached: { queues: Queue[]; groups: WaitingGroups } | undefined;

/** Groups the orders of `queues` by category. The result is memoized until a queue object changes. */
function groupWaitingOrders(queues: Queue[]): WaitingGroups {
  if (cached?.queues.length === queues.length && cached.queues.every((queue, index) => queue === queues[index]))
    return cached.groups;
  const groups: WaitingGroups = { questions: [], review: [], incomplete: [], blocked: [], decisions: [], proposed: [] };
  for (const queue of queues) {
    groups.questions.push(...listUnansweredQuestions(queue).map((question) => ({ ...question, queue })));
    for (const order of queue.orders) {
      const category = findCategory(order);
      if (category) groups[category].push({ queue, order });
    }
  }
  for (const list of Object.values(groups)) list.sort(compareQueuedOrders);
  cached = { queues, groups };
  return groups;
}

function readQueues(ctx: Context, projects = listProjects(ctx)): Queue[] {
  return projects.map((project) => readQueue(ctx, project));
}

async function listLandableGoals(ctx: Context): Promise<GoalStatus[]> {
  return listGoals(ctx).filter(({ landable }) => landable);
}

/** `projects` limits the orders and questions; by default those of all projects are listed. */
export async function getWaitingView(ctx: Context, maxItems: number, projects?: Project[]): Promise<WaitingView> {
  const queues = readQueues(ctx, projects);
  const groups = groupWaitingOrders(queues);
  const problems = queues.flatMap(({ project, problems }) =>
    problems.slice(0, 3).map(({ line, message }) => `${project.name}, ORDERS.md line ${line}: ${message}`),
  );
  // An error in one section is reported, and does not hide the other sections.
  const recordError = (error: unknown): [] => {
    problems.push(getErrorMessage(error));
    return [];
  };
  const goals = await listLandableGoals(ctx).catch(recordError);
  const notes = await listNotes(ctx).then((inbox) => inbox.notes, recordError);
  problems.push(...compactTexts(getMailboxProblems(ctx, ctx.now()).problem, describeMissedTicks(ctx, ctx.now())));
  const calls = listWaitingCalls(ctx);
  const findDeadline = ({ id, queue }: OrderQuestion & QueuedOrder): number | undefined =>
    findWaitDeadline(calls, queue.project, id);
  const listQuestionCards = (entries: WaitingGroups["questions"], limit: number): TruncatedList<QuestionCard> =>
    truncateList(entries, limit, ({ queue, ...question }) => getQuestionCard(queue, question, calls));
  const listOrderCards = (category: Category): TruncatedList<OrderCard> =>
    truncateList(groups[category], maxItems, ({ queue, order }) => ({
      ...toCard(queue, order),
      body: order.body,
      files: order.files,
      isWork: isGoalWork(order),
    }));
  return {
    calls: listQuestionCards(groups.questions.filter(findDeadline), Infinity),
    questions: listQuestionCards(
      groups.questions.filter((entry) => !findDeadline(entry)),
      maxItems,
    ),
    review: listOrderCards("review"),
    incomplete: listOrderCards("incomplete"),
    blocked: listOrderCards("blocked"),
    decisions: listOrderCards("decisions"),
    proposed: listOrderCards("proposed"),
    goals: truncateList(goals, maxItems, (goal) => goal),
    mail: truncateList(notes, maxItems, (note) => note),
    problems,
    sync: getSyncStatus(ctx),
  };
}

export async function getOverview(ctx: Context): Promise<Overview> {
  const goals = await listLandableGoals(ctx).catch(() => []);
  const queues = readQueues(ctx);
  const { notices, unaccepted } = getSyncStatus(ctx);
  return {
    waiting: Object.values(groupWaitingOrders(queues)).reduce(
      (sum, list) => sum + list.length,
      goals.length + listPendingFiles(ctx).length + notices.length + unaccepted.length,
    ),
    running: countWorkingRuns(ctx),
    paused: readSuspensions(ctx).some((suspension) => suspension.kind === "pause"),
    projects: queues.map((queue) => ({ name: queue.project.name, open: queue.orders.length })),
  };
}
