// Imports another tool's open items as orders. The source is never modified.
import { relative } from "node:path";
import { assertNotWorker, assertProjectAccess, findCurrentProject, resolveProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import { findCheckout } from "../git/repository";
import type { Order } from "../orders/order";
import { listClosedOrders, readQueue } from "../orders/queue";
import { OrderTransaction, withOrderTransaction } from "../orders/transaction";
import { resolveCheckoutProject } from "../projects/register";
import type { Project } from "../projects/registry";
import { resolveArgumentPath } from "../storage/home";
import { getErrorMessage, MithraError, UsageError } from "../system/errors";
import { resolveRealPath } from "../system/files";
import { collapseWhitespace } from "../system/text";
import { type CreationResult, createOrders } from "./create-orders";
import { FORMATS, readSource, resolveSources, type Source } from "./detect";
import { fetchGitHubIssues } from "./formats/github";
import type { ImportProblem, Item, Layout, ParseResult } from "./formats/item";
import { resolveRoutes } from "./routes";
import { findImportedOrders, getSourceIdentity } from "./source-key";
import { buildItemTree, type ItemTree } from "./tree";

export interface ImportReport {
  dryRun: boolean;
  sources: ({ format: string; path: string } & Pick<ParseResult, "layout" | "alternativeLayouts">)[];
  /** In a dry run, the ids are placeholders. */
  orders: (Order & { project: string })[];
  skipped: { where: string; title: string; reason: string }[];
  /** Lists what could not be parsed, and where an order differs from its item. */
  problems: ImportProblem[];
}

export interface ImportOptions {
  project?: string;
  dryRun?: boolean;
  /** Overrides the detected layout of a Markdown or plain-text file. */
  layout?: Layout;
}

interface SourceImport {
  source: Source;
  parseResult: ParseResult;
  /** The project for the items that no heading routes elsewhere. */
  defaultProject: Project | undefined;
  /** Precedes line and entry numbers in the report, to distinguish several sources. */
  locationPrefix: string;
}

/** Groups the open items by project. The key is undefined for items without a project. */
async function groupByProject(
  ctx: Context,
  { source, parseResult, defaultProject }: SourceImport,
  tree: ItemTree,
): Promise<Map<Project | undefined, Item[]>> {
  const openItems = parseResult.items.filter((item) => !tree.findSkipReason(item));
  const routes = await resolveRoutes(ctx, source, parseResult.items);
  // An earlier import may have put an item in the default project, before its heading named a project.
  const importedToDefault =
    defaultProject && routes.size
      ? findImportedOrders(
          openItems,
          getSourceIdentity(source, defaultProject),
          [...readQueue(ctx, defaultProject).orders, ...listClosedOrders(defaultProject)].map((order) => [
            order.id,
            order,
          ]),
        )
      : undefined;
  return Map.groupBy(openItems, (item) => {
    const routedProject = importedToDefault?.has(tree.getRoot(item)) ? undefined : routes.get(item.heading);
    return routedProject && routedProject.id !== defaultProject?.id ? routedProject : defaultProject;
  });
}

async function importSource(ctx: Context, sourceImport: SourceImport, report: ImportReport): Promise<void> {
  const { source, parseResult, locationPrefix } = sourceImport;
  const qualifyLocation = (location: string): string =>
    /^(line|entry) /.test(location) ? locationPrefix + location : location;
  const addProblem = ({ where, message }: ImportProblem): void => {
    report.problems.push({ where: qualifyLocation(where), message });
  };
  const addSkipped = ({ location, title }: Item, reason: string): void => {
    report.skipped.push({ where: qualifyLocation(location), title: collapseWhitespace(title), reason });
  };

  const tree = buildItemTree(parseResult.items);
  const itemsByProject = await groupByProject(ctx, sourceImport, tree);
  if (itemsByProject.size === 1 && itemsByProject.has(undefined)) {
    throw new MithraError(
      "Cannot determine the project to import into. Run this in its repository, or pass --project.",
    );
  }
  parseResult.problems.forEach(addProblem);
  for (const item of parseResult.items) {
    const reason = tree.findSkipReason(item);
    if (reason) addSkipped(item, reason);
  }

  for (const [project, items] of itemsByProject) {
    if (!project) {
      for (const item of items) {
        addSkipped(
          item,
          `for no known project${item.heading ? ` ("${collapseWhitespace(item.heading)}")` : ""}; name one with --project`,
        );
      }
      continue;
    }
    try {
      assertProjectAccess(ctx, project);
      const identity = getSourceIdentity(source, project);
      // Anyone can write an issue, so its order must never run unattended.
      const origin = source.format === "github" ? "inbox" : "import";
      const addToDraft = (draft: OrderTransaction): CreationResult =>
        createOrders(draft, items, { tree, identity, origin });
      const result = report.dryRun
        ? addToDraft(new OrderTransaction(ctx, project))
        : await withOrderTransaction(ctx, project, addToDraft);
      report.orders.push(...result.orders.map((order) => ({ ...order, project: project.name })));
      result.problems.forEach(addProblem);
      for (const [item, { id, isRetitled }] of result.alreadyImported) {
        addSkipped(item, "imported before");
        if (isRetitled) {
          addProblem({
            where: item.location,
            message: `the item was imported as ${id} with another title; that order is unchanged`,
          });
        }
      }
    } catch (error) {
      const projectCount = [...itemsByProject.keys()].filter(Boolean).length;
      if (projectCount === 1 || !(error instanceof MithraError)) throw error;
      addProblem({ where: project.name, message: error.message });
      for (const item of items) addSkipped(item, `for ${project.name}, which could not be changed`);
    }
  }
}

function assertHasItems({ path }: Source, { items, problems, layout, alternativeLayouts = [] }: ParseResult): void {
  if (items.length) return;
  const cause = problems[0] ? ` (${problems[0].where}: ${problems[0].message})` : "";
  const hint = alternativeLayouts.length
    ? `It was parsed as ${layout}; try --as ${alternativeLayouts[0]}.`
    : "Check the path.";
  throw new MithraError(`${path} contains no items${cause}. ${hint}`);
}

/** Makes `source` a checklist, because only that format has layouts. */
function convertToChecklist(source: Source): Source {
  if (["checklist", "todotxt", "kiro", "speckit"].includes(source.format)) return { ...source, format: "checklist" };
  throw new UsageError(
    `--as applies to Markdown and plain-text lists, but ${source.path} is ${FORMATS[source.format].name}.`,
  );
}

/** Imports the backlogs at `inputPath` into `options.project`, the current project or the one that contains the path. */
export async function importFromPath(
  ctx: Context,
  inputPath: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  assertNotWorker(ctx, "import");
  const path = resolveRealPath(resolveArgumentPath(ctx, inputPath));
  const sources = resolveSources(path).map((source) => (options.layout ? convertToChecklist(source) : source));
  const checkout = findCheckout(path);
  const selectedProject = options.project ? await resolveProject(ctx, options.project) : await findCurrentProject(ctx);
  const defaultProject = selectedProject ?? (checkout && (await resolveCheckoutProject(ctx, checkout)));
  const report: ImportReport = { dryRun: options.dryRun ?? false, sources: [], orders: [], skipped: [], problems: [] };
  for (const source of sources) {
    const reportedSource: ImportReport["sources"][number] = { format: FORMATS[source.format].name, path: source.path };
    report.sources.push(reportedSource);
    try {
      const parseResult = readSource(source, options.layout);
      assertHasItems(source, parseResult);
      reportedSource.layout = parseResult.layout;
      reportedSource.alternativeLayouts = parseResult.alternativeLayouts;
      const locationPrefix = sources.length > 1 ? `${relative(path, source.path)} ` : "";
      await importSource(ctx, { source, parseResult, defaultProject, locationPrefix }, report);
    } catch (error) {
      if (sources.length === 1 || !(error instanceof MithraError)) throw error;
      report.problems.push({ where: relative(path, source.path), message: getErrorMessage(error) });
    }
  }
  return report;
}

/** Imports the open issues of `repository`, or of the project's own GitHub repository if it is undefined. */
export async function importFromGitHub(
  ctx: Context,
  repository: string | undefined,
  options: ImportOptions = {},
): Promise<ImportReport> {
  assertNotWorker(ctx, "import");
  const project = await resolveProject(ctx, options.project);
  assertProjectAccess(ctx, project);
  if (!repository && !project.root) {
    throw new MithraError(
      `${project.name} has no checkout on this machine. Name the repository: --github <owner>/<name>`,
    );
  }
  const parseResult = await fetchGitHubIssues(repository, { cwd: project.root ?? ctx.cwd, env: ctx.env });
  const source: Source = { format: "github", path: repository ?? project.root ?? "" };
  const sources = [{ format: FORMATS.github.name, path: source.path }];
  const report: ImportReport = { dryRun: options.dryRun ?? false, sources, orders: [], skipped: [], problems: [] };
  await importSource(ctx, { source, parseResult, defaultProject: project, locationPrefix: "" }, report);
  return report;
}
