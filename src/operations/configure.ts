// Reads and changes settings, with the validation and side effects that the settings schema does not cover.

import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { getProjectCommands } from "../config/infer-commands";
import { findMailKey, MAIL_SETTING_DESCRIPTION } from "../config/mail";
import { acceptPendingSettings } from "../config/pending";
import { MACHINE_SETTINGS, PROJECT_SETTINGS, type SettingsSchema } from "../config/schema";
import {
  findSettingKey,
  getConfigPath,
  getMachineSettings,
  getProjectSettings,
  isSandboxEnabled,
  readMachineSettings,
  readProjectSettings,
} from "../config/settings";
import { getApprovalPath } from "../guard/approvals";
import { getProjectFilePath, type Project } from "../projects/registry";
import { findUnsatisfiableLimit } from "../runs/budget";
import { patchDocument, readDocument } from "../storage/documents";
import { withBoardLock } from "../storage/home";
import { MithraError, UsageError } from "../system/errors";
import { writeAtomic } from "../system/files";
import { splitList } from "../system/globs";
import { compactTexts } from "../system/text";
import { recordHeartbeat } from "../team/heartbeat";
import { RULES } from "../zones/policy";

/** Throws if the option `--project` was given for a setting that applies to every project. */
export function checkSettingScope(input: string | undefined, options: { project?: string; global?: boolean }): void {
  if (options.project === undefined) return;
  if (options.global) throw new UsageError("--project and --global exclude each other.");
  const key = input?.split(".")[0] ?? "";
  const machineKey = !findSettingKey(PROJECT_SETTINGS, key) && findSettingKey(MACHINE_SETTINGS, key);
  if (machineKey) {
    throw new UsageError(
      `${machineKey} is a machine setting and applies to every project. Run the command without --project.`,
    );
  }
}

/** Returns the effective value of every setting, and the errors from reading the settings files. */
export function getEffectiveSettings(
  ctx: Context,
  project: Project | undefined,
): { values: Record<string, unknown>; problems: string[] } {
  const machine = readMachineSettings(ctx);
  if (!project) return machine;
  const projectSettings = readProjectSettings(ctx, project);
  const allow = [...new Set([...machine.values.allow, ...projectSettings.values.allow])];
  return {
    values: {
      ...projectSettings.values,
      ...getProjectCommands(ctx, project),
      ...machine.values,
      allow,
      sandbox: isSandboxEnabled(ctx, project),
    },
    problems: [...projectSettings.problems, ...machine.problems],
  };
}

/** Returns the canonical key for `input`, with `project` if it is a project setting. */
export function resolveSetting(input: string, project: Project | undefined): { key: string; project?: Project } {
  const projectKey = findSettingKey(PROJECT_SETTINGS, input);
  const machineKey = findSettingKey(MACHINE_SETTINGS, input);
  if (projectKey && project) return { key: projectKey, project };
  if (machineKey) return { key: machineKey };
  if (projectKey)
    throw new MithraError(`${projectKey} is a project's setting. Go into its repository, or add --project.`);
  throw new UsageError(
    `There is no setting ${input}. There are: ${Object.keys({ ...PROJECT_SETTINGS, ...MACHINE_SETTINGS }).join(", ")}.`,
  );
}

/**
 * Sets `key` for `project` or, without a project, for the machine. An undefined value restores the default.
 * If `valueOrUpdater` is a function, it is called under the board lock to compute the value from the current one.
 */
export async function changeSetting(
  ctx: Context,
  project: Project | undefined,
  key: string,
  valueOrUpdater: unknown,
): Promise<void> {
  assertNotWorker(ctx, "change settings");
  if (project) assertProjectAccess(ctx, project);
  const setting = ((project ? PROJECT_SETTINGS : MACHINE_SETTINGS) as SettingsSchema)[key];
  await withBoardLock(ctx, () => {
    const rawValue = typeof valueOrUpdater === "function" ? valueOrUpdater() : valueOrUpdater;
    const value = rawValue === undefined ? undefined : setting?.read(rawValue);
    if (rawValue !== undefined && value === undefined) throw new UsageError(`${key} must be ${setting?.expects}.`);
    patchDocument(ctx, project ? getProjectFilePath(project) : getConfigPath(ctx), { [key]: value });
    if (project) acceptPendingSettings(ctx, project.id, key);
  });
}

