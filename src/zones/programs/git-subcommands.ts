// Classifies the effects of git subcommands on branches, uncommitted work and remotes.

import { consumeSteps, flagRule, isKnown, type Scope } from "../analysis";
import {
  analyzeRemoval,
  analyzeWrite,
  isDisposableCheckout,
  isTemporary,
  recordCreatedPath,
  resolveWordPath,
} from "../file-access";
import { isMergedOrPushed } from "../git-state";
import { flagChange, hasProductionName } from "../production";
import { getOperands, getOptionValues, hasOption } from "../shell/arguments";
import { isOneOf, matchesWildcard } from "../wildcard";

export interface GitCall {
  scope: Scope;
  args: string[];
  operands: string[];
  root: string | undefined;
  current: string | undefined;
  main: string;
}

const getShortBranchName = (ref: string): string => ref.replace(/^(refs\/)?heads\//, "");
const isUpstream = ({ main }: GitCall, ref: string): boolean =>
  isOneOf(
    ref.replace(/^(refs\/)?remotes\//, ""),
    `${main} origin/${main} upstream/${main} origin/HEAD origin @{u} @{upstream} FETCH_HEAD HEAD`,
  );
const hasRef = ({ scope, root }: GitCall, ref: string): boolean =>
  scope.state.selected.has(`${root} ${ref}`) || Boolean(root && scope.state.hostEnv.hasRef(root, ref));
const pathExists = ({ scope }: GitCall, path: string): boolean =>
  Boolean(scope.state.hostEnv.getPathKind(resolveWordPath(scope, path)));

function flagDiscard({ scope, root }: GitCall, reason: string): void {
  const { hostEnv } = scope.state;
  // A linked worktree is excluded: it shares its branches and stashes with the main checkout.
  const isScratchClone =
    root &&
    root !== hostEnv.findContainingCheckout(hostEnv.cwd)?.root &&
    isTemporary(hostEnv, root) &&
    hostEnv.isCreatedInSession(root) &&
    hostEnv.getPathKind(`${root}/.git`) === "directory";
  if (!isScratchClone) flagRule(scope, "discard", reason, { checkout: root });
}

function flagDefaultBranchChange({ scope, main }: GitCall, branch: string | undefined, verb: string): void {
  if (branch !== undefined && matchesWildcard(main, getShortBranchName(branch)))
    flagRule(scope, "default-branch", `${verb} the default branch, ${main}`);
}

function classifyOverwrite(git: GitCall, paths: string[], fromCommit: boolean): void {
  const { scope, args, root } = git;
  if (hasOption(args, "--ours --theirs")) return;
  const stashedPaths = root && scope.state.selected.get(`${root} saved`)?.split("\0");
  const { created, writes, selected } = scope.state;
  const isNewCheckout = root && created.has(root) && ![...writes].some((path) => path.startsWith(`${root}/`));
  const isSaved =
    stashedPaths &&
    (stashedPaths[0] === "" ||
      (paths.length && paths.every((path) => stashedPaths.includes(resolveWordPath(scope, path)))));
  if (!isNewCheckout && !isSaved) {
    // Querying git spawns a process, so it consumes many steps.
    consumeSteps(scope, 8000);
    const hasUnknownPaths = !root || !paths.length || !paths.every(isKnown);
    if (
      hasUnknownPaths ||
      scope.state.hostEnv.hasChanges(scope.shell.cwd, paths, fromCommit || selected.has(`${root} unstaged`))
    )
      flagDiscard(git, "overwrites uncommitted changes");
  }
  if (fromCommit) for (const path of paths) analyzeWrite(scope, path);
}

/** Records that a step stashed the changes to `paths` (all if empty), so that a later checkout cannot lose them. */
function recordStashedPaths({ scope, root, args }: GitCall, paths: string[]): void {
  // After `||` the later step runs only if this one has failed.
  if (hasOption(args, "-p --patch -S --staged --pathspec-from-file") || scope.state.callText.includes("||")) return;
  scope.state.selected.set(`${root} saved`, paths.map((path) => resolveWordPath(scope, path)).join("\0"));
}

function classifyStash(git: GitCall): void {
  const { scope, root, args, operands } = git;
  const [verb = "push", ...paths] = args[0]?.startsWith("-") ? ["push", ...operands] : operands;
  if (isOneOf(verb, "drop clear")) flagDiscard(git, "deletes stashed work");
  else if (isOneOf(verb, "push save")) recordStashedPaths(git, verb === "push" ? paths : []);
  else if (isOneOf(verb, "pop apply branch")) scope.state.selected.delete(`${root} saved`);
}

function classifyCheckout(git: GitCall, isSwitch: boolean): void {
  const { scope, args, root, current } = git;
  const createOptions = "-b -B -c -C --orphan --create --force-create";
  const [created] = getOptionValues(args, createOptions);
  const [first, ...otherOperands] = getOperands(args, createOptions);
  const separatorIndex = args.indexOf("--");
  if (hasOption(args, "-f --force --discard-changes")) flagDiscard(git, "overwrites uncommitted changes");
  if (hasOption(args, "-B -C --force-create")) flagDefaultBranchChange(git, created, "resets");
  const isPatchMode = !isSwitch && hasOption(args, "-p --patch --pathspec-from-file");
  if (isPatchMode && !otherOperands.length && (first === undefined || !pathExists(git, first))) {
    classifyOverwrite(git, [":/"], first !== undefined);
    return;
  }
  if (!isSwitch && !created && first !== undefined) {
    const isPath = !hasRef(git, `refs/heads/${first}`) && (pathExists(git, first) || /[*]|^:|\.[a-z]+$/.test(first));
    const paths =
      separatorIndex >= 0 ? args.slice(separatorIndex + 1) : isPath ? [first, ...otherOperands] : otherOperands;
    if (paths.length) {
      classifyOverwrite(git, paths, paths.length <= otherOperands.length);
      return;
    }
  }
  const { branches, selected } = scope.state;
  const target =
    first === "-" ? selected.get(`${root} -`) : hasOption(args, "-t --track") ? first?.replace(/^[^/]+\//, "") : first;
  if (!created && first === undefined) return;
  selected.set(`${root} -`, current ?? "");
  branches.set(`${root}`, hasOption(args, "--detach") ? undefined : (created ?? target));
}

function classifyPush(git: GitCall): void {
  const { scope, args, current } = git;
  if (hasOption(args, "-n --dry-run")) return;
  const [remote = "", ...refspecs] = getOperands(args, "-o --push-option --repo");
  const isDelete = hasOption(args, "-d --delete");
  if (hasOption(args, "--tags --follow-tags --mirror")) flagRule(scope, "publish", "pushes tags");
  if (hasOption(args, "--all --branches --mirror")) flagDefaultBranchChange(git, git.main, "pushes to");
  if (hasOption(args, "-f --force --mirror --prune") || refspecs.some((refspec) => refspec[0] === "+"))
    flagRule(scope, "discard", "overwrites history on a remote");
  if (
    /^(heroku|dokku)/.test(remote) ||
    isOneOf(remote, "staging") ||
    hasProductionName([remote.split("/", 1)[0] ?? ""])
  ) {
    flagChange(scope, "deploy", "deploys by pushing", [isOneOf(remote, "heroku dokku") ? "production" : remote]);
    return;
  }
  for (const refspec of refspecs.length || hasOption(args, "--tags") ? refspecs : ["HEAD"]) {
    const destination = refspec.replace(/^\+/, "").split(":").at(-1) ?? "";
    const target = isOneOf(destination, "HEAD @") ? current : destination;
    const isTag =
      /^(refs\/)?tags\/|^tag$/.test(destination) ||
      (!isKnown(destination) && /^v\uE000|^\uE000((\w+_)?(TAG|VERSION)(_NAME)?$|\(git_describe)/i.test(destination)) ||
      hasRef(git, `refs/tags/${destination}`) ||
      (/^v?\d+\.\d+(\.\d+.*)?$/.test(destination) && !hasRef(git, `refs/heads/${destination}`));
    const isDeleted = isDelete || refspec[0] === ":";
    if (isTag) flagRule(scope, "publish", `${isDeleted ? "deletes" : "pushes"} a tag`);
    else if (isDeleted) flagRule(scope, "discard", "deletes a remote branch");
    else if (isOneOf(target, "production prod live")) flagRule(scope, "production", `pushes to the branch ${target}`);
    flagDefaultBranchChange(git, target, isDeleted ? "deletes" : "pushes to");
  }
}

/** Returns whether deleting the branch `name` loses no commit. The git query does not reflect commits made by this call. */
function isBranchSaved({ scope, root }: GitCall, name: string): boolean {
  const { hostEnv, selected } = scope.state;
  if (!root || !isKnown(name) || selected.has(`${root} committed`)) return false;
  return isMergedOrPushed(hostEnv, root, `refs/heads/${name}`);
}

/** Returns whether the checkout is clean, stays so during this call, and keeps its commits elsewhere if it moves to `target`. */
function isHardResetLossless(git: GitCall, target: string | undefined): boolean {
  const { scope, root, current } = git;
  const { hostEnv, writes, selected } = scope.state;
  // An earlier step of this call that writes makes the git query stale.
  if (!root || [...writes].some((path) => `${path}/`.startsWith(`${root}/`)) || selected.has(`${root} committed`))
    return false;
  // Untracked files count: the target may track the same paths.
  if (hostEnv.queryGit(root, ["status", "--porcelain", "-unormal"]) !== "") return false;
  return !target || target === "HEAD" || (current !== undefined && isBranchSaved(git, current));
}

function classifyBranch(git: GitCall): void {
  const { args, operands, current } = git;
  const isDelete = hasOption(args, "-d -D --delete");
  if (hasOption(args, "-r --remotes")) return;
  const isForced = hasOption(args, "-D") || (isDelete && hasOption(args, "-f --force"));
  if (isForced && !(operands.length && operands.every((name) => isBranchSaved(git, name))))
    flagDiscard(git, "deletes a branch that is neither merged nor pushed");
  if (isDelete) for (const name of operands) flagDefaultBranchChange(git, name, "deletes");
  else if (hasOption(args, "-m -M --move")) {
    const [from, to] = operands.length > 1 ? operands : [current, operands[0]];
    if (from !== to)
      flagDefaultBranchChange(git, hasRef(git, `refs/heads/${git.main}`) && to === git.main ? to : from, "renames");
  } else if (hasOption(args, "-f --force")) flagDefaultBranchChange(git, operands[0], "resets");
}

function classifyMerge(git: GitCall, refs: string[]): void {
  if (refs.some((ref) => ref.startsWith("https://") && ref.includes("/pull/")))
    flagRule(git.scope, "default-branch", "merges a pull request");
  if (refs.some((ref) => !isUpstream(git, ref))) flagDefaultBranchChange(git, git.current, "merges into");
}

const flagHistoryRewrite = (git: GitCall): void => flagDiscard(git, "rewrites or prunes history");

export const GIT_SUBCOMMANDS: Record<string, (git: GitCall) => void> = {
  push: classifyPush,
  branch: classifyBranch,
  checkout: (git) => classifyCheckout(git, false),
  switch: (git) => classifyCheckout(git, true),
  merge: (git) => classifyMerge(git, git.operands),
  pull: (git) => classifyMerge(git, git.operands.slice(1)),
  fetch: (git) => {
    for (const [from, to] of git.operands.slice(1).map((refspec) => refspec.split(":")))
      if (!isUpstream(git, getShortBranchName(from ?? ""))) flagDefaultBranchChange(git, to, "moves");
  },
  rebase: (git) => {
    const [base, rebasedBranch = git.current] = getOperands(git.args, "--onto -x --exec -X -s");
    if (base && !isUpstream(git, base)) flagDefaultBranchChange(git, rebasedBranch, "rewrites");
  },
  reset: (git) => {
    const [target, ...paths] = git.operands;
    if (hasOption(git.args, "--hard") && !isHardResetLossless(git, target))
      flagDiscard(git, "discards uncommitted changes");
    git.scope.state.selected.set(`${git.root} unstaged`, "");
    const isCommit =
      target &&
      !paths.length &&
      !git.args.includes("--") &&
      !isOneOf(target, "HEAD @") &&
      !pathExists(git, target) &&
      !/\.[a-z]+$/.test(target);
    if (isCommit) flagDefaultBranchChange(git, git.current, "resets");
  },
  restore: (git) => {
    const isStaged = hasOption(git.args, "-S --staged");
    if (isStaged) git.scope.state.selected.set(`${git.root} unstaged`, "");
    if (!isStaged || hasOption(git.args, "-W --worktree"))
      classifyOverwrite(git, git.operands, isStaged || hasOption(git.args, "-s --source"));
  },
  clean: (git) => {
    if (hasOption(git.args, "-f --force") && !hasOption(git.args, "-n --dry-run"))
      flagDiscard(git, "deletes untracked files");
  },
  stash: classifyStash,
  worktree: (git) => {
    const [verb, path = "."] = git.operands;
    if (verb === "add") recordCreatedPath(git.scope, getOperands(git.args, "-b -B --reason")[1] ?? ".", "checkout");
    if (verb === "add" && !hasOption(git.args, "-d --detach")) {
      const [, directory = ".", start] = getOperands(git.args, "-b -B --reason");
      git.scope.state.branches.set(
        resolveWordPath(git.scope, directory),
        getOptionValues(git.args, "-b -B")[0] ?? start,
      );
    }
    if (
      verb === "remove" &&
      hasOption(git.args, "-f --force") &&
      !isDisposableCheckout(git.scope, resolveWordPath(git.scope, path))
    )
      flagDiscard({ ...git, root: resolveWordPath(git.scope, path) }, "deletes a worktree with its changes");
  },
  "update-ref": (git) => {
    flagDefaultBranchChange(git, git.operands[0], "moves");
    if (hasOption(git.args, "-d") && git.operands[0]?.startsWith("refs/heads/"))
      flagDiscard(git, "deletes a branch that may not be merged");
  },
  subtree: (git) => git.operands[0] === "push" && flagDefaultBranchChange(git, git.operands.at(-1), "pushes to"),
  "checkout-index": (git) =>
    hasOption(git.args, "-f --force") &&
    !git.args.some((arg) => arg.startsWith("--prefix")) &&
    classifyOverwrite(git, git.operands, false),
  "read-tree": (git) =>
    hasOption(git.args, "--reset") && hasOption(git.args, "-u") && flagDiscard(git, "discards uncommitted changes"),
  submodule: (git) =>
    git.operands[0] === "deinit" &&
    hasOption(git.args, "-f --force") &&
    flagDiscard(git, "deletes a submodule with its changes"),
  prune: (git) => hasOption(git.args, "-n") || flagHistoryRewrite(git),
  "filter-branch": flagHistoryRewrite,
  "filter-repo": flagHistoryRewrite,
  reflog: (git) => isOneOf(git.operands[0], "expire delete") && flagHistoryRewrite(git),
  gc: (git) => git.args.some((arg) => /^--prune=(now|all)/.test(arg)) && flagHistoryRewrite(git),
  tag: ({ scope, root, operands }) => scope.state.selected.set(`${root} refs/tags/${operands[0]}`, ""),
  rm: (git) => {
    const { scope, args, operands } = git;
    if (hasOption(args, "--cached -n")) return;
    if (hasOption(args, "-f --force")) classifyOverwrite(git, operands, false);
    for (const path of operands) analyzeRemoval(scope, path, hasOption(args, "-r") ? "move" : "file");
  },
  config: ({ scope, args, operands }) => {
    const index = operands.findIndex((key) => key.toLowerCase() === "core.hookspath");
    if (
      index >= 0 &&
      (index < operands.length - 1 || operands[0] === "unset" || hasOption(args, "--unset --unset-all"))
    )
      flagRule(scope, "guard", "changes git's hooks");
  },
  credential: ({ scope, operands }) => operands[0] === "fill" && flagRule(scope, "secret", "prints a stored password"),
};
