// Builds the mod's dialog for a guard prompt, and applies the user's choice.
import * as z from "zod/mini";
import type { Context } from "../../actors/context";
import { approvePrompt, deletePrompt, readPrompt, recordApprovalTokens } from "../../guard/approvals";
import { getKeyGrantDirectory } from "../../guard/key-grants";
import type { ApprovalScope } from "../../guard/prompt-choices";
import type { GuardPrompt, PromptQuery } from "../../mod/protocol";
import { allowRules } from "../../operations/configure";
import { findProjectById } from "../../projects/registry";
import { MithraError } from "../../system/errors";
import { joinLines, stripControlCharacters, truncateText } from "../../system/text";

export const PROMPT_ACTION = "answerPrompt";

const SCOPE_LABELS: Record<ApprovalScope, string> = { once: "Once", session: "This session", always: "Always" };
const MAX_INPUT_LENGTH = 600;
const MAX_INPUT_LINES = 8;

const ChoiceSchema = z.object({ callId: z.string(), scope: z.optional(z.string()) });

function formatToolInput({ tool, input }: PromptQuery): string {
  const { command, description: _, ...fields } = input as Record<string, unknown>;
  const formatValue = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  return joinLines(
    command === undefined ? tool : `${tool}: ${formatValue(command)}`,
    Object.entries(fields).map(([name, value]) => `  ${name}: ${formatValue(value)}`),
  );
}

/** Returns the dialog for the call of `query`, or undefined if Claude Code's own prompt applies. */
export function findGuardPrompt(ctx: Context, query: PromptQuery): GuardPrompt | undefined {
  const { callId, visibleReason } = query;
  const prompt = readPrompt(ctx, callId);
  if (!prompt) return undefined;
  const fullInput = formatToolInput(query);
  const shownInput = truncateText(stripControlCharacters(fullInput), MAX_INPUT_LENGTH)
    .split("\n", MAX_INPUT_LINES)
    .join("\n");
  // Claude Code's prompt shows a long input in full. If it has another reason, it follows this dialog in any case.
  if (shownInput !== fullInput && visibleReason?.includes(prompt.reason)) return undefined;
  const { scopes, rules, summary } = prompt;
  const ruleNames = rules.join(", ");
  return {
    question: joinLines(
      shownInput === fullInput ? fullInput : `${shownInput} (truncated)`,
      stripControlCharacters(summary),
      scopes.includes("session") && rules.length > 0 && `"This session" allows every call under ${ruleNames}.`,
      scopes.includes("always") && `"Always" does so in all sessions of ${findProjectById(ctx, prompt.project)?.name}.`,
      "Allow this call?",
    ),
    rejection: { label: "No", request: { name: PROMPT_ACTION, input: { callId } } },
    approvals: scopes.map((scope) => ({
      label: SCOPE_LABELS[scope],
      request: { name: PROMPT_ACTION, input: { callId, scope } },
    })),
    grantDirectory: getKeyGrantDirectory(ctx),
  };
}

/** Approves the prompted call for `input.scope`, or rejects it if there is no scope. */
export async function answerPrompt(ctx: Context, input: unknown): Promise<void> {
  const { callId, scope } = z.parse(ChoiceSchema, input);
  if (scope === undefined) return deletePrompt(ctx, callId);
  const prompt = readPrompt(ctx, callId);
  if (!prompt?.scopes.some((offeredScope) => offeredScope === scope))
    throw new MithraError(`Cannot approve call ${callId}: no open prompt offers the scope ${scope}.`);
  const project = scope === "always" ? findProjectById(ctx, prompt.project) : undefined;
  if (scope !== "once") {
    await allowRules(ctx, prompt.rules, project ?? "session");
    if (!project) recordApprovalTokens(ctx, prompt.tokens);
  }
  approvePrompt(ctx, callId, prompt);
}
