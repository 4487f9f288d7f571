// Records the user's approvals. Claude Code reports no prompt answer to hooks, so a prompted call that ran counts as approved.
import * as z from "zod/mini";
import { getAgentPath } from "../actors/agents";
import type { Context } from "../actors/context";
import { getMachineSettings, getProjectSettings } from "../config/settings";
import type { Project } from "../projects/registry";
import { listDirectory, removePath, statPath, writeAtomic } from "../system/files";
import { encodeFileName, ignoreInvalid, readRecord, writeRecord } from "../system/records";
import type { Finding } from "../zones/classify";
import { APPROVAL_SCOPES } from "./prompt-choices";

/** Returns the file name of an approval. The subject is hashed, because a command can contain a password. */
function getApprovalToken({ rule, subject }: Finding): string {
  const { createHash } = require("node:crypto") as typeof import("node:crypto");
  return `${rule}-${createHash("sha256").update(subject).digest("hex")}`;
}

export function getApprovalPath(ctx: Context, token: string): string {
  return getAgentPath(ctx, ctx.actor.key, "allowed", token);
}

const RETRY_WINDOW_MS = 10 * 60_000;

/** Returns whether a setting or an approval allows `finding`. Applies to sessions only, never to workers. */
export function isFindingAllowed(ctx: Context, project: Project | undefined, finding: Finding): boolean {
  const allowedRules = [...getMachineSettings(ctx).allow, ...(project ? getProjectSettings(ctx, project).allow : [])];
  if (finding.rule !== "project" && allowedRules.includes(finding.rule)) return true;
  const approvedTokens = listDirectory(getApprovalPath(ctx, ""));
  if (approvedTokens.includes(finding.rule)) return true;
  const approvedAt = approvedTokens.length
    ? statPath(getApprovalPath(ctx, getApprovalToken(finding)))?.mtimeMs
    : undefined;
  if (approvedAt === undefined) return false;
  return finding.zone === "yellow" || Boolean(finding.isUseOnly) || Date.now() - approvedAt < RETRY_WINDOW_MS;
}

function getPromptPath(ctx: Context, callId: string): string {
  return getAgentPath(ctx, ctx.actor.key, "asked", encodeFileName(callId));
}

const PromptSchema = z.object({
  /** The approvals that a yes in Claude Code's own prompt records. */
  tokens: z.array(z.string()),
  /** The text of Claude Code's own prompt. */
  reason: z.string(),
  /** The text of the mod's dialog: `reason` without the sentences about a yes. */
  summary: z.string(),
  scopes: z.array(z.enum(APPROVAL_SCOPES)),
  /** The rules that the scopes `session` and `always` allow. */
  rules: z.array(z.string()),
  /** The id of the project whose settings apply to the call. */
  project: z.optional(z.string()),
  /** Set once the user has approved the call in the mod's dialog. The mod then repeats the call. */
  isApproved: z.optional(z.boolean()),
});
type Prompt = z.infer<typeof PromptSchema>;

/** Records the prompt for `callId`, and which findings an approval would cover. */
export function recordPrompt(
  ctx: Context,
  callId: string,
  findings: Finding[],
  prompt: Omit<Prompt, "tokens" | "rules">,
): void {
  const tokens = findings.map((finding) =>
    finding.rule === "sensitive-code" ? finding.rule : getApprovalToken(finding),
  );
  const rules = [...new Set(findings.map(({ rule }) => rule))].filter((rule) => rule !== "project");
  writeRecord(getPromptPath(ctx, callId), { ...prompt, tokens, rules }, { durable: false });
}

export function readPrompt(ctx: Context, callId: string): Prompt | undefined {
  const file = getPromptPath(ctx, callId);
  return statPath(file) && readRecord(file, PromptSchema, ignoreInvalid);
}

export function deletePrompt(ctx: Context, callId: string): void {
  removePath(getPromptPath(ctx, callId));
}

export function approvePrompt(ctx: Context, callId: string, prompt: Prompt): void {
  writeRecord(getPromptPath(ctx, callId), { ...prompt, tokens: [], isApproved: true }, { durable: false });
}

/** Returns the reason for which the user approved `callId` in the mod's dialog, if any. The approval applies once. */
export function consumeApprovedReason(ctx: Context, callId: string): string | undefined {
  const prompt = readPrompt(ctx, callId);
  if (!prompt?.isApproved) return undefined;
  deletePrompt(ctx, callId);
  return prompt.reason;
}

export function recordApprovalTokens(ctx: Context, tokens: string[]): void {
  for (const token of tokens) writeAtomic(getApprovalPath(ctx, token), "", { durable: false });
}

/** Records the approval for the completed call `callId`. Returns whether the user was prompted for it. */
export function recordPromptApproval(ctx: Context, callId: string): boolean {
  const prompt = readPrompt(ctx, callId);
  recordApprovalTokens(ctx, prompt?.tokens ?? []);
  deletePrompt(ctx, callId);
  return prompt !== undefined;
}

/** Deletes the prompt records at the end of a turn; the user rejected those calls. */
export function clearPrompts(ctx: Context): void {
  if (statPath(getAgentPath(ctx, ctx.actor.key, "asked"))) removePath(getAgentPath(ctx, ctx.actor.key, "asked"));
}
