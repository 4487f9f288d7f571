// Creates the board commits of a sync. Callers must hold the board lock.

import { BOARD_GIT, containsCommit, runGit } from "../git/exec";
import { commitLockedBoard } from "../orders/journal";
import { getQueueSummary } from "../orders/summary";
import { listProjects } from "../projects/registry";
import { stageBoard } from "../storage/board-history";
import { getBoardPath, type Home, hasLatestBoardFormat, raiseBoardFormat } from "../storage/home";
import { MithraError } from "../system/errors";
import { readText, removePath } from "../system/files";
import { writeRecord } from "../system/records";
import { readTree, type Tree } from "./merge/snapshot";
import { FORMAT_RAISED_NOTICE, getNoticesPath, getSyncPath, readNotices } from "./state";

export function isInHistory(ctx: Home, commit: string, descendant = "HEAD"): Promise<boolean> {
  return containsCommit(getBoardPath(ctx), descendant, commit);
}

/** Returns the path of the file that names the remote commit which is merged into the files but not yet committed. */
export function getMergedCommitPath(ctx: Home): string {
  return getSyncPath(ctx, "merged");
}

/** Raises the board's format if a manual edit or a merge has added an order that requires it. */
function raiseFormatForScheduledOrders(ctx: Home): void {
  if (hasLatestBoardFormat(ctx)) return;
  if (!listProjects(ctx).some((project) => getQueueSummary(ctx, project).hasScheduledOrders)) return;
  raiseBoardFormat(ctx);
  writeRecord(getNoticesPath(ctx), [...new Set([...readNotices(ctx), FORMAT_RAISED_NOTICE])]);
}

/** Commits the board. A pending merge becomes a merge commit, or a fast-forward if the tree equals the remote's. */
export async function commitSyncedBoard(ctx: Home, machine: string): Promise<void> {
  const board = getBoardPath(ctx);
  const theirs = readText(getMergedCommitPath(ctx));
  const message = `Sync on ${machine}`;
  raiseFormatForScheduledOrders(ctx);
  if (theirs) await stageBoard(ctx);
  if (theirs && !(await isInHistory(ctx, theirs))) {
    const tree = await runGit(board, ["write-tree"]);
    const isBehind = await isInHistory(ctx, "HEAD", theirs);
    const parents = [...(isBehind ? [] : ["-p", "HEAD"]), "-p", theirs];
    const isFastForward = isBehind && tree === (await runGit(board, ["rev-parse", `${theirs}^{tree}`]));
    const commit = isFastForward
      ? theirs
      : await runGit(board, ["commit-tree", "--no-gpg-sign", ...parents, "-m", message, tree], BOARD_GIT);
    await runGit(board, ["update-ref", "HEAD", commit], BOARD_GIT);
  } else await commitLockedBoard(ctx, message);
  removePath(getMergedCommitPath(ctx));
}

/** Returns the tree at HEAD. Throws if it contains a path that other machines cannot merge. */
export async function readLocalTree(ctx: Home): Promise<Tree> {
  const tree = await readTree(ctx, "HEAD", "The board");
  if (!tree.unsupportedPaths.length) return tree;
  throw new MithraError(
    `${getBoardPath(ctx, tree.unsupportedPaths[0] ?? "")} can't be shared: it is a link or a repository, or has an unsupported name. Replace it with a regular file, or move it off the board.`,
  );
}

/** Returns a new commit of the tree whose parent is HEAD, without changing HEAD or the working files. */
export async function createDetachedCommit(ctx: Home, { files }: Tree, machine: string): Promise<string> {
  const board = getBoardPath(ctx);
  const index = getSyncPath(ctx, "index");
  const env = { GIT_INDEX_FILE: index };
  for (const stalePath of [index, `${index}.lock`]) removePath(stalePath);
  const input = [...files].map(([path, id]) => `100644 ${id}\t${path}\0`).join("");
  await runGit(board, ["update-index", "--add", "-z", "--index-info"], { env, input });
  const tree = await runGit(board, ["write-tree"], { env });
  return runGit(board, ["commit-tree", "--no-gpg-sign", "-p", "HEAD", "-m", `Sync on ${machine}`, tree], BOARD_GIT);
}
