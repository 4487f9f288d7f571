// Reports the state of a shared board without contacting the remote, and accepts pending settings.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { acceptPendingSettings } from "../config/pending";
import { describeProjectPendingSettings } from "../config/settings";
import { redactCredentials } from "../git/remote-errors";
import { getQueueSummary } from "../orders/summary";
import { listProjects, type Project } from "../projects/registry";
import { type Home, withBoardLock } from "../storage/home";
import { formatTimeAgo } from "../system/clock";
import { MithraError } from "../system/errors";
import { formatList, hashTexts, quoteShellWord } from "../system/text";
import { readOtherMachines } from "./machines";
import { findDispatcher, formatDispatcherHint } from "./ownership";
import { readNotices, readSyncConfig, readSyncState, type SyncConfig } from "./state";

const MAX_LISTED_COMMANDS = 5;

function hasRunnableOrders(ctx: Home, project: Project): boolean {
  return getQueueSummary(ctx, project).runnable > 0;
}

/**
 * Returns a line about the `projects` that have no dispatcher, with the full command for those that have runnable
 * orders.
 */
export function describeProjectsWithoutDispatcher(
  ctx: Home,
  syncConfig: SyncConfig,
  projects: Project[] = listProjects(ctx),
): string | undefined {
  const machines = [syncConfig.name, ...[...readOtherMachines(ctx, syncConfig.id).values()].map(({ name }) => name)];
  const unassigned = projects.filter((project) => !machines.includes(findDispatcher(ctx, project) ?? ""));
  if (!unassigned.length) return undefined;
  const names = unassigned.map((project) => {
    const dispatcher = findDispatcher(ctx, project);
    return dispatcher ? `${project.name} (no machine is called ${dispatcher})` : project.name;
  });
  const withRunnableOrders = unassigned.filter((project) => hasRunnableOrders(ctx, project));
  const quotedNames = (unassigned.length === 1 ? unassigned : withRunnableOrders)
    .slice(0, MAX_LISTED_COMMANDS)
    .map(({ name }) => quoteShellWord(name));
  const commands = (quotedNames.length ? quotedNames : ["<name>"])
    .map((name) => formatDispatcherHint(syncConfig, name))
    .join("; ");
  const runnableClause = withRunnableOrders.length
    ? `, and approved orders wait in ${formatList(
        withRunnableOrders.map(({ name }) => name),
        10,
      )}`
    : "";
  return `No machine is the dispatcher of ${formatList(names, 50)}, so nothing runs unattended there${runnableClause}. To make it this one: ${commands}`;
}

/** Returns the line of `describeProjectsWithoutDispatcher` for only the projects that have runnable orders. */
export function describeOrdersWithoutDispatcher(ctx: Home, syncConfig: SyncConfig): string | undefined {
  return describeProjectsWithoutDispatcher(
    ctx,
    syncConfig,
    listProjects(ctx).filter((project) => hasRunnableOrders(ctx, project)),
  );
}

/** Returns a hash that binds an acceptance to the displayed `changes`, since a background sync can add more. */
function getAcceptanceCode(changes: string[]): string {
  return hashTexts(changes.join("\n")).slice(0, 10);
}

/**
 * Returns the pending settings of `project` and the command that accepts them. It is never truncated, because the user
 * accepts all of them.
 */
function describePendingChanges(ctx: Home, project: Project): string | undefined {
  const changes = describeProjectPendingSettings(ctx, project);
  if (!changes.length) return undefined;
  const command = `mithra sync --accept ${getAcceptanceCode(changes)} --project ${quoteShellWord(project.name)}`;
  return `Settings of ${project.name} from another machine are not yet accepted on this machine: ${changes.join("; ")}. To accept them: ${command}`;
}

export function describeAllPendingSettings(ctx: Home): string[] {
  return listProjects(ctx).flatMap((project) => describePendingChanges(ctx, project) ?? []);
}

/** Accepts the pending settings of `project`, and returns their descriptions. Throws if `code` is stale. */
export function acceptSettings(ctx: Context, project: Project, code?: string): Promise<string[]> {
  assertNotWorker(ctx, "accept settings");
  assertProjectAccess(ctx, project);
  return withBoardLock(ctx, () => {
    const changes = describeProjectPendingSettings(ctx, project);
    if (changes.length && code && code !== getAcceptanceCode(changes))
      throw new MithraError(
        `--accept ${code} does not match the pending settings of ${project.name}: they changed after that code was printed. ${describePendingChanges(ctx, project)}`,
      );
    acceptPendingSettings(ctx, project.id);
    return changes;
  });
}

export interface SyncStatus {
  failure?: string;
  /** Messages about merge results, newest first. */
  notices: string[];
  /** Settings from another machine, which take effect when the user accepts them. */
  unaccepted: string[];
}

export function getSyncStatus(ctx: Context): SyncStatus {
  const { succeeded, failure } = readSyncConfig(ctx) ? readSyncState(ctx) : {};
  const lastSyncSentence = succeeded ? ` It was last synced ${formatTimeAgo(succeeded, ctx.now())}.` : "";
  return {
    failure:
      failure && `This board may be out of date.${lastSyncSentence} The last try failed: ${redactCredentials(failure)}`,
    notices: readNotices(ctx).reverse(),
    unaccepted: describeAllPendingSettings(ctx),
  };
}
