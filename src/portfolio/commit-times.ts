// Reads the time of each project's newest commit. Git runs only for a repository whose refs have changed.
import { join } from "node:path";
import { getGitEnvironment } from "../git/exec";
import type { Project } from "../projects/registry";
import { getFilesFingerprint, writeCacheFile } from "../storage/cache";
import { getStatePath, type Home } from "../storage/home";
import { runProgram } from "../system/exec";
import { listDirectory, statPath } from "../system/files";
import { readJson } from "../system/records";

const GIT_TIMEOUT_MS = 1000;

interface CacheEntry {
  directories: string[];
  fingerprint: string;
  time?: number;
}

/** In-memory cache by git directory, for a process that may not write the cache file, such as the MCP server. */
const entries = new Map<string, CacheEntry>();

/** Returns the directories that change when HEAD or a branch moves, because git updates a ref by renaming a file. */
function listRefDirectories(commonDir: string): string[] {
  const listTree = (path: string): string[] =>
    statPath(path)?.isDirectory() ? [path, ...listDirectory(path).flatMap((name) => listTree(join(path, name)))] : [];
  return [commonDir, ...listTree(join(commonDir, "refs/heads")), ...listTree(join(commonDir, "reftable"))];
}

function createEntry(commonDir: string): CacheEntry {
  const directories = listRefDirectories(commonDir);
  const fingerprint = getFilesFingerprint(directories);
  const args = ["log", "-1", "--no-show-signature", "--format=%ct", "--ignore-missing", "--branches", "HEAD", "--"];
  const { out } = runProgram("git", [`--git-dir=${commonDir}`, ...args], {
    env: getGitEnvironment(),
    timeout: GIT_TIMEOUT_MS,
  });
  return { directories, fingerprint, time: Number(out.toString()) * 1000 || undefined };
}

/** Returns the time of the newest commit on HEAD or a local branch. A project without a readable commit has no entry. */
export function readLastCommitTimes(ctx: Home, projects: Project[]): Map<Project, number> {
  // One file for all projects: reading one for each would cost as much as the cache saves.
  const cacheFile = getStatePath(ctx, "cache", "last-commit-times.json");
  const stored = (readJson(cacheFile) ?? {}) as Record<string, CacheEntry>;
  const current: Record<string, CacheEntry> = {};
  const times = new Map<Project, number>();
  for (const project of projects) {
    const { commonDir } = project;
    if (!commonDir) continue;
    const isCurrent = (entry?: CacheEntry): boolean =>
      !!entry && entry.fingerprint === getFilesFingerprint(entry.directories);
    const entry = [stored[commonDir], entries.get(commonDir)].find(isCurrent) ?? createEntry(commonDir);
    entries.set(commonDir, entry);
    current[commonDir] = entry;
    if (entry.time) times.set(project, entry.time);
  }
  if (Object.entries(current).some(([commonDir, entry]) => entry !== stored[commonDir]))
    writeCacheFile(ctx, cacheFile, JSON.stringify(current));
  return times;
}
