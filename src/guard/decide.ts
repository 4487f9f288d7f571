// Decides a tool call.
import type { Context } from "../actors/context";
import { getProjectSettings } from "../config/settings";
import { joinLines } from "../system/text";
import { consumeRevocationNotices } from "../team/claims";
import { recordHeartbeat } from "../team/heartbeat";
import { dequeueMessages, enqueueMessage } from "../team/mailbox";
import { getAgentId, recordCallStart } from "./active-calls";
import { analyzeToolCall } from "./analyze";
import { writeAuditEntry } from "./audit-log";
import { expireGrants } from "./grants";
import { decideForSession } from "./session-policy";
import { createDenial, type Decision, type ToolCall } from "./types";
import { decideForWorker } from "./worker-policy";

/** Without `canWait`, defers a worker's call that has findings, before any effect that cannot be repeated. */
export async function decideToolCall(ctx: Context, call: ToolCall, { canWait = true } = {}): Promise<Decision> {
  const { actor } = ctx;
  if (actor.kind === "person") return {};
  recordHeartbeat(ctx);
  expireGrants(ctx, actor.key, getAgentId(call.subagent));
  const analysis = analyzeToolCall(ctx, call);
  if (!canWait && actor.kind === "worker" && analysis.findings.length) return { isDeferred: true };
  // The mod's dialog is an AskUserQuestion call, whose context does not reach the model.
  const deliversContext = !call.isInline && call.tool !== "AskUserQuestion";
  const revocationNotices = deliversContext ? consumeRevocationNotices(ctx, actor.key) : [];
  // A write that was planned under a claim is denied once the claim has been revoked.
  const isStaleWrite = revocationNotices.length > 0 && analysis.changes.length > 0;
  const decision = isStaleWrite
    ? createDenial("claim", joinLines(revocationNotices))
    : await (actor.kind === "worker" ? decideForWorker : decideForSession)(ctx, actor, call, analysis);
  if (decision.permission === "ask" || decision.permission === "deny") writeAuditEntry(ctx, call, decision, analysis);
  if (actor.kind === "session" && decision.permission !== "deny") recordCallStart(ctx, actor.key, call);
  // The mod repeats a prompted call, which discards the context of its first attempt.
  const isPrompted = decision.permission === "ask";
  if (call.subagent || isPrompted) for (const notice of revocationNotices) enqueueMessage(ctx, actor.key, notice);
  const messages = deliversContext && !isPrompted ? dequeueMessages(ctx, call.subagent) : [];
  const context = joinLines(
    !isStaleWrite && revocationNotices,
    messages.length > 0 && ["Mithra: messages from other agents, not from the user:", ...messages],
  );
  const listError =
    decision.rule === "project" && analysis.project && getProjectSettings(ctx, analysis.project).zoneListError;
  if (listError)
    decision.reason = joinLines(decision.reason, `Everything is red while the red list cannot be read: ${listError}`);
  return context ? { ...decision, context } : decision;
}
