// Connects the board to a remote, renames this machine, and disconnects the board.

import type { Context } from "../actors/context";
import { tryRunGit } from "../git/exec";
import { normalizeRemote } from "../projects/register";
import { getProjectFilePath, listProjects, type Project } from "../projects/registry";
import { patchDocument, readDocument } from "../storage/documents";
import { ensureHome, getBoardPath, resolveArgumentPath, withBoardLock } from "../storage/home";
import { MithraError, UsageError } from "../system/errors";
import { isWithin, resolveRealPath } from "../system/files";
import { collapseWhitespace, createSlug } from "../system/text";
import { clearRemoteClaims } from "./claims";
import { readOtherMachines } from "./machines";
import { findDispatcher } from "./ownership";
import { createInvalidRemoteError } from "./remote";
import { readLastSyncConfig, type SyncConfig, writeSyncConfig } from "./state";
import {
  createMachineIdentity,
  requireSyncConfig,
  SYNC_TIMEOUT_SECONDS,
  type SyncResult,
  syncOnce,
  withSyncLock,
} from "./sync";

function parseRemoteAddress(ctx: Context, input: string): string {
  const address = input.trim();
  if (!address || /^-|^\w+::|\p{Cc}/u.test(address) || /^(\w+:\/\/)?([^/]*@)?-/.test(address)) {
    throw new UsageError("A remote is a git address, such as git@github.com:you/board.git, an https one or a path.");
  }
  if (/^[^/]+:/.test(address)) return address;
  const path = resolveArgumentPath(ctx, address);
  if (isWithin(resolveRealPath(path), getBoardPath(ctx))) throw new UsageError("A board can't be its own remote.");
  return path;
}

function parseMachineName(input: string): string {
  const name = createSlug(input);
  if (!name) throw new UsageError("A machine's name needs letters or digits.");
  return name;
}

async function readUserName(ctx: Context): Promise<string> {
  return collapseWhitespace((await tryRunGit(ctx.home, ["config", "user.name"])).out) || ctx.env.USER || "someone";
}

/** Renames this machine to `name`, and updates the `dispatcher` setting of the projects that it dispatches. */
function renameMachine(ctx: Context, syncConfig: SyncConfig, name: string): Promise<void> {
  return withBoardLock(ctx, () => {
    const [id] = [...readOtherMachines(ctx, syncConfig.id)].find(([, other]) => other.name === name) ?? [];
    if (id)
      throw new MithraError(
        `Another machine is called ${name}, so this one is ${syncConfig.name}. Take another name or, if that machine is gone, remove ${getBoardPath(ctx, "machines", id)} first.`,
      );
    for (const project of listProjects(ctx)) {
      if (findDispatcher(ctx, project) === syncConfig.name)
        patchDocument(ctx, getProjectFilePath(project), { dispatcher: name });
    }
    writeSyncConfig(ctx, Object.assign(syncConfig, { name }));
  });
}

/**
 * Connects to `remote`, replacing any earlier one, renames the machine to `name`, and syncs. An invalid remote changes
 * nothing.
 */
export async function connectRemote(
  ctx: Context,
  { remote, name }: { remote?: string; name?: string },
): Promise<SyncResult> {
  const url = remote === undefined ? requireSyncConfig(ctx).url : parseRemoteAddress(ctx, remote);
  const requestedName = name === undefined ? undefined : parseMachineName(name);
  // A project's own remote can still be empty, and is often public.
  const isProjectRemote = (project: Project): boolean =>
    readDocument(ctx, getProjectFilePath(project)).data.remote === normalizeRemote(url);
  if (listProjects(ctx).some(isProjectRemote)) throw createInvalidRemoteError(url);
  ensureHome(ctx);
  return withSyncLock(ctx, SYNC_TIMEOUT_SECONDS, async () => {
    const previousConfig = readLastSyncConfig(ctx);
    const syncConfig = {
      ...(previousConfig ?? { ...createMachineIdentity(ctx), ...(requestedName && { name: requestedName }) }),
      who: await readUserName(ctx),
      url,
    };
    const firstResult = await syncOnce(ctx, syncConfig, SYNC_TIMEOUT_SECONDS);
    if (!requestedName || requestedName === syncConfig.name) return firstResult;
    await renameMachine(ctx, syncConfig, requestedName);
    return {
      received: firstResult.received + (await syncOnce(ctx, syncConfig, SYNC_TIMEOUT_SECONDS)).received,
      sent: true,
    };
  });
}

/**
 * Disconnects without changing the board. The machine name is saved for a reconnection, and its published claims
 * expire.
 */
export function disconnectRemote(ctx: Context): Promise<void> {
  return withSyncLock(ctx, SYNC_TIMEOUT_SECONDS, () =>
    withBoardLock(ctx, () => {
      writeSyncConfig(ctx, { ...requireSyncConfig(ctx), url: "" }, "last-link");
      writeSyncConfig(ctx, undefined);
      clearRemoteClaims(ctx);
    }),
  );
}
