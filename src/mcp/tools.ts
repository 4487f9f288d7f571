// Defines the MCP tools. Each is read-only and accepts a project name, never a path or a URL.

import * as z from "zod";
import type { Context } from "../actors/context";
import { formatBody, formatTitle, toOrderJson } from "../orders/format";
import type { Order } from "../orders/order";
import { getQueueSummary } from "../orders/summary";
import { findPortfolioName } from "../portfolio/discover";
import { describeQueueError } from "../portfolio/format";
import { checkHealth } from "../portfolio/health";
import { rankOrders } from "../portfolio/rank-orders";
import { rankProjects } from "../portfolio/rank-projects";
import { buildStandup } from "../portfolio/standup";
import { truncateText } from "../system/text";
import { paginateItems } from "./page";

interface Tool<Input extends z.ZodObject = z.ZodObject> {
  description: string;
  input: Input;
  handle(ctx: Context, input: z.infer<Input>): Promise<object>;
}

const defineTool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool => definition;
const project = z.string().optional();
const offset = z.number().optional();

/** Returns `order` as JSON, with a title from mail or the drop box marked as untrusted. */
function toMarkedJson<T extends Pick<Order, "title" | "origin">>(order: T): T & { untrusted?: true } {
  return toOrderJson({ ...order, title: formatTitle(order, 200) });
}

export const TOOLS: Record<string, Tool> = {
  list_projects: defineTool({
    description: "Projects with git state and active agents.",
    input: z.strictObject({ offset }),
    async handle(ctx, input) {
      const { projects, problems } = await rankProjects(ctx, { commits: true });
      return paginateItems(
        "projects",
        projects.map(({ next: _, waiting: __, ...rest }) => rest),
        { ...input, problems },
      );
    },
  }),
  get_board: defineTool({
    description: "Each project's first orders and items that need the user.",
    input: z.strictObject({ project, offset }),
    async handle(ctx, input) {
      const projectName = findPortfolioName(ctx, input.project);
      const { projects, problems, getProject } = await rankProjects(ctx);
      const selectedProjects = projects.filter(({ name, open, resting, problem }) =>
        projectName ? name === projectName : (open || problem) && !resting,
      );
      const boards = selectedProjects.map(({ name, open, waiting, atWork, problem }) => {
        const orders = getQueueSummary(ctx, getProject(name)).top.slice(0, projectName ? undefined : 3);
        return { name, open, waiting, atWork, problem, orders: orders.map(toMarkedJson) };
      });
      return paginateItems("projects", boards, { ...input, problems });
    },
  }),
  get_tasks: defineTool({
    description: "Open orders with their text, most important first.",
    input: z.strictObject({ project, offset }),
    async handle(ctx, input) {
      const { orders, problems } = await rankOrders(ctx, findPortfolioName(ctx, input.project));
      const tasks = orders.map(
        ({
          id,
          project,
          title,
          status,
          art,
          priority,
          origin,
          due,
          start,
          repeat,
          epic,
          after,
          blocked,
          claimedBy,
          yours,
          body,
        }) =>
          toMarkedJson({
            id,
            project,
            title,
            status,
            art,
            priority,
            origin,
            due,
            start,
            repeat,
            epic,
            after,
            blocked,
            claimedBy,
            yours,
            body: formatBody({ origin, body: truncateText(body, 1000) }),
          }),
      );
      return paginateItems("orders", tasks, { ...input, problems: problems.map(describeQueueError) });
    },
  }),
  daily_standup: defineTool({
    description: "Today's commits, landings, open counts and spend.",
    input: z.strictObject({ offset }),
    async handle(ctx, input) {
      const { projects, problems, ...day } = await buildStandup(ctx);
      const projectDays = projects.map(({ commits, done, ...rest }) => ({
        ...rest,
        commitCount: commits.length,
        commits: commits.slice(0, 10),
        doneCount: done.length,
        done: done.slice(0, 10),
      }));
      return { ...day, ...paginateItems("projects", projectDays, { ...input, problems }) };
    },
  }),
  deploy_health: defineTool({
    description: "Whether each project's configured url responds.",
    input: z.strictObject({ project }),
    async handle(ctx, input) {
      const { checks, problems } = await checkHealth(ctx, input.project);
      return paginateItems("checks", checks, { problems });
    },
  }),
  next_actions: defineTool({
    description: "What to work on: projects ranked, with reasons and next order.",
    input: z.strictObject({ limit: z.number().optional() }),
    async handle(ctx, { limit = 10 }) {
      const { projects, problems } = await rankProjects(ctx);
      const activeProjects = projects.filter(({ resting }) => !resting);
      const actions = activeProjects.map(({ name, score, reason, next, atWork, error }) => ({
        name,
        score,
        reason,
        next: next && toMarkedJson(next),
        atWork,
        error,
      }));
      const projectErrors = activeProjects.flatMap(({ name, error, problem }) =>
        [error, problem].flatMap((message) => (message ? `${name}: ${message}` : [])),
      );
      return paginateItems("projects", actions, { limit, problems: [...problems, ...projectErrors] });
    },
  }),
};
