import { join } from "node:path";
import type { Command } from "commander";
import { relinkProject, renameProject, setProjectResting } from "../operations/projects";
import { toOrderJson } from "../orders/format";
import { findPortfolioName } from "../portfolio/discover";
import { describeHealth, describeProjects, describeStandup, describeTopOrders } from "../portfolio/format";
import { checkHealth } from "../portfolio/health";
import { rankOrders } from "../portfolio/rank-orders";
import { rankProjects } from "../portfolio/rank-projects";
import { buildStandup } from "../portfolio/standup";
import { formatStatusLine } from "../portfolio/status-line";
import { installStatusLine, removeStatusLine } from "../portfolio/status-line-setting";
import { defineCommand } from "./command";

function registerProjectCommands(program: Command): void {
  const projects = defineCommand<{ all?: boolean }>(
    program,
    "projects",
    "List the projects by rank, with their git status",
    async ({ ctx, options }) => {
      const nameFilter = findPortfolioName(ctx, options.project);
      const portfolio = await rankProjects(ctx, { commits: true });
      const filtered = {
        ...portfolio,
        projects: portfolio.projects.filter(({ name }) => !nameFilter || name === nameFilter),
      };
      const projectsJson = filtered.projects.map((project) => ({
        ...project,
        next: project.next && toOrderJson(project.next),
      }));
      return {
        json: { ...filtered, projects: projectsJson },
        text: () => describeProjects(filtered, options.all ?? false),
      };
    },
  ).option("--all", "list all projects (default: the first 20)");

  defineCommand(
    projects,
    "rename <name> <new-name>",
    "Rename a project; order ids do not change",
    async ({ ctx, args: [oldName = "", name = ""] }) => ({
      json: await renameProject(ctx, oldName, name),
      text: `${oldName} is now ${name}.`,
    }),
  );
  defineCommand(
    projects,
    "rest <name>",
    "Exclude a project from rankings, reminders and unattended runs",
    async ({ ctx, args: [name = ""] }) => ({
      json: await setProjectResting(ctx, name, true),
      text: `${name} is resting, and keeps its orders. To reactivate it: mithra projects wake ${name}`,
    }),
  );
  defineCommand(projects, "wake <name>", "Reactivate a resting project", async ({ ctx, args: [name = ""] }) => ({
    json: await setProjectResting(ctx, name, false),
    text: `${name} is active.`,
  }));
  defineCommand(
    projects,
    "relink <name> [directory]",
    "Link a project to the repository in a directory (default: the working directory)",
    async ({ ctx, args: [name = "", directory = "."] }) => {
      const project = await relinkProject(ctx, name, directory);
      return { json: project, text: `${project.name} is now at ${project.root}.` };
    },
  );
}

function registerStatusLineCommands(program: Command): void {
  const statusLineCommand = defineCommand(program, "statusline", "Print the status line for Claude Code", ({ ctx }) => {
    const text = formatStatusLine(ctx, undefined);
    return { json: { line: text }, text };
  });
  defineCommand<{ force?: boolean }>(
    statusLineCommand,
    "install",
    "Add the status line to your Claude Code settings",
    ({ ctx, options }) => {
      const file = installStatusLine(ctx, options);
      return { json: { file }, text: `The status line is set in ${file}.` };
    },
  ).option("--force", "replace an existing status line");
  defineCommand(statusLineCommand, "remove", "Remove the status line from your Claude Code settings", ({ ctx }) => {
    const result = removeStatusLine(ctx);
    const message = result.restored ? "Restored the previous status line" : "Removed the status line";
    return {
      json: result,
      text: result.removed ? `${message} (${result.file}).` : `${result.file} has no status line of Mithra's.`,
    };
  });
}

export function registerCommands(program: Command): void {
  registerProjectCommands(program);

  defineCommand<{ all?: boolean }>(
    program,
    "top",
    "List the highest-ranked orders across all projects",
    async ({ ctx, options }) => {
      const top = await rankOrders(ctx, findPortfolioName(ctx, options.project));
      return {
        json: { orders: top.orders.map(toOrderJson), problems: top.problems },
        text: () => describeTopOrders(top, options.all ?? false),
      };
    },
  ).option("--all", "list all orders (default: the first 10)");

  defineCommand(
    program,
    "standup",
    "Show today's commits, landings, open counts and spend",
    async ({ ctx, options }) => {
      const standup = await buildStandup(ctx, options.project);
      return { json: standup, text: () => describeStandup(standup) };
    },
  );

  defineCommand(program, "health", "Check that each project's url responds", async ({ ctx, options }) => {
    const health = await checkHealth(ctx, options.project);
    return { json: health, text: describeHealth(health) };
  });

  defineCommand(program, "mcp", "Serve the portfolio read-only, over MCP on standard input and output", ({ ctx }) => {
    require(join(ctx.pluginRoot, "dist", "mcp.js"));
    return undefined;
  });

  registerStatusLineCommands(program);
}
