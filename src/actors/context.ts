// The context that every operation receives: the home directory, the clock and the actor.

import { dirname } from "node:path";
import { findCheckout } from "../git/repository";
import { findCheckoutLocation } from "../projects/registry";
import type { BoardEvent } from "../storage/events";
import type { Home } from "../storage/home";
import { getHomeDirectories } from "../storage/home";
import { MithraError } from "../system/errors";
import { resolveRealPath, statPath } from "../system/files";
import { identifyProcess, isInOtherNamespace, listAncestorPids } from "../system/processes";
import {
  type Agent,
  assertValidSessionRecord,
  getLastActiveTime,
  getWorkerKey,
  listAgentKeys,
  listRunningAgents,
  readAgent,
  resolveSessionKey,
  writeAgent,
} from "./agents";

export type Actor = Agent | { kind: "person"; key: "person" };
export const USER_ACTOR: Actor = { kind: "person", key: "person" };

export interface Context extends Home {
  userHome: string;
  pluginRoot: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  actor: Actor;
  now(): number;
  events: BoardEvent[];
}

/** Returns the record of a session that starts in `cwd` now, without writing it. */
export function createSessionAgent(ctx: Omit<Context, "actor">, cwd: string): Agent {
  const pid = Number(ctx.env.CLAUDE_PID) || process.ppid;
  const checkout = findCheckout(cwd);
  const project = checkout && findCheckoutLocation(ctx, checkout)?.id;
  return { key: resolveSessionKey(ctx, pid), kind: "session", ...identifyProcess(pid), since: ctx.now(), cwd, project };
}

function findActor(ctx: Omit<Context, "actor">, inHook: boolean): Actor {
  const { MITHRA_RUN, CLAUDE_PID, CLAUDE_PROJECT_DIR } = ctx.env;
  if (MITHRA_RUN) {
    const worker = readAgent(ctx, getWorkerKey(MITHRA_RUN));
    if (worker) return worker;
    throw new MithraError(`Run ${MITHRA_RUN} has ended, so its worker is no longer authorized.`);
  }
  if (CLAUDE_PID || inHook) {
    return (
      readAgent(ctx, resolveSessionKey(ctx, Number(CLAUDE_PID) || process.ppid)) ??
      createSessionAgent(ctx, resolveRealPath(CLAUDE_PROJECT_DIR ?? ctx.cwd))
    );
  }
  // An agent that clears its environment variables is still identified by its ancestor processes.
  if (!listAgentKeys(ctx).length) return USER_ACTOR;
  const ancestorPids = listAncestorPids();
  for (const pid of ancestorPids) assertValidSessionRecord(ctx, pid);
  return (
    listRunningAgents(ctx).find((agent) => !isInOtherNamespace(agent) && ancestorPids.includes(agent.pid)) ?? USER_ACTOR
  );
}

/** After `/cd`, moves the session to the project at `rootDirectory`. */
export function followSessionRoot(ctx: Context, rootDirectory: string | undefined): Context {
  const { actor } = ctx;
  if (actor.kind !== "session" || !rootDirectory || rootDirectory === actor.cwd) return ctx;
  const cwd = resolveRealPath(rootDirectory);
  const checkout = findCheckout(cwd);
  // Neither changes the project scope: an agent can enter a linked worktree itself, and a deleted directory has no project.
  if (!statPath(cwd) || (checkout && checkout.gitDir !== checkout.commonDir)) return ctx;
  if (checkout?.commonDir === findCheckout(actor.cwd)?.commonDir) return ctx;
  const movedSession = { ...actor, cwd, project: checkout && findCheckoutLocation(ctx, checkout)?.id };
  // Preserves the last-active time, so that an idle session's claims still expire.
  writeAgent(ctx, movedSession, getLastActiveTime(ctx, actor.key) || ctx.now());
  return { ...ctx, actor: movedSession };
}

interface ContextOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** A hook is always called by an agent. */
  inHook?: boolean;
  /** For an entry point that knows the actor, or that must work while the agent records are corrupt. */
  actor?: Actor;
  readOnly?: boolean;
}

export function createContext({
  cwd = process.cwd(),
  env = process.env,
  inHook = false,
  actor,
  readOnly,
}: ContextOptions = {}): Context {
  const { home, userHome } = getHomeDirectories(env);
  // Every bundle is in dist/.
  const baseContext = {
    home: resolveRealPath(home),
    userHome,
    pluginRoot: dirname(__dirname),
    cwd,
    env,
    readOnly,
    now: Date.now,
    events: [],
  };
  return { ...baseContext, actor: actor ?? findActor(baseContext, inHook) };
}
