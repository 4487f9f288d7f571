// Builds the title and description of a pull request. They contain no command output, untrusted text or credentials.
import { isUntrusted, type Order } from "../orders/order";
import type { Run } from "../runs/run";
import { redactSecrets } from "../system/secrets";
import { collapseWhitespace, compactTexts, joinLines, truncateText } from "../system/text";
import { formatOrderTrailer } from "./trailers";

const MAX_TITLE_LENGTH = 200;
const MAX_ORDER_TEXT_LENGTH = 30_000;
const STATUS_LABELS = { passed: "passed", failed: "failed", "failed-on-base": "fails without the change too" };

export type PublishedOrder = Pick<Order, "id" | "title" | "body" | "origin">;

/** Returns the title for commit messages and pull requests, which other agents read. */
export function getPublicTitle(order: Pick<Order, "title" | "origin">): string {
  return isUntrusted(order) ? `an order that came by ${order.origin}` : redactSecrets(order.title);
}

/** Returns `body` without its quoted notes and its questions, which may contain a worker's commands and their output. */
function removeNotes(body: string): string {
  return body
    .replace(/^#+ Questions\s*$(\n+([-*+] |[ \t]).*)*/gim, "")
    .replace(/^>.*\n?/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export function buildPullRequestText(
  order: PublishedOrder,
  { checks = [], review }: Pick<Run, "checks" | "review">,
): { title: string; body: string } {
  const checkLines = checks.map(({ name, status }) => `- ${name}: ${STATUS_LABELS[status]}`);
  const sections = compactTexts(
    !isUntrusted(order) && truncateText(redactSecrets(removeNotes(order.body)), MAX_ORDER_TEXT_LENGTH),
    joinLines("### Checks", checkLines.length ? checkLines : "The project has no checks."),
    // In a code block, the model's text cannot mention users, close issues or load images.
    review &&
      `### Review\n\`\`\`text\n${redactSecrets(collapseWhitespace(review))
        .replace(/`{3,}/g, "`")
        .replace(/(.{60,100}) /g, "$1\n")}\n\`\`\``,
    formatOrderTrailer(order.id),
  );
  const title = isUntrusted(order) ? `${order.id}: ${getPublicTitle(order)}` : getPublicTitle(order) || order.id;
  return { title: truncateText(title, MAX_TITLE_LENGTH), body: sections.join("\n\n") };
}
