// Parses a hook's input and writes its output.
import { readFileSync } from "node:fs";
import type { ToolCall } from "../guard/types";
import { writeStdout } from "../system/stdout";

export interface HookPayload {
  hook_event_name?: string;
  cwd?: string;
  /** The session's working directory, which `/cd` changes and a shell's `cd` does not. */
  session_root_dir?: string;
  permission_mode?: string;
  agent_id?: string;
  tool_name?: string;
  tool_input?: Record<string, unknown>;
  tool_use_id?: string;
  tool_response?: { backgroundTaskId?: string };
  /** At Stop: the shells, monitors and agents that continue after the turn. */
  background_tasks?: { type?: string }[];
  /** At SessionStart: `startup`, `resume`, `clear` or `compact`. */
  source?: string;
  /** At SessionEnd: the cause. */
  reason?: string;
}

export function readPayload(): HookPayload {
  return JSON.parse(readFileSync(0, "utf8"));
}

export function parseToolCall(payload: HookPayload): ToolCall {
  const { tool_name, tool_input = {}, tool_use_id, permission_mode, agent_id, hook_event_name } = payload;
  const isInline = hook_event_name === "PreSkillShellCommand";
  if (!tool_name) throw new Error("the hook's input has no tool_name");
  return { tool: tool_name, input: tool_input, id: tool_use_id, mode: permission_mode, subagent: agent_id, isInline };
}

export function writeReply(output: object): void {
  writeStdout(JSON.stringify(output));
}
