// Renames a project, sets its `resting` flag, and links it to another directory.

import { renameSync } from "node:fs";
import { resolve } from "node:path";
import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { findCheckout } from "../git/repository";
import { getQueueSummary } from "../orders/summary";
import { registerProject } from "../projects/register";
import {
  findRegisteredProject,
  getProjectByName,
  listProjectNames,
  loadProject,
  type Project,
  readLocations,
  writeLocations,
} from "../projects/registry";
import { getBoardPath, withBoardLock } from "../storage/home";
import { MithraError, UsageError } from "../system/errors";
import { isWithin, statPath } from "../system/files";
import { createSlug, formatCount } from "../system/text";
import { listAgentActivity } from "../team/activity";
import { changeSetting } from "./configure";

function getAuthorizedProject(ctx: Context, name: string): Project {
  assertNotWorker(ctx, "change a project");
  const project = getProjectByName(ctx, name);
  assertProjectAccess(ctx, project);
  return project;
}

function assertNoRunningWorker(ctx: Context, project: Project): void {
  if (!listAgentActivity(ctx, project).some(({ kind }) => kind === "worker")) return;
  throw new MithraError(`A worker is running in ${project.name}. Wait until it has ended, or end it: mithra stop`);
}

/** Renames project `oldName` to `name`. Order ids do not change. */
export function renameProject(ctx: Context, oldName: string, name: string): Promise<Project> {
  if (!name || createSlug(name) !== name) {
    throw new UsageError(
      `A project's name is lower-case letters, digits and dashes, such as ${createSlug(name) || "shop"}.`,
    );
  }
  return withBoardLock(ctx, () => {
    const project = getAuthorizedProject(ctx, oldName);
    assertNoRunningWorker(ctx, project);
    if (listProjectNames(ctx).some((other) => other !== project.name && other.toLowerCase() === name)) {
      throw new MithraError(`There is a project named ${name} already. Choose another name.`);
    }
    renameSync(project.folder, getBoardPath(ctx, "projects", name));
    writeLocations(
      ctx,
      readLocations(ctx).map((location) => (location.id === project.id ? { ...location, name } : location)),
    );
    return loadProject(ctx, name);
  });
}

export async function setProjectResting(ctx: Context, name: string, resting: boolean): Promise<Project> {
  const project = getAuthorizedProject(ctx, name);
  await changeSetting(ctx, project, "resting", resting ? "true" : undefined);
  return project;
}

/** Links project `name` to the repository at `directory`, such as one whose remote and history have both changed. */
export async function relinkProject(ctx: Context, name: string, directory: string): Promise<Project> {
  const project = getAuthorizedProject(ctx, name);
  assertNoRunningWorker(ctx, project);
  const path = resolve(ctx.cwd, directory);
  const checkout = statPath(path) && findCheckout(path);
  if (!checkout || isWithin(checkout.commonDir, ctx.home))
    throw new MithraError(`${path} is not in a git repository of yours. Pass the project's directory.`);
  const other = findRegisteredProject(ctx, checkout);
  const displaced = other?.id === project.id ? undefined : other;
  const openOrderCount = displaced ? getQueueSummary(ctx, displaced).open : 0;
  if (displaced && openOrderCount) {
    throw new MithraError(
      `${checkout.root} belongs to ${displaced.name}, which has ${formatCount(openOrderCount, "open order")}. Close them, or relink ${displaced.name} first.`,
    );
  }
  if (displaced) assertProjectAccess(ctx, displaced);
  const linked = await registerProject(ctx, checkout, project);
  await withBoardLock(ctx, () =>
    writeLocations(
      ctx,
      readLocations(ctx).filter((location) => location.id !== project.id || location.commonDir === checkout.commonDir),
    ),
  );
  // The displaced project may have memory or an archive, so it is set to resting instead of deleted.
  if (displaced && !loadProject(ctx, displaced.name).root) await changeSetting(ctx, displaced, "resting", "true");
  return linked;
}
