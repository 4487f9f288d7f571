// The record of each session and worker on this machine. Its modification time is that of the agent's last tool call.

import { utimesSync } from "node:fs";
import * as z from "zod/mini";
import { ensureHome, getStatePath, type Home } from "../storage/home";
import { isProcessAlive } from "../storage/liveness";
import { MINUTE_MS } from "../system/clock";
import { listDirectory, statPath } from "../system/files";
import { getNamespaceSuffix, identifyProcess, isInOtherNamespace } from "../system/processes";
import { encodeFileName, ignoreInvalid, readRecord, writeRecord } from "../system/records";

export const IDLE_TIMEOUT_MS = 30 * MINUTE_MS;

const AgentSchema = z.object({
  key: z.string(),
  kind: z.enum(["session", "worker"]),
  /** The agent ends when this process exits. */
  pid: z.number(),
  started: z.string(),
  since: z.number(),
  /** The session's root directory; for a worker, its checkout. */
  cwd: z.string(),
  /** The id of the project that the agent is restricted to. */
  project: z.optional(z.string()),
  run: z.optional(z.string()),
  order: z.optional(z.string()),
  /** For a background session: the id of its conversation, which a later process may resume. */
  backgroundId: z.optional(z.string()),
});
export type Agent = z.infer<typeof AgentSchema>;

/** Returns the key of the session whose client has `pid`: `s<pid>`, or `s<pid>-<namespace>` if another PID namespace uses that. */
export function resolveSessionKey(ctx: Home, pid: number): string {
  const key = `s${pid}`;
  const qualifiedKey = `${key}-${getNamespaceSuffix().slice(1) || "host"}`;
  if (statPath(getAgentPath(ctx, qualifiedKey))) return qualifiedKey;
  const agent = readAgent(ctx, key);
  // A command in its session's sandbox has a namespace of its own, in which no process has `pid`.
  return agent && isInOtherNamespace(agent) && identifyProcess(pid).started ? qualifiedKey : key;
}

export function getWorkerKey(run: string): string {
  return `run-${encodeFileName(run)}`;
}

/** Returns a path in the agent's state directory, which is deleted when the agent ends. */
export function getAgentPath(ctx: Home, key: string, ...path: string[]): string {
  return getStatePath(ctx, "sessions", key, ...path);
}

export function readAgent(ctx: Home, key: string): Agent | undefined {
  return readRecord(getAgentPath(ctx, key, "agent.json"), AgentSchema, ignoreInvalid);
}

/** Throws if the session whose client has `pid` has an invalid record. The session's next tool call rewrites it. */
export function assertValidSessionRecord(ctx: Home, pid: number): void {
  readRecord(getAgentPath(ctx, resolveSessionKey(ctx, pid), "agent.json"), AgentSchema);
}

export function writeAgent(ctx: Home, agent: Agent, now: number): void {
  ensureHome(ctx);
  writeRecord(getAgentPath(ctx, agent.key, "agent.json"), agent, { durable: false });
  touchAgent(ctx, agent.key, now);
}

export function touchAgent(ctx: Home, key: string, now: number): void {
  utimesSync(getAgentPath(ctx, key, "agent.json"), now / 1000, now / 1000);
}

export function getLastActiveTime(ctx: Home, key: string): number {
  return statPath(getAgentPath(ctx, key, "agent.json"))?.mtimeMs ?? 0;
}

export function listAgentKeys(ctx: Home): string[] {
  return listDirectory(getStatePath(ctx, "sessions"));
}

/** A session's client writes no heartbeat, so in another PID namespace it counts as running until it is idle. */
export function isAgentRunning(ctx: Home, agent: Agent): boolean {
  if (agent.kind === "session" && isInOtherNamespace(agent)) return !isIdle(ctx, agent, Date.now());
  return isProcessAlive(ctx, agent);
}

export function listRunningAgents(ctx: Home): Agent[] {
  return listAgentKeys(ctx)
    .flatMap((key) => readAgent(ctx, key) ?? [])
    .filter((agent) => isAgentRunning(ctx, agent));
}

/** Only a session can be idle; a worker has its own time limit. */
export function isIdle(ctx: Home, agent: Agent, now: number): boolean {
  return agent.kind === "session" && now - getLastActiveTime(ctx, agent.key) >= IDLE_TIMEOUT_MS;
}

/** Returns the agent `key` if it is running and not idle, which is when its claims and leases are valid. */
export function findActiveAgent(ctx: Home, key: string, now: number): Agent | undefined {
  const agent = readAgent(ctx, key);
  return agent && !isIdle(ctx, agent, now) && isAgentRunning(ctx, agent) ? agent : undefined;
}
