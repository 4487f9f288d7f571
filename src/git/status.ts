// Reads the status and recent commits of many repositories. A failure affects only that repository's result.

import { collapseWhitespace, truncateText } from "../system/text";
import { runGitBatch } from "./batch";

export interface GitStatus {
  /** Null on a detached HEAD. */
  branch: string | null;
  uncommitted: number;
  /** Commit counts relative to the upstream as last fetched. Null without an upstream. */
  ahead: number | null;
  behind: number | null;
}

export interface Commit {
  hash: string;
  time: number;
  author: string;
  subject: string;
}

export type GitQueryResult<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

const DEFAULT_TIMEOUT_MS = 5000;

async function queryRepositories<T>(
  roots: string[],
  args: string[],
  parseOutput: (out: string) => T,
  timeoutMs: number,
): Promise<GitQueryResult<T>[]> {
  const responses = await runGitBatch(
    roots.map((root) => ({ root, args })),
    timeoutMs,
  );
  return responses.map(({ out, error }) =>
    error === undefined
      ? { value: parseOutput(out) }
      : { error: truncateText(collapseWhitespace(error).replace(/^(fatal|error): /, ""), 200) },
  );
}

function parseStatus(out: string): GitStatus {
  const branch = out.match(/^# branch\.head (.+)/m)?.[1];
  const [, ahead, behind] = out.match(/^# branch\.ab \+(\d+) -(\d+)/m) ?? [];
  return {
    branch: branch && branch !== "(detached)" ? branch : null,
    uncommitted: out.match(/^[12u?] /gm)?.length ?? 0,
    ahead: ahead ? Number(ahead) : null,
    behind: behind ? Number(behind) : null,
  };
}

function parseLog(out: string): Commit[] {
  return out.split("\n").flatMap((line) => {
    const [hash = "", time, author = "", subject] = line.split("\0");
    return subject === undefined
      ? []
      : {
          hash,
          time: Number(time) * 1000,
          author: truncateText(collapseWhitespace(author), 60),
          subject: truncateText(collapseWhitespace(subject), 120),
        };
  });
}

/** Returns the status of each repository in `roots`, using one git process for each. */
export function readGitStatuses(roots: string[], timeoutMs = DEFAULT_TIMEOUT_MS): Promise<GitQueryResult<GitStatus>[]> {
  return queryRepositories(
    roots,
    ["status", "--porcelain=v2", "--branch", "--untracked-files=all", "--ignore-submodules=dirty"],
    parseStatus,
    timeoutMs,
  );
}

/** Returns the commits on all local branches of each repository in `roots`, newest first. */
export function readRecentCommits(
  roots: string[],
  { maxCount, since }: { maxCount?: number; since?: number },
): Promise<GitQueryResult<Commit[]>[]> {
  const limits = [
    ...(maxCount ? [`--max-count=${maxCount}`] : []),
    ...(since ? [`--since=${new Date(since).toISOString()}`] : []),
  ];
  const args = ["log", "--format=%h%x00%ct%x00%an%x00%s", ...limits, "--ignore-missing", "--branches", "HEAD", "--"];
  return queryRepositories(roots, args, parseLog, DEFAULT_TIMEOUT_MS);
}
