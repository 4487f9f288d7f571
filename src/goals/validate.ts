// Validates a plan against its projects: project scope, size limits, and the zone that each piece's files require.

import { assertNotWorker, assertProjectAccess, findCurrentProject, resolveProject } from "../actors/authorization";
import type { Context } from "../actors/context";
import { getProjectSettings } from "../config/settings";
import { findProjectBlocker, readAdmissionState } from "../dispatch/admission";
import { runGitList } from "../git/exec";
import { findCheckout, getDefaultBranch } from "../git/repository";
import { getBaseCommit } from "../landing/trial-merge";
import { CAPS } from "../orders/dependencies";
import { findDestructiveVerb } from "../orders/destructive-verbs/detect";
import { createOrder } from "../orders/edit";
import { parseOrderInput } from "../orders/input";
import { OrderTransaction } from "../orders/transaction";
import { resolveCheckoutProject } from "../projects/register";
import { getProjectByName, getRepository, type Project } from "../projects/registry";
import { resolveArgumentPath } from "../storage/home";
import { getErrorMessage } from "../system/errors";
import { resolveRealPath } from "../system/files";
import { matchesGlob } from "../system/globs";
import type { ZoneLists } from "../zones/lists";
import { classifyChangedPath } from "../zones/paths";
import { compareSeverity, type Verdict } from "../zones/policy";
import { createPieceError, type Plan, type PlanPiece, ZONES } from "./plan";

export interface ValidatedPiece extends Omit<PlanPiece, "project"> {
  project: Project;
  /** True if a worker runs the piece. */
  delegated: boolean;
  /** The reason why the piece is more restricted than the plan specified. */
  raised?: string;
}

export interface ValidatedPlan {
  title: string;
  pieces: ValidatedPiece[];
  /** The blockers, other than the budget, that would prevent pieces from starting. */
  held: string[];
  /** The maximum cost and run count, if every delegated piece uses all its attempts, and the configured limits. */
  most: { usd: number; runs: number; runUsd: number; dailyUsd: number; dailyRuns: number };
}

async function withFieldError<T>(piece: PlanPiece, field: string, callback: () => T | Promise<T>): Promise<T> {
  try {
    return await callback();
  } catch (error) {
    throw createPieceError(piece, field, getErrorMessage(error));
  }
}

/** Returns the project for `name`, which may also be the path of an unregistered repository. */
async function resolveProjectOrPath(ctx: Context, name: string): Promise<Project> {
  try {
    return await resolveProject(ctx, name);
  } catch (error) {
    const directory = resolveRealPath(resolveArgumentPath(ctx, name));
    const checkout = findCheckout(directory);
    const project = checkout?.root === directory && (await resolveCheckoutProject(ctx, checkout));
    if (project) return project;
    throw error;
  }
}

async function resolvePieceProject(ctx: Context, piece: PlanPiece, defaultProjectName?: string): Promise<Project> {
  const project = piece.project
    ? await resolveProjectOrPath(ctx, piece.project)
    : defaultProjectName
      ? getProjectByName(ctx, defaultProjectName)
      : await findCurrentProject(ctx);
  if (!project) throw new Error("outside a repository, each piece must name its project");
  assertProjectAccess(ctx, project);
  return project;
}

async function listTrackedFiles(ctx: Context, project: Project): Promise<string[]> {
  const repository = getRepository(project);
  const commit = await getBaseCommit({ ctx, project }, getDefaultBranch(repository));
  return runGitList(repository.root, ["ls-tree", "-r", "-z", "--name-only", commit]);
}

/** Returns the most severe verdict among `globs` and the `trackedFiles` that they match. */
function findStrictestVerdict(globs: string[], trackedFiles: string[], lists: ZoneLists): Verdict | undefined {
  const matchedFiles = trackedFiles.filter((path) => globs.some((glob) => matchesGlob(path, glob)));
  return [...globs, ...matchedFiles].flatMap((path) => classifyChangedPath(path, lists) ?? []).sort(compareSeverity)[0];
}

async function validatePiece(
  ctx: Context,
  piece: PlanPiece,
  project: Project,
  trackedFiles: string[],
): Promise<ValidatedPiece> {
  const { title, body, doneWhen } = piece;
  const { files = [] } = await withFieldError(piece, "files", () => parseOrderInput({ files: piece.files }, ctx.now()));
  await withFieldError(piece, "body", () => parseOrderInput({ body }, ctx.now()));
  // This transaction is never saved; it only runs the validation of order creation.
  const transaction = await withFieldError(piece, "project", () => new OrderTransaction(ctx, project));
  const { order } = await withFieldError(piece, doneWhen.length ? "doneWhen" : "body", () =>
    createOrder(transaction, { title, body, doneWhen }),
  );
  const verdict = findStrictestVerdict(files, trackedFiles, getProjectSettings(ctx, project));
  const stricter = verdict && ZONES.indexOf(verdict.zone) > ZONES.indexOf(piece.zone) ? verdict : undefined;
  const zone = stricter?.zone ?? piece.zone;
  const destructiveVerb = zone === "red" ? undefined : findDestructiveVerb(`${order.title}\n${order.body}`);
  const restrictionReason = destructiveVerb
    ? `"${destructiveVerb}" has teeth`
    : stricter && `${zone}, not ${piece.zone}: it ${stricter.why}`;
  return { ...piece, project, files, zone, delegated: zone !== "red" && !destructiveVerb, raised: restrictionReason };
}

/** Validates `plan` without modifying any order. `defaultProjectName` applies to pieces without a `project`. */
export async function validatePlan(ctx: Context, plan: Plan, defaultProjectName?: string): Promise<ValidatedPlan> {
  assertNotWorker(ctx, "start a goal");
  const pieces: ValidatedPiece[] = [];
  const trackedFilesByProject = new Map<string, string[]>();
  for (const piece of plan.pieces) {
    const project = await withFieldError(piece, "project", () => resolvePieceProject(ctx, piece, defaultProjectName));
    if (pieces.filter((other) => other.project.id === project.id).length === CAPS.children) {
      const limitMessage = `a goal has ${CAPS.children} pieces in a project at most, and ${project.name} is full`;
      throw createPieceError(
        piece,
        "project",
        `${limitMessage}. Merge two, or reduce the goal and create the remaining orders separately`,
      );
    }
    const trackedFiles =
      trackedFilesByProject.get(project.id) ??
      (await withFieldError(piece, "project", () => listTrackedFiles(ctx, project)));
    trackedFilesByProject.set(project.id, trackedFiles);
    pieces.push(await validatePiece(ctx, piece, project, trackedFiles));
  }
  const admission = readAdmissionState(ctx, true);
  const { runUsd, attempts, dailyUsd, dailyRuns } = admission.settings;
  const delegated = pieces.filter((piece) => piece.delegated);
  const blockers = [
    ...new Set(delegated.flatMap(({ project }) => findProjectBlocker(ctx, admission, project)?.message ?? [])),
  ];
  const runs = delegated.length * attempts;
  return { title: plan.title, pieces, held: blockers, most: { usd: runs * runUsd, runs, runUsd, dailyUsd, dailyRuns } };
}
