// Adds a linked worktree in which the repository's filters work.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { listDirectory, statPath } from "../system/files";
import { runGit, tryRunGit } from "./exec";
import { listFilterSettings } from "./refs";
import type { Repository } from "./repository";

/** The entries that git itself creates in a git directory. */
const GIT_ENTRY =
  /^([A-Z_]+|.*\.lock|(index|sharedindex|config|gc|fsmonitor|packed-refs|rebase)([.-].*)?|objects|refs|reftable|logs|hooks|info|worktrees|modules|branches|remotes|description|shallow|sequencer|rr-cache|lfs|commondir|gitdir|locked)$/;

/** Adds a worktree at `checkout` with a detached HEAD at `commit`. */
export async function addWorktree({ root, commonDir }: Repository, checkout: string, commit: string): Promise<void> {
  // `--force` only reuses the record of a worktree whose directory was deleted.
  const addArgs = ["worktree", "add", "--force", "--detach"];
  if (!(await listFilterSettings(root)).length) return void (await runGit(root, [...addArgs, checkout, commit]));
  await runGit(root, [...addArgs, "--no-checkout", checkout, commit]);
  try {
    // Filters such as git-crypt look for their key in the worktree's own git directory.
    const gitDir = await runGit(checkout, ["rev-parse", "--absolute-git-dir"]);
    for (const name of listDirectory(commonDir))
      if (!GIT_ENTRY.test(name) && !statPath(join(gitDir, name)))
        symlinkSync(join(commonDir, name), join(gitDir, name));
    await runGit(checkout, ["reset", "--quiet", "--hard", "--no-recurse-submodules"]);
  } catch (error) {
    await tryRunGit(root, ["worktree", "remove", "--force", checkout]);
    throw error;
  }
}
