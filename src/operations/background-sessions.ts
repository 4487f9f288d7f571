// Transfers a background session's state to its next process. Claude Code ends that process after an idle hour or an
// update, and resumes the conversation in a new one, which has another pid and therefore another agent key.
import { cpSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { type Agent, getAgentPath, getLastActiveTime, writeAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import { isClosed } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findProjectById } from "../projects/registry";
import { getStatePath, withBoardLock } from "../storage/home";
import { DAY_MS } from "../system/clock";
import { listDirectory, removePath, statPath } from "../system/files";
import { encodeFileName, ignoreInvalid, readRecord, writeRecord } from "../system/records";
import {
  type Claim,
  ClaimSchema,
  findClaimBlocker,
  listActiveClaims,
  listAgentClaims,
  revokeClaim,
  writeClaim,
} from "../team/claims";
import { recordHeartbeat } from "../team/heartbeat";
import { acquireLease, listAgentLeases } from "../team/leases";

/** Approvals, undelivered messages and the write log. Grants and active calls end with their process. */
const TRANSFERRED_DIRECTORIES = ["allowed", "lost", "news", "visits", "touched"];
const RETENTION_MS = 7 * DAY_MS;

const SavedSessionSchema = z.object({
  key: z.string(),
  since: z.number(),
  lastActiveTime: z.number(),
  claims: z.array(ClaimSchema),
  leasedCheckouts: z.array(z.string()),
});
type SavedSession = z.infer<typeof SavedSessionSchema>;

/** Returns the id of the conversation if this process belongs to a background session. */
export function findBackgroundSessionId({ env }: Context): string | undefined {
  return env.CLAUDE_JOB_DIR ? env.CLAUDE_CODE_SESSION_ID : undefined;
}

function getSaveDirectory(ctx: Context, backgroundId: string): string {
  return getStatePath(ctx, "saved-sessions", encodeFileName(backgroundId));
}

function readSavedSession(directory: string): SavedSession | undefined {
  return readRecord(join(directory, "session.json"), SavedSessionSchema, ignoreInvalid);
}

function copyTransferredDirectories(source: string, target: string): void {
  for (const name of TRANSFERRED_DIRECTORIES.filter((candidate) => statPath(join(source, candidate))))
    cpSync(join(source, name), join(target, name), { recursive: true, preserveTimestamps: true });
}

function deleteExpiredSessions(ctx: Context): void {
  for (const name of listDirectory(getStatePath(ctx, "saved-sessions"))) {
    const directory = getStatePath(ctx, "saved-sessions", name);
    if (ctx.now() - (statPath(directory)?.mtimeMs ?? 0) > RETENTION_MS) removePath(directory);
  }
}

/** Saves the state of the ending session `agent`, if it is a background session. */
export function saveBackgroundSession(ctx: Context, { key, since, backgroundId }: Agent): void {
  if (!backgroundId) return;
  deleteExpiredSessions(ctx);
  const directory = getSaveDirectory(ctx, backgroundId);
  // Another process is cleaning up the same session, and may have deleted its claims already.
  if (readSavedSession(directory)?.key === key) return;
  copyTransferredDirectories(getAgentPath(ctx, key), directory);
  writeRecord(join(directory, "session.json"), {
    key,
    since,
    lastActiveTime: getLastActiveTime(ctx, key),
    claims: listAgentClaims(ctx, key),
    leasedCheckouts: listAgentLeases(ctx, key).map(({ checkout }) => checkout),
  } satisfies SavedSession);
}

/** The caller must hold the board lock. */
function restoreClaim(ctx: Context, claim: Claim): void {
  const project = findProjectById(ctx, claim.project);
  const order = project && readQueue(ctx, project).get(claim.order);
  const blocker =
    !order || isClosed(order)
      ? "the order is no longer open"
      : findClaimBlocker(ctx, listActiveClaims(ctx, claim.project), order, claim.holder);
  if (blocker) revokeClaim(ctx, claim, blocker);
  else writeClaim(ctx, claim);
}

/** Restores the saved state of the newly registered `session`, except what other agents have acquired since. */
export async function restoreBackgroundSession(ctx: Context, session: Agent): Promise<void> {
  const directory = session.backgroundId && getSaveDirectory(ctx, session.backgroundId);
  const saved = directory && readSavedSession(directory);
  if (!saved) return;
  copyTransferredDirectories(directory, getAgentPath(ctx, session.key));
  await withBoardLock(ctx, () => {
    for (const claim of saved.claims) restoreClaim(ctx, { ...claim, holder: session.key });
  });
  for (const checkout of saved.leasedCheckouts) acquireLease(ctx, checkout);
  // The idle timeout applies across processes, so the heartbeat may expire the claims and leases.
  writeAgent(ctx, { ...session, since: saved.since }, saved.lastActiveTime);
  recordHeartbeat(ctx);
  removePath(directory);
}
