// Classifies scripts and make targets by name, because the guard does not read their content.
import { basename } from "node:path";
import { type Call, createSubshellScope, flagRule, isKnown, type Runner, type Scope, UNKNOWN } from "../analysis";
import { resolveWordPath } from "../file-access";
import { splitIdentifier } from "../paths";
import { flagChange, hasProductionName, omitFreeTextArguments } from "../production";
import { isHelpOrDryRun } from "../shell/arguments";
import { isOneOf } from "../wildcard";

const READ_ONLY_WORDS =
  "check checks lint status plan dry dryrun list diff logs log help validate verify info show history pending spec notes changelog " +
  "generate gen new create make config template smoke summary report stats url";

/** A script whose name starts with one of these verbs is read-only. */
const READ_ONLY_VERBS =
  "wait await watch poll monitor print count get read find fetch parse extract compute calculate detect inspect analyze analyse audit compare " +
  "measure report summarize render format is has should can assert describe explain preview simulate bench benchmark eval plot debug notify";
/** Words that may be nouns. They count as verbs only at either end of a name, or next to a word of `ACTION_CONTEXT`. */
const AMBIGUOUS_WORDS = "seed seeds release migration migrations ship rollout";
const ACTION_CONTEXT = "run do apply and then db database data prod production staging dev local cut prisma";

/** Returns the words of a script's name, without those that are nouns in their position. */
function getActionWords(name: string): string[] {
  const words = splitIdentifier(name.slice(0, 200).replace(/\.(sh|bash|[cm]?[jt]s|py|rb|php|pl)\b/, ""));
  if (isOneOf(words[0], READ_ONLY_VERBS) && !words.includes("and")) return [];
  return words.filter((word, index) => {
    const previous = words[index - 1];
    const next = words[index + 1];
    if (isOneOf(previous, "random rng")) return false;
    return (
      !isOneOf(word, AMBIGUOUS_WORDS) ||
      !previous ||
      !next ||
      [previous, next].some((adjacentWord) => isOneOf(adjacentWord, ACTION_CONTEXT))
    );
  });
}

export function classifyByName(scope: Scope, name: string, args: string[]): void {
  const words = getActionWords(name);
  const hasWord = (choices: string): boolean => words.some((word) => isOneOf(word, choices));
  const isTest =
    isOneOf(words[0], "test tests") ||
    /[._]test\.\w+$/.test(name) ||
    (hasWord("test tests") && !hasWord("db migrate seed"));
  const hasAction = hasWord("and") || isOneOf(words[0], "deploy");
  if (
    isHelpOrDryRun(args) ||
    isTest ||
    isOneOf(args[0], READ_ONLY_WORDS) ||
    (hasWord(READ_ONLY_WORDS) && !hasWord("and"))
  )
    return;
  if (isOneOf(words[0], "build compile bundle package prepare") && !hasAction && !hasWord("deploy publish")) return;
  if (name === "migration" && args.some((arg) => /^name=/i.test(arg))) return;
  const names = [name.replace(/([a-z])([A-Z])/g, "$1 $2"), ...omitFreeTextArguments(args)];
  const formatReason = (effect: string): string => `runs ${name.slice(0, 80)}, which by its name ${effect}`;
  const isDatabase = hasWord("db database schema");
  if (
    hasWord("migrate migration migrations migrator seed seeds seeder reseed") ||
    (isDatabase && hasWord("reset rollback drop push setup restore wipe upgrade nuke destroy"))
  ) {
    flagChange(scope, "migration", formatReason("changes a database"), names);
  } else if (hasWord("destroy teardown") && !hasWord("cache local test tmp dist build"))
    flagRule(scope, "destroy", formatReason("destroys infrastructure"));
  else if (
    hasWord("deploy redeploy ship rollout promote provision rollback") ||
    (hasWord("apply") && hasWord("tf terraform infra k8s"))
  ) {
    flagChange(scope, "deploy", formatReason("deploys"), names);
  } else if (hasWord("publish release") || (hasWord("push") && hasWord("docker image images"))) {
    if (hasWord("staging preview dev") || hasProductionName(names))
      flagChange(scope, "deploy", formatReason("deploys"), names);
    else if (!hasWord("local build")) flagRule(scope, "publish", formatReason("publishes"));
  } else if (
    hasWord("restart scale push apply reset wipe purge drop delete backfill truncate") &&
    hasProductionName([...names, ...scope.context, ...scope.shell.exported])
  ) {
    flagRule(scope, "production", formatReason("changes production"));
  }
}

/** Classifies the script `file` by its content if the same call wrote or downloaded it, otherwise by its name. */
export function classifyScriptFile({ args, scope, program }: Call, file: string, runner: Runner): void {
  const text = scope.state.written.get(resolveWordPath(scope, file));
  const isShell = isOneOf(program, "sh bash zsh dash source .") || file.endsWith(".sh");
  if (text?.startsWith(`${UNKNOWN}(`) && /^.\((curl|wget|base64|xxd|http)/.test(text)) {
    flagRule(scope, "unreadable", "runs a file that it has just downloaded or decoded");
  } else if (text && isKnown(text) && isShell)
    runner.classifyScript(createSubshellScope(scope, { parameters: args }), text);
  else if (isOneOf(args[0], "eval rpc") && /Release\.(migrate|rollback|seed)/.test(args[1] ?? ""))
    classifyByName(scope, "migrate", [file]);
  else if (!/^(\.\/)?(tests?|specs?|__tests__)\//.test(file)) {
    const verb =
      /^[a-z][a-z:-]*$/.test(args[0] ?? "") && !/^\/(usr|s?bin|opt)\/|\/\.?bin\/.*[^h]$/.test(file)
        ? ` ${args[0]}`
        : "";
    classifyByName(
      scope,
      basename(file) + (isOneOf(args[0], "deploy migrate seed publish rollback destroy reset") ? verb : ""),
      args,
    );
  }
}
