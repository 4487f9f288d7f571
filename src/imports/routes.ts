// Routes the items of a multi-project checklist to the projects that its headings name.
import { dirname, join } from "node:path";
import { findCheckout } from "../git/repository";
import { resolveCheckoutProject } from "../projects/register";
import { findRegisteredProject, listProjects, type Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { listDirectory } from "../system/files";
import { createSlug } from "../system/text";
import type { Source } from "./detect";
import type { Item } from "./formats/item";

function containsName(heading: string, name: string): boolean {
  return createSlug(name) !== "" && `-${createSlug(heading)}-`.includes(`-${createSlug(name)}-`);
}

/** Registers the repositories in the directory of `file` that one of `headings` names. */
async function registerSiblingRepositories(ctx: Home, file: string, headings: string[]): Promise<void> {
  const directory = dirname(file);
  for (const name of listDirectory(directory)) {
    if (!headings.some((heading) => containsName(heading, name))) continue;
    const checkout = findCheckout(join(directory, name));
    if (checkout && checkout.root !== findCheckout(file)?.root) await resolveCheckoutProject(ctx, checkout);
  }
}

/** Maps each heading to the project whose name it contains as whole words. The longest name takes precedence. */
export async function resolveRoutes(
  ctx: Home,
  { format, path }: Source,
  items: Item[],
): Promise<Map<string | undefined, Project>> {
  if (format !== "checklist") return new Map();
  const headings = [...new Set(items.flatMap(({ heading }) => heading ?? []))];
  await registerSiblingRepositories(ctx, path, headings);
  const projects = listProjects(ctx).sort((a, b) => b.name.length - a.name.length);
  const routes = new Map<string | undefined, Project>();
  for (const heading of headings) {
    const project = projects.find(({ name }) => containsName(heading, name));
    if (project) routes.set(heading, project);
  }
  // In a repository's own list, "API" is a topic even if another project has that name.
  const checkout = findCheckout(path);
  const isMultiProject =
    !checkout ||
    [...routes.values()].some(({ id }) => id === findRegisteredProject(ctx, checkout)?.id) ||
    (routes.size > 1 && routes.size * 2 > headings.length);
  return isMultiProject ? routes : new Map();
}
