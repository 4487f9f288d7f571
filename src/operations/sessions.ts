// Session lifecycle (start, end of turn, end), handoffs and room messages.

import { getAgentPath, isAgentRunning, listAgentKeys, readAgent, writeAgent } from "../actors/agents";
import { type Context, createSessionAgent } from "../actors/context";
import { ensureLauncher } from "../actors/launcher";
import { listUncommittedPaths } from "../git/refs";
import { findCheckout } from "../git/repository";
import { getOrder } from "../orders/find";
import { assertMaxLength } from "../orders/input";
import { commitBoard } from "../orders/journal";
import { resolveCheckoutProject } from "../projects/register";
import { findProjectById, type Project } from "../projects/registry";
import { recordEvent } from "../storage/events";
import { getStatePath } from "../storage/home";
import { MINUTE_MS } from "../system/clock";
import { UsageError } from "../system/errors";
import { resolveRealPath, statPath } from "../system/files";
import { LockTimeoutError, withLock } from "../system/lock";
import { listAgentClaims } from "../team/claims";
import {
  type ActivitySummary,
  type Handoff,
  type HandoffText,
  summarizeActivity,
  writeHandoff,
} from "../team/handoffs";
import { recordHeartbeat, removeAgent } from "../team/heartbeat";
import { listAgentLeases, releaseLease } from "../team/leases";
import { postRoomMessage, type RoomMessage } from "../team/room";
import { type CheckoutActivity, deleteCheckoutActivity, listCheckoutActivity } from "../team/write-log";
import { findBackgroundSessionId, restoreBackgroundSession, saveBackgroundSession } from "./background-sessions";
import {
  authorizeAndHeartbeat,
  findCurrentCheckout,
  type ReleaseResult,
  recordClaimBranch,
  releaseClaims,
} from "./release";

async function summarizeActivities(activities: CheckoutActivity[]): Promise<ActivitySummary[]> {
  return (await Promise.all(activities.map(summarizeActivity))).flatMap((summary) => summary ?? []);
}

function recordAgentClaimBranches(ctx: Context, project: Project, key: string): ReturnType<typeof listAgentClaims> {
  return listAgentClaims(ctx, key)
    .filter((claim) => claim.project === project.id)
    .map((claim) => recordClaimBranch(ctx, project, claim));
}

export async function createHandoff(
  ctx: Context,
  project: Project,
  handoffText: HandoffText,
): Promise<Handoff & { released: ReleaseResult }> {
  authorizeAndHeartbeat(ctx, project, "write a handoff");
  if (!Object.values(handoffText).some((text) => text && assertMaxLength("text", text).trim()))
    throw new UsageError("Say at least one of --done, --unfinished and --next.");
  const { actor } = ctx;
  const claims = recordAgentClaimBranches(ctx, project, actor.key);
  const activities = listCheckoutActivity(ctx, actor.key).filter((activity) => activity.project === project.id);
  // The guard does not log writes by the user or by a build.
  const unloggedActivities = [
    ...new Set([
      ...claims.map(({ checkout }) => checkout),
      activities.length ? undefined : findCurrentCheckout(ctx, project),
    ]),
  ].flatMap((checkout) =>
    checkout && !activities.some((activity) => activity.checkout === checkout)
      ? {
          checkout,
          since: Math.min(actor.kind === "person" ? ctx.now() : actor.since, ...claims.map(({ since }) => since)),
        }
      : [],
  );
  const handoff = await writeHandoff(
    ctx,
    project,
    await summarizeActivities([...activities, ...unloggedActivities]),
    claims,
    handoffText,
  );
  for (const activity of activities) deleteCheckoutActivity(ctx, actor.key, activity);
  return { ...handoff, released: await releaseClaims(ctx, project, {}) };
}

/** Writes a generated handoff in each project that the ended session `key` changed. */
async function createAutomaticHandoffs(ctx: Context, key: string): Promise<void> {
  const activities = listCheckoutActivity(ctx, key);
  for (const id of new Set([...activities, ...listAgentClaims(ctx, key)].map(({ project }) => project))) {
    const project = findProjectById(ctx, id);
    if (!project) continue;
    const claims = recordAgentClaimBranches(ctx, project, key);
    const summaries = (await summarizeActivities(activities.filter((activity) => activity.project === id))).filter(
      ({ touched, commits }) => touched.length || commits.length,
    );
    if (summaries.length) await writeHandoff(ctx, project, summaries, claims);
  }
}

