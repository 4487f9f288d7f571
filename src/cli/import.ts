import { relative } from "node:path";
import { type Command, Option } from "commander";
import { LAYOUTS, type Layout } from "../imports/formats/item";
import { type ImportReport, importFromGitHub, importFromPath } from "../imports/import";
import { formatTitle } from "../orders/format";
import { UsageError } from "../system/errors";
import { formatCount, formatList, joinLines, truncateLines, truncateText } from "../system/text";
import { defineCommand } from "./command";

const MAX_LISTED_LINES = 30;
const MAX_LISTED_TITLES = 10;

const truncateListing = (allLines: string[]): string[] => truncateLines(allLines, MAX_LISTED_LINES, "add --json", "  ");

function formatOrder(order: ImportReport["orders"][number], prefix: string): string {
  const details = [
    order.epic && "subtask",
    order.flags && "yours",
    order.due && `due ${order.due}`,
    order.after.length > 0 && `after ${formatCount(order.after.length, "other")}`,
  ].filter(Boolean);
  return `  ${prefix}P${order.priority} ${formatTitle(order)}${details.length ? ` (${details.join("; ")})` : ""}`;
}

function formatSkipped(skipped: ImportReport["skipped"]): string[] {
  return [...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, items]) => {
    const names = items.map(({ where, title }) => (title ? `"${truncateText(title, 60)}"` : where));
    const hint = names.length > MAX_LISTED_TITLES ? " (add --json)" : "";
    return `Skipped ${names.length}, ${reason}: ${formatList(names, MAX_LISTED_TITLES)}${hint}`;
  });
}

function formatLayouts(sources: ImportReport["sources"], cwd: string): string[] {
  return sources.flatMap(({ path, layout, alternativeLayouts = [] }) => {
    if (!alternativeLayouts.length) return [];
    const flags = alternativeLayouts.map((alternative) => `--as ${alternative}`).join(" or ");
    return `${relative(cwd, path)}: the items are its ${layout}. To read it differently, import that file with ${flags}.`;
  });
}

function formatReport({ dryRun, sources, orders, skipped, problems }: ImportReport, cwd: string): string {
  const projects = [...new Set(orders.map(({ project }) => project))];
  const formats = [...new Set(sources.map(({ format }) => format))].join(", ");
  const orderLines = orders.map((order) => {
    if (!dryRun) return formatOrder(order, `${order.id} `);
    return formatOrder(order, projects.length > 1 ? `${order.project} ` : "");
  });
  const nextStep = dryRun
    ? "Nothing was changed. To import, omit --dry-run."
    : 'All are proposed, so none runs unattended. Say "order backlog" to review them.';
  return joinLines(
    orders.length
      ? `${dryRun ? "Would import" : "Imported"} ${formatCount(orders.length, "order")} into ${projects.join(", ")} (${formats}):`
      : `Nothing new to import (${formats}).`,
    truncateListing(orderLines),
    formatSkipped(skipped),
    formatLayouts(sources, cwd),
    problems.length > 0 && "Check these:",
    truncateListing(problems.map(({ where, message }) => `  ${where}: ${message}`)),
    orders.length > 0 && nextStep,
  );
}

export function registerCommands(program: Command): void {
  defineCommand<{ dryRun?: boolean; as?: Layout; github?: string | true }>(
    program,
    "import [path]",
    "Import a TODO.md, todo.txt, GitHub issues or another tool's backlog",
    async ({ ctx, args: [path], options: { github, project, dryRun, as: layout } }) => {
      if ((path === undefined) === (github === undefined)) {
        throw new UsageError("Pass either a path or --github, for example: mithra import . --dry-run");
      }
      const report =
        path === undefined
          ? await importFromGitHub(ctx, github === true ? undefined : github, { project, dryRun })
          : await importFromPath(ctx, path, { project, dryRun, layout });
      return { json: report, text: () => formatReport(report, ctx.cwd) };
    },
  )
    .option("--dry-run", "only show what would be imported")
    .addOption(
      new Option("--as <layout>", "the Markdown elements that are the items").choices(LAYOUTS).conflicts("github"),
    )
    .option("--github [repository]", "import the open issues of this repository, or of owner/name, through gh");
}
