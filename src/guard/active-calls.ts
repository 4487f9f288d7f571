// Records a session's tool calls that can start processes, and the background shells that outlive those calls.
// `calls/<agent>.<shell|mcp>` contains the id of that agent's active call. hooks/after-call.sh truncates it afterwards.
import { readFileSync, writeFileSync } from "node:fs";
import { type Agent, getAgentPath } from "../actors/agents";
import type { Home } from "../storage/home";
import { ensureDirectory, ignoreMissingFile, listDirectory, removePath, statPath } from "../system/files";
import { listProcesses } from "../system/process-table";
import { encodeFileName } from "../system/records";
import type { ToolCall } from "./types";

/** The agent id of a session's main conversation. Subagents have the client's `agent_id`. */
export const MAIN_AGENT = "main";

export interface ActiveCall {
  id: string;
  agentId: string;
  kind: "shell" | "mcp";
  /** Epoch milliseconds. */
  startTime: number;
}

export function getAgentId(subagent: string | undefined): string {
  return subagent ? encodeFileName(subagent) : MAIN_AGENT;
}

function getCallFile(ctx: Home, key: string, { agentId, kind }: Pick<ActiveCall, "agentId" | "kind">): string {
  return getAgentPath(ctx, key, "calls", `${agentId}.${kind}`);
}

/** Replaces the agent's previous call of the same kind, for which no hook fires if it was refused. */
export function recordCallStart(ctx: Home, key: string, call: ToolCall): void {
  const kind = call.tool.startsWith("mcp__") ? "mcp" : typeof call.input.command === "string" ? "shell" : undefined;
  if (!kind) return;
  ensureDirectory(getAgentPath(ctx, key, "calls"));
  const file = getCallFile(ctx, key, { agentId: getAgentId(call.subagent), kind });
  // Overwriting a file makes ext4 flush it when it is closed.
  removePath(file);
  writeFileSync(file, `${call.id ?? "unknown"}\n`);
}

/** Whether an agent of the session has ever made a call that can start a process. */
export function hasCallHistory(ctx: Home, key: string): boolean {
  return statPath(getAgentPath(ctx, key, "calls")) !== undefined;
}

export function listActiveCalls(ctx: Home, key: string): ActiveCall[] {
  return listDirectory(getAgentPath(ctx, key, "calls")).flatMap((name): ActiveCall | [] => {
    const file = getAgentPath(ctx, key, "calls", name);
    const id = ignoreMissingFile(() => readFileSync(file, "utf8").trim());
    const kind = name.endsWith(".mcp") ? "mcp" : "shell";
    return id
      ? { id, agentId: name.slice(0, name.lastIndexOf(".")), kind, startTime: statPath(file)?.mtimeMs ?? 0 }
      : [];
  });
}

export function recordCallEnd(ctx: Home, key: string, call: ActiveCall): void {
  removePath(getCallFile(ctx, key, call));
}

/** Maps the id of each process that outlived a call to the id of that call. */
export function readBackgroundProcesses(ctx: Home, key: string): Map<string, string> {
  const directory = getAgentPath(ctx, key, "background");
  return new Map(
    listDirectory(directory).map((id) => [
      id,
      ignoreMissingFile(() => readFileSync(`${directory}/${id}`, "utf8")) ?? "",
    ]),
  );
}

/** Attributes the client's unattributed child processes to `callId`, and deletes the records of exited ones. */
export function recordBackgroundProcesses(ctx: Home, session: Agent, callId: string): void {
  const directory = getAgentPath(ctx, session.key, "background");
  const recordedIds = new Set(listDirectory(directory));
  const childIds = new Set(listProcesses().flatMap(({ id, parentPid }) => (parentPid === session.pid ? id : [])));
  ensureDirectory(directory);
  for (const id of childIds.difference(recordedIds)) writeFileSync(`${directory}/${id}`, callId);
  for (const id of recordedIds.difference(childIds)) removePath(`${directory}/${id}`);
}
