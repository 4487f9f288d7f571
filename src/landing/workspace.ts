// Types and functions that the stages of a run share.

import { statfsSync } from "node:fs";
import type { Context } from "../actors/context";
import type { DeliveryMode } from "../config/schema";
import { getMachineSettings, getProjectSettings } from "../config/settings";
import { isMithraBranch } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { getRepository, type Project } from "../projects/registry";
import type { Run } from "../runs/run";
import { ignoreMissingFile } from "../system/files";
import { getOrderBranchName } from "../team/checkouts";

/** The directories and options with which a commit is merged and checked. */
export interface Workspace {
  ctx: Context;
  project: Project;
  scratch: string;
  /** The log directory. */
  logs: string;
  signal?: AbortSignal;
  onStart?(pid: number): void;
  /** Called before `setup` and before each check. */
  onStep?(name: string, command: string): void;
  /** True in a manual `land`: `setup` runs on the merge commit, and the checks run outside the sandbox. */
  accepted?: boolean;
}

export interface Job extends Workspace {
  run: Run;
  /** Disposed when the run has been finalized. */
  cleanup?: DisposableStack;
}

/** A failure that another attempt cannot fix. It suspends runs on the machine or, if `local` is true, in one project. */
export class InfrastructureError extends Error {
  constructor(
    message: string,
    readonly local = false,
  ) {
    super(message);
  }
}

export function getGoalBranchName(goal: string): string {
  return getOrderBranchName(`goal-${goal.replace(/^goal-/, "")}`);
}

export function getTargetBranch(project: Project, goal: string | undefined): string {
  return goal ? getGoalBranchName(goal) : getDefaultBranch(getRepository(project));
}

/** Returns how finished work reaches `target`. Pieces always reach their goal's branch locally. */
export function getDeliveryMode(ctx: Context, project: Project, target: string): DeliveryMode {
  return isMithraBranch(target) ? "local" : getProjectSettings(ctx, project).delivery;
}

/** Returns the reason why no work may be delivered to `target`, if `delivery` is invalid or has an unaccepted change. */
export function findDeliveryBlocker({ ctx, project }: Workspace, target: string): string | undefined {
  return isMithraBranch(target) ? undefined : getProjectSettings(ctx, project).deliveryBlocker;
}

/** Returns the timeout that applies separately to `setup`, each check and the review. */
export function getStepTimeoutMinutes(ctx: Context): number {
  return Math.max(getMachineSettings(ctx).runMinutes, 10);
}

const MIN_FREE_BYTES = 10e6;

export function findDiskFullReason(directory: string): string | undefined {
  const disk = ignoreMissingFile(() => statfsSync(directory));
  // Some network file systems report a size of zero.
  const isFull = disk?.blocks && disk.bavail * disk.bsize < MIN_FREE_BYTES;
  return isFull
    ? `the disk is full: ${directory} has under ${MIN_FREE_BYTES / 1e6} MB left. Free some disk space`
    : undefined;
}

/** Throws if a disk is full. Call it before attributing a failure to the change, since git often omits that cause. */
export function throwIfDiskFull(...directories: string[]): void {
  const reason = directories.map(findDiskFullReason).find(Boolean);
  if (reason) throw new InfrastructureError(reason);
}
