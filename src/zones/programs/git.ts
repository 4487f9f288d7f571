// Parses a git command to determine its repository, the paths that it writes, and its output.
import { basename } from "node:path";
import {
  consumeSteps,
  createSubshellScope,
  createUnknownOutput,
  flagRule,
  type Handler,
  isKnown,
  UNKNOWN,
} from "../analysis";
import { analyzeRead, analyzeWrite, recordCreatedPath, recordOpaqueWrite, resolveWordPath } from "../file-access";
import { isProductionHost } from "../production";
import { getOperands, getOptionValues, hasOption, splitAttachedValues, splitOptions } from "../shell/arguments";
import { findTableEntry, isOneOf } from "../wildcard";
import { analyzePatches, classifyOperands } from "./files";
import { GIT_SUBCOMMANDS, type GitCall } from "./git-subcommands";

const WRITING_SUBCOMMANDS =
  "add am apply checkout checkout-index cherry-pick clean commit merge mv pull read-tree rebase reset restore revert rm stash switch";

const EXTENSIONS = "town ship flow spr lfs crypt secret obliterate delete-branch release pr create delete";

/** The subcommands that write only if their first operand is one of these words. */
const WRITING_OPERANDS: Record<string, string> = {
  bisect: "start good bad skip reset run",
  submodule: "add update deinit",
  subtree: "add pull merge",
  lfs: "pull checkout track untrack",
  town: "hack sync append prepend switch ship",
  flow: "feature release hotfix bugfix",
  "sparse-checkout": "set add init disable reapply",
};

/** The short options that take a value, by subcommand. */
// biome-ignore format: a table
const SHORT_VALUE_OPTIONS: Record<string, string> = {
  checkout: "bB", switch: "cC", worktree: "bB", branch: "u", clean: "e", push: "o", restore: "s", stash: "m", merge: "msX", rebase: "sXx", tag: "mF",
};

function recordGitWrites({ scope, args, operands, root }: GitCall, subcommand: string): void {
  const isReadOnly =
    subcommand === "stash"
      ? isOneOf(operands[0], "list show")
      : isOneOf(subcommand, "clean apply add rm mv") && hasOption(args, "-n --check --stat --numstat --summary");
  if (
    (isOneOf(subcommand, WRITING_SUBCOMMANDS) && !isReadOnly) ||
    isOneOf(operands[0], findTableEntry(WRITING_OPERANDS, subcommand) ?? "")
  )
    recordOpaqueWrite(scope, root);
  if (subcommand === "worktree" && isOneOf(operands[0], "remove move")) recordOpaqueWrite(scope, operands[1]);
  if (subcommand === "clone") {
    const [url = "", directory] = getOperands(
      args,
      "-b --branch --depth -o --origin --filter -c --config --reference -j",
    );
    recordOpaqueWrite(scope, directory);
    recordCreatedPath(scope, directory ?? basename(url, ".git"), "checkout");
  }
  if (isOneOf(subcommand, "commit merge cherry-pick rebase am revert"))
    scope.state.selected.set(`${root} committed`, "");
  if (subcommand === "format-patch" && !hasOption(args, "--stdout"))
    recordOpaqueWrite(scope, getOptionValues(args, "-o --output-directory")[0]);
  if (isOneOf(subcommand, "diff log show archive"))
    for (const file of getOptionValues(args, subcommand === "archive" ? "-o --output" : "--output"))
      analyzeWrite(scope, file);
}

function predictOutput({ scope, args, root, current }: GitCall, subcommand: string): string | undefined {
  if (hasOption(args, "--show-toplevel")) return root;
  if (hasOption(args, "--git-dir --git-common-dir")) return root && `${root}/.git`;
  if (
    hasOption(args, "--show-current") ||
    (isOneOf(subcommand, "rev-parse symbolic-ref") && hasOption(args, "--abbrev-ref --short") && args.includes("HEAD"))
  )
    return current;
  return subcommand === "ls-files" || hasOption(args, "--name-only") ? `${scope.shell.cwd}/${UNKNOWN}` : undefined;
}

