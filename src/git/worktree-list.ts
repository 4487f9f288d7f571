// Lists the working trees of a repository.
import { runGit } from "./exec";

export interface WorktreeEntry {
  path: string;
  /** The checked-out branch. Undefined for a detached HEAD and for a bare repository. */
  branch?: string;
  isBare: boolean;
}

/** Returns the working trees of the repository at `root`, starting with the main one. */
export async function listWorktrees(root: string): Promise<WorktreeEntry[]> {
  const records = (await runGit(root, ["worktree", "list", "--porcelain", "-z"])).split("\0\0").filter(Boolean);
  return records.map((record) => {
    const fields = record.split("\0");
    const findValue = (prefix: string): string | undefined =>
      fields.find((field) => field.startsWith(prefix))?.slice(prefix.length);
    return {
      path: findValue("worktree ") ?? "",
      branch: findValue("branch refs/heads/"),
      isBare: fields.includes("bare"),
    };
  });
}
