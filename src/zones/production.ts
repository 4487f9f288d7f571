// Infers a command's target environment from host, app and variable names.
import { relative } from "node:path";
import { consumeSteps, flagRule, type Scope } from "./analysis";
import type { RuleName } from "./policy";
import { isOneOf } from "./wildcard";

// The values of these options are free text, not the name of a target.
const FREE_TEXT_OPTIONS =
  "-m --message --description --comment --title --notes --reason --body --flag --flag-key --feature --class --change-cause";

const matchesAnyName = (pattern: RegExp, names: string[]): boolean => names.some((name) => pattern.test(name));

export function hasProductionName(names: string[]): boolean {
  return (
    matchesAnyName(
      /(?<![a-z\d]|(non|pre|not)[_.-])(prod|production|live(?![_.-](reload|server|preview|share))|prd)(?![a-z])/i,
      names,
    ) ||
    matchesAnyName(/^-[a-zA-Z]prod(uction)?(?![a-z])/, names) ||
    matchesAnyName(/Prod(uction)?(?![a-z])(?<!(Non|Pre)Prod(uction)?)/, names)
  );
}

export function hasNonProductionName(names: string[]): boolean {
  return matchesAnyName(
    /(?<![a-z\d])(stag(e|ing)|stg|dev(elop(ment)?)?|preview|test(ing)?|qa|uat|sandbox|local(host)?|demo|review|beta|pr-\d+|(pre|non)-?prod)(?![a-z])/i,
    names,
  );
}

export const isProductionHost = ({ remoteTarget, context }: Scope): boolean =>
  remoteTarget === "host" && hasProductionName(context);

export function omitFreeTextArguments(args: string[], extraOptions = ""): string[] {
  const isFreeTextOption = (arg = ""): boolean => isOneOf(arg.split("=", 1)[0], `${FREE_TEXT_OPTIONS} ${extraOptions}`);
  return args.filter(
    (arg, index) => !isFreeTextOption(arg) && !(isFreeTextOption(args[index - 1]) && !args[index - 1]?.includes("=")),
  );
}

/** The inherited environment variables that select a target, by rule. */
const TARGET_VARIABLES: Partial<Record<RuleName, string>> = {
  migration: "DATABASE_URL RAILS_ENV MIX_ENV APP_ENV DJANGO_SETTINGS_MODULE",
  data: "PGHOST PGDATABASE PGSERVICE MYSQL_HOST",
  deploy: "AWS_PROFILE TF_WORKSPACE KUBECONFIG CLOUDSDK_CORE_PROJECT HEROKU_APP FLY_APP",
};

/** Returns the names in a command's context: its host, its variables and, for a deploy, its working directory. */
export function listContextNames(scope: Scope, rule: RuleName): string[] {
  const { hostEnv } = scope.state;
  const inherited =
    TARGET_VARIABLES[rule]?.split(" ").map((name) => (scope.shell.variables[name] ? "" : (hostEnv.env[name] ?? ""))) ??
    [];
  const directory = scope.remoteTarget
    ? scope.shell.cwd
    : relative(hostEnv.findContainingCheckout(hostEnv.cwd)?.root ?? hostEnv.cwd, scope.shell.cwd);
  const names = [...scope.context, ...scope.shell.exported, ...inherited, rule === "deploy" ? directory : ""];
  consumeSteps(
    scope,
    names.reduce((sum, name) => sum + name.length / 200, 1),
  );
  return names;
}

/** Records a finding for the yellow `rule`, or for `production` if `names` or the context contain a production name. */
export function flagChange(scope: Scope, rule: RuleName, reason: string, names: string[]): void {
  if (hasProductionName([...names, ...listContextNames(scope, rule)]))
    flagRule(scope, "production", `${reason} in production`);
  else flagRule(scope, rule, reason);
}
