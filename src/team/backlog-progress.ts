// Records a session's progress through a project's backlog. The record is deleted with the session.
import { getAgentPath } from "../actors/agents";
import type { Context } from "../actors/context";
import type { Project } from "../projects/registry";
import { statPath, writeAtomic } from "../system/files";
import { encodeFileName } from "../system/records";

/** `presented`: the session has received the order's done-when items. `skipped`: it is not presented again. */
type OrderMark = "presented" | "skipped";

function getProgressPath(ctx: Context, project: Project, ...path: string[]): string {
  return getAgentPath(ctx, ctx.actor.key, "backlog", project.id, ...path);
}

/** Each marker is its own file, so parallel tool calls need no lock. */
function writeMarker(ctx: Context, project: Project, ...path: string[]): void {
  if (ctx.actor.kind === "session") writeAtomic(getProgressPath(ctx, project, ...path), "", { durable: false });
}

export function startBacklogPass(ctx: Context, project: Project): void {
  writeMarker(ctx, project, "started");
}

/** Returns whether the calling session has requested the backlog of `project`. */
export function isInBacklogPass(ctx: Context, project: Project): boolean {
  return statPath(getProgressPath(ctx, project, "started")) !== undefined;
}

export function markOrder(ctx: Context, project: Project, orderId: string, mark: OrderMark): void {
  writeMarker(ctx, project, mark, encodeFileName(orderId));
}

export function hasOrderMark(ctx: Context, project: Project, orderId: string, mark: OrderMark): boolean {
  return statPath(getProgressPath(ctx, project, mark, encodeFileName(orderId))) !== undefined;
}
