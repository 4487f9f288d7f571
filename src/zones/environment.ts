import type { ZoneLists } from "./lists";

export interface Repository {
  root: string;
  /** The git directory that all of its worktrees share. */
  commonDir: string;
}

/** The rules' only interface to the machine. Every path is absolute, with symlinks resolved. */
export interface HostEnvironment {
  cwd: string;
  userHome: string;
  mithraHome: string;
  claudeHomes: string[];
  tempDirectories: string[];
  env: Record<string, string | undefined>;
  settings: ZoneLists & { test?: string };
  resolveRealPath(path: string): string;
  getPathKind(path: string): "file" | "directory" | undefined;
  list(directory: string): { name: string; isDirectory: boolean }[];
  /** Returns the content of a regular file of at most 1 MiB, otherwise undefined. */
  read(file: string): string | undefined;
  findContainingCheckout(path: string): Repository | undefined;
  getBranches(root: string): { current: string | undefined; main: string };
  hasRef(root: string, ref: string): boolean;
  /** Returns whether files that match `pathspecs` have uncommitted changes. Spawns git. */
  hasChanges(directory: string, pathspecs: string[], includeStaged: boolean): boolean;
  /** Returns the stdout of a read-only git command, or undefined if it fails or git must not be started. */
  queryGit(directory: string, args: string[], input?: string): string | undefined;
  /** Returns whether `path` was created after the session started. */
  isCreatedInSession(path: string): boolean;
}
