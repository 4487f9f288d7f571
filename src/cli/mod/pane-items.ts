// Converts the dashboard's "Waiting for you" view into the items of the mod's pane.
// Actions use digits, so that text typed into the pane by mistake triggers none.
import { canAccessAllProjects } from "../../actors/authorization";
import type { Context } from "../../actors/context";
import type { GoalStatus } from "../../goals/status";
import { getKeyGrantDirectory } from "../../guard/key-grants";
import type { WaitingNote } from "../../inbox/commands";
import type { ActionRequest, PaneAction, PaneItem, PaneList } from "../../mod/protocol";
import { formatTitle } from "../../orders/format";
import { isUntrusted } from "../../orders/order";
import {
  collapseWhitespace,
  compactTexts,
  formatCount,
  formatList,
  stripControlCharacters,
  truncateLines,
  truncateText,
} from "../../system/text";
import type { Card, TruncatedList } from "../../views/cards";
import { isGoalLandableIn, listAccessibleProjects } from "../../views/headline";
import { getWaitingView, type OrderCard, type QuestionCard } from "../../views/waiting";
import type { ACTIONS } from "../../web/actions";

const MAX_ITEMS_PER_CATEGORY = 50;
const MAX_BODY_LINES = 5;
const TEXT_HOTKEY = "8";
const DROP_HOTKEY = "9";
/** The answers use the hotkeys below `TEXT_HOTKEY`. */
const MAX_ANSWERS = 7;

type OrderReference = Pick<Card, "project" | "id" | "shown">;

export function createRequest<Name extends keyof typeof ACTIONS>(
  name: Name,
  input: Parameters<(typeof ACTIONS)[Name]["call"]>[1],
): ActionRequest {
  return { name, input };
}

/** Removes control characters from the text of `item`, which workers and mail senders can write. */
export function sanitizeItem(item: PaneItem): PaneItem {
  return {
    ...item,
    title: collapseWhitespace(item.title),
    details: item.details.map(stripControlCharacters),
    actions: item.actions.map((action) => ({ ...action, label: collapseWhitespace(action.label) })),
  };
}

export function createSendBackAction({ project, id, shown }: OrderReference): PaneAction {
  const request = createRequest("reopen", { project, id, shown });
  return { hotkey: TEXT_HOTKEY, label: "Send back with a note", request, textField: "note" };
}

function createDropAction({ project, id, shown }: OrderReference): PaneAction {
  const request = createRequest("close", { project, id, shown, status: "dropped" });
  return { hotkey: DROP_HOTKEY, label: "Drop", request };
}

function createQuestionItem({ id, order, question, recommend, options, call, until }: QuestionCard): PaneItem {
  const { project, shown } = order;
  const createAnswer = (text: string): ActionRequest => createRequest("answer", { project, id, shown, text });
  const getLabel = (text: string): string => {
    if (call) return { yes: "Allow", no: "Deny" }[text] ?? text;
    return text === recommend ? `${text} (recommended)` : text;
  };
  const actions: PaneAction[] = [...new Set(compactTexts(recommend, options))]
    .slice(0, MAX_ANSWERS)
    .map((text, index) => ({ hotkey: `${index + 1}`, label: getLabel(text), request: createAnswer(text) }));
  if (!call)
    actions.push({ hotkey: TEXT_HOTKEY, label: "Another answer", request: createAnswer(""), textField: "text" });
  return {
    id: `${project} ${id}`,
    category: until ? "Worker waits" : "Question",
    title: call?.words ?? question,
    details: compactTexts(
      call?.text,
      `${project} · ${order.id} · ${formatTitle(order)}`,
      until && `Without an answer, the order is parked at ${new Date(until).toTimeString().slice(0, 5)}.`,
    ),
    actions,
  };
}

function createOrderItem(category: string, order: OrderCard, actions: PaneAction[]): PaneItem {
  const { project, id, art, priority, files, reason, blocked, body } = order;
  const bodyLines = isUntrusted(order) ? [] : compactTexts(body.split("\n")).map((line) => truncateText(line, 200));
  return {
    id: `${project} ${id}`,
    category,
    title: formatTitle(order, 200),
    details: compactTexts(
      compactTexts(project, id, `P${priority}`, art, formatList(files, 3), blocked).join(" · "),
      reason ? truncateText(reason, 400) : truncateLines(bodyLines, MAX_BODY_LINES, `mithra show ${id}`),
    ),
    actions: [...actions, createDropAction(order)],
  };
}

