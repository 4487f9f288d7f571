// Removes worktrees whose work is finished. Unlanded work is never deleted.

import { join } from "node:path";
import { assertNotWorker, assertProjectAccess } from "../actors/authorization";
import type { Context } from "../actors/context";
import { runGit, tryRunGit } from "../git/exec";
import { isMerged } from "../git/refs";
import { findCheckout, readRef } from "../git/repository";
import { readQueue } from "../orders/queue";
import { getRepository, type Project } from "../projects/registry";
import { getErrorMessage } from "../system/errors";
import { statPath } from "../system/files";
import { formatList } from "../system/text";
import { deleteOrderCheckout, listOrderCheckouts, type OrderCheckout } from "../team/checkouts";
import { describeAgent, describeHolder, findOrderClaim, listActiveClaims } from "../team/claims";
import { findLeaseHolder } from "../team/leases";
import { findUniqueSubmoduleCommit, listUniqueFiles } from "../team/worktree-contents";

export interface PruneResult extends OrderCheckout {
  project: string;
  /** The reason that the worktree is retained, or undefined if it is removed. */
  kept?: string;
  /** Files whose content exists only in this worktree. */
  strays: string[];
  /** The time of the worktree's last checkout or commit, in milliseconds since the epoch. */
  lastUsed?: number;
}

async function inspectWorktree(
  ctx: Context,
  project: Project,
  orderCheckout: OrderCheckout,
  force: boolean,
): Promise<Pick<PruneResult, "kept" | "strays">> {
  const repository = getRepository(project);
  const claim = findOrderClaim(listActiveClaims(ctx, project.id), orderCheckout.id);
  const leaseHolder = findLeaseHolder(ctx, orderCheckout.checkout);
  if (claim) return { kept: `${describeHolder(ctx, claim)} holds its order`, strays: [] };
  if (leaseHolder && leaseHolder.key !== ctx.actor.key)
    return { kept: `${describeAgent(ctx, leaseHolder.key)} is editing it`, strays: [] };
  const exists = statPath(orderCheckout.checkout) !== undefined;
  const uniqueFiles = exists ? await listUniqueFiles(repository.root, orderCheckout.checkout) : [];
  const tips = [
    readRef(repository, `refs/heads/${orderCheckout.branch}`),
    exists && (await runGit(orderCheckout.checkout, ["rev-parse", "HEAD"])),
  ];
  for (const tip of new Set(tips))
    if (tip && !(await isMerged(repository, tip)))
      return { kept: "it has commits that have not landed", strays: uniqueFiles };
  const submoduleCommit = await findUniqueSubmoduleCommit(repository.commonDir, orderCheckout.checkout);
  if (submoduleCommit) {
    const retentionReason = `its submodule ${submoduleCommit.submodule} has the only copy of commit ${submoduleCommit.commit.slice(0, 10)}. Push that commit, then: mithra tidy`;
    return { kept: retentionReason, strays: uniqueFiles };
  }
  if (exists && readQueue(ctx, project).get(orderCheckout.id))
    return { kept: "its order is open", strays: uniqueFiles };
  return {
    kept:
      uniqueFiles.length && !force
        ? `it has uncommitted files: ${formatList(uniqueFiles, 8)}. To remove them too: mithra tidy --force`
        : undefined,
    strays: uniqueFiles,
  };
}

function findLastUseTime(checkout: string): number | undefined {
  const gitDir = statPath(join(checkout, ".git")) && findCheckout(checkout)?.gitDir;
  // A repository may have no reflog file.
  return gitDir ? (statPath(join(gitDir, "logs/HEAD")) ?? statPath(checkout))?.mtimeMs : undefined;
}

async function removeWorktree(ctx: Context, project: Project, { id, checkout, branch }: OrderCheckout): Promise<void> {
  const { root } = getRepository(project);
  await (statPath(checkout) ? runGit : tryRunGit)(root, ["worktree", "remove", "--force", checkout]);
  if (branch?.startsWith("mithra/")) await tryRunGit(root, ["branch", "-D", branch]);
  deleteOrderCheckout(ctx, project, id);
}

export async function pruneWorktrees(
  ctx: Context,
  project: Project,
  { dryRun = false, force = false, only = "" } = {},
): Promise<PruneResult[]> {
  assertNotWorker(ctx, "tidy");
  assertProjectAccess(ctx, project);
  const results: PruneResult[] = [];
  for (const orderCheckout of listOrderCheckouts(ctx, project).filter(
    ({ id, worktree }) => worktree && (!only || id === only),
  )) {
    try {
      const inspection = await inspectWorktree(ctx, project, orderCheckout, force);
      if (!inspection.kept && !dryRun) await removeWorktree(ctx, project, orderCheckout);
      results.push({
        ...orderCheckout,
        project: project.name,
        ...inspection,
        lastUsed: findLastUseTime(orderCheckout.checkout),
      });
    } catch (error) {
      results.push({ ...orderCheckout, project: project.name, kept: getErrorMessage(error), strays: [] });
    }
  }
  return results;
}
