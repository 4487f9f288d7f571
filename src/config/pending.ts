// Commands and relaxed restrictions that another machine wrote to project.md. They have no effect until they are accepted.

import type { Home } from "../storage/home";
import {
  getAcceptedValue,
  getPendingSettingsPath,
  type PendingSettings,
  readPendingSettings,
} from "../storage/pending-settings";
import { removePath } from "../system/files";
import { writeRecord } from "../system/records";
import { PROJECT_SETTINGS, type SettingValues } from "./schema";

type Settings = SettingValues<typeof PROJECT_SETTINGS>;

/** Any change needs accepting. `defaultBranch` selects the code that `setup` runs outside the sandbox. */
const COMMAND_KEYS = ["test", "setup", "build", "typecheck", "lint", "deploy", "defaultBranch"] as const;
/** An added entry needs accepting. */
const ALLOWLIST_KEYS = ["green", "allow", "hosts", "ports", "readable"] as const;
/** A removed entry needs accepting. */
const DENYLIST_KEYS = ["red", "yellow"] as const;

/** Returns the settings that apply on this machine: `stored` without the changes in `pending`. */
export function excludePendingSettings(stored: Settings, pending: PendingSettings | undefined): Settings {
  if (!pending) return stored;
  const values = { ...stored };
  const listPending = (key: string): string[] => pending[key]?.came ?? [];
  for (const key of COMMAND_KEYS) values[key] = getAcceptedValue(pending, key, stored[key]);
  for (const key of ALLOWLIST_KEYS) values[key] = stored[key].filter((entry) => !listPending(key).includes(entry));
  for (const key of DENYLIST_KEYS) values[key] = [...new Set([...stored[key], ...listPending(key)])];
  const delivery = getAcceptedValue(pending, "delivery", stored.delivery);
  values.delivery = PROJECT_SETTINGS.delivery.read(delivery) ?? "branch";
  if (listPending("supervisor").length) values.supervisor = false;
  if (listPending("sandbox").includes(`${stored.sandbox ?? ""}`))
    values.sandbox = pending.sandbox?.instead ? true : undefined;
  return values;
}

/** Returns the changes from `current` to `next` that need accepting. */
export function computePendingSettings(current: Settings, next: Settings): PendingSettings {
  const pending: PendingSettings = {};
  const addChange = (key: string, came: string[], instead?: string): void => {
    if (came.length) pending[key] = { came, instead };
  };
  const subtractList = (list: string[], excluded: string[]): string[] =>
    list.filter((entry) => !excluded.includes(entry));
  for (const key of COMMAND_KEYS) addChange(key, subtractList([next[key] ?? ""], [current[key] ?? ""]), current[key]);
  for (const key of ALLOWLIST_KEYS) addChange(key, subtractList(next[key], current[key]));
  for (const key of DENYLIST_KEYS) addChange(key, subtractList(current[key], next[key]));
  addChange("delivery", subtractList([next.delivery], [current.delivery]), current.delivery);
  addChange("supervisor", next.supervisor && !current.supervisor ? ["true"] : []);
  if (current.sandbox !== false && next.sandbox !== true && next.sandbox !== current.sandbox)
    addChange("sandbox", [`${next.sandbox ?? ""}`], current.sandbox?.toString());
  return pending;
}

/** Returns one line for each setting in `pending`. */
export function describePendingSettings(pending: PendingSettings): string[] {
  const quoteValues = (values: string[]): string => values.map((value) => JSON.stringify(value)).join(", ");
  const isOneOf = (key: string, keys: readonly string[]): boolean => keys.includes(key);
  return Object.entries(pending).map(([key, { came: values }]) => {
    if (isOneOf(key, ALLOWLIST_KEYS)) return `${key} gains ${quoteValues(values)}`;
    if (isOneOf(key, DENYLIST_KEYS)) return `${key} loses ${quoteValues(values)}`;
    return values[0] ? `${key} becomes ${quoteValues(values)}` : `${key} is no longer set`;
  });
}

/** Accepts the setting `key`, or all settings if it is omitted. The caller must hold the board lock. */
export function acceptPendingSettings(ctx: Home, projectId: string, key?: string): void {
  const entries = key ? Object.entries(readPendingSettings(ctx, projectId) ?? {}) : [];
  const remaining = entries.filter(([name]) => name !== key);
  if (remaining.length) writeRecord(getPendingSettingsPath(ctx, projectId), Object.fromEntries(remaining));
  else removePath(getPendingSettingsPath(ctx, projectId));
}
