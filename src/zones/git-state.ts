// Queries git to determine whether deleting a branch, checkout or directory loses work. A failed query counts as a loss.
import { join } from "node:path";
import type { HostEnvironment } from "./environment";

/** Build output, caches and editor backups, which are not work even where no .gitignore lists them. */
const DISPOSABLE =
  /(^|\/)(node_modules|dist|build|target|coverage|\.?venv|\.next|\.?te?mp|__pycache__|\.(\w+_)?cache|test-results|[\w.-]+\.egg-info)\/|\.(log|orig|rej|bak|tmp|pyc|o|swp|tsbuildinfo|DS_Store)$/;

/** Returns whether the combined diff of `ref` equals one commit of `target`, as after a squash merge. */
function isSquashMerged(hostEnv: HostEnvironment, root: string, ref: string, target: string): boolean {
  const options = ["--no-ext-diff", "--no-textconv", "--no-color", "--no-renames"];
  const getPatchIds = (args: string[]): string[] => {
    const patches = hostEnv.queryGit(root, args);
    return (patches && hostEnv.queryGit(root, ["patch-id", "--stable"], patches)?.match(/^\w+/gm)) || [];
  };
  const [patchId] = getPatchIds(["diff", ...options, `${target}...${ref}`, "--"]);
  if (!patchId) return false;
  const paths = hostEnv.queryGit(root, ["diff", ...options, "--name-only", "-z", `${target}...${ref}`, "--"]);
  const pathspecs = paths?.split("\0").filter(Boolean).slice(0, 200) ?? [];
  const log = ["log", "-p", "-100", "--full-diff", "--format=commit %H", ...options, `${ref}..${target}`];
  return getPatchIds([...log, "--", ...pathspecs]).includes(patchId);
}

/** Returns whether the commits of `ref` are on a remote or merged into the default branch. */
export function isMergedOrPushed(hostEnv: HostEnvironment, root: string, ref: string): boolean {
  const { main } = hostEnv.getBranches(root);
  const targets = [`refs/remotes/origin/${main}`, `refs/heads/${main}`].filter(
    (target) => target !== ref && hostEnv.hasRef(root, target),
  );
  const unsaved = hostEnv.queryGit(root, ["rev-list", "-1", ref, "--not", "--remotes", ...targets, "--"]);
  return (
    unsaved === "" || (unsaved !== undefined && targets.some((target) => isSquashMerged(hostEnv, root, ref, target)))
  );
}

/** Returns whether deleting the checkout at `root` loses files, or commits that no other repository has. */
export function hasUnsavedWork(hostEnv: HostEnvironment, root: string): boolean {
  if (hostEnv.queryGit(root, ["status", "--porcelain", "-unormal"]) !== "") return true;
  // The branches of a linked worktree are stored in the main checkout.
  const isLinked = hostEnv.getPathKind(join(root, ".git")) === "file";
  const revisions = isLinked ? ["HEAD", "--not", "--branches", "--remotes"] : ["--all", "--not", "--remotes", "--tags"];
  return hostEnv.queryGit(root, ["rev-list", "-1", ...revisions, "--"]) !== "";
}

/** Returns whether `path` is or contains an untracked, unignored file that is older than the session. */
export function hasUntrackedWork(hostEnv: HostEnvironment, root: string, path: string): boolean {
  const relativePath = path.slice(root.length + 1);
  if (!hostEnv.getPathKind(path) || DISPOSABLE.test(relativePath) || DISPOSABLE.test(`${relativePath}/`)) return false;
  const files = hostEnv.queryGit(root, ["ls-files", "-z", "--others", "--exclude-standard"])?.split("\0");
  // An entry that ends in a slash is a nested checkout, which `hasUnsavedWork` covers.
  const isWork = (file: string): boolean =>
    `${file}/`.startsWith(`${relativePath}/`) &&
    !file.endsWith("/") &&
    !DISPOSABLE.test(file) &&
    !hostEnv.isCreatedInSession(join(root, file));
  return files?.some(isWork) ?? true;
}

/** Returns whether the repository at `root` tracks `path` or a file below it. */
export function isTracked(hostEnv: HostEnvironment, root: string, path: string): boolean {
  return Boolean(hostEnv.queryGit(root, ["--literal-pathspecs", "ls-files", "--", path]));
}

/** Returns whether the repository at `root` tracks every file at or below `path`, ignored ones included. */
export function isFullyTracked(hostEnv: HostEnvironment, root: string, path: string): boolean {
  const args = ["--literal-pathspecs", "ls-files", "--others", "--directory", "--", path];
  return isTracked(hostEnv, root, path) && hostEnv.queryGit(root, args) === "";
}

/** Returns the roots of the checkouts at or below `directory`. It visits at most 300 directories. */
export function findNestedCheckouts(hostEnv: HostEnvironment, directory: string): string[] {
  const roots: string[] = [];
  const queue = [directory];
  for (const parent of queue) {
    const entries = parent.endsWith("/node_modules") ? [] : hostEnv.list(parent);
    if (entries.some(({ name }) => name === ".git") && hostEnv.findContainingCheckout(parent)?.root === parent)
      roots.push(parent);
    else
      for (const { name, isDirectory } of entries)
        if (isDirectory && queue.length < 300) queue.push(join(parent, name));
  }
  return roots;
}
