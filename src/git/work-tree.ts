// Reads and restores a checkout in which a worker's code has run. That code could have changed the checkout's `.git`,
// so git uses the user's repository and a temporary index instead.
import { join } from "node:path";
import { withTempDirectory } from "../system/temp-directory";
import { type GitOptions, runGit, runGitList } from "./exec";
import { listFilterSettings } from "./refs";
import type { Repository } from "./repository";

export const GIT_TIMEOUT_MS = 300_000;

/** Calls `action` with git options whose work tree is `checkout` and whose index contains `commit`. */
export async function withTemporaryIndex<T>(
  { root, commonDir }: Repository,
  checkout: string,
  commit: string,
  action: (options: GitOptions) => Promise<T>,
): Promise<T> {
  // A line-ending warning must not discard work, and the checkout is complete even if the user's is sparse.
  const without = [...(await listFilterSettings(root)), "core.safecrlf", "core.sparseCheckout"];
  return withTempDirectory(async (directory) => {
    const env = { GIT_DIR: commonDir, GIT_WORK_TREE: checkout, GIT_INDEX_FILE: join(directory, "index") };
    const options = { env, timeout: GIT_TIMEOUT_MS, without };
    await runGit(checkout, ["read-tree", commit], options);
    return action(options);
  });
}

export function toNulSeparated(paths: string[]): string {
  return paths.map((path) => `${path}\0`).join("");
}

const LIST_MODIFIED_ARGS = ["ls-files", "-z", "--modified"];

/** Returns the files of `commit` that are changed or missing in `checkout`. */
export function listModifiedFiles(repository: Repository, checkout: string, commit: string): Promise<string[]> {
  return withTemporaryIndex(repository, checkout, commit, (options) =>
    runGitList(checkout, LIST_MODIFIED_ARGS, options),
  );
}

/** Resets the files of `commit` in `checkout`, and preserves untracked files. */
export function restoreTrackedFiles(repository: Repository, checkout: string, commit: string): Promise<void> {
  return withTemporaryIndex(repository, checkout, commit, async (options) => {
    const input = toNulSeparated(await runGitList(checkout, LIST_MODIFIED_ARGS, options));
    if (input) await runGit(checkout, ["checkout-index", "--force", "-z", "--stdin"], { ...options, input });
  });
}
