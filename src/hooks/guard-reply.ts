// Converts the guard hook's input to its output. The guard server and the one-shot guard both call this module.
import { createContext, followSessionRoot } from "../actors/context";
import { decideToolCall } from "../guard/decide";
import type { Decision, ToolCall } from "../guard/types";
import { getErrorMessage } from "../system/errors";
import { type HookPayload, parseToolCall } from "./protocol";

/** The command that repairs the guard must not depend on any state that could be corrupt. */
function isDoctorCall({ tool, input }: ToolCall): boolean {
  return tool === "Bash" && /^\s*mithra doctor( --json)?( 2>&1)?\s*$/.test(`${input.command}`);
}

async function decidePayload(payload: HookPayload, canWait: boolean): Promise<Decision> {
  const call = parseToolCall(payload);
  if (isDoctorCall(call) && !process.env.MITHRA_RUN) return { permission: "allow" };
  const ctx = followSessionRoot(createContext({ cwd: payload.cwd, inHook: true }), payload.session_root_dir);
  return decideToolCall(ctx, call, { canWait });
}

function createFailureDenial(error: unknown): Decision {
  const hint =
    "Run `mithra doctor`, which repairs what it can. If that fails, the user can disable Mithra: claude plugin disable mithra@mithra";
  return {
    permission: "deny",
    reason: `Mithra's guard failed, so this call is blocked: ${getErrorMessage(error).slice(0, 500)}\n${hint}`,
  };
}

/**
 * Returns the hook's output for the JSON text `input`: one line of JSON, or "" if the guard has no decision.
 * Without `canWait`, returns undefined for a call that may have to wait for the user. Any failure is a denial.
 */
export async function getGuardReply(input: string, { canWait }: { canWait: boolean }): Promise<string | undefined> {
  let hookEventName = "PreToolUse";
  let decision: Decision;
  try {
    const payload: HookPayload = JSON.parse(input);
    hookEventName = payload.hook_event_name ?? hookEventName;
    decision = await decidePayload(payload, canWait);
  } catch (error) {
    decision = createFailureDenial(error);
  }
  const { permission, reason, context, isDeferred } = decision;
  if (isDeferred) return undefined;
  if (!permission && !context) return "";
  return JSON.stringify({
    hookSpecificOutput: {
      hookEventName,
      permissionDecision: permission,
      permissionDecisionReason: reason,
      additionalContext: context,
    },
  });
}
