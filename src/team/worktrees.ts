// Creates a session's worktree: copies the included files, runs the setup command and checks out the order's branch.

import { constants, copyFileSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Context } from "../actors/context";
import { getProjectCommands } from "../config/infer-commands";
import { getProjectSettings } from "../config/settings";
import { addWorktree } from "../git/add-worktree";
import { runGitList, tryRunGit } from "../git/exec";
import { findBranchCheckout, findBranchPrefixConflict, findUpstream } from "../git/refs";
import { getDefaultBranch, readRef } from "../git/repository";
import { getRepository, type Project } from "../projects/registry";
import { getStatePath, getWorktreesPath } from "../storage/home";
import { MithraError } from "../system/errors";
import { ensureDirectory, statPath } from "../system/files";
import { withLock } from "../system/lock";
import { runCommand } from "../system/sandbox";
import { classifyChangedPath } from "../zones/paths";
import { getOrderBranchName, type OrderCheckout, readOrderCheckout, sanitizeId, writeOrderCheckout } from "./checkouts";

/** Returns the main checkout's ignored files that match `.worktreeinclude`, except red files and symbolic links. */
async function listIncludedFiles(ctx: Context, project: Project): Promise<string[]> {
  const { root } = getRepository(project);
  if (!statPath(join(root, ".worktreeinclude"))) return [];
  const [included, unignored] = await Promise.all([
    runGitList(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-from=.worktreeinclude"]),
    runGitList(root, ["ls-files", "-z", "--others", "--exclude-standard"]),
  ]);
  const lists = getProjectSettings(ctx, project);
  const untracked = new Set(unignored);
  return included.filter(
    (path) =>
      !untracked.has(path) && classifyChangedPath(path, lists)?.zone !== "red" && lstatSync(join(root, path)).isFile(),
  );
}

/** Copies the included files into `checkout`, which must be at the default branch: unlanded work could add symbolic links. */
export async function copyIncludedFiles(ctx: Context, project: Project, checkout: string): Promise<string[]> {
  const missing = (await listIncludedFiles(ctx, project)).filter((path) => !statPath(join(checkout, path)));
  for (const path of missing) {
    ensureDirectory(dirname(join(checkout, path)));
    copyFileSync(
      join(getRepository(project).root, path),
      join(checkout, path),
      constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE,
    );
  }
  return missing;
}

const SETUP_TIMEOUT_MINUTES = 9;

export interface Worktree extends OrderCheckout {
  /** True if the worktree or its branch already existed. */
  resumed: boolean;
  notes: string[];
}

async function setUpWorktree(ctx: Context, project: Project, checkout: string): Promise<string[]> {
  await copyIncludedFiles(ctx, project, checkout);
  const { setup } = getProjectCommands(ctx, project, checkout);
  if (!setup) return [];
  const log = getStatePath(ctx, "setup", `${project.id}.log`);
  const { code } = await runCommand(setup, {
    cwd: checkout,
    env: ctx.env,
    plugin: ctx.pluginRoot,
    log,
    minutes: SETUP_TIMEOUT_MINUTES,
  });
  return code === 0 ? [] : [`Its setup (${setup}) failed; see ${log}.`];
}

/** Returns the worktree of order `id`, creating it if necessary. A new branch starts at `startBranch`, if that exists. */
export async function ensureWorktree(
  ctx: Context,
  project: Project,
  id: string,
  startBranch?: string,
): Promise<Worktree> {
  const repository = getRepository(project);
  const { root } = repository;
  const recorded = readOrderCheckout(ctx, project, id);
  if (recorded?.worktree && statPath(`${recorded.checkout}/.git`)) return { ...recorded, resumed: true, notes: [] };
  const defaultBranch = getDefaultBranch(repository);
  // A pull request must not contain the user's unpushed commits.
  const upstream = getProjectSettings(ctx, project).delivery === "pr" && (await findUpstream(root, defaultBranch));
  const base =
    (upstream ? readRef(repository, upstream.ref) : undefined) ??
    readRef(repository, `refs/heads/${defaultBranch}`) ??
    readRef(repository, `refs/remotes/origin/${defaultBranch}`);
  if (!base)
    throw new MithraError(`${project.name} has no commit yet, so it can't have a worktree. Make a first commit.`);
  const branchConflict = findBranchPrefixConflict(repository);
  if (branchConflict) throw new MithraError(`Cannot create a worktree: ${branchConflict}`);
  const checkout = getWorktreesPath(ctx, project.name, sanitizeId(id));
  // Work that started on a differently named branch continues on it, unless that branch is checked out.
  const canReuseBranch =
    recorded?.branch &&
    recorded.branch !== defaultBranch &&
    readRef(repository, `refs/heads/${recorded.branch}`) &&
    !(await findBranchCheckout(root, recorded.branch));
  const branch = (canReuseBranch && recorded.branch) || getOrderBranchName(id);
  const orderCheckout = { id, checkout, branch, worktree: true };
  // git reads every worktree's record while it adds one, and fails on a partially written record.
  await withLock(
    getStatePath(ctx, "locks", `worktrees-${project.id}`),
    async () => {
      if (!statPath(`${checkout}/.git`)) await addWorktree(repository, checkout, base);
    },
    300_000,
  );
  // Setup runs on the default branch's code: the order's branch may contain a worker's unaccepted code.
  const notes = await setUpWorktree(ctx, project, checkout);
  const resumed = readRef(repository, `refs/heads/${branch}`) !== undefined;
  const startPoint = (startBranch && readRef(repository, `refs/heads/${startBranch}`)) || "HEAD";
  const switched = await tryRunGit(checkout, resumed ? ["switch", branch] : ["switch", "--create", branch, startPoint]);
  if (switched.code) {
    await tryRunGit(root, ["worktree", "remove", checkout]);
    throw new MithraError(`${branch} can't be checked out: ${switched.err.trim().split("\n")[0]}`);
  }
  writeOrderCheckout(ctx, project, orderCheckout);
  return { ...orderCheckout, resumed, notes };
}
