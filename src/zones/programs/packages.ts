// Handlers for package managers and task runners. A package.json script is classified by its content, other tasks by name.
import { dirname } from "node:path";
import { quoteShellWord } from "../../system/text";
import { type Call, consumeSteps, createSubshellScope, type Handler, type Runner, type Scope } from "../analysis";
import { resolveWordPath } from "../file-access";
import {
  getOperands,
  getOptionValues,
  hasOption,
  isAssignment,
  isHelpOrDryRun,
  splitOptions,
} from "../shell/arguments";
import { findTableEntry, isOneOf, matchesWildcard } from "../wildcard";
import { classifyByName } from "./names";

const DIRECTORY_OPTIONS = "--prefix -C --dir --cwd";
const WORKSPACE_OPTIONS = "--filter -F --workspace";
const BUILTIN_SUBCOMMANDS =
  "install i ci add remove rm uninstall update up upgrade publish unpublish deprecate undeprecate version pack link audit outdated list ls why " +
  "info view config init create cache store npm dist-tag tag owner access token login whoami workspaces pm";

function findPackageScripts(scope: Scope): { directory: string; scripts: Record<string, unknown> } | undefined {
  for (
    let directory = scope.shell.cwd;
    directory.startsWith("/") && !scope.remoteTarget;
    directory = dirname(directory)
  ) {
    const text = scope.state.hostEnv.read(`${directory}/package.json`);
    consumeSteps(scope, 1 + (text?.length ?? 0) / 300);
    try {
      if (text !== undefined) return { directory, scripts: { ...JSON.parse(text.replace(/^\uFEFF/, "")).scripts } };
    } catch {
      return undefined;
    }
    if (directory === "/") break;
  }
  return undefined;
}

/** Classifies the package script `name` with its pre and post scripts. Returns whether the script exists. */
function classifyPackageScript(scope: Scope, name: string, args: string[], runner: Runner): boolean {
  const packageScripts = findPackageScripts(scope);
  if (!packageScripts || typeof findTableEntry(packageScripts.scripts, name) !== "string") return false;
  const { hostEnv, functions, writes } = scope.state;
  const key = `${packageScripts.directory} ${name}`;
  if (functions.has(key)) return true;
  const testScript = /^(?:npm|pnpm|yarn|bun) (?:run )?(\S+)$/.exec(hostEnv.settings.test?.trim() ?? "npm test")?.[1];
  const isTest = name === testScript;
  // Writes made by the test script are not recorded, so that a second session can run the tests without a lease.
  const analysisState = isTest ? Object.assign(scope.state, { writes: new Set<string>() }) : scope.state;
  functions.set(key, () => "");
  try {
    for (const scriptName of [`pre${name}`, name, `post${name}`]) {
      const text = findTableEntry(packageScripts.scripts, scriptName);
      const scriptScope = createSubshellScope(
        { ...scope, suppressedZone: scope.suppressedZone ?? (isTest ? "yellow" : undefined) },
        { cwd: packageScripts.directory },
      );
      if (typeof text === "string")
        runner.classifyScript(scriptScope, [text, ...(scriptName === name ? args.map(quoteShellWord) : [])].join(" "));
    }
  } finally {
    functions.delete(key);
    analysisState.writes = writes;
  }
  return true;
}

function classifyPackageManagerCall(
  { program, args, input, scope: outerScope }: Call,
  runner: Runner,
): string | undefined {
  const scopeOptions = `${DIRECTORY_OPTIONS} ${WORKSPACE_OPTIONS} ${program === "npm" ? "-w" : ""}`;
  const [, words] = splitOptions(args, `${scopeOptions} --loglevel --registry`);
  const inYarnWorkspace = words[0] === "workspace";
  const [subcommand = "", ...rest] = words.slice(inYarnWorkspace ? 2 : 0);
  const managerArgs = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const directory = getOptionValues(managerArgs, DIRECTORY_OPTIONS)[0];
  const scope = directory
    ? createSubshellScope(outerScope, { cwd: resolveWordPath(outerScope, directory) })
    : outerScope;
  if (program === "bun" && (rest[0] === "-" || subcommand === "-")) return undefined;
  if (program === "bun" && !rest.length && hasOption(args, "-e -p --eval --print"))
    return runner.classifyWords(scope, ["node", ...args], input);
  // With a directory operand, `pnpm deploy` only copies a package there.
  if (
    program === "pnpm" &&
    subcommand === "deploy" &&
    getOperands(rest, scopeOptions).some((word) => /^[./]/.test(word) || isOneOf(word, "pruned out dist"))
  )
    return "";
  if (isOneOf(subcommand, "exec x dlx")) return runner.classifyWords(scope, ["npx", ...rest], input);
  if (inYarnWorkspace && isOneOf(subcommand, BUILTIN_SUBCOMMANDS))
    return runner.classifyWords(scope, [program, subcommand, ...rest]);
  // Without one of these, `stage` may be a script of the project.
  if (subcommand === "stage" && isOneOf(rest[0], "publish approve")) return undefined;
  const isRun = isOneOf(subcommand, "run run-script");
  if (
    !isRun &&
    (!subcommand ||
      isOneOf(subcommand, BUILTIN_SUBCOMMANDS) ||
      (program === "npm" && !isOneOf(subcommand, "test t start stop restart")))
  )
    return undefined;
  const [name = "", ...rawScriptArgs] = isRun
    ? splitOptions(rest, scopeOptions)[1]
    : [subcommand === "t" ? "test" : subcommand, ...rest];
  const separatorIndex = rawScriptArgs.indexOf("--");
  const scriptArgs =
    program !== "npm"
      ? rawScriptArgs.filter((arg) => arg !== "--")
      : [
          ...getOperands(rawScriptArgs.slice(0, separatorIndex < 0 ? undefined : separatorIndex), scopeOptions),
          ...(separatorIndex < 0 ? [] : rawScriptArgs.slice(separatorIndex + 1)),
        ];
  const isOtherWorkspace =
    inYarnWorkspace ||
    getOptionValues(managerArgs, `${WORKSPACE_OPTIONS} -w`).length > 0 ||
    hasOption(managerArgs, "--workspaces --recursive");
  if (!name || (program === "npm" && hasOption(managerArgs, "--help"))) return "";
  if (!isOtherWorkspace && classifyPackageScript(scope, name, scriptArgs, runner)) return "";
  classifyByName(scope, name, scriptArgs);
  return program === "npm" ? "" : runner.classifyWords(scope, [name, ...scriptArgs], input);
}

