// Registers agents, updates their last-active time, and removes them.

import { type Agent, getAgentPath, isIdle, readAgent, touchAgent, writeAgent } from "../actors/agents";
import type { Context } from "../actors/context";
import type { Home } from "../storage/home";
import { removePath } from "../system/files";
import { deleteClaim, EXPIRED_CLAIM_REASON, listAgentClaims, revokeClaim } from "./claims";
import { listAgentLeases, releaseLease } from "./leases";

/** Updates the actor's last-active time. An agent idle for `IDLE_TIMEOUT_MS` first loses its claims and leases. */
export function recordHeartbeat(ctx: Context): void {
  const { actor } = ctx;
  if (actor.kind === "person") return;
  if (!readAgent(ctx, actor.key)) {
    writeAgent(ctx, actor, ctx.now());
    return;
  }
  if (isIdle(ctx, actor, ctx.now())) {
    for (const claim of listAgentClaims(ctx, actor.key)) revokeClaim(ctx, claim, EXPIRED_CLAIM_REASON);
    for (const lease of listAgentLeases(ctx, actor.key)) releaseLease(ctx, lease);
  }
  touchAgent(ctx, actor.key, ctx.now());
}

/** Ends an agent's claims and leases, and removes its record. */
export function removeAgent(ctx: Home, key: Agent["key"]): void {
  for (const claim of listAgentClaims(ctx, key)) deleteClaim(ctx, claim);
  for (const lease of listAgentLeases(ctx, key)) releaseLease(ctx, lease);
  removePath(getAgentPath(ctx, key));
}
