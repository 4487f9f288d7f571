// Determines the dispatcher of a project: the one machine that runs its orders on a shared board.

import { getProjectSettings } from "../config/settings";
import type { Project } from "../projects/registry";
import type { Home } from "../storage/home";
import { createSlug, quoteShellWord } from "../system/text";
import {
  describeSkippedProject,
  readLastSyncConfig,
  readSkippedProjects,
  readSyncConfig,
  readSyncState,
  type SyncConfig,
} from "./state";

export function findDispatcher(ctx: Home, project: Project): string | undefined {
  return createSlug(getProjectSettings(ctx, project).dispatcher ?? "") || undefined;
}

/** Returns the name of the project's dispatcher if it is another machine. */
export function findRemoteDispatcher(ctx: Home, project: Project): string | undefined {
  const syncConfig = readSyncConfig(ctx);
  return syncConfig && [findDispatcher(ctx, project)].find((name) => name !== syncConfig.name);
}

export function formatDispatcherHint({ name }: SyncConfig, project: string): string {
  return `mithra config dispatcher ${name} --project ${project}`;
}

/** Returns the reason that this machine may not run the orders of `project`, or undefined if it may. */
export function findDispatcherBlocker(ctx: Home, project: Project): string | undefined {
  // After `sync --off` the other machines still have their projects' orders, and still run them.
  const syncConfig = readLastSyncConfig(ctx);
  const skippedProject = syncConfig?.url && readSkippedProjects(ctx).find(({ name }) => name === project.name);
  if (skippedProject) return describeSkippedProject(skippedProject);
  const dispatcher = syncConfig && findDispatcher(ctx, project);
  if (!syncConfig || dispatcher === syncConfig.name || (!dispatcher && !syncConfig.url)) return undefined;
  const cause = dispatcher
    ? `${dispatcher} runs the orders of ${project.name}`
    : `${project.name} has no dispatcher, which a shared board needs`;
  return `${cause}. To run them here: ${formatDispatcherHint(syncConfig, quoteShellWord(project.name))}`;
}

/** Returns the reason that the board may be stale, or undefined if the last sync succeeded. */
export function findStaleBoardReason(ctx: Home): string | undefined {
  const failure = readSyncConfig(ctx) && readSyncState(ctx).failure;
  return failure && `the last sync failed: ${failure}`;
}