export const PACKAGE_TOOLS: Record<string, Handler> = {
  "npm pnpm yarn bun": classifyPackageManagerCall,
  "npx pnpx bunx": ({ args, input, scope }, runner) => {
    const [options, words] = splitOptions(args, "-p --package -c --call -w --workspace --registry");
    const [source] = getOptionValues(options, "-c --call");
    const [name = "", ...rest] = words;
    // The command of @scope/cli is named after the scope.
    const program = name.replace(/^@([\w-]+)\/cli(@.*)?$/, "$1").replace(/^@[\w-]+\//, "");
    return source
      ? runner.classifyScript(createSubshellScope(scope), source)
      : runner.classifyWords(scope, [program, ...(rest[0] === "--" ? rest.slice(1) : rest)], input);
  },
  "tox nox": ({ args, scope }) => {
    for (const name of getOptionValues(args, "-e -s --session")) classifyByName(scope, name, args);
    return undefined;
  },
  "moon dagger earthly bazel bazelisk": ({ program, args, scope }) => {
    const [subcommand = "", target = ""] = getOperands(args);
    const name = program === "earthly" ? subcommand : isOneOf(subcommand, "run call") ? target : "";
    if (name) classifyByName(scope, program === "moon" ? name.slice(name.indexOf(":") + 1) : name, args);
    return undefined;
  },
  "cargo dotnet": ({ args, scope }) => {
    const [name] = args[0] === "run" ? getOptionValues(args, "--bin -p --project") : [];
    if (name) classifyByName(scope, name, args.includes("--") ? args.slice(args.indexOf("--") + 1) : []);
    return undefined;
  },
  "run-s run-p npm-run-all": ({ args, scope }, runner) => {
    const names = Object.keys(findPackageScripts(scope)?.scripts ?? {});
    for (const pattern of getOperands(args)) {
      consumeSteps(scope, names.length / 10);
      for (const name of names.filter((candidate) => matchesWildcard(candidate, pattern)))
        classifyPackageScript(scope, name, [], runner);
    }
    return "";
  },
  "make just task mage invoke inv fab turbo nx lerna mise composer deno rails gulp grunt poe": ({
    program,
    args,
    scope,
  }) => {
    if (isHelpOrDryRun(args) || hasOption(args, "-n --just-print --list --summary --show")) return undefined;
    const operands = getOperands(
      program === "task" && args.includes("--") ? args.slice(0, args.indexOf("--")) : args,
      "-C -f -d -H -p -t --file --directory --justfile --filter --scope --projects --target --targets",
    );
    const isDirect = isOneOf(program, "make just task mage invoke inv fab turbo gulp grunt poe");
    const isRun = isOneOf(operands[0], "run run-script run-many affected task");
    // Rails has built-in subcommands, and its db: tasks are in the rule tables.
    const isRakeTask =
      program === "rails" &&
      /^(deploy|release:|[a-z]+:(deploy|migrate|seed|backfill))/.test(operands[0] ?? "") &&
      !operands[0]?.startsWith("db:");
    if (!isDirect && !isRun && !isRakeTask && !(program === "nx" && operands[0] === "deploy")) return undefined;
    const optionTargets = program === "nx" ? getOptionValues(args, "-t --target --targets") : [];
    // In Nx's project:target:configuration, the project name is irrelevant.
    const targets = [...optionTargets, ...operands.slice(isRun ? 1 : 0)]
      .map((word) => (program === "nx" && !optionTargets.includes(word) ? word.replace(/^[^:]*:/, "") : word))
      .filter((word) => !isAssignment(word));
    const rest = args.filter((arg) => program !== "make" || !targets.includes(arg)).slice(0, 50);
    for (const target of targets.slice(0, isOneOf(program, "just composer deno mise") ? 1 : 50))
      classifyByName(
        scope,
        target,
        rest.filter((arg) => arg !== target),
      );
    return undefined;
  },
};
