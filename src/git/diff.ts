// Reads the differences between two commits.
import { runGit, runGitList } from "./exec";

export interface FileChange {
  path: string;
  /** The previous path of a renamed file. */
  previousPath?: string;
  deleted: boolean;
  /** Whether the entry is a symbolic link or a submodule. */
  link: boolean;
}

export const DIFF = ["diff-tree", "-r", "--find-renames", "--no-ext-diff", "--no-textconv"];

export function getPatch(root: string, base: string, commit: string): Promise<string> {
  return runGit(root, [...DIFF, "--patch", base, commit]);
}

export async function listFileChanges(root: string, base: string, commit: string): Promise<FileChange[]> {
  const fields = await runGitList(root, [...DIFF, "-z", "--raw", base, commit]);
  const changes: FileChange[] = [];
  for (let index = 0; index < fields.length;) {
    const [, mode, , , status] = (fields[index++] as string).split(" ");
    const previousPath = status?.startsWith("R") ? fields[index++] : undefined;
    changes.push({
      path: fields[index++] as string,
      previousPath,
      deleted: status === "D",
      link: /^1[26]/.test(mode ?? ""),
    });
  }
  return changes;
}
