// Installs and runs the user's commit hooks in a worker's checkout. They run only in the sandbox.
import { accessSync, constants, cpSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { runGit, runGitList } from "../git/exec";
import type { Repository } from "../git/repository";
import { isSandboxDenial } from "../sandbox/denial";
import { getSandboxPolicy } from "../sandbox/policy";
import { isWithin, resolveRealPath, statPath } from "../system/files";
import { runCommand } from "../system/sandbox";
import { quoteShellWord, stripControlCharacters } from "../system/text";
import { getStepTimeoutMinutes, type Job } from "./workspace";

const COMMIT_HOOKS = ["pre-commit", "prepare-commit-msg", "commit-msg"];

/** Exit codes of the replay script. */
const EXIT_REJECTED = 71;
const EXIT_UNAVAILABLE = 72;

export type HookResult =
  | { code: "passed" }
  | { code: "rejected"; commit: string; output: string; log: string }
  | { code: "unavailable"; output: string; log: string };

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function listCommitHooks(directory: string): string[] {
  return COMMIT_HOOKS.map((name) => join(directory, name)).filter(isExecutable);
}

async function getHooksDirectory(checkout: string): Promise<string> {
  return resolve(checkout, await runGit(checkout, ["rev-parse", "--git-path", "hooks"], { hooks: true }));
}

/**
 * Makes the hooks of the user's repository active in `checkout`. Call it after `setup`, which may install hooks too,
 * and before the worker's branch is checked out: a symbolic link in that branch could redirect the copy.
 */
export async function installCommitHooks({ root, commonDir }: Repository, checkout: string): Promise<void> {
  const source = await getHooksDirectory(root);
  if (!listCommitHooks(source).length) return;
  const isInGitDirectory = isWithin(resolveRealPath(source), resolveRealPath(commonDir)) || isWithin(source, commonDir);
  // The user's checkout is hidden in the sandbox, so a directory inside it needs its counterpart in the clone.
  const hooksPath = isInGitDirectory ? ".git/hooks" : isWithin(source, root) ? relative(root, source) || "." : source;
  if (!isAbsolute(hooksPath) && hooksPath !== ".") {
    const filter = (path: string): boolean => !path.endsWith(".sample") && !!statPath(path);
    cpSync(source, join(checkout, hooksPath), { recursive: true, dereference: true, force: isInGitDirectory, filter });
  }
  await runGit(checkout, ["config", "core.hooksPath", hooksPath], { hooks: true });
}

/** Returns the absolute paths of the commit hooks that are active in `checkout`. */
export async function findCommitHooks(checkout: string): Promise<string[]> {
  return listCommitHooks(await getHooksDirectory(checkout));
}

/** Returns the commits of `base..tip`, oldest first, without the merges that have no change of their own. */
export async function listAuthoredCommits(root: string, base: string, tip: string): Promise<string[]> {
  const commits: string[] = [];
  const listing = await runGit(root, ["rev-list", "--reverse", "--topo-order", "--parents", `${base}..${tip}`]);
  for (const line of listing.split("\n").filter(Boolean)) {
    const [commit = "", ...parents] = line.split(" ");
    const isCleanMerge =
      parents.length > 1 && !(await runGitList(root, ["diff-tree", "--cc", "--no-commit-id", commit])).length;
    if (parents.length && !isCleanMerge) commits.push(commit);
  }
  return commits;
}

/**
 * Returns a shell script that commits each of `commits` again with `hooks`. It exits with `EXIT_UNAVAILABLE` if the
 * pre-commit hook also fails on an unrelated one-line file, since that failure does not depend on the change.
 */
function buildReplayScript(hooks: string[], branch: string, tip: string, commits: string[]): string {
  const preCommit = hooks.find((path) => path.endsWith("/pre-commit"));
  return `git_without_hooks() { git -c core.hooksPath=/dev/null "$@"; }
for hook in ${hooks.map(quoteShellWord).join(" ")}; do
  test -x "$hook" || { echo "$hook is missing or hidden"; exit ${EXIT_UNAVAILABLE}; }
done
git_without_hooks reset -q ${tip} && git_without_hooks diff --quiet --ignore-submodules ||
  { echo "the checkout has changes that could not be committed"; exit ${EXIT_UNAVAILABLE}; }
for commit in ${commits.join(" ")}; do
  git_without_hooks checkout -qf -B ${quoteShellWord(branch)} $commit && git_without_hooks reset -q --soft $commit^ || exit ${EXIT_UNAVAILABLE}
  git commit -q --allow-empty -C $commit >"$TMPDIR/output" 2>&1 && continue
  tail -c 3500 "$TMPDIR/output"
  git_without_hooks reset -q --hard $commit^ && echo probe >mithra-probe.txt && git_without_hooks add -f mithra-probe.txt
  ${preCommit ? quoteShellWord(preCommit) : "true"} >/dev/null 2>&1 || exit ${EXIT_UNAVAILABLE}
  printf '\\n%s\\n' $commit
  exit ${EXIT_REJECTED}
done`;
}

/**
 * Commits each of `commits` again in `checkout`, with `hooks`. This covers uncommitted changes and `git commit --no-verify`
 * alike. On success the checkout's HEAD is the last commit as the hooks rewrote it.
 */
export async function replayCommits(
  { ctx, project, run, logs, onStart }: Job,
  checkout: string,
  hooks: string[],
  tip: string,
  commits: string[],
): Promise<HookResult> {
  const log = join(logs, "hooks.log");
  const exit = await runCommand(buildReplayScript(hooks, run.branch, tip, commits), {
    cwd: checkout,
    plugin: ctx.pluginRoot,
    log,
    minutes: getStepTimeoutMinutes(ctx),
    onStart,
    sandbox: await getSandboxPolicy(ctx, project, checkout),
  });
  if (exit.code === 0 && !exit.terminationReason) return { code: "passed" };
  const commit = exit.code === EXIT_REJECTED && commits.find((candidate) => exit.output.endsWith(candidate));
  const output = stripControlCharacters(commit ? exit.output.slice(0, -commit.length) : exit.output).trim();
  return commit && !isSandboxDenial(output)
    ? { code: "rejected", commit, output, log }
    : { code: "unavailable", output: exit.terminationReason ? "it timed out" : output, log };
}
