// Suggests an import when the queue is empty and the repository contains a backlog.
import { relative } from "node:path";
import { readArchiveIndex } from "../orders/queue";
import type { Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { formatCount, quoteShellWord, truncateLines } from "../system/text";
import { FORMATS, findSources, readSource } from "./detect";
import { findImportedOrders, getSourceIdentity } from "./source-key";
import { buildItemTree } from "./tree";

const MAX_OFFERS = 3;

/** Returns one line for each source with open items that have no closed order. */
export function offerImport(ctx: Home & { cwd: string }, project: Project): string[] {
  if (!project.root) return [];
  const formatCommand = (path: string): string =>
    `mithra import ${quoteShellWord(relative(ctx.cwd, path).replace(/^-|^$/, "./$&"))} --dry-run`;
  const offers = findSources(project.root).flatMap((source) => {
    const formatName = FORMATS[source.format].name;
    try {
      const { items } = readSource(source);
      const tree = buildItemTree(items);
      const imported = findImportedOrders(items, getSourceIdentity(source, project), readArchiveIndex(ctx, project));
      const openItems = items.filter(
        (item) => !tree.findSkipReason(item) && !imported.has(item.isInline ? tree.getRoot(item) : item),
      );
      if (!openItems.length) return [];
      return `Found ${formatCount(openItems.length, "open item")} (${formatName}). Preview their import: ${formatCommand(source.path)}`;
    } catch {
      return `Found a backlog (${formatName}) that cannot be read. For the cause, run: ${formatCommand(source.path)}`;
    }
  });
  return truncateLines(offers, MAX_OFFERS, formatCommand(project.root));
}
