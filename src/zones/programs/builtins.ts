// Handlers for commands that modify shell state or have predictable output.

import { basename, dirname } from "node:path";
import { flagRule, type Handler, isKnown, parseFileReference, type Scope, UNKNOWN } from "../analysis";
import { resolveWordPath } from "../file-access";
import { isProductionHost } from "../production";
import { ENVIRONMENT, isTainted } from "../secret-flow";
import { getOperands, getOptionValues, hasOption, isAssignment } from "../shell/arguments";
import { ITEM_SEPARATOR } from "../shell/words";
import { isOneOf } from "../wildcard";

const unescapeNewlines = (text: string): string => text.replaceAll("\\n", "\n");

export function analyzeEnvironmentDump(scope: Scope): string {
  if (isProductionHost(scope)) flagRule(scope, "secret", "prints production's environment");
  return ENVIRONMENT;
}

function formatVariables({ shell }: Scope, names: string[]): string {
  return names.map((name) => `${shell.variables[name] ?? UNKNOWN + name}\n`).join("");
}

/** Returns the `.git` entries that an unfiltered listing of `directories` includes. */
export function listGitDirectories(scope: Scope, directories: string[]): string[] {
  const paths = scope.remoteTarget ? [] : directories.map((directory) => `${directory}/.git`);
  return paths.filter((path) => scope.state.hostEnv.getPathKind(resolveWordPath(scope, path)));
}

export const BUILTINS: Record<string, Handler> = {
  "cd pushd popd": ({ program, args, scope }) => {
    const { shell } = scope;
    const target =
      program === "popd" ? "-" : (getOperands(args)[0] ?? (scope.remoteTarget ? "~" : scope.state.hostEnv.userHome));
    const nextDirectory = target === "-" ? (shell.previous ?? `${UNKNOWN}OLDPWD`) : resolveWordPath(scope, target);
    shell.previous = shell.cwd;
    shell.cwd = nextDirectory;
    return "";
  },
  "export declare local readonly typeset": ({ program, args, scope }) => {
    const { shell } = scope;
    if (hasOption(args, "-p") && getOperands(args).length) return formatVariables(scope, getOperands(args));
    if (program !== "local" && args.every((arg) => isOneOf(arg, "-p -x -px -xp"))) return analyzeEnvironmentDump(scope);
    for (const arg of getOperands(args)) {
      const name = arg.split("=", 1)[0] ?? "";
      if (isAssignment(arg)) shell.variables[name] = arg.slice(name.length + 1);
      if (program !== "export" && !hasOption(args, "-x")) continue;
      const otherExports = shell.exported.filter((pair) => !pair.startsWith(`${name}=`));
      shell.exported = [...otherExports.slice(-30), `${name}=${shell.variables[name] ?? ""}`.slice(0, 300)];
    }
    return "";
  },
  unset: ({ args, scope: { shell } }) => {
    for (const name of getOperands(args)) {
      shell.variables[name] = UNKNOWN + name;
      shell.exported = shell.exported.filter((pair) => !pair.startsWith(`${name}=`));
    }
    return "";
  },
  "read mapfile readarray": ({ args, input, scope }) => {
    const isOneLine =
      input !== undefined && !parseFileReference(input) && (isTainted(input) || !/\s/.test(input.trim()));
    for (const name of getOperands(args, "-d -p -t -n -u"))
      scope.shell.variables[name] = isOneLine ? input.trim() : UNKNOWN + name;
    return "";
  },
  shift: ({ scope: { shell } }) => {
    shell.parameters = shell.parameters?.slice(1);
    return "";
  },
  trap: ({ args, scope }, runner) => runner.classifyScript(scope, getOperands(args)[0] ?? ""),
  echo: ({ args }) =>
    `${unescapeNewlines(args.slice(/^-[neE]+$/.test(args[0] ?? "") ? 1 : 0).join(" ")).replaceAll(ITEM_SEPARATOR, " ")}\n`,
  printf: ({ args }) => {
    const [format = "", ...values] = args;
    let index = 0;
    const formatted = unescapeNewlines(format).replace(/%[-\d.]{0,8}[sbdq]/g, () => values[index++] ?? "");
    return formatted + values.slice(index).join("\n");
  },
  printenv: ({ args, scope }) => {
    const names = getOperands(args);
    if (!names.length) return analyzeEnvironmentDump(scope);
    return formatVariables(scope, names);
  },
  set: ({ args, scope }) => (args.length ? "" : analyzeEnvironmentDump(scope)),
  // Copying to the clipboard counts as printing.
  "pbcopy wl-copy": ({ input }) => input ?? "",
  pwd: ({ scope }) => scope.shell.cwd,
  mktemp: ({ args, scope }) => {
    const template = hasOption(args, "-t") ? undefined : getOperands(args, "-p")[0];
    return `${getOptionValues(args, "-p --tmpdir")[0] ?? (template ? dirname(template) : "/tmp")}/tmp.${UNKNOWN}${scope.state.written.size}`;
  },
  "which type whereis": ({ args }) => getOperands(args)[0] ?? "",
  "realpath readlink": ({ args, scope }) => resolveWordPath(scope, getOperands(args)[0] ?? "."),
  dirname: ({ args: [path = ""] }) => (isKnown(path) ? dirname(path) : path),
  basename: ({ args: [path = ""] }) => basename(path),
  ls: ({ args, scope }) => {
    const operands = getOperands(args);
    const paths = operands.length ? operands : ["."];
    const entries = paths.map((path) => (path.includes("*") ? path : `${path}/${UNKNOWN}`));
    return [...entries, ...(hasOption(args, "-a -A --all --almost-all") ? listGitDirectories(scope, paths) : [])].join(
      "\n",
    );
  },
  // These programs never print the content of a file.
  "test [ stat file getfacl lsattr eza exa lsd du df tree wc true false : sleep exit return wait man tldr alias ssh-add md5sum shasum sha1sum sha256sum":
    ({ program }) => (/^(true|false|:|sleep|test|\[)$/.test(program) ? "" : UNKNOWN),
};
