// Marks an order from the last check before its target branch moves until the order is closed.
// An order changed before that check cancels the landing; after it, closing or reopening the order is refused.
import * as z from "zod/mini";
import type { Project } from "../projects/registry";
import { getStatePath, type Home } from "../storage/home";
import { isProcessAlive, registerProcess } from "../storage/liveness";
import { MithraError } from "../system/errors";
import { removePath } from "../system/files";
import { encodeFileName, ignoreInvalid, readRecord, writeRecord } from "../system/records";
import { normalizeId } from "./order";

const MarkerSchema = z.object({ pid: z.number(), started: z.string() });

function getMarkerPath(ctx: Home, project: Project, id: string): string {
  return getStatePath(ctx, "landing-orders", `${encodeFileName(`${project.id}.${normalizeId(id)}`)}.json`);
}

/** Writes the marker of order `id`, and returns the function that deletes it. The caller must hold the board lock. */
export function writeLandingMarker(ctx: Home, project: Project, id: string): () => void {
  const path = getMarkerPath(ctx, project, id);
  writeRecord(path, registerProcess(ctx), { durable: false });
  return () => removePath(path);
}

/** Throws if a running process is moving the target branch of order `id`. The caller must hold the board lock. */
export function assertNotLanding(ctx: Home, project: Project, id: string): void {
  const owner = readRecord(getMarkerPath(ctx, project, id), MarkerSchema, ignoreInvalid);
  if (owner && isProcessAlive(ctx, owner))
    throw new MithraError(`Cannot change ${id}: process ${owner.pid} is landing it. For the result: mithra show ${id}`);
}
