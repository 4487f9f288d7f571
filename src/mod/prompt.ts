// Replaces the guard's yes-or-no prompt with its choices. It never returns `allow`, which would override the user's
// rules and other hooks. It records the approval and repeats the call, so that all of them decide again.
import type { EngineInterface, ToolCheckInput, ToolCheckResult } from "claude-code";
import { performAction, queryCli } from "./cli";
import type { GuardPrompt, PromptQuery } from "./protocol";

/** The tool call waits for each of the dialog's CLI calls. */
const PROMPT_TIMEOUT_MS = 10_000;

/** The ids of the calls that the user has approved and that have not been repeated yet. */
export const approvedCallIds = new Set<string>();

/** Returns the verdict that replaces `verdict`. If it throws, Claude Code shows its own prompt. */
export async function promptForChoice(
  $: EngineInterface,
  { tool, input, tool_use_id: callId }: ToolCheckInput,
  verdict: ToolCheckResult,
): Promise<ToolCheckResult> {
  // The dialog is a call of this tool, which the user's rules can remove.
  if (!callId || !(await $.tool.list()).some(({ name }) => name === "AskUserQuestion")) return verdict;
  const query: PromptQuery = { callId, tool, input, visibleReason: verdict.rule ? undefined : verdict.reason };
  const prompt = await queryCli<GuardPrompt | null>($, ["prompt"], { input: query, timeoutMs: PROMPT_TIMEOUT_MS });
  if (!prompt) return verdict;
  const { question, rejection, approvals, grantDirectory } = prompt;
  const options = [rejection, ...approvals].map(({ label }) => label);
  const answer = await $.ui.ask(question, { header: "Mithra", options }).catch(() => rejection.label);
  const approval = approvals.find(({ label }) => label === answer);
  if (!approval) {
    // The rejection applies even if the CLI fails to delete the prompt record.
    await performAction($, grantDirectory, rejection.request, PROMPT_TIMEOUT_MS).catch(() => {});
    return { decision: "deny", reason: `The user rejected this call, and answered: ${answer}` };
  }
  await performAction($, grantDirectory, approval.request, PROMPT_TIMEOUT_MS);
  approvedCallIds.add(callId);
  return { decision: "deny", reason: "The user approved this call. Repeat it." };
}
