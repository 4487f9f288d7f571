// Merges and runs `setup` in a scratch checkout. This adds objects to the user's repository, and changes no ref.

import { join } from "node:path";
import { getProjectCommands } from "../config/infer-commands";
import { containsCommit, resolveCommit, runGit } from "../git/exec";
import { findUpstream, findUpToDateTip, getBranchTip, LOCAL_FETCH_ARGS } from "../git/refs";
import { getDefaultBranch } from "../git/repository";
import { getRepository, type Project } from "../projects/registry";
import { LOGS } from "../runs/run";
import { runCommand } from "../system/sandbox";
import { collapseWhitespace } from "../system/text";
import { copyIncludedFiles } from "../team/worktrees";
import { listUntracked, type PreparedCheckout } from "./build-output";
import { checkOutCommit, createClone, excludeUntrackedFiles, mergeCommit } from "./clone";
import { installCommitHooks } from "./commit-hooks";
import { saveSetupSnapshot } from "./setup-snapshot";
import { getDeliveryMode, getStepTimeoutMinutes, InfrastructureError, type Workspace } from "./workspace";

/** `commit` is `base` with the work merged in. `from` is the target's tip at that time: `base` or an ancestor of it. */
export interface TrialMerge {
  from: string;
  base: string;
  commit: string;
}

async function getUpstreamTip({ name }: Project, root: string, branch: string): Promise<string> {
  const upstream = await findUpstream(root, branch);
  const commit = upstream && upstream.remote !== "." && (await resolveCommit(root, upstream.ref));
  if (commit) return commit;
  const hint = `Run git push -u origin ${branch}, or: mithra config delivery branch`;
  throw new InfrastructureError(`delivery is pr, but ${branch} of ${name} has no upstream branch. ${hint}`, true);
}

/** Returns the commit on which work for `branch` is based. With `delivery: pr` it excludes the user's unpushed commits. */
export async function getBaseCommit(workspace: Pick<Workspace, "ctx" | "project">, branch: string): Promise<string> {
  const { ctx, project } = workspace;
  const { root } = getRepository(project);
  if (getDeliveryMode(ctx, project, branch) === "pr") return getUpstreamTip(project, root, branch);
  const commit = await findUpToDateTip(root, branch);
  if (!commit) {
    const hint = `Create an initial commit, or if a remote has the branch: git branch ${branch} origin/${branch}`;
    throw new InfrastructureError(`${project.name} has no commit on a branch named ${branch}. ${hint}`, true);
  }
  return commit;
}

export async function createTrialMerge(
  workspace: Workspace,
  target: string,
  tip: string,
  message: string,
  alwaysMerge = false,
): Promise<TrialMerge | { conflicts: string[] }> {
  const { root } = getRepository(workspace.project);
  const from = (await getBranchTip(root, target)) ?? "";
  const base = await getBaseCommit(workspace, target);
  if (!alwaysMerge && (await containsCommit(root, tip, base))) return { from, base, commit: tip };
  await createClone(root, workspace.scratch, base);
  const merged = await mergeCommit(workspace.scratch, tip, message, alwaysMerge);
  if ("conflicts" in merged) return merged;
  await runGit(root, [...LOCAL_FETCH_ARGS, workspace.scratch, "HEAD"]);
  return { from, base, commit: merged.commit };
}

/** Thrown if a project's `setup` command fails. */
export class SetupError extends InfrastructureError {}

/** Returns the commit on which `setup` runs before `commit` is checked out. */
export async function getSetupCommit(workspace: Workspace, commit: string): Promise<string> {
  return workspace.accepted ? commit : getBaseCommit(workspace, getDefaultBranch(getRepository(workspace.project)));
}

/** Checks out `setupCommit` in `checkout`, and runs its `setup` command. */
export async function runSetup(workspace: Workspace, checkout: string, setupCommit: string): Promise<PreparedCheckout> {
  const { ctx, project, signal, onStart } = workspace;
  await checkOutCommit(checkout, setupCommit);
  const commands = getProjectCommands(ctx, project, checkout);
  await copyIncludedFiles(ctx, project, checkout);
  if (!commands.setup) return { commands, setupCommit, setupOutput: [] };
  const existingPaths = new Set(await listUntracked(checkout));
  const log = join(workspace.logs, LOGS.setup);
  workspace.onStep?.("setup", commands.setup);
  // `setup` runs the user's own code outside the sandbox, since it may need their registry token.
  const { code, terminationReason, output } = await runCommand(commands.setup, {
    cwd: checkout,
    plugin: ctx.pluginRoot,
    env: ctx.env,
    log,
    minutes: getStepTimeoutMinutes(ctx),
    signal,
    onStart,
  });
  signal?.throwIfAborted();
  if (code || terminationReason)
    throw new SetupError(
      `setup (${commands.setup}) failed: ${collapseWhitespace(output).slice(-200)} (see ${log})`,
      true,
    );
  const setupOutput = (await listUntracked(checkout)).filter((path) => !existingPaths.has(path));
  return { commands, setupCommit, setupOutput };
}

/** Prepares a worker's `checkout`: runs `setup` on the default branch's code, then checks out `commit` on `branch`. */
export async function setUpCheckout(
  workspace: Workspace,
  checkout: string,
  commit: string,
  branch: string,
): Promise<PreparedCheckout> {
  const prepared = await runSetup(workspace, checkout, await getSetupCommit(workspace, commit));
  if (prepared.commands.setup) await saveSetupSnapshot(workspace, checkout, prepared);
  await installCommitHooks(getRepository(workspace.project), checkout);
  await excludeUntrackedFiles(checkout);
  await checkOutCommit(checkout, commit, branch);
  return prepared;
}
