// The record of project settings that another machine changed and that this machine has not accepted yet.
import * as z from "zod/mini";
import { MithraError } from "../system/errors";
import { encodeFileName, readRecord } from "../system/records";
import { getStatePath, type Home } from "./home";

/**
 * Maps each setting to its remote change: `came` lists new values, added entries or removed entries, and `instead` is
 * the value that applies until then. Recording only the change lets local edits to project.md take effect immediately.
 */
const PendingSettingsSchema = z.record(
  z.string(),
  z.object({ came: z.array(z.string()), instead: z.optional(z.string()) }),
);
export type PendingSettings = z.infer<typeof PendingSettingsSchema>;

export function getPendingSettingsPath(ctx: Home, projectId: string): string {
  return getStatePath(ctx, "unaccepted", `${encodeFileName(projectId)}.json`);
}

/** Thrown for an invalid record. Deleting it would accept unreviewed settings, so the message names another fix. */
export class InvalidPendingSettings extends MithraError {}

export function readPendingSettings(ctx: Home, projectId: string): PendingSettings | undefined {
  return readRecord(getPendingSettingsPath(ctx, projectId), PendingSettingsSchema, ({ description }) => {
    throw new InvalidPendingSettings(
      `${description}. Review project.md, then run in the project: mithra sync --accept`,
    );
  });
}

/** Returns the value of the string setting `key` that applies on this machine, given its `storedValue` in project.md. */
export function getAcceptedValue(
  pending: PendingSettings | undefined,
  key: string,
  storedValue: string | undefined,
): string | undefined {
  return pending?.[key]?.came.includes(storedValue ?? "") ? pending[key].instead : storedValue;
}
