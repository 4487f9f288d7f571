// Reads, writes and looks up goal records. Whether a goal is open is derived from its orders and never stored.
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getOrder, OrderNotFoundError, resolveOrderProject } from "../orders/find";
import { normalizeId } from "../orders/order";
import { listClosedOrders, readQueue } from "../orders/queue";
import { getQueueSummary } from "../orders/summary";
import { findProjectById, listProjects, type Project } from "../projects/registry";
import { getStatePath, type Home, withBoardLock } from "../storage/home";
import { MithraError } from "../system/errors";
import { listDirectory, statPath } from "../system/files";
import { encodeFileName, ignoreInvalid, readRecord, writeRecord } from "../system/records";
import { formatList, matchesPartialId } from "../system/text";

const ProcessSchema = z.object({ pid: z.number(), started: z.string() });

const GoalSchema = z.object({
  id: z.string(),
  title: z.string(),
  created: z.number(),
  /** `project` is a project's id. */
  pieces: z.array(z.object({ key: z.string(), project: z.string(), order: z.string(), zone: z.string() })),
  /** The session that started the goal. */
  session: z.optional(z.extend(ProcessSchema, { key: z.string() })),
  /** The piece counts that were last sent to `session`. */
  told: z.optional(z.string()),
  /** The background process that `goal start` spawned to run the pieces. */
  driver: z.optional(ProcessSchema),
  /** Its driver exited during a pause, so `resume` starts another. */
  paused: z.optional(z.boolean()),
});
export type Goal = z.infer<typeof GoalSchema>;

export function getGoalPath(ctx: Home, id: string, extension = "json"): string {
  return getStatePath(ctx, "goals", `${encodeFileName(id)}.${extension}`);
}

/** Writes the record of `goal`. The caller must hold the board lock. */
export function writeGoal(ctx: Home, goal: Goal): Goal {
  writeRecord(getGoalPath(ctx, goal.id), goal);
  return goal;
}

/** Merges the result of `getChanges` into goal `id`. Returns false, without writing, if that result is undefined. */
export function updateGoal(
  ctx: Home,
  id: string,
  getChanges: (goal: Goal) => Partial<Goal> | undefined,
): Promise<boolean> {
  return withBoardLock(ctx, () => {
    const goal = readGoal(ctx, id);
    const changes = getChanges(goal);
    return !!changes && !!writeGoal(ctx, { ...goal, ...changes });
  });
}

/** Writes a record for goal `id` if it has none. A goal from another machine would be lost when its orders close. */
export async function persistGoal(ctx: Home, id: string): Promise<void> {
  await updateGoal(ctx, id, ({ pieces }) => (pieces.length && !statPath(getGoalPath(ctx, id)) ? {} : undefined));
}

/** Returns a map from each open goal's id to the projects in which it has open orders or unlanded commits. */
export function listOpenGoals(ctx: Home): Map<string, Project[]> {
  const goals = new Map<string, Project[]>();
  for (const project of listProjects(ctx)) {
    for (const id of getQueueSummary(ctx, project).goals) goals.getOrInsert(id, []).push(project);
  }
  return goals;
}

/** Reconstructs goal `id` from its orders, for a goal that was started on another machine or whose record was deleted. */
function reconstructGoal(ctx: Home, id: string): Goal {
  const orders = (listOpenGoals(ctx).get(id) ?? []).flatMap((project) =>
    [...listClosedOrders(project).reverse(), ...readQueue(ctx, project).orders]
      .filter(({ goal }) => goal === id)
      .map((order) => ({ ...order, project: project.id })),
  );
  const epics = orders.filter((order) => orders.some(({ epic }) => epic === order.id));
  const pieces = orders
    .filter((order) => !epics.includes(order))
    .map(({ id, project, zone = "green" }) => ({ key: id, project, order: id, zone }));
  const created = Math.min(Date.now(), ...orders.map((order) => Date.parse(order.created ?? "") || Infinity));
  return { id, title: (epics[0] ?? orders[0])?.title ?? id, created, pieces };
}

export function readGoal(ctx: Home, id: string): Goal {
  return readRecord(getGoalPath(ctx, id), GoalSchema, ignoreInvalid) ?? reconstructGoal(ctx, id);
}

export function listGoalIds(ctx: Home): string[] {
  const storedIds = listDirectory(getStatePath(ctx, "goals")).flatMap(
    (name) => name.match(/^([\w-]+)\.json$/)?.[1] ?? [],
  );
  return [...new Set([...listOpenGoals(ctx).keys(), ...storedIds])];
}

/** Returns the goal's projects in the order of the plan. */
export function listGoalProjects(ctx: Home, { pieces }: Goal): Project[] {
  return [...new Set(pieces.map(({ project }) => project))].flatMap((id) => findProjectById(ctx, id) ?? []);
}

function listMatchingGoalIds(ctx: Home, idPrefix: string): string[] {
  const key = normalizeId(idPrefix.trim());
  const ids = listGoalIds(ctx).filter((id) => matchesPartialId(id, key));
  return ids.includes(key) ? [key] : ids;
}

export function findGoal(ctx: Home, idPrefix: string): Goal {
  const [id, ...otherIds] = listMatchingGoalIds(ctx, idPrefix);
  if (!id) throw new MithraError(`There is no goal ${idPrefix}. To list open goals: mithra goal status`);
  if (otherIds.length)
    throw new MithraError(
      `${idPrefix} matches several goals: ${formatList([id, ...otherIds], 5)}. Use a longer id prefix.`,
    );
  return readGoal(ctx, id);
}

/** Returns true if `idPrefix` is a full goal id, or a partial one that matches no order. */
export async function isGoalId(ctx: Context, idPrefix: string, projectName?: string): Promise<boolean> {
  const matchingIds = listMatchingGoalIds(ctx, idPrefix);
  if (!matchingIds.length || matchingIds.includes(idPrefix)) return matchingIds.length > 0;
  const project = await resolveOrderProject(ctx, idPrefix, projectName).catch(() => undefined);
  try {
    return !project || !getOrder(ctx, project, idPrefix);
  } catch (error) {
    return error instanceof OrderNotFoundError;
  }
}
