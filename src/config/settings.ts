// Reads the settings of the machine (config.md) and of a project (project.md), and reports invalid values.
import { join } from "node:path";
import { getProjectFilePath, type Project } from "../projects/registry";
import { type Document, readDocument } from "../storage/documents";
import type { Home } from "../storage/home";
import { InvalidPendingSettings, readPendingSettings } from "../storage/pending-settings";
import { computePendingSettings, describePendingSettings, excludePendingSettings } from "./pending";
import { MACHINE_SETTINGS, PROJECT_SETTINGS, type Setting, type SettingsSchema, type SettingValues } from "./schema";

export type MachineSettings = SettingValues<typeof MACHINE_SETTINGS>;
export type ProjectSettings = SettingValues<typeof PROJECT_SETTINGS> & {
  /** The error that made the `red` and `yellow` lists unreadable. While it is set, every path and command is red. */
  zoneListError?: string;
  /** The reason why `delivery` may differ from the user's choice. While it is set, no work is merged or pushed. */
  deliveryBlocker?: string;
};

export interface ParsedSettings<T> {
  values: T;
  problems: string[];
}

export function getConfigPath({ home }: Home): string {
  return join(home, "config.md");
}

/** Returns the key of `schema` that matches `rawKey`, ignoring case and separators. */
export function findSettingKey(schema: SettingsSchema, rawKey: string): string | undefined {
  const normalizedKey = rawKey.toLowerCase().replace(/[-_ ]/g, "");
  return Object.keys(schema).find((key) => key.toLowerCase() === normalizedKey);
}

const IDENTITY_KEYS = ["id", "formerly", "remote", "root"];

function parseSettings<T extends SettingsSchema>(
  { data, problem }: Document,
  file: string,
  schema: T,
): ParsedSettings<SettingValues<T>> {
  const problems = problem ? [problem] : [];
  const values = Object.fromEntries(Object.entries(schema).map(([key, setting]) => [key, setting.initial]));
  for (const [rawKey, raw] of Object.entries(data)) {
    if (raw === null || (schema === (PROJECT_SETTINGS as SettingsSchema) && IDENTITY_KEYS.includes(rawKey))) continue;
    const key = findSettingKey(schema, rawKey);
    const setting: Setting<unknown> | undefined = key ? schema[key] : undefined;
    const value = setting?.read(raw);
    if (key && value !== undefined) values[key] = value;
    else
      problems.push(`${file}: ${setting ? `${rawKey} must be ${setting.expects}` : `${rawKey} is not a setting here`}`);
  }
  return { values: values as SettingValues<T>, problems };
}

export function readMachineSettings(ctx: Home): ParsedSettings<MachineSettings> {
  return parseSettings(readDocument(ctx, getConfigPath(ctx)), getConfigPath(ctx), MACHINE_SETTINGS);
}

/** Added to a `red` list that cannot be read. */
const ALL_PATHS_AND_COMMANDS = ["**", "* *"];

/** Returns the effective settings of `project`. */
export function readProjectSettings(ctx: Home, project: Project): ParsedSettings<ProjectSettings> {
  const { values, problems } = readAcceptedSettings(ctx, project);
  const red = values.zoneListError ? [...values.red, ...ALL_PATHS_AND_COMMANDS] : values.red;
  return { values: { ...values, red }, problems };
}

/** Returns the settings of `project` without the changes from other machines that are not accepted yet. */
function readAcceptedSettings(ctx: Home, project: Project): ParsedSettings<ProjectSettings> {
  const file = getProjectFilePath(project);
  const document = readDocument(ctx, file);
  const { values, problems } = parseSettings(document, file, PROJECT_SETTINGS);
  try {
    const accepted = excludePendingSettings(values, readPendingSettings(ctx, project.id));
    const zoneListError = problems.length ? findSettingError(document, file, ["red", "yellow"]) : undefined;
    const deliveryError = problems.length ? findSettingError(document, file, ["delivery"]) : undefined;
    const deliveryBlocker =
      accepted.delivery === values.delivery
        ? deliveryError
        : `another machine set delivery to ${values.delivery}, which is not accepted here (mithra sync --accept)`;
    const errors = { ...(zoneListError && { zoneListError }), ...(deliveryBlocker && { deliveryBlocker }) };
    return { values: { ...accepted, ...errors }, problems };
  } catch (error) {
    if (!(error instanceof InvalidPendingSettings)) throw error;
    // Any value may have come from another machine, which may also have removed entries from the zone lists.
    const accepted = excludePendingSettings(values, computePendingSettings(parseProjectSettings({}), values));
    const errors = { zoneListError: error.message, deliveryBlocker: error.message };
    return { values: { ...accepted, ...errors }, problems: [error.message, ...problems] };
  }
}

/** Returns the first error that makes one of the project settings `keys` unreadable. */
function findSettingError({ data, problem }: Document, file: string, keys: string[]): string | undefined {
  const entries = Object.entries(data).filter(([key]) => keys.includes(findSettingKey(PROJECT_SETTINGS, key) ?? ""));
  return parseSettings({ data: Object.fromEntries(entries), problem }, file, PROJECT_SETTINGS).problems[0];
}

/** Parses the front matter of a project.md, including pending settings. */
export function parseProjectSettings(data: Document["data"]): ProjectSettings {
  return parseSettings({ data }, "project.md", PROJECT_SETTINGS).values;
}

/** Returns one line for each setting that accepting would change. */
export function describeProjectPendingSettings(ctx: Home, project: Project): string[] {
  const stored = parseProjectSettings(readDocument(ctx, getProjectFilePath(project)).data);
  return describePendingSettings(computePendingSettings(readAcceptedSettings(ctx, project).values, stored));
}

export function getMachineSettings(ctx: Home): MachineSettings {
  return readMachineSettings(ctx).values;
}

/** Returns the effective settings without inferred commands. `getProjectCommands` adds those. */
export function getProjectSettings(ctx: Home, project: Project): ProjectSettings {
  return readProjectSettings(ctx, project).values;
}

/** The project's `sandbox` setting overrides the machine's. */
export function isSandboxEnabled(ctx: Home, project: Project): boolean {
  return getProjectSettings(ctx, project).sandbox ?? getMachineSettings(ctx).sandbox;
}
