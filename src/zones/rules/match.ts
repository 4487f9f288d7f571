// Matches a command against the rule tables in this directory.

import { type Call, consumeSteps, flagRule, type Scope, UNKNOWN } from "../analysis";
import {
  flagChange,
  hasNonProductionName,
  hasProductionName,
  isProductionHost,
  listContextNames,
  omitFreeTextArguments,
} from "../production";
import { getOptionValues, hasOption, isHelpOrDryRun } from "../shell/arguments";
import { isOneOf, matchesWildcard } from "../wildcard";
import { findCloudChangeTarget, maskResourceNames } from "./cloud";
import { findDatabaseHost, isRemoteReset } from "./database-url";
import type { Row } from "./row";
import { ROWS } from "./rows";

function getProgramRows(program: string): Row[] {
  return ROWS.filter((row) => Object.hasOwn(row.commands, program));
}

const matchesAnyChoice = (word: string, choices: string): boolean =>
  choices.split("|").some((choice) => matchesWildcard(word, choice));

function hasPatternOption(args: string[], token: string): boolean {
  return token.split("|").some((choice) => {
    const equalsIndex = choice.indexOf("=");
    if (equalsIndex < 0) return hasOption(args, choice);
    return getOptionValues(args, choice.slice(0, equalsIndex)).some((value) =>
      matchesWildcard(value, choice.slice(equalsIndex + 1)),
    );
  });
}

const isNameOption = (option?: string): boolean =>
  isOneOf(option, "-n --name -a --app --namespace --query --filter -x --exclude-task --task --tests --changelog-file");

function matchesOperands(
  scope: Scope,
  args: string[],
  [token, ...rest]: string[],
  startIndex: number,
  canSkipOperands = false,
): boolean {
  if (token === undefined) return true;
  if (token === "**") return matchesOperands(scope, args, rest, startIndex, true);
  for (let index = startIndex; index < args.length; index++) {
    const arg = args[index] ?? "";
    consumeSteps(scope, 0.1);
    // `cargo +nightly publish` picks a toolchain.
    if (arg[0] === "-" || arg[0] === "+") continue;
    const isWord =
      arg.length < 500 &&
      (!arg.includes(" ") || /^\*\w+\*/.test(token)) &&
      !(canSkipOperands && isNameOption(args[index - 1]));
    if (isWord && matchesAnyChoice(arg.toLowerCase(), token) && matchesOperands(scope, args, rest, index + 1))
      return true;
    // A word after an option may be the option's value, so it may be skipped.
    if (!canSkipOperands && !/^-[^=]+$/.test(args[index - 1] ?? "")) return false;
  }
  return token === "$";
}

/** See `Row` for the pattern language. */
function matchesPattern({ args, scope }: Call, pattern: string): boolean {
  const tokens = pattern.split(" ");
  const isCondition = (token: string): boolean => token[0] === "!" || token[0] === "-";
  const isPresent = (token: string): boolean =>
    token[0] === "-" ? hasPatternOption(args, token) : args.some((arg) => matchesAnyChoice(arg, token));
  consumeSteps(scope, args.length / 4);
  return (
    matchesOperands(
      scope,
      args,
      tokens.filter((token) => !isCondition(token)),
      0,
    ) && tokens.filter(isCondition).every((token) => (token[0] === "!" ? !isPresent(token.slice(1)) : isPresent(token)))
  );
}

export const matchesAnyPattern = (call: Call, patterns = ""): boolean =>
  patterns.split(", ").some((pattern) => matchesPattern(call, pattern));

/** Returns the context, stack or workspace selected for the program by an earlier step or by its configuration files. */
function getSelectedTargets({ program, args, scope }: Call): string[] {
  const { hostEnv, selected } = scope.state;
  const isKube = isOneOf(program, "kubectl helm helmfile skaffold flux");
  if (hasOption(args, "--context --kube-context --kubeconfig --stack --project")) return [];
  const previousSelection = selected.get(isKube ? "kubectl" : program);
  if (previousSelection || scope.remoteTarget) return [previousSelection ?? ""];
  if (program === "terraform") return [hostEnv.read(`${scope.shell.cwd}/.terraform/environment`) ?? ""];
  const config = isKube ? hostEnv.read(hostEnv.env.KUBECONFIG ?? `${hostEnv.userHome}/.kube/config`) : undefined;
  return [config?.match(/^current-context:(.*)/m)?.[1] ?? ""];
}

