import type { Command } from "commander";
import { continueBacklog, formatImportOffers, formatOrderLines, formatProblemLines } from "../briefing/backlog";
import { addOrders, parseOrderBatch } from "../operations/add-orders";
import { assertDoneWhenPresented, skipOrder } from "../operations/backlog";
import { editOrderAndClaim, finishOrder } from "../operations/orders";
import { describeFollowUps } from "../orders/decisions";
import { type OrderWriteResult, splitOrder } from "../orders/edit";
import { openInEditor } from "../orders/editor";
import { createWordFilter, getOrder } from "../orders/find";
import { describeOrder, formatDoneWhen, formatTitle, toOrderJson } from "../orders/format";
import type { OrderInput } from "../orders/input";
import { reopenOrder } from "../orders/lifecycle";
import { isClosed, type Order } from "../orders/order";
import { listClosedOrders, readQueue } from "../orders/queue";
import { findOrderBlocker } from "../orders/runnable";
import type { Project } from "../projects/registry";
import { UsageError } from "../system/errors";
import { formatCount, joinLines } from "../system/text";
import { markOrder } from "../team/backlog-progress";
import { describeHolder, findOrderClaim, listActiveClaims } from "../team/claims";
import { collectOptionValues, defineCommand, type Invocation, type Output, readTextOption } from "./command";

const MAX_LISTED_ORDERS = 40;

function addFieldOptions(command: Command): Command {
  return command
    .option("--body <text>", "Markdown, or - for standard input")
    .option("--art <art>", "autonomous, dialogue or decision")
    .option("--priority <1-4>", "1 is the highest, 4 the lowest")
    .option("--files <globs>", "the files that it claims, separated by commas", collectOptionValues)
    .option("--done-when <item>", "an acceptance criterion (repeatable)", collectOptionValues)
    .option("--after <ids>", "orders that must be done first", collectOptionValues)
    .option("--epic <id>", "the parent epic")
    .option("--due <date>", "the due date, such as 2027-01-31")
    .option("--start <time>", "the earliest start, such as tonight, friday, 22:00 or 2027-01-31")
    .option("--repeat <period>", "daily, weekly, monthly, a weekday, or days such as 3d");
}

function readOrderInput({
  title,
  body,
  art,
  priority,
  due,
  start,
  repeat,
  epic,
  files,
  after,
  doneWhen,
}: OrderInput): OrderInput {
  return { title, body: readTextOption(body), art, priority, due, start, repeat, epic, files, after, doneWhen };
}

function formatOrderState({ id, status, art, priority }: Order): string {
  return `${id} (${status}, ${art}, P${priority})`;
}

function formatWriteResult(actionLabel: string, { order, notes }: OrderWriteResult): Output {
  return {
    json: { ...toOrderJson(order), notes: notes.length ? notes : undefined },
    text: joinLines(`${actionLabel} ${formatOrderState(order)}`, notes),
  };
}

async function handleAdd({
  ctx,
  args,
  options,
  project,
}: Invocation<OrderInput & { approve?: boolean; batch?: string }>): Promise<Output> {
  if ((options.batch === undefined) === (args.length === 0))
    throw new UsageError("Pass either a title or --batch: mithra add '<title>'");
  const batchJson = readTextOption(options.batch);
  const input = readOrderInput({ ...options, title: args.join(" ") });
  const entries = batchJson === undefined ? [input] : parseOrderBatch(batchJson, input);
  const results = await addOrders(ctx, await project(), entries, options);
  if (batchJson === undefined) return formatWriteResult("Filed", results[0] as OrderWriteResult);
  return {
    json: results.map((result) => formatWriteResult("Filed", result).json),
    text: joinLines(
      results.flatMap(({ order, notes }) => [`Filed ${formatOrderState(order)}: ${formatTitle(order, 60)}`, ...notes]),
    ),
  };
}

/** Groups the order ids in `args` by project, calls `callback` once per project, and concatenates the results. */
async function mapOrdersByProject<T>(
  { args, project }: Invocation<object>,
  callback: (project: Project, ids: string[]) => Promise<T[]>,
): Promise<T[]> {
  const projects: Project[] = [];
  for (const id of args) projects.push(await project(id));
  const results: T[] = [];
  for (const uniqueProject of new Map(projects.map((candidate) => [candidate.id, candidate])).values()) {
    results.push(
      ...(await callback(
        uniqueProject,
        args.filter((_, index) => projects[index]?.id === uniqueProject.id),
      )),
    );
  }
  return results;
}