/** Returns one key of the `mail` setting, such as `host`. With `change`, sets it first; an undefined `change.to` removes it. */
export async function resolveMailSetting(
  ctx: Context,
  input: string,
  change?: { to: string | undefined },
): Promise<unknown> {
  const mailKey = findMailKey(input);
  if (!mailKey) throw new UsageError(`mail must be ${MAIL_SETTING_DESCRIPTION}.`);
  const getUpdatedMail = (): object | undefined => {
    // Reads the raw document, so that invalid entries are preserved.
    const [, storedMail] =
      Object.entries(readDocument(ctx, getConfigPath(ctx)).data).find(([key]) => /^mail$/i.test(key)) ?? [];
    const otherEntries = Object.entries(typeof storedMail === "object" ? (storedMail ?? {}) : {}).filter(
      ([key]) => findMailKey(key) !== mailKey,
    );
    const entries = change?.to === undefined ? otherEntries : [...otherEntries, [mailKey, change.to]];
    return entries.length ? Object.fromEntries(entries) : undefined;
  };
  if (change) await changeSetting(ctx, undefined, "mail", getUpdatedMail);
  return readMachineSettings(ctx).values.mail?.[mailKey];
}

function describePortLimit(ports: string[]): string | undefined {
  if (process.platform !== "darwin")
    return ports.includes("all") ? "all applies only on macOS. On Linux, list the port numbers." : undefined;
  if (ports.includes("all"))
    return "Workers and checks can reach every local port, and accept connections from other machines.";
  return ports.length
    ? "The macOS sandbox can't open single ports. To open every local port: mithra config ports all"
    : undefined;
}

/** Sets `key` to `input`, or to its default if `input` is undefined. Returns the effective value and any warnings. */
export async function configureSetting(
  ctx: Context,
  project: Project | undefined,
  key: string,
  input: string | undefined,
): Promise<{ value: unknown; notes: string[] }> {
  if (key === "allow" && input) validateRuleNames(splitList(input));
  await changeSetting(ctx, project, key, input);
  const machine = getMachineSettings(ctx);
  if (key === "notify") {
    const { applyNotifySetting } = await import("../notifications/send");
    return { value: machine.notify, notes: compactTexts(await applyNotifySetting(ctx)) };
  }
  if (key === "allow" && project) {
    const globalRules = machine.allow.join(", ");
    const note =
      globalRules &&
      `Still allowed for all sessions: ${globalRules}. To undo that: mithra config allow --unset --global`;
    return { value: getProjectSettings(ctx, project).allow, notes: compactTexts(note) };
  }
  if (key === "ports" && project) {
    const { ports } = getProjectSettings(ctx, project);
    return { value: ports, notes: compactTexts(describePortLimit(ports)) };
  }
  const unsatisfiableLimit = !project && findUnsatisfiableLimit(machine);
  return {
    value: getEffectiveSettings(ctx, project).values[key],
    notes: compactTexts(unsatisfiableLimit && `No order can run unattended: ${unsatisfiableLimit}`),
  };
}

function validateRuleNames(rules: string[]): void {
  const unknown = rules.find((rule) => !Object.hasOwn(RULES, rule));
  if (unknown) throw new UsageError(`There is no rule ${unknown}. There are: ${Object.keys(RULES).join(", ")}.`);
}

/** Allows `rules` in `scope`: the current session, a project's sessions, or all sessions. */
export async function allowRules(ctx: Context, rules: string[], scope: "session" | "global" | Project): Promise<void> {
  assertNotWorker(ctx, "allow a rule");
  validateRuleNames(rules);
  if (scope !== "session") {
    const project = scope === "global" ? undefined : scope;
    const getAllowedRules = (): string[] => [
      ...new Set([...(project ? getProjectSettings(ctx, project) : getMachineSettings(ctx)).allow, ...rules]),
    ];
    return changeSetting(ctx, project, "allow", getAllowedRules);
  }
  if (ctx.actor.kind !== "session")
    throw new MithraError("This is not a session. Add --always for this project's sessions, or --global for all.");
  recordHeartbeat(ctx);
  for (const rule of rules) writeAtomic(getApprovalPath(ctx, rule), "");
}
