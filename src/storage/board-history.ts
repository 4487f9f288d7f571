// Stages and commits the board's files in its git repository.

import { rmSync } from "node:fs";
import { BOARD_GIT, runGit } from "../git/exec";
import { statPath, writeAtomic } from "../system/files";
import { getBoardPath, type Home } from "./home";

export function hasHistory(ctx: Home): boolean {
  return statPath(getBoardPath(ctx, ".git", "info", "attributes")) !== undefined;
}

/** Adds the board's files to git's index. The caller must hold the board lock. */
export async function stageBoard(ctx: Home): Promise<void> {
  const board = getBoardPath(ctx);
  // While the board lock is held, any git lock file is stale: a killed commit created it.
  for (const lock of ["index", "HEAD", "config", "refs/heads/main"])
    rmSync(`${board}/.git/${lock}.lock`, { force: true });
  if (!hasHistory(ctx)) {
    // Hosted remotes are SHA-1, and git cannot sync between object formats.
    await runGit(board, ["init", "--quiet", "--initial-branch=main", "--object-format=sha1"]);
    writeAtomic(`${board}/.git/info/exclude`, ".*.tmp\n.*.sw?\n*~\n.DS_Store\n.obsidian/\n");
    // Disable line-ending conversion and filters, regardless of the user's git configuration.
    writeAtomic(`${board}/.git/info/attributes`, "* -text -filter -ident\n");
  }
  await runGit(board, ["-c", "core.excludesFile=/dev/null", "add", "--all"]);
}

/** Commits all changes and returns whether there were any. The caller must hold the board lock. */
export async function commitBoardChanges(ctx: Home, message: string): Promise<boolean> {
  const board = getBoardPath(ctx);
  await stageBoard(ctx);
  if (!(await runGit(board, ["diff", "--cached", "--name-only"]))) return false;
  await runGit(board, ["commit", "--quiet", "--no-gpg-sign", "--message", message], BOARD_GIT);
  return true;
}