/** Returns the result of `task`, or undefined if it times out on a lock. A later call repeats the maintenance. */
function ignoreLockTimeout<T>(task: Promise<T>): Promise<T | undefined> {
  return task.catch((error) => {
    if (!(error instanceof LockTimeoutError)) throw error;
    return undefined;
  });
}

async function cleanUpAgent(ctx: Context, key: string): Promise<void> {
  try {
    const agent = readAgent(ctx, key);
    if (agent?.kind !== "session") return;
    saveBackgroundSession(ctx, agent);
    await createAutomaticHandoffs(ctx, key);
  } finally {
    removeAgent(ctx, key);
  }
}

/** Runs the end-of-session cleanup for sessions whose process has died. */
export async function cleanUpDeadSessions(ctx: Context): Promise<void> {
  const isDead = (key: string): boolean => {
    const agent = readAgent(ctx, key);
    // A directory without a record may belong to an agent that is still registering.
    return agent
      ? !isAgentRunning(ctx, agent)
      : ctx.now() - (statPath(getAgentPath(ctx, key))?.mtimeMs ?? ctx.now()) > MINUTE_MS;
  };
  if (!listAgentKeys(ctx).some(isDead)) return;
  const cleanUpDeadAgents = async (): Promise<void> => {
    for (const key of listAgentKeys(ctx).filter(isDead)) await cleanUpAgent(ctx, key).catch(() => {});
  };
  await ignoreLockTimeout(withLock(getStatePath(ctx, "locks", "retire"), cleanUpDeadAgents, 0));
}

/** Registers the session. After `/clear`, a resume or a compaction it is already registered and retains its claims and leases. */
export async function startSession(initialCtx: Context): Promise<Context> {
  ensureLauncher(initialCtx);
  await cleanUpDeadSessions(initialCtx);
  const backgroundId = findBackgroundSessionId(initialCtx);
  // The previous process of a background session may not have exited yet.
  for (const key of backgroundId ? listAgentKeys(initialCtx) : []) {
    if (key !== initialCtx.actor.key && readAgent(initialCtx, key)?.backgroundId === backgroundId)
      await cleanUpAgent(initialCtx, key);
  }
  const existingAgent = readAgent(initialCtx, initialCtx.actor.key);
  const cwd = existingAgent?.cwd ?? resolveRealPath(initialCtx.env.CLAUDE_PROJECT_DIR ?? initialCtx.cwd);
  const checkout = findCheckout(cwd);
  const project = checkout && (await resolveCheckoutProject(initialCtx, checkout));
  const actor = {
    ...(existingAgent ?? { ...createSessionAgent(initialCtx, cwd), project: project?.id }),
    backgroundId,
  };
  const ctx = { ...initialCtx, actor };
  if (existingAgent) recordHeartbeat(ctx);
  writeAgent(ctx, actor, ctx.now());
  await restoreBackgroundSession(ctx, actor);
  recordEvent(ctx, { type: "session-started" });
  return ctx;
}

export async function endTurn(ctx: Context): Promise<void> {
  const { key } = ctx.actor;
  for (const claim of listAgentClaims(ctx, key)) {
    const project = findProjectById(ctx, claim.project);
    if (project) recordClaimBranch(ctx, project, claim);
  }
  const writtenCheckouts = listCheckoutActivity(ctx, key).map(({ checkout }) => checkout);
  const leaseReleases = listAgentLeases(ctx, key).map(async (lease) => {
    // A lease without a write comes from a tool call that the user denied.
    const hasUncommittedWrites =
      writtenCheckouts.includes(lease.checkout) &&
      statPath(lease.checkout) &&
      (await listUncommittedPaths(lease.checkout)).length;
    if (!hasUncommittedWrites) releaseLease(ctx, lease);
  });
  const [changed] = await Promise.all([ignoreLockTimeout(commitBoard(ctx, "End of a turn", 1000)), ...leaseReleases]);
  recordEvent(ctx, { type: "turn-ended", boardChanged: changed === true });
}

export async function endSession(ctx: Context): Promise<void> {
  await cleanUpAgent(ctx, ctx.actor.key);
  await ignoreLockTimeout(commitBoard(ctx, "End of a session", 1000));
  recordEvent(ctx, { type: "session-ended" });
}

/** Posts `message` in the project's room. `message.epic` may be a partial id. */
export async function postMessage(
  ctx: Context,
  project: Project,
  message: RoomMessage,
): ReturnType<typeof postRoomMessage> {
  const posted = await postRoomMessage(ctx, project, {
    ...message,
    epic: message.epic && getOrder(ctx, project, message.epic).id,
  });
  recordEvent(ctx, { type: "message-posted", project: project.id });
  return posted;
}
