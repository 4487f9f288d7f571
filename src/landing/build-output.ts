// Detects and removes stale build output: `setup` builds the default branch's code, not the commit under test.
import { join } from "node:path";
import { type Commands, inferInstallScripts, isPackageInstall } from "../config/infer-commands";
import { getProjectSettings } from "../config/settings";
import { runGitList } from "../git/exec";
import { resolveRealPath } from "../system/files";
import { removeScratchDirectory } from "../system/temp-directory";
import type { Workspace } from "./workspace";

export interface PreparedCheckout {
  /** The commands of the code on which `setup` ran. */
  commands: Commands;
  setupCommit: string;
  /** The untracked paths that `setup` created, without dependencies. */
  setupOutput: string[];
}

const DEPENDENCY_PATH =
  /(^|\/)(node_modules|\.pnpm-store|\.yarn|\.pnp\.[^/]*|\.husky|\.venv|vendor|[^/]*\.lockb?|package-lock\.json)(\/|$)/;
const BUILD_DIRECTORY = /(^|\/)(dist|build|lib|out)\//;
const NATIVE_LIBRARY = /\.(so|dylib|node)$/;
const NATIVE_SOURCE = /\.(c|cc|cpp|h|hpp|pyx|pxd|rs)$/;

/** Returns the untracked files and directories of `checkout`, ignored ones included. Directories end in `/`. */
export async function listUntracked(checkout: string): Promise<string[]> {
  const paths = await runGitList(checkout, ["ls-files", "-z", "--others", "--directory", "--no-empty-directory"]);
  return paths.filter((path) => !DEPENDENCY_PATH.test(path));
}

/**
 * Removes the output of the install lifecycle scripts from the scratch checkout, since a rebuild would keep the
 * output of a deleted source file. Returns the command that runs those scripts again, and the output that only
 * `build` can renew. Call it before any code of `commit` has run.
 */
export async function prepareRebuild(
  { ctx, project, scratch }: Workspace,
  commit: string,
  { commands, setupCommit, setupOutput }: PreparedCheckout,
): Promise<{ install?: string; staleOutput: string[] }> {
  if (!commands.setup) return { staleOutput: [] };
  const manifests = await runGitList(scratch, ["ls-files", "-z", "--", "*/package.json"]);
  const install = inferInstallScripts(scratch, commands.setup, manifests);
  if (install && isPackageInstall(commands.setup)) {
    const trackedPaths = await runGitList(scratch, ["ls-files", "-z"]);
    for (const path of setupOutput) {
      const absolutePath = join(resolveRealPath(scratch), path.replace(/\/$/, ""));
      // `commit` may track this path, or have replaced a parent directory with a symbolic link.
      const isTracked = trackedPaths.some((tracked) => tracked.startsWith(path));
      if (!isTracked && resolveRealPath(absolutePath) === absolutePath) await removeScratchDirectory(absolutePath);
    }
    return { install, staleOutput: [] };
  }
  const settings = getProjectSettings(ctx, project);
  if (!setupOutput.length || settings.build === "none") return { install, staleOutput: [] };
  const changedPaths = await runGitList(scratch, ["diff-tree", "-r", "-z", "--name-only", setupCommit, commit]);
  const changesNativeSource = changedPaths.some((path) => NATIVE_SOURCE.test(path));
  // Inferred setups other than the package managers' belong to tools whose test command builds.
  const staleOutput = setupOutput.filter(
    (path) => (settings.setup && BUILD_DIRECTORY.test(path)) || (changesNativeSource && NATIVE_LIBRARY.test(path)),
  );
  return { install, staleOutput };
}
