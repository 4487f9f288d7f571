// Derives the notifications from the current state, so that no writer records them and a kill loses none.

import type { Context } from "../actors/context";
import { STARTS_NEXT } from "../goals/piece-status";
import { type GoalStatus, listGoals } from "../goals/status";
import { parseCallQuestion } from "../guard/worker-state";
import { type DeferralReason, findSavedEntry, listPendingFiles } from "../inbox/store";
import { listPullRequestRecords } from "../landing/pull-request-records";
import { isBlockedByRun, isUntrusted, type Order } from "../orders/order";
import { listOrderQuestions } from "../orders/questions";
import { getArchivePath, getOrdersPath, readQueue } from "../orders/queue";
import { getQueueSummary } from "../orders/summary";
import { findProjectById, listProjects, type Project } from "../projects/registry";
import { listOpenRuns, readAttempts } from "../runs/attempts";
import { readRun } from "../runs/run";
import { readSuspensions } from "../runs/suspensions";
import { listUsageStatuses } from "../runs/usage";
import { describeMissedTicks, readLastScheduledTick } from "../scheduler/state";
import { cacheByFiles } from "../storage/cache";
import { isProcessAlive } from "../storage/liveness";
import { hashTexts } from "../system/text";
import { getTitleFields, type Notification, type NotificationEvent } from "./message";
import { listTickRecords, readSentKeys, type SentKeys, type TickRecord } from "./store";

/** The reasons for which an error report from a listed sender stays in the drop box without a project. */
const UNROUTED_REASONS: (DeferralReason | undefined)[] = ["homeless", "no-model", "failed"];

/** The `pr` field can be edited manually. Any other value is omitted, such as a URL with credentials. */
const PULL_REQUEST_URL = /^https?:\/\/[\w.:/-]{1,200}$/;

/** Returns whether order `id` was sent back from its pull request, and nothing has been pushed since. */
function isAwaitingPush(ctx: Context, project: Project, id: string): boolean {
  return listPullRequestRecords(ctx).some(
    (record) => record.projectId === project.id && record.id === id && record.isSentBack,
  );
}

function findReturnedType(ctx: Context, project: Project, order: Order): NotificationEvent["type"] | undefined {
  if (isBlockedByRun(order)) return "blocked";
  if (order.status === "review" && order.pr && !isAwaitingPush(ctx, project, order.id)) return "pull-request";
  return order.status === "review" || order.status === "incomplete" ? order.status : undefined;
}

function listOrderNotifications(ctx: Context, project: Project, order: Order): Notification[] {
  const { id } = order;
  const createNotification = (key: string, type: NotificationEvent["type"], command: string): Notification => ({
    key,
    scope: project.id,
    event: {
      type,
      project: project.name,
      id,
      ...getTitleFields(order),
      url: type === "pull-request" ? order.pr?.match(PULL_REQUEST_URL)?.[0] : undefined,
      command,
    },
  });
  const notifications = listOrderQuestions(order).map(({ id: questionId, question }) =>
    createNotification(
      `question:${project.id}:${questionId}:${hashTexts(question)}`,
      parseCallQuestion(question) ? "yellow-call" : "question",
      "mithra questions",
    ),
  );
  const returnedType = findReturnedType(ctx, project, order);
  if (returnedType) {
    // The run id distinguishes a second return to the same status between two sends.
    const runId = readAttempts(ctx, { projectId: project.id, order: id })?.run;
    const key = `${returnedType}:${project.id}:${id}:${runId ?? ""}`;
    notifications.push(createNotification(key, returnedType, `mithra show ${id}`));
  }
  if (isUntrusted(order) && order.priority === 1 && order.status === "proposed") {
    // `source` is `note:<fingerprint>:<note id>`. A report that was sent while unrouted has the same key.
    const key = `report:${order.source?.split(":")[1] ?? id}`;
    notifications.push(createNotification(key, "report", `mithra show ${id}`));
  }
  return notifications;
}

function listProjectNotifications(ctx: Context, project: Project): Notification[] {
  return cacheByFiles(ctx, "notifications", [getOrdersPath(project), getArchivePath(project)], () =>
    readQueue(ctx, project).orders.flatMap((order) => listOrderNotifications(ctx, project, order)),
  );
}

function listUnroutedReports(ctx: Context): Notification[] {
  return listPendingFiles(ctx).flatMap((name): Notification[] => {
    const { content, held } = findSavedEntry(ctx, name) ?? {};
    if (!content?.isReport || !UNROUTED_REASONS.includes(held)) return [];
    const { kind, subject } = content.note;
    const titleFields = getTitleFields({ title: subject, origin: kind === "mail" ? "mail" : "inbox" });
    return [
      { key: `report:${content.fingerprint}`, event: { type: "report", ...titleFields, command: "mithra inbox" } },
    ];
  });
}

