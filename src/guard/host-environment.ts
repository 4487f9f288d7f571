// Implements the zone rules' `HostEnvironment` on the real file system.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { findCheckout, findCurrentBranch, guessDefaultBranch, readRef } from "../git/repository";
import { findRegisteredProject } from "../projects/registry";
import { resolveRealPath, statPath } from "../system/files";
import type { HostEnvironment } from "../zones/environment";

type HostOptions = Pick<HostEnvironment, "cwd" | "userHome" | "mithraHome" | "env" | "settings"> & {
  /** The session's start, in milliseconds since the epoch. */
  sessionStart?: number;
};

/** Returns undefined if `read` throws. Any word of a command may be tested as a path, including an invalid one. */
function ignoreErrors<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function memoizeByPath<T>(read: (path: string) => T): (path: string) => T {
  const results = new Map<string, T>();
  return (path) => {
    if (!results.has(path)) results.set(path, read(path));
    return results.get(path) as T;
  };
}

const MAX_GIT_QUERIES = 100;

function runGit(cwd: string, args: string[], input?: string): string | undefined {
  const { execFileSync } = require("node:child_process") as typeof import("node:child_process");
  const options = { cwd, input, encoding: "utf8", stdio: "pipe", timeout: 3000, maxBuffer: 2 ** 24 } as const;
  return ignoreErrors(() =>
    execFileSync("git", ["-c", "core.fsmonitor=false", "--no-optional-locks", ...args], options),
  );
}

export function createHostEnvironment({
  cwd,
  userHome,
  mithraHome,
  env,
  settings,
  sessionStart = Infinity,
}: HostOptions): HostEnvironment {
  const getStats = memoizeByPath(statPath);
  const getPathKind: HostEnvironment["getPathKind"] = (path) =>
    getStats(path) && (getStats(path)?.isDirectory() ? "directory" : "file");
  const followLinks = (path: string, linkCount: number): string => {
    if (getStats(path) || dirname(path) === path) return ignoreErrors(() => resolveRealPath(path)) ?? path;
    const directory = getRealPath(dirname(path));
    // Writing through a link whose target is missing creates the target.
    const linkTarget = linkCount < 8 && getStats(directory) && ignoreErrors(() => readlinkSync(path));
    return linkTarget ? followLinks(resolve(directory, linkTarget), linkCount + 1) : join(directory, basename(path));
  };
  const getRealPath: (path: string) => string = memoizeByPath((path) => followLinks(path, 0));
  const findDirectoryCheckout = memoizeByPath((directory) => ignoreErrors(() => findCheckout(directory)));
  const findPathCheckout = (path: string): ReturnType<typeof findCheckout> =>
    getPathKind(path) === "directory" || dirname(path) === path
      ? findDirectoryCheckout(path)
      : findPathCheckout(dirname(path));
  const resolveDirectories = (...paths: (string | undefined)[]): string[] =>
    paths.flatMap((path) => (path ? [getRealPath(resolve(cwd, path))] : []));
  const gitOutputs = new Map<string, string | undefined>();
  const queryGit: HostEnvironment["queryGit"] = (directory, args, input) =>
    gitOutputs.getOrInsertComputed(JSON.stringify([directory, args, input]), () =>
      // The limit bounds the delay of one call; a missing result counts as possible loss.
      gitOutputs.size < MAX_GIT_QUERIES ? runGit(directory, args, input) : undefined,
    );

  return {
    cwd: getRealPath(cwd),
    userHome: getRealPath(userHome),
    mithraHome: getRealPath(mithraHome),
    claudeHomes: resolveDirectories(join(userHome, ".claude"), env.CLAUDE_CONFIG_DIR),
    // A background session has a scratch directory of its own.
    tempDirectories: resolveDirectories(
      env.CLAUDE_JOB_DIR && join(env.CLAUDE_JOB_DIR, "tmp"),
      "/tmp",
      "/var/tmp",
      env.TMPDIR,
    ),
    env,
    settings,
    resolveRealPath: getRealPath,
    getPathKind,
    findContainingCheckout: findPathCheckout,
    list: memoizeByPath((directory) =>
      (ignoreErrors(() => readdirSync(directory, { withFileTypes: true })) ?? []).map((entry) => ({
        name: entry.name,
        isDirectory: entry.isDirectory(),
      })),
    ),
    read: memoizeByPath((file) => {
      const stats = getStats(file);
      return stats?.isFile() && stats.size <= 2 ** 20 ? ignoreErrors(() => readFileSync(file, "utf8")) : undefined;
    }),
    getBranches: memoizeByPath((root) => {
      const checkout = findDirectoryCheckout(root);
      if (!checkout) return { current: undefined, main: "main" };
      const project = findRegisteredProject({ home: mithraHome, readOnly: true, now: Date.now }, checkout);
      let main: string | undefined;
      return {
        current: findCurrentBranch(checkout),
        // Resolved on first use, since it may start git.
        get main() {
          main ??= guessDefaultBranch({ ...project, ...checkout });
          return main;
        },
      };
    }),
    hasRef(root, ref) {
      const checkout = findDirectoryCheckout(root);
      return Boolean(checkout && ignoreErrors(() => readRef(checkout, ref)));
    },
    queryGit,
    isCreatedInSession: (path) => (getStats(path)?.birthtimeMs ?? 0) >= sessionStart,
    hasChanges(directory, pathspecs, includeStaged) {
      const status = queryGit(directory, ["status", "--porcelain", "-uno", "--", ...pathspecs]);
      return status === undefined || (includeStaged ? status !== "" : /^.\S/m.test(status));
    },
  };
}
