// Describes the orders, answers and settings that a user-only command affects, for the permission prompt.
import type { Context } from "../actors/context";
import { describeProjectPendingSettings } from "../config/settings";
import { getOrder, resolveOrderProject } from "../orders/find";
import { formatTitle } from "../orders/format";
import { findQuestion } from "../orders/questions";
import { readQueue } from "../orders/queue";
import { listProjects } from "../projects/registry";
import { collapseWhitespace, joinLines, truncateText } from "../system/text";
import type { UserOnlyCommand } from "./user-commands";

const MAX_DESCRIBED_ORDERS = 20;

async function describeAnswer(ctx: Context, command: UserOnlyCommand): Promise<string> {
  const [questionId = "", ...words] = command.operands;
  const project = await resolveOrderProject(ctx, questionId.replace(/\.\d+$/, ""), command.getOption("--project"));
  const {
    id,
    question,
    recommend = "",
  } = findQuestion(readQueue(ctx, project), questionId, (order) => getOrder(ctx, project, order));
  const texts = [question, words.join(" ").trim() || recommend].map((text) =>
    truncateText(collapseWhitespace(text), 300),
  );
  return `  ${id}: ${texts.join(" → ")}`;
}

/** Lists the pending settings of every project, since the command may change directory. An approval covers all, so none is truncated. */
function describePendingSettings(ctx: Context): string[] {
  return listProjects(ctx).flatMap((project) =>
    describeProjectPendingSettings(ctx, project).map((change) => `  In ${project.name}, ${change}`),
  );
}

/** Returns prompt lines with the titles of the orders that `call` references by id. Lookup failures are ignored. */
export async function describeReferencedOrders(ctx: Context, command: UserOnlyCommand): Promise<string[]> {
  const readOnlyContext = { ...ctx, readOnly: true };
  if (command.name === "answer" && !command.hasExpansion)
    return [await describeAnswer(readOnlyContext, command).catch(() => "")];
  if (command.name === "sync" && command.hasOption("--accept")) return describePendingSettings(readOnlyContext);
  if (!["approve", "done", "drop", "run", "land"].includes(command.name)) return [];
  const describeOrder = async (id: string): Promise<string> => {
    const project = await resolveOrderProject(readOnlyContext, id, command.getOption("--project"));
    const order = getOrder(readOnlyContext, project, id);
    // Approving an epic also approves its proposed children.
    const children = command.name === "approve" ? readQueue(readOnlyContext, project).childrenOf(order.id) : [];
    return joinLines(
      `  ${order.id} (${command.getOption("--art") ?? order.art}${order.repeat ? `, repeat ${order.repeat}` : ""}): ${formatTitle(order, 80)}`,
      children.flatMap((child) =>
        child.status === "proposed" ? `    with ${child.id} (${child.art}): ${formatTitle(child, 80)}` : [],
      ),
    );
  };
  const descriptions = await Promise.all(
    command.operands.slice(0, MAX_DESCRIBED_ORDERS).map((id) => describeOrder(id).catch(() => "")),
  );
  return command.operands.length > MAX_DESCRIBED_ORDERS
    ? [...descriptions, `  … and ${command.operands.length - MAX_DESCRIBED_ORDERS} more`]
    : descriptions;
}
