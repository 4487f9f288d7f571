// Computes the state of each piece of a goal, the reason for it, and the user's next command.

import { getWorkerKey } from "../actors/agents";
import type { Context } from "../actors/context";
import { type AdmissionState, findStartBlocker, simulateRunStart } from "../dispatch/admission";
import { listDependencies } from "../orders/dependencies";
import { isClosed, listOpenQuestions, type Order } from "../orders/order";
import { readQueue } from "../orders/queue";
import { findOrderBlocker } from "../orders/runnable";
import { findProjectById, type Project } from "../projects/registry";
import type { Run } from "../runs/run";
import { isProcessAlive } from "../storage/liveness";
import { doGlobsOverlap } from "../system/globs";
import { collapseWhitespace, truncateText } from "../system/text";
import { describeClaimConflict, findClaimConflict, findOrderClaim, listActiveClaims } from "../team/claims";
import type { Goal } from "./store";

export const PIECE_STATES = ["done", "running", "queued", "blocked", "failed", "yours"] as const;

export interface PieceStatus {
  key: string;
  order: string;
  project: string;
  zone: string;
  state: (typeof PIECE_STATES)[number];
  reason?: string;
  /** The next action for the user. */
  next?: string;
  /** For a done piece, the reasons to review it before landing. */
  flags?: string[];
  /** For a done yellow piece, the worker's summary, which describes how to apply the change. */
  step?: string;
  /** True if its tests pass in isolation and fail after merging with the goal branch. */
  clash?: boolean;
}
type PieceProgress = Omit<PieceStatus, "key" | "order" | "project" | "zone">;

export const STARTS_NEXT = "it starts next";
export const DROPPED = "it was dropped";

export interface PieceStatusInputs {
  goal: Goal;
  /** The goal's runs, newest first. */
  runs: Run[];
  getAdmissionState(): AdmissionState;
}

function formatPieceName({ goal }: PieceStatusInputs, id: string): string {
  const key = goal.pieces.find(({ order }) => order === id)?.key;
  return key && key !== id ? `${key} (${id})` : id;
}

function getDoneProgress(zone: string, lastRun: Run | undefined): PieceProgress {
  if (lastRun?.state !== "landed") return { state: "done" };
  const step = zone === "yellow" || lastRun.changesYellowPath ? lastRun.summary : undefined;
  return { state: "done", flags: lastRun.causes.length ? lastRun.causes : undefined, step };
}

/** Returns the state of an order that requires user action before a worker can run it, or undefined. */
function findUserActionProgress(
  { id, status, art, zone, reason }: Order,
  lastRun: Run | undefined,
): PieceProgress | undefined {
  const manualCommands = `mithra claim ${id} --worktree, then mithra land ${id}`;
  if (status === "incomplete") {
    return { state: "failed", reason, next: `try again (mithra approve ${id}), or do it yourself (${manualCommands})` };
  }
  if (status === "review") {
    const next = lastRun?.mergeOrder ? `resolve its conflict: mithra show ${lastRun.mergeOrder}` : `mithra land ${id}`;
    return { state: "yours", reason: reason ?? "it is in review", next };
  }
  if (zone === "red" || art === "decision") {
    return {
      state: "yours",
      reason: reason ?? "it is your decision",
      next: `do it yourself (${manualCommands}), or close it: mithra done ${id}`,
    };
  }
  if (art === "dialogue") {
    const next = `do it yourself (${manualCommands}), or let a worker: mithra approve ${id} --art autonomous`;
    const isBlocked = lastRun?.state === "blocked";
    return {
      state: isBlocked ? "blocked" : "yours",
      reason: isBlocked ? lastRun.why : (reason ?? "it is a dialogue order"),
      next,
    };
  }
  return status === "proposed"
    ? { state: "yours", reason: reason ?? "it is not approved", next: `mithra approve ${id}` }
    : undefined;
}

function findQuestionProgress(order: Order): Pick<PieceProgress, "reason" | "next"> | undefined {
  const [openQuestion] = listOpenQuestions(order);
  return openQuestion && { reason: `it asks: ${openQuestion.question}`, next: `mithra answer ${order.id} "…"` };
}