/** Returns whether `goal` cannot advance now. A queued piece may be about to start, or wait for an active run's slot. */
function hasGoalStopped(ctx: Context, { state, pieces }: GoalStatus): boolean {
  if (state !== "queued") return state === "ready" || state === "yours";
  return (
    !pieces.some(({ reason }) => reason === STARTS_NEXT) && !listOpenRuns(ctx).some((run) => run.state === "running")
  );
}

function createGoalNotification({ id, title, state, pieces, cost }: GoalStatus): Notification {
  return {
    key: `goal:${id}:${state}:${cost.runs}`,
    scope: id,
    event: {
      type: state === "ready" ? "goal-ready" : "goal-stopped",
      project: [...new Set(pieces.map(({ project }) => project))].join(", "),
      id,
      ...getTitleFields({ title, origin: "goal" }),
      command: `mithra goal status ${id}`,
    },
  };
}

function listScheduleNotifications(ctx: Context): Notification[] {
  const notifications = readSuspensions(ctx).map(({ kind, project, since }): Notification => {
    const projectName = findProjectById(ctx, project)?.name;
    return {
      key: `${kind}:${project ?? ""}:${since}`,
      event: { type: kind === "pause" ? "paused" : "failing", project: projectName, command: "mithra doctor" },
    };
  });
  const tick = readLastScheduledTick(ctx);
  if (tick?.failure || tick?.missed.length || describeMissedTicks(ctx, ctx.now()))
    notifications.push({ key: "schedule", event: { type: "failing", command: "mithra schedule status" } });
  return notifications;
}

/** Returns a notification for each usage limit of all models that blocks runs while an order could run. */
function listUsageNotifications(ctx: Context, projects: Project[]): Notification[] {
  if (!projects.some((project) => getQueueSummary(ctx, project).runnable)) return [];
  return listUsageStatuses(ctx)
    .filter(({ blocksRuns, model }) => blocksRuns && !model)
    .map(({ window, resetTime }) => ({
      key: `usage:${window}:${resetTime}`,
      event: { type: "usage-limit", command: "mithra runs" },
    }));
}

/** Returns the landings of the ticks that have ended or died, and the tick records that can add no further landing. */
function collectLandings(ctx: Context): { landings: Notification[]; finishedTicks: TickRecord[] } {
  const { active = [], ended = [] } = Object.groupBy(listTickRecords(ctx), (tick) =>
    !tick.hasEnded && isProcessAlive(ctx, tick) ? "active" : "ended",
  );
  // An active tick reports the runs that it has resumed.
  const activeRunIds = active.flatMap(({ runs }) => runs);
  const landings: Notification[] = [];
  const finishedTicks: TickRecord[] = [];
  for (const tick of ended) {
    const runs = tick.runs.flatMap((id) => (activeRunIds.includes(id) ? [] : (readRun(ctx, id) ?? [])));
    // Recovery may still land a run of a killed tick.
    if (!runs.some(({ state }) => state === "running")) finishedTicks.push(tick);
    for (const { id, state, goal, project, order, title } of runs) {
      if (state !== "landed" || goal) continue;
      const titleFields = getTitleFields({ title, origin: "worker" });
      landings.push({ key: `landed:${id}`, event: { type: "landed", project, id: order, ...titleFields } });
    }
  }
  return { landings, finishedTicks };
}

export interface Outbox {
  /** The notifications that have not been sent. */
  pending: Notification[];
  /** The sent keys to retain. The key of a resolved condition is omitted, so that a recurrence is sent. */
  retainedKeys: SentKeys;
  /** The tick records to delete once `pending` has been sent. */
  finishedTicks: TickRecord[];
  /** Whether there is a notification to send or a record to update. */
  hasChanges: boolean;
}

export function collectOutbox(ctx: Context): Outbox {
  const sentKeys = readSentKeys(ctx);
  const projects = listProjects(ctx);
  const goals = listGoals(ctx);
  const { landings, finishedTicks } = collectLandings(ctx);
  const notifications = [
    ...listUnroutedReports(ctx),
    ...projects.flatMap((project) => listProjectNotifications(ctx, project)),
    ...goals.filter((goal) => hasGoalStopped(ctx, goal)).map(createGoalNotification),
    ...listScheduleNotifications(ctx),
    ...listUsageNotifications(ctx, projects),
    ...landings,
  ];
  const notificationsByKey = new Map(notifications.map((notification) => [notification.key, notification]));
  // A parse error hides orders, and an open goal alternates between states, without resolving a condition.
  const retainedScopes = new Set<string | undefined>(
    [...projects.filter((project) => getQueueSummary(ctx, project).problems), ...goals].map(({ id }) => id),
  );
  const retainedKeys = sentKeys.filter(({ key, scope }) => notificationsByKey.has(key) || retainedScopes.has(scope));
  for (const { key } of sentKeys) notificationsByKey.delete(key);
  const pending = [...notificationsByKey.values()];
  const hasChanges = pending.length > 0 || finishedTicks.length > 0 || retainedKeys.length < sentKeys.length;
  return { pending, retainedKeys, finishedTicks, hasChanges };
}