export const classifyGitCall: Handler = (call, runner) => {
  const [options, [subcommand = "", ...rawArgs]] = splitOptions(
    call.args,
    "-C -c --git-dir --work-tree --namespace --config-env --super-prefix --attr-source --shallow-file",
  );
  const scope = getOptionValues(options, "-C --work-tree").reduce(
    (parentScope, directory) => createSubshellScope(parentScope, { cwd: resolveWordPath(parentScope, directory) }),
    call.scope,
  );
  const { hostEnv, branches } = scope.state;
  const { cwd } = scope.shell;
  // A worktree that an earlier step adds does not exist yet.
  const isPlanned = (branches.has(cwd) || scope.state.created.get(cwd) === "checkout") && !hostEnv.getPathKind(cwd);
  const existingRoot =
    scope.remoteTarget || !isKnown(cwd)
      ? undefined
      : hostEnv.findContainingCheckout(isPlanned ? hostEnv.cwd : cwd)?.root;
  const root = isPlanned ? cwd : existingRoot;
  const branchInfo = existingRoot ? hostEnv.getBranches(existingRoot) : { current: undefined, main: "main" };
  // Resolves substitutions that query git or gh for the name of the default branch.
  const args = splitAttachedValues(rawArgs, findTableEntry(SHORT_VALUE_OPTIONS, subcommand) ?? "").map((arg) =>
    arg.replace(/\uE000\([\w.:-]*\)/g, (placeholder) =>
      /symbolic-ref.*origin_HEAD|abbrev-ref_origin_HEAD|defaultBranchRef/.test(placeholder)
        ? branchInfo.main
        : placeholder,
    ),
  );
  const searchOptions = isOneOf(subcommand, "log diff show") ? "-S -G --grep" : "";
  const operands = getOperands(
    args,
    subcommand === "branch"
      ? ""
      : `-m -F -X -s --message --source --strategy --strategy-option --depth ${searchOptions}`,
  );
  const gitCall = {
    scope,
    args,
    operands,
    root,
    get main() {
      return branchInfo.main;
    },
    current: branches.has(`${root}`) ? branches.get(`${root}`) : branchInfo.current,
  };
  if (hasOption(args, "--help --dry-run") || args[0] === "-h") return UNKNOWN;
  consumeSteps(scope, operands.length * 2);
  const isForced = subcommand === "clean" && options.some((option) => /requireforce=false/i.test(option));
  findTableEntry(GIT_SUBCOMMANDS, subcommand)?.(isForced ? { ...gitCall, args: ["-f", ...args] } : gitCall);
  // git runs the program git-town for `git town`; hub's subcommands are resolved the same way.
  if (isOneOf(subcommand, EXTENSIONS) || subcommand.startsWith("credential-"))
    runner.classifyWords(scope, [`git-${subcommand}`, ...args]);
  if (subcommand === "api") runner.classifyWords(scope, ["gh", subcommand, ...args]);
  if (
    subcommand === "apply" &&
    hasOption(args, "-R --reverse") &&
    call.input?.startsWith(`${UNKNOWN}(git_diff`) &&
    !hasOption(args, "--cached --check")
  )
    flagRule(scope, "discard", "reverses uncommitted changes", { checkout: root });
  if (subcommand === "mv") runner.classifyWords(scope, ["mv", ...operands]);
  if (subcommand === "submodule" && operands[0] === "foreach")
    runner.classifyScript(
      createSubshellScope(scope),
      splitOptions(args.slice(args.indexOf("foreach") + 1))[1].join(" "),
    );
  if (isOneOf(subcommand, "show cat-file"))
    for (const spec of operands) if (spec.includes(":")) analyzeRead(scope, spec.slice(spec.indexOf(":") + 1));
  if (subcommand === "grep") runner.classifyWords(scope, ["grep", ...args]);
  const isSummary =
    hasOption(args, "--stat --numstat --shortstat --name-only --name-status --quiet") && !hasOption(args, "-p");
  if ((isOneOf(subcommand, "add diff blame show") && !isSummary) || (subcommand === "log" && hasOption(args, "-p")))
    classifyOperands({ ...call, scope, args: operands });
  if (isOneOf(subcommand, "apply am") && !hasOption(args, "--check --stat --numstat --summary --cached"))
    analyzePatches(
      { ...call, scope },
      operands.filter((file) => file !== "-"),
    );
  recordGitWrites(gitCall, subcommand);
  if (isOneOf(subcommand, "pull checkout switch reset") && isProductionHost(scope))
    flagRule(scope, "production", "changes the code on a production host");
  return predictOutput(gitCall, subcommand) ?? createUnknownOutput(["git", subcommand, ...args]);
};
