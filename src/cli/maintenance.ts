import type { Command } from "commander";
import { type Context, createContext, USER_ACTOR } from "../actors/context";
import {
  checkSettingScope,
  configureSetting,
  getEffectiveSettings,
  resolveMailSetting,
  resolveSetting,
} from "../operations/configure";
import { listProjects } from "../projects/registry";
import { formatTimeAgo } from "../system/clock";
import { formatList, joinLines } from "../system/text";
import { defineCommand } from "./command";

function formatSettingValue(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") : typeof value === "object" ? JSON.stringify(value) : `${value ?? ""}`;
}

/** Returns a context that does not read the agent records, so that `doctor` starts even if they are corrupt. */
function createRepairContext(): Context {
  return process.env.MITHRA_RUN ? createContext() : createContext({ actor: USER_ACTOR });
}

export function registerCommands(program: Command): void {
  defineCommand<{ unset?: boolean; global?: boolean }>(
    program,
    "config [key] [value...]",
    "Show or change settings",
    async ({ ctx, args: [rawKey, ...words], options, maybeProject }) => {
      checkSettingScope(rawKey, options);
      const currentProject = options.global ? undefined : await maybeProject();
      if (rawKey === undefined) {
        const { values, problems } = getEffectiveSettings(ctx, currentProject);
        const settingLines = Object.entries(values).flatMap(([key, value]) =>
          formatSettingValue(value) ? `${key}: ${formatSettingValue(value)}` : [],
        );
        return {
          json: values,
          text: joinLines(
            settingLines,
            `Not set: ${Object.keys(values)
              .filter((key) => !formatSettingValue(values[key]))
              .join(", ")}`,
            problems,
          ),
        };
      }
      const isUpdate = words.length > 0 || options.unset;
      if (/^mail\./i.test(rawKey)) {
        const change = isUpdate ? { to: options.unset ? undefined : words.join(" ") } : undefined;
        const mailValue = await resolveMailSetting(ctx, rawKey.slice("mail.".length), change);
        return {
          json: mailValue,
          text: isUpdate
            ? `${rawKey} (this machine): ${formatSettingValue(mailValue) || "not set"}`
            : formatSettingValue(mailValue),
        };
      }
      const { key, project } = resolveSetting(rawKey, currentProject);
      if (!isUpdate) {
        const value = getEffectiveSettings(ctx, project).values[key];
        return { json: value, text: formatSettingValue(value) };
      }
      const { value, notes } = await configureSetting(ctx, project, key, options.unset ? undefined : words.join(" "));
      const valueText = formatSettingValue(value)
        ? `${formatSettingValue(value)}${options.unset ? " (the default)" : ""}`
        : "not set";
      return { json: value, text: joinLines(`${key} (${project?.name ?? "this machine"}): ${valueText}`, notes) };
    },
  )
    .option("--unset", "reset the setting to its default")
    .option("--global", "use the machine setting, not the project setting of the same name");

  program.command("notify", { hidden: true }).action(async () => {
    await (await import("../notifications/send")).sendPendingNotifications(createRepairContext());
  });

  defineCommand(
    program,
    "doctor",
    "Diagnose problems and repair recoverable state",
    async ({ ctx }) => {
      const diagnoses = await (await import("./doctor/diagnose")).runDiagnostics(ctx);
      const failed = diagnoses.some(({ level }) => level === "problem");
      return {
        json: { ok: !failed, checks: diagnoses },
        text: joinLines(
          diagnoses.map(({ level, message }) => `${level}: ${message}`),
          !failed && "No problems.",
        ),
        failed,
      };
    },
    createRepairContext,
  );

  defineCommand<{ dryRun?: boolean; force?: boolean }>(
    program,
    "tidy",
    "Remove finished worktrees",
    async ({ ctx, options, maybeProject }) => {
      const { pruneWorktrees } = await import("../operations/prune-worktrees");
      const currentProject = await maybeProject();
      const results = [];
      for (const project of currentProject ? [currentProject] : listProjects(ctx))
        results.push(...(await pruneWorktrees(ctx, project, options)));
      const actionLabel = options.dryRun ? "Would remove" : "Removed";
      const lines = results.map(({ checkout, kept: skipReason, strays: uncommittedPaths, lastUsed }) =>
        skipReason
          ? `Kept ${checkout}${lastUsed ? ` (last used ${formatTimeAgo(lastUsed, ctx.now())})` : ""}: ${skipReason}`
          : `${actionLabel} ${checkout}${uncommittedPaths.length ? `, with ${formatList(uncommittedPaths, 8)}` : ""}`,
      );
      return { json: results, text: joinLines(lines) || "There are no worktrees to tidy." };
    },
  )
    .option("--dry-run", "only list the worktrees that would be removed")
    .option("--force", "include worktrees with uncommitted files, but never with unlanded commits");
}
