// Logs the checkouts and files that an agent writes, for its handoff and for warnings about concurrent edits.

import * as z from "zod/mini";
import { findActiveAgent, getAgentPath, listAgentKeys } from "../actors/agents";
import type { Context } from "../actors/context";
import { type Checkout, findCurrentBranch, readRef } from "../git/repository";
import type { Home } from "../storage/home";
import { removePath, statPath } from "../system/files";
import { encodeFileName, ignoreInvalid, readRecord, readRecords, writeRecord } from "../system/records";
import { describeAgent } from "./claims";
import { enqueueMessage } from "./mailbox";

const CheckoutActivitySchema = z.object({
  checkout: z.string(),
  project: z.optional(z.string()),
  /** The commit that was checked out before the agent's first write. */
  base: z.optional(z.string()),
  since: z.number(),
});
export type CheckoutActivity = z.infer<typeof CheckoutActivitySchema>;

export function listCheckoutActivity(ctx: Home, key: string): CheckoutActivity[] {
  return readRecords(getAgentPath(ctx, key, "visits"), CheckoutActivitySchema, ignoreInvalid);
}

export function deleteCheckoutActivity(ctx: Home, key: string, { checkout }: CheckoutActivity): void {
  removePath(getAgentPath(ctx, key, "visits", `${encodeFileName(checkout)}.json`));
}

function warnAboutConcurrentEdit(
  ctx: Context,
  otherKey: string,
  path: string,
  ownCheckout: string,
  otherCheckout: string,
): void {
  const { key } = ctx.actor;
  const formatWarning = (agentName: string, checkout: string): string =>
    `heads-up: ${agentName} is also changing ${path}, in ${checkout}. Agree on it with mithra say.`;
  enqueueMessage(ctx, key, formatWarning(describeAgent(ctx, otherKey), otherCheckout));
  enqueueMessage(
    ctx,
    otherKey,
    formatWarning(
      describeAgent({ ...ctx, actor: { ...ctx.actor, key: otherKey } as Context["actor"] }, key),
      ownCheckout,
    ),
  );
}

/** Records that the actor changes `path`, which is relative to the checkout and may be empty. */
export function recordWrite(ctx: Context, checkout: Checkout, project: string | undefined, path: string): void {
  const { key } = ctx.actor;
  const activityPath = getAgentPath(ctx, key, "visits", `${encodeFileName(checkout.root)}.json`);
  if (!statPath(activityPath)) {
    const base = readRef(checkout, `refs/heads/${findCurrentBranch(checkout)}`);
    writeRecord(activityPath, { checkout: checkout.root, project, base, since: ctx.now() } satisfies CheckoutActivity, {
      durable: false,
    });
  }
  if (!path || !project) return;
  const getMarkerPath = (agent: string): string =>
    getAgentPath(ctx, agent, "touched", encodeFileName(`${project}/${path}`));
  if (statPath(getMarkerPath(key)) || statPath(`${checkout.root}/${path}`)?.isDirectory()) return;
  writeRecord(getMarkerPath(key), checkout.root, { durable: false });
  for (const otherKey of listAgentKeys(ctx).filter((agent) => agent !== key)) {
    const otherCheckout = readRecord(getMarkerPath(otherKey), z.string(), ignoreInvalid);
    if (otherCheckout && otherCheckout !== checkout.root && findActiveAgent(ctx, otherKey, ctx.now()))
      warnAboutConcurrentEdit(ctx, otherKey, path, checkout.root, otherCheckout);
  }
}
