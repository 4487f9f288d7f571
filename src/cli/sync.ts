import { type Command, Option } from "commander";
import { redactCredentials } from "../git/remote-errors";
import { connectRemote, disconnectRemote } from "../sync/connect";
import { consumeNotices, describeSkippedProject, readSkippedProjects } from "../sync/state";
import {
  acceptSettings,
  describeAllPendingSettings,
  describeOrdersWithoutDispatcher,
  describeProjectsWithoutDispatcher,
} from "../sync/status";
import { requireSyncConfig, syncBoard } from "../sync/sync";
import { UsageError } from "../system/errors";
import { compactTexts, formatCount, joinLines } from "../system/text";
import { defineCommand } from "./command";

interface SyncOptions {
  name?: string;
  accept?: string | true;
  off?: boolean;
  background?: boolean;
}

export function registerCommands(program: Command): void {
  defineCommand<SyncOptions>(
    program,
    "sync [remote]",
    "Share the board with other machines through a git remote",
    async ({ ctx, args: [remote], options, project }) => {
      const { name, accept, off } = options;
      const shouldConnect = remote !== undefined || name !== undefined;
      if ([shouldConnect, accept, off].filter(Boolean).length > 1)
        throw new UsageError("--accept and --off cannot be combined with each other, a remote or --name.");
      if (accept) {
        const targetProject = await project();
        const accepted = await acceptSettings(ctx, targetProject, accept === true ? undefined : accept);
        const text = accepted.length
          ? `Accepted for ${targetProject.name}: ${accepted.join("; ")}.`
          : `${targetProject.name} has no pending settings.`;
        return { json: { project: targetProject.name, accepted }, text };
      }
      if (off) {
        await disconnectRemote(ctx);
        return {
          json: null,
          text: "This board is no longer shared. Projects with another dispatcher still don't run here.",
        };
      }
      const { received, sent } = await (shouldConnect ? connectRemote(ctx, { remote, name }) : syncBoard(ctx));
      if (options.background) return undefined;
      const syncConfig = requireSyncConfig(ctx);
      const notes = compactTexts(
        readSkippedProjects(ctx).map(describeSkippedProject),
        consumeNotices(ctx),
        describeAllPendingSettings(ctx),
        shouldConnect
          ? describeProjectsWithoutDispatcher(ctx, syncConfig)
          : describeOrdersWithoutDispatcher(ctx, syncConfig),
      );
      const transfers = [received && `${formatCount(received, "file")} received`, sent && "changes sent"].filter(
        Boolean,
      );
      const redactedUrl = redactCredentials(syncConfig.url);
      return {
        json: { remote: redactedUrl, machine: syncConfig.name, received, sent, notes },
        text: joinLines(
          `Synced with ${redactedUrl} as ${syncConfig.name}: ${transfers.join(", ") || "nothing new"}.`,
          notes,
        ),
      };
    },
  )
    .option("--name <name>", "the name of this machine")
    .option("--accept [code]", "activate a project's pending settings from other machines")
    .option("--off", "stop syncing; the local board is unchanged")
    .addOption(new Option("--background", "leave notices for the next briefing").hideHelp());
}
