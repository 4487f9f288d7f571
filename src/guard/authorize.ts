// Enforces user-only commands in the command itself, where a script file or a client without hooks can't hide them.

import { type Agent, listRunningAgents, readAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { ensureLauncher } from "../actors/launcher";
import { MithraError } from "../system/errors";
import { getAncestry, listProcesses, type ProcessEntry } from "../system/process-table";
import { isInOtherNamespace } from "../system/processes";
import { quoteShellWord } from "../system/text";
import { type ActiveCall, hasCallHistory, listActiveCalls, readBackgroundProcesses } from "./active-calls";
import { consumeGrant, findGrants, type Grant } from "./grants";

/** How the running command relates to one session. */
export interface CallerState {
  /** The command's topmost ancestor below the client, or below init if it has been detached from the client. */
  root: ProcessEntry;
  isDetached: boolean;
  hasCallHistory: boolean;
  activeCalls: ActiveCall[];
  /** The call that left `root` running in the background. */
  backgroundCallId?: string;
  /** The start times of the client's other foreground shells. */
  shellStartTimes: number[];
}

/** The client runs each tool command, and each `!` command, through a shell's `eval`. */
const CLIENT_SHELL = /&& eval .*pwd -P/s;

/** Returns those of `calls` that can have started the command: an older MCP server's, or a shell call without a shell. */
function findPossibleCallers({ root, shellStartTimes }: CallerState, calls: ActiveCall[]): ActiveCall[] {
  const unassignedStartTimes = shellStartTimes.filter((time) => time < root.startTime).sort((a, b) => a - b);
  return calls
    .toSorted((a, b) => b.startTime - a.startTime)
    .filter((call) => {
      if (call.kind === "mcp") return root.startTime < call.startTime;
      if (root.startTime < call.startTime) return false;
      if ((unassignedStartTimes.at(-1) ?? 0) < call.startTime) return true;
      unassignedStartTimes.pop();
      return false;
    });
}

/** False for what the user types after `!`, which has the same parent process and environment as a tool call. */
export function isAgentProcess(state: CallerState): boolean {
  if (state.isDetached) return state.hasCallHistory;
  return state.backgroundCallId !== undefined || findPossibleCallers(state, state.activeCalls).length > 0;
}

/** A grant exists while its prompt is still open, so no process but the prompted call's may use it. */
export function canUseGrant(state: CallerState, grant: Pick<Grant, "agentId" | "callId" | "issueTime">): boolean {
  const otherCalls = state.activeCalls.filter(({ agentId }) => agentId !== grant.agentId);
  return (
    state.root.startTime >= grant.issueTime &&
    (state.backgroundCallId ?? grant.callId) === grant.callId &&
    findPossibleCallers(state, otherCalls).length === 0
  );
}

function readCallerState(ctx: Context, session: Agent, processes: ProcessEntry[], root: ProcessEntry): CallerState {
  const background = readBackgroundProcesses(ctx, session.key);
  const isOtherShell = ({ id, parentPid, commandLine }: ProcessEntry): boolean =>
    parentPid === session.pid && id !== root.id && !background.has(id) && CLIENT_SHELL.test(commandLine);
  return {
    root,
    isDetached: root.parentPid !== session.pid,
    hasCallHistory: hasCallHistory(ctx, session.key),
    activeCalls: listActiveCalls(ctx, session.key),
    backgroundCallId: background.get(root.id),
    shellStartTimes: processes.filter(isOtherShell).map(({ startTime }) => startTime),
  };
}

/** Throws unless the user typed `mithra <args>`, or has granted it in every session that it runs under. */
export function authorizeUserCommand(ctx: Context, commandName: string, args: string[]): void {
  if (ctx.actor.kind !== "session") return;
  const throwDenial = (cause: string): never => {
    const terminalHint = `The user can run it in a terminal of their own: ${quoteShellWord(ensureLauncher(ctx))} ${commandName} …`;
    throw new MithraError(`Cannot run mithra ${commandName}: it is a user-only command, and ${cause} ${terminalHint}`);
  };
  const ownSession =
    readAgent(ctx, ctx.actor.key) ??
    throwDenial(`Mithra's hooks have not run in this Claude Code session (pid ${ctx.actor.pid}), so it has no grant.`);
  const processes = listProcesses();
  const ancestry = getAncestry(processes, process.pid);
  const outerSessions = listRunningAgents(ctx).filter(
    (agent) =>
      agent.kind === "session" &&
      agent.key !== ownSession.key &&
      !isInOtherNamespace(agent) &&
      ancestry.some(({ pid }) => pid === agent.pid),
  );
  for (const session of [ownSession, ...outerSessions]) {
    const sessionAncestry = getAncestry(processes, session.pid);
    const root = ancestry.findLast((entry) => !sessionAncestry.includes(entry));
    const state = root && readCallerState(ctx, session, processes, root);
    if (state && !isAgentProcess(state)) continue;
    if (state && findGrants(ctx, session.key, args).some((grant) => canUseGrant(state, grant) && consumeGrant(grant)))
      continue;
    throwDenial(
      "this process has no grant for these arguments. Call it directly as a foreground Bash command with literal arguments, so that the user is prompted.",
    );
  }
}
