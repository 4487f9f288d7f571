// Updates the guard's records after a tool call and at the end of a turn.
import type { Context } from "../actors/context";
import { listActiveCalls, recordBackgroundProcesses, recordCallEnd } from "./active-calls";
import { recordPromptApproval } from "./approvals";
import { expireGrants } from "./grants";
import type { ToolCall } from "./types";
import { recordWrites } from "./write-conflicts";

/** Records the approval and the writes of a prompted call, and the processes of a background call. */
export async function recordCompletedCall(ctx: Context, call: ToolCall, isBackground: boolean): Promise<void> {
  const { actor } = ctx;
  if (actor.kind !== "session" || !call.id) return;
  if (isBackground) recordBackgroundProcesses(ctx, actor, call.id);
  for (const activeCall of listActiveCalls(ctx, actor.key))
    if (activeCall.id === call.id) recordCallEnd(ctx, actor.key, activeCall);
  if (!recordPromptApproval(ctx, call.id)) return;
  // The zone rules are loaded on demand, since the other session hooks do not need them.
  const { analyzeToolCall } = await import("./analyze");
  recordWrites(ctx, analyzeToolCall(ctx, call).changes);
}

/** Ends the grants and calls of `agentId`, or without it those of all the session's agents. */
export function endCalls(ctx: Context, agentId?: string): void {
  const { actor } = ctx;
  if (actor.kind !== "session") return;
  expireGrants(ctx, actor.key, agentId);
  const calls = listActiveCalls(ctx, actor.key).filter((call) => !agentId || call.agentId === agentId);
  // An interrupted call's shell may still be running.
  if (calls.length) recordBackgroundProcesses(ctx, actor, "");
  for (const call of calls) recordCallEnd(ctx, actor.key, call);
}