function getPendingProgress(
  ctx: Context,
  inputs: PieceStatusInputs,
  project: Project,
  order: Order,
  earlierPieces: PieceStatus[],
): PieceProgress {
  const queue = readQueue(ctx, project);
  const question = findQuestionProgress(order);
  if (question) return { state: "blocked", ...question };
  const dependencyIds = [...listDependencies(queue, order), ...(order.awaits ?? [])];
  const droppedId = dependencyIds.find(
    (id) =>
      queue.statusOf(id) === "dropped" || earlierPieces.some((piece) => piece.order === id && piece.reason === DROPPED),
  );
  if (droppedId) {
    const next = `drop it too (mithra drop ${order.id}), or remove the dependency: mithra edit ${order.id} --after none`;
    return { state: "blocked", reason: `it waits for ${formatPieceName(inputs, droppedId)}, which was dropped`, next };
  }
  if (dependencyIds.length)
    return {
      state: "blocked",
      reason: `it waits for ${dependencyIds.map((id) => formatPieceName(inputs, id)).join(", ")}`,
    };
  const orderBlocker = findOrderBlocker(queue, order);
  if (orderBlocker) return { state: "blocked", reason: orderBlocker.message };
  const conflict = findClaimConflict(listActiveClaims(ctx, project.id), order);
  if (conflict) {
    const reason = describeClaimConflict(ctx, conflict, formatPieceName(inputs, conflict.claim.order));
    return { state: "blocked", reason };
  }
  // An earlier piece that is about to start will claim the overlapping files first.
  for (const other of earlierPieces.filter(({ reason }) => reason === STARTS_NEXT)) {
    const otherGlobs = queue.get(other.order)?.files ?? [];
    const glob = order.files.find((ownGlob) => otherGlobs.some((otherGlob) => doGlobsOverlap(ownGlob, otherGlob)));
    if (glob) return { state: "blocked", reason: `${glob} is claimed for ${formatPieceName(inputs, other.order)}` };
  }
  const admission = inputs.getAdmissionState();
  const startBlocker = findStartBlocker(ctx, admission, project, order);
  if (!startBlocker) simulateRunStart(admission);
  return { state: "queued", reason: startBlocker?.message ?? STARTS_NEXT };
}

function getPieceProgress(
  ctx: Context,
  inputs: PieceStatusInputs,
  piece: Goal["pieces"][number],
  earlierPieces: PieceStatus[],
): PieceProgress {
  const project = findProjectById(ctx, piece.project);
  const queue = project && readQueue(ctx, project);
  const status = queue?.statusOf(piece.order);
  if (!project || !queue || !status)
    return { state: "failed", reason: "its order can't be found", next: "diagnose it: mithra doctor" };
  const runs = inputs.runs.filter(({ order }) => order === piece.order);
  const [lastRun] = runs;
  if (status === "done") return getDoneProgress(piece.zone, lastRun);
  if (isClosed({ status })) return { state: "failed", reason: DROPPED };
  const order = queue.get(piece.order) as Order;
  const hasIntegrationFailure = runs.find(({ tests }) => tests)?.tests === "clash" || undefined;
  if (lastRun?.state === "running") {
    return isProcessAlive(ctx, lastRun.owner)
      ? {
          state: "running",
          reason: `${lastRun.stage}, attempt ${lastRun.attempt} on ${lastRun.model}`,
          ...findQuestionProgress(order),
          clash: hasIntegrationFailure,
        }
      : {
          state: "queued",
          reason: "its run's process exited, and the next tick must recover it",
          clash: hasIntegrationFailure,
        };
  }
  const claim = findOrderClaim(listActiveClaims(ctx, project.id), order.id);
  if (claim?.remote && claim.holder.startsWith(getWorkerKey("")))
    return {
      state: "running",
      reason: `on ${claim.remote.machine}, as of the last sync`,
      ...findQuestionProgress(order),
    };
  return {
    ...(findUserActionProgress(order, lastRun) ?? getPendingProgress(ctx, inputs, project, order, earlierPieces)),
    clash: hasIntegrationFailure,
  };
}

export function listPieceStatuses(ctx: Context, inputs: PieceStatusInputs): PieceStatus[] {
  const pieces: PieceStatus[] = [];
  for (const piece of inputs.goal.pieces) {
    const { reason, ...rest } = getPieceProgress(ctx, inputs, piece, pieces);
    const project = findProjectById(ctx, piece.project)?.name ?? piece.project;
    pieces.push({ ...piece, project, ...rest, reason: reason && truncateText(collapseWhitespace(reason), 400) });
  }
  return pieces;
}
