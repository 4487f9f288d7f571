// Resolves user input to orders.

import { findCurrentProject, resolveProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import { listProjectNames, loadProject, type Project } from "../projects/registry";
import { MithraError } from "../system/errors";
import { formatList, matchesPartialId } from "../system/text";
import { isClosed, normalizeId, type Order } from "./order";
import { listClosedOrders, readArchiveIndex, readOutline, readQueue } from "./queue";

export class OrderNotFoundError extends MithraError {}

/**
 * Returns the normalized id that equals `partialId`, or the only one that starts or ends with it. Earlier `groups` take
 * precedence.
 */
export function matchId(partialId: string, ...groups: string[][]): string | undefined {
  const key = normalizeId(partialId.trim());
  if (!key) return undefined;
  if (groups.some((ids) => ids.some((id) => normalizeId(id) === key))) return key;
  for (const ids of groups) {
    const matches = [...new Set(ids.map(normalizeId))].filter((id) => matchesPartialId(id, key));
    if (matches.length > 1)
      throw new MithraError(`${partialId} matches several orders: ${formatList(matches, 5)}. Use a longer id.`);
    if (matches.length) return matches[0];
  }
  return undefined;
}

export function createOrderNotFoundError(partialId: string, project: Project): OrderNotFoundError {
  return new OrderNotFoundError(
    `${project.name} has no order ${partialId}. See mithra list --all, or mithra doctor if it is missing from the file.`,
  );
}

/** Returns the open or closed order of `project` that matches `partialId`, or throws. */
export function getOrder(ctx: Context, project: Project, partialId: string): Order {
  const { orders } = readOutline(ctx, project);
  const archived = readArchiveIndex(ctx, project).map(([id]) => id);
  const key = matchId(
    partialId,
    orders.filter((order) => !isClosed(order)).map(({ id }) => id),
    [...orders.map(({ id }) => id), ...archived],
  );
  const order =
    key && (readQueue(ctx, project).get(key) ?? listClosedOrders(project).find(({ id }) => normalizeId(id) === key));
  if (!order) throw createOrderNotFoundError(partialId, project);
  return order;
}

/** Resolves a project like `resolveProject`, except that a full order id selects its project from any directory. */
export async function resolveOrderProject(ctx: Context, partialId: string, name?: string): Promise<Project> {
  if (name !== undefined || !partialId.includes("-")) return resolveProject(ctx, name);
  const currentProject = await findCurrentProject(ctx);
  const hasOrder = (project: Project): boolean => readQueue(ctx, project).statusOf(partialId) !== undefined;
  const names = listProjectNames(ctx);
  const ownerName =
    names.find(
      (candidate) =>
        normalizeId(partialId).startsWith(`${candidate}-`) && !partialId.slice(candidate.length + 1).includes("-"),
    ) ??
    // A renamed project's orders keep their ids.
    (currentProject && hasOrder(currentProject)
      ? undefined
      : names.find((candidate) => hasOrder(loadProject(ctx, candidate))));
  const isOtherProject =
    ownerName &&
    ownerName !== currentProject?.name &&
    !(currentProject && hasOrder(currentProject)) &&
    (!currentProject || hasOrder(loadProject(ctx, ownerName)));
  return resolveProject(ctx, isOtherProject ? ownerName : undefined);
}

/** Returns a predicate that matches the orders containing every word of `search`, ignoring letter case. */
export function createWordFilter(search: string): (order: Order) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return ({ id, title, body }) => words.every((word) => `${id} ${title} ${body}`.toLowerCase().includes(word));
}