/** Options that specify the deployed artifact, and so do not override the default target. */
const ARTIFACT_OPTIONS =
  "--image --image-label --build-arg --build-target --dockerfile --var --define --only --except --tag --version --cmd";

export function applyRow(call: Call, { rule, why: reason, where }: Omit<Row, "commands">): void {
  const { program, args, scope } = call;
  if (rule === "green") return;
  if (!isOneOf(rule, "migration data flags deploy")) {
    flagRule(scope, rule, reason);
    return;
  }
  if (where === "production") {
    flagRule(scope, "production", `${reason} in production`);
    return;
  }
  if (where === "production host") {
    if (isProductionHost(scope)) flagRule(scope, "production", `${reason} in production`);
    return;
  }
  const names = [
    ...omitFreeTextArguments(args, rule === "migration" && program === "prisma" ? "--name -n" : ""),
    ...getSelectedTargets(call),
  ];
  const host = rule === "migration" ? findDatabaseHost(call) : undefined;
  if (host && hasProductionName([host])) names.push(host);
  if (isRemoteReset(args, host) && !hasProductionName(names))
    flagRule(scope, "destroy", "resets a database that is not on this machine");
  // Manifests are often piped from a directory that is named after their environment.
  if (rule === "deploy" && call.input?.startsWith(UNKNOWN)) names.push(call.input.slice(0, 500));
  const allNames = [...names, ...listContextNames(scope, rule)];
  // A local restart is green; on a staging host it is part of a deploy.
  const isStagingHost = scope.remoteTarget === "host" && hasNonProductionName(scope.context);
  if (where === "production only" && !hasProductionName(allNames) && !isStagingHost) return;
  if (
    where === "production by default" &&
    !hasNonProductionName(
      omitFreeTextArguments(allNames, ARTIFACT_OPTIONS).filter(
        (name) => !/^--local|^NODE_ENV=|\.[cm]?[jt]s$/.test(name),
      ),
    ) &&
    !hasProductionName(allNames)
  ) {
    flagRule(scope, "production", `${reason} in production, which is the default of ${program}`);
  } else flagChange(scope, rule, reason, names);
}

const TARGET_SELECTION_PATTERNS =
  "config use-context|set-context, workspace select|new, stack select, config set project, use, context use, account set, link, environment";

function classifyUnlistedSubcommand(call: Call): void {
  const { program, args, scope } = call;
  const target = findCloudChangeTarget(program, args);
  if (!target) return;
  const inherited =
    program === "docker"
      ? scope.context.filter((name) => name.startsWith("DOCKER_"))
      : listContextNames(scope, "deploy");
  if (hasProductionName([...omitFreeTextArguments(target), ...inherited, ...getSelectedTargets(call)]))
    flagRule(scope, "production", `runs a command of ${program} in production that is not known to be read-only`);
}

/** Classifies `call` by the rule tables. Returns whether they contain its program. */
export function classifyByRuleTables(call: Call): boolean {
  const { program, args, scope } = call;
  const rows = getProgramRows(program);
  if (!rows.length) return false;
  // For these, `version` creates a release.
  const createsRelease = args[0] === "version" && args.length === 1 && isOneOf(program, "semantic-release lerna");
  const isHelpRequest = program === "aws" && args.at(-1) === "help" && args.at(-2)?.[0] !== "-";
  if (isHelpRequest || (isHelpOrDryRun(args) && !createsRelease)) return true;
  // Rails runs every task that it is given, and this one only reads.
  const tasks = program === "rails" ? args.filter((arg) => !arg.startsWith("db:migrate:status")) : args;
  const maskedCall = { ...call, args: maskResourceNames(program, tasks) };
  const row = rows.find((candidate) => matchesAnyPattern(maskedCall, candidate.commands[program]));
  if (row) applyRow(call, row);
  else if (!matchesAnyPattern(call, TARGET_SELECTION_PATTERNS)) classifyUnlistedSubcommand(maskedCall);
  if (isOneOf(program, "kubectx kubens")) scope.state.selected.set("kubectl", args.join(" "));
  else if (matchesAnyPattern(call, TARGET_SELECTION_PATTERNS)) scope.state.selected.set(program, args.join(" "));
  return true;
}