function createApprovalItem(category: string, order: OrderCard, label: string, art?: "autonomous"): PaneItem {
  const { project, id, shown, brings: childCount } = order;
  return createOrderItem(category, order, [
    {
      hotkey: "1",
      label: childCount ? `${label} with ${formatCount(childCount, "order")}` : label,
      request: createRequest("approve", { project, id, shown, art }),
    },
  ]);
}

function createReviewItem(order: OrderCard): PaneItem {
  const reviewArgs = ["review", `--project=${order.project}`, "--", order.id];
  return createOrderItem("In review", order, [
    { hotkey: "1", label: "Review and land", reviewArgs },
    createSendBackAction(order),
  ]);
}

function createDecisionItem(order: OrderCard): PaneItem {
  const { project, id, shown } = order;
  const request = createRequest("close", { project, id, shown, status: "done" });
  return createOrderItem("Decision", order, [
    order.isWork
      ? { hotkey: "1", label: "I have done it", request }
      : { hotkey: TEXT_HOTKEY, label: "Decide and close", request, textField: "note" },
  ]);
}

function createGoalItem({ id, title, branches }: GoalStatus): PaneItem {
  return {
    id,
    category: "Goal to land",
    title,
    details: branches.map(({ project, branch, pieces }) => `${project} · ${branch} · ${formatList(pieces, 5)}`),
    actions: [{ hotkey: "1", label: "Review and land", reviewArgs: ["review-goal", id] }],
  };
}

function createMailItem({ id, origin, subject, from, project, why: reason }: WaitingNote): PaneItem {
  const dropAction = { hotkey: DROP_HOTKEY, label: "Drop", request: createRequest("dropMail", { id }) };
  return {
    id: `note ${id}`,
    category: "Mail",
    title: formatTitle({ title: subject, origin }),
    details: [compactTexts(from, reason).join(" · "), `To read it: mithra inbox show ${id}`],
    actions: project
      ? [{ hotkey: "1", label: `File in ${project}`, request: createRequest("fileMail", { project, id }) }, dropAction]
      : [dropAction],
  };
}

export async function getPaneList(ctx: Context): Promise<PaneList> {
  const projects = listAccessibleProjects(ctx);
  const view = await getWaitingView(ctx, MAX_ITEMS_PER_CATEGORY, projects);
  const isSupervisor = canAccessAllProjects(ctx);
  const orderLists: TruncatedList<unknown>[] = [
    view.questions,
    view.review,
    view.incomplete,
    view.blocked,
    view.decisions,
    view.proposed,
  ];
  const omittedCount = orderLists.reduce((sum, { items, total }) => sum + total - items.length, 0);
  const items = [
    ...view.calls.items.map(createQuestionItem),
    ...view.questions.items.map(createQuestionItem),
    ...view.review.items.map(createReviewItem),
    ...view.goals.items.filter((goal) => isGoalLandableIn(goal, projects)).map(createGoalItem),
    ...view.incomplete.items.map((order) => createApprovalItem("Incomplete", order, "Try again")),
    ...view.blocked.items.map((order) => createApprovalItem("Blocked", order, "Run again", "autonomous")),
    ...view.decisions.items.map(createDecisionItem),
    ...view.proposed.items.map((order) => createApprovalItem("Proposed", order, "Approve")),
    ...view.mail.items
      .filter(({ project }) => isSupervisor || projects.some(({ name }) => name === project))
      .map(createMailItem),
  ];
  const { failure, unaccepted, notices } = view.sync;
  return {
    items: items.map(sanitizeItem),
    notices: compactTexts(
      omittedCount && `${omittedCount} more are not listed: mithra list`,
      truncateLines(compactTexts(view.problems, failure, unaccepted, notices), 3, "mithra ui"),
    ).map(stripControlCharacters),
    grantDirectory: getKeyGrantDirectory(ctx),
  };
}
