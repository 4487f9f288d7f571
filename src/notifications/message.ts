// Formats notifications as the text and the JSON that the `notify` command receives.

import { formatTitle } from "../orders/format";
import { isUntrusted, type Order } from "../orders/order";
import { removeInvisibleCharacters } from "../system/invisible-characters";
import { redactSecrets } from "../system/secrets";
import { formatCount, hashTexts, joinLines, truncateLines } from "../system/text";

/** The label of each event type, in descending order of urgency. */
const EVENT_LABELS = {
  "yellow-call": "a yellow call needs approval",
  report: "priority 1 report",
  question: "question",
  failing: "runs are failing",
  paused: "runs are paused",
  "usage-limit": "runs are paused until the usage limit resets",
  blocked: "blocked",
  incomplete: "incomplete",
  review: "in review",
  "pull-request": "pull request",
  "goal-ready": "goal is ready to land",
  "goal-stopped": "goal has stopped",
  landed: "landed",
  test: "notifications work",
};
const EVENT_TYPES = Object.keys(EVENT_LABELS);

const MAX_MESSAGE_LINES = 8;
/** Keeps `MITHRA_EVENT` below the operating system's size limit for one environment variable. */
const MAX_JSON_EVENTS = 50;
const MAX_TITLE_LENGTH = 100;

/** The public part of a notification. It must not contain the text of a question, a call, a reason or a log. */
export interface NotificationEvent {
  type: keyof typeof EVENT_LABELS;
  /** The project's name. */
  project?: string;
  /** The id of the order or goal. */
  id?: string;
  title?: string;
  untrusted?: true;
  url?: string;
  /** The command that shows the details. */
  command?: string;
}

export interface Notification {
  /** Identifies one occurrence. A key is sent once. */
  key: string;
  /** The id of the project or goal whose state the notification is derived from. */
  scope?: string;
  event: NotificationEvent;
}

export interface Message {
  /** Equal for messages with the same notifications, so that a receiver can discard a retry. */
  id: string;
  /** The type of all events, or `batch` if they differ. */
  type: NotificationEvent["type"] | "batch";
  text: string;
  count: number;
  events: NotificationEvent[];
}

/** Returns the event fields for the title of `order`: one line without secrets, marked if its origin is untrusted. */
export function getTitleFields(order: Pick<Order, "title" | "origin">): Pick<NotificationEvent, "title" | "untrusted"> {
  const title = redactSecrets(removeInvisibleCharacters(order.title.slice(0, 10 * MAX_TITLE_LENGTH)));
  return {
    title: formatTitle({ title, origin: order.origin }, MAX_TITLE_LENGTH),
    untrusted: isUntrusted(order) || undefined,
  };
}

function formatEventLine({ type, project = "Mithra", title, url, command }: NotificationEvent): string {
  const reference = url ?? command;
  return `${project}: ${EVENT_LABELS[type]}${title ? `: ${title}` : ""}${reference ? ` (${reference})` : ""}`;
}

/** Returns one message for all of `notifications`, with the most urgent first. */
export function buildMessage(notifications: Notification[]): Message {
  const events = notifications
    .map(({ event }) => event)
    .sort((a, b) => EVENT_TYPES.indexOf(a.type) - EVENT_TYPES.indexOf(b.type));
  const [firstType, ...otherTypes] = new Set(events.map(({ type }) => type));
  const type = firstType && !otherTypes.length ? firstType : "batch";
  const heading =
    type === "landed" ? `Mithra landed ${formatCount(events.length, "order")}` : `Mithra has ${events.length} updates`;
  return {
    id: hashTexts(...notifications.map(({ key }) => key).sort()),
    type,
    text: joinLines(
      events.length > 1 && heading,
      truncateLines(events.map(formatEventLine), MAX_MESSAGE_LINES, "mithra standup"),
    ),
    count: events.length,
    events: events.slice(0, MAX_JSON_EVENTS),
  };
}
