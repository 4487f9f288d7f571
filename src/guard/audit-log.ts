// The log of prompted and denied calls. It stores no arguments, because secrets cannot be redacted reliably.
import { appendFileSync, renameSync } from "node:fs";
import * as z from "zod/mini";
import type { Context } from "../actors/context";
import { getStatePath, type Home } from "../storage/home";
import { formatTimestamp } from "../system/clock";
import { statPath } from "../system/files";
import { readLog } from "../system/records";
import { truncateText } from "../system/text";
import type { ToolCallAnalysis } from "./analyze";
import type { Decision, ToolCall } from "./types";

const MAX_LOG_BYTES = 256_000;

const AuditEntrySchema = z.object({
  at: z.string(),
  agent: z.string(),
  project: z.optional(z.string()),
  tool: z.string(),
  permission: z.string(),
  rule: z.string(),
  /** The finding's description, or the path of the file. */
  what: z.optional(z.string()),
});
export type AuditEntry = z.infer<typeof AuditEntrySchema>;

export function writeAuditEntry(
  ctx: Context,
  { tool }: ToolCall,
  { permission = "deny", rule = "" }: Decision,
  { project, findings, changes }: ToolCallAnalysis,
): void {
  const file = getStatePath(ctx, "guard.jsonl");
  const description = findings.find((finding) => finding.rule === rule)?.why ?? changes[0]?.path;
  const entry: AuditEntry = {
    at: formatTimestamp(ctx.now()),
    agent: ctx.actor.key,
    project: project?.name,
    tool,
    permission,
    rule,
    what: description && truncateText(description, 200),
  };
  try {
    if ((statPath(file)?.size ?? 0) > MAX_LOG_BYTES) renameSync(file, `${file}.old`);
    appendFileSync(file, `${JSON.stringify(entry)}\n`);
  } catch {
    // A failure to write the log must not change the decision.
  }
}

/** Returns the entries, oldest first. */
export function readAuditLog(ctx: Home): AuditEntry[] {
  return ["guard.jsonl.old", "guard.jsonl"].flatMap((name) => readLog(getStatePath(ctx, name), AuditEntrySchema));
}
