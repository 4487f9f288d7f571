// The sandbox policy of a worker's shell and of the checks.
import { delimiter, dirname, join, resolve } from "node:path";
import type { Context } from "../actors/context";
import { getMachineSettings, getProjectSettings, isSandboxEnabled } from "../config/settings";
import { getLfsObjectDirectory } from "../git/lfs";
import { listSubmoduleRepositories } from "../git/submodules";
import { listWorktrees } from "../git/worktree-list";
import { getRepository, type Project, readLocations } from "../projects/registry";
import { expandPath } from "../storage/home";
import { getClientDirectory, getMinimalEnv, getProfileDirectory } from "../system/claude-env";
import { ensureDirectory, isWithin, readText, resolveRealPath, statPath } from "../system/files";
import { listHostSockets, SOCKET_DIRECTORIES } from "../system/host-sockets";
import type { SandboxPolicy } from "../system/sandbox-shell";
import { readSandboxGitConfig } from "./git-config";
import { buildReadPolicy } from "./read-policy";
import { listToolchainPaths } from "./toolchains";

/** Variables that can move the user's private files out of the home directory. */
const PRIVATE_VARIABLES =
  /^(XDG_(CONFIG|DATA|STATE|CACHE)_HOME|XDG_RUNTIME_DIR|ZDOTDIR|GNUPGHOME|PASSWORD_STORE_DIR|CARGO_HOME|GRADLE_USER_HOME|GH_CONFIG_DIR|DOCKER_CONFIG|KUBECONFIG|GOOGLE_APPLICATION_CREDENTIALS|AWS_SHARED_CREDENTIALS_FILE)$/;

/** Java ignores TMPDIR, and its build tools must read the packages that `setup` downloaded, but not their hidden settings. */
function createJavaEnv({ userHome }: Context, checkout: string): Record<string, string> {
  const tempDirectory = join(checkout, ".git", "cache", "java");
  const mavenHome = join(userHome, ".m2");
  ensureDirectory(tempDirectory);
  return {
    JAVA_TOOL_OPTIONS: `"-Djava.io.tmpdir=${tempDirectory}" "-Dmaven.repo.local=${join(mavenHome, "repository")}"`,
    // Maven fails on an unreadable settings.xml, and without one it rejects artifacts that were downloaded from a mirror.
    MAVEN_OPTS: "-Duser.home=/nonexistent -Daether.enhancedLocalRepository.trackingFilename=none",
    MAVEN_USER_HOME: mavenHome,
    GRADLE_USER_HOME: join(checkout, ".gradle", "home"),
  };
}

/** Returns the git and LFS object directories of `commonDir` and its alternates, all of which a shared clone reads. */
function listObjectDirectories(commonDir: string): string[] {
  const objects = join(commonDir, "objects");
  const alternates = readText(join(objects, "info/alternates"))?.match(/^[^#\n].*/gm) ?? [];
  return [objects, getLfsObjectDirectory(commonDir), ...alternates.map((path) => resolve(objects, path))];
}

/** Returns undefined if the sandbox is disabled for `project`. */
export async function getSandboxPolicy(
  ctx: Context,
  project: Project,
  checkout: string,
): Promise<SandboxPolicy | undefined> {
  if (!isSandboxEnabled(ctx, project)) return undefined;
  const { root, commonDir } = getRepository(project);
  const { hosts, ports, readable } = getProjectSettings(ctx, project);
  const [worktrees, gitConfig, submodules] = await Promise.all([
    listWorktrees(root),
    readSandboxGitConfig(ctx, root),
    listSubmoduleRepositories(root),
  ]);
  const repositories = [
    ...worktrees.map(({ path }) => path),
    ...readLocations(ctx).flatMap((location) => [location.root, location.commonDir]),
  ];
  const baseEnv = getMinimalEnv();
  // A PATH entry may be a symbolic link in a hidden directory, as with fnm and Nix, so its target follows it.
  const searchPath = [
    ...new Set((baseEnv.PATH ?? "").split(delimiter).flatMap((path) => [path, resolveRealPath(path)])),
  ];
  const expandUserPath = (path: string): string => expandPath(path, ctx.userHome);
  const isLinux = process.platform === "linux";
  const policy = buildReadPolicy({
    checkout,
    directories: [
      ctx.userHome,
      dirname(root),
      ...getMachineSettings(ctx).roots.map(expandUserPath),
      ...repositories,
      ...Object.entries(ctx.env).flatMap(([name, value]) => (value && PRIVATE_VARIABLES.test(name) ? value : [])),
    ],
    privatePaths: [
      ctx.home,
      getClientDirectory(),
      getProfileDirectory(),
      ...gitConfig.sourceFiles,
      ...(isLinux ? SOCKET_DIRECTORIES : []),
    ],
    sockets: isLinux ? listHostSockets(ctx.env) : [],
    inferred: [
      ...listToolchainPaths(ctx.userHome, baseEnv, searchPath).filter((path) => !isWithin(path, ctx.home)),
      ...[commonDir, ...submodules.map((submodule) => submodule.commonDir)].flatMap(listObjectDirectories),
      ...gitConfig.referencedPaths,
      join(commonDir, "hooks"),
    ],
    explicit: readable.map(expandUserPath),
  });
  // Claude Code warns the model after each `git add` if git's ignore file would be hidden, even if there is none.
  const missingGitPaths = gitConfig.referencedPaths.filter((path) => !statPath(path));
  const getCachePath = (name: string): string => join(checkout, ".git", "cache", name);
  const env = {
    // Node.js ignores the sandbox's proxy without this variable.
    ...(hosts.length > 0 && { NODE_USE_ENV_PROXY: "1" }),
    GOCACHE: getCachePath("go"),
    UV_CACHE_DIR: getCachePath("uv"),
    UV_NO_SYNC: "1",
    npm_config_cache: getCachePath("npm"),
  };
  return {
    ...policy,
    readable: [...policy.readable, ...(isLinux ? [] : Object.keys(policy.links ?? {})), ...missingGitPaths],
    hosts,
    ports,
    gitConfig: gitConfig.text,
    // npm's update check would show as a refused connection after each command.
    env: {
      ...env,
      ...createJavaEnv(ctx, checkout),
      PATH: searchPath.join(delimiter),
      npm_config_update_notifier: "false",
    },
  };
}