function registerCloseCommand(program: Command, name: string, status: "done" | "dropped", summary: string): void {
  defineCommand<{ force?: boolean; note?: string }>(
    program,
    `${name} <id>`,
    summary,
    async ({ ctx, args: [id = ""], options: { force, note, json }, project }) => {
      const targetProject = await project(id);
      if (status === "done" && !force) assertDoneWhenPresented(ctx, targetProject, id);
      const closed = await finishOrder(ctx, targetProject, id, { status, force, note });
      const [order, epic] = closed as [Order, Order?];
      const notes = describeFollowUps(ctx, targetProject, closed);
      // A session has received the items before closing.
      const criteriaLines = status === "done" &&
        ctx.actor.kind === "person" &&
        order.doneWhen.length > 0 && [
          ...formatDoneWhen(order, "It is done when:"),
          `If one is not met: mithra reopen ${order.id}`,
        ];
      const backlogLines = json
        ? []
        : await continueBacklog(ctx, targetProject, order, { hasNewCommits: status === "done" });
      return {
        json: { ...toOrderJson(order), notes: notes.length ? notes : undefined },
        text: joinLines(
          `${order.id} is ${status}: ${formatTitle(order)}`,
          criteriaLines,
          epic && `Its epic ${epic.id} is ${epic.status} too.`,
          notes,
          backlogLines,
        ),
      };
    },
  )
    .option("--note <text>", "a closing comment, stored in the order")
    .option(
      "--force",
      status === "done"
        ? "also close a decision, an order claimed by another agent, or one with unlanded work"
        : "also close a decision or an order claimed by another agent",
    );
}

