// Programs that list files and run a command on each.

import { basename, dirname } from "node:path";
import { consumeSteps, createSubshellScope, type Handler, parseFileReference, type Scope, UNKNOWN } from "../analysis";
import { analyzeRemoval, listFilesRecursively, resolveWordPath } from "../file-access";
import { getOperands, getOptionValues, hasOption, splitOptions } from "../shell/arguments";
import { isOneOf, matchesWildcard } from "../wildcard";
import { listGitDirectories } from "./builtins";

/** Returns the predicted search results: a placeholder path under each of `roots`, and the existing files that match `names`. */
function predictMatches(scope: Scope, roots: string[], names: string[]): string[] {
  return (roots.length ? roots : ["."]).flatMap((root) => {
    const specificNames = names.filter((name) => name !== "*").slice(0, 10);
    const files = specificNames.length ? listFilesRecursively(scope, resolveWordPath(scope, root)) : [];
    const matches = files.filter((file) => specificNames.some((name) => matchesWildcard(basename(file), name)));
    return [`${root}/${specificNames.includes(".git") ? ".git" : UNKNOWN}`, ...matches.slice(0, 200)];
  });
}

function substitutePlaceholder(scope: Scope, words: string[], placeholder: string, value: string): string[] {
  return words.map((word) => {
    const segments = word.split(placeholder);
    consumeSteps(scope, (segments.length * value.length) / 200);
    return segments.join(value);
  });
}

/** The predicates, actions and options of find that leave all files, or all directories, selected. */
const NON_FILTER_OPTIONS =
  "-mindepth -maxdepth -depth -d -xdev -mount -follow -print -print0 -printf -ls -delete -prune -not -a -and -o -or -true -type -name -iname -exec -execdir -ok -okdir";
const CACHE_DIRECTORY =
  /^\/(\.cache|\.local\/state|Library\/(Caches|Logs))\/[^/]|^\/\.[\w-]+\/(.*\/)?_?(ca)?(caches?|logs?|te?mp|state)(\/|$)/;

/** Removes the arguments of each `-exec` from `args`, which leaves find's own expression. */
function removeCommands(args: string[]): string[] {
  let isInCommand = false;
  return args.filter((arg) => {
    const isFindArgument = !isInCommand;
    isInCommand = isInCommand ? !isOneOf(arg, "; +") : isOneOf(arg, "-exec -execdir -ok -okdir");
    return isFindArgument;
  });
}

function isCacheDirectory(scope: Scope, root: string): boolean {
  const { userHome } = scope.state.hostEnv;
  const path = resolveWordPath(scope, root);
  return path.startsWith(userHome) && CACHE_DIRECTORY.test(path.slice(userHome.length));
}

/** Returns whether the command deletes its operands, directly or through a wrapper or `sh -c`. */
const isDeletingCommand = (words: string[]): boolean =>
  !isOneOf(words[0], "echo printf grep rg git") &&
  words.some((word) => /^(\S*\/)?(rm|shred|unlink|rimraf)( |$)/.test(word));

export const FINDERS: Record<string, Handler> = {
  find: ({ args: rawArgs, scope }, runner) => {
    const args = rawArgs.filter((arg) => !isOneOf(arg, "-H -L -P -E"));
    const end = args.findIndex((arg) => /^[-(!]/.test(arg));
    const roots = end < 0 ? args : args.slice(0, end);
    const isSkipped = (index: number): boolean =>
      isOneOf(args[index - 2], "! -not") || args.slice(index + 1, index + 3).join(" ") === "-prune -o";
    const names = args.filter((_, index) => isOneOf(args[index - 1], "-name -iname") && !isSkipped(index));
    const hasAction = args.some((arg) => isOneOf(arg, "-delete -exec -execdir -ok -okdir"));
    const paths = predictMatches(
      scope,
      roots,
      hasAction || names.some((name) => /env|pem|key/.test(name)) ? names : [],
    );
    const expression = removeCommands(args);
    const isFilter = (arg: string, index: number): boolean =>
      !isOneOf(expression[index - 1], "! -not") &&
      expression[index + 2] !== "-prune" &&
      (arg === "-type"
        ? !/[fd]/.test(expression[index + 1] ?? "")
        : /^-[a-z]/.test(arg) && !isOneOf(arg, NON_FILTER_OPTIONS));
    const isNarrowed = names.some((name) => name !== "*") || expression.some(isFilter);
    const isCacheCleanup = isNarrowed && roots.length > 0 && roots.every((root) => isCacheDirectory(scope, root));
    // Deleting all search results counts as a recursive deletion, even if done per file.
    const analyzeDeletion = (): void => {
      for (const path of isNarrowed ? paths : paths.map(dirname))
        analyzeRemoval(scope, path, isCacheCleanup ? "file" : "tree");
    };
    if (expression.includes("-delete")) analyzeDeletion();
    for (let index = 0; index < args.length; index++) {
      if (!isOneOf(args[index], "-exec -execdir -ok -okdir")) continue;
      const commandStart = ++index;
      while (index < args.length && !isOneOf(args[index], "; +")) index++;
      const words = args.slice(commandStart, index);
      if (isDeletingCommand(words)) analyzeDeletion();
      if (isCacheCleanup && words[0] === "rm") continue;
      for (const path of paths)
        runner.classifyWords(createSubshellScope(scope), substitutePlaceholder(scope, words, "{}", path));
    }
    return [...paths, ...(isNarrowed ? [] : listGitDirectories(scope, roots))].join("\n");
  },
  "fd fdfind": ({ args, scope }, runner) => {
    const index = args.findIndex((arg) => isOneOf(arg, "-x -X --exec --exec-batch"));
    const paths = predictMatches(
      scope,
      getOperands(index < 0 ? args : args.slice(0, index), "-e -t -d -E").slice(1),
      [],
    );
    const words = args.slice(index + 1);
    for (const path of index < 0 ? [] : paths)
      runner.classifyWords(
        createSubshellScope(scope),
        words.includes("{}") ? substitutePlaceholder(scope, words, "{}", path) : [...words, path],
      );
    return paths.join("\n");
  },
  "xargs parallel": ({ program, args, input = UNKNOWN, scope }, runner) => {
    const [options, rest] = splitOptions(
      args,
      "-I -n -P -L -d -a -s -E -J -j --max-args --max-procs --delimiter --jobs",
    );
    const separatorIndex = rest.indexOf(":::");
    const words = separatorIndex < 0 ? rest : rest.slice(0, separatorIndex);
    const text =
      separatorIndex < 0
        ? parseFileReference(input) || hasOption(options, "-a")
          ? UNKNOWN
          : input
        : rest.slice(separatorIndex + 1).join("\n");
    const placeholder =
      getOptionValues(options, "-I -J --replace")[0] || (words.some((word) => word.includes("{}")) ? "{}" : undefined);
    const items = text.split(placeholder ? "\n" : /\s+/).filter(Boolean);
    const classifyLine = (line: string[]): string =>
      program === "parallel"
        ? runner.classifyScript(createSubshellScope(scope), line.join(" "))
        : runner.classifyWords(createSubshellScope(scope), line);
    if (!words.length) return text;
    if (!placeholder) return classifyLine([...words, ...items]);
    return (items.length ? items : [UNKNOWN])
      .map((item) => classifyLine(substitutePlaceholder(scope, words, placeholder, item)))
      .join("");
  },
};
