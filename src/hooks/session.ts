// The entry point for all hooks except the guard's. A failure is shown to the user and never blocks the session.

import { findCurrentProject } from "../actors/authorization";
import { type Context, createContext, followSessionRoot } from "../actors/context";
import { buildBriefing } from "../briefing/briefing";
import { getAgentId, MAIN_AGENT } from "../guard/active-calls";
import { clearPrompts } from "../guard/approvals";
import { endCalls, recordCompletedCall } from "../guard/call-completion";
import { endSession, endTurn, startSession } from "../operations/sessions";
import { flushEvents } from "../sync/background";
import { getErrorMessage } from "../system/errors";
import { getHeadline, listAccessibleProjects } from "../views/headline";
import { type HookPayload, parseToolCall, readPayload, writeReply } from "./protocol";

/** Returns the line that the user sees at the start of a session, or undefined if there is nothing to report. */
function findStartMessage(ctx: Context): string | undefined {
  const { text } = getHeadline(ctx, listAccessibleProjects(ctx));
  return text ? `Mithra: ${text}` : undefined;
}

async function sendBriefing(ctx: Context, event: string, showsHeadline = false): Promise<void> {
  const { text, failures } = await buildBriefing(ctx, await findCurrentProject(ctx), {
    subagent: event === "SubagentStart",
  });
  const systemMessage = failures.length
    ? `Mithra's briefing is incomplete: ${failures[0]} See mithra doctor.`
    : showsHeadline
      ? findStartMessage(ctx)
      : undefined;
  writeReply({ systemMessage, hookSpecificOutput: { hookEventName: event, additionalContext: text } });
}

const DETACHED_FLAG = "--detached";

/**
 * Runs this hook again outside the client's process tree, and waits for it.
 * The client kills a plugin's SessionEnd hook after 1.5 seconds, whatever its `timeout` is.
 */
function runDetached(ctx: Context, payload: HookPayload): Promise<void> {
  const { spawn } = require("node:child_process") as typeof import("node:child_process");
  const command = [process.execPath, `${ctx.pluginRoot}/dist/start.cjs`, "session", DETACHED_FLAG];
  const child = spawn("/bin/sh", ["-c", 'printf %s "$0" | "$@" &', JSON.stringify(payload), ...command], {
    env: { ...ctx.env, CLAUDE_PID: ctx.env.CLAUDE_PID ?? `${process.ppid}` },
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  child.stdout.pipe(process.stdout);
  return new Promise((resolve, reject) => child.on("error", reject).on("close", () => resolve()));
}

async function handleEvent(ctx: Context, payload: HookPayload): Promise<void> {
  switch (payload.hook_event_name) {
    case "SessionStart":
      return sendBriefing(await startSession(ctx), "SessionStart", payload.source !== "compact");
    case "SubagentStart":
      return sendBriefing(ctx, "SubagentStart");
    case "PostToolUse":
    case "PostToolUseFailure":
      return recordCompletedCall(
        ctx,
        parseToolCall(payload),
        payload.tool_name === "Monitor" || !!payload.tool_response?.backgroundTaskId,
      );
    case "SubagentStop":
      return endCalls(ctx, getAgentId(payload.agent_id));
    case "Stop":
    case "StopFailure":
    case "Interrupt": {
      const hasBackgroundAgents = payload.background_tasks?.some(({ type }) => type !== "shell" && type !== "monitor");
      endCalls(ctx, hasBackgroundAgents ? MAIN_AGENT : undefined);
      // A background agent's prompt can still be open.
      if (!hasBackgroundAgents) clearPrompts(ctx);
      return endTurn(ctx);
    }
    case "SessionEnd":
      // After these two the client process continues, so the session's key is unchanged.
      if (payload.reason === "clear" || payload.reason === "resume") return endCalls(ctx);
      return process.argv.includes(DETACHED_FLAG) ? endSession(ctx) : runDetached(ctx, payload);
  }
}

async function main(): Promise<void> {
  let payload: HookPayload = {};
  try {
    payload = readPayload();
    // A worker has its own prompt, and its runner releases its claim.
    if (process.env.MITHRA_RUN) return;
    const ctx = followSessionRoot(createContext({ cwd: payload.cwd, inHook: true }), payload.session_root_dir);
    await handleEvent(ctx, payload).finally(() => flushEvents(ctx));
  } catch (error) {
    const operation = payload.hook_event_name?.endsWith("Start")
      ? "briefing"
      : `${payload.hook_event_name ?? "session"} hook`;
    writeReply({ systemMessage: `Mithra's ${operation} failed: ${getErrorMessage(error)} See mithra doctor.` });
  }
}

main();