export function registerCommands(program: Command): void {
  addFieldOptions(defineCommand(program, "add [title...]", "Create an order, or several with --batch", handleAdd))
    .option("--batch <json>", "a JSON array of orders, or - for standard input; other options set their defaults")
    .option("--approve", "approve it immediately");

  addFieldOptions(
    defineCommand<OrderInput>(
      program,
      "edit <id>",
      "Change an order; none clears a field",
      async ({ ctx, args: [id = ""], options, project }) =>
        formatWriteResult("Changed", await editOrderAndClaim(ctx, await project(id), id, readOrderInput(options))),
    ).option("--title <title>", "the new title"),
  );

  defineCommand<{ all?: boolean }>(
    program,
    "list [words...]",
    "List the queue by rank; with words, only the matching orders",
    async ({ ctx, args, options, project }) => {
      const targetProject = await project();
      const { file, problems, orders: openOrders } = readQueue(ctx, targetProject);
      const orders = (options.all ? [...openOrders, ...listClosedOrders(targetProject)] : openOrders).filter(
        createWordFilter(args.join(" ")),
      );
      const listedOrders = options.all ? orders : orders.slice(0, MAX_LISTED_ORDERS);
      const emptyMessage = args.length
        ? "No order matches the search terms."
        : `${targetProject.name} has no open orders. File one: mithra add "<title>"`;
      const formatText = (): string =>
        joinLines(
          formatOrderLines(ctx, targetProject, listedOrders),
          orders.length > listedOrders.length &&
            `… ${orders.length - listedOrders.length} more: mithra list <words>, or --all`,
          !orders.length && !problems.length && emptyMessage,
          formatImportOffers(ctx, targetProject),
          formatProblemLines(ctx, targetProject),
        );
      return {
        json: { project: targetProject.name, file, orders: orders.map(toOrderJson), problems },
        text: formatText,
      };
    },
  ).option("--all", "list all orders, including closed ones");

  defineCommand(program, "show <id>", "Show an order's details", async ({ ctx, args: [id = ""], project }) => {
    const targetProject = await project(id);
    const order = getOrder(ctx, targetProject, id);
    markOrder(ctx, targetProject, order.id, "presented");
    const remoteLanding =
      order.landed && (await (await import("../sync/landed-commits")).describeRemoteLanding(ctx, targetProject, order));
    const blocked = isClosed(order) ? undefined : findOrderBlocker(readQueue(ctx, targetProject), order)?.message;
    const claim = findOrderClaim(listActiveClaims(ctx, targetProject.id), order.id);
    const children = formatOrderLines(ctx, targetProject, readQueue(ctx, targetProject).childrenOf(order.id));
    const state = joinLines(
      children.length ? children : blocked && `Blocked: ${blocked}.`,
      claim && `Claimed by ${describeHolder(ctx, claim)}.`,
      remoteLanding && `It ${remoteLanding}.`,
    );
    return {
      json: { ...toOrderJson(order), blocked, claim, elsewhere: remoteLanding },
      text: `${describeOrder(order)}${state && `\n\n${state}`}`,
    };
  });

  defineCommand<{ art?: string }>(program, "approve <id...>", "Approve orders", async (invocation) => {
    const { ctx, options } = invocation;
    const { approveAndResetAttempts, listApprovalWarnings } = await import("../operations/approve");
    const notes: string[] = [];
    const orders = await mapOrdersByProject(invocation, async (project, ids) => {
      const approved = await approveAndResetAttempts(ctx, project, ids, options.art);
      notes.push(...listApprovalWarnings(ctx, project, approved));
      return approved;
    });
    return {
      json: orders.map(toOrderJson),
      text: joinLines(
        orders.map((order) => `Approved ${order.id} (${order.art}): ${formatTitle(order)}`),
        [...new Set(notes)],
      ),
    };
  }).option("--art <art>", "also set the art; this overrides the check for destructive verbs");

  registerCloseCommand(program, "done", "done", "Close an order as done");
  registerCloseCommand(program, "drop", "dropped", "Close an order as dropped");

  defineCommand<{ recommend?: string }>(
    program,
    "skip <id>",
    "Skip an order for the rest of this session, and show the next",
    async ({ ctx, args: [id = ""], options, project }) => {
      const targetProject = await project(id);
      const order = await skipOrder(ctx, targetProject, id, options.recommend);
      return {
        json: toOrderJson(order),
        text: joinLines(`Skipped ${order.id}.`, await continueBacklog(ctx, targetProject, order)),
      };
    },
  ).option("--recommend <text>", "the recommendation, stored in the order");

  defineCommand<{ note?: string }>(
    program,
    "reopen <id>",
    "Reset a closed, missing, approved or in-review order to proposed",
    async ({ ctx, args: [id = ""], options, project }) => {
      const targetProject = await project(id);
      const previousQueue = readQueue(ctx, targetProject);
      const order = await reopenOrder(ctx, targetProject, id, options.note);
      if (previousQueue.statusOf(order.id) !== "approved") return formatWriteResult("Reopened", { order, notes: [] });
      const notes = [`It was open and approved. To approve it again: mithra approve ${order.id}`];
      return formatWriteResult("Revoked the approval of", { order, notes });
    },
  ).option("--note <text>", "the requested changes");

  defineCommand(
    program,
    "split <id> <title...>",
    "Convert an order into an epic of two to five orders",
    async ({ ctx, args: [id = "", ...titles], project }) => {
      const { epic, filed: created } = await splitOrder(
        ctx,
        await project(id),
        id,
        titles.map((title) => ({ title })),
      );
      const text = joinLines(
        `${epic.id} is an epic of ${formatCount(created.length, "new order")}:`,
        created.flatMap(({ order, notes }) => [`${formatOrderState(order)}: ${formatTitle(order)}`, ...notes]),
        `Fill each in with mithra edit, then: mithra approve ${epic.id}`,
      );
      return { json: { epic: toOrderJson(epic), orders: created.map(({ order }) => toOrderJson(order)) }, text };
    },
  );

  defineCommand(program, "open [id]", "Edit the orders in $EDITOR", async ({ ctx, args: [id], project }) => {
    const targetProject = await project(id);
    const { file, edited, vanished: missingOrders } = await openInEditor(ctx, targetProject, id);
    const missingLines = missingOrders.map(
      (order) => `${order.id} was removed from the file without being closed. To restore it: mithra reopen ${order.id}`,
    );
    return {
      json: {
        file,
        problems: readQueue(ctx, targetProject).problems,
        vanished: missingOrders.map((order) => order.id),
      },
      text: edited ? joinLines(formatProblemLines(ctx, targetProject), missingLines) : file,
    };
  });
}
