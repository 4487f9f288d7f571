// Determines which projects an actor may change, and which project a command applies to.
import { dirname } from "node:path";
import { getProjectSettings } from "../config/settings";
import { findCheckout } from "../git/repository";
import { resolveCheckoutProject } from "../projects/register";
import {
  findProjectById,
  findRegisteredProject,
  getProjectByName,
  type Project,
  readLocations,
} from "../projects/registry";
import { MithraError } from "../system/errors";
import { isWithin } from "../system/files";
import type { Agent } from "./agents";
import type { Context } from "./context";

/** Returns the project that `agent` started in. */
export function findAgentProject(ctx: Context, agent: Agent): Project | undefined {
  if (agent.project) {
    // If the session's clone was split into a separate project, that project applies.
    const splitLocation = readLocations(ctx).find(
      ({ splitFrom, root }) => splitFrom?.id === agent.project && isWithin(agent.cwd, root),
    );
    return findProjectById(ctx, splitLocation?.id ?? agent.project);
  }
  const checkout = findCheckout(agent.cwd);
  return checkout && findRegisteredProject(ctx, checkout);
}

/** Returns true for the user and for supervisors, including a session that started outside every repository. */
export function canAccessAllProjects(ctx: Context): boolean {
  const { actor } = ctx;
  if (actor.kind !== "session") return actor.kind === "person";
  const project = findAgentProject(ctx, actor);
  return project ? getProjectSettings(ctx, project).supervisor : !actor.project && !findCheckout(actor.cwd);
}

export function assertProjectAccess(ctx: Context, project: Project): void {
  const { actor } = ctx;
  if (actor.kind === "person" || findAgentProject(ctx, actor)?.id === project.id || canAccessAllProjects(ctx)) return;
  if (actor.kind === "worker")
    throw new MithraError(`Cannot access ${project.name}: a worker is restricted to its own project.`);
  throw new MithraError(
    `This session belongs to ${findAgentProject(ctx, actor)?.name ?? "another project"} and can't change ${project.name}. ` +
      `Leave a note (mithra inbox add "${project.name}: …"), or use a supervisor: a session started outside every repository.`,
  );
}

export const WORKER_COMMANDS = ["list", "show", "recall", "remember", "say", "room", "ask", "add"];

export function assertNotWorker(ctx: Context, operation: string): void {
  if (ctx.actor.kind !== "worker") return;
  throw new MithraError(`A worker can't ${operation}. It may run only: ${WORKER_COMMANDS.join(", ")}.`);
}

/** Returns the project of the working directory, or else the agent's own project. */
export async function findCurrentProject(ctx: Context): Promise<Project | undefined> {
  const { actor } = ctx;
  const checkout = actor.kind === "worker" ? undefined : findCheckout(ctx.cwd);
  // For a session, a submodule is part of its parent project, as in the guard.
  const sessionCheckout = actor.kind === "session" ? findCheckout(actor.cwd) : undefined;
  const isSubmodule = sessionCheckout && checkout && isWithin(dirname(checkout.commonDir), sessionCheckout.commonDir);
  const project = checkout && (await resolveCheckoutProject(ctx, isSubmodule ? sessionCheckout : checkout));
  return project ?? (actor.kind === "person" ? undefined : findAgentProject(ctx, actor));
}

/** Returns the project `name`, or the current project if `name` is undefined. Throws if there is none. */
export async function resolveProject(ctx: Context, name?: string): Promise<Project> {
  const currentProject = await findCurrentProject(ctx);
  const project = name === undefined || name === currentProject?.name ? currentProject : getProjectByName(ctx, name);
  if (!project) {
    throw new MithraError(
      "This directory is not in a git repository. Change to one, or name a project with --project (mithra projects lists them).",
    );
  }
  if (ctx.actor.kind === "worker") assertProjectAccess(ctx, project);
  return project;
}
