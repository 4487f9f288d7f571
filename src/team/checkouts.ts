// Records the checkout and branch of an order's work. A record outlives the claim, so that the next holder can resume it.

import * as z from "zod/mini";
import type { Project } from "../projects/registry";
import { getStatePath, type Home } from "../storage/home";
import { removePath } from "../system/files";
import { encodeFileName, readRecord, readRecords, writeRecord } from "../system/records";
import { deleteUncommittedWorkRecord } from "./uncommitted-work";

const OrderCheckoutSchema = z.object({
  /** An order's id, or the name of a worktree that has no order. */
  id: z.string(),
  checkout: z.string(),
  branch: z.optional(z.string()),
  /** Whether Mithra created this checkout. */
  worktree: z.boolean(),
});
export type OrderCheckout = z.infer<typeof OrderCheckoutSchema>;

function getRecordPath(ctx: Home, project: Project, id: string): string {
  return getStatePath(ctx, "places", project.id, `${encodeFileName(id.toLowerCase())}.json`);
}

export function readOrderCheckout(ctx: Home, project: Project, id: string): OrderCheckout | undefined {
  return readRecord(getRecordPath(ctx, project, id), OrderCheckoutSchema);
}

export function listOrderCheckouts(ctx: Home, project: Project): OrderCheckout[] {
  return readRecords(getStatePath(ctx, "places", project.id), OrderCheckoutSchema);
}

export function writeOrderCheckout(ctx: Home, project: Project, orderCheckout: OrderCheckout): void {
  writeRecord(getRecordPath(ctx, project, orderCheckout.id), orderCheckout);
}

export function deleteOrderCheckout(ctx: Home, project: Project, id: string): void {
  removePath(getRecordPath(ctx, project, id));
  deleteUncommittedWorkRecord(ctx, project.id, id);
}

/** Escapes `id` for use in a branch or directory name. A user-defined id can contain any non-space character. */
export function sanitizeId(id: string): string {
  return id.replace(/[^\w\u00a1-\uffff-]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
}

export function getOrderBranchName(id: string): string {
  return `mithra/${sanitizeId(id)}`;
}
