// One-time grants for key presses in the mod. The mod writes each one as a file that contains the action.
// No command issues one, so forging one requires write access to Mithra's home directory.
import * as z from "zod/mini";
import { getAgentPath } from "../actors/agents";
import type { Context } from "../actors/context";
import { MINUTE_MS } from "../system/clock";
import { MithraError } from "../system/errors";
import { statPath } from "../system/files";
import { encodeFileName, ignoreInvalid, readRecord } from "../system/records";
import { consumeGrant } from "./grants";

const MAX_GRANT_AGE_MS = MINUTE_MS;

const KeyGrantSchema = z.object({ name: z.string(), input: z.record(z.string(), z.unknown()) });

export function getKeyGrantDirectory(ctx: Context): string {
  return getAgentPath(ctx, ctx.actor.key, "key-grants");
}

/** Deletes the grant `grantId` and returns its action. Throws if it is missing, expired or already consumed. */
export function consumeKeyGrant(ctx: Context, grantId: string): z.infer<typeof KeyGrantSchema> {
  const file = `${getKeyGrantDirectory(ctx)}/${encodeFileName(grantId)}.json`;
  const issueTime = statPath(file)?.mtimeMs ?? 0;
  const action = readRecord(file, KeyGrantSchema, ignoreInvalid);
  if (action && consumeGrant({ file }) && ctx.now() - issueTime < MAX_GRANT_AGE_MS) return action;
  throw new MithraError("Cannot run mithra mod act: it has no valid grant. Only a key press of the user issues one.");
}
